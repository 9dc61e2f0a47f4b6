"""Renames symbols and reorders holes, so that games that differ only in those become one game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, guesses_of


class Relabelling(NamedTuple):
    """An order for a board's holes and symbols. A code is entered into it, and leaves it again."""

    holes: tuple[int, ...]  # the board's hole for each of the frame's
    symbols: bytes  # the board's symbol for each of the frame's

    def enter(self, code: Code) -> Code:
        return bytes(self.symbols.index(code[hole]) for hole in self.holes)

    def leave(self, code: Code) -> Code:
        return bytes(self.symbols[code[self.holes.index(hole)]] for hole in range(len(code)))

    def leave_all(self, codes: Codes) -> Codes:
        return np.frombuffer(self.symbols, np.uint8).take(codes[:, np.argsort(self.holes)])


@lru_cache(256)
def relabelling_of(shape: Shape, guesses: tuple[Code, ...]) -> Relabelling:
    """The standard frame for these guesses: in it, `4456` and `1123` are the same opening.

    Holes are ranked by what was played in them, and ties go to the first. Tied holes are nearly always
    interchangeable. Where they aren't, two equal games may look different in their frames. So equal
    standard forms prove that two games are equal, but different ones prove nothing.
    """
    # Where a code can't start with 0, that hole and that symbol are like no other, and both stay first.
    fixed = [] if shape.leading_zero else [0]
    ranks = _refined(shape, guesses, _ranked([hole not in fixed for hole in range(shape.holes)]))
    while tied := [rank for rank in ranks if ranks.count(rank) > 1]:
        first = ranks.index(min(tied))
        ranks = _refined(shape, guesses, _ranked([(rank, hole != first) for hole, rank in enumerate(ranks)]))
    holes = tuple(sorted(range(shape.holes), key=ranks.__getitem__))
    played = [guess[hole] for guess in guesses for hole in holes]
    return Relabelling(holes, bytes(dict.fromkeys([*fixed, *played, *range(shape.symbols)])))


def standard(shape: Shape, guesses: tuple[Code, ...]) -> tuple[Code, ...]:
    return tuple(map(relabelling_of(shape, guesses).enter, guesses))


def standard_clues(shape: Shape, clues: Clues) -> Clues:
    frame = relabelling_of(shape, guesses_of(clues))
    return tuple((frame.enter(guess), mark) for guess, mark in clues)


def standard_guess(shape: Shape, guesses: tuple[Code, ...], guess: Code) -> Code:
    """Enter a guess into the frame of `guesses`, so that guesses that are equal by symmetry become one.

    That gives them the same estimate on a sampled board. It is done by way of a second frame, which is
    only safe if it leads back to the same earlier guesses. Otherwise the guess is entered as it stands.
    """
    *earlier, last = standard(shape, (*guesses, guess))
    if standard(shape, tuple(earlier)) == standard(shape, guesses):
        return relabelling_of(shape, tuple(earlier)).enter(last)
    return relabelling_of(shape, guesses).enter(guess)


def _refined(shape: Shape, guesses: tuple[Code, ...], ranks: list[int]) -> list[int]:
    """Tells symbols apart by their holes, and holes by their symbols, until nothing changes."""
    while True:
        uses: list[list[tuple[int, int]]] = [[] for _ in range(shape.symbols)]
        for turn, guess in enumerate(guesses):
            for rank, symbol in zip(ranks, guess, strict=True):
                uses[symbol].append((turn, rank))
        symbols = _ranked(
            [(shape.leading_zero or symbol > 0, *sorted(use)) for symbol, use in enumerate(uses)]
        )
        finer = _ranked(
            [(rank, *[symbols[guess[hole]] for guess in guesses]) for hole, rank in enumerate(ranks)]
        )
        if finer == ranks:
            return ranks
        ranks = finer


def _ranked(values: Sequence[Any]) -> list[int]:
    return list(map(sorted(set(values)).index, values))
