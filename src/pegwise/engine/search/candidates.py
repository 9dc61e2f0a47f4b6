"""Lists the guesses worth trying. Of those that differ only in interchangeable symbols, it keeps one."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.codes import Code, Codes, Shape, every_code
from pegwise.engine.kernels import calls
from pegwise.engine.kernels.calls import BLOCK, INT32_MAX, MOST_SYMBOLS, Bytes, Ints
from pegwise.engine.search.rating import Measure, parts_table, rating_table


class Candidates(NamedTuple):
    """A position's guesses. Their symbols are renamed 0, 1, 2..., so that positions can share tables."""

    shape: Shape  # whose codes are the table's guesses
    unplayed: int  # how many of the table's last symbols have never been played
    size: int
    symbols: Bytes  # the board's name for each of the table's symbols
    names: bytes  # the other way; symbols that are left out share a name that no guess has

    def rate(self, codes: Codes, measure: Measure) -> Ints:
        """Return the cost, by the measure, of how each guess splits the codes."""
        return calls.rate(_rating_table(self.shape, self.unplayed), codes, self.names, *measure)[: self.size]

    def rate_some(self, indices: NDArray[np.intp], codes: Codes, measure: Measure) -> Ints:
        """Return the cost, by the measure, of how each guess at these indices splits the codes."""
        padded = np.concatenate([indices, np.zeros(-len(indices) % BLOCK, np.intp)])
        table = _rating_table(self.shape, self.unplayed).take(padded, axis=1)
        return calls.rate(table, codes, self.names, *measure)[: len(indices)]

    def score_parts(self, codes: Codes, stop_at_perfect: bool = False) -> Bytes:
        """Give each guess 2 per different mark from the codes, plus 1 if it can win. `rate` is far slower.

        A perfect guess tells all the codes apart. If asked, the list stops short soon after the first.
        """
        table = _parts_table(self.shape, self.unplayed)
        enough = 2 * len(codes) if stop_at_perfect else INT32_MAX
        return calls.score_parts(table, codes, self.names, enough)[: self.size]

    def guess_at(self, index: int | np.integer) -> Code:
        return bytes(self.symbols.take(_every_guess(self.shape, self.unplayed)[index]))

    def guesses_at(self, indices: NDArray[np.intp]) -> Codes:
        return self.symbols.take(_every_guess(self.shape, self.unplayed).take(indices, axis=0))


@lru_cache(4096)
def candidates_for(shape: Shape, played: int, possible: int) -> Candidates:
    """Return the guesses worth trying, given bit masks of the symbols played so far and still possible.

    Symbols that are ruled out differ in nothing, and nor do those not yet played. The lowest stand for all.
    """
    played |= not shape.leading_zero  # a zero that can't lead is like no other symbol
    symbols = range(shape.symbols)
    ruled_out = [symbol for symbol in symbols if not possible >> symbol & 1]
    fillers = ruled_out[: 1 if shape.guess_repeats else shape.holes]
    known = sorted(fillers + [symbol for symbol in symbols if (possible & played) >> symbol & 1])
    new = [symbol for symbol in symbols if (possible & ~played) >> symbol & 1][: shape.holes]
    kept = known + new
    names = bytes(kept.index(symbol) if symbol in kept else len(kept) for symbol in range(MOST_SYMBOLS))
    table = Shape(shape.holes, len(kept), shape.guess_repeats)
    # A single unplayed symbol has no other to stand for, so it can use the plain table.
    unplayed = len(new) if len(new) > 1 else 0
    return Candidates(table, unplayed, _count_guesses(table, unplayed), np.array(kept, np.uint8), names)


_every_guess = lru_cache(32)(every_code)


@lru_cache(24)
def _rating_table(shape: Shape, unplayed: int) -> Bytes:
    """Return the guesses of `every_code`, laid out as rating.c takes them."""
    return rating_table(_every_guess(shape, unplayed), shape.symbols + 1)


@lru_cache(32)
def _parts_table(shape: Shape, unplayed: int) -> Bytes:
    """Return the guesses of `every_code`, laid out as parts.c takes them."""
    return parts_table(_every_guess(shape, unplayed), shape.symbols + 1)


@cache
def _count_guesses(shape: Shape, unplayed: int) -> int:
    """Return `len(every_code(shape, unplayed))`, without listing the codes."""
    ways = [1] + [0] * unplayed  # by the number of unplayed symbols used
    for hole in range(shape.holes):
        known = shape.symbols - unplayed - (0 if shape.repeats else hole)
        ways = [ways[used] * max(known + used, 0) + (used and ways[used - 1]) for used in range(unplayed + 1)]
    return sum(ways)
