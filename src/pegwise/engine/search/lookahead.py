"""Plays out the few most promising guesses in each position, down to exact endgames."""

import numpy as np

from pegwise.engine.counting.codes import Code, guesses_of
from pegwise.engine.counting.symmetry import standard
from pegwise.engine.search.book import Book
from pegwise.engine.search.estimate import expected_total
from pegwise.engine.search.exact import NO_CUTOFF, Exact
from pegwise.engine.search.position import Key, Position

ENDGAME = 16  # with this many codes or fewer, the search is exact
_LONGEST_SHORTLIST = 32
_FEWER_PARTS = 2  # than the most that any guess makes; a guess with fewer still is all but never the best


class LookAhead:
    """One search, which plays out `width` guesses in each position, and a `book`'s guess first of all."""

    def __init__(self, endgames: Exact, width: int, endgame: int = ENDGAME, book: Book | None = None) -> None:
        self._book = book
        self._endgames = endgames
        self.budget = endgames.budget
        self._endgame = endgame
        self._width = width
        self._shortlists: dict[Key, list[Code]] = {}
        self._splits: dict[tuple[Key, Code], tuple[int, list[Position]]] = {}
        self._best: dict[Key, tuple[Code, int]] = {}

    def widen(self, width: int) -> None:
        """It keeps what it has learnt of shortlists and endgames."""
        self._width = width
        self._best.clear()

    def best(self, position: Position, blank: int | None = None) -> tuple[Code, int]:
        """The best guess found, and its total."""
        if position.size <= self._endgame:
            return self._endgames.best(position, blank)
        key = position.key
        if key not in self._best:
            best = b"", NO_CUTOFF
            for guess in self._shortlist(position)[: self._width]:
                total = self.total_after(position, guess, best[1])
                if total < best[1]:
                    best = guess, total
            self._best[key] = best
        return self._best[key]

    def total_after(self, position: Position, guess: Code, cutoff: int = NO_CUTOFF) -> int:
        """The total if this guess comes first; or, if that is `cutoff` or more, any number that is."""
        if (key := (position.key, guess)) not in self._splits:
            self.budget.spend_on_split(position)
            self._splits[key] = position.unsettled(guess)
        total, parts = self._splits[key]
        floors = [self._endgames.floor(part) for part in parts]
        total += sum(floors)
        for part, floor in zip(parts, floors, strict=True):
            if total >= cutoff:
                break
            total -= floor
            is_endgame = part.size <= self._endgame or part.guesses_left == 2
            total += self._endgames.total(part, cutoff - total) if is_endgame else self.best(part)[1]
        return total

    def _shortlist(self, position: Position) -> list[Code]:
        """The best guesses by their parts' sizes. Those that cost the same are mostly twins: one stays."""
        key = position.key
        if key not in self._shortlists:
            budget = self.budget
            candidates = budget.candidates_in(position)
            budget.spend_on_scores(position, candidates.size)
            scores = candidates.score_parts(position.codes)
            fine = np.flatnonzero(scores >= max(int(scores.max()) // 2 - _FEWER_PARTS, 2) * 2)
            budget.spend_on_rating(position, len(fine))
            costs = candidates.rate_some(fine, position.codes, expected_total())
            # A guess that is a twentieth dearer all but never proves the best.
            close = np.flatnonzero(costs <= int(costs.min()) * 21 // 20)
            places = fine[close[np.unique(costs[close], return_index=True)[1][:_LONGEST_SHORTLIST]]]
            self._shortlists[key] = [guess.tobytes() for guess in candidates.guesses(places)]
            if self._book and (known := self._book.look_up(position.clues)):
                self._shortlists[key].insert(0, known.guess)
        return self._shortlists[key]


class ThoroughLookAhead(LookAhead):
    """A slower search, for books. Its shortlists keep guesses that make few parts, or tie with another."""

    def _shortlist(self, position: Position) -> list[Code]:
        candidates, earlier = position.candidates(), guesses_of(position.clues)
        unlike: dict[tuple[Code, ...], Code] = {}
        for place in candidates.rate(position.codes, expected_total()).argsort(kind="stable"):
            guess = candidates.guess(place)
            unlike.setdefault(standard(position.shape, (*earlier, guess)), guess)
            if len(unlike) == self._width:
                break
        return list(unlike.values())
