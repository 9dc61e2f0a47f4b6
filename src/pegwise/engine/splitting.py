"""Splits codes into parts by the mark that one guess gets."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.codes import MARK_NUMBERS, MOST_SYMBOLS, Code, Codes
from pegwise.engine.kernels import inlined, kernel

Longs: TypeAlias = NDArray[np.int64]

UNSETTLED = 0
SPLITS_NOTHING = 0  # the fingerprint of a guess that can't win, and gets one mark from every code


def marks_of(codes: Codes, guess: Code) -> Codes:
    """The number of the mark that each code gives the guess."""
    marks = np.empty(len(codes), np.uint8)
    _mark_all(codes, _row(guess), marks)
    return marks


def split(codes: Codes, guess: Code) -> tuple[Codes, list[list[int]]]:
    """The codes in order of mark, and each part's mark number, start, end, symbols and total.

    The symbols are those in any of the part's codes, a bit each. The total is the fewest guesses that crack
    them all where one of the part's own codes shows it, and otherwise `UNSETTLED`.
    """
    ordered, parts = np.empty_like(codes), np.empty((min(len(codes), MARK_NUMBERS), 5), np.int64)
    found = _split(codes, _row(guess), ordered, parts)
    return ordered, parts[:found].tolist()


def fingerprints(codes: Codes, guesses: Codes) -> Longs:
    """A 64-bit hash for each guess, shared by guesses that make the same parts and win on the same code."""
    prints = np.empty(len(guesses), np.int64)
    _fingerprint(codes, guesses, prints)
    return prints


def _row(guess: Code) -> Codes:
    return np.frombuffer(bytearray(guess), np.uint8).reshape(1, -1)


@inlined
def _mark(codes: Codes, code: int, guesses: Codes, guess: int, spare: Longs) -> int:
    """`spare` has a 0 for each symbol, and is left so."""
    holes, mark = codes.shape[1], 0
    for hole in range(holes):
        spare[guesses[guess, hole]] += 1
    for hole in range(holes):
        symbol = codes[code, hole]
        mark += (symbol == guesses[guess, hole]) * (holes + 1) + (spare[symbol] > 0)
        spare[symbol] -= spare[symbol] > 0
    for hole in range(holes):
        spare[guesses[guess, hole]] = 0
    return mark


@kernel("void(u1[:, ::1], u1[:, ::1], u1[::1])")
def _mark_all(codes: Codes, guess: Codes, marks: Codes) -> None:
    spare = np.zeros(MOST_SYMBOLS, np.int64)
    for code in range(len(codes)):
        marks[code] = _mark(codes, code, guess, 0, spare)


@inlined
def _settle(codes: Codes, start: int, end: int, spare: Longs, seen: Longs) -> int:
    """A code that tells all n apart takes 2n - 1 guesses. No probe beats one that leaves a single pair."""
    size, fewest_clashes = end - start, 2
    for guess in range(start, end if size <= MARK_NUMBERS else start):
        clashes = 0
        for code in range(start, end):
            mark = _mark(codes, code, codes, guess, spare)
            clashes += seen[mark] == guess + 1
            seen[mark] = guess + 1
            if clashes == fewest_clashes:
                break
        fewest_clashes = clashes
        if not clashes:
            break
    return 2 * size - 1 + fewest_clashes if fewest_clashes < 2 else UNSETTLED


@kernel("i8(u1[:, ::1], u1[:, ::1], u1[:, ::1], i8[:, ::1])")
def _split(codes: Codes, guess: Codes, ordered: Codes, parts: Longs) -> int:
    spare, marks = np.zeros(MOST_SYMBOLS, np.int64), np.zeros(len(codes), np.int64)
    ends, symbols = np.zeros(MARK_NUMBERS + 1, np.int64), np.zeros(MARK_NUMBERS, np.int64)
    for code in range(len(codes)):
        marks[code] = _mark(codes, code, guess, 0, spare)
        ends[marks[code] + 1] += 1
    for mark in range(MARK_NUMBERS):
        ends[mark + 1] += ends[mark]
    for code in range(len(codes)):
        mark = marks[code]
        for hole in range(codes.shape[1]):
            ordered[ends[mark], hole] = codes[code, hole]
            symbols[mark] |= 1 << codes[code, hole]
        ends[mark] += 1
    found, start, seen = 0, 0, np.zeros(MARK_NUMBERS, np.int64)
    for mark in range(MARK_NUMBERS):
        if ends[mark] > start:
            parts[found, 0], parts[found, 1], parts[found, 2] = mark, start, ends[mark]
            parts[found, 3], parts[found, 4] = symbols[mark], _settle(ordered, start, ends[mark], spare, seen)
            found, start = found + 1, ends[mark]
    return found


@kernel("void(u1[:, ::1], u1[:, ::1], i8[::1])")
def _fingerprint(codes: Codes, guesses: Codes, prints: Longs) -> None:
    number, holes = codes.shape
    spare, firsts = np.zeros(MOST_SYMBOLS, np.int64), np.zeros(MARK_NUMBERS, np.int64)
    for guess in range(len(guesses)):
        # A part is named by its first code. Names count on from guess to guess, so none needs clearing.
        base, hashed = guess * number, 0
        for code in range(number):
            mark = _mark(codes, code, guesses, guess, spare)
            if firsts[mark] <= base:
                firsts[mark] = base + code + 1
            name = number if mark == holes * (holes + 2) else firsts[mark] - base - 1
            hashed = (hashed ^ (hashed >> 29) ^ name) * 0x2545F4914F6CDD1D
        prints[guess] = hashed
