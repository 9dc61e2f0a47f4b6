"""The types in which lessons are written, and their shorthand for cards. Turns and holes count from 1."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from pegwise.coach.values.cards import Card
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise
from pegwise.wording.sentence import Sentence


class Point(NamedTuple):
    """One card of a worked example. In its texts, `{4}` is a green peg and `{441}` is a code."""

    heading: str
    reason: str
    # `1 3:+x-o.` lights guesses 1 and 3, and gives the latter a sign, a ring or neither for each peg.
    rows: str = ""
    notes: tuple[Note, ...] = ()
    supposed: str = ""  # `..3` makes it part of a supposition, with a yellow ghost in hole 3


def with_pegs(spelling: Spelling, written: str) -> Sentence:
    """Return a lesson's text as a sentence, with each `{4}` or `{441}` turned into pegs."""
    pieces: list[str] = []
    for words, keys, _, _ in Formatter().parse(written):
        pieces.append(words)
        if keys:
            pieces.append(spelling.write(keys) if len(keys) > 1 else spelling.say(keys))
    return capitalise(Sentence(*pieces))


def cards_of_points(spelling: Spelling, points: Iterable[Point]) -> Iterator[Card]:
    for point in points:
        yield Card(with_pegs(spelling, point.heading), with_pegs(spelling, point.reason))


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
    """A position that is explained a point at a time. With `finds_code`, the last point shows the code."""

    scenario: Scenario
    points: tuple[Point, ...]
    finds_code: bool = True


class Task(NamedTuple):
    """Some marks to get against a code that is in view. Its texts write pegs as a `Point`'s do."""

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
