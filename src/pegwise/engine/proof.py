"""Find a code that fits some turns and meets some conditions, or prove that there is none."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np

from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.engine.kernels import warm_up
from pegwise.engine.proof_kernels import FOUND, GAVE_UP, MEMO_SIZE, search
from pegwise.engine.splitting import Longs

UNLIMITED = 1 << 60
_SETTING_UP = 4_000  # what a search costs before its first step, in the same units of work


@dataclass(frozen=True)
class Occurs:
    """A symbol is in the code from `at_least` to `at_most` times."""

    symbol: str
    at_least: int
    at_most: int

    def is_true_of(self, code: str) -> bool:
        return self.at_least <= code.count(self.symbol) <= self.at_most


@dataclass(frozen=True)
class Holds:
    """A hole, counted from 0, holds a symbol, or doesn't."""

    symbol: str
    hole: int
    truth: bool

    def is_true_of(self, code: str) -> bool:
        return (code[self.hole] == self.symbol) == self.truth


Claim = Occurs | Holds


class Finding(NamedTuple):
    """With no `code`, there is none if the search `is_settled`; otherwise it ran out of work."""

    code: str | None
    is_settled: bool
    work: int


class _Evidence(NamedTuple):
    """Turns as the kernels take them. Symbols are numbered by `order`: the most played prune soonest."""

    order: str
    unplayed: str
    played: Longs
    held: Longs
    reach: Longs
    marks: Longs


def find_code(
    rules: Rules,
    turns: Turns,
    *,
    meeting: Iterable[Claim] = (),
    breaking: Claim | None = None,
    work: int = UNLIMITED,
) -> Finding:
    """Look for a code that fits the turns, makes each of `meeting` true and makes `breaking` false."""
    evidence = _evidence(rules, turns)
    conditions = [(claim, True) for claim in meeting] + ([(breaking, False)] if breaking else [])
    counts, symbols = _allowed(rules, evidence.order, conditions)
    # Symbols that nothing mentions are interchangeable, so the last of them stands for them all.
    named = {claim.symbol for claim, _ in conditions}
    spares = [key for key in evidence.unplayed if key not in named]
    for key in spares:
        counts[evidence.order.index(key)] = _bits(0, 0)
    if spares:
        counts[evidence.order.index(spares[-1])] = _bits(0, rules.holes if rules.repeats else len(spares))

    code, left = np.zeros(rules.holes, np.int64), np.array([work], np.int64)
    memo = np.zeros(MEMO_SIZE, np.int64)
    outcome = search(*evidence[2:], np.array(counts, np.int64), np.array(symbols, np.int64), code, memo, left)
    spent = _SETTING_UP + work - int(left[0])
    if outcome != FOUND:
        return Finding(None, outcome != GAVE_UP, spent)
    stand_ins = cycle(spares)
    keys = (evidence.order[symbol] for symbol in code.tolist())
    return Finding("".join(next(stand_ins) if key in spares else key for key in keys), True, spent)


@lru_cache(256)
def _evidence(rules: Rules, turns: Turns) -> _Evidence:
    warm_up()
    pegs = "".join(turn.guess for turn in turns)
    order = "".join(sorted(rules.symbols, key=pegs.count, reverse=True))
    played = np.array([order.index(key) for key in pegs], np.int64).reshape(len(turns), rules.holes)
    held = (played == np.arange(len(order))[:, None, None]).sum(axis=2, dtype=np.int64)
    reach = rules.holes - held.cumsum(axis=0)
    marks = np.array([[turn.mark.exact for turn in turns], [sum(turn.mark) for turn in turns]], np.int64)
    return _Evidence(order, order[len(set(pegs)) :], played, held, reach, marks)


def _bits(lowest: int, highest: int) -> int:
    return (2 << highest) - (1 << lowest) if lowest <= highest else 0


def _allowed(rules: Rules, order: str, conditions: list[tuple[Claim, bool]]) -> tuple[list[int], list[int]]:
    """As bits: the counts that each symbol may have, and the symbols that each hole may hold."""
    counts = [_bits(0, most_of_a_symbol(rules))] * len(order)
    symbols = [_bits(0, len(order) - 1)] * rules.holes
    for claim, truth in conditions:
        symbol = order.index(claim.symbol)
        if isinstance(claim, Occurs):
            inside = _bits(claim.at_least, claim.at_most)
            counts[symbol] &= inside if truth else ~inside
        else:
            symbols[claim.hole] &= 1 << symbol if claim.truth == truth else ~(1 << symbol)
    # Counts are chosen first, so they must hear what the holes demand.
    for symbol in {order.index(claim.symbol) for claim, _ in conditions}:
        counts[symbol] &= _bits(symbols.count(1 << symbol), sum(hole >> symbol & 1 for hole in symbols))
    return counts, symbols
