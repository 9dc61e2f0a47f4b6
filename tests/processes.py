"""Real processes of the game, driven through pipes or a pseudo-terminal."""

import itertools
import os
import re
import select
import subprocess
import threading
import time
from contextlib import suppress

from pegwise import Rules
from pegwise.store import Store
from tests.support import PEGWISE_COMMAND

_CODES_OF_3X2 = ["".join(code) for code in itertools.product("AB", repeat=3)]
_ANSWER = re.compile(r"^\d+\. (\w+): \d+ exact, \d+ misplaced$", re.MULTILINE)


def answered_guesses(output):
    """Return the guesses whose marks are shown in plain mode's output."""
    return _ANSWER.findall(output)


class PipedGame:
    """A process of the game in plain mode, driven through pipes."""

    def __init__(self, *arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*PEGWISE_COMMAND, *arguments], encoding="utf-8", **pipes, **options)
        self.output = ""

    def read(self):
        """Return what the game prints up to its next prompt, or its end."""
        start = len(self.output)
        for line in self.process.stdout:
            self.output += line
            if line.endswith(":\n"):
                break
        return self.output[start:]

    def say(self, line):
        """Type a line, and return what the game prints up to its next prompt."""
        if not self.output:
            self.read()
        with suppress(BrokenPipeError):
            os.write(self.process.stdin.fileno(), f"{line}\n".encode())
        return self.read()

    def play_3x2(self, name):
        """Play from the title to the end of a game on 3x2, and return the guesses that were answered."""
        said = self.say("1") + self.say(name)
        for code in _CODES_OF_3X2:
            said += self.say(code)
            if "won in" in said:
                break
        return answered_guesses(said)

    def finish(self):
        """Close the input, wait for the process to end, and return its exit status and standard error."""
        rest, errors = self.process.communicate(timeout=60)
        self.output += rest
        return self.process.returncode, errors


def kill_and_check(home, signal, delay):
    """Kill a process that is playing game after game, and check that the file has all that it answered."""
    store = Store(home)
    earlier = {result.match_id for result in store.past_games(-1)} | {
        saved.id for saved in store.unfinished_matches()
    }
    copy = PipedGame("--board", "3x2", env=os.environ | {"PEGWISE_HOME": str(home)})
    # One whole game first, so that there is something to lose however slow the machine is.
    games = [copy.play_3x2("Ann")]
    assert games[0], copy.output
    killer = threading.Timer(delay, copy.process.send_signal, [signal])
    killer.start()
    deadline = time.monotonic() + 60
    while copy.process.poll() is None:
        if time.monotonic() > deadline:
            copy.process.kill()
            raise AssertionError(f"The copy played on for a minute after {signal.name}.")
        games.append(copy.play_3x2("Ann"))
    killer.join()
    assert "Traceback" not in copy.finish()[1]

    results = store.past_games(-1)[::-1]
    ids = [result.match_id for result in results] + [saved.id for saved in store.unfinished_matches()]
    assert len(ids) == len(set(ids))
    saved = [[turn.guess for turn in store.match(each).game.turns] for each in ids if each not in earlier]
    on_file, answered = sum(saved, []), sum(games, [])  # noqa: RUF017
    # A guess is saved before it is answered, so the file may be ahead by that one.
    assert answered in (on_file, on_file[:-1])
    table = store.score_table(Rules.named("3x2"))
    assert [score.total for score in table] == sorted(result.score for result in results)[:10]
    assert len({score.match_id for score in table}) == len(table)
    assert (store.trouble, store.take_news()) == ("", [])
    return len(answered)


class TerminalGame:
    """A process of the game on a pseudo-terminal of 80 by 24."""

    def __init__(self, *arguments, errors=None, **environment):
        import fcntl
        import termios

        self._ours, self._theirs = os.openpty()
        termios.tcsetwinsize(self._theirs, (24, 80))
        self._settings = lambda: termios.tcgetattr(self._theirs)
        self._first_settings = self._settings()
        env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.process = subprocess.Popen(
            [*PEGWISE_COMMAND, *arguments],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=errors or self._theirs,
            env=env | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self._bytes = b""

    @property
    def output(self):
        return self._bytes.decode(errors="replace")

    def _read_until(self, condition):
        deadline = time.monotonic() + 60
        while (ready := select.select([self._ours], [], [], 0.02)[0]) or not condition():
            assert time.monotonic() < deadline, self.output
            self._bytes += os.read(self._ours, 65536) if ready else b""

    def expect(self, text):
        """Wait until the terminal has shown this text."""
        self._read_until(lambda: text in self.output)
        return self

    def type(self, text):
        os.write(self._ours, text.encode())
        return self

    def stall(self):
        """Take no more output, like a terminal whose connection has dropped."""
        import termios

        termios.tcflow(self._theirs, termios.TCOOFF)

    def finish(self):
        """Wait for the end, and return the exit status and whether the terminal's settings were restored."""
        self._read_until(lambda: self.process.poll() is not None)
        restored = self._settings() == self._first_settings
        os.close(self._ours)
        os.close(self._theirs)
        return self.process.returncode, restored
