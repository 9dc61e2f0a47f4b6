"""Chooses the steps that the next hint tells, given what the player already knows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claims, union
from pegwise.coach.reasoning.deductions import Deduction, trace_chain, with_extra_findings
from pegwise.coach.reasoning.inferences import Inference, SearchedClaim, apply_plan, searched_claims
from pegwise.coach.reasoning.plans import effort, make_plan, shorten_plan
from pegwise.coach.reasoning.reasoner import Reasoner, easy_findings, work_limit
from pegwise.coach.reasoning.sentences.steps import StepWriter
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import Fact
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling

_WORK = 100_000  # looks at a clue, for finding what can be supposed; each plan gets twice as many
_MOST_PLANS = 8  # that are weighed against each other
_MOST_DEDUCTIONS = 3  # in a hint of several steps
_LONGEST_CHAIN = 6  # deductions; in place of a longer one, the codes that fit are shown if they are few
_MOST_CASES = 4  # codes that one card can show
_FEW_CODES = 5  # with so few codes left, a hole that is certain comes before anything else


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
        self._spelling, self._turns, self._codes = spelling, turns, codes
        self._reasoner = Reasoner(spelling.rules, turns, work=_WORK)
        self._table = table = self._reasoner.table
        self._writer = StepWriter(spelling, turns)
        # Nobody needs to be told that a guess with no marks has none of the code's symbols.
        obvious = union(table.at_most(peg, 0) for guess, mark in turns if not any(mark) for peg in guess)
        self._told = table.given_by_rules | union(map(table.from_fact, told))
        self._given = self._told | obvious
        # A note that the turns don't prove may be a hunch, so nothing is built on it.
        if notes := union(map(table.from_fact, noted)) & ~self._given:
            self._given |= notes & self._provable
        self._known = table.learn(0, self._given)
        self._plans: dict[tuple[Claims, Claims], list[Inference]] = {}  # by what is known, and the goal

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
    def knows_every_hole(self) -> bool:
        """Whether the player has been told each hole's symbol, or has noted it and could prove it."""
        return self._table.is_solved(self._known)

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
        plan = self._make_plan(start, truth)
        if truth & ~apply_plan(table, plan, start):
            return ()
        chain = trace_chain(table, plan, given, truth)
        return self._writer.write_steps(chain) if _can_be_one_hint(chain) else ()

    def prove_untold(self, premises: Iterable[Fact]) -> tuple[Step, ...]:
        """Return the steps to those of some premises that no hint has told, since the player knew them."""
        table, start = self._table, self._table.learn(0, self._told)
        plan = self._make_plan(start, wanted := union(map(table.from_fact, premises)))
        reached = wanted & apply_plan(table, plan, start)
        return self._writer.write_steps(trace_chain(table, plan, self._told, reached))

    def next_steps(self, is_puzzle: bool) -> NextSteps | None:
        """Return the steps that settle most for the least effort, or None if no step is worth telling.

        A fact that takes more than one hint to prove is worth it only if it fills a hole: for anything less,
        a guess will find out more. So while a hole is certain and untold, there is always a next step.
        """
        for chain in self._chains_towards(self._choose_goal(is_puzzle)):
            if _can_be_one_hint(chain) and not (self._is_roundabout(chain) or self._are_cases_kinder(chain)):
                return self._as_next_steps(chain)
        holes = self._provable & self._table.placements & ~self._known
        if not (chain := min(self._chains_towards(holes), key=_count_deductions, default=[])):
            return None
        if self._are_cases_kinder(chain):
            nudge = self._writer.write_nudge(Deduction(SearchedClaim(holes, ()), 0, holes, ()))
            return NextSteps((self._writer.write_cases(self._codes, holes),), nudge, fills_last_hole=False)
        while not _can_be_one_hint(chain):
            chain.pop()
        return self._as_next_steps(chain)

    def _as_next_steps(self, chain: list[Deduction]) -> NextSteps:
        known = self._table.learn(self._known, union(link.found for link in chain))
        steps, nudge = self._writer.write_steps(chain), self._writer.write_nudge(chain[0])
        return NextSteps(steps, nudge, self._table.is_solved(known))

    def _is_roundabout(self, chain: list[Deduction]) -> bool:
        """Return whether a chain goes by way of a bound such as "at most three reds", which means little."""
        found = union(link.found for link in chain)
        loose = found & ~self._worth_noting(self._table.learn(self._known, found))
        return any(claim.number > 1 for claim in self._table.decode(loose))

    def _are_cases_kinder(self, chain: list[Deduction]) -> bool:
        """Return whether it is easier to look at the codes that fit than to follow this chain."""
        is_hard = _count_deductions(chain) > _LONGEST_CHAIN or chain[0].technique is Technique.SEARCH
        return is_hard and 1 < len(self._codes) <= _MOST_CASES

    def _chains_towards(self, goal: Claims) -> Iterator[list[Deduction]]:
        """Yield a few chains that each reach part of the goal, in order of gain for their effort."""
        plans = islice(self._plans_to_each_finding(self._make_plan(self._known, goal), goal), _MOST_PLANS)
        return map(self._chain_of, sorted(plans, key=self._gain_per_effort, reverse=True))

    def _choose_goal(self, is_puzzle: bool) -> Claims:
        """Return the claims that are worth a hint and would be new to the player."""
        table = self._table
        new = ~self._known if is_puzzle else ~self._known & ~self._evidently_known()
        if 0 < len(self._codes) <= _FEW_CODES:
            holes = self._provable & table.placements & ~self._known
            if holes or self.knows_every_hole:
                return holes
        # That there is no second red is hard to follow and can't be noted, so it is told only on the way.
        absences = union(table.at_most(symbol, 0) for symbol in table.rules.symbols)
        new &= table.positive | table.denials | absences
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

    def _make_plan(self, known: Claims, goal: Claims) -> list[Inference]:
        """Return a plan from `known` to `goal`, found with a fresh allowance of work.

        Where no technique goes further, it takes a hole from the codes that fit.
        """
        if (known, goal) not in self._plans:
            table, holes = self._table, goal & self._table.placements
            searched = searched_claims(table, self._turns, self._provable) if self._codes and holes else ()
            self._reasoner.work_left = work_limit(table.rules, 2 * _WORK)
            self._plans[known, goal] = make_plan(self._reasoner, known, goal, searched)
        return self._plans[known, goal]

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
        if found_last & table.placements:
            # Once a hole is filled, a card on how many more of that symbol would fit is only in the way.
            useful &= ~found_last | table.placements
            found_last &= table.placements
        chain = []
        for link in trace_chain(table, plan, self._given, table.with_exact_counts(found_last, after)):
            chain.append(with_extra_findings(table, link, useful & ~known))
            known = table.learn(known, chain[-1].found)
        return chain


def _count_deductions(chain: Sequence[Deduction]) -> int:
    """Return how many deductions a chain has, with those inside its suppositions."""
    return sum(1 + len(link.inner_chain) for link in chain)


def _can_be_one_hint(chain: Sequence[Deduction]) -> bool:
    """Return whether a chain is short enough for one hint: a single step, or only a few deductions."""
    return len(chain) == 1 or _count_deductions(chain) <= _MOST_DEDUCTIONS
