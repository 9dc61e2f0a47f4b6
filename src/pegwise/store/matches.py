"""The table of matches. Its columns from `state` on follow from the others, and are there to search by."""

from datetime import date

from pegwise.coach.values.progress import solved_unaided
from pegwise.core.match import Difficulty, Origin
from pegwise.core.names import identity
from pegwise.core.rules import Rules
from pegwise.store import checks
from pegwise.store.attempts import Saved, daily_contest, daily_lineages
from pegwise.store.checks import COUNTS, Damaged, checked, one_of
from pegwise.store.encoding import as_json, decode_match, encode_match
from pegwise.store.history_encoding import decode_history, encode_history
from pegwise.store.sql import Sql

_SELECT = "SELECT id, moves, day, moment, lineage, history, state FROM matches"
_BY = "player IN (SELECT value FROM json_each(?))"
_LATEST = "ORDER BY moment DESC, tiebreak DESC"


class Matches:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def get(self, match_id: str) -> Saved | None:
        return next(iter(self._where("id = ?", match_id)), None)

    def all(self) -> list[Saved]:
        """The earliest first, without those that have been shelved."""
        return self._where("state != 'damaged'")[::-1]

    def ended(self, most: int) -> list[Saved]:
        """The latest first."""
        return self._sql.read(
            _decode, f"{_SELECT} WHERE state IN ('finished', 'aborted') {_LATEST} LIMIT ?", most
        )

    def unfinished(self, most: int) -> list[Saved]:
        """The latest first."""
        rows = self._sql.run(f"{_SELECT} WHERE state = 'open' {_LATEST} LIMIT ?", most)
        found = self._sql.decoded(_decode, rows)
        if len(found) < len(rows) == most:
            return self.unfinished(2 * most - len(found))[:most]
        return found

    def beside(self, saved: Saved) -> list[Saved]:
        """The other attempts at the same codes."""
        day = saved.match.day if saved.is_daily else None
        where = "(lineage = ? OR daily = ?) AND id != ? AND state NOT IN ('continued', 'damaged')"
        found = self._where(where, saved.lineage, day and day.isoformat(), saved.id)
        return [other for other in found if other.contest == saved.contest]

    def challenges(self, board: str, secret: str, players: set[str]) -> list[Saved]:
        return self._where(f"challenge = ? AND board = ? AND {_BY}", secret, board, as_json([*players]))

    def dailies(self, first: date, last: date, board: str | None, players: set[str]) -> list[Saved]:
        where = f"daily BETWEEN ? AND ? AND board = coalesce(?, board) AND {_BY}"
        return self._where(where, first.isoformat(), last.isoformat(), board, as_json([*players]))

    def _where(self, condition: str, *values: object) -> list[Saved]:
        """The latest first."""
        return self._sql.read(_decode, f"{_SELECT} WHERE {condition} {_LATEST}", *values)

    def new_daily(self, rules: Rules, day: date, name: str) -> str:
        """The id and lineage for a first attempt. Processes that race to begin it get the same one."""
        statement = "SELECT 1 FROM matches WHERE id = ?1 OR lineage = ?1"
        return next(each for each in daily_lineages(rules, day, name) if not self._sql.run(statement, each))

    def ids(self) -> set[str]:
        return {match_id for (match_id,) in self._sql.run("SELECT id FROM matches")}

    def shelve(self, match_id: object) -> None:
        """Stop offering a match if it doesn't replay. Its moves stay as they are."""
        rows = self._sql.run(f"{_SELECT} WHERE id = ?", match_id)
        if rows and not self._sql.decoded(_decode, rows):
            self._sql.run("UPDATE matches SET state = 'damaged', daily = NULL WHERE id = ?", match_id)

    def next_moment(self, now: int) -> int:
        """Later than every move so far, even if the clock has gone back."""
        statement = "SELECT moment FROM matches WHERE moment < ? ORDER BY moment DESC LIMIT 1"
        return max([now, *(int(last) + 1 for (last,) in self._sql.run(statement, COUNTS[-1]))])

    def put(self, saved: Saved) -> None:
        match, is_shown = saved.match, not saved.is_continued
        state = "aborted" if match.aborted else "finished" if match.finished else "open"
        self._sql.run(
            "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(saved.id, saved.lineage, saved.day.isoformat(), saved.moment),
            *(encode_match(match), encode_history(saved.history), state if is_shown else "continued"),
            *(saved.tiebreak, match.rules.name, identity(match.players[0])),
            match.day.isoformat() if is_shown and match.day else None,
            match.game.secret if is_shown and match.origin is Origin.CHALLENGE else None,
            solved_unaided(match) if is_shown else None,
        )

    def tally(self) -> dict[Difficulty, int]:
        statement = "SELECT solved, count(*) FROM matches WHERE solved NOTNULL GROUP BY solved"
        return dict(self._sql.read(checked(lambda level, puzzles: (Difficulty(level), puzzles)), statement))


@checked
def _decode(
    match_id: str, moves: str, day: str, moment: int, lineage: str, history: str, state: str
) -> Saved:
    match = decode_match(moves)
    saved = Saved(
        checks.label(match_id),
        match,
        checks.day(day),
        one_of(moment, COUNTS),
        checks.label(lineage),
        decode_history(match, history),
        is_continued=state == "continued",
    )
    is_its_day = match.day and lineage.startswith(f"{daily_contest(match.rules, match.day)}/")
    if (state == "open" and match.over) or (
        (saved.is_daily or match.origin is Origin.DAILY) and not is_its_day
    ):
        raise Damaged
    return saved
