"""Where one screen can lead to another. `wiring` says which screen stands at each."""

from collections.abc import Callable
from dataclasses import dataclass

from pegwise.advice.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Played
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Destination
from pegwise.view.controls import Button

REVIEW, SHARE = Button("Review", "V"), Button("Share", "S")


@dataclass(frozen=True)
class Review(Destination):
    played: Played


@dataclass(frozen=True)
class ReviewOf(Destination):
    """A game that was played elsewhere. It has at least one turn."""

    spelling: Spelling
    turns: Turns


@dataclass(frozen=True)
class Exercise(Destination):
    """A position in which to find a good guess."""

    spelling: Spelling
    turns: Turns
    title: str
    opening: str  # the first message
    then: Callable[[], None]  # leaves the exercise, once it is solved, shown or skipped
    on_success: Callable[[], None] = lambda: None  # a good guess was found without being shown
    status: str = ""
    played: str = ""  # the guess to improve on, if there is one
    onward: str = "Next"  # the button for `then`
    can_skip: bool = False


@dataclass(frozen=True)
class Practise(Destination):
    first: Technique | None = None  # the positions in which this was missed come first


@dataclass(frozen=True)
class OwnCode(Destination):
    rules: Rules


@dataclass(frozen=True)
class SendCode(Destination):
    rules: Rules
    code: str


@dataclass(frozen=True)
class Calendar(Destination):
    rules: Rules


@dataclass(frozen=True)
class Assistant(Destination):
    pass


@dataclass(frozen=True)
class Lessons(Destination):
    pass


@dataclass(frozen=True)
class Lesson(Destination):
    name: str  # for a technique's lesson, the technique's value
    part: int = 0
