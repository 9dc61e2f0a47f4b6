"""`pegwise import`."""

import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from pegwise.cli.parser import BadUsage
from pegwise.cli.saved import look_up, read_export_from
from pegwise.core.names import visible


def run(args: Namespace) -> int:
    try:
        if args.file == "-" and sys.stdin.isatty():
            raise BadUsage("An export can't be typed.", "Name its file, or send it down a pipe.")
        with nullcontext(sys.stdin.buffer) if args.file == "-" else Path(args.file).open("rb") as file:
            data = read_export_from(file)
    except OSError as error:
        shown = visible(args.file)
        raise BadUsage(
            f"{shown} can't be read: {error.strerror}.", "Name a file that Pegwise exported."
        ) from None
    print(look_up(lambda store: store.import_file(data)).text)
    return 0
