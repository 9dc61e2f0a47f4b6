"""`pegwise export` and `pegwise import`, which move saved data between devices."""

import sys
from argparse import Namespace
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pegwise.cli.output import OutputFile
from pegwise.cli.parser import BadUsage
from pegwise.cli.saved_data import query_store
from pegwise.core.names import strip_invisible
from pegwise.store import LARGEST_EXPORT, BadExport, OlderFormat, Store

_MOST_TO_READ = LARGEST_EXPORT + 1  # bytes. One past the limit is enough for the store to refuse a file


def run_export(args: Namespace) -> int:
    """Write all the saved data to a file, or to standard output for `-`."""
    if args.file == "-":
        if sys.stdout.isatty():
            raise BadUsage("An export isn't text.", "Name a file for it, or send it down a pipe.")
        sys.stdout.buffer.write(query_store(Store.export))
        return 0
    file = OutputFile(args.file, "export", partial(_check_earlier_export, strip_invisible(args.file)))
    file.replace(query_store(Store.export))
    print(f"Exported to {file.name}. Import it on the other device.")
    return 0


def _check_earlier_export(name: str, file: BinaryIO) -> bool:
    """Return whether a file is an export. Raise `BadUsage` if it has unimported play or an older format."""
    earlier = file.read(_MOST_TO_READ)
    try:
        is_all_here = query_store(lambda store: store.is_already_imported(earlier))
    except OlderFormat:
        cause = f"{name} is from an earlier Pegwise, which couldn't read a new export."
        raise BadUsage(cause, "Choose another name, or delete it if you won't go back.") from None
    except BadExport:
        return False
    if not is_all_here:
        raise BadUsage(f"{name} has play that isn't saved here.", "Import it first, or choose another name.")
    return True


def run_import(args: Namespace) -> int:
    """Merge a file, or standard input for `-`, into the saved data, and print what that changed."""
    try:
        if args.file == "-" and sys.stdin.isatty():
            raise BadUsage("An export can't be typed.", "Name its file, or send it down a pipe.")
        with nullcontext(sys.stdin.buffer) if args.file == "-" else Path(args.file).open("rb") as file:
            data = file.read(_MOST_TO_READ)
    except OSError as error:
        cause = f"{strip_invisible(args.file)} can't be read: {error.strerror}."
        raise BadUsage(cause, "Name a file that Pegwise exported.") from None
    print(query_store(lambda store: store.import_file(data)).text)
    return 0
