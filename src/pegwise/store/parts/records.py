"""Finished games, score tables, and players' records and streaks."""

from pegwise.core import ranking
from pegwise.core.match import PlayedGame
from pegwise.core.players import Player
from pegwise.core.ranking import Score
from pegwise.core.record import Record, Result
from pegwise.core.rules import Rules
from pegwise.store.parts.base import BaseStore, query
from pegwise.store.sql import NO_LIMIT
from pegwise.store.tables import Tables

_FINISHED_HERE = "score NOTNULL AND host IN (SELECT id FROM players WHERE is_own)"


class RecordStore(BaseStore):
    @query
    def past_games(self, tables: Tables, most: int, skip: int = 0) -> list[Result]:
        """Return a page of the finished games of all this device's players, the latest first."""
        return tables.results.select(_FINISHED_HERE, most=most, skip=skip)

    @query
    def past_game_count(self, tables: Tables) -> int:
        return int(tables.sql.run(f"SELECT count(*) FROM results WHERE {_FINISHED_HERE}")[0][0])

    @query
    def last_finished_game(self, tables: Tables, rules: Rules | None = None) -> PlayedGame | None:
        """Return the latest game that was played to the end here, on this board or on any."""
        where = f"board = coalesce(?, board) AND {_FINISHED_HERE}"
        # Nearly always the very latest will do. The rest are read only if it is damaged.
        for most in (1, NO_LIMIT):
            for result in tables.results.select(where, rules and rules.name, most=most):
                if played := _find_finished_game(tables, result):
                    return played
        return None

    def has_finished_game(self) -> bool:
        return self.last_finished_game() is not None

    def finished_game(self, result: Result) -> PlayedGame | None:
        """Return the game that a result came from, if it was played to the end and can still be read."""
        return self._read(lambda tables: _find_finished_game(tables, result))

    @query
    def game_at_challenge(self, tables: Tables, challenge: str) -> PlayedGame | None:
        """Return the first finished game at a challenge's code, whether it was received or shared."""
        where = "challenge = ? AND player = ? AND score NOTNULL"
        results = tables.results.select(where, challenge, self._playing(tables).id)
        return _find_finished_game(tables, results[-1]) if results else None

    def score_table(self, rules: Rules) -> list[Score]:
        """Return a board's ten best scores, the best first."""
        return self._read(lambda tables: tables.scores.best(rules.name, ranking.TABLE_SIZE))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, score: Score) -> None:
        """Take a score off its table for good. The next best score, if any, takes the tenth place."""
        self._change(lambda tables: tables.remove_score(score))

    def streaks(self) -> tuple[int, int]:
        """Return the days running with a daily cracked unhelped, on any board, and the most ever."""
        return self._read(lambda tables: tables.results.streaks(None, self._playing(tables), self._today()))

    @query
    def records(self, tables: Tables, rules: Rules | None = None) -> list[Record]:
        """Return each player's record on this board, or on each board. Whoever played last comes first."""
        return tables.results.add_up_records(rules.name if rules else None, None, self._today())

    @query
    def record(self, tables: Tables, rules: Rules, player: Player) -> Record | None:
        """Return one player's record on a board, or None if no game of theirs has ended there."""
        return next(iter(tables.results.add_up_records(rules.name, player, self._today())), None)


def _find_finished_game(tables: Tables, result: Result) -> PlayedGame | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return PlayedGame(saved.match, result.game, saved.id)
    return None
