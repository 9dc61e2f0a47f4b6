"""How far some techniques can take a game's turns, in whatever order they are used."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from pegwise.coach.reasoning.claims import CLASH, Claims, each, sheet_of
from pegwise.coach.reasoning.clues import Clue, Clues
from pegwise.coach.values.puzzles import LARGEST_PUZZLE
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules

# A supposition is followed for this many rounds, in each of which every easy clue is looked at once. Unlike a
# limit on its steps, this can't lose a refutation by knowing more, so the order of the work never matters.
# Puzzles' levels depend on it.
ROUNDS = 2
UNLIMITED = 1 << 60
ALL = tuple(Technique)


def allowance(rules: Rules, work: int) -> int:
    """No limit on a board that has puzzles, so that a puzzle's steps are always of its level."""
    return UNLIMITED if rules.size <= LARGEST_PUZZLE else work


class Reasoner:
    """A game's clues, and an allowance of work: the number of looks at a clue while supposing."""

    def __init__(
        self, rules: Rules, turns: Turns, techniques: Collection[Technique] = ALL, work: int = UNLIMITED
    ) -> None:
        self.sheet, self.turns, self.work = sheet_of(rules), turns, work
        self._clues = Clues(self.sheet, turns, frozenset(techniques))
        self.may_suppose = Technique.SUPPOSE in techniques
        self.start = self.sheet.learn(0, self.sheet.given)

    @cached_property
    def easy(self) -> list[Clue]:
        return self._clues.easy()

    @cached_property
    def medium(self) -> list[Clue]:
        return self._clues.medium()

    @cached_property
    def direct(self) -> list[Clue]:
        return self.easy + self.medium

    def follow(self, clues: Sequence[Clue], known: Claims) -> Claims:
        """All that the clues give, when each is used as often as it helps."""
        before = None
        while known != before:
            before = known
            for clue in clues:
                if found := clue.gives(known):
                    known = self.sheet.learn(known, found)
                    if known == CLASH:
                        return CLASH
        return known

    def stages(self, known: Claims) -> Iterator[Claims]:
        """All that the easy techniques give; then with the medium ones; then with suppositions."""
        yield (known := self.follow(self.easy, known))
        yield (known := self.follow(self.direct, known))
        yield self.reach(known)

    def reach(self, known: Claims) -> Claims:
        """All that the techniques give."""
        sheet, before = self.sheet, None
        known = self.follow(self.direct, self.follow(self.easy, known))
        while self.may_suppose and known not in (before, CLASH):
            before = known
            for claim in self.undecided(known):
                if not known & (claim | sheet.opposite(claim)) and self.refutation(known, claim) is not None:
                    known = self.follow(self.direct, sheet.learn(known, sheet.opposite(claim)))
        return known

    def undecided(self, known: Claims) -> Iterator[Claims]:
        return each(self.sheet.all & ~known & ~self.sheet.opposite(known))

    def refutation(self, known: Claims, supposed: Claims) -> list[Clue] | None:
        """The clues that had something to say on the way from a supposition to a contradiction, if any."""
        sheet, used = self.sheet, list[Clue]()
        known = sheet.learn(known, supposed)
        for _ in range(ROUNDS):
            if self.work <= 0:
                return None
            self.work -= len(self.easy)
            found = 0
            for clue in self.easy:
                if new := clue.gives(known):
                    used.append(clue)
                    if new == CLASH:
                        return used
                    found |= new
            if not found:
                return None
            known = sheet.learn(known, found)
            if known == CLASH:
                return used
        return None


def plain_to_see(rules: Rules, turns: Turns) -> Claims:
    """All that the easy techniques give."""
    reasoner = Reasoner(rules, turns)
    return reasoner.follow(reasoner.easy, reasoner.start)
