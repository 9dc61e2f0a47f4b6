"""A position whose codes can be listed, and what a guess does to it."""

from typing import NamedTuple, TypeAlias

import numpy as np

from pegwise.core.marking import Mark
from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, every_code, group_anagrams, mark_table
from pegwise.engine.kernels import calls
from pegwise.engine.search.candidates import Candidates, candidates_for

# A code that isn't cracked in time counts the guesses left plus one, as in a score, and this on top.
# It is more than any total of guesses, so the lowest total always loses the fewest codes.
LOSS_PENALTY = 2**24
_NO_LIMIT = 2**16  # guesses left, for a search that ignores the guess limit
_START, _END, _TOTAL = 1, 2, 4  # in a row of `calls.split_codes`, which stays a list for speed

PositionKey: TypeAlias = tuple[bytes, int]


class Position(NamedTuple):
    """Some turns, and all the codes that fit them."""

    shape: Shape
    clues: Clues
    codes: Codes  # those of the same symbols are together, which makes counting parts quicker
    size: int  # how many codes
    played: int  # a bit for each symbol that has been in a guess
    possible: int  # a bit for each symbol that is in one of the codes
    obvious_total: int  # the lowest total if it is known without a search, and otherwise 0
    guesses_left: int = _NO_LIMIT

    @classmethod
    def of(cls, shape: Shape, clues: Clues, codes: Codes) -> "Position":
        played = _bit_mask(b"".join(guess for guess, _ in clues))
        possible = _bit_mask(bytes(np.flatnonzero(np.bincount(codes.ravel())).tolist()))
        total = calls.obvious_total(codes)
        return cls(shape, clues, group_anagrams(codes), len(codes), played, possible, total)

    @classmethod
    def initial(cls, shape: Shape) -> "Position":
        return cls.of(shape, (), every_code(shape))

    def with_guess_limit(self, guesses_left: int) -> "Position":
        total = _obvious_total_within(guesses_left, self.size, self.obvious_total)
        return self._replace(obvious_total=total, guesses_left=guesses_left)

    @property
    def key(self) -> PositionKey:
        """A cache key: the codes, and the guesses left, which are capped at the number of codes."""
        return self.codes.tobytes(), min(self.guesses_left, self.size)

    @property
    def last_mark(self) -> Mark:
        return self.clues[-1][1]

    def candidates(self) -> Candidates:
        return candidates_for(self.shape, self.played, self.possible)

    def parts(self, guess: Code) -> list["Position"]:
        """Return the position after each mark that the guess can get, except the win."""
        codes, rows = self.split(guess)
        return [self.part_from_row(guess, codes, row) for row in rows]

    def partial_total(self, guess: Code) -> tuple[int, list["Position"]]:
        """Return the guesses over all codes that need no search, and the positions that do, largest first."""
        codes, rows = self.split(guess)
        rest = [self.part_from_row(guess, codes, row) for row in rows if not row[_TOTAL]]
        return self.size + sum([row[_TOTAL] for row in rows]), sorted(rest, key=lambda part: -part.size)

    def split(self, guess: Code) -> tuple[Codes, list[list[int]]]:
        """Return the codes in order of mark, and a row of `calls.split_codes` for each part but the win.

        That is quicker than `parts`, for a search that looks closely at only a few of them.
        """
        codes, rows = calls.split_codes(self.codes, guess)
        if self.guesses_left <= 3:
            for row in rows:
                size = row[_END] - row[_START]
                row[_TOTAL] = _obvious_total_within(self.guesses_left - 1, size, row[_TOTAL])
        return codes, rows[:-1] if codes[-1].tobytes() == guess else rows

    def part_from_row(self, guess: Code, codes: Codes, row: list[int]) -> "Position":
        """Build the position after the guess from the sorted codes and one row that `split` returned."""
        mark, start, end, possible, total = row
        clues = (*self.clues, (guess, mark_table(self.shape.holes)[mark]))
        played, left = self.played | _bit_mask(guess), self.guesses_left - 1
        return Position(self.shape, clues, codes[start:end], end - start, played, possible, total, left)


def _obvious_total_within(guesses_left: int, size: int, total: int) -> int:
    """Adjust `total`, the guesses that crack `size` codes, for the limit. Return 0 if it needs a search."""
    if guesses_left < 2:  # a last guess wins one code
        return guesses_left + (size - guesses_left) * (guesses_left + 1 + LOSS_PENALTY)
    # An obvious total of twice the size leaves a pair of codes, which takes three guesses.
    return 0 if guesses_left == 2 and total == 2 * size else total


def _bit_mask(symbols: bytes) -> int:
    mask = 0
    for symbol in symbols:
        mask |= 1 << symbol
    return mask
