"""Lists the codes that fit, by an exhaustive search. Counting and proving both rest on it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Clues, Codes, Shape, guesses_of, pack_for_kernels
from pegwise.engine.kernels import calls
from pegwise.engine.kernels.calls import INT32_MAX, ListedCodes, PackedTurns

STEPS_PER_CALL = 30_000_000  # Ctrl-C must wait for a call to end; a million steps take about 12 ms
_BATCH = 20_000  # codes


class CodeFilter(NamedTuple):
    """What a code must be like, apart from fitting the turns."""

    counts: tuple[int, ...]  # for each symbol, a bit for each number of times that it may occur
    symbols: tuple[int, ...]  # for each hole, a bit for each symbol that it may hold

    def with_counts(self, symbol: int, mask: int) -> "CodeFilter":
        """Return the filter, narrowed to codes with n of this symbol, where bit n of `mask` is set."""
        counts = list(self.counts)
        counts[symbol] &= mask
        return CodeFilter(tuple(counts), self.symbols)

    def with_peg(self, hole: int, symbol: int, holds: bool) -> "CodeFilter":
        """Return the filter, narrowed to codes with the symbol in the hole or, unless `holds`, without."""
        symbols = list(self.symbols)
        symbols[hole] &= 1 << symbol if holds else ~(1 << symbol)
        # The search chooses each symbol's count before its holes, so the counts must agree with the holes.
        fewest, most = symbols.count(1 << symbol), sum(mask >> symbol & 1 for mask in symbols)
        return CodeFilter(self.counts, tuple(symbols)).with_counts(symbol, bit_range(fewest, most))

    def split_by_hole(self, hole: int, symbols: Iterable[int]) -> Iterator["CodeFilter"]:
        """Yield a narrower filter for each of the symbols that the hole may hold."""
        return (self.with_peg(hole, symbol, True) for symbol in symbols if self.symbols[hole] >> symbol & 1)


def bit_range(lowest: int, highest: int) -> int:
    """Return a mask with the bits from `lowest` to `highest` set, both included."""
    return (2 << highest) - (1 << lowest) if lowest <= highest else 0


@cache
def board_filter(shape: Shape) -> CodeFilter:
    """Return the filter that passes every code that the board's rules allow."""
    counts = (bit_range(0, shape.holes if shape.repeats else 1),) * shape.symbols
    allowed = CodeFilter(counts, (bit_range(0, shape.symbols - 1),) * shape.holes)
    return allowed if shape.leading_zero else allowed.with_peg(0, 0, False)


def list_codes(
    shape: Shape,
    clues: Clues,
    room: int,
    steps: int = INT32_MAX,
    *,
    stop_at: int = INT32_MAX,
    allowed: CodeFilter | None = None,
    exact_only: bool = False,
) -> ListedCodes:
    """Search for the codes that fit, and keep up to `room`. Stop after `steps` steps or `stop_at` codes."""
    counts, symbols = allowed or board_filter(shape)
    # Given one guess with two marks, the search would try every order of the symbols before it saw that.
    if 0 in counts or 0 in symbols or len(dict(clues)) < len(clues):
        return ListedCodes(np.empty((0, shape.holes), np.uint8), 0, is_complete=True, steps_taken=0)
    masks = np.array(counts, np.int32), np.array(symbols, np.int32)
    return calls.list_codes(*_kernel_inputs(shape, clues), *masks, exact_only, room, stop_at, steps)


def code_batches(
    shape: Shape, clues: Clues, order: bytes, allowed: CodeFilter, hole: int = 0
) -> Iterator[Codes]:
    """Yield every code that fits, in batches that follow each other as if `order` were the alphabet."""
    listed = list_codes(shape, clues, _BATCH, STEPS_PER_CALL, stop_at=_BATCH, allowed=allowed)
    if listed.is_complete:
        yield listed.codes
    else:
        for narrower in allowed.split_by_hole(hole, order):
            yield from code_batches(shape, clues, order, narrower, hole + 1)


@lru_cache(256)
def _kernel_inputs(shape: Shape, clues: Clues) -> tuple[PackedTurns, bytes]:
    """Return the packed turns, and the symbols by how often they were played: the first rule out most."""
    pegs = b"".join(guesses_of(clues))
    return pack_for_kernels(shape, clues), bytes(sorted(range(shape.symbols), key=pegs.count, reverse=True))
