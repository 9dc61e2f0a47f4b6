"""Turns a plan into a chain of deductions, each with only the premises and the findings that are needed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, ClaimTable, single_bits, union
from pegwise.coach.reasoning.inferences import Inference, Supposition, findings_of_plan
from pegwise.coach.values.steps import Technique


class Deduction(NamedTuple):
    """One use of an inference: it derives `found` from `premises`, of which none can be left out."""

    inference: Inference
    premises: Claims
    found: Claims  # or CONTRADICTION, at the end of a supposition
    inner_chain: tuple["Deduction", ...]  # of a supposition, from the supposed claim to the contradiction

    @property
    def technique(self) -> Technique:
        return self.inference.technique_for(self.found)


def trace_chain(table: ClaimTable, plan: Sequence[Inference], given: Claims, goal: Claims) -> list[Deduction]:
    """Return the deductions by which a plan gets from `given` to `goal`, in order.

    This works back from the goal, so that a finding is kept only if something rests on it.
    """
    sources = [given, *findings_of_plan(table, plan, table.learn(0, given))]
    is_refutation = sources[-1] == CONTRADICTION
    needed = 0 if is_refutation else _minimal_premises(table, sources, 0, lambda known: not goal & ~known)
    chain = []
    for number, inference in reversed(list(enumerate(plan, 1))):
        if found := CONTRADICTION if sources[number] == CONTRADICTION else sources[number] & needed:
            is_enough = partial(_can_derive, inference, found)
            premises = _minimal_premises(table, sources[:number], needed, is_enough)
            needed |= premises
            inner = []
            if isinstance(inference, Supposition):
                inner = trace_chain(table, inference.clues, premises | inference.supposed, CONTRADICTION)
            chain.append(Deduction(inference, premises, found, tuple(inner)))
    return chain[::-1]


def with_extra_findings(table: ClaimTable, deduction: Deduction, wanted: Claims) -> Deduction:
    """Return the deduction, adding any wanted claims that its inference derives from the same premises."""
    extra = deduction.inference.derive(table.learn(0, deduction.premises)) & wanted
    return deduction._replace(found=deduction.found | extra)


def conflicting_claims(table: ClaimTable, chain: Sequence[Deduction], given: Claims) -> Claims:
    """Return a minimal set of claims that can't all be true, from `given` and the chain's findings."""
    sources = [given, *(deduction.found for deduction in chain)]
    return _minimal_premises(table, sources, 0, lambda known: known == CONTRADICTION)


def _can_derive(inference: Inference, found: Claims, known: Claims) -> bool:
    """Return whether the inference derives all of `found` from `known`."""
    return not found & ~inference.derive(known)


def _minimal_premises(
    table: ClaimTable, sources: list[Claims], needed: Claims, is_enough: Callable[[Claims], bool]
) -> Claims:
    """Return a subset of the sources' claims that satisfies `is_enough`, with none to spare.

    Where there is a choice, it keeps the claims that are `needed` anyway, and then the earliest.
    """
    kept, latest_first = union(sources), sources[::-1]
    groups = [source & ~needed for source in latest_first] + [source & needed for source in latest_first]
    for group in filter(None, groups):
        if is_enough(table.learn(0, kept & ~group)):
            kept &= ~group
        elif group.bit_count() > 1:
            for claim in single_bits(group):
                if is_enough(table.learn(0, kept & ~claim)):
                    kept &= ~claim
    return kept
