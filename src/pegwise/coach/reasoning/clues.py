"""The two kinds of clue. A clue is one constraint on the code, and derives new claims from the known ones.

Nearly every technique uses a `SumClue`: "exactly so many of these claims are true". The one exception is
"no misplaced marks", which uses a `MisplacedClue`.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, ClaimTable, union
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turn

Run = Sequence[Claims]  # claims of which each implies those before it: one red, a second red, a third


class SumKind(Enum):
    """What a `SumClue` counts."""

    EXACT = auto()  # a guess's exact marks
    MARKS = auto()  # all of a guess's marks
    UNMATCHED = auto()  # the code's pegs that earn a guess no mark
    PEGS = auto()  # all of the code's pegs
    HOLE = auto()  # the one symbol in a hole
    PLACES = auto()  # a symbol's holes, less its pegs
    EXACT_CHANGE = auto()  # one guess's exact marks, less another's
    MARKS_CHANGE = auto()  # one guess's marks, less another's
    TOGETHER = auto()  # some guesses' marks together, less the code's pegs


class SumClue:
    """The clue that the number of true `plus` claims, less the number of true `minus` claims, is `total`.

    It works both ways. When enough claims are true it rules the rest out, and when enough are false it rules
    the rest in. `rule_out` and `rule_in` name the technique for each way, and are None where that way goes
    without saying or isn't allowed.
    """

    def __init__(
        self,
        table: ClaimTable,
        kind: SumKind,
        turns: tuple[int, ...],
        runs: Iterable[Run],
        total: int,
        rule_out: Technique | None,
        rule_in: Technique | None,
    ) -> None:
        """Make the clue that `total` of the claims in `runs` are true, as the numbered `turns` show."""
        self.table, self.kind, self.turns, self.total = table, kind, turns, total
        self._rule_out, self._rule_in = rule_out, rule_in
        self._runs = [(union(run), run) for run in runs if run]
        self._claims = union(claims for claims, _ in self._runs)
        self._opposites = table.opposite(self._claims)
        self._longest_run = max((len(run) for _, run in self._runs), default=0)
        # A claim that is subtracted stands in its run as its opposite, which is true when the claim is false.
        self.plus = self._claims & table.positive
        self.minus = self._opposites & table.positive
        self._true_count = total + self.minus.bit_count()
        self._false_count = self._claims.bit_count() - self._true_count

    def derive(self, known: Claims) -> Claims:
        """Return the new claims that follow from this clue and what is known, or CONTRADICTION."""
        more_true = self._true_count - (known & self._claims).bit_count()
        more_false = self._false_count - (known & self._opposites).bit_count()
        if more_true == more_false == 0:
            return 0
        can_rule_out = self._rule_out and more_true < self._longest_run
        can_rule_in = self._rule_in and more_false < self._longest_run
        if not (can_rule_out or can_rule_in):
            return 0
        if (can_rule_out and more_true < 0) or (can_rule_in and more_false < 0):
            return CONTRADICTION
        undecided = self._claims & ~known & ~self.table.opposite(known)
        true = false = 0
        for claims, run in self._runs:
            still_open = (claims & undecided).bit_count()
            if can_rule_out and still_open > more_true:
                false |= run[(claims & known).bit_count() + more_true]
            if can_rule_in and still_open > more_false:
                true |= run[(claims & known).bit_count() + still_open - more_false - 1]
        return true | self.table.opposite(false)

    def is_exceeded(self, known: Claims) -> bool:
        """Return whether more of this clue's claims are known to be true than its total allows."""
        return (known & self._claims).bit_count() > self._true_count

    def sides_for(self, found: Claims) -> tuple[Claims, Claims, int]:
        """Return (plus, minus, total) if `found` is about the added claims, else (minus, plus, -total)."""
        if found & (self.plus | self.table.opposite(self.plus)):
            return self.plus, self.minus, self.total
        return self.minus, self.plus, -self.total

    def technique_for(self, found: Claims) -> Technique:
        """Return the technique that derives `found`: the one that rules claims in, or that rules them out."""
        technique = (found & self._claims and self._rule_in) or self._rule_out or self._rule_in
        assert technique
        return technique


class _SymbolPegs(NamedTuple):
    """A guess's pegs of one symbol, and the claims that bear on them."""

    symbol: str
    played: int  # how many pegs
    exact: Claims  # the symbol is in a hole where it was played
    not_exact: Claims
    elsewhere: Claims  # the symbol is in a hole where it wasn't played
    earning: Claims  # the code has a first, a second... of the symbol, one for each peg


class MisplacedClue:
    """The clue that when a guess has no misplaced mark to spare, each peg left is exact or earns nothing."""

    def __init__(self, table: ClaimTable, number: int, turn: Turn) -> None:
        """Make the clue that the misplaced marks of turn `number`, counted from 1, give."""
        self.table, self.turns, self.mark = table, (number,), turn.mark
        self._pegs = []
        for symbol in dict.fromkeys(turn.guess):
            holes = [hole for hole, played in enumerate(turn.guess, 1) if played == symbol]
            exact = union(table.in_hole(symbol, hole) for hole in holes)
            earning = union(table.at_least(symbol, times + 1) for times in range(len(holes)))
            not_exact, elsewhere = table.opposite(exact), table.placements_of[symbol] & ~exact
            self._pegs.append(_SymbolPegs(symbol, len(holes), exact, not_exact, elsewhere, earning))

    def misplaced_by_symbol(self, known: Claims) -> dict[str, int]:
        """Return how many misplaced marks each symbol is known to earn, for the symbols that earn any."""
        misplaced = {}
        for pegs in self._pegs:
            if known & pegs.earning:
                wrong = (known & pegs.not_exact).bit_count()
                could_be_exact = pegs.played - wrong
                unplaced = (known & pegs.earning).bit_count() - could_be_exact
                if earned := max(unplaced, min(wrong, (known & pegs.elsewhere).bit_count())):
                    misplaced[pegs.symbol] = earned
        return misplaced

    def derive(self, known: Claims) -> Claims:
        """Return the new claims that follow from this clue and what is known, or CONTRADICTION."""
        misplaced = self.misplaced_by_symbol(known)
        if unexplained := self.mark.misplaced - sum(misplaced.values()):
            return 0 if unexplained > 0 else CONTRADICTION
        return union(self._derive_for(pegs, known) for pegs in self._pegs if pegs.symbol not in misplaced)

    def _derive_for(self, pegs: _SymbolPegs, known: Claims) -> Claims:
        """Return the new claims that follow when one symbol's pegs earn no misplaced mark."""
        table = self.table
        maybe_exact = pegs.exact & ~table.opposite(known & pegs.not_exact)
        most_exact, found = maybe_exact.bit_count(), 0
        if most_exact == 0:
            return table.at_most(pegs.symbol, 0) & ~known
        if known & table.at_least(pegs.symbol, most_exact):
            found |= maybe_exact
        # A peg that isn't exact would be misplaced by the same symbol in any other hole. So would a peg
        # whose symbol stood in another hole, and only there.
        if min(most_exact, self.mark.exact) < pegs.played or not table.rules.repeats:
            found |= table.opposite(pegs.elsewhere)
        if most_exact < pegs.played:
            found |= table.at_most(pegs.symbol, most_exact)
        return found & ~known

    def technique_for(self, found: Claims) -> Technique:
        return Technique.NO_MISPLACED


Clue = SumClue | MisplacedClue
