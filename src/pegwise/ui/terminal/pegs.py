"""Draws a peg as its label on its colour. Signs beside the label show its note, even without colour."""

from rich.style import Style

from pegwise.core.marking import Earned
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import DARK, text_style
from pegwise.wording.sentence import Face

# Marks are filled or hollow, in black on a light tray, so that they read right in any colours or none.
EXACT, MISPLACED = "●○"
TRAY_STYLE = text_style(paint.BLACK, DARK.tray)
EARNED_SIGNS = {Earned.EXACT: EXACT, Earned.MISPLACED: MISPLACED}
_NOTE_BRACKETS = {None: "  ", True: "()", False: "--"}
_BLANK_COLOUR = (98, 100, 108)  # a cell has no outline, so it must differ from every column


def peg_colour(face: Face) -> Colour:
    """Return a peg's colour in the terminal, where a blank is lighter than elsewhere."""
    return _BLANK_COLOUR if face.colour == "blank" else paint.colour_of(face)


def peg_style(face: Face, *, is_out: bool = False, is_tile: bool = True) -> Style:
    """Return a peg's style: a coloured tile or only a coloured label, struck through if the peg is out."""
    colour = peg_colour(face)
    if is_out:
        return text_style(DARK.soft, paint.mix(colour, DARK.night, 0.8) if is_tile else None, strike=True)
    return (
        text_style(paint.text_colour_on(colour), colour, bold=True)
        if is_tile
        else text_style(colour, bold=True)
    )


def draw_peg(
    canvas: Canvas,
    face: Face,
    x: int,
    y: int,
    *,
    radius: int = 1,
    is_tile: bool = True,
    note: bool | None = None,
) -> None:
    """Draw a peg with its label at (x, y), `radius` cells to each side, and the signs for its note."""
    text = face.label.join(_NOTE_BRACKETS[note]).center(2 * radius + 1)
    canvas.draw_text(x - radius, y, text, peg_style(face, is_out=note is False, is_tile=is_tile))


def draw_brackets(canvas: Canvas, pair: str, x: int, y: int, radius: int, style: Style) -> None:
    """Draw the two characters of `pair`, `radius` cells to the left and to the right of (x, y)."""
    canvas.draw_text(x - radius, y, pair[0], style)
    canvas.draw_text(x + radius, y, pair[1], style)
