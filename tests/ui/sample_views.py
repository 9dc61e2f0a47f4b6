"""Views that use every field, at the sizes that are hardest to fit."""

import itertools
from datetime import date
from random import Random

from pegwise.app.view import controls as c
from pegwise.app.view import page as p
from pegwise.app.view.board import Board, Bubble, Notes
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Day
from pegwise.app.view.page import Trend
from pegwise.app.view.pictures import picture_of, read_only_board
from pegwise.app.view.proofs import Badge, BadgeKind, bracket_of, key_entry
from pegwise.app.view.views import Title, View
from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign
from pegwise.coach.values.reviews import Verdict
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.game import random_code
from pegwise.core.marking import Mark, Turn, earnings, mark
from pegwise.core.record import DailyOutcome
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Pegs, Sentence, spaced

_SYLLABLES = [first + second for first in "bdfghklmnprstvz" for second in "aeiou"]
_WORDS = ["".join(word) for word in itertools.product(_SYLLABLES, _SYLLABLES, "nt")]
Random(0).shuffle(_WORDS)
_unused_words = iter(_WORDS)


def filler(length):
    """Return about `length` characters of nonsense. No word is used twice, so each can be looked for."""
    return " ".join(itertools.islice(_unused_words, max(length // 6, 1)))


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


def board_after(name, guesses):
    """Return the named board after this many random guesses, and its secret."""
    rules, random = Rules.named(name), Random(3)
    secret, *codes = (random_code(rules, random) for _ in range(guesses + 1))
    turns = tuple(Turn(code, mark(secret, code)) for code in codes)
    return Board(Spelling(rules), turns, max(rules.guess_limit, guesses + 1)), secret


def game_view(name, guesses, message_length=60, *, grid=False, writing=False, cursor=1):
    """Return a game in progress on the named board, with notes, a hint and ten buttons."""
    board, secret = board_after(name, guesses)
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
    return View(filler(20), board, TEN_BUTTONS, filler(24), c.Message(filler(message_length), c.Tone.HINT))


def review_view(name, guesses, message_length=200):
    board, secret = board_after(name, guesses)
    board = board._replace(
        columns=guesses,
        code=secret,
        clickable_columns=tuple(range(guesses)),
        lit_columns=(0,),
        chosen_column=1,
        verdicts=tuple(itertools.islice(itertools.cycle(Verdict), guesses)),
        codes_left=(*(f"{1296 // 3**turn + 1:,} left" for turn in range(guesses - 1)), "cracked"),
    )
    again = c.Button("Try again", "T", c.Weight.FOLLOW_UP)
    buttons = (again, c.Button("Earlier", "Left"), c.Button("Later", "Right"), BACK)
    return View(
        "Review", board, buttons, filler(30), c.Message(filler(message_length), c.Tone.HINT, filler(30))
    )


def _better_guess(name, guesses):
    view = review_view(name, guesses)
    board = view.body._replace(
        turns=view.body.turns[:-1],
        verdicts=view.body.verdicts[:-1],
        codes_left=view.body.codes_left[:-1],
        draft=tuple(view.body.turns[-1].guess),
        draft_column=guesses - 1,
        draft_caption="better",
    )
    return view._replace(body=board)


def _entries(count, detail):
    return tuple(
        c.Entry(chr(ord("A") + index), filler(18), filler(detail) * bool(detail)) for index in range(count)
    )


def _page(*blocks):
    return View(filler(20), p.Page(blocks), (BACK,), filler(12), c.Message(filler(30)))


def _form(count):
    stepped = [
        c.Field(filler(12), filler(24 if index == 1 else 6), filler(12) * (index != 1), True)
        for index in range(1, count)
    ]
    fields = (c.Field(filler(12), filler(18)), *stepped)
    return View(filler(20), c.Form(fields, 0, True, 17), (BACK,), message=c.Message(filler(100)))


def _table(rows):
    columns = (c.Column(filler(6), True), c.Column(filler(6)), c.Column(filler(6), True))
    cells = tuple((filler(6), filler(18), filler(6)) for _ in range(rows))
    return View(filler(20), c.Table(columns, cells, (1,), 2), (BACK,))


_AMIGA, _SECRET = board_after("amiga", 2)
_EXAMPLE = _AMIGA._replace(
    columns=2, code=_SECRET, earned=tuple(earnings(_SECRET, turn.guess) for turn in _AMIGA.turns)
)
_BARS = tuple(p.Bar(str(index + 1), index % 7 / 4, f"{index % 7 / 4:.1f}") for index in range(30))
_CODES = tuple(turn.guess for turn in board_after("amiga", 40)[0].turns)
_SETTING = _AMIGA._replace(turns=(), draft=("1", "", "", "", ""), draft_column=12, editable=True, cursor=1)

_FACES = tuple(_AMIGA.faces.values())
_MONTH = tuple(
    Day(date(2026, 3, index + 1), [None, *DailyOutcome][index % 7], is_today=index == 30)
    for index in range(31)
)


def _title():
    entries = [c.Entry(key, filler(6), filler(18), _FACES[:4]) for key in "GBDKLPNOHE"]
    play, board, daily, amiga, psion, *doors, settings = entries
    doors, settings = [door._replace(detail="") for door in doors], settings._replace(detail="")
    keys = tuple(c.Entry(key, filler(12)) for key in "12SIQ")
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
        c.Entry("Z", "", filler(6)),
    )
    return View("", title, message=c.Message(filler(70)))


def _result(*tables):
    code = Sentence(Pegs("", _FACES[:5]))
    figures = p.Figures(tuple((filler(6), filler(12)) for _ in range(3)))
    blocks = (
        p.Outcome(code, filler(18), filler(40), True),
        figures,
        *(tables or [p.Distribution(filler(18), _BARS[1:8], 2), filler(40)]),
    )
    return _page(*blocks)._replace(buttons=TEN_BUTTONS[-2:], message=c.Message())


def _two_boards(board):
    played = game_view(board, 6).body
    games = tuple(
        p.CaptionedGame(filler(12), picture_of(played.spelling, turns)) for turns in (played.turns, ())
    )
    return _result(p.SideBySide(games, filler(30)))


def hint_view(name, guesses, picture=None):
    """Return a game with a card of 45 words, which has each kind of badge, two brackets and a picture."""
    view = game_view(name, guesses)
    spelling, faces = view.body.spelling, tuple(view.body.faces.values())
    first, second, third, fourth, fifth, *_ = spelling.rules.symbols
    holes = spelling.rules.holes
    count = (
        PegGroup((faces[1:5],) * 3, spaced(filler(12), spelling.write(second + third + fourth + fifth))),
        PegGroup((faces[:1],), filler(12)),
        PegGroup((faces[3:4],), filler(6), is_ruled_out=True),
    )
    card = Card(
        spaced(filler(30), spelling.say(third)),
        filler(31 * 6),
        turns=(guesses - 1, guesses),
        signs=(
            Sign(guesses - 2, (1,), MarkKind.MISPLACED, 1),
            Sign(guesses - 2, (2,), MarkKind.ANY, 1),
            Sign(guesses - 1, (1, 3, 4), MarkKind.ANY, 1),
            Sign(guesses - 1, (2,), MarkKind.ANY, 0),
            Sign(guesses, (1,), MarkKind.EXACT, 1, supposed=True),
            Sign(guesses, (2,), MarkKind.EXACT, 0),
            Sign(guesses, tuple(range(3, holes + 1)), MarkKind.EXACT, 1, supposed=True),
        ),
        rings=((guesses - 2, 3),),
        picture=count if picture is None else picture,
        earlier=spaced(filler(7 * 6), spelling.say(first)),
        premises=(HoleFact(first, 2, True), CountFact(second, 1, holes), CountFact(fourth, 0, 0)),
        facts=(CountFact(third, 1, holes), CountFact(fifth, 0, 0)),
        supposed=(HoleFact(third, 1, True),),
    )
    why = TEN_BUTTONS[4]._replace(label=Sentence("Why ", spelling.say(first), "?"), key="%")
    return view._replace(
        body=with_card(view.body, card),
        buttons=(*TEN_BUTTONS[:4], why, *TEN_BUTTONS[5:]),
        message=card_message(spelling.rules, card),
    )


def _sign_key(name):
    rules = Rules.named(name)
    badges = (*map(Badge, BadgeKind), Badge(BadgeKind.EXACT, is_supposed=True))
    bracket = bracket_of(rules, Sign(1, (1, 2, 3), MarkKind.EXACT, 1))
    return _page(p.SignKey(tuple(map(key_entry, badges)), bracket, filler(60), not rules.colours))


def _explained(name, column):
    view = game_view(name, column + 1)
    bubble = Bubble(column, (filler(50), filler(50), filler(30)), is_asked_for=True)
    return view._replace(body=view.body._replace(explains_marks=True, bubble=bubble), buttons=TEN_BUTTONS[5:])


_SETTINGS = tuple(c.Entry(key, filler(30), "on", values=("on", filler(6), filler(6))) for key in "123")

# These show all that they hold at once.
UNSCROLLED_VIEWS = {
    "title": _title(),
    "result": _result(),
    "result, two boards": _two_boards("amiga"),
    "result, table": _result(_table(5).body._replace(vacant=0)),
    "hint": hint_view("amiga", 4),
    "hint, letters": hint_view("4x6", 4),
    "hint, 12 groups": hint_view("amiga", 4, tuple(PegGroup((_FACES[:2],), filler(6)) for _ in range(12))),
    "hint, 25 pegs": hint_view("amiga", 4, (PegGroup((_FACES[:3],) * 25, filler(24)),)),
    "12x26, hint": hint_view("12x26", 24),
    "signs": _sign_key("classic"),
    "signs, letters": _sign_key("bulls"),
    "explained": _explained("amiga", 2),
    "12x26, explained": _explained("12x26", 20),
    "settings": View(filler(12), c.Menu(_SETTINGS, 0), (BACK,)),
    "boards": View(
        filler(12), c.Menu(tuple(entry._replace(picture=_FACES) for entry in _entries(8, 36)), 0), (BACK,)
    ),
    "menu": View(filler(20), c.Menu(_entries(14, 42), 1), (BACK,), filler(12)),
    "form": _form(7),
    "table": _table(8),
    "amiga": game_view("amiga", 4),
    "amiga, long message": game_view("amiga", 11, 600),
    "amiga, grid": game_view("amiga", 4, 200, grid=True, writing=True),
    "amiga, grid and long message": game_view("amiga", 4, 600, grid=True, writing=True, cursor=None),
    "setting": View(filler(20), _SETTING, TEN_BUTTONS[-1:]),
    "2 holes": game_view("2x2-colours", 3, grid=True),
    "12 holes of colours": game_view("12x9-colours-blanks", 24),
    "7 holes of colours": game_view("7x8-colours", 6, 300),
    "bulls": game_view("bulls", 5, grid=True),
    "12x26": game_view("12x26", 24),
    "12x26, long message": game_view("12x26", 24, 600),
    "12x26, grid": game_view("12x26", 20, grid=True, writing=True),
    "alert": game_view("amiga", 4)._replace(alert=filler(220)),
    "dialog": _page(filler(150))._replace(
        buttons=TEN_BUTTONS[2:5] + TEN_BUTTONS[-2:], behind=View("", _AMIGA)
    ),
    "example": _page(p.Heading(filler(20)), _EXAMPLE),
    "verbatim": _page(p.Verbatim(filler(150)), p.Verbatim(filler(12) + "\n" + filler(12))),
    "charts": _page(
        Trend(filler(30), (0.2, 1, 0.5), (0.2, 0.6, 0.57), filler(6), filler(6), filler(12), filler(24))
    ),
    "codes": _page(p.Codes(_AMIGA.faces, _CODES[:24])),
    "review": review_view("amiga", 6),
    "better guess": _better_guess("amiga", 4),
}
# These may have to scroll.
SCROLLING_VIEWS = {
    "long page": _page(
        filler(900), p.Pairs(tuple((filler(12), filler(130)) for _ in range(14))), filler(300)
    ),
    "long dialog": _page(p.Pairs(tuple((filler(6), filler(60)) for _ in range(25))))._replace(
        behind=View("", _AMIGA)
    ),
    "calendar": View(
        filler(12), c.Menu(tuple(c.Entry(str(day.date.day), "") for day in _MONTH), 0, _MONTH), (BACK,)
    ),
    "long menu": View(filler(20), c.Menu(_entries(24, 90), 0), (BACK,)),
    "long form": _form(14),
    "long table": _table(30),
    "long review": review_view("amiga", 12, 600),
    "12x26, review": review_view("12x26", 25, 600),
    "12x26, grid and long message": game_view("12x26", 24, 600, grid=True),
}
VIEWS = UNSCROLLED_VIEWS | SCROLLING_VIEWS

_SPELLING = Spelling(Rules.named("classic"))
_TURNS = (Turn("1111", Mark(2, 0)), Turn("1123", Mark(2, 0)), Turn("4611", Mark(0, 3)))
_CARD = Card(
    spaced("No", _SPELLING.say("2")),
    "The reason.",
    turns=(1, 2),
    signs=(
        Sign(1, (1, 2, 4), MarkKind.EXACT, 2),
        Sign(2, (1,), MarkKind.EXACT, 1),
        Sign(2, (3,), MarkKind.ANY, 0),
    ),
    picture=(PegGroup((_FACES[:2],), "The caption"),),
    earlier="The earlier line.",
    premises=(HoleFact("1", 2, True), CountFact("4", 1, 4)),
    facts=(CountFact("2", 0, 0),),
    shown="What is drawn.",
)
# A card that uses every way of pointing at the board.
VIEW_WITH_CARD = View(
    "A game",
    with_card(read_only_board(_SPELLING, _TURNS), _CARD),
    message=card_message(_SPELLING.rules, _CARD),
)


def with_change(thing, path, value):
    """Return a copy of nested tuples with one part replaced. A `path` looks like `body.turns.0.mark`."""
    first, _, rest = path.partition(".")
    if first.isdigit():
        index = int(first)
        part = with_change(thing[index], rest, value) if rest else value
        return (*thing[:index], part, *thing[index + 1 :])
    return thing._replace(**{first: with_change(getattr(thing, first), rest, value) if rest else value})
