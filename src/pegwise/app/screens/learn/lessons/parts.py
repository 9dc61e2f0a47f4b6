"""The types in which lessons are written."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pegwise.app.screens.learn.lessons.card_writer import CardWriter
from pegwise.coach.values.cards import Card
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling


class Scenario(NamedTuple):
    """A code and some guesses at it. As a part of a lesson it is a puzzle, and no other code fits."""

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
    """A position that is explained a card at a time. With `finds_code`, the last card shows the code."""

    scenario: Scenario
    write_cards: Callable[[CardWriter], Iterable[Card]]
    finds_code: bool = True

    @property
    def cards(self) -> list[Card]:
        scenario = self.scenario
        return list(self.write_cards(CardWriter(Spelling(scenario.rules), scenario.turns, scenario.code)))


class Task(NamedTuple):
    """Some marks to earn against a code that is in view."""

    heading: str
    idea: str  # shown under the heading
    goal: Mark
    pegs: str = ""  # the pegs that the guess must have, in any holes
    explanation: str = ""  # shown once the task is done


class Tasks(NamedTuple):
    """A part of a lesson that sets several tasks against one code."""

    board: str
    code: str
    tasks: tuple[Task, ...]


class FirstGame(NamedTuple):
    """A whole game, with each guess's marks spelt out."""

    board: str
    opening: str


class GuessToFind(NamedTuple):
    """A position in which to find a good guess. Its code is only one of the codes that fit."""

    scenario: Scenario
    opening: str


Part = Tasks | FirstGame | WorkedExample | Scenario | GuessToFind


class Lesson(NamedTuple):
    name: str  # progress is saved under this and a part's place, so neither may change
    title: str
    summary: str
    parts: tuple[Part, ...]
    chapter: str = ""
    picture: Mark | str = ""  # a mark, or the keys of some pegs, with a question mark for an unknown one
