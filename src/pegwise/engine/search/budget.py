"""Searches are bounded by work, not by the clock, so the same turns always get the same answer."""

import math

from pegwise.engine.counting.codes import mark_table
from pegwise.engine.search.candidates import Candidates
from pegwise.engine.search.position import Position

# Work is counted in something like processor cycles.
_CALL_WORK = 60_000  # the Python around one kernel call
_MARK_WORK = 30  # one mark outside the vector loops
_MOST_GUESSES = 120_000  # a larger table takes too long to build, and too much room to keep


class OutOfWork(Exception):
    """A search would take more work than it is allowed."""


class Budget:
    """The work that a search may still do. Each `spend_on_` method raises `OutOfWork` once it has run out."""

    def __init__(self, work: float = math.inf) -> None:
        self._left = work

    def add_work(self, work: int) -> None:
        self._left += work

    def spend_on_rating(self, position: Position, guesses: int) -> None:
        """Deduct the work of rating so many guesses by the sizes of the parts that they make."""
        self._spend(rating_work(guesses, position.size, position.shape.holes))

    def spend_on_scores(self, position: Position, guesses: int) -> None:
        """Deduct the work of counting the parts that each of so many guesses makes."""
        self._spend(scoring_work(guesses, position.size, position.shape.holes))

    def spend_on_split(self, position: Position) -> None:
        """Deduct the work of grouping the position's codes by the mark that they give one guess."""
        self.spend_on_marks(4 * position.size)

    def spend_on_marks(self, marks: int) -> None:
        """Deduct the work of marking a guess against a code, `marks` times."""
        self._spend(marks * _MARK_WORK)

    def _spend(self, work: int) -> None:
        """Deduct the work, and the fixed cost of a call. Raise `OutOfWork` if that is more than is left."""
        self._left -= _CALL_WORK + work
        if self._left < 0:
            raise OutOfWork


def affordable_candidates(position: Position) -> Candidates:
    """Return the guesses worth trying in the position, or raise `OutOfWork` if they are too many to list."""
    candidates = position.candidates()
    if candidates.size > _MOST_GUESSES:
        raise OutOfWork
    return candidates


def scoring_work(guesses: int, codes: int, holes: int) -> int:
    """Return the work of counting the parts that each of so many guesses makes of so many codes."""
    return guesses * (codes + 25) * holes**2 // 150


def rating_work(guesses: int, codes: int, holes: int) -> int:
    """Return the work of rating so many guesses on so many codes. Marks that no code gives cost nothing."""
    return guesses * (codes + 20) * (min(len(mark_table(holes)), 45) + holes) // 32
