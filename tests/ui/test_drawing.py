"""What the window and the terminal UI draw."""

import itertools
from enum import Enum

import pytest

from pegwise.app.view import controls as c
from pegwise.app.view import page as p
from pegwise.app.view.board import Board
from pegwise.app.view.events import Choose, Jot, MoveCaret, Nudge, Pick, Place, Press
from pegwise.app.view.proofs import Badge, BadgeKind, Bracket
from pegwise.app.view.views import Look, OnPegs, Title
from pegwise.coach.values.cards import PegGroup
from pegwise.coach.values.reviews import Verdict
from pegwise.core.marking import Mark
from pegwise.core.record import DailyOutcome
from pegwise.core.symbols import Spelling
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES
from pegwise.ui.scroll import SCREENFUL, ScrollBy
from pegwise.ui.terminal.colours import nearest_terminal_colour
from pegwise.wording.sentence import Face, MarkPegs, Pegs, Sentence, parts_of
from tests.sizes import sized
from tests.ui.sample_views import SCROLLING_VIEWS, UNSCROLLED_VIEWS, VIEWS, game_view, with_change
from tests.ui.screenshots import NoColourScreenshot, TerminalScreenshot, WindowScreenshot

on_both = pytest.mark.parametrize("screenshot_type", [WindowScreenshot, TerminalScreenshot])


def texts_to_show(thing, draws_pictures):  # noqa: C901
    """Yield every text in a view, or in a part of one, that must be written on the screen."""
    match thing:
        case Enum() | Face() | p.Codes():
            pass
        case str():
            yield from (part for part in parts_of(thing) if isinstance(part, str))
        case c.Button(label, key):
            yield from texts_to_show((label, key), draws_pictures)
        case c.Message(shown=shown) if shown:
            yield from texts_to_show(thing._replace(shown=""), draws_pictures)
        case PegGroup() | p.SignKey() if not draws_pictures:
            pass
        case p.Trend() if not draws_pictures:
            yield from (thing.label, thing.first, thing.last)
        case Title():
            yield from texts_to_show((*thing.entries[1:], thing.play[1:], thing.amiga_keys), draws_pictures)
        case Board():
            yield from thing.bubble.lines if thing.bubble else ()
            yield from (str(hole + 1) for hole in range(thing.spelling.rules.holes))
        case p.SideBySide():
            yield from (*(game.caption for game in thing.games), thing.if_no_turns)
        case p.Page(blocks):
            yield from texts_to_show(
                tuple(each for each in blocks if not isinstance(each, Board)), draws_pictures
            )
        case tuple():
            for part in thing:
                yield from texts_to_show(part, draws_pictures)


def clicks_to_offer(view):
    """Yield every event that a click on the view must be able to send."""
    yield from (Press(button.key) for button in view.buttons)
    match view.body:
        case c.Menu(entries):
            yield from map(Choose, range(len(entries)))
        case Title() as title:
            yield from (Press(entry.key) for entry in title.amiga_keys)
        case c.Form(fields):
            yield from (MoveCaret(2), *map(Choose, range(1, len(fields))))
            yield from (
                Nudge(index, by) for index, field in enumerate(fields) if field.is_stepped for by in (-1, 1)
            )
        case Board(clickable_columns=(_, *_)):
            yield from map(Choose, range(3))
        case Board(editable=True) as board:
            holes = range(len(board.draft))
            yield from map(Choose, range(len(board.turns) * board.explains_marks))
            yield from (*map(Pick, board.faces), *map(Place, holes))
            if board.notes and board.notes.has_grid:
                yield from (Jot(key, hole) for key in board.faces for hole in (None, *holes))


# The terminal is slow to start, so the quick suite shows it only some of the views.
_TERMINAL_SAMPLE = [
    "title",
    "result, table",
    "form",
    "12x26, grid",
    "alert",
    "dialog",
    "example",
    "charts",
    "review",
    "hint",
    "long page",
    "calendar",
]


@pytest.mark.parametrize(
    ("screenshot_type", "name"),
    [
        *((WindowScreenshot, name) for name in VIEWS),
        *((TerminalScreenshot, name) for name in sized(quick=_TERMINAL_SAMPLE, soak=VIEWS)),
    ],
)
def test_every_word_can_be_read_and_every_control_clicked(screenshot_type, name):
    view = VIEWS[name]
    shot = screenshot_type(view, scrolls=name in SCROLLING_VIEWS or screenshot_type is TerminalScreenshot)
    texts = texts_to_show(view._replace(behind=None), draws_pictures=screenshot_type is WindowScreenshot)
    wanted = " ".join(texts).lower().replace(",", "").split()
    readable = {word.replace(",", "") for word in shot.words}
    assert [word for word in wanted if word not in readable] == []
    assert [click for click in clicks_to_offer(view) if click not in shot.clicks] == []


