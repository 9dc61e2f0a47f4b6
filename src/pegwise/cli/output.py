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

    Any other is refused as soon as this is made, so a command should make it before it does any long work.
    `kind` is what the command writes, such as "log", and `is_earlier` says whether an open file is one.
    """

    def __init__(self, name: str, kind: str, is_earlier: Callable[[BinaryIO], bool]) -> None:
        self._path, self.name = Path(name), visible(name)
        with self._reporting_errors():
            if _is_saved_data(self._path):
                raise BadUsage(f"{self.name} is where Pegwise keeps its own data.", _ANOTHER_NAME)
            if self._path.is_dir():
                raise BadUsage(f"{self.name} is a folder.", "Name a file in it.")
            if not self._path.exists():
                self._path.parent.resolve(strict=True)
            elif self._path.is_file() and self._path.stat().st_size:
                with self._path.open("rb") as file:
                    if not is_earlier(file):
                        raise BadUsage(f"{self.name} exists, and isn't an earlier {kind}.", _ANOTHER_NAME)

    def write(self, data: bytes) -> None:
        """Write the whole file. If that fails part-way, the earlier file is still there."""
        with self._reporting_errors():
            if self._path.exists() and not self._path.is_file():  # a pipe or a device can't be replaced
                self._path.write_bytes(data)
                return
            path = Path(os.path.realpath(self._path))
            partial = path.with_name(f".pegwise-{os.getpid()}.part")
            try:
                with partial.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def open(self) -> BinaryIO:
        """Empty the file and open it, for a command that writes as it goes."""
        with self._reporting_errors():
            return self._path.open("wb")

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
