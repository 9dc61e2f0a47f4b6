"""A review's words for a poor guess and for the better one, on cards that can be checked against the board.

Each reason is checked to hold for the one guess and not for the other.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from pegwise.coach import reasoning
from pegwise.coach.reasoning.sentences.phrases import say_count, say_symbols, symbol_noun
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Mark, Turns, mark, ruled_out_by
from pegwise.core.rules import could_be_secret
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Appraisal
from pegwise.wording.english import capitalise, format_count, guess_numbers, number_word
from pegwise.wording.sentence import Sentence, spaced, worded

_FEW_CODES = 8  # codes; with so few, the chance of winning at once counts
_MOST_NAMED = 4  # symbols
_MOST_PAIRED = 40  # codes of one group, among which to look for two that are alike


class GuessComparison(NamedTuple):
    """A guess beside the engine's own, and the position in which it was made."""

    spelling: Spelling
    turns: Turns
    appraisal: Appraisal
    codes: tuple[str, ...]  # that fit: all of them, or a sample
    has_every_code: bool

    @property
    def guess_number(self) -> int:
        """The number of the guess that is being judged, from 1."""
        return len(self.turns) + 1

    @property
    def guess_name(self) -> Sentence:
        """The guess that is being judged, as a sentence names it: `guess 3`."""
        return guess_numbers([self.guess_number])

    @property
    def guesses_left(self) -> int:
        """The number of guesses that the limit still allows, counting this one."""
        return self.spelling.rules.guess_limit - len(self.turns)

    def could_win(self, guess: str) -> bool:
        """Return whether a guess could be the code, going by the rules and the earlier turns."""
        return could_be_secret(self.spelling.rules, guess) and ruled_out_by(self.turns, guess) is None

    @property
    def only_best_could_win(self) -> bool:
        """Whether the engine's guess could be the code while the guess that was played couldn't."""
        return self.could_win(self.appraisal.best) and not self.could_win(self.appraisal.guess)


def overlooked_steps(case: GuessComparison) -> tuple[Step, ...]:
    """Return the steps to a fact that the guess breaks and the better guess respects, or else no steps."""
    guess, best = case.appraisal.guess, case.appraisal.best
    if any(turn.guess == guess for turn in case.turns):
        return ()
    steps = reasoning.explain_overlooked_fact(case.spelling, case.turns, guess, best)
    return steps if steps and _is_better_guess_blameless(case, steps[-1].facts[0]) else ()


def _is_better_guess_blameless(case: GuessComparison, fact: Fact) -> bool:
    """Return whether the better guess contradicts no known fact of this kind, such as an absent symbol.

    A good guess may contradict facts to learn more. Then doing so is no fault in the guess that was played.
    """
    better, codes = case.appraisal.best, case.codes
    if case.could_win(better):
        return True
    if isinstance(fact, HoleFact):
        return all(any(code[hole] == symbol for code in codes) for hole, symbol in enumerate(better))
    if fact.at_most == 0:
        return set(better) <= set().union(*codes)
    return all(
        any(code.count(symbol) == better.count(symbol) for code in codes)
        for symbol in case.spelling.rules.symbols
    )


def fault_card(case: GuessComparison, steps: tuple[Step, ...]) -> Card:
    """Return a card on the plainest thing wrong with the guess. It doesn't give the better guess away."""
    return (
        _repeated_guess_card(case)
        or _broken_fact_card(case, steps)
        or _certain_marks_card(case)
        or _could_not_win_card(case)
        or _risk_card(case)
        or _too_few_new_symbols_card(case)
        or _poor_split_card(case)
    )


