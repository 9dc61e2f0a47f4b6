"""An inference gives new claims from those known. A plan is a list of them, and can be tried without one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet, each
from pegwise.coach.reasoning.clues import Clue
from pegwise.coach.reasoning.sums import Counts, Sum
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns


class Supposition(NamedTuple):
    """A claim, and the clues that lead from it to a contradiction."""

    sheet: ClaimSheet
    supposed: Claims
    chain: tuple[Clue, ...]

    @property
    def turns(self) -> tuple[int, ...]:
        return tuple(sorted({number for clue in self.chain for number in clue.turns}))

    def gives(self, known: Claims) -> Claims:
        refuted = play(self.sheet, self.chain, self.sheet.learn(known, self.supposed)) == CLASH
        return self.sheet.opposite(self.supposed) & ~known if refuted else 0

    def technique(self, found: Claims) -> Technique:
        return Technique.SUPPOSE


class Searched(NamedTuple):
    """Claims that a search has proved from some turns."""

    claims: Claims
    turns: tuple[int, ...]

    def gives(self, known: Claims) -> Claims:
        return self.claims & ~known

    def technique(self, found: Claims) -> Technique:
        return Technique.SEARCH


def searches(sheet: ClaimSheet, turns: Turns, proved: Claims) -> list[Searched]:
    """One for each claim that is worth a search, of those true of every code that fits."""
    return [Searched(claim, tuple(range(1, len(turns) + 1))) for claim in each(sheet.telling(proved))]


Inference = Clue | Supposition | Searched


def counts_exact(inference: Inference) -> bool:
    return isinstance(inference, Sum) and inference.counts in (Counts.EXACT, Counts.EXACT_CHANGE)


def play(sheet: ClaimSheet, plan: Sequence[Inference], known: Claims) -> Claims:
    for inference in plan:
        if known == CLASH:
            break
        if found := inference.gives(known):
            known = sheet.learn(known, found)
    return known


def findings(sheet: ClaimSheet, plan: Sequence[Inference], known: Claims) -> Iterator[Claims]:
    """What each inference gives in its turn."""
    for inference in plan:
        yield (found := inference.gives(known))
        known = sheet.learn(known, found)
