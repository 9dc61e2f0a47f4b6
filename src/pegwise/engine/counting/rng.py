"""Random numbers that come out the same on every machine and in every NumPy, whose own may change."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.kernels.calls import Bytes, Ints


class Rng:
    """The random number generator SplitMix64. It scrambles a counter, and so gives many numbers at once."""

    def __init__(self, seed: int) -> None:
        self._counter = seed << 40

    def uint64s(self, count: int) -> NDArray[np.uint64]:
        """Return `count` random 64-bit numbers, no two of which are the same."""
        bits = np.arange(count, dtype=np.uint64) + np.uint64(self._counter + 1)
        self._counter += count
        bits *= np.uint64(0x9E3779B97F4A7C15)
        bits = (bits ^ bits >> 30) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> 27) * np.uint64(0x94D049BB133111EB)
        bits ^= bits >> 31
        return bits

    def integers_below(self, limit: int, count: int) -> Ints:
        return ((self.uint64s(count) >> 32) * np.uint64(limit) >> 32).astype(np.int32)

    def permutation(self, length: int) -> NDArray[np.intp]:
        return self.uint64s(length).argsort()

    def shuffled(self, rows: Bytes) -> Bytes:
        return rows.take(self.permutation(len(rows)), axis=0)
