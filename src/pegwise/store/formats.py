"""Which format a database is in, and whether it has that format's tables."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from pegwise.store.schema import APPLICATION_ID, STEPS, VERSION

_MAGIC = b"SQLite format 3\0"
HEADER_SIZE = 72  # bytes, as far as the application id
# The tables that SQLite may add when a tool asks it to ANALYZE.
_STATISTICS = {
    ("sqlite_stat1", "CREATETABLEsqlite_stat1(tbl,idx,stat)"),
    ("sqlite_stat4", "CREATETABLEsqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)"),
}


class Foreign(Exception):
    """The database is another program's."""


class Newer(Exception):
    """The database is in a format that only a later release knows."""


class Misshapen(sqlite3.DatabaseError):
    """The file is empty, or a table is missing or has other columns than it should."""


def connect(path: Path | str = ":memory:", timeout: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


def in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    """The same database, to change without changing its file."""
    twin = connect()
    db.backup(twin)
    return twin


def write_to(path: Path, db: sqlite3.Connection) -> None:
    with closing(connect(path)) as file:
        db.backup(file)


def new_database(version: int = VERSION) -> sqlite3.Connection:
    """An empty one, in memory."""
    db = connect()
    take_steps(db, 0, version)
    return db


def version_in_header(header: bytes) -> int | None:
    """The format, from a file's first bytes; None if they aren't SQLite's. Raises `Foreign` and `Newer`."""
    if len(header) < HEADER_SIZE or not header.startswith(_MAGIC):
        return None
    return _ours(int.from_bytes(header[68:72], "big"), int.from_bytes(header[60:64], "big"))


def version_of(db: sqlite3.Connection) -> int:
    """The format. Raises `Foreign`, `Newer` and `Misshapen`."""
    [(application,)] = db.execute("PRAGMA application_id").fetchall()
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    if not (found := _definitions(db)) or _ours(application, version) < 1:
        raise Misshapen
    if not found >= _definitions_in(version):
        raise Misshapen
    return int(version)


def _ours(application: int, version: int) -> int:
    if application != APPLICATION_ID:
        raise Foreign
    if version > VERSION:
        raise Newer
    return version


def has_only_our_tables(db: sqlite3.Connection) -> bool:
    return _definitions(db) - _STATISTICS == _definitions_in(version_of(db))


def _definitions(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """The name of each table, index, view and trigger, and the SQL that defines it."""
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE sql NOTNULL").fetchall()
    # Tools that dump a database and load it again may change the spaces and the quotes.
    return {(name, "".join(str(sql).replace('"', "").split())) for name, sql in rows}


@cache
def _definitions_in(version: int) -> set[tuple[str, str]]:
    with closing(new_database(version)) as db:
        return _definitions(db)


@cache
def columns_in(version: int) -> dict[str, list[str]]:
    """Each table's columns, in a format."""
    with closing(new_database(version)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: [row[1] for row in db.execute(f"PRAGMA table_info({table})")] for (table,) in tables}


def take_steps(db: sqlite3.Connection, start: int, end: int) -> None:
    """Change the tables from those of one format to those of a later one."""
    for step in STEPS[start:end]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {end}")
