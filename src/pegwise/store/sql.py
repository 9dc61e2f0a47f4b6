"""A thin layer over `sqlite3`: it opens and copies databases, runs statements, and skips damaged rows."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
NO_LIMIT = -1  # as a LIMIT
SkippedRows = set[tuple[object, ...]]
Progress = Callable[[int, int], object]  # is told how many games are done, and how many there are
# What decoding may raise when a stored value makes no sense.
DECODING_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def connect(path: Path | str = ":memory:", timeout: float = 0) -> sqlite3.Connection:
    """Open a database with no implicit transactions. It waits up to `timeout` seconds for a lock."""
    db = sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


def copy_to_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    copy = connect()
    db.backup(copy)
    return copy


def copy_to_file(db: sqlite3.Connection, path: Path) -> None:
    with closing(connect(path)) as file:
        db.backup(file)


def with_progress(games: Collection[T], on_progress: Progress | None) -> Iterator[T]:
    """Yield each game, and report before every hundredth."""
    for done, game in enumerate(games):
        if on_progress and done % 100 == 0:
            on_progress(done, len(games))
        yield game


class Sql:
    """Runs statements inside one transaction, and collects the damaged rows that it meets in `skipped`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.skipped: SkippedRows = set()

    def run(self, statement: str, *values: object) -> list[Any]:
        """Run a statement and return all its rows. A half-read cursor would block other processes' writes."""
        return self._db.execute(statement, values).fetchall()

    def insert_or_replace(self, table: str, **row: object) -> None:
        columns, slots = ", ".join(row), ", ".join("?" * len(row))
        self.run(f"INSERT OR REPLACE INTO {table} ({columns}) VALUES ({slots})", *row.values())

    def insert_if_new(self, table: str, *row: object) -> bool:
        """Add a row and return True, unless the table's constraints refuse it."""
        statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})"
        return self._db.execute(statement, row).rowcount > 0

    def read(self, decode: Callable[..., T], statement: str, *values: object) -> list[T]:
        """Run a query, and return what `decode` makes of each row that isn't damaged."""
        return self.decode_rows(decode, self.run(statement, *values))

    def decode_rows(self, decode: Callable[..., T], rows: Iterable[Any]) -> list[T]:
        """Return what `decode` makes of each row. A row that it fails on is damaged, and joins `skipped`."""
        decoded = []
        for row in rows:
            try:
                decoded.append(decode(*row))
            except DECODING_ERRORS:
                self.skipped.add(row)
        return decoded


class SqlTable:
    """The base of the classes that each hold the statements for one table."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
