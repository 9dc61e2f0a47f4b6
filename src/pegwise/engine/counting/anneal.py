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

from pegwise.engine.counting.codes import Clues, Codes, Shape, as_marked, distinct, random_codes
from pegwise.engine.counting.dice import Dice
from pegwise.engine.kernels.calls import Bytes, Ints, walk

_COOLING = 0.6  # each step, in standard deviations of the distance; about three codes in four survive
_BIGGEST_STEP = 0.12
_COLDEST = 3.0  # as 1 / temperature; any colder, and codes stop moving
_MOST_STEPS = 40
_NEVER = 32  # a move that goes this much further away is always refused
_FIRST_MOVES = 8  # random codes need no mixing
_TICKETS = 2**14  # random numbers that are drawn once and used again, since drawing costs more than moving
_WHOLE = 2**30  # shares of the next population are whole numbers, and the nearest code gets this one


class Schedule(NamedTuple):
    """How much work a cooling is given."""

    population: int  # a multiple of 32
    moves: int  # for each code, at each temperature
    enough: int  # stop cooling once this many different codes have been found


class Sample(NamedTuple):
    codes: Codes  # different codes that fit, in random order
    estimate: float  # of how many there are


def anneal(shape: Shape, clues: Clues, schedule: Schedule, seed: int) -> Sample:
    dice, marked, tickets = Dice(seed), as_marked(shape, clues), _tickets(schedule.population)
    symbols = (tickets * shape.symbols // _TICKETS).astype(np.uint8)
    codes = random_codes(shape, schedule.population, dice)
    columns, found = codes.T.copy(), codes[:0]
    coldness, odds, weight, visits, exposure = 0.0, 1.0, float(shape.size), 0, 0.0
    for _ in range(_MOST_STEPS):
        moves = _moves(shape, schedule.moves if coldness else _FIRST_MOVES, dice)
        slacks = _slacks(odds).take(tickets)
        walked = walk(columns, shape.repeats, shape.leading_zero, marked, moves, symbols, slacks)
        visits += int(walked.hits.sum())
        exposure += schedule.population * walked.looks / weight
        found = distinct(np.concatenate([found, walked.fits.T[walked.hits > 0]]))
        if len(found) >= schedule.enough:
            break
        step = min(
            _COOLING / _deviation(walked.distances), _BIGGEST_STEP * (1 + coldness), _COLDEST - coldness
        )
        fall = (2 - step) / (2 + step)  # close to exp(-step)
        nearest = int(walked.distances.min())
        powers = _powers(fall, int(walked.distances.max()) + 1)
        shares = (powers * _WHOLE).astype(np.int64).take(walked.distances - nearest)
        weight *= float(powers[nearest]) * int(shares.sum()) / (_WHOLE * schedule.population)
        coldness, odds = coldness + step, odds * fall
        columns = columns.take(_survivors(shares, dice), axis=1)
    return Sample(dice.shuffled(found), max(visits / exposure, len(found)))


@cache
def _tickets(population: int) -> Ints:
    """The numbers below `_TICKETS` in a shuffled ring. Each move deals them out from a random place."""
    return np.resize(Dice(0).order(_TICKETS), _TICKETS + population).astype(np.int32)


def _moves(shape: Shape, number: int, dice: Dice) -> Ints:
    """In turn, a new symbol for a hole and a swap of two."""
    holes = dice.below(shape.holes, number)
    others = (holes + 1 + dice.below(shape.holes - 1, number)) % shape.holes
    others[::2] = holes[::2]
    return np.column_stack([holes, others, dice.below(_TICKETS, number), dice.below(_TICKETS, number)])


def _slacks(odds: float) -> Bytes:
    """For each ticket, how much further away a move may go. The odds of n or more are `odds` ** n."""
    at_least = np.rint(_powers(odds, _NEVER) * _TICKETS).astype(np.intp)
    return np.arange(_NEVER, dtype=np.uint8).repeat(-np.diff(at_least, append=0).astype(np.intp))


def _powers(base: float, number: int) -> NDArray[np.float64]:
    return np.array([1.0] + [base] * (number - 1)).cumprod()


def _deviation(distances: Ints) -> float:
    number, wide = len(distances), distances.astype(np.int64)
    return math.sqrt(max(number * int(wide @ wide) - int(wide.sum()) ** 2, 1)) / number


def _survivors(shares: NDArray[np.int64], dice: Dice) -> NDArray[np.intp]:
    """Systematic resampling: each place comes up in proportion to its share, give or take one."""
    ends = shares.cumsum()
    gap = int(ends[-1]) // len(shares)
    return ends.searchsorted(np.arange(len(shares), dtype=np.int64) * gap + dice.below(gap, 1), "right")
