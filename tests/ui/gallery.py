"""Views that use every field, at the sizes that are hardest to fit."""

import itertools
from datetime import date
from random import Random

from pegwise.app.view import controls as c
from pegwise.app.view import page as p
from pegwise.app.view.board import Board, Bubble, Notes
from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.days import Day
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Sign
from pegwise.coach.values.reviews import Verdict
from pegwise.core.game import random_code
from pegwise.core.marking import Turn, earnings, mark
from pegwise.core.record import DailyOutcome
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Pegs, Sentence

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
_SAMPLES = tuple(p.ExampleGuess(turn, earnings(_SECRET, turn.guess), prose(100)) for turn in _AMIGA.turns)
_BARS = tuple(p.Bar(str(at + 1), at % 7 / 4, f"{at % 7 / 4:.1f}") for at in range(30))
_CODES = tuple(turn.guess for turn in played("amiga", 40)[0].turns)
_SETTING = _AMIGA._replace(turns=(), draft=("1", "", "", "", ""), draft_column=12, editable=True, cursor=1)

_FACES = tuple(_AMIGA.faces.values())
_MONTH = tuple(
    Day(date(2026, 3, at + 1), [None, *DailyOutcome][at % 7], is_today=at == 30) for at in range(31)
)


def _title():
    entries = [c.Entry(key, prose(6), prose(18), _FACES[:4]) for key in "GBDKLPNOHE"]
    play, board, daily, amiga, psion, *doors, settings = entries
    doors, settings = [door._replace(detail="") for door in doors], settings._replace(detail="")
    keys = tuple(c.Entry(key, prose(12)) for key in "12SIQ")
    title = Title(
        play,
        board._replace(label=""),
        daily,
        (amiga, psion),
        tuple(doors),
        settings,
        _MONTH[-7:],
        "G",
        keys,
        (),
    )
    return View("", title, message=c.Message(prose(70)))


def _result(*tables):
    code = Sentence(Pegs("", _FACES[:5]))
    figures = p.Figures(tuple((prose(6), prose(12)) for _ in range(3)))
    blocks = (
        p.Outcome(code, prose(18), prose(40), True),
        figures,
        *tables,
        p.Distribution(prose(18), _BARS[1:8], 2),
    )
    buttons = tuple(c.Button(prose(18), key, c.Weight.FOLLOW_UP) for key in "VNYR") + TEN_BUTTONS[-2:]
    return _page(*blocks, prose(40))._replace(buttons=buttons, message=c.Message())


def _hint():
    view = playing("amiga", 4)
    signs = {(2, 0): Sign.TICK, (2, 1): Sign.CROSS, (3, 2): Sign.NOT_HERE}
    board = view.body._replace(signs=signs, ghosts={3: "5"}, dimmed_columns=(0, 1))
    heading = Sentence(prose(12), " ", Pegs("", _FACES[2:3]))
    return view._replace(body=board, message=c.Message(prose(150), c.Tone.HINT, heading))


def _explained(name, column):
    view = playing(name, column + 1)
    bubble = Bubble(column, (prose(50), prose(50), prose(30)), is_asked_for=True)
    return view._replace(body=view.body._replace(explains_marks=True, bubble=bubble), buttons=TEN_BUTTONS[5:])


_SETTINGS = tuple(c.Entry(key, prose(30), "on", values=("on", prose(6), prose(6))) for key in "123")

# These show all that they hold at once.
WHOLE = {
    "title": _title(),
    "result": _result(),
    "result, table": _result(_table(10).body._replace(vacant=0)),
    "hint": _hint(),
    "explained": _explained("amiga", 2),
    "12x26, explained": _explained("12x26", 20),
    "settings": View(prose(12), c.Menu(_SETTINGS, 0), (BACK,)),
    "boards": View(
        prose(12), c.Menu(tuple(each._replace(picture=_FACES) for each in _entries(8, 36)), 0), (BACK,)
    ),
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
    "verbatim": _page(p.Verbatim(prose(150)), p.Verbatim(prose(12) + "\n" + prose(12))),
    "charts": _page(
        SplitBar(prose(6), Sentence(Pegs("", _FACES[:5])), (0.5, 0.3, 0.199, 0.001), 1, prose(48)),
        Trend(prose(30), (0.2, 1, 0.5), (0.2, 0.6, 0.57), prose(6), prose(6)),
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
    "calendar": View(
        prose(12), c.Menu(tuple(c.Entry(str(day.date.day), "") for day in _MONTH), 0, _MONTH), (BACK,)
    ),
    "long menu": View(prose(20), c.Menu(_entries(24, 90), 0), (BACK,)),
    "long form": _form(14),
    "long table": _table(30),
    "long review": reviewing("amiga", 12, 600),
    "12x26, review": reviewing("12x26", 25, 600),
    "12x26, grid and long message": playing("12x26", 24, 600, grid=True),
}
VIEWS = WHOLE | LONG
