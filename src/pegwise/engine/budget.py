"""Searches are bounded by work, not by the clock, so the same turns always get the same answer."""

import math

from pegwise.engine.lanes import WIDTH
from pegwise.engine.position import Position
from pegwise.engine.rating import marking_work

# Work is counted in something like processor cycles.
_CALL = 70_000  # the Python around one kernel call
_MARK = 50  # one mark outside the vector loop
_MOST_GUESSES = 120_000  # a larger table takes too long to build, and too much room to keep


class OutOfWork(Exception):
    """A search would take more work than it is allowed."""


class Budget:
    def __init__(self, work: float = math.inf) -> None:
        self._left = work

    def spend_on_rating(self, position: Position) -> None:
        if position.choice().size > _MOST_GUESSES:
            raise OutOfWork
        self._spend(rating_work(position))

    def spend_on_marks(self, marks: int) -> None:
        self._spend(marks * _MARK)

    def _spend(self, work: int) -> None:
        self._left -= _CALL + work
        if self._left < 0:
            raise OutOfWork


def rating_work(position: Position) -> int:
    """What it takes to rate every guess."""
    return (position.choice().size // WIDTH + 1) * marking_work(position.size, position.shape.holes)
