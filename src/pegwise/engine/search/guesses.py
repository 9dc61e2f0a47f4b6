"""Lists the guesses worth trying. Of those that differ only in interchangeable symbols, it keeps one."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.codes import Code, Codes, Shape, every_code
from pegwise.engine.kernels import calls
from pegwise.engine.kernels.calls import BLOCK, LARGEST, MOST_SYMBOLS, Bytes, Ints
from pegwise.engine.search.rating import Measure, parts_table, rating_table


class Candidates(NamedTuple):
    """The guesses for a position. Its symbols are renamed 0, 1, 2..., so that positions can share tables."""

    shape: Shape  # whose codes are the table's guesses
    fresh: int  # how many of the table's last symbols have never been played
    size: int
    symbols: Bytes  # the board's name for each of the table's symbols
    names: bytes  # the other way; symbols that are left out share a name that no guess has

    def rate(self, codes: Codes, measure: Measure) -> Ints:
        """Each guess's cost."""
        return calls.rate(_rating_table(self.shape, self.fresh), codes, self.names, *measure)[: self.size]

    def rate_some(self, places: NDArray[np.intp], codes: Codes, measure: Measure) -> Ints:
        padded = np.concatenate([places, np.zeros(-len(places) % BLOCK, np.intp)])
        table = _rating_table(self.shape, self.fresh).take(padded, axis=1)
        return calls.rate(table, codes, self.names, *measure)[: len(places)]

    def score_parts(self, codes: Codes, stop_at_perfect: bool = False) -> Bytes:
        """For each guess, 2 for each of its parts and 1 if it could win. It is far quicker than `rate`.

        A perfect guess tells all the codes apart. If asked, the list stops short soon after the first.
        """
        enough = 2 * len(codes) if stop_at_perfect else LARGEST
        return calls.score_parts(_parts_table(self.shape, self.fresh), codes, self.names, enough)[: self.size]

    def guess(self, place: int | np.integer) -> Code:
        return bytes(self.symbols.take(_guesses(self.shape, self.fresh)[place]))

    def guesses(self, places: NDArray[np.intp]) -> Codes:
        return self.symbols.take(_guesses(self.shape, self.fresh).take(places, axis=0))


@lru_cache(4096)
def candidates_for(shape: Shape, played: int, possible: int) -> Candidates:
    """`played` and `possible` have a bit for each symbol: in some guess so far, and in some code left.

    Symbols that are ruled out differ in nothing, and nor do those not yet played. The lowest stand for all.
    """
    played |= not shape.leading_zero  # a zero that can't lead is like no other symbol
    symbols = range(shape.symbols)
    ruled_out = [symbol for symbol in symbols if not possible >> symbol & 1]
    fillers = ruled_out[: 1 if shape.guess_repeats else shape.holes]
    known = sorted(fillers + [symbol for symbol in symbols if (possible & played) >> symbol & 1])
    unplayed = [symbol for symbol in symbols if (possible & ~played) >> symbol & 1][: shape.holes]
    kept = known + unplayed
    names = bytes(kept.index(symbol) if symbol in kept else len(kept) for symbol in range(MOST_SYMBOLS))
    table = Shape(shape.holes, len(kept), shape.guess_repeats)
    # A single fresh symbol has no twin, so it can use the plain table.
    fresh = len(unplayed) if len(unplayed) > 1 else 0
    return Candidates(table, fresh, _how_many(table, fresh), np.array(kept, np.uint8), names)


_guesses = lru_cache(32)(every_code)


@lru_cache(24)
def _rating_table(shape: Shape, fresh: int) -> Bytes:
    return rating_table(_guesses(shape, fresh), shape.symbols + 1)


@lru_cache(32)
def _parts_table(shape: Shape, fresh: int) -> Bytes:
    return parts_table(_guesses(shape, fresh), shape.symbols + 1)


@cache
def _how_many(shape: Shape, fresh: int) -> int:
    """`len(every_code(shape, fresh))`, without listing them."""
    ways = [1] + [0] * fresh  # by the number of fresh symbols used
    for hole in range(shape.holes):
        known = shape.symbols - fresh - (0 if shape.repeats else hole)
        ways = [ways[used] * max(known + used, 0) + (used and ways[used - 1]) for used in range(fresh + 1)]
    return sum(ways)
