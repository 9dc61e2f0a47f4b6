"""Getting out of a damaged file whatever can still be read."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pegwise.store import formats
from pegwise.store.tables import Tables
from pegwise.store.upgrading import KEPT_TABLES, Row, convert, remove_scores, rows_of


def rescue(damaged: Path, rescued: Path) -> int:
    """Write a sound file with what the damaged one still holds. Gives the number of matches in it."""
    with closing(formats.connect(damaged, timeout=2)) as old:
        # Without this, SQLite reads nothing at all of a file that is cut short. Nothing is written.
        old.execute("PRAGMA writable_schema = ON")
        found = {table: _readable_rows(old, table) for table in KEPT_TABLES}
    with closing(formats.new_database()) as new:
        tables = Tables(new)
        # The format goes by the rows, since the file's own word for it may be the damage.
        if any(row.keys() & {"lineage", "is_own"} for rows in found.values() for row in rows[:1]):
            _copy_rows(found, tables)
        else:
            convert(found, tables)
            # With no line left there is no knowing which had been removed, so every score tries again.
            if found["scores"]:
                remove_scores(found["scores"], tables)
        kept = sum(not saved.is_continued for saved in tables.matches.all())
        formats.write_to(rescued, new)
    return kept


def _copy_rows(found: dict[str, list[Row]], tables: Tables) -> None:
    for table in ("matches", "lessons", "settings", "assistant"):
        columns = [row[1] for row in tables.sql.run(f"PRAGMA table_info({table})")]
        for row in found[table]:
            statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
            tables.sql.run(statement, *map(row.get, columns))
    for saved in tables.matches.all():
        tables.put(saved)


def _readable_rows(db: sqlite3.Connection, table: str) -> list[Row]:
    rows: dict[int, Row] = {}
    # From both ends, to get the rows on each side of a broken page.
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            for row in rows_of(db, table, order):
                rows[row["rowid"]] = row
            break
    return [rows[rowid] for rowid in sorted(rows)]
