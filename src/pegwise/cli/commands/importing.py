"""`pegwise import`."""

import sys
from argparse import Namespace
from pathlib import Path

from pegwise.cli.parser import BadUsage
from pegwise.cli.saved import look_up, read_copy_at, read_copy_from
from pegwise.core.names import visible


def run(args: Namespace) -> int:
    try:
        if args.file == "-" and sys.stdin.isatty():
            raise BadUsage("A copy can't be typed.", "Name its file, or send it down a pipe.")
        data = read_copy_from(sys.stdin.buffer) if args.file == "-" else read_copy_at(Path(args.file))
    except OSError as error:
        shown = visible(args.file)
        raise BadUsage(
            f"{shown} can't be read: {error.strerror}.", "Name a file that Pegwise exported."
        ) from None
    print(look_up(lambda store: store.import_copy(data)).text)
    return 0
