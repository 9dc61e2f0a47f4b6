"""Plays games with another program, which is sent a line of JSON for each guess and answers with a line."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from pegwise.core.errors import BadCode
from pegwise.core.game import Game
from pegwise.core.marking import Turns, turns_as_json
from pegwise.core.rules import Rules, read_guess
from pegwise.engine.tools.players import Unplayable
from pegwise.wording.english import quoted

_TRIES = 3  # for each guess
_LONGEST_ANSWER = 2**16  # bytes; a line that is longer is cut off there
_TIME_TO_TIDY_UP = 1.0  # seconds, after its input ends


class _Forfeit(Exception):
    """Says what the bot did to lose the game."""


class Bot:
    """Whatever the program does, it loses at most the game in hand. `close` ends it and its children."""

    def __init__(self, command: str, timeout: float) -> None:
        self.command, self._timeout = command, timeout
        self.bad_answers, self.first_bad_answer = 0, ""
        self.forfeits = Counter[str]()  # games lost before the guess limit, by what the bot did
        self._process: subprocess.Popen[bytes] | None = None

    def play(self, rules: Rules, secret: str) -> Turns:
        game = Game(rules, secret)
        try:
            while not game.over:
                game = game.play(self._guess(rules, game.turns))
        except _Forfeit as forfeit:
            self.forfeits[str(forfeit)] += 1
        return game.turns

    def close(self) -> None:
        try:
            if self._process and self._process.stdin:
                self._process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_TIME_TO_TIDY_UP)
        finally:
            self._kill()

    def _guess(self, rules: Rules, turns: Turns) -> str:
        question = {
            "board": rules.name,
            "holes": rules.holes,
            "symbols": rules.symbols,
            "guess_limit": rules.guess_limit,
            "turns": turns_as_json(turns),
        }
        for _ in range(_TRIES):
            answer = self._ask(json.dumps(question))
            try:
                return read_guess(rules, answer)
            except BadCode as error:
                question["error"] = str(error)
                self.bad_answers += 1
                self.first_bad_answer = self.first_bad_answer or f"{quoted(answer)}: {error}"
        raise _Forfeit(f"gave {_TRIES} bad answers in a row")

    def _ask(self, question: str) -> str:
        """A thread does the talking, since a program that has hung can block a write as well as a read."""
        process = self._process = self._process or _start(self.command)
        answers, deadline = SimpleQueue[str | None](), time.monotonic() + self._timeout
        Thread(target=lambda: answers.put(_exchange(process, question)), daemon=True).start()
        while (wait := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                # On Windows, Ctrl-C can't break into a wait.
                if (answer := answers.get(timeout=min(wait, 0.2))) is not None:
                    return answer
                break
        self._kill()
        raise _Forfeit("ended" if wait > 0 else f"gave no answer in {self._timeout:g} s")

    def _kill(self) -> None:
        if process := self._process:
            self._process = None
            with process:  # closes its pipes, and waits for it
                if sys.platform == "win32":
                    subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
                else:
                    with suppress(ProcessLookupError, PermissionError):  # they have all ended already
                        os.killpg(process.pid, signal.SIGKILL)


def _start(command: str) -> subprocess.Popen[bytes]:
    """In a session of its own, so that it can be ended together with any process that it starts."""
    try:
        # Windows splits a command itself, and its backslashes are no escapes.
        words = command if sys.platform == "win32" else shlex.split(command) or [""]
        pipe = subprocess.PIPE
        return subprocess.Popen(words, bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Unplayable(
            f"The bot {quoted(command, 80)} can't be started: {reason}.",
            "Give a program and its arguments, as in --bot 'python3 bot.py'.",
        ) from None


def _exchange(process: subprocess.Popen[bytes], question: str) -> str | None:
    """The line that answers the question, or None if the program has closed its pipes.

    Further lines that come with the answer are dropped, so that they aren't taken for the next answers.
    """
    assert process.stdin
    assert process.stdout
    heard = b""
    with suppress(OSError, ValueError):  # a pipe was closed, at the far end or at this one
        process.stdin.write(f"{question}\n".encode())
        while more := process.stdout.read(_LONGEST_ANSWER):
            heard += more
            if b"\n" in heard or len(heard) >= _LONGEST_ANSWER:
                return heard.partition(b"\n")[0].decode("utf-8-sig", "replace")
    return None
