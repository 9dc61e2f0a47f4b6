"""Which results reach the score table, and in what order."""

import math
from datetime import date
from typing import NamedTuple

from pegwise.core.match import MATCH_LENGTHS, Match, Origin
from pegwise.core.players import Player
from pegwise.core.rules import has_custom_limit

TABLE_SIZE = 10
# Every average is a whole number of these parts, so averages compare exactly.
_PARTS = math.lcm(*MATCH_LENGTHS)


class Score(NamedTuple):
    """A line of a score table."""

    match_id: str
    seat: int  # which of the match's players, from 0
    player: Player
    total: int
    games: int
    day: date

    @property
    def average(self) -> float:
        return self.total / self.games

    @property
    def sort_key(self) -> int:
        """The average, scaled to a whole number. The lowest leads, and the earlier score wins a tie."""
        return self.total * _PARTS // self.games


def could_rank(match: Match, player: int) -> bool:
    """Return whether a player may enter the score table: a person, with no hints or other advantage."""
    # Codes of any other origin, and those of a replay, could have been known beforehand.
    fair = match.origin in (Origin.DRAWN, Origin.PLAYERS, Origin.DAILY) and not has_custom_limit(match.rules)
    return fair and not match.is_replay and player not in match.hinted and not match.is_computer(player)


def scores_of(match_id: str, match: Match, today: date) -> list[Score]:
    """Return the scores that a match offers to the table: its winners', once it is finished."""
    if match.aborted or not match.finished:
        return []
    return [
        Score(match_id, player, match.players[player], match.total(player), match.length, match.day or today)
        for player in match.winners
        if could_rank(match, player) and match.total(player) <= match.rules.guess_limit * match.length
    ]
