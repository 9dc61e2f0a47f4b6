"""What the window and the terminal UI draw."""

import itertools
from enum import Enum

import pygame
import pytest

from pegwise.app.view import controls as c
from pegwise.app.view import page as p
from pegwise.app.view.board import Board
from pegwise.app.view.events import Choose, Jot, MoveCaret, Nudge, Pick, Place, Press
from pegwise.app.view.looks import Look, OnPegs
from pegwise.app.view.title import Title
from pegwise.coach.values.cards import Sign
from pegwise.coach.values.reviews import Verdict
from pegwise.core.marking import Mark, Turn
from pegwise.core.record import DailyOutcome
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES
from pegwise.ui.scroll import SCREENFUL, Slide
from pegwise.ui.terminal.colours import shown
from pegwise.wording.sentence import Face, MarkPegs, Pegs, Sentence
from tests.eyes import NoColourEyes, TerminalEyes, WindowEyes
from tests.ui.gallery import LONG, VIEWS, WHOLE, playing

in_both = pytest.mark.parametrize("eyes", [WindowEyes, TerminalEyes])


def texts_of(thing):
    """All that must be written out."""
    match thing:
        case Enum() | Face():
            pass
        case str():
            yield thing
        case c.Button(label, key):
            yield from (label, key)
        case Title():
            yield from texts_of((*thing.entries[1:], thing.play[1:], thing.amiga_keys))
        case Board():
            yield from thing.bubble.lines if thing.bubble else ()
            yield from (str(hole + 1) for hole in range(thing.spelling.rules.holes))
        case p.Example():
            yield from (sample.text for sample in thing.samples)
        case p.Codes():
            pass
        case tuple():
            for part in thing:
                yield from texts_of(part)


def clicks_of(view):
    yield from (Press(button.key) for button in view.buttons)
    match view.body:
        case c.Menu(entries):
            yield from map(Choose, range(len(entries)))
        case Title() as title:
            yield from (Press(entry.key) for entry in title.amiga_keys)
        case c.Form(fields):
            yield from (MoveCaret(2), *map(Choose, range(1, len(fields))))
            yield from (Nudge(at, by) for at, field in enumerate(fields) if field.steps for by in (-1, 1))
        case Board(clickable_columns=(_, *_)):
            yield from map(Choose, range(4))
        case Board(editable=True) as board:
            holes = range(len(board.draft))
            yield from map(Choose, range(len(board.turns) * board.explains_marks))
            yield from (*map(Pick, board.faces), *map(Place, holes))
            if board.notes and board.notes.has_grid:
                yield from (Jot(key, hole) for key in board.faces for hole in (None, *holes))


@in_both
@pytest.mark.parametrize("name", VIEWS)
def test_every_word_can_be_read_and_every_control_clicked(eyes, name):
    view = VIEWS[name]
    seen = eyes(view, scrolls=name in LONG or eyes is TerminalEyes)
    wanted = " ".join(texts_of(view._replace(behind=None))).lower().split()
    assert [word for word in wanted if word not in seen.words] == []
    assert [click for click in clicks_of(view) if click not in seen.clicks] == []


@pytest.mark.parametrize("name", [name for name, view in VIEWS.items() if not view.behind])
def test_no_text_runs_into_another_in_the_window(name):
    pairs = itertools.combinations(WindowEyes(VIEWS[name]).texts, 2)
    assert [(one.what, other.what) for one, other in pairs if one.box.colliderect(other.box)] == []


@in_both
@pytest.mark.parametrize("name", ["amiga", "bulls", "12x26", "2 holes", "12 holes of colours"])
def test_each_peg_has_its_key_and_its_colour(eyes, name):
    board = WHOLE[name].body._replace(notes=None, lit_pegs=frozenset(), picked="")
    seen = eyes(WHOLE[name]._replace(body=board))
    spots = [spot for spot in seen.spots if spot.symbol]
    latest = board.turns[-1].guess + board.draft[0] + "".join(board.faces)
    assert "".join(spot.symbol for spot in spots).endswith(latest)
    for spot in spots[-len(latest) :]:
        face = board.faces[spot.symbol]
        assert seen.keys_in(spot.box) == face.label
        away = min(
            max(abs(a - b) for a, b in zip(paint.colour_of(face), colour, strict=True))
            for colour in seen.colours_in(spot.box)
        )
        assert away < (8 if eyes is WindowEyes else 50) or face.colour == "blank"


@in_both
def test_codes_are_drawn_as_pegs_in_order(eyes):
    [block] = WHOLE["codes"].body.blocks
    seen = eyes(WHOLE["codes"])
    assert "".join(block.codes) in seen.keys_in((0, 0, *seen.size))


