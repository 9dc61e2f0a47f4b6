"""The SQL. Every query ends in `fetchall`: a half-read cursor would block other copies' writes.

Rows keep their order in `rowid`, so nothing depends on the clock being right.
"""

from collections.abc import Callable, Iterable
from datetime import date
from sqlite3 import Connection
from typing import Any, TypeVar

from pegwise.core.match import Match
from pegwise.core.ranking import Score, best_ten, scores_of
from pegwise.core.record import Result, results_of
from pegwise.core.rules import Rules
from pegwise.store.rows import (
    Damaged,
    decode_board,
    decode_day,
    decode_match,
    decode_result,
    decode_score,
    encode_match,
)

T = TypeVar("T")
ALL = -1  # as a LIMIT


class Tables:
    """The tables, within one transaction. Damaged rows are passed over and counted."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self.skipped = 0

    def _rows(self, sql: str, *values: object) -> list[Any]:
        return self._db.execute(sql, values).fetchall()

    def _decoded(self, decode: Callable[..., T], rows: Iterable[Any]) -> list[T]:
        values = []
        for row in rows:
            try:
                values.append(decode(*row))
            except Damaged:
                self.skipped += 1
        return values

    def match(self, match_id: str) -> Match | None:
        found = self._decoded(decode_match, self._rows("SELECT moves FROM matches WHERE id = ?", match_id))
        return found[0] if found else None

    def open_matches(self, most: int) -> list[tuple[str, Match, date]]:
        """The latest first."""
        rows = self._rows("SELECT id, moves, day FROM matches WHERE state = 'open' ORDER BY rowid DESC")
        found: list[tuple[str, Match, date]] = []
        for row in rows:
            if len(found) == most:
                break
            found += self._decoded(_decode_open, [row])
        return found

    def shelve_damaged_matches(self) -> None:
        """Stop offering unfinished matches that don't replay. Their rows stay as they are otherwise."""
        for rowid, *row in self._rows("SELECT rowid, id, moves, day FROM matches WHERE state = 'open'"):
            if not self._decoded(_decode_open, [row]):
                self._rows("UPDATE matches SET state = 'damaged' WHERE rowid = ?", rowid)

    def put_match(self, match_id: str, match: Match, today: date) -> None:
        """The moves, with the results and the scores that follow from them."""
        state = "aborted" if match.aborted else "finished" if match.finished else "open"
        self._rows(
            "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?)",
            *(match_id, state, today.isoformat(), encode_match(match)),
        )
        for result in results_of(match_id, match, today):
            self._rows(
                """INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id, game)
                DO UPDATE SET name = excluded.name, standing = excluded.standing""",
                *(result.match_id, result.game, result.board, result.name, result.score, result.won),
                *(result.standing, result.day.isoformat(), result.daily),
            )
        for score in scores_of(match_id, match, today):
            self._put_score(match.rules.name, score)

    def _put_score(self, board: str, score: Score) -> None:
        self._rows(
            """INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (board, match_id, player)
            DO UPDATE SET name = excluded.name""",
            *(board, score.match_id, score.player, score.name),
            *(score.total, score.games, score.day.isoformat()),
        )
        lines = self.scores(board)
        for pushed_off in set(lines) - set(best_ten(lines)):
            self.remove_score(board, pushed_off)

    def scores(self, board: str) -> list[Score]:
        """The earliest first."""
        sql = "SELECT match_id, player, name, total, games, day FROM scores WHERE board = ? ORDER BY rowid"
        return self._decoded(decode_score, self._rows(sql, board))

    def remove_score(self, board: str, score: Score) -> None:
        self._rows("DELETE FROM scores WHERE board = ? AND match_id = ? AND player = ?", board, *score[:2])

    def boards_with_scores(self) -> list[Rules]:
        return self._decoded(decode_board, self._rows("SELECT DISTINCT board FROM scores"))

    def results(self, board: str | None, most: int) -> list[Result]:
        """The latest first. Without a board, those of every board."""
        if board is None:
            rows = self._rows("SELECT * FROM results ORDER BY rowid DESC LIMIT ?", most)
        else:
            rows = self._rows(
                "SELECT * FROM results WHERE board = ? ORDER BY rowid DESC LIMIT ?", board, most
            )
        return self._decoded(decode_result, rows)

    def settings(self) -> dict[str, str]:
        return {name: str(value) for name, value in self._rows("SELECT name, value FROM settings")}

    def put_setting(self, name: str, value: str) -> None:
        self._rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)


def _decode_open(match_id: str, moves: str, day: str) -> tuple[str, Match, date]:
    match = decode_match(moves)
    if match.over:
        raise Damaged
    return match_id, match, decode_day(day)
