"""Shares long work among the cores. They are processes, since a search spends half its time in Python."""

import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from pegwise.core.errors import BadInput

T = TypeVar("T")

_WORTH_SHARING = 1.0  # seconds; work that ends sooner would only wait for the processes to start


class WorkerDied(BadInput):
    """One of the processes that share the work was ended from outside."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CorePool(ExitStack):
    """A pool that runs tasks in this process for `share_after` seconds, then in a process on each core.

    The processes end with the `with` block, whatever they are doing. Each has a pipe of its own, because
    the standard pools share one, and can wait on it for ever if a process that was using it is killed.
    """

    def __init__(self, cores: int, share_after: float = _WORTH_SHARING) -> None:
        super().__init__()
        self._cores, self._share_at = cores, time.monotonic() + share_after
        self._pipes: list[Connection] = []

    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Yield the tasks' results, in any order. Raise `WorkerDied`, or whatever a task raises.

        Take all of one run's results before starting another, or the leftovers would be mixed with its own.
        """
        remaining = iter(tasks)
        while self._cores == 1 or time.monotonic() < self._share_at:
            if (task := next(remaining, None)) is None:
                return
            yield task()
        for result in self._run_in_workers(remaining):
            if isinstance(result, Exception):
                raise result
            yield result

    def _run_in_workers(self, tasks: Iterator[Callable[[], T]]) -> Iterator[T | Exception]:
        """Hand each task to an idle worker process, and yield the results and errors as they come back."""
        idle, busy = list(self._pipes or self._start_workers()), []
        try:
            while True:
                for pipe, task in zip(idle, tasks, strict=False):
                    pipe.send(task)
                    busy.append(pipe)
                if not busy:
                    return
                # On Windows, Ctrl-C can't break into a wait that has no timeout.
                ready = wait(busy, timeout=0.2)
                idle = [pipe for pipe in busy if pipe in ready]
                busy = [pipe for pipe in busy if pipe not in ready]
                yield from [pipe.recv() for pipe in idle]
        except (EOFError, OSError):
            cause = "One of the processes that share the work was killed, perhaps for lack of memory."
            raise WorkerDied(cause, "Close other programs, and run the command again.") from None

    def _start_workers(self) -> list[Connection]:
        """Start a process for each core, and return their pipes. Ctrl-C reaches them too, but is ignored."""
        context = multiprocessing.get_context("spawn")
        context.Lock()  # starts multiprocessing's own helper, which would unblock Ctrl-C
        with _ctrl_c_blocked():
            for _ in range(self._cores):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve_tasks, args=[theirs], daemon=True)
                with theirs:
                    worker.start()
                self._pipes.append(self.enter_context(ours))
                self.callback(worker.join)
                self.callback(worker.kill)
        return self._pipes


def _serve_tasks(pipe: Connection) -> None:
    """Run each task that comes down the pipe, and send back its result or its error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the command was killed
        while task := pipe.recv():
            try:
                result = task()
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback can't be sent
                result = error
            pipe.send(result)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C, so that processes started meanwhile never hear it, even as they load. Windows can't."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
