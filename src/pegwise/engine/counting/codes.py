"""Codes and marks as the engine holds them: a symbol as its index in the board's list, a mark as one byte."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.core.errors import BadInput
from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules
from pegwise.engine.counting.rng import Rng
from pegwise.engine.kernels.calls import EXACT_UNIT, MOST_SYMBOLS, MOST_TURNS, Bytes, PackedTurns

Code: TypeAlias = bytes  # a symbol for each hole
Codes: TypeAlias = Bytes  # a row for each code
Clues: TypeAlias = tuple[tuple[Code, Mark], ...]  # a clue is a turn whose guess is encoded

_SYMBOL_HASHES = Rng(0).uint64s(MOST_SYMBOLS)


class Shape(NamedTuple):
    """A board without its symbols' names or its guess limit. `classic` and `4x6` are one shape."""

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
        """The number of codes on the board."""
        codes: int = self.symbols**self.holes if self.repeats else math.perm(self.symbols, self.holes)
        return codes if self.leading_zero else codes - codes // self.symbols


def encode(symbols: str, text: str) -> Code:
    """Convert a code's text to bytes, each the index of its character in `symbols`."""
    return bytes(map(symbols.index, text))


def decode(symbols: str, code: Code) -> str:
    """Convert a code from bytes, each an index into `symbols`, to its text."""
    return "".join(symbols[index] for index in code)


@lru_cache(256)
def clues_of(rules: Rules, turns: Turns) -> Clues:
    """Encode the turns, leaving out any that repeats an earlier one. Raise `BadInput` for too many."""
    clues = tuple(dict.fromkeys((encode(rules.symbols, guess), mark) for guess, mark in turns))
    if len(clues) > MOST_TURNS:
        raise BadInput(
            f"That is {len(clues)} different turns, and the engine takes {MOST_TURNS}.", "Leave some out."
        )
    return clues


def guesses_of(clues: Clues) -> tuple[Code, ...]:
    return tuple(guess for guess, _ in clues)


def pack_for_kernels(shape: Shape, clues: Clues) -> PackedTurns:
    marks = [[mark.exact for _, mark in clues], [sum(mark) for _, mark in clues]]
    return PackedTurns(codes_to_array(guesses_of(clues), shape.holes), np.array(marks, np.uint8))


def codes_to_array(codes: Iterable[Code], holes: int) -> Codes:
    return np.frombuffer(bytearray().join(codes), np.uint8).reshape(-1, holes)


def sorted_codes(codes: Codes) -> Codes:
    return codes.take(_as_integers(codes).argsort(), axis=0)


def group_anagrams(codes: Codes) -> Codes:
    """Return the codes, reordered so that those with the same symbols in different holes are together."""
    hashes = sum(_SYMBOL_HASHES.take(column) for column in codes.T)
    return codes.take(np.argsort(hashes, kind="stable"), axis=0)


def unique_codes(codes: Codes) -> Codes:
    """Return each code once, in the order of first appearance."""
    return codes.take(first_indices(codes), axis=0)


def first_indices(codes: Codes) -> NDArray[np.intp]:
    """Return the indices of the codes that don't repeat an earlier code, in rising order."""
    return np.sort(np.unique(_as_integers(codes), return_index=True)[1])


def _as_integers(codes: Codes) -> NDArray[np.int64]:
    """Return each code as one number, so that the numbers sort as the codes do."""
    return codes @ MOST_SYMBOLS ** np.arange(codes.shape[1], dtype=np.int64)[::-1]


def fewest_blanks_first(codes: Codes, blank: int | None) -> Codes:
    return codes if blank is None else codes[(codes == blank).sum(axis=1).argsort(kind="stable")]


def random_codes(shape: Shape, count: int, rng: Rng) -> Codes:
    """Return `count` legal codes, drawn uniformly and with replacement."""
    codes = np.empty((count, shape.holes), np.uint8)
    for hole in range(shape.holes):
        lowest = 0 if hole or shape.leading_zero else 1
        choices = shape.symbols - lowest - (0 if shape.repeats else hole)
        codes[:, hole] = lowest + rng.integers_below(choices, count)
    if not shape.repeats:
        # So far, each peg is an index among the symbols that the earlier holes left.
        for hole in reversed(range(shape.holes - 1)):
            codes[:, hole + 1 :] += codes[:, hole + 1 :] >= codes[:, hole, None]
    return codes


def every_code(shape: Shape, unplayed: int = 0) -> Codes:
    """Return the board's codes in rising order.

    The last `unplayed` symbols count as interchangeable: a code uses each only after the one before it.
    """
    codes, symbols = np.zeros((1, shape.holes), np.uint8), np.arange(shape.symbols, dtype=np.uint8)
    highest_next = np.array([shape.symbols - unplayed], np.uint8)
    for hole in range(shape.holes):
        allowed = symbols <= highest_next[:, None]
        if not shape.repeats:
            allowed[np.arange(len(codes))[:, None], codes[:, :hole]] = False
        if hole == 0 and not shape.leading_zero:
            allowed[:, 0] = False
        rows, added = allowed.nonzero()
        codes = codes.take(rows, axis=0)
        codes[:, hole] = added
        highest_next = np.maximum(highest_next[rows], codes[:, hole] + 1)
    return codes


@cache
def mark_table(holes: int) -> dict[int, Mark]:
    """Return every mark that a guess can get, keyed by the byte that stands for it in the kernels."""
    marks = (Mark(exact, rest) for exact in range(holes + 1) for rest in range(holes - exact + 1))
    return {EXACT_UNIT * mark.exact + sum(mark): mark for mark in marks if mark != (holes - 1, 1)}
