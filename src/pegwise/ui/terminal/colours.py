"""Colours and styles for text, pegs and marks.

Pegwise paints its own background, so it reads the same in a light terminal.
"""

from functools import cache
from typing import Any

from rich.color import Color
from rich.palette import Palette
from rich.style import Style
from textual.theme import Theme

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.app.view.views import Look
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES, Colour
from pegwise.wording.sentence import Face

DARK = SCHEMES[Look.DARK]
# The nearest colours to these would lose the purple peg, or leave text hard to read.
_OVERRIDES = {
    DARK.raised: (68, 68, 68),
    DARK.active: (0, 95, 135),
    paint.PEG_COLOURS["purple"]: (135, 0, 175),
}
# These are the 256 colours that nearly every terminal has, less the 16 that belong to its theme.
_FIXED_COLOURS: list[Colour] = [Color.from_ansi(number).get_truecolor() for number in range(16, 256)]
_BLANK_COLOUR = (98, 100, 108)  # a cell has no outline, so a blank peg must differ from every column


@cache
def nearest_terminal_colour(colour: Colour) -> Colour:
    """Return the nearest fixed terminal colour. Rich's rounding would turn our dark blues navy and teal."""
    return _OVERRIDES.get(colour) or _FIXED_COLOURS[Palette(_FIXED_COLOURS).match(colour)]


@cache
def text_style(colour: Colour | None = None, background: Colour | None = None, **effects: Any) -> Style:
    """Return a Rich style with the nearest terminal colours to these, and any effects such as bold."""
    color, bgcolor = (
        Color.from_rgb(*nearest_terminal_colour(part)) if part else None for part in (colour, background)
    )
    return Style(color=color, bgcolor=bgcolor, **effects)


def highlight_style(background: Colour) -> Style:
    """Return bold black or white on this colour, made with reverse video so that it shows without colour."""
    return text_style(background, paint.text_colour_on(background), reverse=True, bold=True)


def peg_colour(face: Face) -> Colour:
    """Return a peg's colour in the terminal, where a blank is lighter than elsewhere."""
    return _BLANK_COLOUR if face.colour == "blank" else paint.colour_of(face)


def peg_style(face: Face, *, is_out: bool = False, is_tile: bool = True) -> Style:
    """Return a peg's style: a coloured tile or only a coloured label, struck through if it is ruled out."""
    colour = peg_colour(face)
    if is_out:
        return text_style(DARK.soft, paint.mix(colour, DARK.night, 0.8) if is_tile else None, strike=True)
    if is_tile:
        return text_style(paint.text_colour_on(colour), colour, bold=True)
    return text_style(colour, bold=True)


def _css_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*nearest_terminal_colour(colour))


# Marks are filled or hollow, in black on a light tray, so that they read right in any colours or none.
EXACT, MISPLACED = "●○"
TRAY_STYLE = text_style(paint.BLACK, DARK.tray)
LETTER_STYLE = highlight_style(DARK.cursor)  # for a letter board's O and X


def mark_glyph(is_exact: bool, is_lettered: bool) -> tuple[str, Style]:
    """Return the character for one mark, and its style."""
    if is_lettered:
        return EXACT_ROW if is_exact else MISPLACED_ROW, LETTER_STYLE
    return EXACT if is_exact else MISPLACED, TRAY_STYLE


THEME = Theme(
    "pegwise",
    primary=_css_colour(DARK.active),
    secondary=_css_colour(DARK.raised),
    accent=_css_colour(DARK.cursor),
    success=_css_colour(DARK.go),
    warning=_css_colour(DARK.gold),
    foreground=_css_colour(DARK.bright),
    background=_css_colour(DARK.night),
    surface=_css_colour(DARK.panel),
    panel=_css_colour(DARK.column),
)
