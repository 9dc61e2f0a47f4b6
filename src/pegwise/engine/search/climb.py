"""Finds a good guess where there are too many to rate, by climbing from the codes that fit."""

import numpy as np

from pegwise.engine.counting.codes import Code, Codes, Shape, fewest_first, first_places, random_codes
from pegwise.engine.counting.dice import Dice
from pegwise.engine.kernels.calls import Ints, split
from pegwise.engine.search.budget import rating_work
from pegwise.engine.search.estimate import SCALE, expected_total
from pegwise.engine.search.rating import Measure, rate

TUNING = 30_000  # the most codes that a guess is chosen on
_CLIMBING = 6000  # and the most that each step is rated on
_STARTS, _KEPT = 512, 192
_WORK = 450_000_000
_MOST_STEPS, _PATIENCE, _WIDEST_STEP = 50, 8, 8
# With this few codes, a climb from the codes alone often sticks at a poor guess, so random ones climb too.
_RUGGED, _RAMBLERS, _ROUNDS = 600, 48, 3
_FINALISTS = 12
_FEWER_PARTS = Measure(np.array([(1, 2)], np.int32), miss=1)  # each code after the first of its part costs 2


def climb(shape: Shape, codes: Codes, number: int) -> Code:
    """The best guess found. `codes` are the `number` codes that fit, or a sample of them."""
    codes = Dice(0).shuffled(codes[:TUNING])
    some, measure = codes[:_CLIMBING], _measure(min(len(codes), _CLIMBING), number)
    if len(codes) < number or number > _RUGGED:
        leaders, _ = _search(shape, some, some[:_STARTS], measure)
        return bytes(leaders[rate(leaders, codes, _measure(len(codes), number)).argmin()])
    peaks = _ramble(shape, codes, measure)
    leaders, costs = _search(shape, codes, np.concatenate([codes, peaks]), measure)
    finalists = leaders[np.unique(costs, return_index=True)[1][:_FINALISTS]]
    return min(map(bytes, finalists), key=lambda guess: _two_guesses_ahead(codes, guess, peaks))


def climb_to_most_parts(shape: Shape, codes: Codes) -> Code:
    """The guess found to split these codes into the most parts. Ties go to one of the codes."""
    codes = Dice(0).shuffled(codes[:TUNING])[:_CLIMBING]
    starts = np.concatenate([codes[:_STARTS], _ramble(shape, codes[:_RUGGED], _FEWER_PARTS)])
    return bytes(_search(shape, codes, starts, _FEWER_PARTS)[0][0])


def best_of(codes: Codes, number: int, blank: int | None) -> Code:
    """The best guess among the codes themselves. Ties go to the fewest blanks."""
    guesses, codes = fewest_first(codes[:_STARTS], blank), codes[:_CLIMBING]
    return bytes(guesses[rate(guesses, codes, _measure(len(codes), number)).argmin()])


def _measure(sampled: int, number: int) -> Measure:
    return expected_total(max(number / sampled, 1.0))


def _search(shape: Shape, codes: Codes, starts: Codes, measure: Measure) -> tuple[Codes, Ints]:
    """Best first: each step rates the neighbours of the best few guesses not yet stepped from."""
    neighbours = shape.holes * (shape.symbols + shape.holes // 2)
    affordable = _WORK // rating_work(neighbours, len(codes), shape.holes)
    width = min(max(affordable // _MOST_STEPS, 1), _WIDEST_STEP)
    leaders, costs, fresh = codes[:0], np.zeros(0, np.int32), starts
    visited: set[Code] = set()
    lowest: list[int] = []
    for _ in range(min(affordable // width, _MOST_STEPS)):
        leaders = np.concatenate([leaders, fresh])
        costs = np.concatenate([costs, rate(fresh, codes, measure)])
        leaders, costs = _cheapest(leaders, costs)
        lowest.append(costs[0])
        steps = [guess for guess in leaders[: len(visited) + width] if guess.tobytes() not in visited][:width]
        if not steps or lowest.count(costs[0]) > _PATIENCE:
            break
        visited.update(guess.tobytes() for guess in steps)
        fresh = _neighbours(shape, np.array(steps))
    return leaders, costs


def _ramble(shape: Shape, codes: Codes, measure: Measure) -> Codes:
    """Random guesses, each improved on its own by taking the best symbol for one hole after another."""
    dice, rows = Dice(1), np.arange(_RAMBLERS)
    guesses = random_codes(Shape(shape.holes, shape.symbols, shape.guess_repeats), _RAMBLERS, dice)
    for hole in [*range(shape.holes)] * _ROUNDS:
        tried = np.repeat(guesses[:, None], shape.symbols, axis=1)
        symbols = dice.order(shape.symbols).astype(np.uint8)  # ties go to a different symbol each time
        if not shape.guess_repeats:  # a symbol that is in another hole changes places
            tried = np.where(tried == symbols[:, None], tried[:, :, hole, None], tried)
        tried[:, :, hole] = symbols
        costs = rate(tried.reshape(-1, shape.holes), codes, measure).reshape(_RAMBLERS, -1)
        guesses = tried[rows, costs.argmin(axis=1)]
    return guesses


def _two_guesses_ahead(codes: Codes, guess: Code, probes: Codes) -> int:
    """The total after the guess, if each part then gets the best of its own codes and these probes."""
    ordered, parts = split(codes, guess)
    total = -SCALE if ordered[-1].tobytes() == guess else 0  # a win needs no more guesses
    for _, start, end, _, settled in parts:
        part = ordered[start:end]
        if settled:
            total += SCALE * settled
        else:
            total += SCALE * (len(part) - 1) + int(
                rate(np.concatenate([part, probes]), part, expected_total()).min()
            )
    return total


def _cheapest(guesses: Codes, costs: Ints) -> tuple[Codes, Ints]:
    order = costs.argsort(kind="stable")[: 4 * _KEPT]
    kept = order[first_places(guesses[order])[:_KEPT]]
    return guesses[kept], costs[kept]


def _neighbours(shape: Shape, guesses: Codes) -> Codes:
    """Every guess that is one changed hole, or one swap of two holes, from one of these."""
    holes, symbols = np.divmod(np.arange(shape.holes * shape.symbols), shape.symbols)
    changed = np.repeat(guesses[:, None], len(holes), axis=1)
    changed[:, np.arange(len(holes)), holes] = symbols
    one, other = np.triu_indices(shape.holes, 1)
    swapped = np.repeat(guesses[:, None], len(one), axis=1)
    swapped[:, np.arange(len(one)), one] = guesses[:, other]
    swapped[:, np.arange(len(one)), other] = guesses[:, one]
    neighbours = np.concatenate([changed, swapped], axis=1).reshape(-1, shape.holes)
    return neighbours if shape.guess_repeats else neighbours[np.diff(np.sort(neighbours)).all(axis=1)]
