"""Builds tables of the present format from the rows of an older file, or of a damaged one."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from pegwise.store import schema
from pegwise.store.players import PlayerRow
from pegwise.store.sql import Progress, SkippedRows, connect, copy_to_file
from pegwise.store.tables import Tables
from pegwise.store.upgrade import Row, convert_rows, pick_columns

# The tables of the present format that hold something which can't be worked out again, and the older ones.
_SOURCE_TABLES = ("players", "matches", "lessons", "challenges", "settings", "assistant")
_KEPT_TABLES = (*_SOURCE_TABLES, "scores", "reviews")


def upgrade(db: sqlite3.Connection, on_progress: Progress | None = None) -> SkippedRows:
    """Bring a database up to the present format, in the caller's transaction. Return its damaged rows."""
    tables = Tables(db)
    if (version := schema.check_format(db)) < schema.VERSION:
        old: dict[str, list[Row]] = defaultdict(list)
        owners_indexes = schema.owners_indexes(db) if version == 3 else []
        statement = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in tables.sql.run(statement):
            if table in _KEPT_TABLES:
                old[table] = list(_read_rows(db, table))
            if table in (*_KEPT_TABLES, "results"):
                db.execute(f"DROP TABLE {table}")
        schema.create_tables(db)
        convert_rows(old, tables, on_progress)
        for definition in owners_indexes:
            with suppress(sqlite3.OperationalError):  # It names a column that is gone.
                db.execute(definition)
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
        if old["players"] or any("shared_id" in row for row in old["matches"]):
            _copy_rows(old, tables)
        else:
            convert_rows(old, tables)
        rescued = len(tables.matches.all())
        copy_to_file(db, new_file)
    return rescued


def _read_rows(db: sqlite3.Connection, table: str, order: str = "ASC") -> Iterator[Row]:
    cursor = db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _read_surviving_rows(db: sqlite3.Connection, table: str) -> list[Row]:
    """Return a damaged table's rows, reading from both ends to get those on each side of a broken page."""
    rows: dict[int, Row] = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            for row in _read_rows(db, table, order):
                rows[row["rowid"]] = row
            break
    return [rows[rowid] for rowid in sorted(rows)]


def _copy_rows(old: dict[str, list[Row]], tables: Tables) -> None:
    """Fill empty tables from rows in the present format, and work out the results and scores again."""
    for table in _SOURCE_TABLES:
        columns = [name for _, name, *_ in tables.sql.run(f"PRAGMA table_info({table})")]
        for values in pick_columns(old[table], *columns):
            tables.sql.insert_if_new(table, *values)
    # A player whose row is lost keeps their games and lessons, without a name.
    statement = (
        "SELECT player FROM matches UNION SELECT opponent FROM matches UNION SELECT player FROM lessons"
    )
    for (lost,) in tables.sql.run(statement):
        if isinstance(lost, str) and lost not in tables.players.rows and "/" not in lost:
            tables.players.put(PlayerRow(lost, is_own=True))
    for saved in tables.matches.all():
        tables.put_match(saved)
