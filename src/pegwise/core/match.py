"""A match: who plays, and their games so far. A one-player game is a match of one game."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from pegwise.core.errors import GameOver
from pegwise.core.game import Game, score
from pegwise.core.notebook import Notebook
from pegwise.core.players import Player
from pegwise.core.rules import Rules

MATCH_LENGTHS = range(1, 6)


class Origin(StrEnum):
    """Where the codes came from."""

    DRAWN = "drawn"
    PLAYERS = "players"
    DAILY = "daily"  # the first attempt, on the day itself
    DAILY_REPLAY = "daily-replay"
    GIVEN = "given"
    CHALLENGE = "challenge"
    CHALLENGE_REPLAY = "challenge-replay"
    PUZZLE = "puzzle"


class Level(StrEnum):
    """How well the computer plays."""

    CASUAL = "casual"
    CLUB = "club"
    MASTER = "master"


class Difficulty(StrEnum):
    """How hard a puzzle is, from the easiest up."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FIENDISH = "fiendish"


class Rival(NamedTuple):
    """Whoever sent a challenge, and how they did at its code."""

    name: str
    score: int  # guesses used; an uncracked code counts the limit plus one
    hinted: bool = False


class Match(NamedTuple):
    """One or two players' games on one board. Players are numbered from 0, and the computer is player 1."""

    rules: Rules
    players: tuple[Player, ...]
    origin: Origin
    length: int = 1  # how many codes each player cracks
    level: Level | None = None
    day: date | None = None  # of a daily code
    games: tuple[Game, ...] = ()  # one for each code set so far
    hinted: frozenset[int] = frozenset()  # the players who have had a hint
    hints: tuple[object, ...] = ()  # given in the latest game; only the coach knows what is in one
    aborted: bool = False
    notebook: Notebook = Notebook()  # of whoever cracks the latest code
    rival: Rival | None = None
    difficulty: Difficulty | None = None  # of a puzzle
    lesson: str = ""  # the one that a puzzle belongs to
    is_replay: bool = False  # the same match was ended first on another device, so its codes were known
    challenge: str = ""  # the id of the challenge that brought the code

    @property
    def game(self) -> Game:
        """The latest game."""
        return self.games[-1]

    @property
    def playing(self) -> bool:
        """Whether a game is under way: begun, and neither over nor aborted."""
        return bool(self.games) and not self.game.over and not self.aborted

    @property
    def finished(self) -> bool:
        """Whether every game of the match has been played to its end."""
        return len(self.games) == self.length * len(self.players) and self.game.over

    @property
    def over(self) -> bool:
        return self.finished or self.aborted

    @property
    def setter(self) -> int:
        """The number of the player who sets the next code."""
        return len(self.games) % len(self.players)

    @property
    def cracker(self) -> int:
        """The number of the player who cracks the latest code."""
        return self.cracker_of(len(self.games) - 1)

    def cracker_of(self, game: int) -> int:
        """Return the number of the player who guesses in a game. Games count from 0."""
        return (game + 1) % len(self.players)

    def is_computer(self, player: int) -> bool:
        return self.level is not None and player == 1

    def name_of(self, player: int) -> str:
        """Return what every screen calls one of the match's players."""
        return self.players[player].label

    def scores(self, player: int) -> list[int]:
        """Return this player's score in each of their games that is over."""
        games = (game for number, game in enumerate(self.games) if self.cracker_of(number) == player)
        return [score(game) for game in games if game.over]

    def total(self, player: int) -> int:
        """Return the sum of this player's scores so far."""
        return sum(self.scores(player))

    @property
    def winners(self) -> list[int]:
        """The numbers of the players with the lowest total score: both, in a draw."""
        totals = [self.total(player) for player in range(len(self.players))]
        return [player for player, total in enumerate(totals) if total == min(totals)]

    def with_secret(self, secret: str) -> "Match":
        """Return the match with its next game started at this secret."""
        if self.over or self.playing:
            raise GameOver("No code is wanted now.", "Finish the game, or start a new match.")
        return self._replace(games=(*self.games, Game(self.rules, secret)), hints=(), notebook=Notebook())

    def with_guess(self, guess: str) -> "Match":
        if not self.playing:
            raise GameOver("No code is being cracked.", "Set one, or start a new match.")
        game = self.game.play(guess)
        notebook = self.notebook.after_turn(game.turns[-1])
        return self._replace(games=(*self.games[:-1], game), notebook=notebook)

    def with_notebook(self, notebook: Notebook) -> "Match":
        return self._replace(notebook=notebook)

    def with_hint(self, hint: object) -> "Match":
        return self.with_cracker_hinted()._replace(hints=(*self.hints, hint))

    def with_cracker_hinted(self) -> "Match":
        """Return the match with whoever cracks the latest code counted as having had a hint."""
        return self._replace(hinted=self.hinted | {self.cracker})

    def abort(self) -> "Match":
        return self._replace(aborted=True)


class PlayedGame(NamedTuple):
    """One game of a match, played to its end."""

    match: Match
    number: int  # from 0
    match_id: str = ""  # under which the match is saved, if it is

    @property
    def game(self) -> Game:
        return self.match.games[self.number]

    @property
    def player(self) -> int:
        """The number of the player who guessed in this game."""
        return self.match.cracker_of(self.number)

    @property
    def name(self) -> str:
        """The guesser's name in a match of two, or "" in a solo game or if they are only "You"."""
        guesser = self.match.players[self.player]
        return guesser.label if len(self.match.players) > 1 and not guesser.is_you else ""
