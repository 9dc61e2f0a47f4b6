"""The front ends, which only draw views and forward events, and the little that they share."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pegwise.core.errors import BadInput


class CannotOpen(BadInput):
    """This front end can't work here."""


def has_display() -> bool:
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def has_terminal() -> bool:
    """Standard error counts too, since that is where Textual draws."""
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


@contextmanager
def on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Being told to stop is a way of quitting: the terminal is put back, and unsaved moves get a last try.

    Only the first signal counts, and none after the block, so that nothing cuts that last try short.
    """
    waiting = [stop]

    def handle(*_: object) -> None:
        if waiting:
            waiting.pop()()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handle)
    try:
        yield
    finally:
        waiting.clear()
