"""Why one guess is worse than another, on cards that a player can check against the board.

Each reason is checked to hold for the one guess and not for the other.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from pegwise.coach import reasoning
from pegwise.coach.answers.phrases import symbols
from pegwise.coach.reasoning.sentences.phrases import kind_of_symbol
from pegwise.coach.values.cards import Card, Sign, SignedPeg
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import Mark, Turns, mark, ruled_out_by
from pegwise.core.rules import could_be_secret
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Appraisal
from pegwise.wording.english import amount, capital, guess_numbers, in_words, listed
from pegwise.wording.sentence import Sentence, spaced, worded

_A_FEW = 8  # codes; with so few, the chance of winning at once counts
_MOST_NAMED = 4  # symbols
_MOST_PAIRED = 40  # codes of one group, among which to look for two that are alike


class Comparison(NamedTuple):
    """A guess beside the engine's own, and the position in which it was made."""

    spelling: Spelling
    turns: Turns
    appraisal: Appraisal
    codes: tuple[str, ...]  # that fit: all of them, or a sample
    has_every_code: bool

    @property
    def number(self) -> int:
        return len(self.turns) + 1

    @property
    def name(self) -> Sentence:
        """`guess 3`."""
        return guess_numbers([self.number])

    @property
    def guesses_left(self) -> int:
        """The guesses that the limit still allows, this one among them."""
        return self.spelling.rules.guess_limit - len(self.turns)

    def could_win(self, guess: str) -> bool:
        return could_be_secret(self.spelling.rules, guess) and ruled_out_by(self.turns, guess) is None

    @property
    def only_best_could_win(self) -> bool:
        return self.could_win(self.appraisal.best) and not self.could_win(self.appraisal.guess)


def overlooked_steps(case: Comparison) -> tuple[Step, ...]:
    """The steps to a fact that the guess goes against, if that is how it differs from the better one."""
    guess, best = case.appraisal.guess, case.appraisal.best
    if any(turn.guess == guess for turn in case.turns):
        return ()
    steps = reasoning.overlooked(case.spelling, case.turns, guess, best)
    return steps if steps and _better_is_blameless(case, steps[-1].facts[0]) else ()


def _better_is_blameless(case: Comparison, fact: Fact) -> bool:
    """A probe goes against facts on purpose. If it breaks one of this kind, breaking one is no reason."""
    better, codes = case.appraisal.best, case.codes
    if case.could_win(better):
        return True
    if isinstance(fact, HoleFact):
        return all(any(code[hole] == key for code in codes) for hole, key in enumerate(better))
    if fact.at_most == 0:
        return set(better) <= set().union(*codes)
    return all(
        any(code.count(key) == better.count(key) for code in codes) for key in case.spelling.rules.symbols
    )


def fault(case: Comparison, steps: tuple[Step, ...]) -> Card:
    """The plainest thing that is wrong with the guess. It doesn't give the better one away."""
    return (
        _repeated(case)
        or _against_a_fact(case, steps)
        or _foregone(case)
        or _ruled_out(case)
        or _risky(case)
        or _unadventurous(case)
        or _coarse(case)
    )


def _repeated(case: Comparison) -> Card | None:
    earlier = [turn.guess for turn in case.turns]
    if case.appraisal.guess not in earlier:
        return None
    first = (earlier.index(case.appraisal.guess) + 1,)
    return Card("It was " + guess_numbers(first) + " again", "Its marks could tell nothing new.", first)


