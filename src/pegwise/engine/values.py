"""The values that the engine returns. They need no NumPy, so the screens may import them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules

ALWAYS_EXACT = 10_000_000  # boards of up to this many codes are searched to the end
GuessFunction = Callable[[Rules, Turns], str]


class Count(NamedTuple):
    """How many codes fit. Unless `is_exact`, it is an estimate, and 0 means only that none was found."""

    codes: int
    is_exact: bool


class Suggestion(NamedTuple):
    """The best next guess, and whether it could be the code."""

    guess: str
    could_win: bool
    remaining: int
    remaining_is_exact: bool


class Part(NamedTuple):
    """The codes that would give a guess one mark."""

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
        """The codes left at worst."""
        return max(part.size for part in self.parts)

    @property
    def average(self) -> float:
        """The codes left on average, over every secret."""
        return sum(part.size**2 for part in self.parts) / sum(part.size for part in self.parts)


class Appraisal(NamedTuple):
    """A guess beside the engine's own. None of it depends on the secret."""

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
    """Guesses are counted to the end of each game, whatever the guess limit, the winning one included.

    Only a bot is stopped at the limit, and its lost games count the limit plus one.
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

    @classmethod
    def of(cls, rules: Rules, strategy: str, lengths: Mapping[int, int], seconds: float) -> "Bench":
        """From how many games took each number of guesses."""
        games, total = sum(lengths.values()), sum(taken * games for taken, games in lengths.items())
        won = sum(games for taken, games in lengths.items() if taken <= rules.guess_limit)
        distribution = dict(sorted(lengths.items()))
        return cls(
            rules.name, strategy, games, total, total / games, max(lengths), distribution, seconds, won
        )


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
        return self.codes > sum(branch.next.codes for branch in self.branches)


class Tree(NamedTuple):
    """`total` and `worst` count guesses as `Bench` does: to the end of each game, whatever the limit."""

    board: str
    strategy: str
    total: int
    worst: int
    tree: Node
