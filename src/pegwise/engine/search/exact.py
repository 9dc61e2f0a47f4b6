"""Finds the lowest total there is, by branch and bound."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.codes import Code, Codes, fewest_first, guesses_of, in_order
from pegwise.engine.counting.symmetry import standard
from pegwise.engine.kernels.calls import fingerprints
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.position import LOST, Key, Position
from pegwise.engine.search.rating import Measure

NO_CUTOFF = 2**62
_WORTH_SYMMETRY = 60  # with fewer codes, searching a guess twice is quicker than spotting that it is a twin
_WORTH_SIZES = 30  # with fewer codes, the sizes of a guess's parts tell little more than their number
_RANKINGS_KEPT = 64


class _Ranking(NamedTuple):
    """Lower bounds on the guesses' totals. They suppose that no later guess makes more parts."""

    first: int  # the place of the guess with the lowest bound
    floor: int  # that bound
    is_reached: bool  # whether that is plainly the guess's total, with no search
    bounds: Callable[[], NDArray[np.integer]]  # every guess's; they are seldom needed


class Exact:
    """One search, which remembers the positions that it has met.

    Given a `cutoff`, a method stops once the total is known to reach it, and returns that lower bound.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._totals: dict[Key, int] = {}
        self._floors: dict[Key, int] = {}
        self._rankings: dict[Key, _Ranking] = {}

    def best(self, position: Position, blank: int | None = None) -> tuple[Code, int]:
        """The best guess and its total. Ties go to a code that could win, then to the fewest blanks."""
        own = fewest_first(in_order(position.codes), blank)
        total = self.total(position)
        if position.settled:
            probes = own[:0]
        else:
            bounds = self._rank(position, of_all=True).bounds()
            probes = position.candidates().guesses(np.flatnonzero(bounds <= total))
        guess = self._first_within(position, np.concatenate([own, fewest_first(probes, blank)]), total)
        assert guess, "some guess earned that total"
        return guess, total

    def total(self, position: Position, cutoff: int = NO_CUTOFF) -> int:
        if position.settled:
            return position.settled
        key = position.key
        if key in self._totals or self._floors.get(key, 0) >= cutoff:
            return self._totals.get(key) or self._floors[key]
        best = self._search(position, cutoff)
        (self._totals if best < cutoff else self._floors)[key] = best
        return best

    def total_after(self, position: Position, guess: Code, cutoff: int = NO_CUTOFF) -> int:
        """The total if this guess comes first."""
        self.budget.spend_on_split(position)
        total, parts = position.unsettled(guess)
        floors = [self.floor(part) for part in parts]
        total += sum(floors)
        # Raising every floor a little often rules the guess out before any part is searched to the end.
        for tighten in (self._rated_floor, self.total) if len(parts) > 1 else (self.total,):
            for place, part in enumerate(parts):
                if total >= cutoff:
                    return total
                others = total - floors[place]
                floors[place] = tighten(part, cutoff - others)
                total = others + floors[place]
        return total

    def floor(self, part: Position) -> int:
        """What is known, without any work, of an unsettled part's total."""
        key = part.key
        return self._totals.get(key) or self._floors.get(key) or 2 * part.size

    def _rated_floor(self, part: Position, _cutoff: int) -> int:
        key = part.key
        if key not in self._totals and key not in self._floors:
            ranking = self._rank(part)
            (self._totals if ranking.is_reached else self._floors)[key] = ranking.floor
            # A search of this part usually follows soon.
            if len(self._rankings) > _RANKINGS_KEPT:
                self._rankings.clear()
            self._rankings[key] = ranking
        return self.floor(part)

    def _rank(self, position: Position, of_all: bool = False) -> _Ranking:
        """Unless `of_all`, it may stop at a perfect probe: in an unsettled position, nothing beats that."""
        candidates, size = self.budget.candidates_in(position), position.size
        scores = candidates.score_parts(position.codes, stop_at_perfect=not of_all)
        self.budget.spend_on_scores(position, len(scores))
        first = int(scores.argmax())
        parts, wins = divmod(int(scores[first]), 2)
        if position.guesses_left == 2:
            # One code of each part is cracked, and the rest are lost.
            total = 2 * parts - wins + (size - parts) * (3 + LOST)
            return _Ranking(first, total, True, lambda: np.full(len(scores), total))
        if size <= _WORTH_SIZES:
            # Each code takes this guess and two more, less one for the first of each part and one for a win.
            floor = 3 * size - parts - wins
            return _Ranking(first, floor, parts >= size - 1, lambda: 3 * size - ((scores + 1) >> 1))
        self.budget.spend_on_rating(position, candidates.size)
        bounds = candidates.rate(position.codes, _ideal(parts)) + (size - 1)
        first = int(bounds.argmin())
        return _Ranking(first, int(bounds[first]), False, lambda: bounds)

    def _search(self, position: Position, best: int) -> int:
        """Tries the guesses whose bounds are below the best total so far, lowest first."""
        ranking, candidates = (
            self._rankings.pop(position.key, None) or self._rank(position),
            position.candidates(),
        )
        if ranking.is_reached or ranking.floor >= best:
            return ranking.floor
        first = candidates.guess(ranking.first)
        best = min(best, self.total_after(position, first, best))
        # The first guess usually meets its bound, which spares sorting out the rest.
        if ranking.floor >= best:
            return best
        bounds = ranking.bounds()
        places = np.flatnonzero(bounds < best)
        places = places[bounds[places].argsort(kind="stable")]
        guesses = candidates.guesses(places)
        for place in self._unlike(position, guesses):
            if int(bounds[places[place]]) >= best:
                break
            if (guess := guesses[place].tobytes()) != first:
                best = min(best, self.total_after(position, guess, best))
        return best

    def _unlike(self, position: Position, guesses: Codes) -> list[int]:
        """The places of the guesses that split something, and not as an earlier one does."""
        self.budget.spend_on_marks(len(guesses) * position.size)
        prints = fingerprints(position.codes, guesses)
        kinds, firsts = np.unique(prints, return_index=True)
        places: list[int] = sorted(firsts[kinds != 0].tolist())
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
