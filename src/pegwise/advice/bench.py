"""How a strategy did over many games."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pegwise.core.marking import Turns
from pegwise.core.rules import Rules

GuessFunction = Callable[[Rules, Turns], str]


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
