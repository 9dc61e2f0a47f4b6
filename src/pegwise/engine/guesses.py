"""The guesses worth trying: one of each class, where symbols are interchangeable."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.codes import MOST_SYMBOLS, Code, Codes, Shape
from pegwise.engine.rating import Ints, Measure, Table


class Choice(NamedTuple):
    """The guesses for a position. Its symbols are renamed 0, 1, 2..., so that positions can share tables."""

    shape: Shape  # of the table
    fresh: int  # how many of the table's last symbols have never been played
    symbols: Codes  # the board's name for each of the table's symbols
    names: Codes  # the other way; symbols that are left out share a name that no guess has

    @property
    def size(self) -> int:
        return _how_many(self.shape, self.fresh)

    def rate(self, codes: Codes, measure: Measure, enough: int = -1) -> Ints:
        return _table(self.shape, self.fresh).rate(codes, measure, self.names, enough)

    def guess(self, place: int | np.integer) -> Code:
        return bytes(self.symbols[_table(self.shape, self.fresh).guesses[place]])

    def guesses(self, places: NDArray[np.intp]) -> Codes:
        return self.symbols.take(_table(self.shape, self.fresh).guesses[places])


@lru_cache(4096)
def choice_for(shape: Shape, played: int, possible: int) -> Choice:
    """`played` and `possible` have a bit for each symbol: in some guess so far, and in some code left.

    Symbols that are ruled out differ in nothing, and nor do those not yet played. The lowest stand for all.
    """
    symbols = range(shape.symbols)
    ruled_out = [symbol for symbol in symbols if not possible >> symbol & 1]
    fillers = ruled_out[: 1 if shape.repeats else shape.holes]
    known = sorted(fillers + [symbol for symbol in symbols if (possible & played) >> symbol & 1])
    fresh = [symbol for symbol in symbols if (possible & ~played) >> symbol & 1][: shape.holes]
    kept = np.array(known + fresh, np.uint8)
    names = np.full(MOST_SYMBOLS, len(kept), np.uint8)
    names[kept] = range(len(kept))
    # A single fresh symbol has no twin, so it can use the plain table.
    return Choice(shape._replace(symbols=len(kept)), len(fresh) if len(fresh) > 1 else 0, kept, names)


def every_code(shape: Shape, fresh: int = 0) -> Codes:
    """In rising order. Of the last `fresh` symbols, each appears only after the one before it has."""
    codes, symbols = np.zeros((1, 0), np.uint8), np.arange(shape.symbols, dtype=np.uint8)
    highest = np.array([shape.symbols - fresh], np.uint8)  # that each code may take next
    for _ in range(shape.holes):
        allowed = symbols <= highest[:, None]
        if not shape.repeats:
            allowed[np.arange(len(codes))[:, None], codes] = False
        rows, added = allowed.nonzero()
        codes = np.column_stack([codes[rows], symbols[added]])
        highest = np.maximum(highest[rows], symbols[added] + 1)
    return codes


@lru_cache(24)
def _table(shape: Shape, fresh: int) -> Table:
    return Table(every_code(shape, fresh), shape.symbols + 1)


@cache
def _how_many(shape: Shape, fresh: int) -> int:
    """`len(every_code(shape, fresh))`, without listing them."""
    ways = [1] + [0] * fresh  # by the number of fresh symbols used
    for hole in range(shape.holes):
        known = shape.symbols - fresh - (0 if shape.repeats else hole)
        ways = [ways[used] * max(known + used, 0) + (used and ways[used - 1]) for used in range(fresh + 1)]
    return sum(ways)
