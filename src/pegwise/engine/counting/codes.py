"""Codes and marks as the engine holds them: symbols by their place in the palette, a mark as one byte."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.core.errors import BadInput
from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules
from pegwise.engine.counting.dice import Dice
from pegwise.engine.kernels.calls import EXACT, MOST_SYMBOLS, MOST_TURNS, Bytes, Marked

Code: TypeAlias = bytes  # a symbol for each hole
Codes: TypeAlias = Bytes  # a row for each code
Clue: TypeAlias = tuple[Code, Mark]  # a turn
Clues: TypeAlias = tuple[Clue, ...]

_SYMBOL_KEYS = Dice(0).bits(MOST_SYMBOLS)


class Shape(NamedTuple):
    """What the engine knows of a board. `classic` and `4x6` are one shape."""

    holes: int
    symbols: int
    repeats: bool = True
    guess_repeats: bool = True
    leading_zero: bool = True  # whether the code may have symbol 0 in hole 0

    @classmethod
    def of(cls, rules: Rules) -> "Shape":
        return cls(rules.holes, len(rules.symbols), rules.repeats, rules.guess_repeats, rules.leading_zero)

    @property
    def size(self) -> int:
        codes: int = self.symbols**self.holes if self.repeats else math.perm(self.symbols, self.holes)
        return codes if self.leading_zero else codes - codes // self.symbols


def encode(keys: str, text: str) -> Code:
    return bytes(map(keys.index, text))


def decode(keys: str, code: Code) -> str:
    return "".join(keys[symbol] for symbol in code)


@lru_cache(256)
def clues_of(rules: Rules, turns: Turns) -> Clues:
    """The turns, less any that only repeats an earlier one."""
    clues = tuple(dict.fromkeys((encode(rules.symbols, guess), mark) for guess, mark in turns))
    if len(clues) > MOST_TURNS:
        raise BadInput(
            f"That is {len(clues)} different turns, and the engine takes {MOST_TURNS}.", "Leave some out."
        )
    return clues


def guesses_of(clues: Clues) -> tuple[Code, ...]:
    return tuple(guess for guess, _ in clues)


def as_marked(shape: Shape, clues: Clues) -> Marked:
    marks = [[mark.exact for _, mark in clues], [sum(mark) for _, mark in clues]]
    return Marked(stacked(guesses_of(clues), shape.holes), np.array(marks, np.uint8))


def stacked(codes: Iterable[Code], holes: int) -> Codes:
    return np.frombuffer(bytearray().join(codes), np.uint8).reshape(-1, holes)


def in_order(codes: Codes) -> Codes:
    return codes.take(_numbers(codes).argsort(), axis=0)


def by_symbols(codes: Codes) -> Codes:
    """Brings together the codes that have the same symbols in different orders."""
    stocks = sum(_SYMBOL_KEYS.take(column) for column in codes.T)
    return codes.take(np.argsort(stocks, kind="stable"), axis=0)


def distinct(codes: Codes) -> Codes:
    """Each code once, in the order of first appearance."""
    return codes.take(first_places(codes), axis=0)


def first_places(codes: Codes) -> NDArray[np.intp]:
    """The rows that don't repeat an earlier one."""
    return np.sort(np.unique(_numbers(codes), return_index=True)[1])


def _numbers(codes: Codes) -> NDArray[np.int64]:
    return codes @ MOST_SYMBOLS ** np.arange(codes.shape[1], dtype=np.int64)[::-1]


def fewest_first(codes: Codes, symbol: int | None) -> Codes:
    """The codes in order of how often they have the symbol."""
    return codes if symbol is None else codes[(codes == symbol).sum(axis=1).argsort(kind="stable")]


def random_codes(shape: Shape, number: int, dice: Dice) -> Codes:
    """Every code is as likely."""
    codes = np.empty((number, shape.holes), np.uint8)
    for hole in range(shape.holes):
        lowest = 0 if hole or shape.leading_zero else 1
        codes[:, hole] = lowest + dice.below(shape.symbols - lowest - hole * (not shape.repeats), number)
    if not shape.repeats:
        # So far, each is a place among the symbols that the earlier holes left.
        for hole in reversed(range(shape.holes - 1)):
            codes[:, hole + 1 :] += codes[:, hole + 1 :] >= codes[:, hole, None]
    return codes


def every_code(shape: Shape, fresh: int = 0) -> Codes:
    """In rising order. Of the last `fresh` symbols, each appears only after the one before it has."""
    codes, symbols = np.zeros((1, shape.holes), np.uint8), np.arange(shape.symbols, dtype=np.uint8)
    highest = np.array([shape.symbols - fresh], np.uint8)  # that each code may take next
    for hole in range(shape.holes):
        allowed = symbols <= highest[:, None]
        if not shape.repeats:
            allowed[np.arange(len(codes))[:, None], codes[:, :hole]] = False
        if hole == 0 and not shape.leading_zero:
            allowed[:, 0] = False
        rows, added = allowed.nonzero()
        codes = codes.take(rows, axis=0)
        codes[:, hole] = added
        highest = np.maximum(highest[rows], codes[:, hole] + 1)
    return codes


@cache
def marks_by_number(holes: int) -> dict[int, Mark]:
    """Every mark that a code can earn, by the byte that stands for it."""
    marks = (Mark(exact, rest) for exact in range(holes + 1) for rest in range(holes - exact + 1))
    return {EXACT * mark.exact + sum(mark): mark for mark in marks if mark != (holes - 1, 1)}
