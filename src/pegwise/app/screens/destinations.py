"""Where one screen can lead to another. `wiring` says which screen stands at each."""

from collections.abc import Callable
from dataclasses import dataclass

from pegwise.app.flow.flow import Destination
from pegwise.app.view.controls import Button
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Played
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

REVIEW, SHARE = Button("Review", "V"), Button("Share", "S")


@dataclass(frozen=True)
class ToReview(Destination):
    played: Played


@dataclass(frozen=True)
class ToReviewOfWrittenGame(Destination):
    """A game that was played elsewhere. It has at least one turn."""

    spelling: Spelling
    turns: Turns


@dataclass(frozen=True)
class ToExercise(Destination):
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
class ToPractice(Destination):
    first: Technique | None = None  # the positions in which this was missed come first


@dataclass(frozen=True)
class ToOwnCode(Destination):
    rules: Rules


@dataclass(frozen=True)
class ToSendCode(Destination):
    rules: Rules
    code: str


@dataclass(frozen=True)
class ToCalendar(Destination):
    rules: Rules


@dataclass(frozen=True)
class ToAssistant(Destination):
    pass


@dataclass(frozen=True)
class ToLessons(Destination):
    pass


@dataclass(frozen=True)
class ToLesson(Destination):
    name: str  # for a technique's lesson, the technique's value
    part: int = 0
