"""Our colours, as nearly as a terminal can show them."""

from enum import Enum, auto
from functools import cache

from rich.color import Color
from rich.palette import Palette

from pegwise.ui import paint
from pegwise.ui.paint import Colour

_FIRST_FIXED = 16  # the colours before it belong to the terminal's theme
# The nearest to these would lose the purple peg, or leave text hard to read.
_STAND_INS = {
    paint.RAISED: 238,
    paint.ACTIVE: 24,
    paint.reacting(paint.ACTIVE, hovered=True, pressed=False): 25,
    paint.PEGS["purple"]: 91,
}


class Shades(Enum):
    NONE = auto()
    FEW = auto()  # 256
    ALL = auto()

    def show(self, colour: Colour) -> Color:
        if self is Shades.ALL:
            return Color.from_rgb(*colour)
        # Rich's own rounding passes the greys over, and turns our dark blues into navy and teal.
        return Color.from_ansi(_STAND_INS.get(colour) or _FIRST_FIXED + _fixed_colours().match(colour))


@cache
def _fixed_colours() -> Palette:
    return Palette([Color.from_ansi(number).get_truecolor() for number in range(_FIRST_FIXED, 256)])
