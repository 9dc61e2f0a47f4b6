"""What each inference of a plan rests on, and which of its findings the rest of the plan needs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet, each, union
from pegwise.coach.reasoning.inferences import Inference, Supposition, findings
from pegwise.coach.values.steps import Technique


class Deduction(NamedTuple):
    """An inference finds `found` from `premises`, of which none can be left out."""

    inference: Inference
    premises: Claims
    found: Claims  # or CLASH, at the end of a supposition
    inner: tuple["Deduction", ...] = ()  # a supposition's chain

    @property
    def technique(self) -> Technique:
        return self.inference.technique(self.found)


def deductions(sheet: ClaimSheet, plan: Sequence[Inference], given: Claims, goal: Claims) -> list[Deduction]:
    """Works back from the goal, so that a finding is kept only if something rests on it."""
    sources = [given, *findings(sheet, plan, sheet.learn(0, given))]
    needed = 0 if sources[-1] == CLASH else _fewest(sheet, sources, 0, lambda known: not goal & ~known)
    chain = []
    for place, inference in reversed(list(enumerate(plan))):
        if found := CLASH if sources[place + 1] == CLASH else sources[place + 1] & needed:
            premises = _fewest(sheet, sources[: place + 1], needed, partial(_finds, inference, found))
            needed |= premises
            chain.append(Deduction(inference, premises, found, _inner(sheet, inference, premises)))
    return chain[::-1]


def in_full(sheet: ClaimSheet, deduction: Deduction, wanted: Claims) -> Deduction:
    """With any of the wanted claims that the same premises give by the same argument."""
    more = deduction.inference.gives(sheet.learn(0, deduction.premises)) & wanted
    return deduction._replace(found=deduction.found | more)


def clash_of(sheet: ClaimSheet, chain: Sequence[Deduction], given: Claims) -> Claims:
    """The claims that can't all be true, where a supposition ends in those and not in a broken clue."""
    return _fewest(sheet, [given, *(link.found for link in chain)], 0, lambda known: known == CLASH)


def _finds(inference: Inference, found: Claims, known: Claims) -> bool:
    return not found & ~inference.gives(known)


def _inner(sheet: ClaimSheet, inference: Inference, premises: Claims) -> tuple[Deduction, ...]:
    if not isinstance(inference, Supposition):
        return ()
    return tuple(deductions(sheet, inference.chain, premises | inference.supposed, CLASH))


def _fewest(
    sheet: ClaimSheet, sources: list[Claims], needed: Claims, is_enough: Callable[[Claims], bool]
) -> Claims:
    """Enough of the sources' claims, keeping those that are needed anyway, and the earliest, for choice."""
    kept = union(sources)
    groups = [source & ~needed for source in reversed(sources)] + [
        source & needed for source in sources[::-1]
    ]
    for group in filter(None, groups):
        if is_enough(sheet.learn(0, kept & ~group)):
            kept &= ~group
        elif group.bit_count() > 1:
            for claim in each(group):
                if is_enough(sheet.learn(0, kept & ~claim)):
                    kept &= ~claim
    return kept
