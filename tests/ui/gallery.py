"""Views that use every field, at the sizes that are hardest to fit."""

import itertools
from random import Random

from pegwise.advice.reviews import Verdict
from pegwise.core.game import random_code
from pegwise.core.marking import Turn, earnings, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.view import controls as c
from pegwise.view import page as p
from pegwise.view.board import Board, Notes
from pegwise.view.views import View

_SYLLABLES = [first + second for first in "bdfghklmnprstvz" for second in "aeiou"]
_WORDS = ["".join(word) for word in itertools.product(_SYLLABLES, _SYLLABLES, "nt")]
Random(0).shuffle(_WORDS)
_unused = iter(_WORDS)


def prose(length):
    """No word comes twice, so that each can be looked for."""
    return " ".join(itertools.islice(_unused, max(length // 6, 1)))


BACK = c.Button("Back", "Esc")
TEN_BUTTONS = (
    c.Button("Instructions", "F1", c.Weight.LINK),
    c.Button("Leave", "Esc", c.Weight.LINK),
    c.Button("Copy to notebook", "+", c.Weight.FOLLOW_UP),
    c.Button("A guess", "!", c.Weight.FOLLOW_UP),
    c.Button("Hints so far", "F2", c.Weight.FOLLOW_UP),
    c.Button("Erase", "Backspace", c.Weight.TOOL),
    c.Button("Notes", "*", c.Weight.TOOL, is_on=False),
    c.Button("Grid", "#", c.Weight.TOOL, is_on=False),
    c.Button("Hint", "?"),
    c.Button("Done", "Enter", c.Weight.MAIN),
)


def played(name, guesses):
    """A board after some guesses, and its secret."""
    rules, random = Rules.named(name), Random(3)
    secret, *codes = (random_code(rules, random) for _ in range(guesses + 1))
    turns = tuple(Turn(code, mark(secret, code)) for code in codes)
    return Board(Spelling(rules), Spelling(rules).faces, turns, max(rules.guess_limit, guesses + 1)), secret


def playing(name, guesses, message=60, *, grid=False, writing=False, cursor=1):
    board, secret = played(name, guesses)
    first, second, *_ = board.faces
    holes = ({secret[0]: True}, {first: False, second: False}, *[{}] * (len(secret) - 2))
    board = board._replace(
        draft=(secret[0], *[""] * (len(secret) - 1)),
        draft_column=guesses,
        editable=True,
        cursor=cursor,
        picked=secret[0],
        lit_columns=(guesses - 2,),
        lit_pegs=frozenset({(guesses - 2, 0), (guesses - 1, 1)}),
        notes=Notes({first: False, second: True}, holes, grid, writing),
    )
    return View(prose(20), board, TEN_BUTTONS, prose(24), c.Message(prose(message), c.Tone.HINT))


def reviewing(name, guesses, length=200):
    board, secret = played(name, guesses)
    board = board._replace(
        columns=guesses,
        code=secret,
        clickable_columns=tuple(range(guesses)),
        lit_columns=(0,),
        chosen_column=1,
        verdicts=tuple(itertools.islice(itertools.cycle(Verdict), guesses)),
    )
    again = c.Button("Try again", "T", c.Weight.FOLLOW_UP)
    buttons = (again, c.Button("Earlier", "Left"), c.Button("Later", "Right"), BACK)
    return View("Review", board, buttons, prose(30), c.Message(prose(length), c.Tone.HINT, prose(30)))


def _entries(count, detail):
    return tuple(c.Entry(chr(ord("A") + at), prose(18), prose(detail) * bool(detail)) for at in range(count))


def _page(*blocks):
    return View(prose(20), p.Page(blocks), (BACK,), prose(12), c.Message(prose(30)))


def _form(count):
    stepped = [
        c.Field(prose(12), prose(24 if at == 1 else 6), prose(12) * (at != 1), True) for at in range(1, count)
    ]
    fields = (c.Field(prose(12), prose(18)), *stepped)
    return View(prose(20), c.Form(fields, 0, True, 17), (BACK,), message=c.Message(prose(100)))


def _table(rows):
    columns = (c.Column(prose(6), True), c.Column(prose(6)), c.Column(prose(6), True))
    cells = tuple((prose(6), prose(18), prose(6)) for _ in range(rows))
    return View(prose(20), c.Table(columns, cells, (1,), 2), (BACK,))


_AMIGA, _SECRET = played("amiga", 2)
_SAMPLES = tuple(p.Sample(turn, earnings(_SECRET, turn.guess), prose(100)) for turn in _AMIGA.turns)
_BARS = tuple(p.Bar(str(at + 1), at % 7 / 4, f"{at % 7 / 4:.1f}") for at in range(30))
_CODES = tuple(turn.guess for turn in played("amiga", 40)[0].turns)
_SETTING = _AMIGA._replace(turns=(), draft=("1", "", "", "", ""), draft_column=12, editable=True, cursor=1)

# These show all that they hold at once.
WHOLE = {
    "menu": View(prose(20), c.Menu(_entries(14, 42), 1), (BACK,), prose(12)),
    "form": _form(7),
    "table": _table(8),
    "amiga": playing("amiga", 4),
    "amiga, long message": playing("amiga", 11, 600),
    "amiga, grid": playing("amiga", 4, 200, grid=True, writing=True),
    "amiga, grid and long message": playing("amiga", 4, 600, grid=True, writing=True, cursor=None),
    "setting": View(prose(20), _SETTING, TEN_BUTTONS[-1:]),
    "2 holes": playing("2x2-colours", 3, grid=True),
    "12 holes of colours": playing("12x9-colours-blanks", 24),
    "7 holes of colours": playing("7x8-colours", 6, 300),
    "bulls": playing("bulls", 5, grid=True),
    "12x26": playing("12x26", 24),
    "12x26, long message": playing("12x26", 24, 600),
    "12x26, grid": playing("12x26", 20, grid=True, writing=True),
    "alert": playing("amiga", 4)._replace(alert=prose(220)),
    "dialog": _page(prose(150))._replace(
        buttons=TEN_BUTTONS[2:5] + TEN_BUTTONS[-2:], behind=View("", _AMIGA)
    ),
    "example": _page(p.Heading(prose(20)), p.Example(_AMIGA.faces, _SECRET, _SAMPLES)),
    "histogram": _page(p.Histogram(prose(40), _BARS[1:6]), p.Verbatim(prose(150))),
    "30 bars": _page(
        p.Histogram(prose(40), _BARS), p.Marks(tuple(t.mark for t in _AMIGA.turns), 5, ("ab", "cd"))
    ),
    "codes": _page(p.Codes(_AMIGA.faces, _CODES[:24])),
    "review": reviewing("amiga", 6),
}
# These may have to scroll.
LONG = {
    "long page": _page(prose(900), p.Pairs(tuple((prose(12), prose(130)) for _ in range(14))), prose(300)),
    "long dialog": _page(p.Pairs(tuple((prose(6), prose(60)) for _ in range(25))))._replace(
        behind=View("", _AMIGA)
    ),
    "long menu": View(prose(20), c.Menu(_entries(24, 90), 0), (BACK,)),
    "long form": _form(14),
    "long table": _table(30),
    "long review": reviewing("amiga", 12, 600),
    "12x26, review": reviewing("12x26", 25, 600),
    "12x26, grid and long message": playing("12x26", 24, 600, grid=True),
}
VIEWS = WHOLE | LONG
