"""Codes and marks as the engine holds them: symbols by their place in the palette, a mark as one byte."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.core.errors import BadInput
from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules
from pegwise.engine.lanes import WIDTH

Code: TypeAlias = bytes  # a symbol for each hole
Codes: TypeAlias = NDArray[np.uint8]  # a row for each code
Clue: TypeAlias = tuple[Code, Mark]  # a turn
Clues: TypeAlias = tuple[Clue, ...]

MOST_SYMBOLS = 26
MARK_NUMBERS = 13 * 13  # for up to 12 holes


class Shape(NamedTuple):
    """What the engine knows of a board. `classic` and `4x6` are one shape."""

    holes: int
    symbols: int
    repeats: bool

    @classmethod
    def of(cls, rules: Rules) -> "Shape":
        return cls(rules.holes, len(rules.symbols), rules.repeats)

    @property
    def size(self) -> int:
        return int(self.symbols**self.holes if self.repeats else math.perm(self.symbols, self.holes))


def encode(keys: str, text: str) -> Code:
    return bytes(map(keys.index, text))


def decode(keys: str, code: Code) -> str:
    return "".join(keys[symbol] for symbol in code)


def clues_of(rules: Rules, turns: Turns) -> Clues:
    """The turns, less any that only repeats an earlier one."""
    clues = tuple(dict.fromkeys((encode(rules.symbols, guess), mark) for guess, mark in turns))
    if len(clues) > WIDTH:
        raise BadInput(f"That is {len(clues)} different turns, and the engine takes {WIDTH}. Leave some out.")
    return clues


def stacked(codes: Iterable[Code], holes: int) -> Codes:
    return np.frombuffer(bytearray().join(codes), np.uint8).reshape(-1, holes)


def distinct(codes: Codes) -> Codes:
    """Each code once, in the order of first appearance."""
    return codes[first_places(codes)]


def first_places(codes: Codes) -> NDArray[np.intp]:
    """The rows that don't repeat an earlier one."""
    numbers = codes @ MOST_SYMBOLS ** np.arange(codes.shape[1], dtype=np.int64)
    return np.sort(np.unique(numbers, return_index=True)[1])


def fewest_first(codes: Codes, symbol: int | None) -> Codes:
    """The codes in order of how often they have the symbol."""
    return codes if symbol is None else codes[(codes == symbol).sum(axis=1).argsort(kind="stable")]


def random_codes(shape: Shape, number: int, random: np.random.Generator) -> Codes:
    if shape.repeats:
        return random.integers(shape.symbols, size=(number, shape.holes), dtype=np.uint8)
    return random.random((number, shape.symbols)).argsort()[:, : shape.holes].astype(np.uint8)


@cache
def marks_by_number(holes: int) -> dict[int, Mark]:
    """Every mark that a code can earn. An exact peg counts `holes + 2` and a misplaced one 1."""
    marks = (Mark(exact, rest) for exact in range(holes + 1) for rest in range(holes - exact + 1))
    return {mark.exact * (holes + 2) + mark.misplaced: mark for mark in marks if mark != (holes - 1, 1)}
