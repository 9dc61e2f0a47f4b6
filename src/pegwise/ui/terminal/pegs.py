"""A peg: its key on its colour, between two signs that tell the rest where there is no colour."""

from pegwise.core.marking import Earned
from pegwise.ui import paint
from pegwise.ui.paint import Colour
from pegwise.ui.terminal.canvas import Canvas, Ink
from pegwise.wording.sentence import Face

# Filled and hollow, in black on a light tray, so that they read right in any colours or none.
EXACT, MISPLACED = "●○"
ON_TRAY = Ink(paint.BLACK, paint.TRAY)
_BADGES = {Earned.EXACT: EXACT, Earned.MISPLACED: MISPLACED}
_NOTES = {None: (" ", " "), True: ("(", ")"), False: ("-", "-")}
_BLANK = (98, 100, 108)  # a cell has no outline, so it must differ from every column


def peg_colour(face: Face) -> Colour:
    return _BLANK if face.colour == "blank" else paint.colour_of(face)


def peg_ink(face: Face, *, is_out: bool = False, is_tile: bool = True) -> Ink:
    """Where tiles would run together, the key itself takes the colour."""
    colour = peg_colour(face)
    if is_out:
        faint = paint.mix(paint.SOFT, paint.PANEL, 0.3)
        return Ink(faint, paint.mix(colour, paint.NIGHT, 0.8) if is_tile else None, is_struck=True)
    return Ink(paint.ink_on(colour), colour, bold=True) if is_tile else Ink(colour, bold=True)


def draw_peg(
    canvas: Canvas,
    face: Face,
    x: int,
    y: int,
    *,
    reach: int = 1,
    tall: bool = False,
    is_tile: bool = True,
    note: bool | None = None,
) -> None:
    """Its key is at (x, y), and it goes `reach` cells to each side."""
    ink, (before, after) = peg_ink(face, is_out=note is False, is_tile=is_tile), _NOTES[note]
    canvas.text(x - reach, y, f"{before}{face.label}{after}".center(2 * reach + 1), ink)
    if tall and canvas.colourful and ink.ground:
        canvas.text(x - reach, y - 1, f"▗{'▄' * (2 * reach - 1)}▖", Ink(ink.ground))
        canvas.text(x - reach, y + 1, f"▝{'▀' * (2 * reach - 1)}▘", Ink(ink.ground))


def draw_code(canvas: Canvas, faces: list[Face], x: int, y: int, pitch: int = 3) -> int:
    """Pegs side by side, each as wide as the pitch. Gives the column after them."""
    for face in faces:
        x = canvas.text(x, y, face.label.center(pitch), peg_ink(face))
    return x


def draw_badge(canvas: Canvas, earned: Earned, x: int, y: int) -> None:
    """The mark that a peg earned."""
    canvas.text(x, y, _BADGES.get(earned, ""), ON_TRAY)


def draw_brackets(canvas: Canvas, pair: str, x: int, y: int, reach: int, ink: Ink) -> None:
    canvas.text(x - reach, y, pair[0], ink)
    canvas.text(x + reach, y, pair[1], ink)
