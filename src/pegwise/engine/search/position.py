"""A position whose codes can be listed."""

from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, by_symbols, every_code, marks_by_number
from pegwise.engine.kernels.calls import plain_total, split
from pegwise.engine.search.guesses import Candidates, candidates_for


class Position(NamedTuple):
    """Some turns, and the codes that fit them. A total counts the guesses that crack every one of these."""

    shape: Shape
    clues: Clues
    codes: Codes  # those of the same symbols are together, which makes counting parts quicker
    size: int  # how many codes
    played: int  # a bit for each symbol that has been in a guess
    possible: int  # a bit for each symbol that is in one of the codes
    settled: int  # the best total if it is plain without a search, and otherwise 0

    @classmethod
    def of(cls, shape: Shape, clues: Clues, codes: Codes) -> "Position":
        played = _bits(b"".join(guess for guess, _ in clues))
        possible = _bits(bytes(np.flatnonzero(np.bincount(codes.ravel())).tolist()))
        return cls(shape, clues, by_symbols(codes), len(codes), played, possible, plain_total(codes))

    @classmethod
    def start(cls, shape: Shape) -> "Position":
        return cls.of(shape, (), every_code(shape))

    @property
    def key(self) -> bytes:
        return self.codes.tobytes()

    def candidates(self) -> Candidates:
        return candidates_for(self.shape, self.played, self.possible)

    def parts(self, guess: Code) -> list["Position"]:
        """The positions that the guess can lead to, unless it wins."""
        codes, parts = self.split(guess)
        return [self.part(guess, codes, part) for part in parts]

    def unsettled(self, guess: Code) -> tuple[int, list["Position"]]:
        """The guess's total as far as it is plain, and the parts still to be added, largest first."""
        codes, parts = self.split(guess)
        rest = [self.part(guess, codes, part) for part in parts if not part[-1]]
        return self.size + sum([part[-1] for part in parts]), sorted(rest, key=lambda part: -part.size)

    def split(self, guess: Code) -> tuple[Codes, list[list[int]]]:
        """What the kernel of that name gives, less the win. Most parts never need to become positions."""
        codes, parts = split(self.codes, guess)
        return codes, parts[:-1] if codes[-1].tobytes() == guess else parts

    def part(self, guess: Code, codes: Codes, part: list[int]) -> "Position":
        mark, start, end, possible, settled = part
        clues = (*self.clues, (guess, marks_by_number(self.shape.holes)[mark]))
        played = self.played | _bits(guess)
        return Position(self.shape, clues, codes[start:end], end - start, played, possible, settled)


def _bits(symbols: bytes) -> int:
    bits = 0
    for symbol in symbols:
        bits |= 1 << symbol
    return bits
