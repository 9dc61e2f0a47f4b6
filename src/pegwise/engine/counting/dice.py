"""Random numbers that come out the same on every machine and in every NumPy, whose own may change."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.kernels.calls import Bytes, Ints


class Dice:
    """SplitMix64, which scrambles a counter, and so gives many numbers at once."""

    def __init__(self, seed: int) -> None:
        self._drawn = seed << 40

    def bits(self, number: int) -> NDArray[np.uint64]:
        """Random words, no two of which are the same."""
        bits = np.arange(number, dtype=np.uint64) + np.uint64(self._drawn + 1)
        self._drawn += number
        bits *= np.uint64(0x9E3779B97F4A7C15)
        bits = (bits ^ bits >> 30) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> 27) * np.uint64(0x94D049BB133111EB)
        bits ^= bits >> 31
        return bits

    def below(self, limit: int, number: int) -> Ints:
        return ((self.bits(number) >> 32) * np.uint64(limit) >> 32).astype(np.int32)

    def order(self, number: int) -> NDArray[np.intp]:
        return self.bits(number).argsort()

    def shuffled(self, rows: Bytes) -> Bytes:
        return rows.take(self.order(len(rows)), axis=0)
