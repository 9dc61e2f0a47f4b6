"""The colours, once they are rounded to a terminal's 256."""

from pegwise.ui import paint
from pegwise.ui.terminal.colours import DARK, nearest_terminal_colour


def test_text_can_be_read_in_the_terminals_256_colours():
    inks = (
        DARK.bright,
        DARK.soft,
        DARK.cursor,
        DARK.gold,
        DARK.good,
        DARK.fine,
        DARK.poor,
        DARK.bad,
        DARK.pencil,
    )
    pairs = [(ink, ground) for ink in inks for ground in (DARK.night, DARK.panel, DARK.column, DARK.raised)]
    pairs += [
        (DARK.bright, DARK.active),
        (DARK.gold, DARK.active),
        (paint.WHITE, DARK.go),
        (paint.BLACK, DARK.tray),
    ]
    assert [pair for pair in pairs if paint.contrast(*map(nearest_terminal_colour, pair)) < 4.5] == []


def test_256_colours_keep_the_pegs_apart_from_each_other_and_from_the_board():
    pegs = [colour for name, colour in paint.PEG_COLOURS.items() if name not in ("blank", "black")]
    colours = [*pegs, DARK.night, DARK.panel, DARK.column, DARK.raised, DARK.active]
    assert len(set(map(nearest_terminal_colour, colours))) == len(colours)
