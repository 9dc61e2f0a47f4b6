"""The game's side of the worker."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from pegwise.core.questions import Answer, CoachFailed, Question
from pegwise.worker.protocol import Request, Signal

if TYPE_CHECKING:
    from pegwise.worker.process import Process

# -P keeps a stray numpy.py in the player's folder from being imported.
COMMAND = (sys.executable, "-P", "-m", "pegwise.worker")


class Worker:
    """One process, started on first need and again if it dies. It works on one question at a time."""

    def __init__(self, command: tuple[str, ...] = COMMAND) -> None:
        self.compiling = False
        self._command = command
        self._process: Process | None = None
        self._ticket = 0

    def warm_up(self) -> None:
        """Get the engine ready, ahead of a likely question."""
        if self._process is None:
            self._send(None)

    def ask(self, question: Question) -> None:
        self._send(question)

    def cancel(self) -> None:
        self._ticket += 1
        if self._process:
            self._process.send(Request(self._ticket, None))

    def take_answer(self, wait: float = 0) -> Answer | None:
        """The next answer to the latest question, if one comes within `wait` seconds."""
        if self._process is None:
            raise CoachFailed
        while reply := self._process.receive(wait):
            ticket, content = reply
            if content in (Signal.COMPILING, Signal.READY):
                self.compiling = content is Signal.COMPILING
            elif ticket == self._ticket:
                if isinstance(content, Signal):
                    raise CoachFailed
                return content
        return None

    def close(self) -> None:
        if self._process:
            self._process.end()
        self._process, self.compiling = None, False

    def _send(self, question: Question | None) -> None:
        # Most games never need the worker, and its imports are a tenth of the time to start.
        from pegwise.worker.process import Process

        if not (self._process and self._process.running):
            self.close()
            with suppress(OSError):
                self._process = Process(self._command)
        self._ticket += 1
        if self._process:
            self._process.send(Request(self._ticket, question))
