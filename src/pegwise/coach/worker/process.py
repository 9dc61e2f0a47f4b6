"""One worker process and its two pipes."""

import pickle
import subprocess
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from pegwise.coach.worker.protocol import Reply, Request


class ProcessEnded(Exception):
    """It was killed, or it crashed."""


class Process:
    """Raises `OSError` if it can't be started."""

    def __init__(self, command: tuple[str, ...]) -> None:
        self.child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C is for the game
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self.child.stdin
        self._requests = self.child.stdin
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        threading.Thread(target=self._listen, args=(self.child.stdout,), daemon=True).start()

    @property
    def running(self) -> bool:
        return self.child.poll() is None

    def send(self, request: Request) -> None:
        # If the process has died, `receive` says so.
        with suppress(OSError):
            self._requests.write(pickle.dumps(request))
            self._requests.flush()

    def receive(self, wait: float) -> Reply | None:
        """The next reply, if one comes within `wait` seconds. Raises `ProcessEnded`."""
        try:
            reply = self._replies.get(timeout=wait)
        except Empty:
            return None
        if reply is None:
            self.end()
            raise ProcessEnded(f"Its process ended with status {self.child.returncode}.")
        return reply

    def end(self) -> None:
        self.child.kill()
        self.child.wait()
        with suppress(OSError):
            self._requests.close()

    def _listen(self, pipe: IO[bytes]) -> None:
        # Unpickling can raise almost anything, and whatever ends this thread must end the waiting too.
        with pipe, suppress(Exception):
            while True:
                self._replies.put(pickle.load(pipe))
        self._replies.put(None)
