"""What to tell a player next, given what they already know."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claims, union
from pegwise.coach.reasoning.deductions import Deduction, deductions, in_full
from pegwise.coach.reasoning.inferences import Inference, Searched, play, searches
from pegwise.coach.reasoning.planning import effort, plan, shortened
from pegwise.coach.reasoning.reasoner import Reasoner, allowance, plain_to_see
from pegwise.coach.reasoning.sentences.nudges import nudge
from pegwise.coach.reasoning.sentences.signs import ghosts
from pegwise.coach.reasoning.sentences.telling import Teller
from pegwise.coach.values.cards import Card, Ghost
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import Fact
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling

_WORK = 100_000  # looks at a clue, for finding what can be supposed and again for choosing among it
_CHOICES = 8  # of the facts that come first in a plan, which are weighed against each other
_MOST_CARDS = 3  # in a hint of several steps
_A_FEW = 5  # codes; with so few, only a hole is news


class Lead(NamedTuple):
    """Steps that rest on nothing but the turns, what the player knows and each other."""

    steps: tuple[Step, ...]
    nudge: Card  # where to look, without the answer
    fills_last_hole: bool


class Tutor:
    """`codes` is every code that fits, or none if they are too many. Some code must fit."""

    def __init__(
        self,
        spelling: Spelling,
        turns: Turns,
        codes: Sequence[str],
        told: Iterable[Fact],
        noted: Iterable[Fact],
    ) -> None:
        self._spelling, self._turns, self._codes = spelling, turns, codes
        self._reasoner = Reasoner(spelling.rules, turns, work=_WORK)
        self._sheet = sheet = self._reasoner.sheet
        self._teller = Teller(spelling, turns)
        blanks = Reasoner(spelling.rules, turns, [Technique.NO_MARKS])
        obvious = union(clue.gives(0) for clue in blanks.easy)
        # A note that the turns don't prove may be a hunch, so nothing is built on it.
        self._given = sheet.given | obvious | sheet.of_facts(told)
        if notes := sheet.of_facts(noted) & ~self._given:
            self._given |= notes & self._proved
        self._known = sheet.learn(0, self._given)

    @cached_property
    def _plain(self) -> Claims:
        """What can be found with no supposition."""
        return self._reasoner.follow(self._reasoner.direct, self._sheet.learn(0, self._given))

    @cached_property
    def _proved(self) -> Claims:
        return self._sheet.true_of(self._codes) if self._codes else self._reasoner.reach(self._plain)

    @property
    def known_holes(self) -> tuple[Ghost, ...]:
        """Those that the player has been told, or has noted and could prove."""
        return ghosts(self._sheet, self._known)

    def disproof(self, note: Fact) -> tuple[Step, ...] | None:
        """None unless the turns contradict the note. Then the steps, or none if they are too many."""
        truth = self._sheet.opposite(self._sheet.of_facts([note]))
        if not truth & self._proved:
            return None
        # The player has not taken in what they were told, so the argument starts from the board.
        start, given = (
            (self._reasoner.start, self._sheet.given) if truth & self._known else (self._known, self._given)
        )
        inferences = self._plan(start, truth)
        if truth & ~play(self._sheet, inferences, start):
            return ()
        steps = self._teller.steps(deductions(self._sheet, inferences, given, truth))
        return steps if _fit_one_hint(steps) else ()

    def lead(self, is_puzzle: bool) -> Lead | None:
        """The steps that rule out most for the least effort, if any are worth telling.

        With one code left there is always a next step. Otherwise a fact that takes more than one hint to
        prove is not worth it: a guess will find out more.
        """
        is_certain = len(self._codes) == 1
        routes = sorted(self._routes(is_puzzle, is_certain), key=self._value, reverse=True)
        for inferences in routes:
            chain = self._chain(inferences)
            steps = self._teller.steps(chain, self._known)
            while is_certain and not _fit_one_hint(steps):
                chain.pop()
                steps = self._teller.steps(chain, self._known)
            if _fit_one_hint(steps):
                known = self._sheet.learn(self._known, union(link.found for link in chain))
                return Lead(steps, nudge(self._spelling, self._turns, chain[0]), self._sheet.is_solved(known))
        return None

    def _routes(self, is_puzzle: bool, is_certain: bool) -> Iterator[list[Inference]]:
        """The shortest way to each of the first few facts that would be news."""
        sheet, known = self._sheet, self._known
        wanted = ~known if is_puzzle else ~known & ~self._played_by()
        if 0 < len(self._codes) <= _A_FEW:
            goal = self._proved & sheet.placings & wanted
        else:
            goal = self._news(self._plain) & wanted or sheet.telling(self._proved) & wanted
        inferences = self._plan(known, goal, searches(sheet, self._turns, self._proved) if is_certain else ())
        yield from islice(self._to_each(inferences, goal), _CHOICES)

    def _to_each(self, inferences: list[Inference], goal: Claims) -> Iterator[list[Inference]]:
        sheet, known = self._sheet, self._known
        for made, inference in enumerate(inferences, 1):
            before, known = known, play(sheet, [inference], known)
            if end := goal & self._worth_keeping(known) & ~before:
                yield shortened(sheet, inferences[:made], self._known, sheet.pinned(end, known))

    def _worth_keeping(self, known: Claims) -> Claims:
        return self._sheet.telling(known) | known & self._sheet.opposite(self._sheet.placings)

    def _news(self, known: Claims) -> Claims:
        """That a hole isn't some symbol is worth a hint only where one guess shows several such things."""
        sheet, news = self._sheet, self._sheet.telling(known)
        for clue in self._reasoner.easy:
            if (denials := clue.gives(self._known) & sheet.opposite(sheet.placings)).bit_count() > 1:
                news |= denials
        return news & ~plain_to_see(sheet.rules, ())

    def _played_by(self) -> Claims:
        """Easy facts that the last two guesses both went by, so that the player has surely seen them."""
        guesses = [turn.guess for turn in self._turns[-2:]]
        return plain_to_see(self._sheet.rules, self._turns[:-2]) & self._sheet.true_of(guesses)

    def _plan(self, known: Claims, goal: Claims, searched: Sequence[Searched] = ()) -> list[Inference]:
        self._reasoner.work = allowance(self._sheet.rules, 2 * _WORK)
        return plan(self._reasoner, known, goal, searched)

    def _value(self, inferences: list[Inference]) -> float:
        gain = play(self._sheet, inferences, self._known) & ~self._known
        return gain.bit_count() / sum(effort(inference, self._sheet.all) for inference in inferences)

    def _chain(self, inferences: list[Inference]) -> list[Deduction]:
        """Each step with all that it finds, since the player keeps that for later."""
        sheet, known = self._sheet, self._known
        after = play(sheet, inferences, known)
        worth_keeping = self._worth_keeping(after) & ~known
        last_news = worth_keeping & ~self._worth_keeping(play(sheet, inferences[:-1], known))
        chain = []
        for link in deductions(sheet, inferences, self._given, sheet.pinned(last_news, after)):
            chain.append(in_full(sheet, link, worth_keeping & ~known))
            known = sheet.learn(known, chain[-1].found)
        return chain


def _fit_one_hint(steps: Sequence[Step]) -> bool:
    return len(steps) == 1 or sum(len(step.cards) for step in steps) <= _MOST_CARDS