@on_both
@pytest.mark.parametrize(
    "name",
    sized(quick=["amiga", "12x26"], soak=["amiga", "bulls", "12x26", "2 holes", "12 holes of colours"]),
)
def test_each_peg_has_its_key_and_its_colour(screenshot_type, name):
    board = UNSCROLLED_VIEWS[name].body._replace(notes=None, lit_pegs=frozenset(), picked="")
    shot = screenshot_type(UNSCROLLED_VIEWS[name]._replace(body=board))
    spots = [spot for spot in shot.spots if spot.symbol]
    latest = board.turns[-1].guess + board.draft[0] + "".join(board.faces)
    assert "".join(spot.symbol for spot in spots).endswith(latest)
    for spot in spots[-len(latest) :]:
        face = board.faces[spot.symbol]
        assert shot.keys_in(spot.box) == face.label
        distance = min(
            max(abs(a - b) for a, b in zip(paint.colour_of(face), colour, strict=True))
            for colour in shot.colours_in(spot.box)
        )
        assert distance < (8 if screenshot_type is WindowScreenshot else 50) or face.colour == "blank"


@on_both
def test_codes_are_drawn_as_pegs_in_order(screenshot_type):
    [block] = UNSCROLLED_VIEWS["codes"].body.blocks
    shot = screenshot_type(UNSCROLLED_VIEWS["codes"])
    assert "".join(block.codes) in shot.keys_in((0, 0, *shot.size))


@on_both
def test_the_board_stays_put_for_a_short_message(screenshot_type):
    views = [game_view("amiga", 4, length) for length in (0, 60, 190)]
    assert len({screenshot_type(view).box_of(Place(4)) for view in views}) == 1


@on_both
def test_the_board_scrolls_sideways_to_the_first_guess_when_the_grid_leaves_no_room(screenshot_type):
    view = UNSCROLLED_VIEWS["12x26, grid"]
    lit = screenshot_type(view._replace(body=view.body._replace(lit_columns=(0,), lit_pegs=frozenset())))
    assert "".join(spot.symbol for spot in lit.spots).startswith(view.body.turns[0].guess)
    assert Place(0) not in lit.clicks
    assert ScrollBy(SCREENFUL, "columns") in lit.clicks


_HINT = UNSCROLLED_VIEWS["hint"].body
_BADGES, _BRACKETS = _HINT.badges, _HINT.brackets
_NO_HOLE_NOTES = ({},) * 5
# Each is the name of a view, the path to one of its parts, and another value for that part.
_CHANGES = [
    ("title", "body.selected", "K"),
    ("title", "body.week.6.outcome", DailyOutcome.LOST),
    ("result", "body.blocks.2.lit", 3),
    ("result, table", "body.blocks.2.highlighted", (4,)),
    ("settings", "body.entries.1.detail", UNSCROLLED_VIEWS["settings"].body.entries[1].values[1]),
    *(("hint", "body.badges", {**_BADGES, (1, 0): Badge(kind)}) for kind in BadgeKind if kind != "misplaced"),
    ("hint", "body.badges", {**_BADGES, (1, 0): Badge(BadgeKind.MISPLACED, is_supposed=True)}),
    ("hint", "body.brackets", {**_BRACKETS, 2: Bracket((0, 1, 3), _BRACKETS[2].label)}),
    ("hint", "body.brackets", {**_BRACKETS, 2: _BRACKETS[2]._replace(is_supposed=True)}),
    ("hint", "body.known.holes", {1: "6"}),
    ("hint", "body.known", _HINT.known._replace(holes={0: "3", 1: "1"}, supposed={})),
    ("hint, letters", "body.known.unplaced", "BF"),
    ("hint, letters", "body.known.absent", "DF"),
    ("hint", "body.dimmed_columns", ()),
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
    ("amiga", "body.notes.holes", _NO_HOLE_NOTES),
    ("amiga", "body.notes.is_writing", True),
    ("amiga, grid", "body.cursor", None),
    ("amiga, grid", "body.notes.holes.3", {"5": True}),
    ("amiga, grid", "body.notes.holes.3", {"5": False}),
    ("12x26, grid", "body.notes.holes.11", {"Z": True}),
    ("12x26, grid", "body.notes.holes.11", {"Z": False}),
    ("review", "body.verdicts.3", Verdict.BEST),
    ("review", "body.codes_left.3", "7 left"),
    ("better guess", "body.draft.0", "1"),
    ("better guess", "body.draft_caption", "best"),
    ("review", "body.chosen_column", 3),
]
# The terminal has only words for these.
_WINDOW_ONLY_CHANGES = [
    ("example", "body.blocks.1.code", "11111"),
    ("example", "body.blocks.1.turns.0.guess", "11111"),
    ("boards", "body.entries.0.picture", (Face("A"),)),
    ("amiga", "on_pegs", OnPegs.SHAPES),
    *(("amiga", "look", look) for look in (Look.LIGHT, Look.AMIGA, Look.PSION)),
    ("table", "body.vacant", 0),
    ("amiga", "buttons.8.weight", c.Weight.TOOL),
    ("hint", "message.picture.0.pegs.1", (Face("1", "red"), Face("2", "orange"))),
    ("hint", "message.picture.2.is_ruled_out", False),
    ("signs", "body.blocks.0.is_lettered", True),
    ("charts", "body.blocks.0.shares", (1, 0.2, 0.5)),
    ("charts", "body.blocks.0.average", (0.2, 0.3, 0.4)),
]


