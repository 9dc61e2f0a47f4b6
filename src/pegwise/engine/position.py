"""A position whose codes can be listed."""

from typing import NamedTuple

import numpy as np

from pegwise.engine.codes import Clues, Code, Codes, Shape, marks_by_number
from pegwise.engine.guesses import Choice, choice_for, every_code
from pegwise.engine.splitting import UNSETTLED, split


class Position(NamedTuple):
    """Some turns, and the codes that fit them. A total counts the guesses that crack every one of these."""

    shape: Shape
    clues: Clues
    codes: Codes
    possible: int  # a bit for each symbol that is in one of the codes
    settled: int = UNSETTLED  # the best total, if it was plain without a search

    @classmethod
    def of(cls, shape: Shape, clues: Clues, codes: Codes) -> "Position":
        return cls(shape, clues, codes, _bits(np.flatnonzero(np.bincount(codes.ravel())).tolist()))

    @classmethod
    def start(cls, shape: Shape) -> "Position":
        return cls.of(shape, (), every_code(shape))

    @property
    def size(self) -> int:
        return len(self.codes)

    @property
    def key(self) -> bytes:
        return self.codes.tobytes()

    @property
    def played(self) -> int:
        """A bit for each symbol that has been in a guess."""
        return _bits(b"".join([guess for guess, _ in self.clues]))

    def choice(self) -> Choice:
        return choice_for(self.shape, self.played, self.possible)

    def parts(self, guess: Code) -> list["Position"]:
        """The positions that the guess can lead to, unless it wins."""
        codes, parts = split(self.codes, guess)
        marks = marks_by_number(self.shape.holes)
        return [
            Position(self.shape, (*self.clues, (guess, marks[mark])), codes[start:end], possible, settled)
            for mark, start, end, possible, settled in parts
            if marks[mark].exact < self.shape.holes
        ]

    def unsettled(self, guess: Code) -> tuple[int, list["Position"]]:
        """The guess's total as far as it is plain, and the parts still to be added, largest first."""
        codes, parts = split(self.codes, guess)
        marks, total, rest = marks_by_number(self.shape.holes), len(codes), []
        for mark, start, end, possible, settled in parts:
            if settled == UNSETTLED:
                rest.append(
                    Position(self.shape, (*self.clues, (guess, marks[mark])), codes[start:end], possible)
                )
            elif marks[mark].exact < self.shape.holes:
                total += settled
        return total, sorted(rest, key=lambda part: -part.size)


def _bits(symbols: bytes | list[int]) -> int:
    return sum([1 << symbol for symbol in set(symbols)])
