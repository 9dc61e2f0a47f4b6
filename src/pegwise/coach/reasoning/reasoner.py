"""Finds everything that some techniques can deduce from a game's turns, and so how hard a position is."""

from collections.abc import Collection, Iterator, Sequence

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, claim_table, single_bits
from pegwise.coach.reasoning.clues import Clue
from pegwise.coach.reasoning.game_clues import GameClues
from pegwise.coach.reasoning.inferences import apply_plan
from pegwise.coach.values.puzzles import LARGEST_PUZZLE
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules

# A supposition is followed for this many rounds, in each of which every easy clue is looked at once. Unlike a
# limit on its steps, this can't lose a refutation by knowing more, so the order of the work never matters.
# Puzzles' levels depend on it.
_SUPPOSITION_ROUNDS = 2
_UNLIMITED = 1 << 60
_ALL = tuple(Technique)


def work_limit(rules: Rules, work: int) -> int:
    """Return `work`, or no limit on a board that has puzzles, so that a puzzle's steps are of its level."""
    return _UNLIMITED if rules.size <= LARGEST_PUZZLE else work


class Reasoner:
    """Applies a game's clues. `work` limits how many times a clue is looked at while supposing."""

    def __init__(
        self, rules: Rules, turns: Turns, techniques: Collection[Technique] = _ALL, work: int = _UNLIMITED
    ) -> None:
        self.table, self.turns, self.work_left = claim_table(rules), turns, work
        self.clues = GameClues(self.table, turns, techniques)
        self._may_suppose = Technique.SUPPOSE in techniques
        self.known_at_start = self.table.learn(0, self.table.given_by_rules)

    def exhaust(self, clues: Sequence[Clue], known: Claims) -> Claims:
        """Apply the clues until they derive nothing new. Return all that is then known, or CONTRADICTION."""
        before = None
        while known not in (before, CONTRADICTION):
            before, known = known, apply_plan(self.table, clues, known)
        return known

    def deduce_by_level(self) -> Iterator[Claims]:
        """Yield all that is known after the easy techniques, then the medium ones, then suppositions."""
        yield (known := self.exhaust(self.clues.easy, self.known_at_start))
        yield (known := self.exhaust(self.clues.direct, known))
        yield self.deduce_all(known)

    def deduce_all(self, known: Claims) -> Claims:
        """Return `known` with all that the techniques can deduce from it, or CONTRADICTION."""
        table, before = self.table, None
        known = self.exhaust(self.clues.direct, self.exhaust(self.clues.easy, known))
        while known not in (before, CONTRADICTION):
            before = known
            for claim in self.claims_to_suppose(known):
                if not known & (claim | table.opposite(claim)) and self.refute(known, claim) is not None:
                    known = self.exhaust(self.clues.direct, table.learn(known, table.opposite(claim)))
        return known

    def claims_to_suppose(self, known: Claims) -> Iterator[Claims]:
        """Yield each claim not yet known to be true or false. Yield nothing if supposing isn't allowed."""
        return single_bits(self.table.all & ~known & ~self.table.opposite(known) if self._may_suppose else 0)

    def refute(self, known: Claims, supposed: Claims) -> list[Clue] | None:
        """Return the easy clues that lead from a supposed claim to a contradiction, or None if none do."""
        used: list[Clue] = []
        known = self.table.learn(known, supposed)
        for _ in range(_SUPPOSITION_ROUNDS):
            if self.work_left <= 0:
                return None
            self.work_left -= len(self.clues.easy)
            found = 0
            for clue in self.clues.easy:
                if new := clue.derive(known):
                    used.append(clue)
                    if new == CONTRADICTION:
                        return used
                    found |= new
            if not found:
                return None
            known = self.table.learn(known, found)
            if known == CONTRADICTION:
                return used
        return None


def easy_findings(rules: Rules, turns: Turns) -> Claims:
    """Return all that the easy techniques deduce from the rules and the turns."""
    return next(Reasoner(rules, turns).deduce_by_level())


def can_solve(rules: Rules, turns: Turns, techniques: Collection[Technique]) -> bool:
    """Return whether these techniques alone fill every hole, which proves that no other code fits.

    A supposition may use only the easy techniques among them, and `Technique.SEARCH` is ignored. Here and in
    `difficulty_of` the work has no limit, so both suit only the boards that have puzzles.
    """
    reasoner = Reasoner(rules, turns, techniques)
    return reasoner.table.is_solved(reasoner.deduce_all(reasoner.known_at_start))


def difficulty_of(rules: Rules, turns: Turns) -> Difficulty:
    """Return the easiest level whose techniques fill every hole. If several codes fit, that is fiendish."""
    reasoner = Reasoner(rules, turns)
    for level, known in zip(Difficulty, reasoner.deduce_by_level(), strict=False):
        if reasoner.table.is_solved(known):
            return level
    return Difficulty.FIENDISH
