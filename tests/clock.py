"""Runs asynchronous tests on a clock that only they move, so that a busy machine changes nothing."""

import asyncio
import selectors
from unittest.mock import patch


class _SkippingSelector(selectors.DefaultSelector):
    """A selector that, instead of waiting for the next timer, moves its clock on to that timer at once."""

    now = 0.0

    def select(self, timeout=None):
        ready = super().select(None if timeout is None else 0)
        if not ready:
            self.now += timeout
        return ready


def run_on_own_clock(coroutine):
    """Run a coroutine, with asyncio's timers and Textual's on a clock that stands still while there is work.

    So `await asyncio.sleep(1)` takes no time, and returns when all that was due in that second is done.
    """
    selector = _SkippingSelector()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    with (
        patch("textual._time.get_time", loop.time),
        patch("textual.timer.sleep", asyncio.sleep),
        asyncio.Runner(loop_factory=lambda: loop) as runner,
    ):
        return runner.run(coroutine)
