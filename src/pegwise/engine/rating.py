"""Rates many guesses at once by how they split some codes. Nearly all of the engine's time goes here."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.codes import MOST_SYMBOLS, Codes, marks_by_number
from pegwise.engine.kernels import inlined, kernel
from pegwise.engine.lanes import (
    WIDTH,
    Lanes,
    Rows,
    any_lane,
    byte_rows,
    excess,
    larger,
    load,
    spread,
    store,
    widened,
)

Ints: TypeAlias = NDArray[np.int32]

_BATCH = 255  # the most codes that a byte can count
_AS_THEY_ARE = np.arange(MOST_SYMBOLS, dtype=np.uint8)


class Measure(NamedTuple):
    """What a split costs; lower is better.

    A part costs `weight * (size - knee)` for each knee that its size is above. Any rising, convex cost
    can be drawn so, and unlike a table of costs it needs no look-up in each lane.
    """

    bends: Ints  # rows of (knee, weight), knees rising
    miss: int  # added for a guess that can't win
    largest: int = 0  # added for each code in the largest part

    @classmethod
    def through(cls, points: Sequence[tuple[int, float]], miss: int) -> "Measure":
        """The measure whose cost runs straight through these (size, cost) points, from (0, 0)."""
        lines = list(pairwise([(0, 0.0), *points]))
        slopes = [round((high - low) / (end - start)) for (start, low), (end, high) in lines]
        weights = np.diff(np.maximum.accumulate([0, *slopes]))
        bends = [(line[0][0], weight) for line, weight in zip(lines, weights, strict=True) if weight]
        return cls(np.array(bends, np.int32).reshape(-1, 2), miss)


class Table:
    """Guesses laid out for `rate`, in blocks of 64: a row for each hole, then a count for each symbol."""

    def __init__(self, guesses: Codes, symbols: int) -> None:
        self.guesses = guesses
        self.blocks = math.ceil(len(guesses) / WIDTH)
        self.rows = np.zeros((self.blocks * (guesses.shape[1] + symbols), WIDTH), np.uint8)
        _lay_out(guesses, guesses.shape[1] + symbols, self.rows)

    def rate(self, codes: Codes, measure: Measure, names: Codes = _AS_THEY_ARE, enough: int = -1) -> Ints:
        """Each guess's cost; the list stops short soon after one that costs only `enough`.

        `names` gives the table's name for each symbol of the codes.
        """
        costs = np.empty((self.blocks, WIDTH), np.int32)
        rated = _rate(self.rows, codes, names, _marks(codes.shape[1]), *measure, enough, costs)
        return costs.reshape(-1)[: min(rated, len(self.guesses))]


def marking_work(codes: int, holes: int) -> int:
    """About how many processor cycles it takes to rate one block."""
    return 2 * (codes + 10) * (len(_marks(holes)) + holes)


@cache
def _marks(holes: int) -> Codes:
    """The marks' numbers, ending in the win. Marks that no code earns pad them to a multiple of four."""
    numbers = list(marks_by_number(holes))
    return np.array([255] * (-len(numbers) % 4) + numbers, np.uint8)


