"""The files that travel between devices. An export is a data file and its SHA-256, and is never trusted."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pegwise.core.errors import BadInput
from pegwise.core.players import Player
from pegwise.store import schema
from pegwise.store.contents import Contents, build_database, read_contents
from pegwise.store.identities import strangers_in
from pegwise.store.merge import merge
from pegwise.store.rebuild import upgrade
from pegwise.store.sql import Progress, connect, copy_to_file, copy_to_memory
from pegwise.store.tables import Tables
from pegwise.wording.messages import _

LARGEST_EXPORT = 100_000_000  # bytes
_LARGEST_IN_MB = LARGEST_EXPORT // 10**6
_CHECKSUM_SIZE = sha256().digest_size  # bytes
_SMALLEST_PAGE = 512  # bytes. A database is whole pages, so what is left over is the checksum


class BadExport(BadInput):
    """An export that can't be made or imported."""


class OlderFormat(Exception):
    """An export in an earlier format. It is worth keeping, because that release can't read a new one."""


def encode_export(contents: Contents) -> bytes:
    """Return a newly built export, with no damaged rows and no trace of deleted ones. Raises `BadExport`."""
    if not (contents.matches or contents.finished_parts or contents.results or contents.assisted_games):
        raise BadExport(_("There is nothing to export yet."), _("Play a game first."))
    with closing(build_database(contents)) as db:
        data = _database_to_bytes(db)
    if len(data) + _CHECKSUM_SIZE > LARGEST_EXPORT:
        raise BadExport(
            _(
                "Nothing was exported: it would be over {size} MB, the most that Pegwise imports.",
                size=_LARGEST_IN_MB,
            ),
            _("For a backup, keep pegwise.db from the data folder."),
        )
    return data + sha256(data).digest()


def decode_export(data: bytes, on_progress: Progress | None = None) -> Contents:
    """Return the contents of an export or a data file, of any release. Raises `BadExport`."""
    if len(data) > LARGEST_EXPORT:
        cause = _("That file is over {size} MB, the most that Pegwise imports.", size=_LARGEST_IN_MB)
        raise BadExport(cause, _("Choose another file."))
    end_of_pages = len(data) - len(data) % _SMALLEST_PAGE
    pages, checksum = data[:end_of_pages], data[end_of_pages:]
    try:
        if schema.version_in_header(data) is None:
            raise schema.ForeignFile
        if checksum and checksum != sha256(pages).digest():
            raise _damaged_error()
        return _read_untrusted_database(pages, on_progress)
    except schema.ForeignFile:
        raise BadExport(
            _("That file is not Pegwise's saved data."), _("Choose a file that Pegwise exported.")
        ) from None
    except schema.NewerFormat:
        raise BadExport(
            _("That file is from a newer Pegwise."), _("Update Pegwise here, and import the file again.")
        ) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):  # SQLite's own message may quote the damage
        raise _damaged_error() from None


def is_already_imported(export: bytes, ours: Contents) -> bool:
    """Return whether `ours` has all that an export has, but for what the player has since thrown away.

    Raises `BadExport` if the file isn't an export, and `OlderFormat` if it is an earlier release's.
    """
    theirs = decode_export(export)
    if schema.version_in_header(export) != schema.VERSION:
        raise OlderFormat
    if len(export) % _SMALLEST_PAGE == 0:
        raise BadExport("That is a data file, and may be in use.")
    with closing(build_database(ours)) as db:
        if strangers_in(theirs, tables := Tables(db)):
            return False
        missing = merge(tables, theirs, Player(""), {})
    if {person.main.id for person in theirs.own_people} <= {person.main.id for person in ours.own_people}:
        # The export was made here, so the player has finished with any assistant's game that is missing.
        missing = missing._replace(assisted_games=0)
    return not any(missing)


def _damaged_error() -> BadExport:
    cause = _("That file is damaged, so nothing was imported.")
    return BadExport(cause, _("Export it again from the device that it came from."))


def _no_room_error() -> BadExport:
    return BadExport(_("A temporary file can't be written."), _("Free some space, and try again."))


# Not every build of SQLite has `serialize` and `deserialize`, so these two functions go through a file.
def _database_to_bytes(db: sqlite3.Connection) -> bytes:
    try:
        with TemporaryDirectory() as folder:
            copy_to_file(db, path := Path(folder, "export.db"))
            return path.read_bytes()
    except (OSError, sqlite3.OperationalError):
        raise _no_room_error() from None


def _database_from_bytes(pages: bytes) -> sqlite3.Connection:
    try:
        with TemporaryDirectory() as folder:
            # Bytes 18 and 19 take the file out of WAL mode, which a database in memory can't be in.
            (path := Path(folder, "import.db")).write_bytes(pages[:18] + b"\1\1" + pages[20:])
            with closing(connect(path)) as file:
                return copy_to_memory(file)
    except OSError:
        raise _no_room_error() from None


def _read_untrusted_database(pages: bytes, on_progress: Progress | None) -> Contents:
    """Return the contents of a database from outside. A strange table or one damaged row raises an error."""
    with closing(_database_from_bytes(pages)) as db:
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("PRAGMA cell_size_check = ON")
        # Views, triggers and the like are programs. With only our own tables, no query can run one.
        schema.check_format(db, allow_extras=False)
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise _damaged_error()
        db.execute("BEGIN")
        skipped, tables = upgrade(db, on_progress), Tables(db)
        contents = read_contents(tables, on_progress)
    if skipped or tables.sql.skipped:
        raise _damaged_error()
    return contents
