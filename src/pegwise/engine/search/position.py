"""A position whose codes can be listed, and what a guess does to it."""

from typing import NamedTuple, TypeAlias

import numpy as np

from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, by_symbols, every_code, marks_by_number
from pegwise.engine.kernels.calls import plain_total, split
from pegwise.engine.search.guesses import Candidates, candidates_for

# A code that isn't cracked in time counts the guesses left plus one, as in a score, and this on top.
# It is more than any total of guesses, so the lowest total always loses the fewest codes.
LOST = 2**24
PLENTY = 2**16  # guesses left, for a search that ignores the guess limit

Key: TypeAlias = tuple[bytes, int]


class Position(NamedTuple):
    """Some turns, and the codes that fit them. A total counts the guesses that crack every one of these."""

    shape: Shape
    clues: Clues
    codes: Codes  # those of the same symbols are together, which makes counting parts quicker
    size: int  # how many codes
    played: int  # a bit for each symbol that has been in a guess
    possible: int  # a bit for each symbol that is in one of the codes
    settled: int  # the best total if it is plain without a search, and otherwise 0
    guesses_left: int = PLENTY

    @classmethod
    def of(cls, shape: Shape, clues: Clues, codes: Codes) -> "Position":
        played = _bits(b"".join(guess for guess, _ in clues))
        possible = _bits(bytes(np.flatnonzero(np.bincount(codes.ravel())).tolist()))
        return cls(shape, clues, by_symbols(codes), len(codes), played, possible, plain_total(codes))

    @classmethod
    def start(cls, shape: Shape) -> "Position":
        return cls.of(shape, (), every_code(shape))

    def within(self, guesses_left: int) -> "Position":
        """The same position, for a search that heeds the guess limit."""
        settled = _settled_within(guesses_left, self.size, self.settled)
        return self._replace(settled=settled, guesses_left=guesses_left)

    @property
    def key(self) -> Key:
        """Equal for positions that have the same best total. More guesses than codes are never needed."""
        return self.codes.tobytes(), min(self.guesses_left, self.size)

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
        """The codes in order of mark, and each part but the win as `calls.split` describes it.

        That is quicker than `parts`, for a search that looks closely at only a few of them.
        """
        codes, parts = split(self.codes, guess)
        if self.guesses_left <= 3:
            for part in parts:
                part[-1] = _settled_within(self.guesses_left - 1, part[2] - part[1], part[-1])
        return codes, parts[:-1] if codes[-1].tobytes() == guess else parts

    def part(self, guess: Code, codes: Codes, part: list[int]) -> "Position":
        mark, start, end, possible, settled = part
        clues = (*self.clues, (guess, marks_by_number(self.shape.holes)[mark]))
        played = self.played | _bits(guess)
        left = self.guesses_left - 1
        return Position(self.shape, clues, codes[start:end], end - start, played, possible, settled, left)


def _settled_within(guesses_left: int, size: int, settled: int) -> int:
    """What is plain of a total under the guess limit, given what is plain without it."""
    if guesses_left < 2:  # a last guess wins one code
        return guesses_left + (size - guesses_left) * (guesses_left + 1 + LOST)
    # A settled total of twice the size leaves a pair of codes, which takes three guesses.
    return 0 if guesses_left == 2 and settled == 2 * size else settled


def _bits(symbols: bytes) -> int:
    bits = 0
    for symbol in symbols:
        bits |= 1 << symbol
    return bits
