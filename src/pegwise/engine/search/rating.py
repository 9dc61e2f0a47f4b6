"""Rates many guesses at once by how they split some codes. Most of a search's time goes here."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Codes
from pegwise.engine.kernels import calls
from pegwise.engine.kernels.calls import BLOCK, MOST_SYMBOLS, Bytes, Ints, aligned_copy


class Measure(NamedTuple):
    """A cost function for a guess, from the sizes of its parts. Lower is better.

    A part costs `weight * (size - knee)` for each knee that its size is above. Any rising, convex cost
    can be drawn so, and unlike a table of costs it can be worked out for many guesses at once.
    """

    bends: Ints  # rows of (knee, weight), knees rising
    miss_cost: int  # added for a guess that can't win
    largest_cost: int = 0  # added for each code in the largest part

    @classmethod
    def from_points(cls, points: Sequence[tuple[int, float]], miss_cost: int) -> "Measure":
        """Build a cost function of a part's size: straight lines from 0 through (size, cost) `points`."""
        corners = [(0, 0.0), *points]
        slopes = [round((high - low) / (end - start)) for (start, low), (end, high) in pairwise(corners)]
        weights = np.diff(np.maximum.accumulate([0, *slopes]))
        bends = [(knee, weight) for (knee, _), weight in zip(corners[:-1], weights, strict=True) if weight]
        return cls(np.array(bends, np.int32).reshape(-1, 2), miss_cost)


def rate(guesses: Codes, codes: Codes, measure: Measure) -> Ints:
    """Return the cost, by the measure, of how each guess splits the codes."""
    names = bytes(range(MOST_SYMBOLS))
    return calls.rate(rating_table(guesses, MOST_SYMBOLS), codes, names, *measure)[: len(guesses)]


def rating_table(guesses: Codes, symbols: int) -> Bytes:
    """Lay the guesses out as rating.c takes them: pegs in a row for each hole, then counts by symbol."""
    pegs = _padded_columns(guesses, BLOCK)
    return aligned_copy(np.concatenate([pegs, _one_hot(pegs, symbols).sum(axis=0, dtype=np.uint8)]))


def parts_table(guesses: Codes, symbols: int) -> Bytes:
    """Lay the guesses out as parts.c takes them, with one bit for each guess in each row."""
    pegs = _padded_columns(guesses, 8 * BLOCK)
    holes = len(pegs)
    eighths = pegs.reshape(holes, -1, 8, BLOCK).transpose(2, 0, 1, 3).reshape(8, holes, -1)
    rows = np.zeros((2 * holes, symbols, eighths.shape[2]), np.uint8)
    for bit, eighth in enumerate(eighths):
        placed = _one_hot(eighth, symbols)
        has_more = placed.sum(axis=0, dtype=np.uint8) > np.arange(holes, dtype=np.uint8)[:, None, None]
        rows += np.concatenate([placed, has_more.view(np.uint8)]) * np.uint8(1 << bit)
    return aligned_copy(rows)


def _padded_columns(guesses: Codes, block: int) -> Bytes:
    """Return a column for each guess, repeating the last guess up to a multiple of `block` columns."""
    padding = guesses[-1:].repeat(-len(guesses) % block, axis=0)
    return np.ascontiguousarray(np.concatenate([guesses, padding]).T)


def _one_hot(pegs: Bytes, symbols: int) -> Bytes:
    """Return an array by hole, symbol and guess, with 1 where the guess has that symbol in that hole."""
    return np.equal(pegs[:, None, :], np.arange(symbols, dtype=np.uint8)[:, None]).view(np.uint8)
