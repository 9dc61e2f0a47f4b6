"""Chooses and values guesses when the guess limit is near, so that winning comes before the mean."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.census import take_census
from pegwise.engine.counting.codes import Clues, Code, Shape, fewest_blanks_first
from pegwise.engine.search.book import book_for
from pegwise.engine.search.budget import Budget, OutOfWork, affordable_candidates
from pegwise.engine.search.choose import widening_searches
from pegwise.engine.search.climb import climb_to_most_parts
from pegwise.engine.search.estimate import expected_total_measure
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.position import LOSS_PENALTY, Position

_WORK = 100_000_000
# Where the usual guess loses only this many codes, a sure win may be close, so each search gets more work.
_FEW_LOST, _MORE_WORK = 5, 150_000_000
_WORK_FOR_PARTS = 2_000_000_000  # enough for any position of the named boards; most need very little


class GuessOutcome(NamedTuple):
    chance: float  # of winning within the guess limit, with best play after the guess
    score: float  # the mean guesses from here, where a loss counts one more than are left


def is_near(guesses_left: int, mean_guesses: float) -> bool:
    """Return whether play that takes `mean_guesses` on average may run into the guess limit.

    Where each guess rules out only one code, the longest game is twice the mean, less one. That is a rule
    of thumb for other positions, whose games are mostly closer in length.
    """
    return guesses_left < 2 * mean_guesses - 1


@lru_cache(256)
def guess_with_most_parts(shape: Shape, clues: Clues, blank: int | None) -> Code:
    """Return the guess that can get the most different marks. Ties favour a win, then fewer blanks.

    That is the best guess with two left, since the last guess then wins one code of each part.
    """
    census = take_census(shape, clues)
    if census.has_every_code:
        position = Position.of(shape, clues, census.codes)
        with suppress(OutOfWork):
            candidates = affordable_candidates(position)
            Budget(_WORK_FOR_PARTS).spend_on_scores(position, candidates.size)
            scores = candidates.score_parts(position.codes)
            best_guesses = candidates.guesses_at(np.flatnonzero(scores == scores.max()))
            return bytes(fewest_blanks_first(best_guesses, blank)[0])
    return climb_to_most_parts(shape, census.codes)


@lru_cache(256)
def safest_guess(shape: Shape, clues: Clues, blank: int | None, guesses_left: int, usual: Code) -> Code:
    """Return the `usual` guess, which is best for the mean, unless another does better within the limit."""
    census, chosen = take_census(shape, clues), usual
    if not census.has_every_code:
        return usual
    position = Position.of(shape, clues, census.codes).with_guess_limit(guesses_left)
    with suppress(OutOfWork):
        for search in widening_searches(position, _WORK, book_for(shape)):
            is_exact = isinstance(search, ExactSearch)
            total = search.total_after(position, usual)
            codes_lost = total // LOSS_PENALTY
            if not codes_lost and not is_exact:
                return usual
            if 0 < codes_lost <= _FEW_LOST:
                search.budget.add_work(_MORE_WORK)
            guess, lowest = search.best_guess(position, blank)
            # A narrow search knows less about the mean than the one that chose the usual guess.
            is_better = lowest < total if is_exact else lowest // LOSS_PENALTY < codes_lost
            chosen = guess if is_better else usual
            if is_exact:
                return chosen
    return _try_more_guesses(position, chosen) if guesses_left == 3 else chosen


def _try_more_guesses(position: Position, chosen: Code) -> Code:
    """Return `chosen`, unless a guess that loses fewer codes is found before the work runs out.

    With three guesses left, one guess is cheap to value exactly, and the safest often ranks low by the mean.
    """
    search = ExactSearch(Budget(_WORK))
    with suppress(OutOfWork):
        candidates = affordable_candidates(position)
        search.budget.spend_on_rating(position, candidates.size)
        codes_lost = search.total_after(position, chosen) // LOSS_PENALTY
        for index in candidates.rate(position.codes, expected_total_measure()).argsort(kind="stable"):
            if not codes_lost:
                break
            guess = candidates.guess_at(index)
            lost = search.total_after(position, guess, codes_lost * LOSS_PENALTY) // LOSS_PENALTY
            if lost < codes_lost:
                chosen, codes_lost = guess, lost
    return chosen


def guess_outcomes(shape: Shape, clues: Clues, left: int, guesses: Iterable[Code]) -> list[GuessOutcome]:
    """Return each guess's chance of a win within `left` guesses, and mean guesses; [] if work runs out."""
    census, search = take_census(shape, clues), ExactSearch(Budget(_WORK))
    if census.has_every_code:
        position = Position.of(shape, clues, census.codes).with_guess_limit(left)
        with suppress(OutOfWork):
            totals = [divmod(search.total_after(position, guess), LOSS_PENALTY) for guess in guesses]
            return [GuessOutcome(1 - lost / position.size, taken / position.size) for lost, taken in totals]
    return []
