"""Finds the lowest total there is, by branch and bound. A *floor* is a lower bound on a total."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.codes import Code, Codes, fewest_blanks_first, guesses_of, sorted_codes
from pegwise.engine.counting.symmetry import standard_form
from pegwise.engine.kernels.calls import split_hashes
from pegwise.engine.search.budget import Budget, affordable_candidates
from pegwise.engine.search.position import LOSS_PENALTY, Position, PositionKey
from pegwise.engine.search.rating import Measure

NO_CUTOFF = 2**62
_WORTH_SYMMETRY = 60  # with fewer codes, searching two equal guesses is quicker than spotting that they are
_WORTH_SIZES = 30  # with fewer codes, the sizes of a guess's parts tell little more than their number
_RANKINGS_KEPT = 64


class _Ranking(NamedTuple):
    """Lower bounds on the totals of a position's guesses, supposing that no later guess makes more parts."""

    best_index: int  # of the guess with the lowest bound
    floor: int  # that bound
    is_exact: bool  # whether that bound is plainly the guess's total, with no search
    all_floors: Callable[[], NDArray[np.integer]]  # one for each guess; they are seldom needed


class ExactSearch:
    """A search for the lowest total, which remembers the positions that it has met.

    Given a `cutoff`, a method stops once the total is known to reach it, and returns that lower bound.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._totals: dict[PositionKey, int] = {}
        self._floors: dict[PositionKey, int] = {}
        self._rankings: dict[PositionKey, _Ranking] = {}

    def best_guess(self, position: Position, blank: int | None = None) -> tuple[Code, int]:
        """Return the best guess, and the guesses over all codes. Ties favour a win, then fewer blanks."""
        guesses = fewest_blanks_first(sorted_codes(position.codes), blank)
        total = self.lowest_total(position)
        if not position.obvious_total:
            floors = self._rank_guesses(position, stop_at_perfect=False).all_floors()
            probes = position.candidates().guesses_at(np.flatnonzero(floors <= total))
            guesses = np.concatenate([guesses, fewest_blanks_first(probes, blank)])
        for index in self._distinct_indices(position, guesses):
            if self.total_after(position, guess := guesses[index].tobytes(), total + 1) <= total:
                return guess, total
        raise AssertionError("some guess earned that total")

    def lowest_total(self, position: Position, cutoff: int = NO_CUTOFF) -> int:
        """Return the fewest guesses that crack all the codes, or a lower bound that reaches `cutoff`."""
        if position.obvious_total:
            return position.obvious_total
        key = position.key
        if key in self._totals or self._floors.get(key, 0) >= cutoff:
            return self._totals.get(key) or self._floors[key]
        total = self._try_guesses(position, cutoff)
        (self._totals if total < cutoff else self._floors)[key] = total
        return total

    def total_after(self, position: Position, guess: Code, cutoff: int = NO_CUTOFF) -> int:
        """Return the fewest guesses for all codes if this comes first, or a bound that reaches `cutoff`."""
        self.budget.spend_on_split(position)
        total, parts = position.partial_total(guess)
        floors = [self.known_floor(part) for part in parts]
        total += sum(floors)
        # Raising every floor a little often rules the guess out before any part is searched to the end.
        for tighten in (self._ranked_floor, self.lowest_total) if len(parts) > 1 else (self.lowest_total,):
            for index, part in enumerate(parts):
                if total >= cutoff:
                    return total
                others = total - floors[index]
                floors[index] = tighten(part, cutoff - others)
                total = others + floors[index]
        return total

    def known_floor(self, part: Position) -> int:
        """Return a lower bound on the guesses that crack all of the position's codes, without searching."""
        key = part.key
        return self._totals.get(key) or self._floors.get(key) or 2 * part.size

    def _ranked_floor(self, part: Position, _cutoff: int) -> int:
        """Return a lower bound on the guesses to crack all the codes, working one out if none is cached."""
        key = part.key
        if key not in self._totals and key not in self._floors:
            ranking = self._rank_guesses(part)
            (self._totals if ranking.is_exact else self._floors)[key] = ranking.floor
            # The ranking is kept, because a search of this part usually follows soon.
            if len(self._rankings) > _RANKINGS_KEPT:
                self._rankings.clear()
            self._rankings[key] = ranking
        return self.known_floor(part)

    def _rank_guesses(self, position: Position, stop_at_perfect: bool = True) -> _Ranking:
        """Find for each guess a lower bound on the guesses to crack all the codes, and the best of them."""
        candidates, size = affordable_candidates(position), position.size
        scores = candidates.score_parts(position.codes, stop_at_perfect)
        self.budget.spend_on_scores(position, len(scores))
        best = int(scores.argmax())
        parts, wins = divmod(int(scores[best]), 2)
        if position.guesses_left == 2:
            # One code of each part is cracked, and the rest are lost.
            total = 2 * parts - wins + (size - parts) * (3 + LOSS_PENALTY)
            return _Ranking(best, total, True, lambda: np.full(len(scores), total))
        if size <= _WORTH_SIZES:
            # Each code takes this guess and two more, less one for the first of each part and one for a win.
            floor = 3 * size - parts - wins
            return _Ranking(best, floor, parts >= size - 1, lambda: 3 * size - ((scores + 1) >> 1))
        self.budget.spend_on_rating(position, candidates.size)
        floors = candidates.rate(position.codes, _full_tree_measure(parts)) + (size - 1)
        best = int(floors.argmin())
        return _Ranking(best, int(floors[best]), False, lambda: floors)

    def _try_guesses(self, position: Position, cutoff: int) -> int:
        """Return the fewest guesses to crack all codes, trying each first guess that could beat `cutoff`."""
        ranking = self._rankings.pop(position.key, None) or self._rank_guesses(position)
        if ranking.is_exact or ranking.floor >= cutoff:
            return ranking.floor
        candidates = position.candidates()
        first = candidates.guess_at(ranking.best_index)
        lowest = min(cutoff, self.total_after(position, first, cutoff))
        # The first guess usually meets its bound, which spares sorting out the rest.
        if ranking.floor >= lowest:
            return lowest
        floors = ranking.all_floors()
        promising = np.flatnonzero(floors < lowest)
        promising = promising[floors[promising].argsort(kind="stable")]
        guesses = candidates.guesses_at(promising)
        for index in self._distinct_indices(position, guesses):
            if int(floors[promising[index]]) >= lowest:
                break
            if (guess := guesses[index].tobytes()) != first:
                lowest = min(lowest, self.total_after(position, guess, lowest))
        return lowest

    def _distinct_indices(self, position: Position, guesses: Codes) -> list[int]:
        """Return the indices of the guesses that split the codes, and not as an earlier guess does."""
        self.budget.spend_on_marks(len(guesses) * position.size)
        hashes, firsts = np.unique(split_hashes(position.codes, guesses), return_index=True)
        indices: list[int] = sorted(firsts[hashes != 0].tolist())
        if position.size < _WORTH_SYMMETRY or len(position.clues) > 1:
            return indices
        self.budget.spend_on_marks(5000 * len(indices))
        earlier = guesses_of(position.clues)
        first_by_form: dict[tuple[Code, ...], int] = {}
        for index in indices:
            form = standard_form(position.shape, (*earlier, guesses[index].tobytes()))
            first_by_form.setdefault(form, index)
        return list(first_by_form.values())


@cache
def _full_tree_measure(branches: int) -> Measure:
    """Return a best-case cost function: one code of a part is cracked at once, `branches` next, etc."""
    knees, level = [0], 1
    while level < 2**17 and len(knees) < 12:
        knees.append(knees[-1] + level)
        level *= branches
    return Measure(np.array([(knee, 1) for knee in knees], np.int32), miss_cost=1)
