"""Opening books: the guess and the total for each position, from every opening down to the endgames.

A line of a book is a position, its guess and its total: `AABCD/10/02 ABEFG 1234`. The position is the
opening, then the exact and misplaced counts of each mark so far; the guesses between are the book's own.
"""

from bisect import bisect_left
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from pegwise.core.marking import Mark
from pegwise.core.rules import LETTERS
from pegwise.engine.counting.codes import Clues, Code, Shape, decode, encode, guesses_of
from pegwise.engine.counting.symmetry import relabelling_of, standard

FOLDER = Path(__file__).with_name("books")


class BookGuess(NamedTuple):
    guess: Code
    total: int


class Book:
    def __init__(self, shape: Shape, text: str) -> None:
        self._shape = shape
        self._lines = text.splitlines()  # in order, so they can be searched as they are
        self.openings = [_book_guess(line) for line in self._lines if "/" not in line]
        self.best_opening = min(self.openings, key=lambda opening: opening.total)

    def look_up(self, clues: Clues) -> BookGuess | None:
        """The guess for these turns, or for any that differ only by symmetry, in these turns' own terms."""
        if not clues:
            return self.best_opening
        played = guesses_of(clues)
        line = [self.opening_like(played[0]).guess]
        path = decode(LETTERS, line[0])
        for _, mark in clues:
            if not (known := self._find(path := _after(path, mark))):
                return None
            line.append(known.guess)
        ours = tuple(line[:-1])
        if standard(self._shape, ours) != standard(self._shape, played):
            return None
        assert known
        guess = relabelling_of(self._shape, ours).enter(known.guess)
        return known._replace(guess=relabelling_of(self._shape, played).leave(guess))

    def opening_like(self, guess: Code) -> BookGuess:
        """A book has one opening of each pattern."""
        return next(opening for opening in self.openings if pattern(opening.guess) == pattern(guess))

    def _find(self, path: str) -> BookGuess | None:
        line = self._lines[min(bisect_left(self._lines, path), len(self._lines) - 1)]
        return _book_guess(line) if line.startswith(f"{path} ") else None


def _book_guess(line: str) -> BookGuess:
    _, guess, total = line.split()
    return BookGuess(encode(LETTERS, guess), int(total))


@cache
def book_for(shape: Shape) -> Book | None:
    if not shape.leading_zero:  # openings of one pattern would differ
        return None
    path = FOLDER / file_name(shape)
    return Book(shape, path.read_text(encoding="utf-8")) if path.exists() else None


def file_name(shape: Shape) -> str:
    ending = "" if shape.repeats else "-distinct" if shape.guess_repeats else "-norepeat"
    return f"{shape.holes}x{shape.symbols}{ending}.txt"


def pattern(guess: Code) -> list[int]:
    """How often its symbols come, the commonest first: all that tells openings apart."""
    return sorted(map(guess.count, set(guess)), reverse=True)


def path_of(opening: Code, clues: Clues) -> str:
    return reduce(_after, (mark for _, mark in clues), decode(LETTERS, opening))


def line_of(path: str, known: BookGuess) -> str:
    return f"{path} {decode(LETTERS, known.guess)} {known.total}\n"


def _after(path: str, mark: Mark) -> str:
    return f"{path}/{mark.exact}{mark.misplaced}"
