"""Renames symbols and reorders holes, so that games that differ only in those become one game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, guesses_of


class StandardFrame(NamedTuple):
    """An order of a board's holes and symbols, in which `4456` and `1123` are the same opening."""

    holes: tuple[int, ...]  # the board's hole for each of the frame's
    symbols: bytes  # the board's symbol for each of the frame's

    def from_board(self, code: Code) -> Code:
        """Reorder a code's holes and renumber its symbols, from the board's order to the standard one."""
        return bytes(self.symbols.index(code[hole]) for hole in self.holes)

    def to_board(self, code: Code) -> Code:
        """Reorder a code's holes and renumber its symbols, from the standard order to the board's."""
        return bytes(self.symbols[code[self.holes.index(hole)]] for hole in range(len(code)))

    def codes_to_board(self, codes: Codes) -> Codes:
        """Convert an array of codes from the standard order of holes and symbols back to the board's."""
        return np.frombuffer(self.symbols, np.uint8).take(codes[:, np.argsort(self.holes)])


@lru_cache(256)
def standard_frame(shape: Shape, guesses: tuple[Code, ...]) -> StandardFrame:
    """Return the order of holes and symbols (the frame) that puts these guesses in a standard form.

    Holes are ranked by what was played in them, and ties go to the first. Tied holes are nearly always
    interchangeable. Where they aren't, two equal games may look different in their frames. So equal
    standard forms prove that two games are equal, but different ones prove nothing.
    """
    # Where a code can't start with 0, that hole and that symbol are like no other, and both stay first.
    fixed = [] if shape.leading_zero else [0]
    ranks = _refine_ranks(shape, guesses, [hole not in fixed for hole in range(shape.holes)])
    while tied := [rank for rank in ranks if ranks.count(rank) > 1]:
        first = ranks.index(min(tied))
        ranks = _refine_ranks(shape, guesses, [(rank, hole != first) for hole, rank in enumerate(ranks)])
    holes = tuple(sorted(range(shape.holes), key=ranks.__getitem__))
    played = [guess[hole] for guess in guesses for hole in holes]
    return StandardFrame(holes, bytes(dict.fromkeys([*fixed, *played, *range(shape.symbols)])))


def standard_form(shape: Shape, guesses: tuple[Code, ...]) -> tuple[Code, ...]:
    """Return the guesses with holes reordered and symbols renamed so that, say, 4456 and 1123 are equal."""
    return tuple(map(standard_frame(shape, guesses).from_board, guesses))


def standard_clues(shape: Shape, clues: Clues) -> Clues:
    """Return the clues with their guesses' holes and symbols put in a standard order. The marks stay."""
    frame = standard_frame(shape, guesses_of(clues))
    return tuple((frame.from_board(guess), mark) for guess, mark in clues)


def standard_next_guess(shape: Shape, guesses: tuple[Code, ...], guess: Code) -> Code:
    """Put a next guess in the standard order of `guesses`, so that guesses equal by symmetry become one.

    That gives them the same estimate on a sampled board. It is done by way of a second frame, which is
    only safe if it leads back to the same earlier guesses. Otherwise the guess is converted as it stands.
    """
    *earlier, last = standard_form(shape, (*guesses, guess))
    if standard_form(shape, tuple(earlier)) == standard_form(shape, guesses):
        return standard_frame(shape, tuple(earlier)).from_board(last)
    return standard_frame(shape, guesses).from_board(guess)


def _refine_ranks(shape: Shape, guesses: tuple[Code, ...], hole_keys: Sequence[Any]) -> list[int]:
    """Rank the holes by their keys, then break ties by the symbols played in them, until nothing changes."""
    ranks = _ranks_of(hole_keys)
    while True:
        # Symbols are told apart by the turns and holes that they were played in. A fixed zero comes first.
        uses: list[list[tuple[int, int]]] = [[] for _ in range(shape.symbols)]
        for turn, guess in enumerate(guesses):
            for rank, symbol in zip(ranks, guess, strict=True):
                uses[symbol].append((turn, rank))
        symbol_keys = [(shape.leading_zero or symbol > 0, *sorted(use)) for symbol, use in enumerate(uses)]
        symbol_ranks = _ranks_of(symbol_keys)
        keys = [(rank, *[symbol_ranks[guess[hole]] for guess in guesses]) for hole, rank in enumerate(ranks)]
        if (finer := _ranks_of(keys)) == ranks:
            return ranks
        ranks = finer


def _ranks_of(values: Sequence[Any]) -> list[int]:
    """Return each value's rank from 0 up, with equal values sharing a rank."""
    return list(map(sorted(set(values)).index, values))
