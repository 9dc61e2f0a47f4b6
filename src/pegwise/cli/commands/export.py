"""`pegwise export`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from pegwise.cli.parser import BadUsage
from pegwise.cli.saved import look_up, read_export_at
from pegwise.core.names import visible
from pegwise.store import BadExport, Store
from pegwise.store.connection import FILE_NAME
from pegwise.store.folder import data_folder


def run(args: Namespace) -> int:
    if args.file == "-":
        if sys.stdout.isatty():
            raise BadUsage("An export isn't text.", "Name a file for it, or send it down a pipe.")
        sys.stdout.buffer.write(look_up(Store.export))
        return 0
    shown = visible(args.file)
    try:
        path = Path(os.path.realpath(args.file))
        _check_nothing_is_lost(path, shown)
        _write_whole(path, look_up(Store.export))
    except OSError as error:
        raise BadUsage(f"{shown} can't be written: {error.strerror}.", "Choose another place.") from None
    print(f"Exported to {shown}. Import it on the other device.")
    return 0


def _check_nothing_is_lost(path: Path, shown: str) -> None:
    """Only an earlier export may be replaced, and only if all that it holds is here too."""
    live = Path(os.path.realpath(data_folder() / FILE_NAME))
    is_linked = path.exists() and live.exists() and path.samefile(live)
    # Another data folder's file is known by its name: in an earlier format, it looks like an export.
    if (
        is_linked
        or path == live
        or (path.name.startswith(FILE_NAME) and (path.exists() or path.parent == live.parent))
    ):
        raise BadUsage(f"{shown} is where Pegwise keeps its own data.", "Choose another name.")
    if path.is_dir():
        raise BadUsage(f"{shown} is a folder.", f"Name a file, such as {Path(shown, 'games.pegwise')}.")
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    try:
        earlier = read_export_at(path) if path.is_file() else b""
        is_spare = look_up(lambda store: store.holds_all_of(earlier))
    except BadExport:
        raise BadUsage(f"{shown} exists, and isn't an earlier export.", "Choose another name.") from None
    if not is_spare:
        raise BadUsage(f"{shown} has play that isn't saved here.", "Import it first, or choose another name.")


def _write_whole(path: Path, data: bytes) -> None:
    """If writing fails part-way, an earlier export is still there."""
    partial = path.with_name(f".pegwise-{os.getpid()}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
