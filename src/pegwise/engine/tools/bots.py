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
from pegwise.engine.tools.strategies import Unplayable
from pegwise.wording.messages import quoted

_RULE_FIELDS = ("holes", "symbols", "guess_limit", "repeats", "guess_repeats", "leading_zero")
_TRIES = 3  # for each guess
_LONGEST_ANSWER = 2**16  # bytes; a line that is longer is cut off there
_TIME_TO_TIDY_UP = 1.0  # seconds, after its input ends


class _Forfeit(Exception):
    """The bot has lost the game in hand. The message says what it did."""


class Bot:
    """A program that guesses codes. Once it has made a guess, a fault loses it only the game in hand."""

    def __init__(self, command: str, timeout: float) -> None:
        """Prepare to run the program `command`, which has `timeout` seconds for each answer."""
        self.command, self._timeout = command, timeout
        self.bad_answers, self.first_bad_answer = 0, ""
        self.forfeits = Counter[str]()  # games lost before the guess limit, by what the bot did
        self._program: _BotProcess | None = None
        self._has_guessed = False

    def play(self, rules: Rules, secret: str) -> Turns:
        """Have the bot play one game, until it wins, forfeits or reaches the limit, and return the turns."""
        game = Game(rules, secret)
        try:
            while not game.over:
                game = game.play(self._get_guess(rules, game.turns))
        except _Forfeit as forfeit:
            self.forfeits[str(forfeit)] += 1
        return game.turns

    def close(self, grace: float = _TIME_TO_TIDY_UP) -> None:
        """End the bot's program, if it is running, after giving it `grace` seconds to end by itself."""
        if program := self._program:
            self._program = None
            program.end(grace)

    def _get_guess(self, rules: Rules, turns: Turns) -> str:
        """Ask the bot for its next guess, and again after a bad answer. Raise `_Forfeit` after too many."""
        question = {"board": rules.name, **{rule: getattr(rules, rule) for rule in _RULE_FIELDS}}
        question["turns"] = turns_as_json(turns)
        for _ in range(_TRIES):
            answer = self._ask(json.dumps(question))
            try:
                guess = read_guess(rules, answer)
            except BadCode as error:
                question["error"] = str(error)
                self.bad_answers += 1
                self.first_bad_answer = self.first_bad_answer or f"{quoted(answer)}: {error}"
            else:
                self._has_guessed = True
                return guess
        raise _Forfeit(f"gave {_TRIES} bad answers in a row")

    def _ask(self, question: str) -> str:
        """Return the answer to one line, starting the program if need be. A crash or a hang is a forfeit."""
        self._program = self._program or _BotProcess(self.command)
        try:
            return self._program.ask(question, self._timeout)
        except EOFError:
            fault, cure = "ended", "Run its command by itself, to see why."
        except TimeoutError:
            fault, cure = f"gave no answer in {self._timeout:g} s", "Flush each answer, or raise --timeout."
        self.close(grace=0)
        if not self._has_guessed:  # every game starts with this position, so every game would be lost
            raise Unplayable(f"The bot {quoted(self.command, 80)} {fault} at its first guess.", cure)
        raise _Forfeit(fault)


class _BotProcess:
    """A running bot. Only a thread touches its pipes, since a hung program can block any use of them."""

    def __init__(self, command: str) -> None:
        self._process = _start_process(command)
        self._questions, self._answers = SimpleQueue[str | None](), SimpleQueue[str | None]()
        Thread(target=self._relay_questions, daemon=True).start()

    def ask(self, question: str, timeout: float) -> str:
        """Send a line and return the answer. Raise `EOFError` if the program has ended, or `TimeoutError`."""
        deadline = time.monotonic() + timeout
        self._questions.put(question)
        while (wait := deadline - time.monotonic()) > 0:
            # On Windows, Ctrl-C can't break into a wait.
            with suppress(Empty):
                if (answer := self._answers.get(timeout=min(wait, 0.2))) is None:
                    raise EOFError
                return answer
        raise TimeoutError

    def end(self, grace: float) -> None:
        """Close the program's input, give it `grace` seconds, and then kill it and its children."""
        try:
            self._questions.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            with suppress(OSError):  # they have all ended already, or there is no taskkill
                _kill_process_tree(self._process.pid)
            self._process.kill()  # taskkill can fail, and then the wait would never end
            self._process.wait()

    def _relay_questions(self) -> None:
        """Pass each queued question to the program, and queue its answer, until None is queued."""
        assert self._process.stdin
        with self._process:  # closes the pipes
            while (question := self._questions.get()) is not None:
                self._answers.put(_exchange(self._process, question))
            self._process.stdin.close()
            self._process.wait()  # its last words must have somewhere to go


def _kill_process_tree(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True)
    else:
        os.killpg(pid, signal.SIGKILL)


def _start_process(command: str) -> subprocess.Popen[bytes]:
    """Start the bot in a session of its own, so that it can be ended with any process that it starts."""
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
    """Write a question to the program, and return its answer, or None if it has closed its pipes.

    Further lines that come with the answer are dropped, so that they aren't taken for the next answers.
    """
    assert process.stdin
    assert process.stdout
    received = b""
    with suppress(OSError):
        process.stdin.write(f"{question}\n".encode())
        while chunk := process.stdout.read(_LONGEST_ANSWER):
            received += chunk
            if b"\n" in received or len(received) >= _LONGEST_ANSWER:
                return received.partition(b"\n")[0].decode("utf-8-sig", "replace")
    return None
