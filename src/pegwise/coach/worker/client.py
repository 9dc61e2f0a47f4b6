"""The game's side of the worker process."""

import logging
import sys
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from pegwise.coach.values.questions import Answer, CoachFailed, Question
from pegwise.coach.worker.process import Process, ProcessEnded
from pegwise.coach.worker.protocol import Failure, Request

# -P keeps a stray numpy.py in the player's folder from being imported.
COMMAND = (sys.executable, "-P", "-m", "pegwise.coach.worker")
LOG_NAME = "coach.log"
_LARGEST_LOG = 200_000  # bytes
_logger = logging.getLogger(__name__)


class WorkerProcess:
    """Started on first need, and again if it dies. Its failures are logged in `folder`."""

    delay = ""

    def __init__(self, folder: str | Path, command: tuple[str, ...] = COMMAND) -> None:
        self._log, self._command = Path(folder, LOG_NAME), command
        self._process: Process | None = None
        self._why_not_started = ""
        self._ticket = 0

    def warm_up(self) -> None:
        if self._process is None:
            self._send(None)

    def ask(self, question: Question) -> None:
        self._send(question)

    def cancel(self) -> None:
        self._ticket += 1
        if self._process:
            self._process.send(Request(self._ticket, None))

    def take_answer(self, wait: float = 0) -> Answer | None:
        if self._process is None:
            raise self._logged(f"Its process could not be started: {self._why_not_started}")
        try:
            while reply := self._process.receive(wait):
                if reply.ticket != self._ticket:
                    continue
                if isinstance(reply.content, Failure):
                    raise self._logged(reply.content.traceback)
                return reply.content
        except ProcessEnded as ended:
            raise self._logged(str(ended)) from None
        return None

    def close(self) -> None:
        if self._process:
            self._process.end()
        self._process = None

    def _send(self, question: Question | None) -> None:
        if not (self._process and self._process.running):
            self.close()
            try:
                self._process = Process(self._command)
            except OSError as error:
                self._why_not_started = str(error)
        self._ticket += 1
        if self._process:
            self._process.send(Request(self._ticket, question))

    def _logged(self, cause: str) -> CoachFailed:
        # The file is opened only now, so that a player who meets no failure gets no log.
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._log, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8")
        except OSError:
            return CoachFailed()
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            _logger.addHandler(handler)
            _logger.error("The coach failed. %s", cause)
            _logger.removeHandler(handler)
        return CoachFailed(str(self._log))
