"""Choosing and valuing guesses when the guess limit is near, so that winning comes before the mean."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.census import take_census
from pegwise.engine.counting.codes import Clues, Code, Shape, fewest_first
from pegwise.engine.search.book import book_for
from pegwise.engine.search.budget import Budget, OutOfWork
from pegwise.engine.search.choosing import ever_wider
from pegwise.engine.search.climb import climb_to_most_parts
from pegwise.engine.search.exact import Exact
from pegwise.engine.search.position import LOST, Position

_WORK = 100_000_000
# Where the usual guess loses only this many codes, a sure win may be close, so each search gets more work.
_FEW_LOST, _MORE_WORK = 5, 150_000_000
_WORK_FOR_PARTS = 2_000_000_000  # enough for any position of the named boards; most need very little


class Prospect(NamedTuple):
    """What best play makes of a guess, within the guess limit."""

    chance: float  # of winning
    score: float  # the mean guesses from here, where a loss counts one more than are left


def is_near(guesses_left: int, needed: float) -> bool:
    """Whether play that takes `needed` guesses on average may run out of them.

    Where each guess rules out only one code, the longest game is twice the mean, less one. That is a rule
    of thumb for other positions, whose games are mostly closer in length.
    """
    return guesses_left < 2 * needed - 1


@lru_cache(256)
def most_parts(shape: Shape, clues: Clues, blank: int | None) -> Code:
    """The best guess with two left, since the last guess then wins one code of each part.

    Ties go to a code that could win, then to the fewest blanks.
    """
    census = take_census(shape, clues)
    if census.complete:
        position, budget = Position.of(shape, clues, census.codes), Budget(_WORK_FOR_PARTS)
        with suppress(OutOfWork):
            candidates = budget.candidates_in(position)
            budget.spend_on_scores(position, candidates.size)
            scores = candidates.score_parts(position.codes)
            return bytes(fewest_first(candidates.guesses(np.flatnonzero(scores == scores.max())), blank)[0])
    return climb_to_most_parts(shape, census.codes)


@lru_cache(256)
def safest(shape: Shape, clues: Clues, blank: int | None, guesses_left: int, usual: Code) -> Code:
    """The `usual` guess, which is best for the mean, unless the search finds one that does better in time."""
    census, chosen = take_census(shape, clues), usual
    if not census.complete:
        return usual
    position = Position.of(shape, clues, census.codes).within(guesses_left)
    with suppress(OutOfWork):
        for search in ever_wider(position, _WORK, book_for(shape)):
            is_exact = isinstance(search, Exact)
            total = search.total_after(position, usual)
            if total < LOST and not is_exact:
                return usual
            if 0 < total // LOST <= _FEW_LOST:
                search.budget.add(_MORE_WORK)
            guess, lowest = search.best(position, blank)
            # A narrow search knows less about the mean than the one that chose the usual guess.
            is_better = lowest < total if is_exact else lowest // LOST < total // LOST
            chosen = guess if is_better else usual
    return chosen


def prospects(shape: Shape, clues: Clues, guesses_left: int, *guesses: Code) -> list[Prospect]:
    """One for each guess, or none if the exact search can't finish."""
    census, search = take_census(shape, clues), Exact(Budget(_WORK))
    if census.complete:
        position = Position.of(shape, clues, census.codes).within(guesses_left)
        with suppress(OutOfWork):
            totals = [divmod(search.total_after(position, guess), LOST) for guess in guesses]
            return [Prospect(1 - lost / position.size, taken / position.size) for lost, taken in totals]
    return []
