"""Searches are bounded by work, not by the clock, so the same turns always get the same answer."""

import math

from pegwise.engine.counting.codes import marks_by_number
from pegwise.engine.search.guesses import Candidates
from pegwise.engine.search.position import Position

# Work is counted in something like processor cycles.
_CALL = 60_000  # the Python around one kernel call
_MARK = 30  # one mark outside the vector loops
_MOST_GUESSES = 120_000  # a larger table takes too long to build, and too much room to keep


class OutOfWork(Exception):
    """A search would take more work than it is allowed."""


class Budget:
    def __init__(self, work: float = math.inf) -> None:
        self._left = work

    def add(self, work: int) -> None:
        self._left += work

    def candidates_in(self, position: Position) -> Candidates:
        """The position's guesses, unless they are too many to list."""
        candidates = position.candidates()
        if candidates.size > _MOST_GUESSES:
            raise OutOfWork
        return candidates

    def spend_on_rating(self, position: Position, guesses: int) -> None:
        self._spend(rating_work(guesses, position.size, position.shape.holes))

    def spend_on_scores(self, position: Position, guesses: int) -> None:
        self._spend(scoring_work(guesses, position.size, position.shape.holes))

    def spend_on_split(self, position: Position) -> None:
        self.spend_on_marks(4 * position.size)

    def spend_on_marks(self, marks: int) -> None:
        self._spend(marks * _MARK)

    def _spend(self, work: int) -> None:
        self._left -= _CALL + work
        if self._left < 0:
            raise OutOfWork


def scoring_work(guesses: int, codes: int, holes: int) -> int:
    """What it takes to count the parts that so many guesses make."""
    return guesses * (codes + 25) * holes**2 // 150


def rating_work(guesses: int, codes: int, holes: int) -> int:
    """What it takes to rate so many guesses on so many codes. Marks that no code gives cost nothing."""
    return guesses * (codes + 20) * (min(len(marks_by_number(holes)), 45) + holes) // 32