@pytest.mark.parametrize(
    ("screenshot_type", "changes"),
    [
        (WindowScreenshot, _CHANGES + _WINDOW_ONLY_CHANGES),
        (TerminalScreenshot, sized(quick=_CHANGES[2::4], soak=_CHANGES)),
        (NoColourScreenshot, sized(quick=_CHANGES[3::4], soak=_CHANGES)),
    ],
    ids=["window", "terminal", "no colour"],
)
def test_every_detail_of_a_view_shows(screenshot_type, changes):
    names = sorted({name for name, _, _ in changes})
    before = dict(
        zip(names, screenshot_type.pictures_of([UNSCROLLED_VIEWS[name] for name in names]), strict=True)
    )
    after = screenshot_type.pictures_of(
        [with_change(UNSCROLLED_VIEWS[name], path, value) for name, path, value in changes]
    )
    pictures = zip(changes, after, strict=True)
    assert [(name, path) for (name, path, _), picture in pictures if picture == before[name]] == []


@pytest.mark.parametrize("screenshot_type", [WindowScreenshot, NoColourScreenshot])
def test_a_symbol_that_is_crossed_out_is_struck_in_earlier_guesses_too(screenshot_type):
    view = with_change(UNSCROLLED_VIEWS["amiga"], "body.editable", False)
    crossed = {view.body.turns[0].guess[0]: False}
    assert (
        screenshot_type(with_change(view, "body.notes.code", crossed)).picture
        != screenshot_type(with_change(view, "body.notes.code", {})).picture
    )


@on_both
def test_a_peg_shows_its_face_and_not_its_symbol(screenshot_type):
    view = UNSCROLLED_VIEWS["setting"]
    spelling = Spelling.from_names(view.body.spelling.rules, "KRGBYWOPM"[: len(view.body.faces)])
    view = with_change(view, "body.spelling", spelling)
    shot = screenshot_type(view)
    assert shot.keys_in(shot.box_of(Place(0))) == shot.keys_in(shot.box_of(Pick("1"))) == "K"


@on_both
def test_a_block_that_has_no_drawing_is_shown_in_its_own_words(screenshot_type):
    class Weather:
        lines = ("Sunny spells", "Rain later")

    assert {"sunny", "spells", "rain", "later"} <= screenshot_type(
        with_change(UNSCROLLED_VIEWS["codes"], "body.blocks", (Weather(),))
    ).words


def test_pegs_and_marks_in_a_sentence_are_drawn_in_its_line_and_a_name_stays_text():
    pegs = Pegs("62", (Face("6", "purple"), Face("2", "orange")))
    view = with_change(
        UNSCROLLED_VIEWS["codes"],
        "body.blocks",
        (Sentence("\ufffc62 had ", pegs, " for ", MarkPegs("two", 1, 1), "."),),
    )
    items = [item for item in WindowScreenshot(view).surface.items if item.box.width]
    line = items[[item.what for item in items].index("62 had ") :]
    assert [item.what for item in line] == ["62 had ", *pegs.faces, " for ", True, False, "."]
    assert all(one.box.right <= other.box.left for one, other in itertools.pairwise(line))
    row = next(
        row
        for row in TerminalScreenshot(view).picture
        if "had 62 for ●○." in "".join(char for char, _ in row)
    )
    grounds = [tuple(style.bgcolor.get_truecolor()) for char, style in row if char in "62"]
    assert grounds == [
        *[nearest_terminal_colour(SCHEMES[Look.DARK].panel)] * 2,
        *(nearest_terminal_colour(paint.colour_of(face)) for face in pegs.faces),
    ]
