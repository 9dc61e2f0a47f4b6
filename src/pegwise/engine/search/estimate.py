"""Estimates how many guesses some codes will take, from the number of codes alone."""

import math
from functools import cache, lru_cache

from pegwise.engine.counting.codes import Shape
from pegwise.engine.search.rating import Measure

_FEW_CODES = 8  # up to about this many, one guess can often tell them all apart
_USUAL_SLOPE = 0.42  # that of `amiga`; the order of guesses hardly depends on it
_PAR_WEIGHTS = (0.674, 0.225, 0.684, 0.803, -1.168, 0.476)  # from `python -m benchmarks par`
COST_PER_GUESS = 256  # costs must be whole numbers


def estimated_mean(shape: Shape, codes: float) -> float:
    """Estimate the mean guesses that so many codes take: 1 for one, 1.5 for two, par for the whole board."""
    return _mean_on_curve(codes, _slope_for(shape))


@lru_cache(64)
def expected_total_measure(scale: float = 1.0) -> Measure:
    """Return a cost function for the guesses that a part will take. Each code counts as `scale`."""
    sizes = [2**power for power in range(18)]
    points = [(size, COST_PER_GUESS * size * _mean_on_curve(size * scale, _USUAL_SLOPE)) for size in sizes]
    return Measure.from_points(points, miss_cost=round(COST_PER_GUESS / scale))


def _mean_on_curve(codes: float, slope: float) -> float:
    """Return the mean guesses for so many codes: the least possible, plus `slope` times their log size."""
    return 2 - 1 / codes + slope * _log_size(codes)


def _log_size(codes: float) -> float:
    """Return a logarithm of the number of codes, shifted to be 0 for one or two and small for a few."""
    return math.log1p(max(codes - 2, 0) / _FEW_CODES)


@cache
def _slope_for(shape: Shape) -> float:
    """Return the slope that makes the curve of mean guesses reach the board's fitted par."""
    fitted_par = sum(weight * term for weight, term in zip(_PAR_WEIGHTS, par_terms(shape), strict=True))
    return max(fitted_par - 2 + 1 / shape.size, 0.1) / _log_size(max(shape.size, 3))


def par_terms(shape: Shape) -> tuple[float, ...]:
    """Return the terms that par is fitted to: bits to learn, symbols to try, and marks that say little.

    Marks say little with very few symbols, or where codes without repeats use up most of the symbols.
    """
    holes, symbols = shape.holes, shape.symbols
    crowding = 0 if shape.guess_repeats else holes / symbols
    return 1, math.log2(shape.size), symbols / holes, holes / symbols**2, crowding, crowding * holes
