"""The terminal's colours. Pegwise paints its own background, so it reads the same in a light terminal."""

from functools import cache
from typing import Any

from rich.color import Color
from rich.palette import Palette
from rich.style import Style
from textual.theme import Theme

from pegwise.app.view.looks import Look
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES, Colour

DARK = SCHEMES[Look.DARK]


@cache
def _fixed_colours() -> list[Colour]:
    """Of the 256 that nearly every terminal has, all but the 16 that belong to its theme."""
    return [Color.from_ansi(number).get_truecolor() for number in range(16, 256)]


@cache
def shown(colour: Colour) -> Colour:
    """The nearest of the fixed colours. Rich's own rounding would turn our dark blues into navy and teal."""
    return _STAND_INS.get(colour) or _fixed_colours()[Palette(_fixed_colours()).match(colour)]


# The nearest to these would lose the purple peg, or leave text hard to read.
_STAND_INS = {DARK.raised: (68, 68, 68), DARK.active: (0, 95, 135), paint.PEGS["purple"]: (135, 0, 175)}


@cache
def ink(colour: Colour | None = None, ground: Colour | None = None, **effects: Any) -> Style:
    color, bgcolor = (Color.from_rgb(*shown(each)) if each else None for each in (colour, ground))
    return Style(color=color, bgcolor=bgcolor, **effects)


def standing_out(colour: Colour, ground: Colour) -> Style:
    """Swapped and then reversed, so that it stands out where there is no colour too."""
    return ink(ground, colour, reverse=True, bold=True)


def _css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*shown(colour))


THEME = Theme(
    "pegwise",
    primary=_css(DARK.active),
    secondary=_css(DARK.raised),
    accent=_css(DARK.cursor),
    success=_css(DARK.go),
    warning=_css(DARK.gold),
    foreground=_css(DARK.bright),
    background=_css(DARK.night),
    surface=_css(DARK.panel),
    panel=_css(DARK.column),
)
