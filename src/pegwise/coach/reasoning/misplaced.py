"""The one technique that isn't a sum: with no misplaced mark to spare, a peg is exact or earns nothing."""

from typing import NamedTuple

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet, union
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turn


class _Pegs(NamedTuple):
    """A guess's pegs of one symbol, and the claims that bear on them."""

    symbol: str
    number: int
    exact: Claims
    not_exact: Claims
    elsewhere: Claims
    earning: Claims


class Misplaced:
    def __init__(self, sheet: ClaimSheet, number: int, turn: Turn) -> None:
        self.sheet, self.turns, self.mark = sheet, (number,), turn.mark
        self._pegs = []
        for symbol in dict.fromkeys(turn.guess):
            holes = [hole for hole, played in enumerate(turn.guess, 1) if played == symbol]
            exact = union(sheet.in_hole(symbol, hole) for hole in holes)
            earning = union(sheet.at_least(symbol, times + 1) for times in range(len(holes)))
            elsewhere = sheet.placings_of(symbol) & ~exact
            self._pegs.append(_Pegs(symbol, len(holes), exact, sheet.opposite(exact), elsewhere, earning))

    def earners(self, known: Claims) -> dict[str, int]:
        """The misplaced marks that each symbol is known to earn."""
        earners = {}
        for symbol, _, _, not_exact, elsewhere, earning in self._pegs:
            if known & earning:
                wrong = (known & not_exact).bit_count()
                could_be_exact = not_exact.bit_count() - wrong
                unplaced = (known & earning).bit_count() - could_be_exact
                if earned := max(unplaced, min(wrong, (known & elsewhere).bit_count())):
                    earners[symbol] = earned
        return earners

    def gives(self, known: Claims) -> Claims:
        """The new claims that follow, or CLASH."""
        earners = self.earners(known)
        spare = self.mark.misplaced - sum(earners.values())
        if spare:
            return 0 if spare > 0 else CLASH
        return union(self._unmoved(pegs, known) for pegs in self._pegs if pegs.symbol not in earners)

    def _unmoved(self, pegs: _Pegs, known: Claims) -> Claims:
        """What follows when these pegs earn no misplaced mark."""
        sheet = self.sheet
        hopeful = pegs.exact & ~sheet.opposite(known & pegs.not_exact)
        number, found = hopeful.bit_count(), 0
        if number == 0:
            return sheet.at_most(pegs.symbol, 0) & ~known
        if known & sheet.at_least(pegs.symbol, number):
            found |= hopeful
        # A peg that isn't exact would be misplaced by the same symbol in any other hole. So would a peg
        # whose symbol stood in another hole, and only there.
        if min(number, self.mark.exact) < pegs.number or not sheet.rules.repeats:
            found |= sheet.opposite(pegs.elsewhere)
        if number < pegs.number:
            found |= sheet.at_most(pegs.symbol, number)
        return found & ~known

    def technique(self, found: Claims) -> Technique:
        return Technique.NO_MISPLACED
