"""What a player has learnt so far: lessons done, puzzles solved, and the mistakes that reviews found."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from pegwise.coach.values.puzzles import puzzle_levels_of
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty, Match, Origin, PlayedGame
from pegwise.core.rules import Rules


class LessonPart(NamedTuple):
    """One part of a lesson, by the lesson's name and the part's number."""

    lesson: str
    part: int

    def __str__(self) -> str:
        """Return `lesson/part`, the form that `Match.lesson` holds."""
        return f"{self.lesson}/{self.part}"


class Mistake(NamedTuple):
    """A guess that a review found unsound."""

    turn: int  # from 1
    loss: float  # in guesses
    technique: Technique | None = None  # that would have avoided it
    practised: bool = False  # its position has since been played well


class ReviewSummary(NamedTuple):
    """The part of a review that is saved with its game."""

    lost: float  # guesses lost by all the choices, the sound ones included
    mistakes: tuple[Mistake, ...] = ()

    def with_practised_turns(self, turns: set[int]) -> "ReviewSummary":
        """Return a copy in which the mistakes at these turns are also marked as practised."""
        mistakes = (old._replace(practised=True) if old.turn in turns else old for old in self.mistakes)
        return self._replace(mistakes=tuple(mistakes))

    @property
    def practised_turns(self) -> set[int]:
        return {mistake.turn for mistake in self.mistakes if mistake.practised}


class ReviewedGame(NamedTuple):
    """A reviewed game, as it counts towards a player's progress."""

    day: date  # on which the game was played
    summary: ReviewSummary
    guesses: int = 0  # that the game had


class PracticePosition(NamedTuple):
    """The position before one of the player's own mistakes, which is set for them to try again."""

    played: PlayedGame
    mistake: Mistake

    @property
    def turns(self) -> Turns:
        """The turns that came before the mistake."""
        return self.played.game.turns[: self.mistake.turn - 1]

    @property
    def position(self) -> tuple[str, Turns]:
        """The board's name and the turns, which identify a position that can come up in many games."""
        return self.played.game.rules.name, self.turns


class Weakness(NamedTuple):
    """One kind of mistake."""

    technique: Technique | None  # None for a guess that broke no fact but told too little

    @property
    def lesson_name(self) -> str:
        """The name of the lesson that teaches how to avoid this kind of mistake."""
        return self.technique or "choosing"


def costliest_weakness(reviews: Iterable[ReviewedGame]) -> Weakness | None:
    """Return the kind of mistake that has cost the most guesses, or None if there were no mistakes."""
    losses: dict[Technique | None, float] = defaultdict(float)
    for review in reviews:
        for mistake in review.summary.mistakes:
            losses[mistake.technique] += mistake.loss
    return Weakness(max(losses, key=losses.__getitem__)) if losses else None


def next_puzzle_level(rules: Rules, ended: list[Match]) -> Difficulty:
    """Return the next puzzle's level: up after three in a row were solved unaided, down after two weren't.

    `ended` are the latest matches, the latest first. Only a puzzle's first try counts.
    """
    first_tries = {
        (match.game.secret, match.game.turns[: match.rules.guess_limit - 1]): match
        for match in ended
        if match.difficulty and not match.lesson and match.rules.name == rules.name
    }
    levels, latest = puzzle_levels_of(rules), list(first_tries.values())
    if not latest or (level := latest[0].difficulty) not in levels:
        return levels[0]
    at_this_level = takewhile(lambda match: match.difficulty is level, latest)
    solved = [bool(level_solved_unaided(match)) for match in at_this_level]
    step = 1 if solved[:3] == [True] * 3 else -1 if solved[:2] == [False] * 2 else 0
    return levels[max(0, min(levels.index(level) + step, len(levels) - 1))]


def level_solved_unaided(match: Match) -> Difficulty | None:
    """Return the level of a puzzle that was solved without hints, or None for any other match.

    A replay doesn't count, and nor do a lesson's puzzles, since they can be repeated.
    """
    solved = match.origin is Origin.PUZZLE and match.finished and match.game.won
    return match.difficulty if solved and not (match.hinted or match.lesson or match.is_replay) else None
