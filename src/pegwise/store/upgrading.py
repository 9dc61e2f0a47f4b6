"""Bringing a file of an earlier format up to date."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core import ranking
from pegwise.core.errors import BadBoard
from pegwise.core.match import Origin
from pegwise.core.rules import AMIGA, Rules
from pegwise.store import checks, formats
from pegwise.store.attempts import History, Saved, daily_contest, daily_lineages, games_ended
from pegwise.store.checks import COUNTS, checked, one_of
from pegwise.store.encoding import as_json, decode_match
from pegwise.store.hint_encoding import hint_from_format_2
from pegwise.store.reviews import decode_review, with_review
from pegwise.store.schema import VERSION
from pegwise.store.sql import ALL, Skipped
from pegwise.store.tables import Tables

Row = dict[str, Any]  # by the names of its columns, and "rowid"
# Those of any format that hold something which can't be worked out again.
KEPT_TABLES = ("matches", "scores", "reviews", "lessons", "settings", "assistant")


def upgrade(db: Connection) -> Skipped:
    """Inside the caller's transaction. Gives the rows that made no sense."""
    tables = Tables(db)
    if formats.version_of(db) < VERSION:
        old: dict[str, list[Row]] = defaultdict(list)
        for (table,) in tables.sql.run(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        ):
            if table in KEPT_TABLES:
                old[table] = list(rows_of(db, table))
            db.execute(f"DROP TABLE {table}")
        formats.create_tables(db)
        convert(old, tables)
        remove_scores(old["scores"], tables)
    return tables.sql.skipped


def rows_of(db: Connection, table: str, order: str = "ASC") -> Iterator[Row]:
    cursor = db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def convert(old: dict[str, list[Row]], tables: Tables) -> None:
    """Fill empty tables from the rows of a file in format 1 or 2."""
    sql, rows = tables.sql, list(_with_moments(old["matches"]))
    sound = _columns([row for row in rows if row.get("state") != "damaged"], "id moves day moment")
    matches = {saved.id: saved for saved in sql.decoded(_match, sound)}
    for match_id, game, summary in sql.decoded(
        _review, _columns(old["reviews"], "match_id game lost mistakes")
    ):
        if match_id in matches:
            matches[match_id] = with_review(matches[match_id], game, summary)
    for saved in matches.values():
        tables.put(saved)
    # A match that doesn't replay is kept as it is, where no screen looks.
    columns = "matches (id, lineage, moves, day, moment, history, state)"
    for row in _columns(rows, "id moves day moment"):
        sql.run(f"INSERT OR IGNORE INTO {columns} VALUES (?1, ?1, ?2, ?3, ?4, '', 'damaged')", *row)
    for table, names, values in (
        ("lessons", "lesson part", "?, ?"),
        ("settings", "name value", "?, ?, TRUE"),
        ("assistant", "game", "?, TRUE"),
    ):
        for row in _columns(old[table], names):
            sql.run(f"INSERT OR IGNORE INTO {table} VALUES ({values})", *row)
    _convert_settings(tables)
    tables.settings.claim(saved.match for saved in matches.values())


def _columns(rows: list[Row], names: str) -> list[tuple[object, ...]]:
    return [tuple(map(row.get, names.split())) for row in rows]


def _with_moments(matches: list[Row]) -> Iterator[Row]:
    """Format 1 has no times, only days and the order of its rows. That order stands."""
    latest = 0
    for row in matches:
        with suppress(ValueError):
            latest = max(latest, (date.fromisoformat(str(row.get("day"))) - date(1970, 1, 1)).days)
        yield {"moment": latest * 86_400_000 + row["rowid"]} | row


@checked
def _match(match_id: str, moves: str, day: str, moment: int) -> Saved:
    data = json.loads(checks.text(moves))
    rules = checks.board(data["board"], data["guess_limit"])
    match = decode_match(
        as_json(data | {"hints": [hint_from_format_2(rules, hint) for hint in data["hints"]]})
    )
    lineage, moment = checks.label(match_id), one_of(moment, COUNTS)
    if match.day and match.origin is Origin.DAILY and match_id == daily_contest(match.rules, match.day):
        lineage = next(iter(daily_lineages(match.rules, match.day, match.players[0])))
    history = History(
        ended=moment if games_ended(match) else 0,
        helped=match.hinted,
        hint_moments=tuple(range(len(match.hints))),
        note_moments=dict.fromkeys(match.notebook.notes, moment),
    )
    return Saved(match_id, match, checks.day(day), moment, lineage, history)


@checked
def _review(match_id: str, game: int, lost: float, mistakes: str) -> tuple[str, int, ReviewSummary]:
    return match_id, one_of(game, COUNTS), decode_review(lost, json.loads(checks.text(mistakes)))


def remove_scores(old_scores: list[Row], tables: Tables) -> None:
    """Earlier formats kept only a table's lines. A score that would now be among them had been removed."""
    lines = set(_columns(old_scores, "match_id player"))
    for rules in tables.scores.boards():
        shown = 0
        for score in tables.scores.best(rules.name, ALL):
            if score[:2] in lines:
                shown += 1
            elif shown < ranking.TABLE_SIZE:
                tables.remove_score(score)


def _convert_settings(tables: Tables) -> None:
    old = tables.settings.all()
    # The default board was the Amiga's, and a guess limit of one's own was a setting apart.
    board, own_limit = old.get("board", AMIGA.name), old.get("own_limit", "")
    new = {"board": own_limit if own_limit.startswith(f"{board} ") else board}
    if "name" in old and "first_name" not in old:
        new["first_name"] = old["name"]
    # Format 1 has the holes, the symbols and the repeats of the assistant's board, and no name for it.
    shape = f"{old.get('other_holes')}x{old.get('other_symbols')}"
    ending = "-norepeat" if old.get("other_repeats") == "no" else ""
    for name in (f"{shape}{ending}", f"{shape}-colours{ending}", old.get("other_board", "")):
        with suppress(BadBoard):
            new["other_board"] = Rules.named(name).name
    tables.settings.put(new)
    tables.sql.run(
        "DELETE FROM settings WHERE name IN ('own_limit', 'other_holes', 'other_symbols', 'other_repeats')"
    )
