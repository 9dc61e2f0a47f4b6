"""Samples the codes that fit, and estimates how many there are, by population annealing.

A code's distance is how far its marks are from the true ones, summed over the turns, and its weight is `odds`
to the power of its distance. A population walks among the codes, visiting each in proportion to its weight,
while the odds are lowered step by step from 1. Each step measures how much of the board's whole weight is
lost. A code that fits always weighs 1, so the share of visits that go to such codes tells their number.

Only arithmetic that every machine rounds alike is used: no `exp`, and no sums of fractions by NumPy.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.codes import Clues, Codes, Shape, pack_for_kernels, random_codes, unique_codes
from pegwise.engine.counting.rng import Rng
from pegwise.engine.kernels.calls import Bytes, Ints, walk

_COOLING = 0.6  # each step, in standard deviations of the distance; about three codes in four survive
_BIGGEST_STEP = 0.12
_MAX_BETA = 3.0  # beta is 1 / temperature; any colder, and codes stop moving
_MOST_STEPS = 40
_SLACK_LIMIT = 32  # a move that goes this much further away is always refused
_FIRST_MOVES = 8  # random codes need no mixing
_POOL_SIZE = 2**14  # random numbers that are drawn once and used again, since drawing costs more than moving
_FULL_SHARE = 2**30  # shares of the next population are whole numbers, and the nearest code gets this one


class Schedule(NamedTuple):
    population: int  # a multiple of 32
    moves: int  # for each code, at each temperature
    enough: int  # stop cooling once this many different codes have been found


class Sample(NamedTuple):
    codes: Codes  # different codes that fit, in random order
    estimate: float  # of how many there are


def anneal(shape: Shape, clues: Clues, schedule: Schedule, seed: int) -> Sample:
    """Return a sample of the codes that fit the clues, and an estimate of how many fit."""
    rng, turns, pool = Rng(seed), pack_for_kernels(shape, clues), _random_pool(schedule.population)
    symbols = (pool * shape.symbols // _POOL_SIZE).astype(np.uint8)
    codes = random_codes(shape, schedule.population, rng)
    columns, found = codes.T.copy(), codes[:0]
    beta, odds, board_weight = 0.0, 1.0, float(shape.size)
    hits, expected_hits_per_code = 0, 0.0
    for _ in range(_MOST_STEPS):
        moves = _random_moves(shape, schedule.moves if beta else _FIRST_MOVES, rng)
        slacks = _slack_table(odds).take(pool)
        walked = walk(columns, shape.repeats, shape.leading_zero, turns, moves, symbols, slacks)
        hits += int(walked.hits.sum())
        expected_hits_per_code += schedule.population * walked.checks / board_weight
        found = unique_codes(np.concatenate([found, walked.last_fits.T[walked.hits > 0]]))
        if len(found) >= schedule.enough:
            break
        distances = walked.distances
        step = min(_COOLING / _standard_deviation(distances), _BIGGEST_STEP * (1 + beta), _MAX_BETA - beta)
        factor = (2 - step) / (2 + step)  # close to exp(-step)
        nearest, powers = int(distances.min()), _first_powers(factor, int(distances.max()) + 1)
        shares = (powers * _FULL_SHARE).astype(np.int64).take(distances - nearest)
        board_weight *= float(powers[nearest]) * int(shares.sum()) / (_FULL_SHARE * schedule.population)
        beta, odds = beta + step, odds * factor
        columns = columns.take(_resample(shares, rng), axis=1)
    return Sample(rng.shuffled(found), max(hits / expected_hits_per_code, len(found)))


@cache
def _random_pool(population: int) -> Ints:
    """Return the numbers below `_POOL_SIZE`, shuffled, and then `population` more by starting over."""
    return np.resize(Rng(0).permutation(_POOL_SIZE), _POOL_SIZE + population).astype(np.int32)


def _random_moves(shape: Shape, count: int, rng: Rng) -> Ints:
    """Return rows like annealing.c's `Move`, which by turns give a hole a new symbol and swap two holes."""
    holes = rng.integers_below(shape.holes, count)
    others = (holes + 1 + rng.integers_below(shape.holes - 1, count)) % shape.holes
    others[::2] = holes[::2]
    return np.column_stack([holes, others, *(rng.integers_below(_POOL_SIZE, count) for _ in range(2))])


def _slack_table(odds: float) -> Bytes:
    """Return a table from random number to how much worse a move may fit: n or more with chance odds ** n."""
    at_least = np.rint(_first_powers(odds, _SLACK_LIMIT) * _POOL_SIZE).astype(np.intp)
    return np.arange(_SLACK_LIMIT, dtype=np.uint8).repeat(-np.diff(at_least, append=0).astype(np.intp))


def _first_powers(base: float, count: int) -> NDArray[np.float64]:
    return np.array([1.0] + [base] * (count - 1)).cumprod()


def _standard_deviation(distances: Ints) -> float:
    count, wide = len(distances), distances.astype(np.int64)
    return math.sqrt(max(count * int(wide @ wide) - int(wide.sum()) ** 2, 1)) / count


def _resample(shares: NDArray[np.int64], rng: Rng) -> NDArray[np.intp]:
    """Return the next population's indices. Each comes up in proportion to its share, give or take one."""
    ends = shares.cumsum()
    gap = int(ends[-1]) // len(shares)
    points = np.arange(len(shares), dtype=np.int64) * gap + rng.integers_below(gap, 1)
    return ends.searchsorted(points, "right")
