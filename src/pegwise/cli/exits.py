"""How a command ends: the exit statuses other than 0, Ctrl-C, and being killed.

Python raises Ctrl-C as an exception, which an import that is under way may swallow or turn into another. So
the commands that only print exit on the spot instead.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

NO_CODE_FITS = 1
BAD_INPUT = 2
INTERRUPTED = 130


def _exit_as_interrupted(*_: object) -> None:
    os._exit(INTERRUPTED)


def exit_on_ctrl_c() -> None:
    """Make Ctrl-C end the process on the spot, unless whoever started the process had Ctrl-C ignored."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _exit_as_interrupted)


def raise_when_killed() -> None:
    """Make `kill` and a closed terminal raise `SystemExit`, so that child processes are ended too."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda number, _frame: sys.exit(128 + number))


@contextmanager
def raise_on_ctrl_c() -> Iterator[None]:
    """Make Ctrl-C raise `KeyboardInterrupt` again inside this block, so that it can tidy up."""
    if signal.getsignal(signal.SIGINT) is not _exit_as_interrupted:
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, _exit_as_interrupted)
