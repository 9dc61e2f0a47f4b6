"""The places to which one screen can lead without importing another. `wiring` has the screen for each."""

from collections.abc import Callable
from dataclasses import dataclass

from pegwise.app.flow.flow import Destination
from pegwise.coach.values.steps import Technique
from pegwise.core.challenges import ChallengeResult
from pegwise.core.marking import Turns
from pegwise.core.match import PlayedGame
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling


@dataclass(frozen=True)
class ToReview(Destination):
    played: PlayedGame
    guess: int | None = None  # from 0; by default the one that cost most


@dataclass(frozen=True)
class ToReviewOfWrittenGame(Destination):
    """The review of a game that was played elsewhere. The game has at least one turn."""

    spelling: Spelling
    turns: Turns


@dataclass(frozen=True)
class ToExercise(Destination):
    """An exercise: a position in which the player looks for a good guess."""

    spelling: Spelling
    turns: Turns
    title: str
    first_message: str
    leave: Callable[[], None]  # leaves the exercise, once it is solved, shown or skipped
    on_success: Callable[[], None] = lambda: None  # called if the player finds a good guess unaided
    status: str = ""
    guess_to_beat: str = ""  # empty if no guess was played in this position
    leave_label: str = ""  # in place of Next
    can_skip: bool = False


@dataclass(frozen=True)
class ToPractice(Destination):
    first: Technique | None = None  # positions in which this technique was missed come first


@dataclass(frozen=True)
class ToCodeForFriend(Destination):
    rules: Rules


@dataclass(frozen=True)
class ToSendCode(Destination):
    challenge: ChallengeResult  # as its setter has it


@dataclass(frozen=True)
class ToClassResults(Destination):
    challenge: str


@dataclass(frozen=True)
class ToComparison(Destination):
    challenge: str
    friend_id: str = ""  # by default, of whoever sent the latest result


@dataclass(frozen=True)
class ToCalendar(Destination):
    rules: Rules


@dataclass(frozen=True)
class ToLesson(Destination):
    name: str  # for a technique's lesson, the technique's value
    part: int = 0
