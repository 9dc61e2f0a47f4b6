"""The pegs to look at for a deduction."""

from collections.abc import Iterator

from pegwise.advice.cards import PlayedPeg
from pegwise.core.marking import Turns
from pegwise.reasoning.claims import CLASH, Claims, Sheet
from pegwise.reasoning.deductions import Deduction
from pegwise.reasoning.misplaced import Misplaced
from pegwise.reasoning.moves import counts_exact
from pegwise.reasoning.sums import Counts, Sum


def lit_pegs(sheet: Sheet, turns: Turns, deduction: Deduction) -> Iterator[PlayedPeg]:
    for link in deduction.inner:
        yield from lit_pegs(sheet, turns, link)
    move = deduction.move
    if not isinstance(move, Sum | Misplaced):
        return
    by_hole = counts_exact(move)
    claims = sheet.read(_subject(sheet, move, deduction))
    for number in move.turns:
        for hole, symbol in enumerate(turns[number - 1].guess, 1):
            if any(claim.symbol == symbol and (claim.number == hole or not by_hole) for claim in claims):
                yield number, hole


def _subject(sheet: Sheet, clue: Sum | Misplaced, deduction: Deduction) -> Claims:
    """What two guesses differ in; or the pegs that earn a guess's marks, or can't; or else every peg."""
    known = sheet.learn(0, deduction.premises)
    if isinstance(clue, Misplaced):
        return deduction.premises if deduction.found == CLASH else deduction.found
    if clue.counts in (Counts.EXACT_CHANGE, Counts.MARKS_CHANGE):
        return clue.claims
    if clue.counts in (Counts.EXACT, Counts.MARKS):
        caps, _ = clue.ways(known, deduction.found)
        named = clue.plus & known if caps else clue.plus & ~sheet.opposite(known)
        return named or clue.plus
    return sheet.all
