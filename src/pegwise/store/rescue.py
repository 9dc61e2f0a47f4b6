"""Getting out of a damaged file whatever can still be read."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pegwise.store import formats
from pegwise.store.formats import columns_in
from pegwise.store.schema import VERSION
from pegwise.store.tables import Tables
from pegwise.store.upgrading import upgrade

_Rows = list[dict[str, Any]]


def rescue(damaged: Path, rescued: Path) -> int:
    """Write a sound file with what the damaged one still holds. Gives the number of matches in it."""
    with closing(formats.connect(damaged, timeout=2)) as old:
        # Without this, SQLite reads nothing at all of a file that is cut short. Nothing is written.
        old.execute("PRAGMA writable_schema = ON")
        found = {table: _read_table(old, table) for table in columns_in(2) | columns_in(VERSION)}
    # The format goes by the rows, since the file's own word for it may be the damage.
    version = max(range(VERSION, 0, -1), key=lambda version: _tables_like(version, found))
    with closing(formats.new_database(version)) as new:
        for table, columns in columns_in(version).items():
            rows = ([row.get(column) for column in columns] for row in found[table])
            new.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        # An earlier format's score table is all that tells which scores were removed.
        has_lost_table = version < VERSION and not new.execute("SELECT 1 FROM scores").fetchall()
        upgrade(new)
        new.executescript("DELETE FROM results; DELETE FROM scores")
        tables = Tables(new)
        for saved in (matches := tables.matches.all()):
            restored = saved._replace(history=saved.history._replace(off_table=frozenset()))
            tables.put(restored if has_lost_table else saved)
        formats.write_to(rescued, new)
    return sum(not saved.is_continued for saved in matches)


def _tables_like(version: int, found: dict[str, _Rows]) -> int:
    tables = columns_in(version).items()
    return sum(list(row) == columns for table, columns in tables for row in found[table][:1])


def _read_table(db: sqlite3.Connection, table: str) -> _Rows:
    rows: dict[int, dict[str, Any]] = {}
    # From both ends, to get the rows on each side of a broken page.
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            cursor = db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {direction}")
            names = [column[0] for column in cursor.description[1:]]
            for rowid, *values in cursor:
                rows[rowid] = dict(zip(names, values, strict=True))
            break
    return [rows[rowid] for rowid in sorted(rows)]
