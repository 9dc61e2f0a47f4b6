"""The published strategies that `pegwise bench` plays beside the engine's own.

Ties go to a code that fits, then to the lowest.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Code, in_order, marks_by_number
from pegwise.engine.kernels.calls import marks_of
from pegwise.engine.search.position import Position
from pegwise.engine.search.rating import Measure

# A cost of 2 for each code keeps the 1 for a guess that can't win to breaking ties.
_LARGEST_PART = Measure(np.zeros((0, 2), np.int32), miss=1, largest=2)


class Strategy(NamedTuple):
    """`choose` sees the symbols in the order of their keys."""

    choose: Callable[[Position], Code]
    openings: dict[str, str]  # by board: the first guesses that the published totals were reached with
    plays_perfect_codes: bool = False  # whether it is sure to play a code that tells all the others apart


def lowest_code(position: Position) -> Code:
    return bytes(in_order(position.codes)[0])


def smallest_largest_part(position: Position) -> Code:
    """Knuth's strategy: leave the fewest codes at worst."""
    candidates = position.candidates()
    if position.size <= len(marks_by_number(position.shape.holes)):
        # A perfect guess is best by either measure, and is found sooner by counting parts.
        guess = most_parts(position)
        if len(set(marks_of(position.codes, guess).tolist())) == position.size:
            return guess
    return candidates.guess(candidates.rate(position.codes, _LARGEST_PART).argmin())


def most_parts(position: Position) -> Code:
    """Kooi's. Once it is known that no code is perfect, the first perfect probe is the answer."""
    candidates, has_perfect_code = position.candidates(), position.settled == 2 * position.size - 1
    return candidates.guess(
        candidates.score_parts(position.codes, stop_at_perfect=not has_perfect_code).argmax()
    )


_OPENINGS = {"super": "11223", "amiga": "00123", "bulls": "0123"}
STRATEGIES = {
    "first": Strategy(lowest_code, {}),
    "knuth": Strategy(smallest_largest_part, _OPENINGS | {"classic": "1122"}, plays_perfect_codes=True),
    "parts": Strategy(most_parts, _OPENINGS | {"classic": "1123"}, plays_perfect_codes=True),
}
