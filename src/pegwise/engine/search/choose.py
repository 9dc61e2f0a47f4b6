"""Chooses a guess, or compares two, by the widest search that the work allows. It ignores the guess limit."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.census import Census, fresh_sample, take_census
from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, mark_table
from pegwise.engine.kernels.calls import marks_of
from pegwise.engine.search.book import Book, book_for
from pegwise.engine.search.budget import Budget, OutOfWork, scoring_work
from pegwise.engine.search.climb import MOST_CODES_USED, climb_to_best_guess
from pegwise.engine.search.estimate import estimated_mean
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.lookahead import ENDGAME, LookAhead
from pegwise.engine.search.position import Position

T = TypeVar("T")
Search: TypeAlias = LookAhead | ExactSearch

_WORK = 250_000_000  # about a tenth of a second
_WORK_WITH_A_BOOK = 100_000_000  # the book has made the choices that matter most
_WORK_FOR_BOOK_ENDGAMES = 2_000_000_000  # a book's totals count on exact endgames; a few need much more
_WIDTHS = (1, 2, 4, 8)
_PASSES_TO_PLAY_OUT = 5  # playing out one guess costs at least this many passes over the whole position
_STANDARD_ERRORS = 2  # a smaller difference on a sample may be chance


class ChosenGuess(NamedTuple):
    guess: Code
    mean_guesses: float  # to crack the code, this guess included


class ExtraGuesses(NamedTuple):
    mean: float
    is_exact: bool


@lru_cache(256)
def choose_guess(shape: Shape, clues: Clues, blank: int | None) -> ChosenGuess:
    """Search for the guess that needs the fewest guesses on average. Some code must fit the clues."""
    census = take_census(shape, clues)
    if census.has_every_code:
        position, work = Position.of(shape, clues, census.codes), _work_limit(shape)
        if found := _widest_answer(position, lambda search: search.best_guess(position, blank), work):
            (guess, total), _ = found
            return ChosenGuess(guess, total / position.size)
    guess = climb_to_best_guess(shape, census.codes, census.size)
    if census.has_every_code:
        return ChosenGuess(guess, float(_estimated_lengths(shape, census.codes, census.size, guess).mean()))
    return ChosenGuess(guess, estimated_mean(shape, census.size))


def compare_guesses(shape: Shape, clues: Clues, guess: Code, best: Code) -> ExtraGuesses:
    """Return how many more guesses it takes after `guess` than after `best`, valuing both by one method."""
    census = take_census(shape, clues)
    if census.has_every_code:
        position = Position.of(shape, clues, census.codes)
        if [part.size for part in position.parts(guess)] == [position.size]:
            return ExtraGuesses(1.0, True)

        def difference_of_totals(search: Search) -> int:
            return search.total_after(position, guess) - search.total_after(position, best)

        # Two guesses need less work than a choice among them all.
        if found := _widest_answer(position, difference_of_totals, _work_limit(shape) // 2):
            difference, is_exact = found
            return ExtraGuesses(difference / position.size, is_exact)
    codes, size = _unbiased_codes(shape, clues, census), census.size
    gaps = _estimated_lengths(shape, codes, size, guess) - _estimated_lengths(shape, codes, size, best)
    error = 0 if census.has_every_code else _STANDARD_ERRORS * gaps.std() / math.sqrt(len(gaps))
    return ExtraGuesses(float(gaps.mean()) if gaps.mean() > error else 0.0, False)


def _work_limit(shape: Shape) -> int:
    """Return how much work the search for one guess may do on this board."""
    return _WORK_WITH_A_BOOK if book_for(shape) else _WORK


def widening_searches(position: Position, work: int, book: Book | None = None) -> Iterator[Search]:
    """Yield ever more thorough searches, the exact one last. They share `work`, and may raise `OutOfWork`."""
    is_book_endgame = position.size <= ENDGAME and book_for(position.shape)
    exact = ExactSearch(Budget(_WORK_FOR_BOOK_ENDGAMES if is_book_endgame else work))
    if position.size > ENDGAME:
        one_pass = scoring_work(position.candidates().size, position.size, position.shape.holes)
        if _PASSES_TO_PLAY_OUT * one_pass > work:
            return
        search = LookAhead(exact, width=1, book=book)
        for width in _WIDTHS:
            search.set_width(width)
            yield search
    yield exact


def _widest_answer(position: Position, ask: Callable[[Search], T], work: int) -> tuple[T, bool] | None:
    """Return what `ask` gets from the most thorough search that finishes, and whether that one is exact."""
    found = None
    with suppress(OutOfWork):
        for search in widening_searches(position, work):
            found = ask(search), isinstance(search, ExactSearch)
    return found


def _unbiased_codes(shape: Shape, clues: Clues, census: Census) -> Codes:
    """Return all the codes that fit or, if possible, a sample that the engine's guess wasn't chosen on."""
    if census.has_every_code:
        return census.codes
    # A guess looks too good on the sample that it was chosen on.
    codes = census.codes[MOST_CODES_USED:] if census.is_exact else fresh_sample(shape, clues)
    return codes if len(codes) else census.codes


def _estimated_lengths(shape: Shape, sample: Codes, codes_left: int, guess: Code) -> NDArray[np.float64]:
    """Estimate the guesses that each sampled code takes, this one included, by how many share its mark."""
    marks, scale = marks_of(sample, guess), max(codes_left / len(sample), 1)
    sizes = np.bincount(marks).tolist()
    later_guesses = np.array([estimated_mean(shape, size * scale) if size else 0 for size in sizes])
    later_guesses[max(mark_table(shape.holes)) :] = 0  # the win
    return np.asarray(1 + later_guesses[marks], np.float64)
