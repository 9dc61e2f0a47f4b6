"""Builds tables of the present format from the rows of an older file, or of a damaged one."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.progress import ReviewSummary
from pegwise.core import ranking
from pegwise.core.errors import BadBoard
from pegwise.core.facts import CountFact, Fact, HoleFact, notes_of
from pegwise.core.match import Origin
from pegwise.core.rules import AMIGA, Rules
from pegwise.store import schema
from pegwise.store.attempts import History, SavedMatch, count_ended_games, daily_shared_id, with_review
from pegwise.store.checks import COUNTS, read_day, read_int, read_label, read_rules, read_str
from pegwise.store.encoding import as_json, decode_match, decode_review, encode_hint
from pegwise.store.sql import NO_LIMIT, SkippedRows, connect, copy_to_file
from pegwise.store.tables import Tables
from pegwise.store.upgrade_3_to_4 import convert_format_3_rows, upgrade_3_to_4

_Row = dict[str, Any]  # by the names of its columns, and "rowid"
# The tables, of any format, that hold something which can't be worked out again.
_KEPT_TABLES = ("matches", "scores", "reviews", "lessons", "settings", "assistant")
_MILLISECONDS_A_DAY = 86_400_000


def upgrade(db: sqlite3.Connection) -> SkippedRows:
    """Bring a database up to the present format, in the caller's transaction. Return its damaged rows."""
    tables, version = Tables(db), schema.check_format(db)
    if version == 3:
        upgrade_3_to_4(tables.sql)
    elif version < 3:
        old: dict[str, list[_Row]] = defaultdict(list)
        statement = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in tables.sql.run(statement):
            if table in _KEPT_TABLES:
                old[table] = list(_read_rows(db, table))
            db.execute(f"DROP TABLE {table}")
        schema.create_tables(db)
        _convert_old_rows(old, tables)
        _redo_score_removals(old["scores"], tables)
    return tables.sql.skipped


def rescue(damaged: Path, new_file: Path) -> int:
    """Write a sound file with all that the damaged one still holds, and return its number of matches."""
    with closing(connect(damaged, timeout=2)) as db:
        # Without this, SQLite reads nothing at all of a file that is cut short. Nothing is written.
        db.execute("PRAGMA writable_schema = ON")
        old = {table: _read_surviving_rows(db, table) for table in _KEPT_TABLES}
    with closing(schema.new_database()) as db:
        tables = Tables(db)
        # The rows' columns tell the format, since the file's own word for it may be the damage.
        if any(rows[0].keys() & {"lineage", "is_own"} for rows in old.values() if rows):
            _copy_rows(old, tables)
        else:
            _convert_old_rows(old, tables)
            # With no line left there is no knowing which had been removed, so every score tries again.
            if old["scores"]:
                _redo_score_removals(old["scores"], tables)
        rescued = sum(not saved.is_superseded for saved in tables.matches.all())
        copy_to_file(db, new_file)
    return rescued


def _read_rows(db: sqlite3.Connection, table: str, order: str = "ASC") -> Iterator[_Row]:
    cursor = db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _read_surviving_rows(db: sqlite3.Connection, table: str) -> list[_Row]:
    """Return a damaged table's rows, reading from both ends to get those on each side of a broken page."""
    rows: dict[int, _Row] = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            for row in _read_rows(db, table, order):
                rows[row["rowid"]] = row
            break
    return [rows[rowid] for rowid in sorted(rows)]


def _copy_rows(old: dict[str, list[_Row]], tables: Tables) -> None:
    """Fill empty tables from the rows of format 3 or later, and work out the results and scores again."""
    for table in ("matches", "lessons", "settings", "assistant"):
        columns = [name for _, name, *_ in tables.sql.run(f"PRAGMA table_info({table})")]
        statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        for values in _pick_columns(old[table], *columns):
            tables.sql.run(statement, *values)
    convert_format_3_rows(tables.sql)
    for saved in tables.matches.all():
        tables.put_match(saved)