def test_marks_in_the_window_are_black_and_then_white_and_no_mark_is_nothing_like_black():
    view = WHOLE["amiga"]
    turns = (Turn("12345", Mark(1, 2)), Turn("12345", Mark(0, 0)))
    seen = WindowEyes(view._replace(body=view.body._replace(turns=turns, draft_column=2, notes=None)))
    marks = [stamp for stamp in seen.surface.stamps if isinstance(stamp.what, bool)]
    foot = pygame.Rect(seen.box(Pick("5"), 0))
    assert [stamp.what for stamp in marks] == [True, False, False]
    assert all(foot.left < stamp.box.centerx < foot.right and stamp.box.top > foot.bottom for stamp in marks)
    assert marks[0].box.left < marks[1].box.left
    assert [seen.surface.get_at(stamp.box.center).g > 200 for stamp in marks] == [False, True, True]
    empty = marks[0].box.unionall([stamp.box for stamp in marks]).move(foot.width, 0)
    assert (
        max(
            paint.contrast(colour, SCHEMES[Look.DARK].tray)
            for colour in seen.colours_in(empty.inflate(-4, -4))
        )
        < 2
    )


@in_both
def test_the_board_stays_put_for_a_short_message(eyes):
    views = [playing("amiga", 4, length) for length in (0, 60, 190)]
    assert len({eyes(view).box(Place(4)) for view in views}) == 1


@in_both
def test_the_board_scrolls_sideways_to_the_first_guess_when_the_grid_leaves_no_room(eyes):
    view = WHOLE["12x26, grid"]
    lit = eyes(view._replace(body=view.body._replace(lit_columns=(0,), lit_pegs=frozenset())))
    assert "".join(spot.symbol for spot in lit.spots).startswith(view.body.turns[0].guess)
    assert Place(0) not in lit.clicks
    assert Slide(SCREENFUL, "columns") in lit.clicks


def changed(thing, path, value):
    """With one part, deep inside it, replaced."""
    first, _, rest = path.partition(".")
    if first.isdigit():
        at = int(first)
        return (*thing[:at], changed(thing[at], rest, value) if rest else value, *thing[at + 1 :])
    return thing._replace(**{first: changed(getattr(thing, first), rest, value) if rest else value})


_SHUT = ({},) * 5
_CHANGES = [
    ("title", "body.selected", "K"),
    ("title", "body.week.6.outcome", DailyOutcome.LOST),
    ("result", "body.blocks.2.lit", 3),
    ("result, table", "body.blocks.2.highlighted", (4,)),
    ("settings", "body.entries.1.detail", WHOLE["settings"].body.entries[1].values[1]),
    ("hint", "body.signs", {(2, 0): Sign.CROSS, (2, 1): Sign.TICK, (3, 2): Sign.NOT_HERE}),
    ("hint", "body.ghosts", {3: "6"}),
    ("hint", "body.dimmed_columns", ()),
    ("hint", "body.is_supposing", True),
    ("explained", "body.bubble.column", 0),
    ("explained", "buttons.4.is_ready", False),
    ("menu", "body.selected", 2),
    ("form", "body.focus", 1),
    ("form", "body.selected", False),
    ("table", "body.highlighted", ()),
    ("table", "body.columns.0.label", "#"),
    ("dialog", "behind", None),
    ("amiga", "message.tone", c.Tone.BAD),
    ("amiga", "buttons.6.is_on", True),
    ("amiga", "body.columns", 10),
    ("amiga", "body.turns.0.mark", Mark(4, 0)),
    ("12x26", "body.turns.0.mark", Mark(11, 0)),
    ("12 holes of colours", "body.turns.23.mark", Mark(0, 12)),
    ("amiga", "body.cursor", 2),
    ("amiga", "body.picked", ""),
    ("12x26", "body.picked", ""),
    ("amiga", "body.code", "12345"),
    ("amiga", "body.winning_column", 0),
    ("amiga", "body.lit_columns", ()),
    ("amiga", "body.lit_pegs", frozenset({(0, 0), (3, 1)})),
    ("12x26", "body.lit_pegs", frozenset({(0, 0), (23, 1)})),
    ("amiga", "body.notes.code", {"1": False}),
    ("amiga", "body.notes.code", {"2": True}),
    ("amiga", "body.notes.holes", _SHUT),
    ("amiga", "body.notes.is_writing", True),
    ("amiga, grid", "body.cursor", None),
    ("amiga, grid", "body.notes.holes.3", {"5": True}),
    ("amiga, grid", "body.notes.holes.3", {"5": False}),
    ("12x26, grid", "body.notes.holes.11", {"Z": True}),
    ("12x26, grid", "body.notes.holes.11", {"Z": False}),
    ("review", "body.verdicts.3", Verdict.BEST),
    ("review", "body.chosen_column", 3),
    ("example", "body.blocks.1.code", "11111"),
    ("example", "body.blocks.1.samples.0.turn.guess", "11111"),
    ("example", "body.blocks.1.samples.0.turn.mark", Mark(4, 0)),
]
# The terminal has only words for these.
_PICTURED = [
    ("boards", "body.entries.0.picture", (Face("A"),)),
    ("amiga", "on_pegs", OnPegs.SHAPES),
    *(("amiga", "look", look) for look in (Look.LIGHT, Look.AMIGA, Look.PSION)),
    ("table", "body.vacant", 0),
    ("amiga", "buttons.8.weight", c.Weight.TOOL),
    ("charts", "body.blocks.0.earned_part", 3),
    ("charts", "body.blocks.0.parts", (0.4, 0.4, 0.199, 0.001)),
    ("charts", "body.blocks.1.shares", (1, 0.2, 0.5)),
    ("charts", "body.blocks.1.average", (0.2, 0.3, 0.4)),
]


