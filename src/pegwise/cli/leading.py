"""Of all that a game proves, the few facts that `solve` prints."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pegwise.coach.reasoning.sentences.phrases import proof
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.symbols import Spelling
from pegwise.wording.english import listed

_MOST_LINES = 8
_FEWEST_LINES = 4  # what a hole isn't is printed only to make up so many


def leading_facts(spelling: Spelling, facts: Sequence[Fact]) -> tuple[list[str], int]:
    """The lines, and how many facts they tell: known holes, then the symbols that are in, and out."""
    holes = [fact for fact in facts if isinstance(fact, HoleFact)]
    counts = [fact for fact in facts if isinstance(fact, CountFact)]
    placed = [fact for fact in holes if fact.holds]
    present = [fact for fact in counts if fact.at_least > sum(hole.symbol == fact.symbol for hole in placed)]
    lines = [(fact.text, 1) for fact in placed] + [(fact.text, 1) for fact in present]
    lines += _absences(spelling, [fact for fact in counts if fact.at_most == 0])
    lines += islice(
        _denials(spelling, [fact for fact in holes if not fact.holds]), max(0, _FEWEST_LINES - len(lines))
    )
    del lines[_MOST_LINES:]
    return [text for text, _ in lines], sum(told for _, told in lines)


def _absences(spelling: Spelling, facts: list[CountFact]) -> Iterator[tuple[str, int]]:
    for cited in dict.fromkeys(fact.turns for fact in facts):
        symbols = [spelling.say(fact.symbol) for fact in facts if fact.turns == cited]
        yield f"There is no {listed(symbols, 'or')}. {proof(cited)}.", len(symbols)


def _denials(spelling: Spelling, facts: list[HoleFact]) -> Iterator[tuple[str, int]]:
    for cited, symbol in dict.fromkeys((fact.turns, fact.symbol) for fact in facts):
        holes = [fact.hole for fact in facts if (fact.turns, fact.symbol) == (cited, symbol)]
        yield f"There is no {spelling.say(symbol)} in hole {listed(holes, 'or')}. {proof(cited)}.", len(holes)
