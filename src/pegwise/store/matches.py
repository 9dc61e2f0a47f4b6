"""The table of matches. Its columns from `state` on follow from the others, and are there to search by."""

import json
from datetime import date
from itertools import count

from pegwise.coach.values.progress import level_solved_unaided
from pegwise.core.match import Difficulty, Match, Origin
from pegwise.core.names import name_key
from pegwise.core.rules import Rules
from pegwise.store import checks
from pegwise.store.attempts import History, SavedMatch, can_be_reviewed, daily_code_id, daily_shared_id
from pegwise.store.checks import COUNTS, TURNS, read_day, read_int, read_label, read_name, read_note
from pegwise.store.encoding import as_json, decode_match, decode_review, encode_match
from pegwise.store.sql import NO_LIMIT, SqlTable

_SELECT = "SELECT id, moves, day, moment, lineage, history, state FROM matches"
_BY_PLAYERS = "player IN (SELECT value FROM json_each(?))"
_LATEST_FIRST = "ORDER BY moment DESC, tiebreak DESC LIMIT ?"


class MatchesTable(SqlTable):
    def get(self, match_id: str) -> SavedMatch | None:
        return next(iter(self._select("id = ?", match_id)), None)

    def all(self) -> list[SavedMatch]:
        """Return every saved match that isn't damaged, the earliest first."""
        return self._select("state != 'damaged'")[::-1]

    def latest_ended(self, most: int) -> list[SavedMatch]:
        """Return up to `most` matches that were finished or aborted, the latest first."""
        return self._select("state IN ('finished', 'aborted')", most=most)

    def latest_unfinished(self, most: int) -> list[SavedMatch]:
        """Return up to `most` unfinished matches, the latest first. Damaged rows don't use up the limit."""
        rows = self._sql.run(f"{_SELECT} WHERE state = 'open' {_LATEST_FIRST}", most)
        found = self._sql.decode_rows(_decode_row, rows)
        if len(found) < len(rows) == most:
            return self.latest_unfinished(2 * most - len(found))[:most]
        return found

    def other_attempts(self, saved: SavedMatch) -> list[SavedMatch]:
        """Return the other saved matches on the same secrets, but not those that a later copy continues."""
        day = saved.match.day if saved.is_daily else None
        where = "(lineage = ? OR daily = ?) AND id != ? AND state NOT IN ('continued', 'damaged')"
        found = self._select(where, saved.shared_id, day and day.isoformat(), saved.id)
        return [other for other in found if other.codes_id == saved.codes_id]

    def at_challenge(self, board: str, secret: str, players: set[str]) -> list[SavedMatch]:
        """Return these players' saved matches on a challenge's secret, the latest first."""
        where = f"challenge = ? AND board = ? AND {_BY_PLAYERS}"
        return self._select(where, secret, board, as_json([*players]))

    def on_days(self, first: date, last: date, board: str | None, players: set[str]) -> list[SavedMatch]:
        """Return these players' matches on those days' daily codes, on one board or all, the latest first."""
        where = f"daily BETWEEN ? AND ? AND board = coalesce(?, board) AND {_BY_PLAYERS}"
        return self._select(where, first.isoformat(), last.isoformat(), board, as_json([*players]))

    def _select(self, where: str, *values: object, most: int = NO_LIMIT) -> list[SavedMatch]:
        """Return the saved matches that meet an SQL condition, the latest first."""
        return self._sql.read(_decode_row, f"{_SELECT} WHERE {where} {_LATEST_FIRST}", *values, most)

    def unused_daily_id(self, rules: Rules, day: date, name: str) -> str:
        """Return the id, and shared id, for a new daily match. Racing processes get the same one."""
        ids = (daily_shared_id(rules, day, name, number) for number in count(1))
        statement = "SELECT 1 FROM matches WHERE id = ?1 OR lineage = ?1"
        return next(match_id for match_id in ids if not self._sql.run(statement, match_id))

    def ids(self) -> set[str]:
        return {match_id for (match_id,) in self._sql.run("SELECT id FROM matches")}

    def hide_if_damaged(self, match_id: object) -> None:
        """Set a match's state to `damaged` if its row can't be decoded, so that lists leave it out."""
        rows = self._sql.run(f"{_SELECT} WHERE id = ?", match_id)
        if rows and not self._sql.decode_rows(_decode_row, rows):
            self._sql.run("UPDATE matches SET state = 'damaged', daily = NULL WHERE id = ?", match_id)

    def time_for_next_move(self, now: int) -> int:
        """Return `now` or, if the clock has gone back, a time just after the latest move on file."""
        statement = "SELECT moment FROM matches WHERE moment < ? ORDER BY moment DESC LIMIT 1"
        return max([now, *(int(last) + 1 for (last,) in self._sql.run(statement, COUNTS[-1]))])

    def put(self, saved: SavedMatch) -> None:
        """Write a saved match's row, in place of any with its id."""
        match, is_shown = saved.match, not saved.is_superseded
        ending = "aborted" if match.aborted else "finished"
        state = ending if match.over else "open"
        self._sql.insert_or_replace(
            "matches",
            id=saved.id,
            lineage=saved.shared_id,
            day=saved.day.isoformat(),
            moment=saved.saved_at,
            moves=encode_match(match),
            history=_encode_history(saved.history),
            state=state if is_shown else "continued",
            tiebreak=saved.tiebreak,
            board=match.rules.name,
            player=name_key(match.players[0]),
            daily=match.day.isoformat() if is_shown and match.day else None,
            challenge=match.game.secret if is_shown and match.origin is Origin.CHALLENGE else None,
            solved=level_solved_unaided(match) if is_shown else None,
        )

    def count_solved_puzzles(self) -> dict[Difficulty, int]:
        """Return how many puzzles have been solved without hints at each level."""
        statement = "SELECT solved, count(*) FROM matches WHERE solved NOTNULL GROUP BY solved"
        return dict(self._sql.read(lambda level, total: (Difficulty(level), total), statement))


