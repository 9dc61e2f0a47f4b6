"""The published strategies that `pegwise bench` plays beside the engine's own."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from pegwise.engine.codes import Code
from pegwise.engine.position import Position
from pegwise.engine.rating import Measure, Table

# A cost of 2 for each code keeps the 1 for a guess that can't win to breaking ties.
_LARGEST_PART = Measure(np.zeros((0, 2), np.int32), miss=1, largest=2)
_CODES_LESS_PARTS = Measure(np.array([[1, 2]], np.int32), miss=1)
_FEW = 64


class Strategy(NamedTuple):
    """`choose` sees the symbols in the order of their keys, and must play a code when two are left."""

    choose: Callable[[Position], Code]
    openings: dict[str, str]  # by board: the first guesses that the published totals were reached with


def lowest_code(position: Position) -> Code:
    return bytes(position.codes[0])


def cheapest_guess(measure: Measure, perfect: int, position: Position) -> Code:
    """Ties go to a code that fits, then to the lowest. A code that tells all apart costs `perfect`."""
    if position.size <= _FEW:
        # Most positions end here, and spare the rating of every guess.
        costs = Table(position.codes, position.shape.symbols).rate(position.codes, measure)
        if costs.min() == perfect:
            return bytes(position.codes[costs.argmin()])
    choice = position.choice()
    enough = perfect + measure.miss if position.size <= _FEW else -1
    return choice.guess(choice.rate(position.codes, measure, enough).argmin())


STRATEGIES = {
    "first": Strategy(lowest_code, {}),
    "knuth": Strategy(
        partial(cheapest_guess, _LARGEST_PART, 2),
        {"classic": "1122", "super": "11223", "amiga": "00123", "bulls": "0123"},
    ),
    "parts": Strategy(
        partial(cheapest_guess, _CODES_LESS_PARTS, 0),
        {"classic": "1123", "super": "11223", "amiga": "00123", "bulls": "0123"},
    ),
}