def _repeated_guess_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess had already been played."""
    earlier = [turn.guess for turn in case.turns]
    if case.appraisal.guess not in earlier:
        return None
    first = (earlier.index(case.appraisal.guess) + 1,)
    return Card("It was " + guess_numbers(first) + " again", "Its marks could tell nothing new.", first)


def _broken_fact_card(case: GuessComparison, steps: tuple[Step, ...]) -> Card | None:
    """Return a card if the guess breaks a fact that one card proves. Longer proofs are shown on request."""
    if len(steps) != 1 or len(steps[0].cards) != 1:
        return None
    (card,), fact, guess = steps[0].cards, steps[0].facts[0], case.appraisal.guess
    if isinstance(fact, CountFact) and fact.at_most == 0:
        return _absent_symbols_card(case, steps[0])
    peg = case.spelling.say(fact.symbol)
    if isinstance(fact, HoleFact):
        heading = worded("Hole {} {} be {}", fact.hole, "had to" if fact.holds else "couldn't", peg)
        instead: str = case.spelling.say(guess[fact.hole - 1]) + " there"
        card = card._replace(signs=(*card.signs, Sign(case.guess_number, (fact.hole,), MarkKind.EXACT, 0)))
    else:
        holes = [hole for hole, symbol in enumerate(guess, 1) if symbol == fact.symbol]
        bound, number = ("most", fact.at_most) if len(holes) > fact.at_most else ("least", fact.at_least)
        heading = worded("The code had at {} {} {}", bound, number_word(number), peg)
        instead = number_word(len(holes)) if holes else "none"
        card = card._replace(rings=(*card.rings, *((case.guess_number, hole) for hole in holes)))
    shown = spaced(card.shown, worded("But {} has {}.", case.guess_name, instead))
    return card._replace(heading=heading, shown=shown)


def _absent_symbols_card(case: GuessComparison, step: Step) -> Card:
    """Return the card for a guess that played symbols which the step shows aren't in the code.

    A guess with no marks rules out all of its symbols, and it would be odd to blame only one.
    """
    (card,), guesses = step.cards, {case.guess_number: case.appraisal.guess}
    absent = {step.facts[0].symbol}
    if step.technique is Technique.NO_MARKS:
        guesses |= {turn: case.turns[turn - 1].guess for turn in step.turns}
        absent = set(case.appraisal.guess) & {symbol for turn in step.turns for symbol in guesses[turn]}
    crosses = (
        Sign(turn, (hole,), MarkKind.ANY, 0)
        for turn in guesses
        for hole, symbol in enumerate(guesses[turn], 1)
        if symbol in absent
    )
    pegs = say_symbols(case.spelling, (symbol for symbol in case.spelling.rules.symbols if symbol in absent))
    heading = capitalise(worded("{} {} already ruled out", pegs, "were" if len(absent) > 1 else "was"))
    return card._replace(heading=heading, signs=tuple(dict.fromkeys([*card.signs, *crosses])))


def _certain_marks_card(case: GuessComparison) -> Card | None:
    """Return a card if every code that fits gives the guess the same marks, so that it told nothing."""
    split = case.appraisal.split
    if not split.is_exact or len(split.parts) > 1 or case.only_best_could_win:
        return None
    codes, marks = format_count(*case.appraisal.left), say_mark(case.spelling.rules, split.parts[0].mark)
    return Card("Its marks were certain", worded("All {} codes that were left give it {}.", codes, marks))


def _could_not_win_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess couldn't be the code although the better guess could."""
    if not case.only_best_could_win:
        return None
    guess = case.appraisal.guess
    heading = "The last guess couldn't be the code" if case.guesses_left == 1 else "It couldn't be the code"
    if not (ruling := ruled_out_by(case.turns, guess)):
        is_repeat = len(set(guess)) < len(guess) and not case.spelling.rules.repeats
        return Card(heading, "The code has no repeats." if is_repeat else "The code doesn't start with 0.")
    turn = case.turns[ruling - 1]
    would, got = (
        say_mark(case.spelling.rules, mark(guess, turn.guess)),
        say_mark(case.spelling.rules, turn.mark),
    )
    reason = worded("If it were, {} would have got {}. It got {}.", guess_numbers([ruling]), would, got)
    return Card(heading, reason, (ruling,))


