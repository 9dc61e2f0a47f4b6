"""Clues of the form "exactly so many of these claims are true": what nearly every technique counts."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet, union
from pegwise.coach.values.steps import Technique

Run = Sequence[Claims]  # claims of which each implies those before it: one red, a second red, a third


class Counts(Enum):
    """What a sum counts."""

    EXACT = auto()  # a guess's exact marks
    MARKS = auto()  # all of a guess's marks
    UNMATCHED = auto()  # the code's pegs that earn a guess no mark
    PEGS = auto()  # all of the code's pegs
    HOLE = auto()  # the one symbol in a hole
    PLACES = auto()  # a symbol's holes, less its pegs
    EXACT_CHANGE = auto()  # one guess's exact marks, less another's
    MARKS_CHANGE = auto()  # one guess's marks, less another's
    TOGETHER = auto()  # some guesses' marks together, less the code's pegs


class Sum:
    """The `plus` claims that are true, less the `minus` ones, come to `total`.

    A sum works both ways. When enough is true it caps the rest, and when enough is false it owes the rest.
    Each way is a technique, or None where that goes without saying or isn't allowed.
    """

    def __init__(
        self,
        sheet: ClaimSheet,
        counts: Counts,
        turns: tuple[int, ...],
        runs: Iterable[Run],
        total: int,
        caps: Technique | None,
        owes: Technique | None,
    ) -> None:
        self.sheet, self.counts, self.turns, self.caps, self.owes = sheet, counts, turns, caps, owes
        self._runs = [(union(run), run) for run in runs if run]
        self.claims = union(claims for claims, _ in self._runs)
        self._denials = sheet.opposite(self.claims)
        self._widest = max((len(run) for _, run in self._runs), default=0)
        # A claim that is subtracted stands in its run as its opposite, which is true when it is false.
        self.plus = self.claims & sheet.affirmations
        self.minus = self._denials & sheet.affirmations
        self.total = total
        self._true = total + self.minus.bit_count()
        self._false = self.claims.bit_count() - self._true

    def gives(self, known: Claims) -> Claims:
        """The new claims that follow, or CLASH."""
        room = self._true - (known & self.claims).bit_count()  # how many more are true
        spare = self._false - (known & self._denials).bit_count()  # and how many more are false
        if room + spare == 0 == room:
            return 0
        capping, owing = self.caps and room < self._widest, self.owes and spare < self._widest
        if not (capping or owing):
            return 0
        if (capping and room < 0) or (owing and spare < 0):
            return CLASH
        undecided = self.claims & ~known & ~self.sheet.opposite(known)
        true = false = 0
        for claims, run in self._runs:
            width = (claims & undecided).bit_count()
            if capping and width > room:
                false |= run[(claims & known).bit_count() + room]
            if owing and width > spare:
                true |= run[(claims & known).bit_count() + width - spare - 1]
        return true | self.sheet.opposite(false)

    def ways(self, known: Claims, found: Claims) -> tuple[bool, bool]:
        """Whether these findings, or this contradiction, come from capping, and whether from owing."""
        if found == CLASH:
            is_over = (known & self.claims).bit_count() > self._true
            return is_over, not is_over
        return bool(found & self._denials), bool(found & self.claims)

    def technique(self, found: Claims) -> Technique:
        """The technique that finds these claims."""
        technique = (found & self.claims and self.owes) or self.caps or self.owes
        assert technique
        return technique
