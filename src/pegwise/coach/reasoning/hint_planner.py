"""Chooses the steps that the next hint tells, given what the player already knows."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claims, union
from pegwise.coach.reasoning.deductions import Deduction, trace_chain, with_extra_findings
from pegwise.coach.reasoning.inferences import Inference, SearchedClaim, apply_plan, searched_claims
from pegwise.coach.reasoning.plans import effort, make_plan, shorten_plan
from pegwise.coach.reasoning.reasoner import Reasoner, easy_findings, work_limit
from pegwise.coach.reasoning.sentences.hint_nudges import nudge_card
from pegwise.coach.reasoning.sentences.hint_steps import StepWriter
from pegwise.coach.reasoning.sentences.signs import ghosts_of
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Step
from pegwise.core.facts import Fact
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling

_WORK = 100_000  # looks at a clue, for finding what can be supposed; each plan gets twice as many
_MOST_PLANS = 8  # that are weighed against each other
_MOST_CARDS = 3  # in a hint of several steps
_FEW_CODES = 5  # with so few codes left, only a filled hole is worth a hint


class NextSteps(NamedTuple):
    """The steps of one hint. They rest on nothing but the turns, what the player knows and each other."""

    steps: tuple[Step, ...]
    nudge: Card  # where to look, without the answer
    fills_last_hole: bool


class HintPlanner:
    """Finds steps for a player who has been `told` some facts by hints, and has `noted` others.

    `codes` is every code that fits, or is empty if they are too many to list. Some code must fit.
    """

    def __init__(
        self, spelling: Spelling, turns: Turns, codes: Sequence[str], told: list[Fact], noted: list[Fact]
    ) -> None:
        """Take all the `codes` that fit (if few), the facts `told` in hints, and the player's notes."""
        self._spelling, self._turns, self._codes = spelling, turns, codes
        self._reasoner = Reasoner(spelling.rules, turns, work=_WORK)
        self._table = table = self._reasoner.table
        self._writer = StepWriter(spelling, turns)
        # Nobody needs to be told that a guess with no marks has none of the code's symbols.
        obvious = union(table.at_most(peg, 0) for guess, mark in turns if not any(mark) for peg in guess)
        self._given = table.given_by_rules | obvious | union(map(table.from_fact, told))
        # A note that the turns don't prove may be a hunch, so nothing is built on it.
        if notes := union(map(table.from_fact, noted)) & ~self._given:
            self._given |= notes & self._provable
        self._known = table.learn(0, self._given)

    @cached_property
    def _direct_findings(self) -> Claims:
        """Every claim that can be deduced without a supposition."""
        return self._reasoner.exhaust(self._reasoner.clues.direct, self._table.learn(0, self._given))

    @cached_property
    def _provable(self) -> Claims:
        """Every claim that the turns prove. If the codes aren't listed, only what the techniques can find."""
        if self._codes:
            return self._table.true_of_all(self._codes)
        return self._reasoner.deduce_all(self._direct_findings)

    @property
    def known_holes(self) -> tuple[int, ...]:
        """The holes whose symbol the player has been told, or has noted and could prove."""
        return ghosts_of(self._table, self._known)

    def disprove(self, note: Fact) -> tuple[Step, ...] | None:
        """Return the steps that show a note to be wrong, or None if the turns don't contradict the note.

        A proof that is too long for one hint gives no steps.
        """
        table = self._table
        truth = table.opposite(table.from_fact(note))
        if not truth & self._provable:
            return None
        start, given = self._known, self._given
        if truth & self._known:
            # The player has not taken in what they were told, so the argument starts from the board.
            start, given = self._reasoner.known_at_start, table.given_by_rules
        plan = self._make_plan(start, truth, searched=())
        if truth & ~apply_plan(table, plan, start):
            return ()
        steps = self._writer.write_steps(trace_chain(table, plan, given, truth))
        return steps if _can_be_one_hint(steps) else ()

    def next_steps(self, is_puzzle: bool) -> NextSteps | None:
        """Return the steps that settle most for the least effort, or None if no step is worth telling.

        With one code left there is always a next step. Otherwise a fact that takes more than one hint to
        prove is not worth it: a guess will find out more.
        """
        table, is_one_code_left = self._table, len(self._codes) == 1
        goal = self._choose_goal(is_puzzle)
        searched = searched_claims(table, self._turns, self._provable) if is_one_code_left else ()
        plans = self._plans_to_each_finding(self._make_plan(self._known, goal, searched), goal)
        for plan in sorted(islice(plans, _MOST_PLANS), key=self._gain_per_effort, reverse=True):
            chain = self._chain_of(plan)
            steps = self._writer.write_steps(chain, self._known)
            while is_one_code_left and not _can_be_one_hint(steps):
                chain.pop()
                steps = self._writer.write_steps(chain, self._known)
            if _can_be_one_hint(steps):
                known = table.learn(self._known, union(link.found for link in chain))
                nudge = nudge_card(self._spelling, self._turns, chain[0])
                return NextSteps(steps, nudge, table.is_solved(known))
        return None

    def _choose_goal(self, is_puzzle: bool) -> Claims:
        """Return the claims that are worth a hint and would be new to the player."""
        table = self._table
        new = ~self._known if is_puzzle else ~self._known & ~self._evidently_known()
        if 0 < len(self._codes) <= _FEW_CODES:
            return self._provable & table.placements & new
        direct = table.informative(self._direct_findings)
        for clue in self._reasoner.clues.easy:
            # That a hole isn't some symbol is worth a hint only where one guess shows several such things.
            if (denials := clue.derive(self._known) & table.denials).bit_count() > 1:
                direct |= denials
        return (direct & ~easy_findings(table.rules, ()) & new) or (table.informative(self._provable) & new)

    def _evidently_known(self) -> Claims:
        """Return the easily deduced claims that the last two guesses both obey, so the player knew them."""
        guesses = [turn.guess for turn in self._turns[-2:]]
        return easy_findings(self._table.rules, self._turns[:-2]) & self._table.true_of_all(guesses)

    def _make_plan(self, known: Claims, goal: Claims, searched: Sequence[SearchedClaim]) -> list[Inference]:
        """Return a plan from `known` to `goal`, found with a fresh allowance of work."""
        self._reasoner.work_left = work_limit(self._table.rules, 2 * _WORK)
        return make_plan(self._reasoner, known, goal, searched)

    def _plans_to_each_finding(self, plan: list[Inference], goal: Claims) -> Iterator[list[Inference]]:
        """Yield, for each inference that reaches part of the goal, the shortened plan to just that part."""
        table, known = self._table, self._known
        for length, inference in enumerate(plan, 1):
            before, known = known, apply_plan(table, [inference], known)
            if reached := goal & self._worth_noting(known) & ~before:
                yield shorten_plan(table, plan[:length], self._known, table.with_exact_counts(reached, known))

    def _worth_noting(self, known: Claims) -> Claims:
        """Return the known claims, less loose bounds such as "at most three reds"."""
        return self._table.informative(known) | (known & self._table.denials)

    def _gain_per_effort(self, plan: list[Inference]) -> float:
        """Return the number of claims that a plan newly settles, divided by the effort of following it."""
        gain = apply_plan(self._table, plan, self._known) & ~self._known
        return gain.bit_count() / sum(effort(inference, self._table.all) for inference in plan)

    def _chain_of(self, plan: list[Inference]) -> list[Deduction]:
        """Return a plan's deductions, each with all its useful findings: the player keeps those for later."""
        table, known = self._table, self._known
        after = apply_plan(table, plan, known)
        useful = self._worth_noting(after) & ~known
        found_last = useful & ~self._worth_noting(apply_plan(table, plan[:-1], known))
        chain = []
        for link in trace_chain(table, plan, self._given, table.with_exact_counts(found_last, after)):
            chain.append(with_extra_findings(table, link, useful & ~known))
            known = table.learn(known, chain[-1].found)
        return chain


def _can_be_one_hint(steps: Sequence[Step]) -> bool:
    """Return whether the steps are short enough for one hint: a single step, or only a few cards."""
    return len(steps) == 1 or sum(len(step.cards) for step in steps) <= _MOST_CARDS
