"""Deduces from turns, and never sees a secret."""

import itertools
import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pegwise.core.advice import Count, Suggestion
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turn
from pegwise.core.rules import Rules

Turns = tuple[Turn, ...]


class Fitting(NamedTuple):
    codes: tuple[str, ...]
    complete: bool


class Appraisal(NamedTuple):
    best: str
    value: float
    best_value: float
    loss: float
    is_exact: bool


def _row(rules: Rules, code: str) -> Any:
    return np.array([rules.symbols.index(key) for key in code], np.uint8)


def _marks(codes: Any, guess: Any) -> tuple[Any, Any]:
    shared = sum(np.minimum((codes == s).sum(1), (guess == s).sum()) for s in set(guess))
    return (codes == guess).sum(1), shared


def _distance(rules: Rules, turns: Turns, codes: Any) -> Any:
    distance = np.zeros(len(codes), int)
    for guess, mark in turns:
        exact, shared = _marks(codes, _row(rules, guess))
        distance += abs(exact - mark.exact) + abs(shared - sum(mark))
    return distance + (0 if rules.repeats else (np.diff(np.sort(codes)) == 0).sum(1))


@lru_cache(32)
def _codes(rules: Rules, turns: Turns) -> tuple[Any, bool]:
    symbols = len(rules.symbols)
    if symbols**rules.holes <= 2_000_000:
        if turns:
            codes = _codes(rules, turns[:-1])[0]
        else:
            codes = np.array(list(itertools.product(range(symbols), repeat=rules.holes)), np.uint8)
        return codes[_distance(rules, turns[-1:], codes) == 0], True
    random, rows = np.random.default_rng(0), np.arange(200)
    codes = random.integers(symbols, size=(200, rules.holes), dtype=np.uint8)
    distance, found = _distance(rules, turns, codes), set[bytes]()
    for step in range(3000):
        moved, (one, other) = codes.copy(), random.integers(rules.holes, size=(2, 200))
        moved[rows, one] = codes[rows, other] if step % 2 else random.integers(symbols, size=200)
        if step % 2:
            moved[rows, other] = codes[rows, one]
        after = _distance(rules, turns, moved)
        taken = after - distance < random.exponential(0.6, 200)
        codes[taken], distance[taken] = moved[taken], after[taken]
        found.update(map(bytes, codes[distance == 0]))
        if len(found) > 100:
            break
    return np.frombuffer(b"".join(sorted(found)), np.uint8).reshape(-1, rules.holes), False


def count(rules: Rules, turns: Turns) -> Count:
    if not turns:
        return Count(rules.size, True)
    codes, complete = _codes(rules, turns)
    return Count(len(codes), complete)


def fitting(rules: Rules, turns: Turns, most: int) -> Fitting:
    codes, complete = _codes(rules, turns)
    texts = tuple("".join(rules.symbols[s] for s in code) for code in codes[:most])
    return Fitting(texts, complete and len(codes) <= most)


def pick_fitting(rules: Rules, turns: Turns, seed: int) -> str:
    codes, complete = _codes(rules, turns)
    if not len(codes):
        raise NoCodeFits(complete)
    return "".join(rules.symbols[s] for s in codes[np.random.default_rng(abs(seed)).integers(len(codes))])


def _needed(codes: int) -> float:
    return 1 + math.log(codes) / 2.2


def _value(rules: Rules, turns: Turns, guess: str) -> float:
    exact, shared = _marks(_codes(rules, turns)[0][:20_000], _row(rules, guess))
    sizes = np.bincount(exact * 13 + shared, minlength=1)[: rules.holes * 14]
    return float(1 + sum(size * _needed(size) for size in sizes if size) / len(exact))


def suggest(rules: Rules, turns: Turns) -> Suggestion:
    tried = [pick_fitting(rules, turns, seed) for seed in range(30)]
    return Suggestion(min(tried, key=lambda guess: _value(rules, turns, guess)), True, *count(rules, turns))


def still_needed(rules: Rules, turns: Turns) -> float:
    if any(turn.mark.exact == rules.holes for turn in turns):
        return 0.0
    return _needed(max(1, count(rules, turns).codes))


def par(rules: Rules) -> float:
    return still_needed(rules, ())


def appraise(rules: Rules, turns: Turns, guess: str) -> Appraisal:
    best = suggest(rules, turns).guess
    value, best_value = _value(rules, turns, guess), _value(rules, turns, best)
    return Appraisal(best, value, best_value, max(0.0, value - best_value), False)


def is_compiled() -> bool:
    return True


def warm_up() -> None:
    """Plain NumPy has nothing to compile."""
