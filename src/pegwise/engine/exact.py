"""Finds the lowest total there is, by branch and bound."""

from functools import cache

import numpy as np

from pegwise.engine.budget import Budget
from pegwise.engine.codes import Code, Codes, fewest_first
from pegwise.engine.position import Position
from pegwise.engine.rating import Ints, Measure
from pegwise.engine.splitting import SPLITS_NOTHING, fingerprints
from pegwise.engine.symmetry import guesses_of, standard

NO_LIMIT = 2**31 - 1
_WORTH_SYMMETRY = 60  # with fewer codes, searching a guess twice is quicker than spotting that it is a twin
_WORTH_BRANCHES = 20  # with fewer codes, knowing the most parts that a guess makes hardly raises a bound
_MOST_PARTS = 90  # the marks that 12 holes allow
# Costs a guess at the number of codes less its parts.
_CLASHES = Measure(np.array([[1, 1]], np.int32), miss=0)


class Exact:
    """One search, with its memory. A method given a `limit` may answer any bound from the limit up."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._totals: dict[bytes, int] = {}
        self._floors: dict[bytes, int] = {}

    def best(self, position: Position, blank: int | None = None) -> tuple[Code, int]:
        """The best guess and its total. Ties go to a code that could win, then to the fewest blanks."""
        own = fewest_first(position.codes, blank)
        # No probe beats 2n, so a code that does as well spares the search.
        for total in (2 * position.size - 1, 2 * position.size) if position.size <= _MOST_PARTS else ():
            if guess := self._first_within(position, own, total):
                return guess, total
        total = self.total(position)
        probes = position.choice().guesses(np.flatnonzero(self._bounds(position) <= total))
        guess = self._first_within(position, np.concatenate([own, fewest_first(probes, blank)]), total)
        assert guess, "some guess earned that total"
        return guess, total

    def total(self, position: Position, limit: int = NO_LIMIT) -> int:
        key = position.key
        if key in self._totals or self._floors.get(key, 0) >= limit:
            return self._totals.get(key) or self._floors[key]
        best = self._search(position, limit)
        (self._totals if best < limit else self._floors)[key] = best
        return best

    def total_after(self, position: Position, guess: Code, limit: int = NO_LIMIT) -> int:
        """The total if this guess comes first."""
        self.budget.spend_on_marks(4 * position.size)
        total, parts = position.unsettled(guess)
        floors = [self.floor(part) for part in parts]
        total += sum(floors)
        # Raising every floor a little often rules the guess out before any part is searched to the end.
        for tighten in (self._rated_floor, self.total) if len(parts) > 1 else (self.total,):
            for place, part in enumerate(parts):
                if total >= limit:
                    return total
                others = total - floors[place]
                floors[place] = tighten(part, limit - others)
                total = others + floors[place]
        return total

    def floor(self, part: Position) -> int:
        """What is known, without any work, of an unsettled part's total."""
        key = part.key
        return self._totals.get(key) or self._floors.get(key) or 2 * part.size

    def _rated_floor(self, part: Position, _limit: int) -> int:
        key = part.key
        if key not in self._totals and key not in self._floors:
            self._floors[key] = int(self._bounds(part).min())
        return self.floor(part)

    def _bounds(self, position: Position) -> Ints:
        """For each guess, its total if every later guess made as many parts as any can make now."""
        branches = position.size
        if position.size > _WORTH_BRANCHES:
            branches -= int(self._rate(position, _CLASHES).min())
        return self._rate(position, _ideal(branches)) + (position.size - 1)

    def _rate(self, position: Position, measure: Measure) -> Ints:
        self.budget.spend_on_rating(position)
        return position.choice().rate(position.codes, measure)

    def _search(self, position: Position, best: int) -> int:
        """Tries the guesses whose bounds are below the best total so far, lowest first."""
        bounds, choice = self._bounds(position), position.choice()
        first = bounds.argmin()
        if bounds[first] < best:
            best = min(best, self.total_after(position, choice.guess(first), best))
        # The first guess usually meets its bound, which spares sorting out the rest.
        if bounds[first] >= best:
            return best
        places = np.flatnonzero(bounds < best)
        places = places[bounds[places].argsort(kind="stable")]
        guesses = choice.guesses(places)
        for place in self._unlike(position, guesses)[1:]:
            if bounds[places[place]] >= best:
                break
            best = min(best, self.total_after(position, guesses[place].tobytes(), best))
        return best

    def _unlike(self, position: Position, guesses: Codes) -> list[int]:
        """The places of the guesses that split something, and not as an earlier one does."""
        self.budget.spend_on_marks(len(guesses) * position.size)
        prints = fingerprints(position.codes, guesses)
        kinds, firsts = np.unique(prints, return_index=True)
        places: list[int] = sorted(firsts[kinds != SPLITS_NOTHING].tolist())
        if position.size < _WORTH_SYMMETRY or len(position.clues) > 1:
            return places
        self.budget.spend_on_marks(5000 * len(places))
        earlier = guesses_of(position.clues)
        twins = {
            standard(position.shape, (*earlier, guesses[place].tobytes())): place for place in places[::-1]
        }
        return sorted(twins.values())

    def _first_within(self, position: Position, guesses: Codes, total: int) -> Code | None:
        unlike = (guesses[place].tobytes() for place in self._unlike(position, guesses))
        return next(
            (guess for guess in unlike if self.total_after(position, guess, total + 1) <= total), None
        )


@cache
def _ideal(branches: int) -> Measure:
    """Costs a part as a full tree: one code is cracked at once, `branches` by the second guess, and so on."""
    knees, level = [0], 1
    while level < 2**17 and len(knees) < 12:
        knees.append(knees[-1] + level)
        level *= branches
    return Measure(np.array([(knee, 1) for knee in knees], np.int32), miss=1)
