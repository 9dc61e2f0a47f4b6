"""Finding a short plan that reaches some claims, with the easiest techniques that can."""

from collections.abc import Sequence
from typing import TypeVar

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet
from pegwise.coach.reasoning.clues import Clue
from pegwise.coach.reasoning.inferences import Inference, Searched, Supposition, play
from pegwise.coach.reasoning.reasoner import Reasoner
from pegwise.coach.reasoning.sums import Counts, Sum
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
_ROUNDABOUT = 3  # more, for counting the pegs that a guess doesn't match


def effort(inference: Inference, found: Claims) -> int:
    """How hard an inference is to follow. Only the ratios matter."""
    if isinstance(inference, Supposition):
        return _EFFORT[Technique.SUPPOSE] + sum(effort(clue, CLASH) for clue in inference.chain)
    is_roundabout = isinstance(inference, Sum) and inference.counts is Counts.UNMATCHED
    return _EFFORT[inference.technique(found)] + _ROUNDABOUT * is_roundabout


def plan(
    reasoner: Reasoner, known: Claims, goal: Claims, searched: Sequence[Searched] = ()
) -> list[Inference]:
    """Inferences that reach as much of the goal as can be reached, of which none can be left out."""
    sheet, start = reasoner.sheet, known
    inferences: list[Inference] = []
    while goal & ~known and (inference := _next_inference(reasoner, known, searched)):
        inferences.append(inference)
        known = sheet.learn(known, inference.gives(known))
    return shortened(sheet, inferences, start, goal & known)


def _next_inference(reasoner: Reasoner, known: Claims, searched: Sequence[Searched]) -> Inference | None:
    sheet = reasoner.sheet
    return (
        _best_value(sheet, reasoner.easy, known)
        or _best_value(sheet, reasoner.medium, known)
        or _best_opening(reasoner, suppositions(reasoner, known), known)
        or _best_opening(reasoner, searched, known)
    )


def _best_value(sheet: ClaimSheet, inferences: Sequence[_I], known: Claims) -> _I | None:
    """The inference that rules out most for the least effort."""
    values = {
        inference: (sheet.learn(known, found) & sheet.all & ~known).bit_count() / effort(inference, found)
        for inference in inferences
        if (found := inference.gives(known))
    }
    return max(values, key=values.__getitem__, default=None)


def _best_opening(reasoner: Reasoner, inferences: Sequence[_I], known: Claims) -> _I | None:
    """The same for hard inferences, which are worth all that easier ones can then find.

    Effort counts twice over, since two short suppositions are easier to follow than one long one.
    """
    sheet = reasoner.sheet
    values = {
        inference: (reasoner.follow(reasoner.direct, sheet.learn(known, found)) & ~known).bit_count()
        / effort(inference, found) ** 2
        for inference in inferences
        if (found := inference.gives(known))
    }
    return max(values, key=values.__getitem__, default=None)


def suppositions(reasoner: Reasoner, known: Claims) -> list[Supposition]:
    sheet, found = reasoner.sheet, []
    for claim in reasoner.undecided(known) if reasoner.may_suppose else ():
        if chain := reasoner.refutation(known, claim):
            found.append(Supposition(sheet, claim, _shortest(sheet, chain, sheet.learn(known, claim))))
    return found


def _shortest(sheet: ClaimSheet, chain: list[Clue], known: Claims) -> tuple[Clue, ...]:
    return tuple(shortened(sheet, chain, known, CLASH))


def shortened(sheet: ClaimSheet, inferences: Sequence[_I], known: Claims, goal: Claims) -> list[_I]:
    """Without the inferences that the goal doesn't rest on. The hardest are the first to be tried without."""
    kept = dict(enumerate(inferences))
    for place in sorted(kept, key=lambda place: -effort(inferences[place], CLASH)):
        others = [inference for other, inference in kept.items() if other != place]
        if not goal & ~play(sheet, others, known):
            del kept[place]
    return list(kept.values())
