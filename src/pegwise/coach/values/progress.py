"""What a player has learnt so far: lessons done, puzzles solved, and the mistakes that reviews found."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from pegwise.coach.values.puzzles import levels_on
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty, Match, Origin, Played
from pegwise.core.rules import Rules


class LessonPart(NamedTuple):
    lesson: str
    part: int

    def __str__(self) -> str:
        """As `Match.lesson` holds it."""
        return f"{self.lesson}/{self.part}"


class Mistake(NamedTuple):
    turn: int  # from 1
    loss: float  # in guesses
    technique: Technique | None = None  # that would have avoided it
    practised: bool = False  # its position has since been played well


class ReviewSummary(NamedTuple):
    lost: float  # guesses lost to mistakes
    mistakes: tuple[Mistake, ...] = ()

    def practised_at(self, turns: set[int]) -> "ReviewSummary":
        mistakes = (each._replace(practised=each.practised or each.turn in turns) for each in self.mistakes)
        return self._replace(mistakes=tuple(mistakes))

    @property
    def practised(self) -> set[int]:
        return {mistake.turn for mistake in self.mistakes if mistake.practised}


class Reviewed(NamedTuple):
    day: date  # on which the game was played
    summary: ReviewSummary
    guesses: int = 0  # that the game had


class Practice(NamedTuple):
    """The position before one of the player's own mistakes."""

    played: Played
    mistake: Mistake

    @property
    def turns(self) -> Turns:
        return self.played.game.turns[: self.mistake.turn - 1]

    @property
    def position(self) -> tuple[str, Turns]:
        """The board's name and the turns. One position can come up in many games."""
        return self.played.game.rules.name, self.turns


class Weakness(NamedTuple):
    """One kind of mistake. With no technique, it is a guess that went against no fact but told too little."""

    technique: Technique | None
    cost: float  # in guesses

    @property
    def lesson(self) -> str:
        return self.technique or "choosing"


def weakness_in(reviews: Iterable[Reviewed]) -> Weakness | None:
    """The kind of mistake that has cost most, if there were any."""
    costs: dict[Technique | None, float] = defaultdict(float)
    for review in reviews:
        for mistake in review.summary.mistakes:
            costs[mistake.technique] += mistake.loss
    return max(map(Weakness._make, costs.items()), key=lambda weakness: weakness.cost, default=None)


def next_level(rules: Rules, ended: list[Match]) -> Difficulty:
    """A level up after three puzzles running were solved unaided, and down after two that weren't.

    `ended` are the latest matches, the latest first. Only a puzzle's first try counts.
    """
    first_tries = {
        (match.game.secret, match.game.turns[: match.rules.guess_limit - 1]): match
        for match in ended
        if match.difficulty and not match.lesson and match.rules.name == rules.name
    }
    levels, latest = levels_on(rules), list(first_tries.values())
    if not latest or (level := latest[0].difficulty) not in levels:
        return levels[0]
    run = [
        bool(solved_unaided(match)) for match in takewhile(lambda match: match.difficulty is level, latest)
    ]
    step = 1 if run[:3] == [True] * 3 else -1 if run[:2] == [False] * 2 else 0
    return levels[max(0, min(levels.index(level) + step, len(levels) - 1))]


def solved_unaided(match: Match) -> Difficulty | None:
    """The level whose tally this adds to, if any. A lesson's puzzles can be repeated, so they don't count."""
    solved = match.origin is Origin.PUZZLE and match.finished and match.game.won
    return match.difficulty if solved and not (match.hinted or match.lesson or match.is_replay) else None
