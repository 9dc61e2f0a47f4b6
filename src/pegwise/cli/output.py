"""The one way for a command to write a file, so that no slip in a file's name can lose anything."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pegwise.cli.parser import BadUsage
from pegwise.core.names import visible
from pegwise.store.connection import FILE_NAME
from pegwise.store.folder import data_folder

_ANOTHER_NAME = "Choose another name."


class OutputFile:
    """A file that a command is allowed to write: a new or empty one, or one that it wrote earlier.

    Any other is refused as soon as this is made, before any long work, and again when it is written.
    `kind` is what the command writes, such as "log", and `is_earlier` says whether an open file is one.
    If there are `endings`, the name must have one of them, or none.
    """

    def __init__(
        self, name: str, kind: str, is_earlier: Callable[[BinaryIO], bool], endings: tuple[str, ...] = ()
    ) -> None:
        self._path, self.name = Path(name), visible(name)
        self._kind, self._is_earlier = kind, is_earlier
        with self._reporting_errors():
            if self._path.is_dir() or name.endswith(("/", os.sep)):
                raise BadUsage(f"{self.name} is a folder.", "Name a file in it.")
        self._check()
        if endings and self._path.suffix.lower() not in ("", *endings):
            cause = f"A {kind} can't be written as a {visible(self._path.suffix)} file."
            raise BadUsage(cause, f"End its name in {endings[0]}.")

    def write(self, data: bytes) -> None:
        with self._reporting_errors(), self.open() as file:
            file.write(data)

    def open(self) -> BinaryIO:
        """Empty the file and open it. It may also be a pipe or a terminal."""
        self._check()
        with self._reporting_errors():
            return self._path.open("wb")

    def replace(self, data: bytes) -> None:
        """Write an ordinary file so that, if writing fails part-way, the earlier one is still there."""
        self._check(may_be_stream=False)
        path = Path(os.path.realpath(self._path))
        partial = path.with_name(f".pegwise-{os.getpid()}.part")
        with self._reporting_errors():
            try:
                with partial.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def _check(self, *, may_be_stream: bool = True) -> None:
        path = self._path
        with self._reporting_errors():
            if _is_saved_data(path):
                raise BadUsage(f"{self.name} is where Pegwise keeps its own data.", _ANOTHER_NAME)
            try:
                size = path.stat().st_size
            except FileNotFoundError:
                path.parent.stat()  # a new file needs only its folder to be there
                return
            if path.is_file():
                with path.open("rb") as file:
                    is_safe = not size or self._is_earlier(file)
            else:
                is_safe = may_be_stream and (path.is_fifo() or path.is_char_device())
        if not is_safe:
            raise BadUsage(f"{self.name} exists, and isn't an earlier {self._kind}.", _ANOTHER_NAME)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"{self.name} can't be written: {error.strerror}."
            raise BadUsage(cause, "Choose another place.") from None


def _is_saved_data(path: Path) -> bool:
    """Whether this is the data file or its journal, by any name, or the data file of another folder."""
    path, live = (Path(os.path.realpath(each)) for each in (path, data_folder() / FILE_NAME))
    if path == live or (path.exists() and live.exists() and path.samefile(live)):
        return True
    return path.name.startswith(FILE_NAME) and (path.exists() or path.parent == live.parent)
