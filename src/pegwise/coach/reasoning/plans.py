"""Finds a short plan (a list of inferences) to some claims, with the easiest techniques that will do."""

from collections.abc import Sequence
from typing import TypeVar

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, ClaimTable
from pegwise.coach.reasoning.clues import Clue, SumClue, SumKind
from pegwise.coach.reasoning.inferences import Inference, SearchedClaim, Supposition, apply_plan
from pegwise.coach.reasoning.reasoner import Reasoner
from pegwise.coach.values.steps import Technique

_I = TypeVar("_I", bound=Inference)

_EFFORT = {
    Technique.NO_MARKS: 2,
    Technique.NO_EXACT: 3,
    Technique.NO_MISPLACED: 5,
    Technique.USED_UP: 4,
    Technique.STILL_OWED: 4,
    Technique.FULL_HOUSE: 4,
    Technique.LAST_PLACE: 4,
    Technique.COMPARE: 7,
    Technique.ADD_UP: 8,
    Technique.SUPPOSE: 6,
    Technique.SEARCH: 30,
}
_UNMATCHED_EFFORT = 3  # extra, since counting the pegs that a guess doesn't match is roundabout


def effort(inference: Inference, found: Claims) -> int:
    """Return how hard a player would find it to follow an inference. Only the ratios matter."""
    if isinstance(inference, Supposition):
        return _EFFORT[Technique.SUPPOSE] + sum(effort(clue, CONTRADICTION) for clue in inference.clues)
    is_unmatched = isinstance(inference, SumClue) and inference.kind is SumKind.UNMATCHED
    return _EFFORT[inference.technique_for(found)] + (_UNMATCHED_EFFORT if is_unmatched else 0)


def make_plan(
    reasoner: Reasoner, start: Claims, goal: Claims, searched: Sequence[SearchedClaim] = ()
) -> list[Inference]:
    """Return inferences that reach as much of the goal as can be reached, of which none can be left out."""
    table, known, plan = reasoner.table, start, list[Inference]()
    while goal & ~known:
        inference = (
            _best_clue(table, reasoner.clues.easy, known)
            or _best_clue(table, reasoner.clues.medium, known)
            or _best_hard_inference(reasoner, _refuted_suppositions(reasoner, known), known)
            or _best_hard_inference(reasoner, searched, known)
        )
        if not inference:
            break
        plan.append(inference)
        known = table.learn(known, inference.derive(known))
    return shorten_plan(table, plan, start, goal & known)


def _best_clue(table: ClaimTable, clues: Sequence[Clue], known: Claims) -> Clue | None:
    """Return the clue that settles the most claims for the least effort, or None if none settles any."""
    scores = {
        clue: (table.learn(known, found) & table.all & ~known).bit_count() / effort(clue, found)
        for clue in clues
        if (found := clue.derive(known))
    }
    return max(scores, key=scores.__getitem__, default=None)


def _best_hard_inference(reasoner: Reasoner, choices: Sequence[Inference], known: Claims) -> Inference | None:
    """Return the supposition or search after which the clues settle most, for the least effort, or None."""
    scores = {}
    for inference in choices:
        if found := inference.derive(known):
            settled = reasoner.exhaust(reasoner.clues.direct, reasoner.table.learn(known, found)) & ~known
            # The effort is squared, since two short suppositions are easier to follow than one long one.
            scores[inference] = settled.bit_count() / effort(inference, found) ** 2
    return max(scores, key=scores.__getitem__, default=None)


def _refuted_suppositions(reasoner: Reasoner, known: Claims) -> list[Supposition]:
    """Try each undecided claim, and return a supposition for each one that leads to a contradiction."""
    table, suppositions = reasoner.table, []
    for claim in reasoner.claims_to_suppose(known):
        if clues := reasoner.refute(known, claim):
            needed = shorten_plan(table, clues, table.learn(known, claim), CONTRADICTION)
            suppositions.append(Supposition(table, claim, tuple(needed)))
    return suppositions


def shorten_plan(table: ClaimTable, plan: Sequence[_I], known: Claims, goal: Claims) -> list[_I]:
    """Return the plan without the inferences that the goal doesn't need, trying to drop the hardest first."""
    kept = dict(enumerate(plan))
    for index in sorted(kept, key=lambda index: -effort(plan[index], CONTRADICTION)):
        others = [inference for other, inference in kept.items() if other != index]
        if not goal & ~apply_plan(table, others, known):
            del kept[index]
    return list(kept.values())
