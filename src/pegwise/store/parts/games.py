"""Matches and daily codes."""

from datetime import date

from pegwise.core.match import Match, Origin
from pegwise.core.players import Player
from pegwise.core.record import DailyOutcome, DailyStatus, calendar_of
from pegwise.core.rules import Rules
from pegwise.store.attempts import SavedMatch, daily_shared_id
from pegwise.store.matches import BY_PLAYER, WITH_PLAYER
from pegwise.store.parts.base import BaseStore, query
from pegwise.store.sql import NO_LIMIT
from pegwise.store.tables import Tables
from pegwise.store.write_queue import QueuedMove


class GameStore(BaseStore):
    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Save a match as it is `after` a move. Raises `MatchOutOfDate` unless the file holds `before`."""
        self._queue.add_move(match_id, QueuedMove(before, after, self._today(), self._now()))

    @query
    def match(self, tables: Tables, match_id: str) -> Match | None:
        saved = tables.matches.get(match_id)
        return saved.match if saved else None

    @query
    def unfinished_matches(
        self, tables: Tables, most: int = NO_LIMIT, player: Player | None = None
    ) -> list[SavedMatch]:
        """Return the matches that this player, or whoever is playing, can resume, the latest first."""
        return tables.matches.latest_unfinished(player or self._playing(tables), most)

    @query
    def ended_matches(self, tables: Tables, most: int) -> list[Match]:
        """Return the matches that were finished or given up, the latest first."""
        where = f"state IN ('finished', 'aborted') AND {BY_PLAYER}"
        return [saved.match for saved in tables.matches.select(where, self._playing(tables).id, most=most)]

    @query
    def challenge_attempt(self, tables: Tables, challenge: str) -> SavedMatch | None:
        """Return the match on a challenge that was received: the first to be finished, or else the latest."""
        games = tables.matches.select(f"challenge = ? AND {BY_PLAYER}", challenge, self._playing(tables).id)
        return next(iter([saved for saved in reversed(games) if saved.match.finished] or games), None)

    @query
    def codes_met(self, tables: Tables) -> list[tuple[str, str | None, str]]:
        """Return the board, any daily's date and the secret of every game that the player has been in."""
        statement = f"""SELECT DISTINCT board, daily, json_extract(game.value, '$.secret')
            FROM matches, json_each(iif(json_valid(moves), moves, '{{}}'), '$.games') AS game
            WHERE game.type = 'object' AND {WITH_PLAYER}"""
        return tables.sql.run(statement, self._playing(tables).id)

    def todays_daily(self, rules: Rules) -> DailyStatus:
        """Return today's ranked daily match on a board, or the id for a new one."""
        today = self._today()
        for saved in self.daily_attempts(today, today, rules):
            if saved.match.origin is Origin.DAILY:
                return DailyStatus(saved.id, saved.match)
        return DailyStatus(self._unused_daily_id(rules, today), None)

    @query
    def _unused_daily_id(self, tables: Tables, rules: Rules, day: date) -> str:
        # Racing processes must get the same id, though each has its own id for a newcomer.
        player = tables.players.playing() or Player("newcomer")
        return tables.matches.unused_id(f"{daily_shared_id(rules, day)}/{player.id}")

    @query
    def daily_attempts(
        self, tables: Tables, first: date, last: date, rules: Rules | None = None
    ) -> list[SavedMatch]:
        """Return the games at those days' codes, replays too, on this board or on any, the latest first."""
        where = f"daily BETWEEN ? AND ? AND board = coalesce(?, board) AND {BY_PLAYER}"
        player = self._playing(tables)
        return tables.matches.select(where, str(first), str(last), rules and rules.name, player.id)

    def calendar(self, first: date, last: date, rules: Rules | None = None) -> dict[date, DailyOutcome]:
        """Return how the daily went on each day from `first` to `last` on which it was played."""
        return calendar_of(saved.match for saved in self.daily_attempts(first, last, rules))
