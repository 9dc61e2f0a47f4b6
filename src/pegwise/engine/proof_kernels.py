"""The exhaustive search behind proofs: first how often each symbol occurs, then in which holes.

Both searches remember the states that led nowhere, so that a few turns are settled quickly however many
codes the board has. A search that lists every code, as in `backtrack`, could not stop so soon. A state is
known by a 52-bit hash.
"""

import numpy as np

from pegwise.core.marking import MOST_TURNS
from pegwise.engine.codes import MOST_SYMBOLS
from pegwise.engine.kernels import inlined, kernel
from pegwise.engine.splitting import Longs

FOUND, NONE, GAVE_UP = 0, 1, 2
MEMO_SIZE = 1 << 14
# One for each turn, one for each symbol, and two for the depth. Their sums stay clear of overflow.
_WEIGHTS = np.random.default_rng(0).integers(1 << 52, size=MOST_TURNS + MOST_SYMBOLS + 2)


@inlined
def _hash(owed: Longs, stock: Longs, depth: int, left: int) -> int:
    key = _WEIGHTS[-1] * depth + _WEIGHTS[-2] * left
    for turn in range(len(owed)):
        key += _WEIGHTS[turn] * owed[turn]
    for symbol in range(len(stock)):
        key += _WEIGHTS[MOST_TURNS + symbol] * stock[symbol]
    return int(key)


@inlined
def _can_pay(played: Longs, owed: Longs, stock: Longs, hole: int) -> bool:
    """Whether the holes from `hole` on could still earn the exact marks that each turn is owed."""
    for turn in range(len(owed)):
        chances = 0
        for later in range(hole, played.shape[1]):
            chances += stock[played[turn, later]] > 0
        if not 0 <= owed[turn] <= chances:
            return False
    return True


@inlined
def _place(
    played: Longs,
    owed: Longs,
    allowed: Longs,
    stock: Longs,
    takes: np.int64,
    code: Longs,
    memo: Longs,
    work: Longs,
) -> int:
    """Fill `code` from `stock` so that each turn gets the exact marks `owed`.

    `allowed` has a bit for each symbol that a hole may hold. With `takes` 0 the stock never runs out.
    """
    hole = 0
    code[0] = -1
    while hole >= 0:
        work[0] -= len(owed) + 4
        if work[0] < 0:
            return GAVE_UP
        old = code[hole]
        new = old + 1
        while new < len(stock) and not (stock[new] and allowed[hole] >> new & 1):
            new += 1
        for turn in range(len(owed)):
            owed[turn] += int(played[turn, hole] == old) - int(played[turn, hole] == new)
        if old >= 0:
            stock[old] += takes
        if new == len(stock):
            key = _hash(owed, stock, hole, -1)
            memo[key % MEMO_SIZE] = key
            hole -= 1
            continue
        code[hole] = new
        stock[new] -= takes
        if _can_pay(played, owed, stock, hole + 1):
            if hole + 1 == len(code):
                return FOUND
            key = _hash(owed, stock, hole + 1, -1)
            if memo[key % MEMO_SIZE] != key:
                hole += 1
                code[hole] = -1
    return NONE


@inlined
def _next_stock(
    held: Longs,
    reach: Longs,
    owed: Longs,
    allowed: Longs,
    stock: Longs,
    holes: int,
    memo: Longs,
    work: Longs,
) -> int:
    """Step `stock` on to the next symbol counts that give each turn the marks `owed`, of either kind.

    `held[symbol, turn]` counts a guess's symbols, and `reach` sums that over the later symbols. `allowed` has
    a bit for each count that a symbol may have. A stock of -1s starts the search.
    """
    is_resumed = stock[0] >= 0
    symbol = len(stock) - 1 if is_resumed else 0
    left = 0 if is_resumed else holes
    fruitful = symbol if is_resumed else -1  # the states down to here had an answer, so are no dead ends
    while symbol >= 0:
        work[0] -= len(owed) + 4
        if work[0] < 0:
            return GAVE_UP
        old = max(stock[symbol], 0)
        left += old
        new = stock[symbol] + 1
        while new <= left and not allowed[symbol] >> new & 1:
            new += 1
        taken = new if new <= left else 0
        is_overpaid, is_short = new > left, symbol + 1 == len(stock) and taken < left
        for turn in range(len(owed)):
            owed[turn] += min(old, held[symbol, turn]) - min(taken, held[symbol, turn])
            is_overpaid |= owed[turn] < 0
            is_short |= owed[turn] > min(left - taken, reach[symbol, turn])
        if is_overpaid:  # and more of this symbol would be too
            for turn in range(len(owed)):
                owed[turn] += min(taken, held[symbol, turn])
            if symbol > fruitful:
                key = _hash(owed, stock[:0], symbol, left)
                memo[key % MEMO_SIZE] = key
            stock[symbol] = -1
            symbol -= 1
            fruitful = min(fruitful, symbol)
            continue
        stock[symbol] = new
        left -= new
        if not is_short:
            if symbol + 1 == len(stock):
                return FOUND
            key = _hash(owed, stock[:0], symbol + 1, left)
            symbol += memo[key % MEMO_SIZE] != key
    return NONE


@kernel("i8(i8[:, ::1], i8[:, ::1], i8[:, ::1], i8[:, ::1], i8[::1], i8[::1], i8[::1], i8[::1], i8[::1])")
def search(
    played: Longs,
    held: Longs,
    reach: Longs,
    marks: Longs,
    counts: Longs,
    symbols: Longs,
    code: Longs,
    memo: Longs,
    work: Longs,
) -> int:
    """Find a code with `marks` (a row of exact ones, a row of totals), `counts` and `symbols` as allowed."""
    stock, spent, owed = counts.copy(), counts.copy(), marks[1].copy()
    # Exact marks alone often settle it, which would otherwise be found again for every stock.
    for symbol in range(len(stock)):
        spent[symbol] = counts[symbol] > 1
        stock[symbol] = -1
    kept = work[0] * 3 // 4
    work[0] -= kept
    outcome = _place(played, marks[0].copy(), symbols, spent, np.int64(0), code, memo, work)
    work[0] += kept
    if outcome == NONE:
        return NONE
    memo[:] = 0
    while True:
        outcome = _next_stock(held, reach, owed, counts, stock, len(code), memo, work)
        if outcome != FOUND:
            return outcome
        outcome = _place(played, marks[0].copy(), symbols, stock.copy(), np.int64(1), code, memo, work)
        if outcome != NONE:
            return outcome
