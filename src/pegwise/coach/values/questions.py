"""What a game can ask the coach. No question holds a secret."""

from typing import NamedTuple

from pegwise.coach.values.hints import Hint
from pegwise.coach.values.puzzles import NoPuzzle
from pegwise.coach.values.reviews import Commentary, Critique
from pegwise.coach.values.solutions import Diagnosis, Puzzle, Solution
from pegwise.coach.values.steps import Explanation
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty, Level
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count


class CoachFailed(Exception):
    """The question got no answer. Asking again may work."""

    def __init__(self, log: str = "") -> None:
        where = f" The details are in {log}" if log else ""
        super().__init__(f"The coach couldn't answer. Nothing is lost: try again.{where}")


class AskHint(NamedTuple):
    """Answered by a `Hint`. The coach decides what comes next from what was told, noted and drafted."""

    rules: Rules
    turns: Turns
    draft: str  # the guess being entered, if it is complete
    told: tuple[Hint, ...]  # this game's earlier hints
    facts_only: bool = False  # in a puzzle; with nothing left to tell, the hint says so
    notebook: Notebook = Notebook()
    wants_guess: bool = False  # the player has asked for a guess, not for the next hint


class AskReview(NamedTuple):
    """Answered by a `Commentary` for each guess, each one move longer than the last."""

    spelling: Spelling
    turns: Turns
    player: str = ""  # to be named, where "you" could be either of two


class AskGrade(NamedTuple):
    """Answered by a `Critique` of this guess or, if it is empty, of the engine's own."""

    spelling: Spelling
    turns: Turns
    guess: str


class AskNextGuess(NamedTuple):
    """Answered by a `Solution` (without facts), or by a `Diagnosis` if no code fits."""

    spelling: Spelling
    turns: Turns


class AskSteps(NamedTuple):
    """Answered by an `Explanation`, which has no steps if no code fits."""

    spelling: Spelling
    turns: Turns


class AskOpponent(NamedTuple):
    """Answered by an `OpponentGuess`."""

    rules: Rules
    turns: Turns
    level: Level
    seed: str


class AskPuzzle(NamedTuple):
    """Answered by a `Puzzle`, or by `NoPuzzle`."""

    rules: Rules
    seed: int
    level: Difficulty


class AskCount(NamedTuple):
    """Answered by a `Count` of the codes that fit."""

    rules: Rules
    turns: Turns


class AskPar(NamedTuple):
    """Answered by a number: the guesses that the engine needs on average."""

    rules: Rules


class OpponentGuess(NamedTuple):
    guess: str
    left: Count  # before this guess


Question = (
    AskHint | AskReview | AskGrade | AskNextGuess | AskSteps | AskOpponent | AskCount | AskPuzzle | AskPar
)
Answer = (
    Hint
    | Count
    | Commentary
    | Critique
    | Solution
    | Diagnosis
    | Explanation
    | OpponentGuess
    | Puzzle
    | NoPuzzle
    | float
)


def is_partial(answer: Answer) -> bool:
    """Whether more answers to the same question will follow."""
    return isinstance(answer, Commentary) and not answer.is_finished
