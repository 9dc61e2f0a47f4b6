"""The data file: transactions on it, and everything that can be wrong with it."""

import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pegwise.store import schema
from pegwise.store.rebuild import rescue, upgrade
from pegwise.store.sql import SkippedRows, connect, copy_to_file, copy_to_memory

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


class FileUnavailable(Exception):
    """The data file can't be used just now. The message is the cause, in a few words."""


class DataFile:
    """The SQLite file. Each operation has its own connection, so no lock is held while a player thinks."""

    def __init__(
        self, folder: Path, on_rescue: Callable[[Path, int], None], on_skipped: Callable[[SkippedRows], None]
    ) -> None:
        """Take callbacks for a damaged file (its new path, matches rescued) and for unreadable rows."""
        self.path = folder / FILE_NAME
        self.write_count = 0
        self._on_rescue = on_rescue  # told where a damaged file went, and how many matches were rescued
        self._on_skipped = on_skipped  # told which rows an upgrade couldn't read

    def read(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Run `work` in a read transaction and return its result. With no file yet, the tables are empty."""
        return self._run_with_recovery(lambda: self._read_once(work, timeout))

    def write(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Run `work` in a write transaction, so that all of it is done or none, and return its result."""
        return self._run_with_recovery(lambda: self._write_once(work, timeout))

    def _read_once(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Run `work` on the tables. An older file is upgraded first: in memory, if it is read-only."""
        if not self._exists():
            with closing(schema.new_database()) as empty:
                return work(empty)
        with closing(connect(self.path, timeout)) as db:
            db.execute("BEGIN")
            if schema.check_format(db) == schema.VERSION:
                return work(db)
            older = copy_to_memory(db)
        with closing(older):
            with suppress(sqlite3.OperationalError):
                self._write_once(lambda _: None, timeout)
                return self._read_once(work, timeout)
            self._on_skipped(upgrade(older))
            return work(older)

    def _write_once(self, work: Callable[[sqlite3.Connection], T], timeout: float) -> T:
        """Create or upgrade the file if need be, run `work` on it, and commit."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._exists():
            self._create()
        with closing(connect(self.path, timeout)) as db:
            # A plain BEGIN takes the write lock late, and then fails without waiting for it.
            db.execute("BEGIN IMMEDIATE")
            self._on_skipped(upgrade(db))
            result = work(db)
            db.execute("COMMIT")
            self.write_count += db.total_changes > 0
            return result

    def _exists(self) -> bool:
        """Return whether there is a file. A foreign or newer one raises, before SQLite can tidy it up."""
        try:
            with self.path.open("rb") as file:
                schema.version_in_header(file.read(schema.HEADER_SIZE))
        except FileNotFoundError:
            # Windows calls a path that leads through a file merely missing.
            if any(folder.is_file() for folder in self.path.parents):
                raise OSError(errno.ENOTDIR, _NOT_A_FOLDER) from None
            return False
        return True

    def _run_with_recovery(self, operation: Callable[[], T]) -> T:
        """Run `operation`, and again after a rescue if the file is damaged. Raises `FileUnavailable`."""
        try:
            inode = self._inode()
            try:
                return operation()
            except sqlite3.DatabaseError as error:
                if not (isinstance(error, schema.WrongTables) or _primary_code(error) in _CORRUPT):
                    raise
            self._replace_damaged_file(inode)
            return operation()
        except schema.ForeignFile as error:
            raise FileUnavailable(f"{FILE_NAME} belongs to another program") from error
        except schema.NewerFormat as error:
            raise FileUnavailable("the saved data is from a newer Pegwise") from error
        except sqlite3.Error as error:
            cause = _SQLITE_CAUSES.get(_primary_code(error), "the saved data is damaged")
            raise FileUnavailable(cause) from error
        except OSError as error:
            raise FileUnavailable(_SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror))) from error

    def _inode(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def _create(self) -> None:
        """Create the file and its tables in one step, so that an empty file is known to be damaged."""
        with self._lock_for_replacement(None) as new_path, closing(schema.new_database()) as db:
            if new_path:
                copy_to_file(db, new_path)
                # SQLite would play a deleted file's journal back into the new one.
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                new_path.replace(self.path)

    def _replace_damaged_file(self, inode: int | None) -> None:
        """Keep the damaged file under another name, and replace it with all that can be rescued from it."""
        kept_as = self.path.with_name(f"pegwise-corrupt-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
        with self._lock_for_replacement(inode) as new_path:
            if not (new_path and inode):
                return
            try:
                shutil.copyfile(self.path, kept_as)
                rescued = rescue(kept_as, new_path)
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{kept_as}-journal")
                new_path.replace(self.path)
            except (OSError, sqlite3.Error):
                kept_as.unlink(missing_ok=True)
                raise
        self.write_count += 1
        self._on_rescue(kept_as, rescued)

    @contextmanager
    def _lock_for_replacement(self, inode: int | None) -> Iterator[Path | None]:
        """Hold a lock, and yield a path at which to build a file that can then replace the data file.

        It yields None if the data file no longer has this `inode`: another process has replaced it already.
        """
        with closing(connect(f"{self.path}-lock", timeout=10)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            new_path = Path(f"{self.path}-new")
            new_path.unlink(missing_ok=True)
            yield new_path if self._inode() == inode else None


def _primary_code(error: sqlite3.Error) -> int:
    """Return SQLite's result code for an error, without the higher bits, which only add detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
