"""The questions that a game can ask the coach, and the smaller answers. No question holds a secret."""

from typing import NamedTuple

from pegwise.coach.values.hints import Hint
from pegwise.coach.values.puzzles import NoPuzzle, Puzzle
from pegwise.coach.values.reviews import Commentary, Critique
from pegwise.coach.values.steps import Explanation
from pegwise.core.facts import Fact
from pegwise.core.marking import Mark, Turns
from pegwise.core.match import Difficulty, Level
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count, Suggestion
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced


class SuggestedGuess(NamedTuple):
    """The guess to play next, and the reason for it."""

    suggestion: Suggestion
    text: str  # the codes left, the guess and its reason
    facts: tuple[Fact, ...]  # that the turns prove; only `answers.solve` fills this in


class Suspect(NamedTuple):
    """A turn whose marks could be the slip, and what they could have been."""

    turn: int  # from 1
    could_be: tuple[Mark, ...]


class Diagnosis(NamedTuple):
    """Why no code fits. With no suspects, no single correction was found to be enough."""

    proved: bool  # false if a search only failed to find a code
    text: str  # the finding, which names the suspects but not what their marks could have been
    suspects: tuple[Suspect, ...]


class OpponentGuess(NamedTuple):
    guess: str
    left: Count  # the codes that fit before this guess


class CoachFailed(Exception):
    """The question got no answer. Asking again may work."""

    def __init__(self, log: str = "") -> None:
        """Make the message for the player. `log` is the path of the file with the details, if any."""
        failure = _("The coach couldn't answer. Nothing is lost: try again.")
        # No full stop follows the path, so that it can be copied.
        super().__init__(str(spaced(failure, _("The details are in {path}", path=log) if log else "")))


class AskHint(NamedTuple):
    """Asks for the next `Hint`, which the coach chooses from what was told, noted and drafted."""

    rules: Rules
    turns: Turns
    draft: str  # the guess being entered, if it is complete
    earlier_hints: tuple[Hint, ...]  # of this game
    is_puzzle: bool = False  # then no guess is given, and with nothing left to tell the hint says so
    notebook: Notebook = Notebook()
    wants_guess: bool = False  # the player has asked for a guess, not for the next hint


class AskReview(NamedTuple):
    """Asks for a game's review. A `Commentary` comes for each guess, each one move longer than the last."""

    spelling: Spelling
    turns: Turns
    player: str = ""  # to be named, where "you" could be either of two


class AskGrade(NamedTuple):
    """Asks for a `Critique` of a guess or, if `guess` is empty, of the engine's own."""

    spelling: Spelling
    turns: Turns
    guess: str


class AskNextGuess(NamedTuple):
    """Asks what to play next. The answer is a `SuggestedGuess`, or a `Diagnosis` if no code fits."""

    spelling: Spelling
    turns: Turns


class AskSteps(NamedTuple):
    """Asks for an `Explanation` of what the turns show. It has no steps if no code fits."""

    spelling: Spelling
    turns: Turns


class AskOpponent(NamedTuple):
    """Asks for the computer's next guess, as an `OpponentGuess`."""

    rules: Rules
    turns: Turns
    level: Level
    seed: str


class AskPuzzle(NamedTuple):
    """Asks for a `Puzzle`. The answer is `NoPuzzle` if the board is too small for the level."""

    rules: Rules
    seed: int
    level: Difficulty


class AskCount(NamedTuple):
    """Asks for a `Count` of the codes that fit."""

    rules: Rules
    turns: Turns


class AskPar(NamedTuple):
    """Asks for a board's par: the number of guesses that the engine needs on average."""

    rules: Rules


Question = (
    AskHint | AskReview | AskGrade | AskNextGuess | AskSteps | AskOpponent | AskCount | AskPuzzle | AskPar
)
Answer = (
    Hint
    | Count
    | Commentary
    | Critique
    | SuggestedGuess
    | Diagnosis
    | Explanation
    | OpponentGuess
    | Puzzle
    | NoPuzzle
    | float
)


def is_partial(answer: Answer) -> bool:
    """Return whether more answers to the same question will follow this one."""
    return isinstance(answer, Commentary) and not answer.is_finished
