"""The reasons of the techniques that take guesses together: comparing them, and adding up their marks.

Such a clue has two sides, and a card's findings are all on one of them. Unless the findings can be read
straight off the board, an opening card first says how the sides are tied to each other.
"""

from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.sentences.counting import earners, share_out
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sentences.phrases import holes, kind_of_symbol, only, pegs, some
from pegwise.coach.reasoning.sums import Counts, Sum
from pegwise.coach.values.cards import Card
from pegwise.wording.english import capital, guess_numbers, in_words
from pegwise.wording.sentence import Sentence, spaced, worded


class _Side(NamedTuple):
    claims: Claims
    is_owed: bool
    others: int  # the other side's claims that are certain, if this one is owed; or else that are possible
    bound: int  # so at least, or at most, this many of its own claims are true


def _side(clue: Sum, grounds: Grounds) -> _Side:
    is_plus = grounds.found & (clue.plus | grounds.sheet.opposite(clue.plus))
    own, other, lead = (
        (clue.plus, clue.minus, clue.total) if is_plus else (clue.minus, clue.plus, -clue.total)
    )
    is_owed = bool(grounds.found & own)
    others = len(grounds.certain(other) if is_owed else grounds.possible(other))
    return _Side(own, is_owed, others, others + lead)


def is_plain(clue: Sum, grounds: Grounds) -> bool:
    """Whether one sentence, with no premise, explains every finding of a comparison."""
    if clue.counts not in (Counts.EXACT_CHANGE, Counts.MARKS_CHANGE):
        return False
    is_one_hole = clue.counts is Counts.EXACT_CHANGE and clue.plus.bit_count() == 1
    is_extreme = clue.total in (clue.plus.bit_count(), -clue.minus.bit_count())
    return not grounds.known and (is_one_hole or is_extreme)


def opening(clue: Sum, grounds: Grounds) -> Card | None:
    if clue.counts is Counts.TOGETHER and clue.plus:
        marks = some(clue.total + grounds.sheet.rules.holes, "mark")
        return Card(
            worded("Only {} can count twice", grounds.pegs(grounds.sheet.read(clue.plus))),
            capital(
                worded("{} have nothing else in common. Add up their {}.", guess_numbers(clue.turns), marks)
            ),
        )
    if clue.counts in (Counts.EXACT_CHANGE, Counts.MARKS_CHANGE) and not is_plain(clue, grounds):
        heading = worded("Where they differ, {} earns {}", guess_numbers(clue.turns[1:]), _change(clue))
        return Card(heading, capital(_difference(clue, grounds) + "."))
    return None


def _difference(clue: Sum, grounds: Grounds) -> Sentence:
    old, new = map(grounds.sheet.read, (clue.minus, clue.plus))
    first, second = guess_numbers(clue.turns[:1]), guess_numbers(clue.turns[1:])
    if clue.counts is Counts.EXACT_CHANGE:
        return worded("{} differs from {} only in {}", second, first, holes(claim.number for claim in new))
    gone, come = (pegs(grounds.spelling, side, extra="") if side else "" for side in (old, new))
    if old and new:
        return worded("{} swaps {} of {} for {}", second, gone, first, come)
    # The rest of the swap is repeats, on a board whose code has none.
    return worded("{} adds {} to {}" if new else "{} drops {} from {}", second, come or gone, first)


def _mark(clue: Sum) -> str:
    return "exact mark" if clue.counts is Counts.EXACT_CHANGE else "mark"


def _change(clue: Sum) -> str:
    more = f"{'more' if clue.total > 0 else 'fewer'} {_mark(clue)}"
    return some(abs(clue.total), more) if clue.total else f"just as many {_mark(clue)}s"


def compared(clue: Sum, grounds: Grounds) -> Sentence:
    if is_plain(clue, grounds):
        return worded("{}, and has {}.", _difference(clue, grounds), _change(clue))
    side, mark = _side(clue, grounds), _mark(clue)
    numbers = clue.turns[::-1] if side.claims == clue.plus else clue.turns
    own, other = (guess_numbers([number]) for number in numbers)
    if side.is_owed:
        earns = worded("{} earns {}, so ", other, in_words(side.others)) if side.others else ""
        needs = worded("Where they differ, {}{} needs {}.", earns, own, some(side.bound, mark))
        if clue.counts is Counts.MARKS_CHANGE:
            return spaced(needs, earners(grounds, side.claims, side.bound))
        return worded(
            "{} Only {} can be exact.", needs, holes(c.number for c in grounds.possible(side.claims))
        )
    if clue.counts is Counts.EXACT_CHANGE and side.bound > len(grounds.certain(side.claims)):
        return worded(
            "If {} were exact there, {} would miss, and its other pegs couldn't catch up.", own, other
        )
    most = f"at most {in_words(side.bound)}" if side.bound else "none"
    return worded(
        "Where they differ, {} can earn {}, so {} earns {}.", other, only(side.others, mark), own, most
    )


def added(clue: Sum, grounds: Grounds) -> Sentence:
    """The marks count each peg of the code once, but for those in two guesses and those in none."""
    every, side = grounds.sheet.rules.holes, _side(clue, grounds)
    guesses, marks = guess_numbers(clue.turns), some(clue.total + every, "mark")
    if side.claims == clue.minus:
        if not clue.plus:
            kind, rest = kind_of_symbol(grounds.spelling), some(side.bound, "other peg")
            lack = worded("{} share no {}, so their {} leave {}.", guesses, kind, marks, rest)
        else:
            bound = "" if side.bound == 0 else "at least " if side.is_owed else "at most "
            twice = f"with {in_words(side.others)} counted twice, " if side.others else ""
            lack = capital(f"{twice}their {marks} leave {bound}{some(side.bound, 'other peg')} in the code.")
        return spaced(lack, share_out(grounds, side.claims, side.bound))
    outside = grounds.certain(clue.minus) if side.is_owed else grounds.possible(clue.minus)
    if side.is_owed:
        with_outside = worded(" and {}", grounds.pegs(outside)) if outside else ""
        crowd = worded("Their {}{} are too many for {}.", marks, with_outside, some(every, "hole"))
        return spaced(crowd, capital(f"{some(side.bound, 'peg')} must count twice."))
    rest = "only " + grounds.pegs(outside) if outside else "nothing"
    return worded(
        "The code can have {} besides, so {} of their {} can count twice.", rest, only(side.bound), marks
    )
