"""How a strategy did over many games."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pegwise.core.marking import Turns
from pegwise.core.rules import Rules

GuessFunction = Callable[[Rules, Turns], str]


class Bench(NamedTuple):
    """Guesses are counted to the end of each game, whatever the guess limit, the winning one included."""

    board: str
    strategy: str
    games: int
    total: int
    mean: float
    worst: int
    distribution: dict[int, int]  # games, by the number of guesses
    seconds: float

    @classmethod
    def of(cls, board: str, strategy: str, tally: Mapping[int, int], seconds: float) -> "Bench":
        games, total = sum(tally.values()), sum(taken * games for taken, games in tally.items())
        return cls(
            board, strategy, games, total, total / games, max(tally), dict(sorted(tally.items())), seconds
        )
