"""How a guess divides the codes that fit, and how it compares with the best guess."""

from typing import NamedTuple

from pegwise.advice.solutions import Count
from pegwise.core.marking import Mark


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
