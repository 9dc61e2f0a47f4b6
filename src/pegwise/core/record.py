"""Each player's record on a board: results, statistics, and how the daily codes went."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from pegwise.core.game import score
from pegwise.core.match import Match, Origin
from pegwise.core.players import Player
from pegwise.core.ranking import could_rank

RECENT = 10  # games in the trend


class Standing(StrEnum):
    """How a game counts in its player's record."""

    RANKED = "ranked"
    UNRANKED = "unranked"
    ABORTED = "aborted"
    NONE = "none"  # the computer's game, or a game of a match that isn't over


class Result(NamedTuple):
    """How one game of a match ended."""

    match_id: str
    game: int
    board: str
    player: Player
    score: int | None  # None if it was never played to the end
    won: bool
    standing: Standing
    day: date
    daily: bool


class Record(NamedTuple):
    """One player's statistics on one board, from the games that could be ranked. Others are only counted."""

    board: str
    player: Player
    played: int
    total: int  # of their scores
    scores: tuple[int, ...]  # the latest, up to twice `RECENT`; oldest first
    wins: dict[int, int]  # guesses: games won in that many
    unranked: int
    aborted: int  # a match counts once
    streak: int
    best_streak: int

    @property
    def won(self) -> int:
        """The number of ranked games that were won."""
        return sum(self.wins.values())

    @property
    def mean(self) -> float | None:
        """The mean score of the ranked games, or None if there are none."""
        return self.total / self.played if self.played else None


class DailyStatus(NamedTuple):
    """A player's counted attempt at today's code, if there is one."""

    id: str  # under which the attempt is saved, or is to be
    match: Match | None


class DailyOutcome(StrEnum):
    """How a day's code went. Of several games on one day, the first of these is the one to show."""

    WON = "won"
    HELPED = "won with hints"
    LOST = "lost"
    FORFEITED = "forfeited"
    UNDER_WAY = "under way"
    REPLAYED = "played later"


def calendar_of(dailies: Iterable[Match]) -> dict[date, DailyOutcome]:
    """Return the outcome to show for each day that has a daily match, in order of date."""
    outcomes = defaultdict(list)
    for match in dailies:
        if match.day and (outcome := _daily_outcome(match)):
            outcomes[match.day].append(outcome)
    return {day: min(outcomes[day], key=list(DailyOutcome).index) for day in sorted(outcomes)}


def _daily_outcome(match: Match) -> DailyOutcome | None:
    """Return how a daily match went, or None if it wasn't begun or is an aborted replay."""
    if not match.over:
        return DailyOutcome.UNDER_WAY if match.game.turns or match.hints else None
    if match.origin is Origin.DAILY_REPLAY:
        return DailyOutcome.REPLAYED if match.finished else None
    if match.game.won:
        return DailyOutcome.HELPED if match.hinted else DailyOutcome.WON
    return DailyOutcome.FORFEITED if match.aborted else DailyOutcome.LOST


def streaks(cracked: Collection[int], today: int, has_tried_today: bool) -> tuple[int, int]:
    """Return the current streak and the best, given the days (as ordinals) with the code cracked unhelped.

    Until today's code has been tried, yesterday's streak stands.
    """
    ending_on: dict[int, int] = {}
    for day in sorted(cracked):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    return ending_on.get(today if has_tried_today else today - 1, 0), max(ending_on.values(), default=0)


def _standing_of(match: Match, player: int) -> Standing:
    if match.is_computer(player) or not match.over:
        return Standing.NONE
    if match.aborted:
        return Standing.ABORTED
    return Standing.RANKED if could_rank(match, player) else Standing.UNRANKED


def results_of(match_id: str, match: Match, today: date) -> list[Result]:
    """Return a `Result` for each game that has ended or was aborted. A puzzle gives an empty list."""
    if match.origin is Origin.PUZZLE:
        return []
    # An abort counts for a player whose first game hadn't begun, too.
    unbegun = [None] * (len(match.players) - len(match.games))
    is_daily = match.origin is Origin.DAILY
    return [
        Result(
            match_id,
            game=number,
            board=match.rules.name,
            player=match.players[match.cracker_of(number)],
            score=score(game) if game and game.over else None,
            won=bool(game and game.won),
            standing=_standing_of(match, match.cracker_of(number)),
            day=match.day if match.day and is_daily else today,
            daily=is_daily,
        )
        for number, game in enumerate([*match.games, *unbegun])
        if match.aborted or (game and game.over)
    ]
