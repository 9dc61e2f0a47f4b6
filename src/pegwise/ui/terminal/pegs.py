"""A peg: its key on its colour, between two signs that tell the rest where there is no colour."""

from rich.style import Style

from pegwise.core.marking import Earned
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import DARK, ink
from pegwise.wording.sentence import Face

# Filled and hollow, in black on a light tray, so that they read right in any colours or none.
EXACT, MISPLACED = "●○"
ON_TRAY = ink(paint.BLACK, DARK.tray)
BADGES = {Earned.EXACT: EXACT, Earned.MISPLACED: MISPLACED}
_NOTES = {None: "  ", True: "()", False: "--"}
_BLANK = (98, 100, 108)  # a cell has no outline, so it must differ from every column


def peg_colour(face: Face) -> Colour:
    return _BLANK if face.colour == "blank" else paint.colour_of(face)


def peg_ink(face: Face, *, is_out: bool = False, is_tile: bool = True) -> Style:
    """Where tiles would run together, the key itself takes the colour."""
    colour = peg_colour(face)
    if is_out:
        return ink(DARK.soft, paint.mix(colour, DARK.night, 0.8) if is_tile else None, strike=True)
    return ink(paint.ink_on(colour), colour, bold=True) if is_tile else ink(colour, bold=True)


def draw_peg(
    canvas: Canvas,
    face: Face,
    x: int,
    y: int,
    *,
    reach: int = 1,
    is_tile: bool = True,
    note: bool | None = None,
) -> None:
    """Its key is at (x, y), and it goes `reach` cells to each side."""
    text = face.label.join(_NOTES[note]).center(2 * reach + 1)
    canvas.text(x - reach, y, text, peg_ink(face, is_out=note is False, is_tile=is_tile))


def draw_brackets(canvas: Canvas, pair: str, x: int, y: int, reach: int, style: Style) -> None:
    canvas.text(x - reach, y, pair[0], style)
    canvas.text(x + reach, y, pair[1], style)
