"""Finds a good guess where there are too many to rate, by hill climbing from the codes that fit."""

import numpy as np

from pegwise.engine.counting.codes import Code, Codes, Shape, fewest_blanks_first, first_indices, random_codes
from pegwise.engine.counting.rng import Rng
from pegwise.engine.kernels.calls import Ints, split_codes
from pegwise.engine.search.budget import rating_work
from pegwise.engine.search.estimate import COST_PER_GUESS, expected_total_measure
from pegwise.engine.search.rating import Measure, rate

MOST_CODES_USED = 30_000  # to choose a guess
_CODES_PER_STEP = 6000  # the most that each step is rated on
_STARTS, _LEADERS_KEPT, _FINALISTS = 512, 192, 12  # guesses
_WORK = 450_000_000
_MOST_STEPS, _PATIENCE, _WIDEST_STEP = 50, 8, 8
# With this few codes, a climb from the codes alone often sticks at a poor guess, so random ones climb too.
_FEW_CODES, _RANDOM_STARTS, _ROUNDS = 600, 48, 3
_MOST_PARTS = Measure(np.array([(1, 2)], np.int32), miss_cost=1)  # each code after a part's first costs 2


def climb_to_best_guess(shape: Shape, codes: Codes, codes_left: int) -> Code:
    """Return the best guess that hill climbing finds. `codes` are all the `codes_left`, or a sample."""
    codes = Rng(0).shuffled(codes[:MOST_CODES_USED])
    sample = codes[:_CODES_PER_STEP]
    measure = _measure_for(sample, codes_left)
    if len(codes) < codes_left or codes_left > _FEW_CODES:
        leaders, _ = _climb(shape, sample, sample[:_STARTS], measure)
        return bytes(leaders[rate(leaders, codes, _measure_for(codes, codes_left)).argmin()])
    probes = _improved_random_guesses(shape, codes, measure)
    leaders, costs = _climb(shape, codes, np.concatenate([codes, probes]), measure)
    finalists = leaders[np.unique(costs, return_index=True)[1][:_FINALISTS]]
    return min(map(bytes, finalists), key=lambda guess: _cost_two_guesses_ahead(codes, guess, probes))


def climb_to_most_parts(shape: Shape, codes: Codes) -> Code:
    """Return the guess found to get the most different marks from the codes. Ties go to one of the codes."""
    codes = Rng(0).shuffled(codes[:MOST_CODES_USED])[:_CODES_PER_STEP]
    probes = _improved_random_guesses(shape, codes[:_FEW_CODES], _MOST_PARTS)
    leaders, _ = _climb(shape, codes, np.concatenate([codes[:_STARTS], probes]), _MOST_PARTS)
    return bytes(leaders[0])


def best_among_codes(codes: Codes, codes_left: int, blank: int | None) -> Code:
    """Return the best guess that is itself one of the codes. Ties go to the fewest blanks."""
    guesses, sample = fewest_blanks_first(codes[:_STARTS], blank), codes[:_CODES_PER_STEP]
    return bytes(guesses[rate(guesses, sample, _measure_for(sample, codes_left)).argmin()])


def _measure_for(sample: Codes, codes_left: int) -> Measure:
    """Return a cost function that estimates the guesses to crack all the codes left, from a sample."""
    return expected_total_measure(max(codes_left / len(sample), 1.0))


def _climb(shape: Shape, codes: Codes, starts: Codes, measure: Measure) -> tuple[Codes, Ints]:
    """Improve on the starting guesses, and return the best guesses met and their costs, cheapest first."""
    neighbour_count = shape.holes * (shape.symbols + shape.holes // 2)
    affordable = _WORK // rating_work(neighbour_count, len(codes), shape.holes)
    width = min(max(affordable // _MOST_STEPS, 1), _WIDEST_STEP)
    leaders, costs, unrated = codes[:0], np.zeros(0, np.int32), starts
    visited: set[Code] = set()
    lowest_costs: list[int] = []
    for _ in range(min(affordable // width, _MOST_STEPS)):
        leaders = np.concatenate([leaders, unrated])
        leaders, costs = _keep_cheapest(leaders, np.concatenate([costs, rate(unrated, codes, measure)]))
        lowest_costs.append(costs[0])
        # Each step rates the neighbours of the best few guesses that haven't been stepped from.
        bases = [guess for guess in leaders[: len(visited) + width] if guess.tobytes() not in visited][:width]
        if not bases or lowest_costs.count(costs[0]) > _PATIENCE:
            break
        visited.update(guess.tobytes() for guess in bases)
        unrated = _neighbours(shape, np.array(bases))
    return leaders, costs


def _improved_random_guesses(shape: Shape, codes: Codes, measure: Measure) -> Codes:
    """Return random guesses, each improved on its own by taking the best symbol for hole after hole."""
    rng, rows = Rng(1), np.arange(_RANDOM_STARTS)
    guesses = random_codes(Shape(shape.holes, shape.symbols, shape.guess_repeats), _RANDOM_STARTS, rng)
    for hole in [*range(shape.holes)] * _ROUNDS:
        tried = np.repeat(guesses[:, None], shape.symbols, axis=1)
        symbols = rng.permutation(shape.symbols).astype(np.uint8)  # ties go to a different symbol each time
        if not shape.guess_repeats:  # a symbol that is in another hole changes places
            tried = np.where(tried == symbols[:, None], tried[:, :, hole, None], tried)
        tried[:, :, hole] = symbols
        costs = rate(tried.reshape(-1, shape.holes), codes, measure).reshape(_RANDOM_STARTS, -1)
        guesses = tried[rows, costs.argmin(axis=1)]
    return guesses


def _cost_two_guesses_ahead(codes: Codes, guess: Code, probes: Codes) -> int:
    """Estimate the guesses for all codes after this one, if each part gets its best code or probe next."""
    ordered, parts = split_codes(codes, guess)
    cost = -COST_PER_GUESS if ordered[-1].tobytes() == guess else 0  # a win needs no more guesses
    for _, start, end, _, obvious_total in parts:
        part = ordered[start:end]
        if obvious_total:
            cost += COST_PER_GUESS * obvious_total
        else:
            next_costs = rate(np.concatenate([part, probes]), part, expected_total_measure())
            cost += COST_PER_GUESS * (len(part) - 1) + int(next_costs.min())
    return cost


def _keep_cheapest(guesses: Codes, costs: Ints) -> tuple[Codes, Ints]:
    """Return the cheapest different guesses and their costs, cheapest first."""
    order = costs.argsort(kind="stable")[: 4 * _LEADERS_KEPT]
    kept = order[first_indices(guesses[order])[:_LEADERS_KEPT]]
    return guesses[kept], costs[kept]


def _neighbours(shape: Shape, guesses: Codes) -> Codes:
    """Return every legal guess that is one changed hole, or one swap of two holes, from one of these."""
    holes, symbols = np.divmod(np.arange(shape.holes * shape.symbols), shape.symbols)
    changed = np.repeat(guesses[:, None], len(holes), axis=1)
    changed[:, np.arange(len(holes)), holes] = symbols
    one, other = np.triu_indices(shape.holes, 1)
    swapped = np.repeat(guesses[:, None], len(one), axis=1)
    swapped[:, np.arange(len(one)), one] = guesses[:, other]
    swapped[:, np.arange(len(one)), other] = guesses[:, one]
    neighbours = np.concatenate([changed, swapped], axis=1).reshape(-1, shape.holes)
    return neighbours if shape.guess_repeats else neighbours[np.diff(np.sort(neighbours)).all(axis=1)]
