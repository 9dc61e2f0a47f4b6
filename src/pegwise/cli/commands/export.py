"""`pegwise export`."""

import sys
from argparse import Namespace
from functools import partial
from typing import BinaryIO

from pegwise.cli.output import OutputFile
from pegwise.cli.parser import BadUsage
from pegwise.cli.saved import look_up, read_export_from
from pegwise.core.names import visible
from pegwise.store import BadExport, OlderFormat, Store


def run(args: Namespace) -> int:
    if args.file == "-":
        if sys.stdout.isatty():
            raise BadUsage("An export isn't text.", "Name a file for it, or send it down a pipe.")
        sys.stdout.buffer.write(look_up(Store.export))
        return 0
    file = OutputFile(args.file, "export", partial(_check_earlier_export, visible(args.file)))
    file.replace(look_up(Store.export))
    print(f"Exported to {file.name}. Import it on the other device.")
    return 0


def _check_earlier_export(name: str, file: BinaryIO) -> bool:
    """Return whether a file is an export, and raise `BadUsage` if it is one that is still needed."""
    earlier = read_export_from(file)
    try:
        is_all_here = look_up(lambda store: store.holds_all_of(earlier))
    except OlderFormat:
        cause = f"{name} is from an earlier Pegwise, which couldn't read a new export."
        raise BadUsage(cause, "Choose another name, or delete it if you won't go back.") from None
    except BadExport:
        return False
    if not is_all_here:
        raise BadUsage(f"{name} has play that isn't saved here.", "Import it first, or choose another name.")
    return True