@pytest.mark.parametrize("eyes", [WindowEyes, TerminalEyes, NoColourEyes])
def test_every_detail_of_a_view_shows(eyes):
    changes = _CHANGES + _PICTURED * (eyes is WindowEyes)
    names = list({name for name, _, _ in changes})
    before = dict(zip(names, eyes.looks([WHOLE[name] for name in names]), strict=True))
    after = eyes.looks([changed(WHOLE[name], path, value) for name, path, value in changes])
    assert [
        (name, path) for (name, path, _), look in zip(changes, after, strict=True) if look == before[name]
    ] == []


@pytest.mark.parametrize("eyes", [WindowEyes, NoColourEyes])
def test_a_symbol_that_is_crossed_out_is_struck_in_earlier_guesses_too(eyes):
    view = changed(WHOLE["amiga"], "body.editable", False)
    crossed = {view.body.turns[0].guess[0]: False}
    assert (
        eyes(changed(view, "body.notes.code", crossed)).look
        != eyes(changed(view, "body.notes.code", {})).look
    )


@in_both
def test_a_peg_shows_its_face_and_not_its_symbol(eyes):
    view = changed(WHOLE["setting"], "body.faces", WHOLE["setting"].body.faces | {"1": Face("K", "black")})
    seen = eyes(view)
    assert seen.keys_in(seen.box(Place(0))) == seen.keys_in(seen.box(Pick("1"))) == "K"


@in_both
def test_a_block_that_has_no_drawing_is_shown_in_its_own_words(eyes):
    class Weather:
        lines = ("Sunny spells", "Rain later")

    assert {"sunny", "spells", "rain", "later"} <= eyes(
        changed(WHOLE["codes"], "body.blocks", (Weather(),))
    ).words


@pytest.mark.parametrize("look", [Look.LIGHT, Look.AMIGA, Look.PSION])
@pytest.mark.parametrize("name", ["title", "result, table", "hint", "form", "settings", "dialog"])
def test_all_text_in_the_window_stands_out_from_what_is_under_it(name, look):
    seen = WindowEyes(WHOLE[name]._replace(look=look, behind=None))
    faint = []
    for text, box in seen.texts:
        colours = sorted(seen.colours_in(box), key=sum)
        if len(text) > 4 and paint.contrast(colours[0], colours[-1]) < 4.5:
            faint.append(text)
    assert faint == []


def test_pegs_and_marks_in_a_sentence_are_drawn_in_its_line_and_a_name_stays_text():
    pegs = Pegs("62", (Face("6", "purple"), Face("2", "orange")))
    view = changed(
        WHOLE["codes"], "body.blocks", (Sentence("\ufffc62 had ", pegs, " for ", MarkPegs("two", 1, 1), "."),)
    )
    stamps = [stamp for stamp in WindowEyes(view).surface.stamps if stamp.box.width]
    line = stamps[[stamp.what for stamp in stamps].index("62 had ") :]
    assert [stamp.what for stamp in line] == ["62 had ", *pegs.faces, " for ", True, False, "."]
    assert all(one.box.right <= other.box.left for one, other in itertools.pairwise(line))
    row = next(row for row in TerminalEyes(view).look if "had 62 for ●○." in "".join(char for char, _ in row))
    grounds = [tuple(style.bgcolor.get_truecolor()) for char, style in row if char in "62"]
    assert grounds == [
        *[shown(SCHEMES[Look.DARK].panel)] * 2,
        *(shown(paint.colour_of(face)) for face in pegs.faces),
    ]
