"""Which format a database is in, and whether it has that format's tables."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from pegwise.store.schema import APPLICATION_ID, DEFINITIONS, FINGERPRINTS, VERSION

_MAGIC = b"SQLite format 3\0"
HEADER_SIZE = 72  # bytes, as far as the application id
# The tables that SQLite may add when a tool asks it to ANALYZE.
_STATISTICS = {
    "CREATETABLEsqlite_stat1(tbl,idx,stat)",
    "CREATETABLEsqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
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


def new_database() -> sqlite3.Connection:
    """An empty one, in memory."""
    create_tables(db := connect())
    return db


def create_tables(db: sqlite3.Connection) -> None:
    for definition in DEFINITIONS:
        db.execute(definition)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def version_in_header(header: bytes) -> int | None:
    """The format, from a file's first bytes; None if they aren't SQLite's. Raises `Foreign` and `Newer`."""
    if len(header) < HEADER_SIZE or not header.startswith(_MAGIC):
        return None
    return _ours(int.from_bytes(header[68:72], "big"), int.from_bytes(header[60:64], "big"))


def version_of(db: sqlite3.Connection, *, nothing_else: bool = False) -> int:
    """The format. Raises `Foreign`, `Newer` and `Misshapen`.

    A file in the present format may have its owner's indexes and views too, unless `nothing_else` is set.
    """
    [(application,)] = db.execute("PRAGMA application_id").fetchall()
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    rows = db.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL").fetchall()
    found = {_bare(sql) for (sql,) in rows} - _STATISTICS
    if found and _ours(application, version) == VERSION:
        is_sound = found == _PRESENT if nothing_else else found >= _PRESENT
    else:
        is_sound = sha256("".join(sorted(found)).encode()).hexdigest()[:32] == FINGERPRINTS.get(version)
    if not is_sound:
        raise Misshapen
    return int(version)


def _ours(application: int, version: int) -> int:
    if application != APPLICATION_ID:
        raise Foreign
    if version > VERSION:
        raise Newer
    return version


def _bare(definition: object) -> str:
    """Tools that dump a database and load it again may change the spaces and the quotes."""
    return "".join(str(definition).replace('"', "").split())


_PRESENT = set(map(_bare, DEFINITIONS))