def _decode_row(
    match_id: str, moves: str, day: str, saved_at: int, shared_id: str, history: str, state: str
) -> SavedMatch:
    """Return the saved match in a table row. Raises `ValueError` if its columns contradict each other."""
    match = decode_match(moves)
    saved = SavedMatch(
        read_label(match_id),
        match,
        read_day(day),
        read_int(saved_at, COUNTS),
        read_label(shared_id),
        _decode_history(match, history),
        is_superseded=state == "continued",
    )
    needs_daily_id = saved.is_daily or match.origin is Origin.DAILY
    has_daily_id = match.day and shared_id.startswith(f"{daily_code_id(match.rules, match.day)}/")
    if (state == "open" and match.over) or (needs_daily_id and not has_daily_id):
        raise ValueError("an open match isn't over, and a daily has its day's id")
    return saved


def _encode_history(history: History) -> str:
    """Return a match's hint and note times, reviews, earlier names and so on as JSON, less empty parts."""
    parts = {
        "ended": history.game_ended_at,
        "names": history.earlier_names,
        "helped": sorted(history.hinted_players),
        "ended_as_replay": history.ended_as_replay,
        "hint_moments": history.hint_times,
        "note_moments": sorted(([time, note] for note, time in history.note_times.items()), key=str),
        "off_table": sorted(history.off_table),
        "reviews": sorted(history.reviews.items()),
        "practised": sorted(history.practised),
    }
    return as_json({key: value for key, value in parts.items() if value})


def _decode_history(match: Match, stored: str) -> History:
    """Read a match's hint and note times, reviews and so on from JSON. Raises `ValueError` on a mismatch."""
    data = json.loads(checks.read_str(stored))
    players, games = range(len(match.players)), range(len(match.games))
    history = History(
        read_int(data.get("ended", 0), COUNTS),
        tuple(map(read_name, data.get("names", ()))),
        frozenset(read_int(player, players) for player in data.get("helped", ())),
        bool(data.get("ended_as_replay")),
        tuple(map(int, data.get("hint_moments", ()))),
        {read_note(match.rules, note): int(time) for time, note in data.get("note_moments", ())},
        frozenset(read_int(player, players) for player in data.get("off_table", ())),
        {read_int(game, games): decode_review(*review) for game, review in data.get("reviews", ())},
        frozenset((read_int(game, games), read_int(turn, TURNS)) for game, turn in data.get("practised", ())),
    )
    if len(history.hint_times) != len(match.hints) or match.notebook.notes - history.note_times.keys():
        raise ValueError("each hint and note has a time")
    if not all(can_be_reviewed(match, game, review) for game, review in history.reviews.items()):
        raise ValueError("a review is of a person's finished game")
    return history
