"""The front ends, which only draw views and forward events, and the little that they share.

`web`, `window`, `terminal` and `plain` never import each other. They share `looks`, `paint` and `icons` for
appearance, `keys`, `pointer` and `scroll` for input, and `sizing` and `text_table` for layout.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pegwise.core.errors import BadInput


class CannotOpen(BadInput):
    """A front end can't start here, because it has no display or no terminal."""


def has_display() -> bool:
    """Return whether there seems to be a desktop on which a window could open."""
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def has_terminal() -> bool:
    """Return whether input, output and errors all go to a capable terminal. Textual draws on the last."""
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


@contextmanager
def on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` if an interrupt, terminate or hang-up signal arrives during the block.

    Being told to stop is a way of quitting: the terminal is put back, and unsaved moves get a last try. Only
    the first signal counts, and none after the block, so that nothing cuts that last try short.
    """
    not_yet_called = [stop]

    def stop_on_first_signal(*_: object) -> None:
        if not_yet_called:
            not_yet_called.pop()()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop_on_first_signal)
    try:
        yield
    finally:
        not_yet_called.clear()
