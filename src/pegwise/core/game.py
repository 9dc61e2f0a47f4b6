"""A game: one secret code, and the guesses made at it."""

from random import Random, SystemRandom
from typing import NamedTuple

from pegwise.core.errors import BadBoard, GameOver
from pegwise.core.marking import MOST_TURNS, Turn, Turns, ends_in_win, mark
from pegwise.core.rules import Rules, code_at, read_guess, read_secret
from pegwise.core.symbols import Spelling


class AssistedGame(NamedTuple):
    """A game played somewhere else, which the assistant helps with. Its secret is unknown."""

    spelling: Spelling
    turns: Turns


class Game:
    """An immutable game: `play` returns the next one. With no `secret`, it draws its own."""

    def __init__(self, rules: Rules, secret: str | None = None) -> None:
        """Start a game with no turns, at this secret or else at a random one."""
        check_rules(rules)
        self._rules = rules
        self._secret = random_code(rules, SystemRandom()) if secret is None else read_secret(rules, secret)
        self._turns: tuple[Turn, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self._rules, self._secret, self._turns))

    def __repr__(self) -> str:
        played = len(self._turns)
        return f"<Game on {self._rules.name} after {played} {'guess' if played == 1 else 'guesses'}>"

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def secret(self) -> str:
        return self._secret

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self._turns

    @property
    def won(self) -> bool:
        return ends_in_win(self.turns)

    @property
    def over(self) -> bool:
        return self.won or len(self.turns) >= self.rules.guess_limit

    def play(self, guess: str) -> "Game":
        """Return the game as it is after this guess."""
        if self.over:
            raise GameOver("This game is over.", "Start a new one.")
        guess = read_guess(self.rules, guess)
        # This skips __init__: a saved game is replayed guess by guess, and its board is checked already.
        following = Game.__new__(Game)
        following._rules, following._secret = self._rules, self._secret
        following._turns = (*self.turns, Turn(guess, mark(self.secret, guess)))
        return following


def random_code(rules: Rules, random: Random) -> str:
    """Return a random code of this board. Every code has the same chance."""
    return code_at(rules, random.randrange(rules.size))


def check_rules(rules: Rules) -> None:
    """Refuse anything but a board that `Rules.named` could give, with a limit that the engine takes."""
    if not isinstance(rules, Rules):
        raise BadBoard(f"A board is a Rules value, not {type(rules).__name__}.", "Get one from Rules.named.")
    # The engine's kernels trust a board's sizes. Puzzles have a guess limit of their own.
    real = Rules.named(rules.name)
    has_fair_limit = rules.guess_limit in range(1, MOST_TURNS + 1)
    if not has_fair_limit or rules._replace(guess_limit=real.guess_limit) != real:
        raise BadBoard(f"That is not the real {real.name} board.", "Get one from Rules.named.")


def score(game: Game) -> int:
    """Return the number of guesses used, or the limit plus one if the code wasn't cracked."""
    return len(game.turns) if game.won else game.rules.guess_limit + 1
