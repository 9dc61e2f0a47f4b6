"""Explains a position in steps: everything that the turns show, or one fact that a guess overlooked.

Some code must fit the turns, since anything at all would follow from a contradiction.
"""

from collections.abc import Callable, Sequence
from functools import partial

from pegwise.coach.reasoning.claims import Claims, ClaimTable, single_bits, union
from pegwise.coach.reasoning.deductions import Deduction, trace_chain, with_extra_findings
from pegwise.coach.reasoning.inferences import SearchedClaim, apply_plan, findings_of_plan, searched_claims
from pegwise.coach.reasoning.plans import effort, make_plan, shorten_plan
from pegwise.coach.reasoning.reasoner import Reasoner, easy_findings, work_limit
from pegwise.coach.reasoning.sentences.steps import StepWriter
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling

_ListCodes = Callable[[], Sequence[str]]  # returns every code that fits, or none if they are too many to list

_WORK = 400_000  # looks at a clue while supposing, each a microsecond or two


def explain(spelling: Spelling, turns: Turns, list_codes: _ListCodes) -> tuple[Step, ...]:
    """Return the steps to the code if only one fits, or else to the facts worth knowing.

    `list_codes` is called only if the other techniques leave a hole unknown.
    """
    reasoner = Reasoner(spelling.rules, turns, work=work_limit(spelling.rules, _WORK))
    table, writer = reasoner.table, StepWriter(spelling, turns)
    goal, searched = _choose_goal(reasoner, list_codes)
    plan = make_plan(reasoner, reasoner.known_at_start, goal, searched)
    known = apply_plan(table, plan, reasoner.known_at_start)
    chain = trace_chain(table, plan, table.given_by_rules, goal & known)
    steps = writer.write_steps(_put_obvious_first(table, chain))
    if steps and table.is_solved(known):
        return (*steps[:-1], writer.with_code_named(steps[-1], known))
    return steps


def _choose_goal(reasoner: Reasoner, list_codes: _ListCodes) -> tuple[Claims, list[SearchedClaim]]:
    """Return the claims that an explanation should reach, and the searches that it may need on the way."""
    table, work = reasoner.table, reasoner.work_left
    direct = reasoner.exhaust(reasoner.clues.direct, reasoner.known_at_start)
    reachable = reasoner.deduce_all(direct)
    reasoner.work_left = work  # The plan gets as much work again.
    searched = []
    if not table.is_solved(reachable):
        proved = table.true_of_all(codes) if (codes := list_codes()) else 0
        searched = searched_claims(table, reasoner.turns, proved)
        reachable = table.learn(reachable, proved)
    if table.is_solved(reachable):
        return reachable & table.placements, searched
    # That a hole isn't one symbol is worth an easy step, but not a hard one.
    goal = table.informative(reachable) | (direct & table.denials)
    return goal & ~easy_findings(table.rules, ()), searched


def _put_obvious_first(table: ClaimTable, chain: list[Deduction]) -> list[Deduction]:
    """Move deductions from guesses with no marks, then those with no exact marks, to the chain's front.

    There they can be told together. Each is also made to rule out all that it can, since it would be odd to
    name only some of its pegs.
    """
    order = {Technique.NO_MARKS: 0, Technique.NO_EXACT: 1}
    chain = [
        with_extra_findings(table, link, table.all) if link.technique in order else link for link in chain
    ]
    return sorted(chain, key=lambda link: order.get(link.technique, len(order)))


def explain_overlooked_fact(spelling: Spelling, turns: Turns, played: str, better: str) -> tuple[Step, ...]:
    """Return the easiest steps to a fact that the guess `played` breaks and `better` doesn't, or no steps.

    That fact is the last step's only one. The steps have no search, and a supposition only if they must.
    """
    reasoner = Reasoner(spelling.rules, turns, work=_WORK // 4)
    table, start = reasoner.table, reasoner.known_at_start
    wanted = table.true_of_all([better]) & ~table.true_of_all([played]) & ~start
    for reachable in reasoner.deduce_by_level():
        reasoner.work_left = _WORK // 4
        plan = make_plan(reasoner, start, wanted & reachable)
        # Only direct findings will do. "Hole 1 isn't red, as there is no red" would blame both guesses.
        chains = [
            trace_chain(table, shorten_plan(table, plan, start, goal), table.given_by_rules, goal)
            for goal in single_bits(wanted & union(findings_of_plan(table, plan, start)))
        ]
        if chains := [chain for chain in chains if not chain[-1].found & ~wanted]:
            return StepWriter(spelling, turns).write_steps(min(chains, key=partial(_chain_rank, table)))
    return ()


def _chain_rank(table: ClaimTable, chain: Sequence[Deduction]) -> tuple[int, int]:
    """Return a sort key that puts the easiest chain first, and then the one whose conclusion implies most."""
    total_effort = sum(effort(link.inference, link.found) for link in chain)
    return total_effort, -table.with_implied(chain[-1].found).bit_count()
