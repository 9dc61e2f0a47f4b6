"""A challenge is one code that several people play. Its id tells it from any other with the same code."""

from datetime import date
from typing import NamedTuple

from pegwise.core.match import PlayedGame
from pegwise.core.players import ID_BITS, Player, player_id
from pegwise.core.rules import Rules
from pegwise.core.seeded import seeded_number


class ChallengeResult(NamedTuple):
    """How somebody did at a challenge, or that they set its code."""

    challenge: str  # its id
    rules: Rules
    code: str
    player: Player
    score: int | None  # guesses used, or the limit plus one for a loss; None for whoever set the code
    hinted: bool = False
    guesses: tuple[str, ...] = ()  # a result from version 2 or 3 has none

    @property
    def is_cracked(self) -> bool:
        return self.score is not None and self.score <= self.rules.guess_limit

    @property
    def outcome(self) -> tuple[str, int | None, bool]:
        """The name, the score and the hint, which are all that a text without ids says of a result."""
        return self.player.name, self.score, self.hinted


def challenge_id(*parts: object) -> str:
    """Return an id of twelve hexadecimal digits that depends on these parts alone."""
    return player_id(seeded_number(2**ID_BITS, "challenge id", *map(str, parts)))


def id_from_code(rules: Rules, code: str) -> str:
    """Return the id of a challenge whose text carries none, and which is known only by its board and code."""
    return challenge_id(rules.name, rules.guess_limit, code)


def id_from_day(rules: Rules, day: date) -> str:
    """Return the id of the challenge that a board's daily code is."""
    return challenge_id(rules.name, day)


def challenge_of(played: PlayedGame) -> str:
    """Return the id of the challenge that a game was played at, or that sharing the game makes.

    It is worked out and not drawn, so a game shared twice is one challenge. So is a day's code.
    """
    match = played.match
    if match.day:
        return id_from_day(match.rules, match.day)
    # An import may have added `~2` to a match's id.
    return match.challenge or challenge_id(played.match_id.partition("~")[0], played.number)
