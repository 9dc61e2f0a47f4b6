"""The terminal's colours. Pegwise paints its own background, so it reads the same in a light terminal."""

from functools import cache
from typing import Any

from rich.color import Color
from rich.palette import Palette
from rich.style import Style
from textual.theme import Theme

from pegwise.app.view.views import Look
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES, Colour

DARK = SCHEMES[Look.DARK]
# The nearest colours to these would lose the purple peg, or leave text hard to read.
_OVERRIDES = {
    DARK.raised: (68, 68, 68),
    DARK.active: (0, 95, 135),
    paint.PEG_COLOURS["purple"]: (135, 0, 175),
}


@cache
def _fixed_colours() -> list[Colour]:
    """Return the 256 colours that nearly every terminal has, less the 16 that belong to its theme."""
    return [Color.from_ansi(number).get_truecolor() for number in range(16, 256)]


@cache
def nearest_terminal_colour(colour: Colour) -> Colour:
    """Return the nearest fixed terminal colour. Rich's rounding would turn our dark blues navy and teal."""
    return _OVERRIDES.get(colour) or _fixed_colours()[Palette(_fixed_colours()).match(colour)]


@cache
def text_style(colour: Colour | None = None, background: Colour | None = None, **effects: Any) -> Style:
    """Return a Rich style with the nearest terminal colours to these, and any effects such as bold."""
    color, bgcolor = (
        Color.from_rgb(*nearest_terminal_colour(part)) if part else None for part in (colour, background)
    )
    return Style(color=color, bgcolor=bgcolor, **effects)


def highlight_style(colour: Colour, background: Colour) -> Style:
    """Return a bold style in these colours, made with reverse video so that it shows without colour too."""
    return text_style(background, colour, reverse=True, bold=True)


def _css_colour(colour: Colour) -> str:
    """Return the nearest terminal colour as #rrggbb."""
    return "#{:02x}{:02x}{:02x}".format(*nearest_terminal_colour(colour))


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
