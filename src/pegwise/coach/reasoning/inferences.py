"""An inference derives new claims from the known ones: it is a clue, a supposition or a search.

A plan is a list of inferences. They hold no state, so a plan can be tried again with one left out.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, ClaimTable, single_bits
from pegwise.coach.reasoning.clues import Clue, SumClue, SumKind
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns


class Supposition(NamedTuple):
    """A claim that is tried out, and the clues that lead from it to a contradiction."""

    table: ClaimTable
    supposed: Claims
    clues: tuple[Clue, ...]

    @property
    def turns(self) -> tuple[int, ...]:
        """The numbers of the turns that the clues come from."""
        return tuple(sorted({number for clue in self.clues for number in clue.turns}))

    def derive(self, known: Claims) -> Claims:
        """Return the opposite of the supposed claim, if that is new and the clues end in a contradiction."""
        outcome = apply_plan(self.table, self.clues, self.table.learn(known, self.supposed))
        return self.table.opposite(self.supposed) & ~known if outcome == CONTRADICTION else 0

    def technique_for(self, found: Claims) -> Technique:
        return Technique.SUPPOSE


class SearchedClaim(NamedTuple):
    """A claim that was proved by checking every code that fits the turns."""

    claim: Claims
    turns: tuple[int, ...]

    def derive(self, known: Claims) -> Claims:
        """Return the claim, unless it is known already."""
        return self.claim & ~known

    def technique_for(self, found: Claims) -> Technique:
        return Technique.SEARCH


Inference = Clue | Supposition | SearchedClaim


def searched_claims(table: ClaimTable, turns: Turns, proved: Claims) -> list[SearchedClaim]:
    """Wrap each useful claim in `proved` as an inference whose reason is a search of the codes that fit."""
    every_turn = tuple(range(1, len(turns) + 1))
    return [SearchedClaim(claim, every_turn) for claim in single_bits(table.informative(proved))]


def is_about_exact_marks(inference: Inference) -> bool:
    return isinstance(inference, SumClue) and inference.kind in (SumKind.EXACT, SumKind.EXACT_CHANGE)


def apply_plan(table: ClaimTable, plan: Sequence[Inference], known: Claims) -> Claims:
    """Apply each inference once, in order, and return all that is then known, or CONTRADICTION."""
    for inference in plan:
        if found := inference.derive(known):
            known = table.learn(known, found)
            if known == CONTRADICTION:
                break
    return known


def findings_of_plan(table: ClaimTable, plan: Sequence[Inference], known: Claims) -> Iterator[Claims]:
    """Apply each inference once, in order, and yield the new claims that each one derives."""
    for inference in plan:
        yield (found := inference.derive(known))
        known = table.learn(known, found)
