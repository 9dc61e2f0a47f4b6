"""Plays out the few most promising guesses in each position, down to exact endgames."""

import numpy as np

from pegwise.engine.counting.codes import Code, guesses_of
from pegwise.engine.counting.symmetry import standard_form
from pegwise.engine.search.book import Book
from pegwise.engine.search.budget import affordable_candidates
from pegwise.engine.search.estimate import expected_total_measure
from pegwise.engine.search.exact import NO_CUTOFF, ExactSearch
from pegwise.engine.search.position import Position, PositionKey

ENDGAME = 16  # with this many codes or fewer, the search is exact
_LONGEST_SHORTLIST = 32
_PARTS_MARGIN = 2  # below the most parts that any guess makes; a guess with fewer is all but never the best


class LookAhead:
    """A search that plays out `width` guesses in each position, and a `book`'s guess first of all."""

    def __init__(
        self, exact: ExactSearch, width: int, endgame: int = ENDGAME, book: Book | None = None
    ) -> None:
        """Play out the `width` best-looking guesses of a position, or use `exact` up to `endgame` codes."""
        self._exact, self._width, self._endgame, self._book = exact, width, endgame, book
        self.budget = exact.budget
        self._shortlists: dict[PositionKey, list[Code]] = {}
        self._partial_totals: dict[tuple[PositionKey, Code], tuple[int, list[Position]]] = {}
        self._best: dict[PositionKey, tuple[Code, int]] = {}

    def set_width(self, width: int) -> None:
        """Change how many guesses are played out in each position. Shortlists and endgames are kept."""
        self._width = width
        self._best.clear()

    def best_guess(self, position: Position, blank: int | None = None) -> tuple[Code, int]:
        """Return the best guess found, and the guesses then taken, summed over the position's codes."""
        if position.size <= self._endgame:
            return self._exact.best_guess(position, blank)
        key = position.key
        if key not in self._best:
            best_guess, lowest = b"", NO_CUTOFF
            for guess in self._shortlist(position)[: self._width]:
                if (total := self.total_after(position, guess, lowest)) < lowest:
                    best_guess, lowest = guess, total
            self._best[key] = best_guess, lowest
        return self._best[key]

    def total_after(self, position: Position, guess: Code, cutoff: int = NO_CUTOFF) -> int:
        """Return the guesses for all codes if this comes first. From `cutoff` up, the number is inexact."""
        if (key := (position.key, guess)) not in self._partial_totals:
            self.budget.spend_on_split(position)
            self._partial_totals[key] = position.partial_total(guess)
        total, parts = self._partial_totals[key]
        floors = [self._exact.known_floor(part) for part in parts]
        total += sum(floors)
        for part, floor in zip(parts, floors, strict=True):
            if total >= cutoff:
                break
            total -= floor
            if part.size <= self._endgame or part.guesses_left == 2:
                total += self._exact.lowest_total(part, cutoff - total)
            else:
                total += self.best_guess(part)[1]
        return total

    def _shortlist(self, position: Position) -> list[Code]:
        """Return the most promising guesses, best first, judged by how many codes each mark would leave."""
        key = position.key
        if key not in self._shortlists:
            candidates = affordable_candidates(position)
            self.budget.spend_on_scores(position, candidates.size)
            scores = candidates.score_parts(position.codes)
            many_parts = np.flatnonzero(scores >= max(int(scores.max()) // 2 - _PARTS_MARGIN, 2) * 2)
            self.budget.spend_on_rating(position, len(many_parts))
            costs = candidates.rate_some(many_parts, position.codes, expected_total_measure())
            # A guess that is a twentieth dearer all but never proves the best.
            cheap = np.flatnonzero(costs <= int(costs.min()) * 21 // 20)
            # Guesses that cost the same are mostly equal by symmetry, so one of each cost stays.
            indices = many_parts[cheap[np.unique(costs[cheap], return_index=True)[1][:_LONGEST_SHORTLIST]]]
            self._shortlists[key] = [guess.tobytes() for guess in candidates.guesses_at(indices)]
            if self._book and (entry := self._book.look_up(position.clues)):
                self._shortlists[key].insert(0, entry.guess)
        return self._shortlists[key]


class ThoroughLookAhead(LookAhead):
    """A slower search, for making books."""

    def _shortlist(self, position: Position) -> list[Code]:
        """Return the most promising guesses, best first, even those that tie or that make few parts."""
        candidates, earlier = position.candidates(), guesses_of(position.clues)
        first_by_form: dict[tuple[Code, ...], Code] = {}
        for index in candidates.rate(position.codes, expected_total_measure()).argsort(kind="stable"):
            guess = candidates.guess_at(index)
            first_by_form.setdefault(standard_form(position.shape, (*earlier, guess)), guess)
            if len(first_by_form) == self._width:
                break
        return list(first_by_form.values())
