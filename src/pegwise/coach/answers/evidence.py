"""What some of a game's turns prove, within an allowance of work."""

from collections.abc import Iterable
from itertools import combinations

from pegwise.core.facts import Fact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.engine.proof import find_code

Cited = tuple[int, ...]  # turn numbers, from 1, in order

# A unit of work takes about 10 ns. A search that needs more than this is no proof that a player could follow.
ONE_SEARCH = 2_000_000
SMALL_BOARD = 100_000  # codes; up to here every search is run to its end


class Evidence:
    """Keeps each code that it finds, since one that defeats a claim usually defeats many."""

    def __init__(self, rules: Rules, turns: Turns, fitting: Iterable[str]) -> None:
        self.rules = rules
        self.turns = turns
        self.everything: Cited = tuple(range(1, len(turns) + 1))
        self.work = 0  # set before each kind of search
        self._found: dict[Cited, list[str]] = {self.everything: list(fitting)}
        self._settled: dict[tuple[Fact, Cited], bool | None] = {}

    def may_prove(self, claim: Fact) -> bool:
        """False once a code is known that fits every turn and defeats the claim."""
        return all(map(claim.is_true_of, self._found[self.everything]))

    def proves(self, claim: Fact, cited: Cited) -> bool | None:
        """Whether the cited turns alone prove the claim. None if the work ran out."""
        found = self._found.setdefault(cited, [])
        if not all(map(claim.is_true_of, found)):
            return False
        if (claim, cited) not in self._settled and self.work > 0:
            turns = tuple(self.turns[number - 1] for number in cited)
            most = self.work if self.rules.size <= SMALL_BOARD else min(self.work, ONE_SEARCH)
            finding = find_code(self.rules, turns, breaking=claim, work=most)
            self.work -= finding.work
            if finding.code:
                found.append(finding.code)
                return False
            self._settled[claim, cited] = finding.is_settled or None
        return self._settled.get((claim, cited))

    def proof_among(self, claim: Fact, cited: Cited) -> Cited | None:
        """Turns from among these that prove the claim, each of them shown to be needed."""
        if not self.proves(claim, cited):
            return None
        doubtful = []
        for number in reversed(cited):
            verdict = self.proves(claim, _without(cited, number))
            if verdict:
                cited = _without(cited, number)
            elif verdict is None:
                doubtful.append(number)
        # With fewer turns beside it, a doubtful one is easier to settle.
        for number in doubtful:
            verdict = self.proves(claim, _without(cited, number))
            if verdict is None:
                return None
            if verdict:
                cited = _without(cited, number)
        return cited

    def proof_of_size(self, claim: Fact, size: int) -> Cited | None:
        """So few turns that prove the claim. Later turns are fresher in the mind."""
        for backwards in combinations(reversed(self.everything), size):
            if self.work <= 0:
                return None
            if cited := self.proof_among(claim, backwards[::-1]):
                return cited
        return None


def _without(cited: Cited, number: int) -> Cited:
    return tuple(other for other in cited if other != number)
