"""The game's side of the worker."""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from pegwise.core.questions import Answer, CoachFailed, Question
from pegwise.worker.protocol import Reply, Request, Signal

# -P keeps a stray numpy.py in the player's folder from being imported.
COMMAND = (sys.executable, "-P", "-m", "pegwise.worker")


class Worker:
    """One process, started on first need and again if it dies. It works on one question at a time."""

    def __init__(self, command: tuple[str, ...] = COMMAND) -> None:
        self.busy = False
        self.compiling = False
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        self._ticket = 0

    def warm_up(self) -> None:
        """Get the engine ready, ahead of a likely question."""
        if not self.busy:
            self._ensure_running()
            self._send(None)

    def ask(self, question: Question) -> None:
        self._ensure_running()
        self._send(question)

    def cancel(self) -> None:
        if self.busy:
            self._send(None)

    def take_answer(self, wait: float = 0) -> Answer | None:
        """The next answer to the latest question, if one comes within `wait` seconds."""
        while self.busy:
            try:
                reply = self._replies.get(timeout=wait) if wait else self._replies.get_nowait()
            except Empty:
                break
            if reply is None:
                self.close()
                raise CoachFailed
            if reply.content in (Signal.COMPILING, Signal.READY):
                self.compiling = reply.content is Signal.COMPILING
            elif reply.ticket == self._ticket:
                self.busy = not isinstance(reply.content, Signal)
                if reply.content is Signal.FAILED:
                    raise CoachFailed
                return None if isinstance(reply.content, Signal) else reply.content
        return None

    def close(self) -> None:
        self.busy = self.compiling = False
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                if process.stdin:
                    process.stdin.close()

    def _ensure_running(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.close()
        # A queue of its own, so that the end of an earlier process isn't taken for the end of this one.
        self._replies = SimpleQueue()
        try:
            self._process = _start(self._command)
        except OSError:
            self._replies.put(None)
        else:
            threading.Thread(target=_listen, args=(self._process.stdout, self._replies), daemon=True).start()

    def _send(self, question: Question | None) -> None:
        self._ticket += 1
        self.busy = question is not None
        # If the process has died, the listener says so.
        with suppress(OSError):
            if self._process and self._process.stdin:
                self._process.stdin.write(pickle.dumps(Request(self._ticket, question)))
                self._process.stdin.flush()


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C is for the game
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _listen(pipe: IO[bytes], replies: SimpleQueue[Reply | None]) -> None:
    """Pass replies on until the process ends, then None."""
    with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(pipe))
    replies.put(None)