def _against_a_fact(case: Comparison, steps: tuple[Step, ...]) -> Card | None:
    """Only where one card proves the fact. A longer proof is there for the asking."""
    if len(steps) != 1 or len(steps[0].cards) != 1:
        return None
    (card,), fact, guess = steps[0].cards, steps[0].facts[0], case.appraisal.guess
    if isinstance(fact, CountFact) and fact.at_most == 0:
        return _with_ruled_out_pegs(case, steps[0])
    peg, holes = (
        case.spelling.say(fact.symbol),
        [hole for hole, key in enumerate(guess, 1) if key == fact.symbol],
    )
    if isinstance(fact, HoleFact):
        heading = worded("Hole {} {} be {}", fact.hole, "had to" if fact.holds else "couldn't", peg)
        instead: str = case.spelling.say(guess[fact.hole - 1]) + " there"
        card = card._replace(signs=(*card.signs, SignedPeg(case.number, fact.hole, Sign.NOT_HERE)))
    else:
        bound = (
            f"most {in_words(fact.at_most)}"
            if len(holes) > fact.at_most
            else f"least {in_words(fact.at_least)}"
        )
        heading, instead = (
            worded("The code had at {} {}", bound, peg),
            in_words(len(holes)) if holes else "none",
        )
        card = card._replace(rings=(*card.rings, *((case.number, hole) for hole in holes)))
    shown = spaced(card.shown, worded("But {} has {}.", case.name, instead))
    return card._replace(heading=heading, ghosts=(), shown=shown)


def _with_ruled_out_pegs(case: Comparison, step: Step) -> Card:
    """A guess with no marks rules out all of its symbols, and it would be odd to blame only one."""
    (card,), guesses = step.cards, {case.number: case.appraisal.guess}
    out = {step.facts[0].symbol}
    if step.technique is Technique.NO_MARKS:
        guesses |= {turn: case.turns[turn - 1].guess for turn in step.turns}
        out = set(case.appraisal.guess) & {key for turn in step.turns for key in guesses[turn]}
    crosses = (
        SignedPeg(turn, hole, Sign.CROSS)
        for turn in guesses
        for hole, key in enumerate(guesses[turn], 1)
        if key in out
    )
    pegs = listed(case.spelling.say(key) for key in case.spelling.rules.symbols if key in out)
    heading = capital(worded("{} {} already ruled out", pegs, "were" if len(out) > 1 else "was"))
    return card._replace(heading=heading, signs=tuple(dict.fromkeys([*card.signs, *crosses])), ghosts=())


def _foregone(case: Comparison) -> Card | None:
    split = case.appraisal.split
    if not split.is_exact or len(split.parts) > 1 or case.only_best_could_win:
        return None
    reason = worded(
        "All {} codes that were left give it {}.", amount(*case.appraisal.left), split.parts[0].mark.said
    )
    return Card("Its marks were certain", reason)


def _ruled_out(case: Comparison) -> Card | None:
    if not case.only_best_could_win:
        return None
    guess = case.appraisal.guess
    heading = "The last guess couldn't be the code" if case.guesses_left == 1 else "It couldn't be the code"
    if not (ruling := ruled_out_by(case.turns, guess)):
        is_repeat = len(set(guess)) < len(guess) and not case.spelling.rules.repeats
        return Card(heading, "The code has no repeats." if is_repeat else "The code doesn't start with 0.")
    clue = case.turns[ruling - 1]
    reason = worded(
        "If it were, {} would have got {}. It got {}.",
        *(guess_numbers([ruling]), mark(guess, clue.guess).said, clue.mark.said),
    )
    return Card(heading, reason, (ruling,))


def _risky(case: Comparison) -> Card | None:
    if not case.appraisal.risk:
        return None
    heading = "It gave up a sure win" if case.appraisal.gives_up_a_sure_win else "It made a win less likely"
    return Card(heading, spaced(chances(case), _lookalikes(case)))


def chances(case: Comparison) -> Sentence:
    """How a guess that takes a risk does against the guess limit."""
    appraisal, codes = case.appraisal, case.appraisal.left.codes
    wins, best_wins = (round((chance or 0) * codes) for chance in (appraisal.chance, appraisal.best_chance))
    best = "all" if best_wins == codes else best_wins
    return worded("It could crack {} of the {} codes in time, not {}.", wins, codes, best)


