"""The tables of the present format, and how to tell which format a database is in."""

import sqlite3
from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from pegwise.store.sql import connect

APPLICATION_ID = int.from_bytes(b"PEGW", "big")
VERSION = 4
HEADER_SIZE = 72  # bytes, as far as the application id

# A file is checked against these definitions, word for word, so any change to them is a new format.
DEFINITIONS = (
    """CREATE TABLE players (
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        named_at INTEGER NOT NULL,
        is_own INTEGER NOT NULL,
        is_playing INTEGER NOT NULL,
        joined_to TEXT
    )""",
    """CREATE TABLE matches (
        id TEXT NOT NULL UNIQUE,
        shared_id TEXT NOT NULL,
        player TEXT,
        opponent TEXT,
        day TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        moves TEXT NOT NULL,
        history TEXT NOT NULL,
        state TEXT NOT NULL,
        tiebreak INTEGER,
        board TEXT,
        daily TEXT,
        challenge TEXT,
        solved TEXT
    )""",
    "CREATE INDEX matches_in_order ON matches (saved_at, tiebreak)",
    "CREATE INDEX matches_by_shared_id ON matches (shared_id)",
    "CREATE INDEX open_matches ON matches (saved_at, tiebreak) WHERE state = 'open'",
    "CREATE INDEX dailies ON matches (daily) WHERE daily NOTNULL",
    "CREATE INDEX matches_by_challenge ON matches (challenge) WHERE challenge NOTNULL",
    "CREATE INDEX solved_puzzles ON matches (solved, player) WHERE solved NOTNULL",
    """CREATE TABLE results (
        match_id TEXT NOT NULL,
        game INTEGER NOT NULL,
        board TEXT NOT NULL,
        player TEXT NOT NULL,
        score INTEGER,
        won INTEGER NOT NULL,
        standing TEXT NOT NULL,
        day TEXT NOT NULL,
        daily INTEGER NOT NULL,
        host TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        challenge TEXT NOT NULL,
        review TEXT,
        to_practise INTEGER NOT NULL,
        UNIQUE (match_id, game)
    )""",
    # The whole order: given only its start, newer versions of SQLite would rather sort the table.
    "CREATE INDEX results_in_order ON results (saved_at, tiebreak, game)",
    "CREATE INDEX results_by_player ON results (board, player, saved_at, tiebreak, game)",
    "CREATE INDEX results_by_challenge ON results (challenge)",
    "CREATE INDEX results_to_practise ON results (saved_at, tiebreak, game) WHERE to_practise",
    "CREATE INDEX daily_results ON results (player, board, day, won, standing, daily) WHERE daily",
    """CREATE TABLE scores (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        total INTEGER NOT NULL,
        games INTEGER NOT NULL,
        day TEXT NOT NULL,
        board TEXT NOT NULL,
        merit INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        UNIQUE (match_id, seat)
    )""",
    "CREATE INDEX scores_in_order ON scores (board, merit, saved_at, tiebreak, seat)",
    """CREATE TABLE lessons (
        player TEXT NOT NULL,
        lesson TEXT NOT NULL,
        part INTEGER NOT NULL,
        UNIQUE (player, lesson, part)
    )""",
    """CREATE TABLE challenges (
        receiver TEXT NOT NULL,
        sender TEXT NOT NULL,
        challenge TEXT NOT NULL,
        result TEXT NOT NULL,
        UNIQUE (receiver, sender, challenge)
    )""",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL, is_own INTEGER NOT NULL)",
    "CREATE TABLE assistant (game TEXT NOT NULL UNIQUE, is_own INTEGER NOT NULL)",
)

# Each earlier format's definitions, hashed by `_fingerprint`. tests/data has them in full.
_FINGERPRINTS = {
    1: "4af141609f5a9375fa16b395d5b28f65",
    2: "a253ce62d9345efb6bb781f7c0d87dbb",
    3: "08b58d46f1911a52cd676397f7af4853",
}
# The tables and indexes of every format from 3 on. Anything else in such a file was added by its owner.
_OWN_NAMES = {definition.split()[2] for definition in DEFINITIONS} | {"matches_by_lineage"}
# The tables that SQLite may add when a tool asks it to ANALYZE.
_STATISTICS = {
    "CREATETABLEsqlite_stat1(tbl,idx,stat)",
    "CREATETABLEsqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
}


class ForeignFile(Exception):
    """The database is another program's."""


class NewerFormat(Exception):
    """The database is in a format that only a later release knows."""


class WrongTables(sqlite3.DatabaseError):
    """The file is empty, or a table is missing or has other columns than it should."""


def new_database() -> sqlite3.Connection:
    """Return a database in memory, with empty tables."""
    create_tables(db := connect())
    return db


@cache
def empty_database() -> sqlite3.Connection:
    """Return the one read-only database with empty tables, which stands in for a file that can't be read."""
    (db := new_database()).execute("PRAGMA query_only = ON")
    return db


def create_tables(db: sqlite3.Connection) -> None:
    for definition in DEFINITIONS:
        db.execute(definition)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def version_in_header(header: bytes) -> int | None:
    """Return the format in a file's first bytes, or None if they aren't SQLite's. Raises as `_check_ids`."""
    if len(header) < HEADER_SIZE or not header.startswith(b"SQLite format 3\0"):
        return None
    return _check_ids(int.from_bytes(header[68:72], "big"), int.from_bytes(header[60:64], "big"))


def check_format(db: sqlite3.Connection, *, allow_extras: bool = True) -> int:
    """Return the number of a database's format. Raises `ForeignFile`, `NewerFormat` and `WrongTables`.

    With `allow_extras`, a file in format 3 or later may have its owner's indexes and views too.
    """
    [(application_id,)] = db.execute("PRAGMA application_id").fetchall()
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE sql NOTNULL").fetchall()
    if rows and _check_ids(application_id, version) >= 3 and allow_extras:
        rows = [(name, sql) for name, sql in rows if name in _OWN_NAMES]
    expected = _PRESENT_FINGERPRINT if version == VERSION else _FINGERPRINTS.get(version)
    if _fingerprint(sql for _, sql in rows) != expected:
        raise WrongTables
    return int(version)


def owners_indexes(db: sqlite3.Connection) -> list[str]:
    """Return the indexes that a file's owner has added, which are lost when their tables are made again."""
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOTNULL").fetchall()
    return [sql for name, sql in rows if name not in _OWN_NAMES]


def _check_ids(application_id: int, version: int) -> int:
    """Return `version` if this release can read such a file. Raises `ForeignFile` and `NewerFormat`."""
    if application_id != APPLICATION_ID:
        raise ForeignFile
    if version > VERSION:
        raise NewerFormat
    return version


def _fingerprint(definitions: Iterable[object]) -> str:
    """Return a hash of the definitions of some tables and indexes, in whatever order they come."""
    # Tools that dump a database and load it again may change the spaces and the quotes.
    bare = {"".join(str(definition).replace('"', "").split()) for definition in definitions}
    return sha256("".join(sorted(bare - _STATISTICS)).encode()).hexdigest()[:32]


_PRESENT_FINGERPRINT = _fingerprint(DEFINITIONS)
