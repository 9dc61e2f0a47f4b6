"""The one way for a command to read a text, from a file or from standard input."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import chardet

from pegwise.core.errors import BadInput
from pegwise.core.names import strip_invisible

_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("utf-8", "utf-8-sig", *_WIDE_ENCODINGS, "cp1252")


def source_name(file: str) -> str:
    """Return what messages call a file: its name, made safe to show, or "standard input" for `-`."""
    return "standard input" if file == "-" else strip_invisible(file)


def read_text(file: str, largest: int, check_size: Callable[[int], None]) -> str:
    """Return a file's text, in whichever encoding it seems to have. `check_size` refuses too many bytes."""
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            # One byte past the limit is enough to refuse a file, however long it goes on.
            data = stream.read(largest + 1)
    except OSError as error:
        cause = f"{error.strerror or 'It cannot be read'}."
        raise BadInput(cause, "Name a text file, or - for standard input.") from None
    check_size(len(data))
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=largest)["encoding"]
    # A terminal's colour codes make chardet name no encoding. What isn't text, the reader refuses.
    return data.decode(encoding or "utf-8", "replace")
