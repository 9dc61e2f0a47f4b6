"""The one way for a command to write a file, so that no slip in a file's name can lose anything."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pegwise.cli.parser import BadUsage
from pegwise.core.names import strip_invisible
from pegwise.store.data_file import FILE_NAME
from pegwise.store.folder import data_folder

_ANOTHER_NAME = "Choose another name."


class OutputFile:
    """A file that a command is allowed to write: a new or empty one, or one that it wrote earlier.

    The constructor refuses any other file, before any long work, and so does each method that writes.
    `kind` is what the command writes, such as "log", and `is_earlier` says whether an open file is one.
    If there are `endings`, the name must have one of them, or none.
    """

    def __init__(
        self, name: str, kind: str, is_earlier: Callable[[BinaryIO], bool], endings: tuple[str, ...] = ()
    ) -> None:
        self._path, self.name = Path(name), strip_invisible(name)
        self._kind, self._is_earlier = kind, is_earlier
        with self._errors_as_bad_usage():
            if self._path.is_dir() or name.endswith(("/", os.sep)):
                raise BadUsage(f"{self.name} is a folder.", "Name a file in it.")
        self._refuse_if_unsafe()
        if endings and self._path.suffix.lower() not in ("", *endings):
            cause = f"A {kind} can't be written as a {strip_invisible(self._path.suffix)} file."
            raise BadUsage(cause, f"End its name in {endings[0]}.")

    def write(self, data: bytes) -> None:
        with self._errors_as_bad_usage(), self.open() as file:
            file.write(data)

    def open(self) -> BinaryIO:
        """Empty the file and open it for writing. It may also be a pipe or a terminal."""
        self._refuse_if_unsafe()
        with self._errors_as_bad_usage():
            return self._path.open("wb")

    def replace(self, data: bytes) -> None:
        """Write an ordinary file in one step, so that a write that fails leaves the earlier file whole."""
        self._refuse_if_unsafe(may_be_stream=False)
        path = Path(os.path.realpath(self._path))
        partial = path.with_name(f".pegwise-{os.getpid()}.part")
        with self._errors_as_bad_usage():
            try:
                with partial.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def _refuse_if_unsafe(self, *, may_be_stream: bool = True) -> None:
        """Raise `BadUsage` if writing could destroy something, or if the file is a stream and must not be."""
        path = self._path
        with self._errors_as_bad_usage():
            if _is_saved_data(path):
                raise BadUsage(f"{self.name} is where Pegwise keeps its own data.", _ANOTHER_NAME)
            try:
                size = path.stat().st_size
            except FileNotFoundError:
                path.parent.stat()  # A new file needs only its folder to be there.
                return
            if path.is_file():
                with path.open("rb") as file:
                    is_safe = not size or self._is_earlier(file)
            else:
                is_safe = may_be_stream and (path.is_fifo() or path.is_char_device())
        if not is_safe:
            raise BadUsage(f"{self.name} exists, and isn't an earlier {self._kind}.", _ANOTHER_NAME)

    @contextmanager
    def _errors_as_bad_usage(self) -> Iterator[None]:
        """Turn an `OSError` inside this block into a `BadUsage` that says the file can't be written."""
        try:
            yield
        except OSError as error:
            cause = f"{self.name} can't be written: {error.strerror}."
            raise BadUsage(cause, "Choose another place.") from None


def _is_saved_data(path: Path) -> bool:
    """Return whether this is the data file or its journal, by any name, or another folder's data file."""
    path, live = (Path(os.path.realpath(each)) for each in (path, data_folder() / FILE_NAME))
    if path == live or (path.exists() and live.exists() and path.samefile(live)):
        return True
    return path.name.startswith(FILE_NAME) and (path.exists() or path.parent == live.parent)