def _convert_old_rows(old: dict[str, list[_Row]], tables: Tables) -> None:
    """Fill empty tables from the rows of a file in format 1 or 2."""
    sql, rows = tables.sql, list(_with_times(old["matches"]))
    match_columns = "id", "moves", "day", "moment"
    sound = _pick_columns([row for row in rows if row.get("state") != "damaged"], *match_columns)
    matches = {saved.id: saved for saved in sql.decode_rows(_decode_old_match, sound)}
    reviews = _pick_columns(old["reviews"], "match_id", "game", "lost", "mistakes")
    for match_id, game, summary in sql.decode_rows(_decode_old_review, reviews):
        if match_id in matches:
            matches[match_id] = with_review(matches[match_id], game, summary)
    for saved in matches.values():
        tables.put_match(saved)
    # A match that doesn't replay is kept as it is, where no screen looks.
    statement = """INSERT OR IGNORE INTO matches (id, lineage, moves, day, moment, history, state)
        VALUES (?1, ?1, ?2, ?3, ?4, '', 'damaged')"""
    for values in _pick_columns(rows, *match_columns):
        sql.run(statement, *values)
    for values in _pick_columns(old["lessons"], "lesson", "part"):
        sql.run("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *values)
    for values in _pick_columns(old["settings"], "name", "value"):
        sql.run("INSERT OR IGNORE INTO settings VALUES (?, ?, TRUE)", *values)
    for values in _pick_columns(old["assistant"], "game"):
        sql.run("INSERT OR IGNORE INTO assistant VALUES (?, TRUE)", *values)
    _convert_old_settings(tables)
    tables.settings.add_own_players(saved.match for saved in matches.values())


def _pick_columns(rows: list[_Row], *columns: str) -> list[tuple[object, ...]]:
    """Return each row's values in these columns, with None for a column that the row lacks."""
    return [tuple(map(row.get, columns)) for row in rows]


def _with_times(matches: list[_Row]) -> Iterator[_Row]:
    """Yield each match's row with a time. Format 1 has none, so one is made from its day and its place."""
    latest_day = 0
    for row in matches:
        with suppress(ValueError):
            latest_day = max(latest_day, (date.fromisoformat(str(row.get("day"))) - date(1970, 1, 1)).days)
        yield {"moment": latest_day * _MILLISECONDS_A_DAY + row["rowid"]} | row


def _decode_old_match(match_id: str, moves: str, day: str, time: int) -> SavedMatch:
    """Return the match in a row of format 1 or 2, making up its shared id and its hints' and notes' times."""
    data = json.loads(read_str(moves))
    rules = read_rules(data["board"], data["guess_limit"])
    data["hints"] = [_convert_old_hint(rules, hint) for hint in data["hints"]]
    match = decode_match(as_json(data))
    shared_id, time = read_label(match_id), read_int(time, COUNTS)
    if match.day and match.origin is Origin.DAILY and match_id == f"daily/{rules.name}/{match.day}":
        shared_id = daily_shared_id(rules, match.day, match.players[0])
    history = History(
        game_ended_at=time if count_ended_games(match) else 0,
        hinted_players=match.hinted,
        hint_times=tuple(range(len(match.hints))),
        note_times=dict.fromkeys(match.notebook.notes, time),
    )
    return SavedMatch(match_id, match, read_day(day), time, shared_id, history)


def _convert_old_hint(rules: Rules, old: dict[str, Any]) -> dict[str, object]:
    """Convert a hint's JSON from format 1 or 2 to the present format. Its text becomes one card.

    Its `claim` was a text: `4 occurs 1-2; 3 not in 1`, `towards 4 in 2, 3 in 1` in a nudge, `not 1122` of a
    draft, or `wrong note 4 in 2; ...`. Kind 2 only counted the codes left.
    """
    kind = {1: HintKind.FACT, 2: HintKind.NUDGE, 3: HintKind.GUESS, 4: HintKind.NUDGE, 5: HintKind.OFFER}
    claim, card = old["claim"], Card("", read_str(old["text"]), old["turns"], rings=old.get("pegs", ()))
    hint = Hint(kind[old["step"]], old["played"], (card,), tuple(_facts_in_claim(rules, claim)), old["guess"])
    if claim.startswith("not "):
        hint = hint._replace(wrong_draft=claim.removeprefix("not "))
    elif claim.startswith("wrong note "):
        note = notes_of(hint.facts[:1])[0]
        hint = hint._replace(facts=hint.facts[1:], wrong_note=note)
    return encode_hint(hint._replace(cards=(card._replace(facts=hint.facts_told),)))


def _facts_in_claim(rules: Rules, claim: str) -> Iterator[Fact]:
    """Yield the facts that are written in the `claim` text of a hint in format 1 or 2."""
    pattern = rf"\b([{rules.symbols}]) (?:occurs (\d+)-(\d+)|(not )?in (\d+))"
    for symbol, least, most, denial, hole in re.findall(pattern, claim):
        yield HoleFact(symbol, int(hole), not denial) if hole else CountFact(symbol, int(least), int(most))


def _decode_old_review(*row: Any) -> tuple[str, int, ReviewSummary]:
    match_id, game, lost, mistakes = row
    return match_id, read_int(game, COUNTS), decode_review(lost, json.loads(read_str(mistakes)))


def _redo_score_removals(old_scores: list[_Row], tables: Tables) -> None:
    """Remove each score that would now be on a score table but wasn't on the old one.

    Earlier formats kept only the scores shown, so the player must have removed such a score.
    """
    old_lines = set(_pick_columns(old_scores, "match_id", "player"))
    for rules in tables.scores.boards():
        shown = 0
        for score in tables.scores.best(rules.name, NO_LIMIT):
            if (score.match_id, score.player) in old_lines:
                shown += 1
            elif shown < ranking.TABLE_SIZE:
                tables.remove_score(score)


def _convert_old_settings(tables: Tables) -> None:
    """Replace the settings that only formats 1 and 2 had with their present equivalents."""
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
    obsolete = "'own_limit', 'other_holes', 'other_symbols', 'other_repeats'"
    tables.sql.run(f"DELETE FROM settings WHERE name IN ({obsolete})")
