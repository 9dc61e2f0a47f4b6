"""Shares tasks among the cores. A pool's threads would hold up Ctrl-C until their kernels returned."""

import os
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


def in_threads(tasks: Iterator[Callable[[], Result]], threads: int | None = None) -> Iterator[Result]:
    """The tasks' results, as they come. By default there is a thread for each core."""
    results: queue.SimpleQueue[Result | Exception | None] = queue.SimpleQueue()
    lock, stopped = threading.Lock(), threading.Event()

    def next_task() -> Callable[[], Result] | None:
        with lock:
            return None if stopped.is_set() else next(tasks, None)

    def work() -> None:
        try:
            while task := next_task():
                results.put(task())
        except Exception as error:
            results.put(error)
        results.put(None)

    working = threads or _cores()
    for _ in range(working):
        threading.Thread(target=work, daemon=True).start()
    try:
        while working:
            result = _wait_for(results)
            if isinstance(result, Exception):
                raise result
            if result is None:
                working -= 1
            else:
                yield result
    finally:
        stopped.set()


def _wait_for(results: queue.SimpleQueue[Result]) -> Result:
    while True:
        # On Windows, Ctrl-C can't break into a wait that has no timeout.
        with suppress(queue.Empty):
            return results.get(timeout=0.2)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
