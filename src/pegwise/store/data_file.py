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
from pegwise.wording.messages import _

FILE_NAME = "pegwise.db"
T = TypeVar("T")

_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class FileUnavailable(Exception):
    """The data file can't be used just now. The message is the cause, as a sentence."""


class DataFile:
    """The SQLite file. Each operation has its own connection, so no lock is held while a player thinks."""

    def __init__(
        self, folder: Path, on_rescue: Callable[[Path, int], None], on_skipped: Callable[[SkippedRows], None]
    ) -> None:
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
            return work(schema.empty_database())
        with closing(connect(self.path, timeout)) as db:
            db.execute("BEGIN")
            if schema.check_format(db) == schema.VERSION:
                return work(db)
            older = copy_to_memory(db)
        with closing(older):
            with suppress(sqlite3.OperationalError):
                self._write_once(lambda _db: None, timeout)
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
                raise OSError(errno.ENOTDIR, "Not a directory") from None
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
        except (schema.ForeignFile, schema.NewerFormat, sqlite3.Error, OSError) as error:
            raise FileUnavailable(_say_cause(error)) from error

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


def _say_cause(error: Exception) -> str:
    """Say in one sentence why the data file can't be used."""
    if isinstance(error, schema.ForeignFile):
        return _("{file} belongs to another program.", file=FILE_NAME)
    if isinstance(error, schema.NewerFormat):
        return _("The saved data is from a newer Pegwise.")
    read_only, full = _("The data folder is read-only."), _("The disk is full.")
    if isinstance(error, OSError):
        # Translators: PEGWISE_HOME is the name of a setting, and stays as it is.
        not_a_folder = _("The data folder (PEGWISE_HOME) is a file.")
        return {
            **dict.fromkeys([errno.EACCES, errno.EPERM, errno.EROFS], read_only),
            **dict.fromkeys([errno.EEXIST, errno.ENOTDIR], not_a_folder),
            errno.ENOSPC: full,
            errno.ENOENT: _("The data folder can't be made."),
            errno.EISDIR: _("{file} is a folder.", file=FILE_NAME),
        }.get(error.errno or 0, f"{error.strerror}.")
    locked = _("Another program has locked the saved data.")
    return {
        **dict.fromkeys([sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED], locked),
        **dict.fromkeys([sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM], read_only),
        sqlite3.SQLITE_FULL: full,
        sqlite3.SQLITE_IOERR: _("The disk is full or failing."),
    }.get(_primary_code(error), _("The saved data is damaged."))


def _primary_code(error: Exception) -> int:
    """Return SQLite's result code for an error, without the higher bits, which only add detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