def _risk_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess lowered the chance of winning within the guess limit."""
    if not case.appraisal.risk:
        return None
    heading = "It gave up a sure win" if case.appraisal.gives_up_a_sure_win else "It made a win less likely"
    return Card(heading, spaced(say_winning_chances(case), _say_confusable_codes(case)))


def say_winning_chances(case: GuessComparison) -> Sentence:
    """Say how many codes a risky guess could crack within the guess limit, and how many the best could."""
    appraisal, codes = case.appraisal, case.appraisal.left.codes
    wins, best_wins = (round((chance or 0) * codes) for chance in (appraisal.chance, appraisal.best_chance))
    best = "all" if best_wins == codes else best_wins
    return worded("It could crack {} of the {} codes in time, not {}.", wins, codes, best)


def _too_few_new_symbols_card(case: GuessComparison) -> Card | None:
    """Return a card if the better guess tries more untried symbols, and leaves fewer codes on average."""
    spelling, appraisal = case.spelling, case.appraisal
    possible = set().union(*case.codes) if case.has_every_code else set(spelling.rules.symbols)
    untried = possible.difference(*(turn.guess for turn in case.turns))
    better, played = (len(untried.intersection(guess)) for guess in (appraisal.best, appraisal.guess))
    if better <= played or appraisal.best_split.average >= appraisal.split.average:
        return None
    noun, more = symbol_noun(spelling), f"A better guess asks about {number_word(better)}."
    if not case.turns and (others := len(untried) - played) > 1:
        blind = f"Its marks can't tell the other {number_word(others)} apart."
        return Card(f"It asked about only {say_count(played, noun)}", spaced(blind, more))
    heading = f"It tried only {say_count(played, 'new ' + noun)}" if played else f"It tried no new {noun}"
    named = say_symbols(spelling, (symbol for symbol in spelling.rules.symbols if symbol in untried), "or")
    new = named if len(untried) <= _MOST_NAMED else say_count(len(untried), noun)
    return Card(heading, worded("No earlier guess had tried {}. {}", new, more))


def _poor_split_card(case: GuessComparison) -> Card:
    """Return the card for a guess whose only fault is that it tells too few codes apart."""
    if confusable := _say_confusable_codes(case):
        return Card("It left too much open", spaced(confusable, "A better guess tells them apart."))
    return Card("It was a slow way on", _say_average_saving(case))


def _say_confusable_codes(case: GuessComparison) -> str:
    """Name two codes that the guess can't tell apart and the better guess can, or else return ""."""
    if not (pair := _confusable_codes(case)):
        return ""
    codes, got = (
        map(case.spelling.write, pair),
        say_mark(case.spelling.rules, mark(pair[0], case.appraisal.guess)),
    )
    return capitalise(worded("{} and {} could each be the code, and both give it {}.", *codes, got))


def _confusable_codes(case: GuessComparison) -> tuple[str, str] | None:
    """Return two codes that give the guess the same marks and the better guess different ones, or None.

    They come from the largest group that has such a pair. They are as alike as can be found, and if
    possible neither is the better guess itself.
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


def better_guess_card(case: GuessComparison, degree: str) -> Card:
    """Return the card that names the engine's guess, and says what it does that the one played doesn't."""
    appraisal, write = case.appraisal, case.spelling.write
    if appraisal.left == (1, True):
        return Card(capitalise(write(appraisal.best) + " was the only code left"), "It would have won.")
    heading, pair = capitalise(worded("{} was {}", write(appraisal.best), degree)), _confusable_codes(case)
    winning_now_matters = appraisal.left.codes <= _FEW_CODES or case.guesses_left == 1
    if case.only_best_could_win and (winning_now_matters or not pair):
        played = "The last guess" if case.guesses_left == 1 else capitalise(case.guess_name)
        chance = f"It fits every mark, so it had 1 chance in {format_count(*appraisal.left)} of winning."
        return Card(heading, spaced(chance, played + " had none."))
    if not pair:
        return Card(heading, _say_average_saving(case))
    one, other = (
        worded("{} from {}", say_mark(case.spelling.rules, mark(code, appraisal.best)), write(code))
        for code in pair
    )
    same_mark = say_mark(case.spelling.rules, mark(pair[0], appraisal.guess))
    both = worded("{} gets {} from both.", capitalise(case.guess_name), same_mark)
    return Card(heading, spaced(worded("It gets {}, and {}.", one, other), both, _say_overall_gain(case)))


def _say_overall_gain(case: GuessComparison) -> str:
    """Say that the better guess wins more often or leaves fewer codes at worst, if a figure shows it."""
    appraisal = case.appraisal
    if appraisal.risk:
        return "It always wins in time." if appraisal.gives_up_a_sure_win else "It wins in time more often."
    best_split, split = appraisal.best_split, appraisal.split
    if best_split.is_exact and best_split.largest < split.largest:
        return f"At worst {best_split.largest:,} would be left, not {split.largest:,}."
    return ""


def _say_average_saving(case: GuessComparison) -> str:
    """Say how many guesses the better guess saves on average: the last resort, if no two codes show it."""
    return f"Over all the codes that fit, the coach's guess saves {case.appraisal.loss:.2f} guesses."
