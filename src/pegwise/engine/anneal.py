"""Samples the codes that fit, and estimates how many there are, by population annealing.

A code's distance is how far its marks are from the true ones, summed over the turns. A population of random
codes is cooled towards distance 0. Each cooling keeps a measured share of the board's weight, and the time
that the codes then spend at distance 0 says how much of that weight is theirs.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.codes import Clues, Codes, Shape, distinct, random_codes
from pegwise.engine.kernels import inlined, kernel
from pegwise.engine.lanes import Lanes, Rows, excess, lane_sum, load, spread
from pegwise.engine.splitting import Longs
from pegwise.engine.targets import EXACT, SHARED, Targets

_COOLING = 0.6  # each step, in standard deviations of the distance; about three codes in four survive
_BIGGEST_STEP = 0.12
_COLDEST = 3.0  # as 1 / temperature; any colder, and codes stop moving
_MOST_STEPS = 40
_NEVER = 32  # a move that goes this much further away is always refused


class Effort(NamedTuple):
    population: int
    moves: int  # for each code, at each temperature
    enough: int  # stop cooling once this many different codes have been found


class Sample(NamedTuple):
    codes: Codes  # different codes that fit, in random order
    estimate: float  # of how many there are


def anneal(shape: Shape, clues: Clues, effort: Effort, seed: int) -> Sample:
    random, targets = np.random.default_rng(seed), Targets.of(shape, clues)
    codes = random_codes(shape, effort.population, random)
    found, distances = codes[:0], np.empty(len(codes), np.int64)
    coldness, weight, visits, chances = 0.0, float(shape.size), 0, 0.0
    for _ in range(_MOST_STEPS):
        moves = effort.moves if coldness else 1  # random codes need no mixing
        fits, hits = np.empty_like(codes), np.zeros(len(codes), np.int64)
        odds = (np.exp(-coldness * np.arange(_NEVER)) * 2**24).astype(np.int64)
        _wander(
            *targets, shape.repeats, odds, moves, int(random.integers(2**62)), codes, distances, fits, hits
        )
        # Every code that fits is visited with chance 1 / weight at each move.
        visits, chances = visits + int(hits.sum()), chances + len(codes) * moves / weight
        found = distinct(np.concatenate([found, fits[hits > 0]]))
        if len(found) >= effort.enough:
            break
        step = min(_COOLING / (distances.std() + 1e-9), _BIGGEST_STEP * (1 + coldness), _COLDEST - coldness)
        shares = np.exp(-step * distances)
        coldness, weight = coldness + step, weight * shares.mean()
        codes = codes[_survivors(shares, random)]
    return Sample(random.permutation(found), max(visits / chances, len(found)))


def _survivors(shares: NDArray[np.float64], random: np.random.Generator) -> NDArray[np.intp]:
    """Systematic resampling: each place comes up in proportion to its share, give or take one."""
    ends = shares.cumsum()
    return np.searchsorted(ends, (np.arange(len(shares)) + random.random()) * float(ends[-1] / len(shares)))


@inlined
def _distance(exact: Lanes, shared: Lanes, wanted: Rows) -> int:
    want_exact, want_shared = load(wanted, EXACT), load(wanted, SHARED)
    gaps = excess(exact, want_exact) | excess(want_exact, exact)
    return int(lane_sum(gaps + (excess(shared, want_shared) | excess(want_shared, shared))))


@inlined
def _marks(placed: Rows, copies: Rows, codes: Codes, code: int, counts: Longs) -> tuple[Lanes, Lanes]:
    """The code's exact and shared marks. Leaves its count of each symbol in `counts`."""
    exact = shared = spread(0)
    for symbol in range(len(counts)):
        counts[symbol] = 0
    for hole in range(codes.shape[1]):
        symbol = codes[code, hole]
        exact = exact + load(placed, hole * len(counts) + symbol)
        shared = shared + (load(copies, symbol) > counts[symbol])
        counts[symbol] += 1
    return exact, shared


@inlined
def _gain(placed: Rows, top: int, old: int, new: int) -> Lanes:
    """In exact marks, when the symbol changes in the hole whose rows start at `top`."""
    return load(placed, top + new) - load(placed, top + old)


@inlined
def _shared_gain(copies: Rows, counts: Longs, old: int, new: int) -> Lanes:
    return (load(copies, new) > counts[new]) - (load(copies, old) > counts[old] - 1)


@kernel(
    "void(u1[:, ::1], u1[:, ::1], u1[:, ::1], b1, i8[::1], i8, i8, u1[:, ::1], i8[::1], u1[:, ::1], i8[::1])"
)
def _wander(
    placed: Rows,
    copies: Rows,
    wanted: Rows,
    repeats: bool,
    odds: Longs,
    moves: int,
    random: int,
    codes: Codes,
    distances: Longs,
    fits: Codes,
    hits: Longs,
) -> None:
    """Metropolis moves, which swap two holes or change one. Notes each code's visits to 0, and the last."""
    holes, symbols = codes.shape[1], len(copies)
    counts = np.zeros(symbols, np.int64)
    for code in range(len(codes)):
        exact, shared = _marks(placed, copies, codes, code, counts)
        distance = _distance(exact, shared, wanted)
        for move in range(moves):
            # The high bits of a 64-bit linear congruential generator choose the move and decide on it.
            random = random * 6364136223846793005 + 1442695040888963407
            hole, pick = (random >> 52 & 0xFFF) * holes >> 12, random >> 40 & 0xFFF
            # A swap brings the other hole's symbol here. A change has no other hole.
            swaps, old = move % 2, codes[code, hole]
            other = pick * holes >> 12 if swaps else hole
            new = codes[code, other] if swaps else pick * symbols >> 12
            new_exact, new_shared = exact, shared
            if swaps:
                new_exact = exact + _gain(placed, other * symbols, new, old)
            elif new == old or (counts[new] and not repeats):
                new = old
            else:
                new_shared = shared + _shared_gain(copies, counts, old, new)
            new_exact = new_exact + _gain(placed, hole * symbols, old, new)
            new_distance = _distance(new_exact, new_shared, wanted)
            if random >> 16 & 0xFFFFFF < odds[min(max(new_distance - distance, 0), _NEVER - 1)]:
                codes[code, other], codes[code, hole] = old, new
                counts[old] -= 1 - swaps
                counts[new] += 1 - swaps
                exact, shared, distance = new_exact, new_shared, new_distance
            if not distance:
                hits[code] += 1
                for at in range(holes):
                    fits[code, at] = codes[code, at]
        distances[code] = distance
