"""The reasons on the cards of the medium techniques: comparing two guesses, and adding up guesses' marks.

Such a clue has a plus side and a minus side, and a card's findings are all on one of them. Unless the
findings can be read straight off the board, an opening card first says how the sides are tied together.
"""

from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.inferences import is_about_exact_marks
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.hint_reasons_easy import explain_needed_pegs, explain_remaining_pegs
from pegwise.coach.reasoning.sentences.phrases import say_count, say_holes, say_only, say_pegs, symbol_noun
from pegwise.coach.values.cards import Card
from pegwise.wording.english import capitalise, guess_numbers, number_word
from pegwise.wording.sentence import Sentence, spaced, worded


class _ClueSide(NamedTuple):
    """The plus side or the minus side of a clue, as one card argues about it."""

    claims: Claims
    rules_in: bool  # whether the card rules some of these claims in, and not out
    others: int  # the other side's claims that are certain if `rules_in`, or else that are possible
    bound: int  # so at least, or else at most, this many of this side's claims are true


def _side_of_findings(clue: SumClue, context: CardContext) -> _ClueSide:
    """Return the clue's added or subtracted claims, as the card concerns, and a bound on how many hold."""
    own, other, surplus = clue.sides_for(context.found)
    rules_in = bool(context.found & own)
    others = len(context.certain_among(other) if rules_in else context.possible_among(other))
    return _ClueSide(own, rules_in, others, others + surplus)


def is_simple_comparison(clue: SumClue, context: CardContext) -> bool:
    """Return whether the clue compares two guesses so plainly that one sentence alone explains it."""
    if clue.kind not in (SumKind.EXACT_CHANGE, SumKind.MARKS_CHANGE):
        return False
    is_one_hole = clue.kind is SumKind.EXACT_CHANGE and clue.plus.bit_count() == 1
    is_extreme = clue.total in (clue.plus.bit_count(), -clue.minus.bit_count())
    return not context.known and (is_one_hole or is_extreme)


def opening_card(clue: SumClue, context: CardContext) -> Card | None:
    """Return the card that introduces comparing guesses or adding up their marks, or None if not needed."""
    if clue.kind is SumKind.TOGETHER and clue.plus:
        heading = worded("Only {} can count twice", context.say_pegs(context.table.decode(clue.plus)))
        marks = say_count(clue.total + context.table.rules.holes, "mark")
        reason = worded("{} have nothing else in common. Add up their {}.", guess_numbers(clue.turns), marks)
        return Card(heading, capitalise(reason))
    if clue.kind in (SumKind.EXACT_CHANGE, SumKind.MARKS_CHANGE) and not is_simple_comparison(clue, context):
        heading = worded("Where they differ, {} earns {}", guess_numbers(clue.turns[1:]), _say_change(clue))
        return Card(heading, capitalise(_say_difference(clue, context) + "."))
    return None


def _say_difference(clue: SumClue, context: CardContext) -> Sentence:
    """Say how two compared guesses differ: `guess 2 swaps green (4) of guess 1 for blue (5)`."""
    old, new = context.table.decode(clue.minus), context.table.decode(clue.plus)
    first, second = guess_numbers(clue.turns[:1]), guess_numbers(clue.turns[1:])
    if clue.kind is SumKind.EXACT_CHANGE:
        holes = say_holes(claim.number for claim in new)
        return worded("{} differs from {} only in {}", second, first, holes)
    dropped, added = (say_pegs(context.spelling, side, extra="") if side else "" for side in (old, new))
    if old and new:
        return worded("{} swaps {} of {} for {}", second, dropped, first, added)
    # The rest of the swap is repeats, on a board whose code has none.
    return worded("{} adds {} to {}" if new else "{} drops {} from {}", second, added or dropped, first)


def _say_change(clue: SumClue) -> str:
    """Say how the later of two guesses' marks compare: `one fewer mark`, `just as many exact marks`."""
    noun = "exact mark" if is_about_exact_marks(clue) else "mark"
    if clue.total == 0:
        return f"just as many {noun}s"
    return say_count(abs(clue.total), f"{'more' if clue.total > 0 else 'fewer'} {noun}")


def explain_comparison(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from the pegs in which two guesses differ, and the change in their marks."""
    if is_simple_comparison(clue, context):
        return worded("{}, and has {}.", _say_difference(clue, context), _say_change(clue))
    side, noun = _side_of_findings(clue, context), "exact mark" if is_about_exact_marks(clue) else "mark"
    numbers = clue.turns[::-1] if side.claims == clue.plus else clue.turns
    own, other = (guess_numbers([number]) for number in numbers)
    if side.rules_in:
        earns = worded("{} earns {}, so ", other, number_word(side.others)) if side.others else ""
        needs = worded("Where they differ, {}{} needs {}.", earns, own, say_count(side.bound, noun))
        if clue.kind is SumKind.MARKS_CHANGE:
            return spaced(needs, explain_needed_pegs(context, side.claims, side.bound))
        holes = say_holes(claim.number for claim in context.possible_among(side.claims))
        return worded("{} Only {} can be exact.", needs, holes)
    if clue.kind is SumKind.EXACT_CHANGE and side.bound > len(context.certain_among(side.claims)):
        return worded(
            "If {} were exact there, {} would miss, and its other pegs couldn't catch up.", own, other
        )
    others_most = say_only(side.others, noun)
    own_most = f"at most {number_word(side.bound)}" if side.bound else "none"
    return worded("Where they differ, {} can earn {}, so {} earns {}.", other, others_most, own, own_most)


def explain_added_marks(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from several guesses' marks added up.

    They count each peg of the code once, except pegs in two guesses (the plus side) and in none (the minus).
    """
    holes, side = context.table.rules.holes, _side_of_findings(clue, context)
    guesses, marks = guess_numbers(clue.turns), say_count(clue.total + holes, "mark")
    if side.claims == clue.minus:
        other_pegs = say_count(side.bound, "other peg")
        if not clue.plus:
            noun = symbol_noun(context.spelling)
            leaves = worded("{} share no {}, so their {} leave {}.", guesses, noun, marks, other_pegs)
        else:
            bound = "" if side.bound == 0 else "at least " if side.rules_in else "at most "
            twice = f"with {number_word(side.others)} counted twice, " if side.others else ""
            leaves = capitalise(f"{twice}their {marks} leave {bound}{other_pegs} in the code.")
        return spaced(leaves, explain_remaining_pegs(context, side.claims, side.bound))
    unplayed = context.certain_among(clue.minus) if side.rules_in else context.possible_among(clue.minus)
    if side.rules_in:
        besides = worded(" and {}", context.say_pegs(unplayed)) if unplayed else ""
        too_many = worded("Their {}{} are too many for {}.", marks, besides, say_count(holes, "hole"))
        return spaced(too_many, capitalise(f"{say_count(side.bound, 'peg')} must count twice."))
    rest, shared = "only " + context.say_pegs(unplayed) if unplayed else "nothing", say_only(side.bound)
    return worded("The code can have {} besides, so {} of their {} can count twice.", rest, shared, marks)
