"""The file on disk: transactions on it, and everything that can be wrong with it."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from typing import TypeVar

from pegwise.store.schema import APPLICATION_ID, STEPS, VERSION

FILE_NAME = "pegwise.db"
T = TypeVar("T")

_LOCKED = "another program has locked the saved data"
_READ_ONLY = "the data folder is read-only"
_FULL = "the disk is full"
_NOT_A_FOLDER = "the data folder (PEGWISE_HOME) is a file"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}
_SYSTEM_CAUSES = {
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOSPC: _FULL,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.ENOENT: "the data folder can't be made",
    errno.EISDIR: f"{FILE_NAME} is a folder",
}
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Unavailable(Exception):
    """The file can't be used just now. The message is the cause, in a few words."""


def connect(path: str, timeout: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


class SaveFile:
    """Each operation has its own connection, so no lock is held while a player thinks."""

    def __init__(self, folder: str | os.PathLike[str], on_set_aside: Callable[[str], None]) -> None:
        self._folder = folder
        self._path = os.path.join(folder, FILE_NAME)
        self._on_set_aside = on_set_aside

    def read(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T | None:
        """What `work` returns, or None if nothing has been saved yet. Reading creates nothing."""
        return self._attempt(lambda: self._read(work, timeout))

    def write(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Do all of `work` or none of it."""
        return self._attempt(lambda: self._write(work, timeout))

    def _read(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T | None:
        if not self._peek():
            return None
        with closing(connect(self._path, timeout)) as db:
            db.execute("BEGIN")
            version = _version(db)
            if version in (0, VERSION):
                return work(db) if version else None
        return self._write(work, timeout)

    def _write(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        os.makedirs(self._folder, exist_ok=True)
        self._peek()
        with closing(connect(self._path, timeout)) as db:
            # A plain BEGIN takes the write lock late, and then fails without waiting for it.
            db.execute("BEGIN IMMEDIATE")
            _upgrade(db)
            done = work(db)
            db.execute("COMMIT")
            return done

    def _peek(self) -> bool:
        """Whether there is a file. Someone else's is refused unopened: SQLite may tidy up a file it opens."""
        try:
            with open(self._path, "rb") as file:
                header = file.read(72)
        except FileNotFoundError:
            return False
        if len(header) == 72 and header.startswith(b"SQLite format 3\0"):
            _check_ours(int.from_bytes(header[68:72], "big"), int.from_bytes(header[60:64], "big"))
        return True

    def _attempt(self, operation: Callable[[], T]) -> T:
        try:
            seen = self._identity()
            try:
                return operation()
            except sqlite3.DatabaseError as error:
                if _code(error) not in _CORRUPT:
                    raise
            self._set_aside(seen)
            return operation()
        except sqlite3.Error as error:
            raise Unavailable(_SQLITE_CAUSES.get(_code(error), str(error))) from error
        except OSError as error:
            raise Unavailable(_SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror))) from error

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return os.stat(self._path).st_ino
        return None

    def _set_aside(self, seen: int | None) -> None:
        # Under a lock, and only if it is still the same file: another copy may have started afresh already.
        with closing(connect(f"{self._path}-lock", timeout=2)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if seen is None or self._identity() != seen:
                return
            aside = os.path.join(self._folder, f"pegwise-corrupt-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
            with suppress(FileNotFoundError):
                os.rename(f"{self._path}-journal", f"{aside}-journal")
            os.rename(self._path, aside)
        self._on_set_aside(aside)


def _code(error: sqlite3.Error) -> int:
    """The primary result code; the higher bits only add detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _check_ours(application: int, version: int) -> None:
    if application != APPLICATION_ID:
        raise Unavailable(f"{FILE_NAME} belongs to another program")
    if version > VERSION:
        raise Unavailable("the saved data is from a newer Pegwise")


def _version(db: sqlite3.Connection) -> int:
    """The file's format, or 0 if it is new. Asked under the lock, since two first starts can race."""
    [(application,)] = db.execute("PRAGMA application_id").fetchall()
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    if application or version or db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall():
        _check_ours(application, version)
    return int(version)


def _upgrade(db: sqlite3.Connection) -> None:
    if steps := STEPS[_version(db) :]:
        for step in steps:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
