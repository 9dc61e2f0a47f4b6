"""The live search: values a position, and compares guesses in it, as deeply as the work allows."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting.census import Census, second_sample, take_census
from pegwise.engine.counting.codes import Clues, Code, Codes, Shape, marks_by_number
from pegwise.engine.kernels.calls import marks_of
from pegwise.engine.search.book import Book, book_for
from pegwise.engine.search.budget import Budget, OutOfWork, scoring_work
from pegwise.engine.search.climb import TUNING, climb
from pegwise.engine.search.estimate import needed
from pegwise.engine.search.exact import Exact
from pegwise.engine.search.lookahead import ENDGAME, LookAhead
from pegwise.engine.search.position import Position

Answer = TypeVar("Answer")

_WORK = 250_000_000  # about a tenth of a second
_WORK_OFF_A_BOOK = 100_000_000  # the book has made the choices that matter most
_WORK_BELOW_A_BOOK = 2_000_000_000  # a book's totals count on exact endgames; a few need much more
_WIDTHS = (1, 2, 4, 8)
_PASSES_TO_PLAY_OUT = 5  # playing out one guess costs at least this many passes over the whole position
_STANDARD_ERRORS = 2  # a smaller difference on a sample may be chance


class Plan(NamedTuple):
    guess: Code
    needed: float  # guesses, this one included


class Difference(NamedTuple):
    guesses: float
    is_exact: bool


@lru_cache(256)
def plan(shape: Shape, clues: Clues, blank: int | None) -> Plan:
    """The best guess that the live search finds. Some code must fit."""
    census = take_census(shape, clues)
    if census.complete:
        position = Position.of(shape, clues, census.codes)
        if found := _deepest(position, lambda search: search.best(position, blank), _work(shape)):
            (guess, total), _ = found
            return Plan(guess, total / position.size)
    guess = climb(shape, census.codes, census.number)
    if census.complete:
        return Plan(guess, float(_guesses_for(shape, census.codes, census.number, guess).mean()))
    return Plan(guess, needed(shape, census.number))


def compare(shape: Shape, clues: Clues, guess: Code, best: Code) -> Difference:
    """How many more guesses it takes after `guess` than after `best`, both valued by the same method."""
    census = take_census(shape, clues)
    if census.complete:
        position = Position.of(shape, clues, census.codes)
        if [part.size for part in position.parts(guess)] == [position.size]:
            return Difference(1.0, True)

        def extra(search: LookAhead | Exact) -> int:
            return search.total_after(position, guess) - search.total_after(position, best)

        # Two guesses need less work than a choice among them all.
        if found := _deepest(position, extra, _work(shape) // 2):
            total, is_exact = found
            return Difference(total / position.size, is_exact)
    codes = _untouched(shape, clues, census)
    gaps = _guesses_for(shape, codes, census.number, guess) - _guesses_for(shape, codes, census.number, best)
    error = 0 if census.complete else _STANDARD_ERRORS * gaps.std() / math.sqrt(len(gaps))
    return Difference(float(gaps.mean()) if gaps.mean() > error else 0.0, False)


def _work(shape: Shape) -> int:
    return _WORK_OFF_A_BOOK if book_for(shape) else _WORK


def ever_wider(position: Position, work: int, book: Book | None = None) -> Iterator[LookAhead | Exact]:
    """Searches that look ever wider, the exact one last. They share the work, and raise when it runs out."""
    below_a_book = position.size <= ENDGAME and book_for(position.shape)
    exact = Exact(Budget(_WORK_BELOW_A_BOOK if below_a_book else work))
    if position.size > ENDGAME:
        one_pass = scoring_work(position.candidates().size, position.size, position.shape.holes)
        if _PASSES_TO_PLAY_OUT * one_pass > work:
            return
        search = LookAhead(exact, width=1, book=book)
        for width in _WIDTHS:
            search.widen(width)
            yield search
    yield exact


def _deepest(
    position: Position, ask: Callable[[LookAhead | Exact], Answer], work: int
) -> tuple[Answer, bool] | None:
    """The answer of the widest search that finishes, and whether that is the exact one."""
    found = None
    with suppress(OutOfWork):
        for search in ever_wider(position, work):
            found = ask(search), isinstance(search, Exact)
    return found


def _untouched(shape: Shape, clues: Clues, census: Census) -> Codes:
    """All the codes that fit; or a sample that the engine's guess wasn't tuned to, where one can be had."""
    if census.complete:
        return census.codes
    codes = census.codes[TUNING:] if census.is_exact else second_sample(shape, clues)
    return codes if len(codes) else census.codes


def _guesses_for(shape: Shape, codes: Codes, number: int, guess: Code) -> NDArray[np.float64]:
    """For each code, this guess and those expected after it, by the size of the code's part."""
    marks, stands_for = marks_of(codes, guess), max(number / len(codes), 1)
    after = np.array(
        [needed(shape, size * stands_for) if size else 0 for size in np.bincount(marks).tolist()]
    )
    after[max(marks_by_number(shape.holes)) :] = 0  # the win
    return np.asarray(1 + after[marks], np.float64)
