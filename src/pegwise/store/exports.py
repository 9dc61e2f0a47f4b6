"""The files that travel between devices. An export is a data file and its SHA-256, and is never trusted."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pegwise.core.daily import daily_code
from pegwise.core.errors import BadInput
from pegwise.store import formats
from pegwise.store.attempts import Saved
from pegwise.store.merging import Contents, merge
from pegwise.store.schema import VERSION
from pegwise.store.tables import Tables
from pegwise.store.upgrading import upgrade

LARGEST_EXPORT = 100_000_000  # bytes
_CHECKSUM = sha256().digest_size  # bytes
_SMALLEST_PAGE = 512  # bytes. A database is whole pages, so what is left over is the checksum
_LAST_MOMENT = 2**48  # in the year 10889: a later one could leave no room for the moves to come
_NOT_OURS = "That file is not Pegwise's saved data.", "Choose one that Pegwise exported."
_NO_ROOM = "A temporary file can't be written.", "Free some space, and try again."
_DAMAGED = (
    "That file is damaged, so nothing was imported.",
    "Export it again from the device that it came from.",
)


class BadExport(BadInput):
    """An export that can't be made or imported."""


class OlderFormat(Exception):
    """An export in an earlier format. It is worth keeping, because that release can't read a new one."""


def contents_of(tables: Tables) -> Contents:
    """What is left out for making no sense is added to `tables.sql.skipped`."""
    matches = []
    for saved in tables.matches.all():
        if _has_its_code(saved):
            matches.append(saved._replace(moment=min(saved.moment, _LAST_MOMENT)))
        else:
            tables.sql.skipped.add((saved.id,))
    return Contents(matches, tables.lesson_parts(), tables.assisted.all(), tables.settings.all())


def write_export(contents: Contents) -> bytes:
    """A new file, so that it has no damaged rows, and no traces of deleted ones. Raises `BadExport`."""
    if not (contents.matches or contents.lesson_parts or contents.assisted):
        raise BadExport("There is nothing to export yet.", "Play a game first.")
    with closing(_database_of(contents)) as db:
        data = _as_bytes(db)
    if len(data) + _CHECKSUM > LARGEST_EXPORT:
        cause = f"Nothing was exported: it would be over {_most()}, the most that Pegwise imports."
        raise BadExport(cause, "For a backup, keep pegwise.db from the data folder.")
    return data + sha256(data).digest()


def read_export(data: bytes) -> Contents:
    """From an export or a data file, of any release. Raises `BadExport`."""
    if len(data) > LARGEST_EXPORT:
        raise BadExport(f"That file is over {_most()}, the most that Pegwise imports.", "Choose another.")
    whole = len(data) - len(data) % _SMALLEST_PAGE
    pages, checksum = data[:whole], data[whole:]
    try:
        if formats.version_in_header(data) is None:
            raise BadExport(*_NOT_OURS)
        if checksum and checksum != sha256(pages).digest():
            raise BadExport(*_DAMAGED)
        return _read_untrusted(pages)
    except formats.Foreign:
        raise BadExport(*_NOT_OURS) from None
    except formats.Newer:
        raise BadExport(
            "That file is from a newer Pegwise.", "Update this one, and import it again."
        ) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):  # SQLite's own message may quote the damage
        raise BadExport(*_DAMAGED) from None


def checksum_of(export: bytes) -> str:
    """Enough of an export's checksum to know it again."""
    return export[-8:].hex()


def is_spare(export: bytes, contents: Contents, *, was_made_here: bool) -> bool:
    """Whether these contents have all that an export has, but for what the player has since thrown away.

    Raises `BadExport` if it isn't an export, and `OlderFormat` if it is an earlier release's.
    """
    theirs = read_export(export)
    if formats.version_in_header(export) != VERSION:
        raise OlderFormat
    if len(export) % _SMALLEST_PAGE == 0:
        raise BadExport("That is a data file, and may be in use.")
    with closing(_database_of(contents)) as db:
        missing = merge(Tables(db), theirs)
    if was_made_here:
        # These were here when the export was made, so the player has erased them or finished with them.
        missing = missing._replace(noted=0, assisted=0)
    return not any(missing)


def _most() -> str:
    return f"{LARGEST_EXPORT // 10**6} MB"


# Not every build of SQLite has `serialize` and `deserialize`, so these two go through a file.


def _as_bytes(db: sqlite3.Connection) -> bytes:
    try:
        with TemporaryDirectory() as folder:
            formats.write_to(path := Path(folder, "export.db"), db)
            return path.read_bytes()
    except (OSError, sqlite3.OperationalError):
        raise BadExport(*_NO_ROOM) from None


def _as_database(pages: bytes) -> sqlite3.Connection:
    try:
        with TemporaryDirectory() as folder:
            # Bytes 18 and 19 take the file out of WAL mode, which a database in memory can't be in.
            (path := Path(folder, "import.db")).write_bytes(pages[:18] + b"\1\1" + pages[20:])
            with closing(formats.connect(path)) as file:
                return formats.in_memory(file)
    except OSError:
        raise BadExport(*_NO_ROOM) from None


def _database_of(contents: Contents) -> sqlite3.Connection:
    tables = Tables(db := formats.new_database())
    db.execute("BEGIN")
    merge(tables, contents._replace(matches=[]))
    for saved in contents.matches:
        tables.put(saved)
    db.execute("COMMIT")
    return db


def _read_untrusted(pages: bytes) -> Contents:
    with closing(_as_database(pages)) as db:
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("PRAGMA cell_size_check = ON")
        # Views, triggers and the like are programs. With only our own tables, no query can run one.
        formats.version_of(db, nothing_else=True)
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise formats.Misshapen
        db.execute("BEGIN")
        skipped, tables = upgrade(db), Tables(db)
        contents = contents_of(tables)
    if skipped or tables.sql.skipped:
        raise BadExport(*_DAMAGED)
    return contents


def _has_its_code(saved: Saved) -> bool:
    """The moves have been replayed already, but the rules of a game can't see whether it is a daily."""
    match = saved.match
    return not (saved.is_daily and match.day) or match.game.secret == daily_code(match.rules, match.day)
