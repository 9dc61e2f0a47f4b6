"""The values that the engine returns. They need no NumPy, so the screens may import them."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules

EXACT_COUNT_LIMIT = 10_000_000  # boards of up to this many codes are searched to the end
GuessFunction = Callable[[Rules, Turns], str]  # a strategy that a caller supplies


class Count(NamedTuple):
    """How many codes fit. Unless `is_exact`, it is an estimate, and 0 means only that none was found."""

    codes: int
    is_exact: bool


class Suggestion(NamedTuple):
    """The best next guess, whether it could be the secret, and how many codes fit before it."""

    guess: str
    could_win: bool
    remaining: int
    remaining_is_exact: bool


class Part(NamedTuple):
    """A mark, and how many of the codes that fit would give it to a guess."""

    mark: Mark
    size: int


class Split(NamedTuple):
    """A part for each mark that a guess could get, in order of mark, the win included.

    Unless `is_exact`, the sizes are scaled up from a sample, and the rarest marks may be missing.
    """

    parts: tuple[Part, ...]
    is_exact: bool

    @property
    def largest(self) -> int:
        """The number of codes that the guess leaves at worst."""
        return max(part.size for part in self.parts)

    @property
    def average(self) -> float:
        """The number of codes that the guess leaves on average, over every secret."""
        return sum(part.size**2 for part in self.parts) / sum(part.size for part in self.parts)


class Appraisal(NamedTuple):
    """A comparison of a guess with the engine's best guess. None of it depends on the secret."""

    guess: str
    best: str
    left: Count  # the codes that fit before either is played
    still_needed: float  # guesses on average, if `best` is played, itself included
    loss: float  # how many more if `guess` is played, from 0 to 1; at least `risk / best_chance`
    is_loss_exact: bool  # whether the loss comes from a book or the exact search
    split: Split
    best_split: Split
    # The chances of winning within the guess limit, with best play after each guess.
    # They are None where the limit is too far off to matter, or the search can't work them out.
    chance: float | None = None
    best_chance: float | None = None

    @property
    def risk(self) -> float:
        """The chance of winning that the guess is proved to give up."""
        return max((self.best_chance or 0.0) - (self.chance or 0.0), 0.0)

    @property
    def gives_up_a_sure_win(self) -> bool:
        return self.risk > 0 and self.best_chance == 1


class Bench(NamedTuple):
    """How many guesses a strategy or a bot took to crack some codes, the winning guesses included.

    A strategy plays on past the guess limit. A bot is stopped there, and a lost game counts one more.
    """

    board: str
    strategy: str
    games: int
    total: int
    mean: float
    worst: int
    distribution: dict[int, int]  # games, by the number of guesses
    seconds: float
    won: int  # games, within the guess limit


class Branch(NamedTuple):
    """A mark, and what is played after it."""

    exact: int
    misplaced: int
    next: "Node"


class Node(NamedTuple):
    """A guess, how many codes fit before it, and a branch for each mark that it can get except the win."""

    guess: str
    codes: int
    branches: tuple[Branch, ...]

    @property
    def could_win(self) -> bool:
        """Whether the guess is one of the codes that fit."""
        return self.codes > sum(branch.next.codes for branch in self.branches)


class Tree(NamedTuple):
    """A strategy's guess after any marks. As in `Bench`, `total` and `worst` ignore the guess limit."""

    board: str
    strategy: str
    total: int
    worst: int
    tree: Node