def _unadventurous(case: Comparison) -> Card | None:
    spelling, appraisal = case.spelling, case.appraisal
    possible = set().union(*case.codes) if case.has_every_code else set(spelling.rules.symbols)
    untried = possible.difference(*(turn.guess for turn in case.turns))
    better, played = (len(untried.intersection(guess)) for guess in (appraisal.best, appraisal.guess))
    if better <= played or appraisal.best_split.average >= appraisal.split.average:
        return None
    more = f"A better guess asks about {in_words(better)}."
    if not case.turns and (others := len(untried) - played) > 1:
        blind = f"Its marks can't tell the other {in_words(others)} apart."
        return Card(f"It asked about only {symbols(spelling, played)}", spaced(blind, more))
    kind = kind_of_symbol(spelling) + "s" * (played > 1)
    heading = f"It tried {f'only {in_words(played)}' if played else 'no'} new {kind}"
    named = listed((spelling.say(key) for key in spelling.rules.symbols if key in untried), "or")
    new = named if len(untried) <= _MOST_NAMED else symbols(spelling, len(untried))
    return Card(heading, worded("No earlier guess had tried {}. {}", new, more))


def _coarse(case: Comparison) -> Card:
    if lookalikes := _lookalikes(case):
        return Card("It left too much open", spaced(lookalikes, "A better guess tells them apart."))
    return Card("It was a slow way on", _groups(case))


def _lookalikes(case: Comparison) -> str:
    if not (pair := _twins(case)):
        return ""
    codes, got = map(case.spelling.write, pair), mark(pair[0], case.appraisal.guess)
    return capital(worded("{} and {} could each be the code, and both give it {}.", *codes, got.said))


def _twins(case: Comparison) -> tuple[str, str] | None:
    """Two codes that give the guess the same marks, and the better guess different ones.

    They come from the largest group that has such a pair. They are as alike as can be found, and for
    choice neither is the better guess itself.
    """
    guess, best = case.appraisal.guess, case.appraisal.best
    groups: dict[Mark, list[str]] = defaultdict(list)
    for code in case.codes:
        groups[mark(code, guess)].append(code)
    for group in sorted(groups.values(), key=len, reverse=True):
        marks = {code: mark(code, best) for code in group[:_MOST_PAIRED]}
        if pairs := [pair for pair in combinations(marks, 2) if marks[pair[0]] != marks[pair[1]]]:
            return max(pairs, key=lambda pair: (best not in pair, mark(*pair)))
    return None


def advantage(case: Comparison, degree: str) -> Card:
    """The engine's guess, and what it does that the one played doesn't."""
    appraisal, write = case.appraisal, case.spelling.write
    if appraisal.left == (1, True):
        return Card(capital(write(appraisal.best) + " was the only code left"), "It would have won.")
    heading, pair = capital(worded("{} was {}", write(appraisal.best), degree)), _twins(case)
    if case.only_best_could_win and (appraisal.left.codes <= _A_FEW or case.guesses_left == 1 or not pair):
        played = "The last guess" if case.guesses_left == 1 else capital(case.name)
        chance = f"It fits every mark, so it had 1 chance in {amount(*appraisal.left)} of winning."
        return Card(heading, spaced(chance, played + " had none."))
    if not pair:
        return Card(heading, _groups(case))
    one, other = (worded("{} from {}", mark(code, appraisal.best).said, write(code)) for code in pair)
    both = worded("{} gets {} from both.", capital(case.name), mark(pair[0], appraisal.guess).said)
    return Card(heading, spaced(worded("It gets {}, and {}.", one, other), both, _gain(case)))


def _gain(case: Comparison) -> str:
    """That one pair stands for many, where a figure shows it."""
    appraisal = case.appraisal
    if appraisal.risk:
        return "It always wins in time." if appraisal.gives_up_a_sure_win else "It wins in time more often."
    fine, coarse = appraisal.best_split, appraisal.split
    if fine.is_exact and fine.largest < coarse.largest:
        return f"At worst {fine.largest:,} would be left, not {coarse.largest:,}."
    return ""


def _groups(case: Comparison) -> str:
    """The last resort, where no two codes show the difference."""
    return f"Over all the codes that fit, the coach's guess saves {case.appraisal.loss:.2f} guesses."
