"""The table of matches, and the tally of the puzzles among them."""

from datetime import date
from typing import NamedTuple

from pegwise.advice.progress import solved_unaided
from pegwise.core.match import Difficulty, Match
from pegwise.store import checks
from pegwise.store.checks import COUNTS, Damaged, checked, within
from pegwise.store.moves import decode_match, encode_match
from pegwise.store.sql import Sql

_SELECT = "SELECT id, moves, day, moment, saves FROM matches"


class Saved(NamedTuple):
    id: str
    match: Match
    day: date  # of the last move
    moment: int = 0  # of the last move. It puts matches in the same order on every device
    saves: int = 0  # tells the later of two copies that end alike, as after a change of name


class Matches:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def get(self, match_id: str) -> Saved | None:
        return next(iter(self._sql.read(_decode, f"{_SELECT} WHERE id = ?", match_id)), None)

    def all(self) -> list[Saved]:
        """The earliest first, without those that have been shelved."""
        return self._sql.read(_decode, f"{_SELECT} WHERE state != 'damaged' ORDER BY moment, id")

    def ended(self, most: int) -> list[Saved]:
        """The latest first."""
        statement = f"{_SELECT} WHERE state IN ('finished', 'aborted') ORDER BY moment DESC, id DESC LIMIT ?"
        return self._sql.read(_decode, statement, most)

    def unfinished(self, most: int) -> list[Saved]:
        """The latest first."""
        statement = f"{_SELECT} WHERE state = 'open' ORDER BY moment DESC, id DESC LIMIT ?"
        rows = self._sql.run(statement, most)
        found = self._sql.decoded(_decode_open, rows)
        if len(found) < len(rows) == most:
            return self.unfinished(2 * most - len(found))[:most]
        return found

    def shelve(self, match_id: object) -> None:
        """Stop offering an unfinished match if it doesn't replay. Its moves stay as they are."""
        rows = self._sql.run(f"{_SELECT} WHERE id = ? AND state = 'open'", match_id)
        if rows and not self._sql.decoded(_decode_open, rows):
            self._sql.run("UPDATE matches SET state = 'damaged' WHERE id = ?", match_id)

    def next_moment(self, now: int) -> int:
        """Later than every move so far, even if the clock has gone back."""
        statement = "SELECT moment FROM matches WHERE moment < ? ORDER BY moment DESC LIMIT 1"
        return max([now, *(int(last) + 1 for (last,) in self._sql.run(statement, COUNTS[-1]))])

    def put(self, saved: Saved) -> None:
        match, solved = saved.match, solved_unaided(saved.match)
        state = "aborted" if match.aborted else "finished" if match.finished else "open"
        self._sql.run(
            "UPDATE tally SET puzzles = puzzles - 1 WHERE level = (SELECT solved FROM matches WHERE id = ?)",
            saved.id,
        )
        self._sql.run(
            "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(saved.id, state, saved.day.isoformat(), encode_match(match), saved.moment, saved.saves, solved),
        )
        if solved:
            statement = (
                "INSERT INTO tally VALUES (?, 1) ON CONFLICT (level) DO UPDATE SET puzzles = puzzles + 1"
            )
            self._sql.run(statement, solved)

    def tally(self) -> dict[Difficulty, int]:
        return dict(self._sql.read(_decode_tally, "SELECT level, puzzles FROM tally"))

    def recount(self) -> None:
        self._sql.run("DELETE FROM tally")
        self._sql.run(
            "INSERT INTO tally SELECT solved, count(*) FROM matches WHERE solved NOTNULL GROUP BY 1"
        )


@checked
def _decode(match_id: str, moves: str, day: str, moment: int, saves: int) -> Saved:
    return Saved(
        checks.label(match_id),
        decode_match(moves),
        checks.day(day),
        within(moment, COUNTS),
        within(saves, COUNTS),
    )


def _decode_open(*row: object) -> Saved:
    saved = _decode(*row)
    if saved.match.over:
        raise Damaged
    return saved


@checked
def _decode_tally(level: str, puzzles: int) -> tuple[Difficulty, int]:
    return Difficulty(level), within(puzzles, COUNTS)
