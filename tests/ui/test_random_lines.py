"""Whatever is typed in plain mode, in whatever order."""

import io
from contextlib import redirect_stdout, suppress
from random import Random
from unittest.mock import patch

from pegwise.app.view.board import Board
from pegwise.core.rules import code_at
from pegwise.ui.plain.console import Console
from tests.support import Player

_BOARDS = ("amiga", "junior", "bulls-nozero", "2x2", "12x26")
_LINES = [
    *"12345abcdefgilmnoprstvxy<>??!+=#*",
    *[""] * 8,
    *(":help", ":board", ":leave", ":abort", ":correct", ":remove", ":change", ":notes", ":notes clear", ":"),
    *(":out 1", ":in a", ":hold 2 in 1", ":out 1 in 99", "1 0", "1122 1 1", "PWA-4JMY-YK49-N", "PWB-2"),
    *("\x1b[2J\0", "李明 🎉 محمد", "x" * 700, "r,g,b,y,k,w"),
]


class Typist:
    """Stands in for standard input."""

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


def monkey(home, seed, count):
    """Gives the titles of the screens that were reached."""
    random, titles = Random(seed), set()
    while count > 0:
        player, lines = Player(home, random.choice(_BOARDS)), min(count, 300)
        typist, printed = Typist(player, random, lines), io.StringIO()
        unseen = patch("pegwise.ui.plain.console.getpass", typist.type_unseen)
        with patch("sys.stdin", typist), unseen, redirect_stdout(printed), suppress(EOFError):
            Console(player.flow).run()
        assert [line for line in printed.getvalue().splitlines() if "\x1b" in line] == []
        count -= lines - typist.count
        titles |= typist.titles
    return titles


def test_random_lines_are_safe(home):
    assert len(monkey(home, seed=0, count=2500)) > 15