@kernel("void(u1[:, ::1], i8, u1[:, ::1])")
def _lay_out(guesses: Codes, stride: int, rows: Rows) -> None:
    holes = guesses.shape[1]
    for place in range(len(rows) // stride * WIDTH):
        top, lane = place // WIDTH * stride, place % WIDTH
        for hole in range(holes):
            symbol = guesses[min(place, len(guesses) - 1), hole]
            rows[top + hole, lane] = symbol
            rows[top + holes + symbol, lane] += 1


@inlined
def _distinct_pegs(codes: Codes, names: Codes) -> tuple[Ints, Ints]:
    """The codes' pegs, as (hole, symbol, equal pegs before it), and which of these each code has.

    A mark is the sum of what each peg earns, and the codes have few different pegs between them.
    """
    number, holes = codes.shape
    pegs = np.zeros((min(number, holes * MOST_SYMBOLS) * holes, 3), np.int32)
    owned = np.zeros((number, holes), np.int32)
    places = np.zeros((holes * holes, MOST_SYMBOLS), np.int32)  # in `pegs`, from 1
    found = 0
    for code in range(number):
        for hole in range(holes):
            symbol, before = codes[code, hole], 0
            for other in range(hole):
                before += codes[code, other] == symbol
            if not places[hole * holes + before, symbol]:
                pegs[found, 0], pegs[found, 1], pegs[found, 2] = hole, names[symbol], before
                found += 1
                places[hole * holes + before, symbol] = found
            owned[code, hole] = places[hole * holes + before, symbol] - 1
    return pegs[:found], owned


@inlined
def _mark_pegs(table: Rows, top: int, holes: int, pegs: Ints, earned: Rows) -> None:
    for peg in range(len(pegs)):
        exact = load(table, top + pegs[peg, 0]) == pegs[peg, 1]
        shared = load(table, top + holes + pegs[peg, 1]) > pegs[peg, 2]
        store(earned, peg, exact * (holes + 1) + shared)


@inlined
def _mark_codes(earned: Rows, owned: Ints, first: int, number: int, marked: Rows) -> None:
    for code in range(number):
        mark = spread(0)
        for hole in range(owned.shape[1]):
            mark = mark + load(earned, owned[np.uint64(first + code), hole])
        store(marked, code, mark)


@inlined
def _count_marks(marked: Rows, number: int, marks: Codes, sizes: Rows) -> None:
    # Four at a time share each load and keep the processor's ports full.
    for at in range(0, len(marks), 4):
        one = two = three = four = spread(0)
        for code in range(number):
            mark = load(marked, code)
            one, two = one + (mark == marks[at]), two + (mark == marks[at + 1])
            three, four = three + (mark == marks[at + 2]), four + (mark == marks[at + 3])
        store(sizes, at, one)
        store(sizes, at + 1, two)
        store(sizes, at + 2, three)
        store(sizes, at + 3, four)


@inlined
def _cost(sizes: Rows, codes: int, bends: Ints, miss: int, largest: int) -> Lanes:
    wins = load(sizes, len(sizes) - 1)
    cost = widened(wins == 0) * miss
    for bend in range(len(bends)):
        if bends[bend, 0] < codes:
            above = wins * 0
            for part in range(len(sizes)):
                above = above + excess(load(sizes, part), bends[bend, 0])
            cost = cost + widened(above) * bends[bend, 1]
    if largest:
        most = wins
        for part in range(len(sizes)):
            most = larger(most, load(sizes, part))
        cost = cost + widened(most) * largest
    return cost


@kernel("i8(u1[:, ::1], u1[:, ::1], u1[::1], u1[::1], i4[:, ::1], i8, i8, i8, i4[:, ::1])")
def _rate(
    table: Rows,
    codes: Codes,
    names: Codes,
    marks: Codes,
    bends: Ints,
    miss: int,
    largest: int,
    enough: int,
    costs: Rows,
) -> int:
    number, holes = codes.shape
    pegs, owned = _distinct_pegs(codes, names)
    earned, marked, sizes = byte_rows(len(pegs)), byte_rows(min(number, _BATCH)), byte_rows(len(marks))
    sums = np.zeros((len(marks), WIDTH), np.int32)
    stride = len(table) // len(costs)
    for block in range(len(costs)):
        _mark_pegs(table, block * stride, holes, pegs, earned)
        for first in range(0, number, _BATCH):
            batch = min(_BATCH, number - first)
            _mark_codes(earned, owned, first, batch, marked)
            _count_marks(marked, batch, marks, sizes)
            for part in range(len(marks) if number > _BATCH else 0):
                store(sums, part, load(sums, part) * min(first, 1) + widened(load(sizes, part)))
        if number > _BATCH:
            cost = _cost(sums, number, bends, miss, largest)
        else:
            cost = _cost(sizes, number, bends, miss, largest)
        store(costs, block, cost)
        if any_lane(excess(cost * 0 + (enough + 1), cost)):
            return (block + 1) * WIDTH
    return len(costs) * WIDTH
