"""Matches, daily codes, score tables and records."""

from datetime import date

from pegwise.core import ranking
from pegwise.core.match import Match, Origin, PlayedGame
from pegwise.core.players import Player
from pegwise.core.ranking import Score
from pegwise.core.record import DailyOutcome, DailyStatus, Record, Result, calendar_of
from pegwise.core.rules import Rules
from pegwise.store.attempts import SavedMatch
from pegwise.store.parts.base import BaseStore
from pegwise.store.sql import NO_LIMIT
from pegwise.store.tables import Tables
from pegwise.store.write_queue import QueuedMove


class GameStore(BaseStore):
    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Save a match as it is `after` a move. Raises `MatchOutOfDate` unless the file holds `before`."""
        move = QueuedMove(before, after, self._today(), self._now())
        self._queue.add_move(match_id, move)

    def match(self, match_id: str) -> Match | None:
        saved = self._read(lambda tables: tables.matches.get(match_id))
        return saved.match if saved else None

    def unfinished_matches(self, most: int = NO_LIMIT, player: Player | None = None) -> list[SavedMatch]:
        """Return the matches that this player, or whoever is playing, can resume, the latest first."""
        return self._read(lambda tables: tables.matches.latest_unfinished(player, most))

    def ended_matches(self, most: int) -> list[Match]:
        """Return the matches that were finished or given up, the latest first."""
        return [saved.match for saved in self._read(lambda tables: tables.matches.latest_ended(most))]

    def last_finished_game(self, rules: Rules | None = None) -> PlayedGame | None:
        """Return the latest game that was played to the end here, on this board or on any."""

        def find_latest_readable_game(tables: Tables) -> PlayedGame | None:
            # Nearly always the very latest will do. The rest are read only if it is damaged.
            for most in (1, NO_LIMIT):
                for result in tables.results.latest_finished(rules.name if rules else None, most):
                    if played := _find_finished_game(tables, result):
                        return played
            return None

        return self._read(find_latest_readable_game)

    def has_finished_game(self) -> bool:
        """Return whether any game has been played to the end."""
        return self.last_finished_game() is not None

    def finished_game(self, result: Result) -> PlayedGame | None:
        """Return the game that a result came from, if it was played to the end and can still be read."""
        return self._read(lambda tables: _find_finished_game(tables, result))

    def challenge_attempt(self, challenge: str) -> SavedMatch | None:
        """Return the match on a challenge that was received: the first to be finished, or else the latest."""
        games = self._read(lambda tables: tables.matches.at_challenge(challenge))
        return next(iter([saved for saved in reversed(games) if saved.match.finished] or games), None)

    def game_at_challenge(self, challenge: str) -> PlayedGame | None:
        """Return the first finished game at a challenge's code, whether it was received or shared."""
        results = self._read(lambda tables: tables.results.at_challenge(challenge))
        return self.finished_game(results[-1]) if results else None

    def codes_met(self) -> list[tuple[str, str | None, str]]:
        """Return the board, any daily's date and the secret of every game that the player has been in."""
        return self._read(lambda tables: tables.matches.codes_met())

    def todays_daily(self, rules: Rules) -> DailyStatus:
        """Return today's ranked daily match on a board, or the id for a new one."""
        today = self._today()
        for saved in self.daily_attempts(today, today, rules):
            if saved.match.origin is Origin.DAILY:
                return DailyStatus(saved.id, saved.match)
        return DailyStatus(
            self._read(lambda tables: tables.matches.unused_daily_id(rules, today)),
            None,
        )

    def streaks(self) -> tuple[int, int]:
        """Return the days running with a daily cracked unhelped, on any board, and the most ever."""
        return self._read(lambda tables: tables.results.streaks(None, self._playing(tables), self._today()))

    def daily_attempts(self, first: date, last: date, rules: Rules | None = None) -> list[SavedMatch]:
        """Return the games at those days' codes, replays too, on this board or on any, the latest first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.matches.on_days(first, last, board))

    def calendar(self, first: date, last: date, rules: Rules | None = None) -> dict[date, DailyOutcome]:
        """Return how the daily went on each day from `first` to `last` on which it was played."""
        return calendar_of(saved.match for saved in self.daily_attempts(first, last, rules))

    def score_table(self, rules: Rules) -> list[Score]:
        """Return a board's ten best scores, the best first."""
        return self._read(lambda tables: tables.scores.best(rules.name, ranking.TABLE_SIZE))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, score: Score) -> None:
        """Take a score off its table for good. The next best score, if any, takes the tenth place."""
        self._change(lambda tables: tables.remove_score(score))

    def records(self, rules: Rules | None = None) -> list[Record]:
        """Return each player's record on this board, or on each board. Whoever played last comes first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.results.add_up_records(board, None, self._today()))

    def record(self, rules: Rules, player: Player) -> Record | None:
        """Return one player's record on a board, or None if no game of theirs has ended there."""
        found = self._read(lambda tables: tables.results.add_up_records(rules.name, player, self._today()))
        return found[0] if found else None

    def past_games(self, most: int, skip: int = 0) -> list[Result]:
        """Return a page of the finished games of all this device's players, the latest first."""
        return self._read(lambda tables: tables.results.latest_finished(None, most, skip))

    def past_game_count(self) -> int:
        return self._read(lambda tables: tables.results.count_finished())


def _find_finished_game(tables: Tables, result: Result) -> PlayedGame | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return PlayedGame(saved.match, result.game, saved.id)
    return None
