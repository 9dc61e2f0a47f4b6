"""What a lesson is made of. Turns and holes count from 1."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.app.screens.learn.lessons.points import Point
from pegwise.app.view.controls import Button
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.rules import Rules


class Scenario(NamedTuple):
    """Guesses at a code. As a part of a lesson it is a puzzle, and they leave no other code."""

    board: str
    code: str
    guesses: str  # with spaces between them

    @property
    def rules(self) -> Rules:
        return Rules.named(self.board)

    @property
    def turns(self) -> Turns:
        return tuple(Turn(guess, mark(self.code, guess)) for guess in self.guesses.split())


class WorkedExample(NamedTuple):
    """A position, talked through."""

    scenario: Scenario
    points: tuple[Point, ...]
    finds_code: bool = True


class Task(NamedTuple):
    """Some marks to get, from a code that is in view. Its words are written as a `Point`'s are."""

    ask: str
    idea: str  # shown under the heading
    goal: Mark
    pegs: str = ""  # the pegs that the guess must have, in any holes
    moral: str = ""  # shown once the task is done


class Tasks(NamedTuple):
    board: str
    code: str
    tasks: tuple[Task, ...]


class FirstGame(NamedTuple):
    """A whole game, with each guess's marks spelt out."""

    board: str
    opening: str


class GuessToFind(NamedTuple):
    """A position in which to find a good guess. Its code is only one of those that fit."""

    scenario: Scenario
    opening: str


Part = Tasks | FirstGame | WorkedExample | Scenario | GuessToFind


class Lesson(NamedTuple):
    name: str  # progress is saved under this and a part's place, so neither may change
    title: str
    summary: str
    parts: tuple[Part, ...]


class Passage(NamedTuple):
    """What the screen of a lesson's part needs in order to record progress and to move on."""

    title: str
    onward: Button  # its label names what comes next
    finish: Callable[[], None]
    go_on: Callable[[], None]
