"""The values that a review comes in. Turns and holes count from 1."""

import math
from enum import StrEnum
from typing import NamedTuple

from pegwise.advice.appraisal import Appraisal
from pegwise.advice.cards import PlayedPeg
from pegwise.advice.progress import Mistake, ReviewSummary
from pegwise.advice.solutions import Count
from pegwise.advice.steps import Technique


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"
    WASTED = "wasted"


# A cost, in guesses, earns the first verdict that it is under.
_LIMITS = ((0.02, Verdict.BEST), (0.15, Verdict.GOOD), (0.4, Verdict.INACCURATE), (0.9, Verdict.MISTAKE))


def cost_of(loss: float) -> float:
    """A loss as it is shown. Rounding down to hundredths never carries it over a verdict's limit."""
    return math.floor(round(loss * 100, 6)) / 100


def verdict_of(loss: float) -> Verdict:
    return next((verdict for limit, verdict in _LIMITS if cost_of(loss) < limit), Verdict.WASTED)


class Move(NamedTuple):
    """One guess, reviewed. `before` and `after` count codes; `loss` and `luck` are in guesses."""

    guess: str
    exact: int
    misplaced: int
    before: int
    after: int
    is_exact: bool
    best: str
    loss: float
    luck: float
    verdict: Verdict
    text: str


class Review(NamedTuple):
    """A game, reviewed: guesses + still_needed = par + the sum of losses - the sum of luck."""

    board: str
    par: float
    guesses: int
    won: bool
    still_needed: float
    moves: tuple[Move, ...]
    story: str  # the whole game in a line


class Fault(NamedTuple):
    """What is wrong with a guess, in words that don't give a better one away."""

    text: str = ""
    turns: tuple[int, ...] = ()  # to highlight
    pegs: tuple[PlayedPeg, ...] = ()
    technique: Technique | None = None  # that would have shown it


class Critique(NamedTuple):
    """A guess, judged by what was known before its marks."""

    appraisal: Appraisal
    fault: Fault
    advantage: str  # a clause, to follow "it", on what the engine's guess does that this one doesn't
    codes: tuple[str, ...]  # those that fitted before it: all of them, or some if they are many

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.appraisal.loss)

    @property
    def is_sound(self) -> bool:
        """About as good as any guess, so not worth trying again."""
        return self.verdict in (Verdict.BEST, Verdict.GOOD)


class Commentary(NamedTuple):
    """A review of the guesses looked at so far, with what only a screen needs."""

    review: Review
    critiques: tuple[Critique, ...]  # one for each move
    counts: tuple[Count, ...]  # the codes left at the start, and after each move
    is_finished: bool

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(
            Mistake(turn, critique.appraisal.loss, critique.fault.technique)
            for turn, critique in enumerate(self.critiques, 1)
            if not critique.is_sound
        )

    @property
    def costliest(self) -> int | None:
        """The number of the guess that cost most, or None if every guess was sound."""
        worst = max(self.mistakes, key=lambda mistake: mistake.loss, default=None)
        return worst.turn if worst else None

    @property
    def summary(self) -> ReviewSummary:
        return ReviewSummary(sum(move.loss for move in self.review.moves), self.mistakes)
