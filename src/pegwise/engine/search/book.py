"""Opening books: the guess and the total for each position, from every opening down to the endgames.

A line of a book is a position's key, its guess and its total: `AABCD/10/02 ABEFG 1234`. The key is the
opening, then the exact and misplaced counts of each mark so far; the guesses between are the book's own.
"""

from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pegwise.core.rules import LETTERS
from pegwise.engine.counting.codes import Clues, Code, Shape, decode, encode, guesses_of
from pegwise.engine.counting.symmetry import standard_form, standard_frame

FOLDER = Path(__file__).with_name("books")


class BookEntry(NamedTuple):
    guess: Code
    total: int


class Book:
    def __init__(self, shape: Shape, text: str) -> None:
        self._shape = shape
        self._lines = text.splitlines()  # in order, so they can be searched as they are
        self.openings = [parse_line(line) for line in self._lines if "/" not in line]
        self.best_opening = min(self.openings, key=lambda opening: opening.total)

    def look_up(self, clues: Clues) -> BookEntry | None:
        """Return the opening book's next guess and total after these clues, or None if it lacks them."""
        if not clues:
            return self.best_opening
        played = guesses_of(clues)
        entry = self.opening_like(played[0])
        book_clues: Clues = ()
        for _, mark in clues:
            book_clues += ((entry.guess, mark),)
            if not (found := self._find_entry(key_of(book_clues))):
                return None
            entry = found
        book_guesses = guesses_of(book_clues)
        if standard_form(self._shape, book_guesses) != standard_form(self._shape, played):
            return None
        guess = standard_frame(self._shape, book_guesses).from_board(entry.guess)
        return entry._replace(guess=standard_frame(self._shape, played).to_board(guess))

    def opening_like(self, guess: Code) -> BookEntry:
        """Return the book's one opening that has the same pattern of repeated symbols as the guess."""
        return next(opening for opening in self.openings if pattern_of(opening.guess) == pattern_of(guess))

    def _find_entry(self, key: str) -> BookEntry | None:
        """Return the guess and total that the book lists for a position such as `AABCD/10/02`, or None."""
        line = self._lines[min(bisect_left(self._lines, key), len(self._lines) - 1)]
        return parse_line(line) if line.startswith(f"{key} ") else None


def parse_line(line: str) -> BookEntry:
    """Read the guess and the total from a line of an opening book's file: `AABCD/10/02 ABEFG 1234`."""
    _, guess, total = line.split()
    return BookEntry(encode(LETTERS, guess), int(total))


@cache
def book_for(shape: Shape) -> Book | None:
    """Load the opening book for boards of this shape, or return None if they have none."""
    if not shape.leading_zero:  # openings of one pattern would differ
        return None
    path = FOLDER / file_name(shape)
    return Book(shape, path.read_text(encoding="utf-8")) if path.exists() else None


def file_name(shape: Shape) -> str:
    """Return the name of the file that holds the book for this shape, such as `4x10-norepeat.txt`."""
    rule = "-distinct" if shape.guess_repeats else "-norepeat"
    return f"{shape.holes}x{shape.symbols}{'' if shape.repeats else rule}.txt"


def pattern_of(guess: Code) -> list[int]:
    """Return how often each symbol is in the guess, commonest first. Nothing else tells openings apart."""
    return sorted(map(guess.count, set(guess)), reverse=True)


def key_of(clues: Clues) -> str:
    """Name a position as an opening book's file does, by its first guess and all its marks: `AABCD/10/02`."""
    opening, _ = clues[0]
    return decode(LETTERS, opening) + "".join(f"/{exact}{misplaced}" for _, (exact, misplaced) in clues)


def format_line(key: str, entry: BookEntry) -> str:
    """Write a position, its guess and its total as a line of a book's file: `AABCD/10/02 ABEFG 1234`."""
    return f"{key} {decode(LETTERS, entry.guess)} {entry.total}\n"
