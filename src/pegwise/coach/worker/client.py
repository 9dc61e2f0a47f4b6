"""The game's side of the worker on a desktop, where the coach runs in a process of its own."""

import logging
import pickle
import subprocess
import sys
import threading
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from pegwise.coach.values.questions import Answer, CoachFailed, Question
from pegwise.coach.worker.protocol import Failure, Reply, Request
from pegwise.wording.languages import language_in_use

# -P keeps a stray numpy.py in the player's folder from being imported.
_COMMAND = (sys.executable, "-P", "-m", "pegwise.coach.worker")
_LOG_NAME = "coach.log"
_LARGEST_LOG = 200_000  # bytes


class _Subprocess:
    """One running worker process and its two pipes. Making one raises `OSError` if it can't be started."""

    def __init__(self, command: tuple[str, ...]) -> None:
        self.popen = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C is for the game
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self.popen.stdin
        self._requests = self.popen.stdin
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        threading.Thread(target=self._read_replies, args=(self.popen.stdout,), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self.popen.poll() is None

    def send(self, request: Request) -> None:
        # If the process has died, `receive` says so.
        with suppress(OSError):
            self._requests.write(pickle.dumps(request))
            self._requests.flush()

    def receive(self, ticket: int, wait: float) -> Answer | Failure | None:
        """Return the next reply to request number `ticket`, None after `wait` seconds, or why it died."""
        try:
            while reply := self._replies.get(timeout=wait):
                if reply.ticket == ticket:
                    return reply.content
        except Empty:
            return None
        self.kill()
        return Failure(f"Its process ended with status {self.popen.returncode}.")

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()
        with suppress(OSError):
            self._requests.close()

    def _read_replies(self, pipe: IO[bytes]) -> None:
        """Queue each reply as it arrives, and then None when the pipe ends. This runs in its own thread."""
        # Unpickling can raise almost anything, and whatever ends this thread must end the waiting too.
        with pipe, suppress(Exception):
            while True:
                self._replies.put(pickle.load(pipe))
        self._replies.put(None)


class WorkerProcess:
    """Puts questions to the coach's process, which starts on first need and again if it dies.

    Failures are logged in `folder`.
    """

    delay = ""  # why an answer will be slow: only a browser's worker has a reason

    def __init__(self, folder: str | Path, command: tuple[str, ...] = _COMMAND) -> None:
        self._log, self._command = Path(folder, _LOG_NAME), command
        self._process: _Subprocess | None = None
        self._why_not_started = ""
        self._ticket = 0

    def warm_up(self) -> None:
        """Start the process early, so that the engine has loaded by the time of the first question."""
        if self._process is None:
            self.ask(None)

    def ask(self, question: Question | None) -> None:
        """Send a question in place of any unanswered one, first starting the process if need be.

        With None, the process only loads the engine.
        """
        if not (self._process and self._process.is_running):
            self.close()
            try:
                self._process = _Subprocess(self._command)
            except OSError as error:
                self._why_not_started = str(error)
        self._send(question)

    def cancel(self) -> None:
        """Drop the latest question, so that no more of its answers are given."""
        self._send(None)

    def take_answer(self, wait: float = 0) -> Answer | None:
        """Return the latest question's next answer, or None after `wait` seconds. May raise `CoachFailed`."""
        if self._process is None:
            raise self._log_failure(f"Its process could not be started: {self._why_not_started}")
        answer = self._process.receive(self._ticket, wait)
        if isinstance(answer, Failure):
            raise self._log_failure(answer.cause)
        return answer

    def close(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    def _send(self, question: Question | None) -> None:
        self._ticket += 1
        if self._process:
            self._process.send(Request(self._ticket, question, language_in_use()))

    def _log_failure(self, cause: str) -> CoachFailed:
        """Write the cause to the log, and return the error to raise. It names the log if there is one."""
        # The file is opened only now, so that a player who meets no failure gets no log.
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._log, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8")
        except OSError:
            return CoachFailed()
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.handle(logging.makeLogRecord({"msg": f"The coach failed. {cause}"}))
        return CoachFailed(str(self._log))
