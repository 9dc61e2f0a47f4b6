"""Where saved data lives on a desktop."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from pegwise.store.data_file import FILE_NAME


def data_folder() -> Path:
    """Return the folder for saved data: PEGWISE_HOME, or else one that 1.0.0 used, or else the usual one."""
    if home := os.environ.get("PEGWISE_HOME"):
        with suppress(RuntimeError):  # `~name` where there is no such user is just a name
            return Path(home).expanduser().absolute()
        return Path(home).absolute()
    usual = platformdirs.user_data_path("pegwise", appauthor=False)
    first = _first_release_folder()
    return first if first and os.access(first / FILE_NAME, os.F_OK) else usual


def _first_release_folder() -> Path | None:
    """Return the folder where version 1.0.0 may have saved, if platformdirs could name another.

    That version ignored XDG_DATA_HOME on macOS, let it be a relative path on Linux, and trusted
    LOCALAPPDATA on Windows, where platformdirs asks the system.
    """
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/pegwise"
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME", "").strip()
    return Path(base, "pegwise") if base else None
