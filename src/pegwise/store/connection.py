"""Connecting to the data file: transactions on it, and everything that can be wrong with it."""

import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pegwise.store import formats
from pegwise.store.formats import Foreign, Misshapen, Newer, connect
from pegwise.store.rescue import rescue
from pegwise.store.schema import VERSION
from pegwise.store.sql import Skipped
from pegwise.store.upgrading import upgrade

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


class DataFile:
    """Each operation has its own connection, so no lock is held while a player thinks."""

    def __init__(
        self, folder: Path, on_set_aside: Callable[[Path, int], None], on_skipped: Callable[[Skipped], None]
    ) -> None:
        """`on_set_aside` is told where a damaged file went, and how many matches were rescued from it."""
        self.path = folder / FILE_NAME
        self.writes = 0
        self._on_set_aside, self._on_skipped = on_set_aside, on_skipped

    def read(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T | None:
        """What `work` returns, or None if nothing has been saved yet. Reading creates nothing."""
        return self._attempt(lambda: self._read(work, timeout))

    def write(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Do all of `work` or none of it."""
        return self._attempt(lambda: self._write(work, timeout))

    def _read(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T | None:
        if not self._peek():
            return None
        with closing(connect(self.path, timeout)) as db:
            db.execute("BEGIN")
            if formats.version_of(db) == VERSION:
                return work(db)
            older = formats.in_memory(db)
        # An older file is upgraded for good if it can be written, and otherwise only in memory.
        with closing(older):
            with suppress(sqlite3.OperationalError):
                self._write(lambda _: None, timeout)
                return self._read(work, timeout)
            self._on_skipped(upgrade(older))
            return work(older)

    def _write(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._peek():
            self._create()
        with closing(connect(self.path, timeout)) as db:
            # A plain BEGIN takes the write lock late, and then fails without waiting for it.
            db.execute("BEGIN IMMEDIATE")
            self._on_skipped(upgrade(db))
            done = work(db)
            db.execute("COMMIT")
            self.writes += db.total_changes > 0
            return done

    def _peek(self) -> bool:
        """Whether there is a file. Someone else's is refused unopened: SQLite may tidy up a file it opens."""
        try:
            with self.path.open("rb") as file:
                formats.version_in_header(file.read(formats.HEADER_SIZE))
        except FileNotFoundError:
            # Windows calls a path that leads through a file merely missing.
            if any(folder.is_file() for folder in self.path.parents):
                raise OSError(errno.ENOTDIR, _NOT_A_FOLDER) from None
            return False
        return True

    def _attempt(self, operation: Callable[[], T]) -> T:
        try:
            seen = self._identity()
            try:
                return operation()
            except sqlite3.DatabaseError as error:
                if not (isinstance(error, Misshapen) or _code(error) in _CORRUPT):
                    raise
            self._set_aside(seen)
            return operation()
        except Foreign as error:
            raise Unavailable(f"{FILE_NAME} belongs to another program") from error
        except Newer as error:
            raise Unavailable("the saved data is from a newer Pegwise") from error
        except sqlite3.Error as error:
            raise Unavailable(_SQLITE_CAUSES.get(_code(error), "the saved data is damaged")) from error
        except OSError as error:
            raise Unavailable(_SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror))) from error

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def _create(self) -> None:
        """The file never exists without its tables, so an empty one is known to have lost them."""
        with self._replacing(None) as fresh, closing(formats.new_database()) as db:
            if fresh:
                formats.write_to(fresh, db)
                # SQLite would play a deleted file's journal back into the new one.
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                fresh.replace(self.path)

    def _set_aside(self, seen: int | None) -> None:
        aside = self.path.with_name(f"pegwise-corrupt-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
        with self._replacing(seen) as fresh:
            if not (fresh and seen):
                return
            try:
                shutil.copyfile(self.path, aside)
                kept = rescue(aside, fresh)
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{aside}-journal")
                fresh.replace(self.path)
            except (OSError, sqlite3.Error):
                aside.unlink(missing_ok=True)
                raise
        self.writes += 1
        self._on_set_aside(aside, kept)

    @contextmanager
    def _replacing(self, seen: int | None) -> Iterator[Path | None]:
        """Gives a place to build a file in, which can then take the data file's place in one step.

        It holds a lock, and gives None if another running Pegwise has replaced the file that was `seen`.
        """
        with closing(connect(f"{self.path}-lock", timeout=10)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            fresh = Path(f"{self.path}-new")
            fresh.unlink(missing_ok=True)
            yield fresh if self._identity() == seen else None


def _code(error: sqlite3.Error) -> int:
    """The primary result code; the higher bits only add detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
