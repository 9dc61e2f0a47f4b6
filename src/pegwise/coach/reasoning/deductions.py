"""Turns a plan into a chain of deductions, each with only the premises and the findings that are needed."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, ClaimTable, single_bits, union
from pegwise.coach.reasoning.game_clues import GameClues
from pegwise.coach.reasoning.inferences import Inference, Supposition, findings_of_plan, is_about_exact_marks
from pegwise.coach.reasoning.plans import shorten_plan
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns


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
    needed = 0 if sources[-1] == CONTRADICTION else _minimal_premises(table, sources, goal)
    chain = []
    for number, inference in reversed(list(enumerate(plan, 1))):
        if found := CONTRADICTION if sources[number] == CONTRADICTION else sources[number] & needed:
            premises = _minimal_premises(table, sources[:number], found, inference, needed)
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


def narrowed_to(table: ClaimTable, deduction: Deduction, found: Claims) -> Deduction:
    """Return the deduction with only some of its findings, and only the premises that those need."""
    premises = _minimal_premises(table, [deduction.premises], found, deduction.inference)
    return deduction._replace(premises=premises, found=found)


def as_supposition(table: ClaimTable, turns: Turns, deduction: Deduction) -> Deduction | None:
    """Return a comparison as an idea that its two guesses refute one at a time, or None if they don't."""
    easy = GameClues(table, turns, tuple(Technique)).easy
    clues = [
        clue for clue in easy if is_about_exact_marks(clue) and clue.turns[0] in deduction.inference.turns
    ]
    idea, premises = table.opposite(deduction.found), deduction.premises
    supposed = table.learn(0, premises | idea)
    for order in clues, clues[::-1]:
        plan = shorten_plan(table, order, supposed, CONTRADICTION)
        if plan and (supposition := Supposition(table, idea, tuple(plan))).derive(table.learn(0, premises)):
            inner = trace_chain(table, plan, premises | idea, CONTRADICTION)
            return Deduction(supposition, premises, deduction.found, tuple(inner))
    return None


def premises_behind(table: ClaimTable, deduction: Deduction, claims: Claims) -> Claims:
    """Return just enough of a deduction's premises to imply these claims."""
    return _minimal_premises(table, [deduction.premises], claims)


def conflicting_claims(table: ClaimTable, chain: Sequence[Deduction], given: Claims) -> Claims:
    """Return a minimal set of claims that can't all be true, from `given` and the chain's findings."""
    return _minimal_premises(table, [given, *(deduction.found for deduction in chain)], CONTRADICTION)


def _minimal_premises(
    table: ClaimTable, sources: list[Claims], goal: Claims, by: Inference | None = None, needed: Claims = 0
) -> Claims:
    """Return just enough of the sources' claims to give all of `goal`: by an inference, or by themselves.

    Where there is a choice, it keeps the claims that are `needed` anyway, and then the earliest.
    """

    def is_enough(premises: Claims) -> bool:
        known = table.learn(0, premises)
        return not goal & ~(by.derive(known) if by else known)

    kept, latest_first = union(sources), sources[::-1]
    groups = [source & ~needed for source in latest_first] + [source & needed for source in latest_first]
    for group in filter(None, groups):
        if is_enough(kept & ~group):
            kept &= ~group
        elif group.bit_count() > 1:
            for claim in single_bits(group):
                if is_enough(kept & ~claim):
                    kept &= ~claim
    return kept
