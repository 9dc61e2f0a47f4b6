"""What a game can ask the coach. No question holds a secret."""

from typing import NamedTuple

from pegwise.advice.hints import Hint
from pegwise.advice.reviews import Commentary, Critique
from pegwise.advice.solutions import Count, Diagnosis, Puzzle, Solution
from pegwise.advice.steps import Explanation
from pegwise.core.errors import BadBoard
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty, Level
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

LARGEST_PUZZLE = 10_000_000  # codes; beyond this, proving that one code is left takes too long


class CoachFailed(Exception):
    """The question got no answer. Asking again may work."""

    def __init__(self, log: str = "") -> None:
        where = f" The details are in {log}" if log else ""
        super().__init__(f"The coach couldn't answer. Nothing is lost: try again.{where}")


class AskHint(NamedTuple):
    """Answered by a `Hint`. The coach decides what comes next from what was told, noted and drafted."""

    rules: Rules
    turns: Turns
    column: str  # the guess being entered, if it is complete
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


class AskPar(NamedTuple):
    """Answered by a number: the guesses that the engine needs on average."""

    rules: Rules


class OpponentGuess(NamedTuple):
    guess: str
    left: Count  # before this guess


class NoPuzzle(NamedTuple):
    rules: Rules
    level: Difficulty

    @property
    def text(self) -> str:
        return f"{self.rules.name} is too small for a {self.level} puzzle. Choose another level or board."


Question = AskHint | AskReview | AskGrade | AskNextGuess | AskSteps | AskOpponent | AskPuzzle | AskPar
Answer = (
    Hint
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


def check_puzzle_board(rules: Rules) -> None:
    if rules.size > LARGEST_PUZZLE:
        raise BadBoard(
            f"Puzzles need a board of up to {LARGEST_PUZZLE:,} codes, and {rules.name} has more.",
            "Choose a smaller board.",
        )


def has_room_for(rules: Rules, level: Difficulty) -> bool:
    """On smaller boards, easier techniques all but always find the code. The tiniest lack more levels."""
    if level is Difficulty.FIENDISH:
        return (rules.holes, len(rules.symbols)) >= (4, 3 if rules.repeats else 9)
    return level is not Difficulty.HARD or rules.holes >= 3


def is_partial(answer: Answer) -> bool:
    """Whether more answers to the same question will follow."""
    return isinstance(answer, Commentary) and not answer.is_finished
