"""Random lines in any order never crash plain mode, or make it print a control code or say "Done"."""

import io
import itertools
import re
from contextlib import redirect_stdout, suppress
from random import Random
from unittest.mock import patch

from pegwise.app.view.board import Board
from pegwise.core.rules import code_at
from pegwise.ui.plain.console import Console
from tests.sizes import sized
from tests.support import Player

_BOARDS = ("amiga", "junior", "bulls-nozero", "2x2", "12x26")
_LINES = [
    *"12345abcdefgilmnoprstvxy<>??!+=#*",
    *[""] * 8,
    *(":help", ":board", ":leave", ":abort", ":correct", ":remove", ":change", ":notes", ":notes clear", ":"),
    *(":out 1", ":in a", ":hold 2 in 1", ":out 1 in 99", "1 0", "1122 1 1", "PWA-4JMY-YK49-N", "PWB-2"),
    *("\x1b[2J\0", "李明 🎉 محمد", "x" * 700, "r,g,b,y,k,w"),
]


class RandomInput:
    """A stand-in for standard input, which gives `count` random lines and then ends."""

    def __init__(self, player, random, count):
        self.player, self.random, self.count = player, random, count
        self.is_person, self.titles = random.random() < 0.5, set()

    def isatty(self):
        return self.is_person

    def type_unseen(self, *_):
        if not (line := self.readline(0)):
            raise EOFError
        return line.strip()

    def readline(self, _):
        if self.count == 0:
            return ""
        self.count -= 1
        view = self.player.view
        self.titles.add(view.title)
        assert "damaged" not in view.alert
        assert "saved" not in view.alert
        if isinstance(view.body, Board) and self.random.random() < 0.4:
            rules = view.body.spelling.rules
            return code_at(rules, self.random.randrange(rules.size)) + "\n"
        return self.random.choice(_LINES) + "\n"


def type_random_lines(home, seed, count):
    """Type `count` random lines in plain mode. Return the titles of the screens seen."""
    random, seeds, titles = Random(seed), itertools.count(seed), set()
    while count > 0:
        player, lines = Player(home, random.choice(_BOARDS), seeds=seeds), min(count, 300)
        stdin, printed = RandomInput(player, random, lines), io.StringIO()
        unseen = patch("pegwise.ui.plain.console.getpass", stdin.type_unseen)
        with patch("sys.stdin", stdin), unseen, redirect_stdout(printed), suppress(EOFError):
            Console(player.flow).run()
        assert [line for line in printed.getvalue().splitlines() if re.search("\x1b|Done", line)] == []
        count -= lines - stdin.count
        titles |= stdin.titles
    return titles


def test_random_lines_are_safe(home):
    assert len(type_random_lines(home, seed=1, count=sized(quick=800, soak=2500))) > 15
