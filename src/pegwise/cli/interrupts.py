"""Ctrl-C for the commands that only print.

Python raises it as an exception, and an import that is under way may swallow that, or turn it into another.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pegwise.cli.statuses import INTERRUPTED


def _leave(*_: object) -> None:
    os._exit(INTERRUPTED)


def leave_on_ctrl_c() -> None:
    """From now on it ends the process on the spot, unless whoever started the process had it ignored."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _leave)


def raise_when_killed() -> None:
    """From now on `kill` and a closed terminal raise `SystemExit`, so that child processes are ended too."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda number, _frame: sys.exit(128 + number))


@contextmanager
def tidying_up_on_ctrl_c() -> Iterator[None]:
    """Makes it an exception again, while there is something to put away."""
    if signal.getsignal(signal.SIGINT) is not _leave:
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, _leave)
