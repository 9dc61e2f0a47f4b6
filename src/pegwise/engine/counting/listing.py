"""Lists the codes that fit, by an exhaustive search. Counting and proving both rest on it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Clues, Codes, Shape, as_marked, guesses_of
from pegwise.engine.kernels import calls
from pegwise.engine.kernels.calls import LARGEST, Listing, Marked

LONGEST_SEARCH = 30_000_000  # steps in one call, which Ctrl-C must wait for; a million take about 12 ms
_BATCH = 20_000  # codes


class Allowed(NamedTuple):
    """What a code must be like, apart from fitting the turns."""

    counts: tuple[int, ...]  # for each symbol, a bit for each number of times that it may occur
    symbols: tuple[int, ...]  # for each hole, a bit for each symbol that it may hold

    def with_counts(self, symbols: Iterable[int], mask: int) -> "Allowed":
        counts = list(self.counts)
        for symbol in symbols:
            counts[symbol] &= mask
        return Allowed(tuple(counts), self.symbols)

    def with_peg(self, hole: int, symbol: int, holds: bool) -> "Allowed":
        symbols = list(self.symbols)
        symbols[hole] &= 1 << symbol if holds else ~(1 << symbol)
        # The search chooses each symbol's count before its holes, so the counts must agree with the holes.
        fewest, most = symbols.count(1 << symbol), sum(each >> symbol & 1 for each in symbols)
        return Allowed(self.counts, tuple(symbols)).with_counts([symbol], bits(fewest, most))

    def pieces(self, hole: int, symbols: Iterable[int]) -> Iterator["Allowed"]:
        """The same codes, divided by their symbol in one hole."""
        return (self.with_peg(hole, symbol, True) for symbol in symbols if self.symbols[hole] >> symbol & 1)


def bits(lowest: int, highest: int) -> int:
    return (2 << highest) - (1 << lowest) if lowest <= highest else 0


@cache
def allowed_on(shape: Shape) -> Allowed:
    """What the board's rules allow, before any turn."""
    counts = (bits(0, shape.holes if shape.repeats else 1),) * shape.symbols
    allowed = Allowed(counts, (bits(0, shape.symbols - 1),) * shape.holes)
    return allowed if shape.leading_zero else allowed.with_peg(0, 0, False)


def list_codes(
    shape: Shape,
    clues: Clues,
    room: int,
    steps: int = LARGEST,
    *,
    stop_at: int = LARGEST,
    allowed: Allowed | None = None,
    exact_only: bool = False,
) -> Listing:
    """Searches to the end, or for that many steps, or until `stop_at` codes are found."""
    counts, symbols = allowed or allowed_on(shape)
    # Given one guess with two marks, the search would try every order of the symbols before it saw that.
    if 0 in counts or 0 in symbols or len(dict(clues)) < len(clues):
        return Listing(np.empty((0, shape.holes), np.uint8), 0, complete=True, steps=0)
    masks = np.array(counts, np.int32), np.array(symbols, np.int32)
    return calls.list_codes(*_laid_out(shape, clues), *masks, exact_only, room, stop_at, steps)


def in_batches(shape: Shape, clues: Clues, order: bytes, allowed: Allowed, hole: int = 0) -> Iterator[Codes]:
    """Every code that fits. Batches follow each other as in a dictionary whose alphabet is `order`."""
    listing = list_codes(shape, clues, _BATCH, LONGEST_SEARCH, stop_at=_BATCH, allowed=allowed)
    if listing.complete:
        yield listing.codes
    else:
        for piece in allowed.pieces(hole, order):
            yield from in_batches(shape, clues, order, piece, hole + 1)


@lru_cache(256)
def _laid_out(shape: Shape, clues: Clues) -> tuple[Marked, bytes]:
    """The turns, and the order in which to decide the symbols: the most played rule out the most."""
    pegs = b"".join(guesses_of(clues))
    return as_marked(shape, clues), bytes(sorted(range(shape.symbols), key=pegs.count, reverse=True))
