"""The part of the style sheet that comes from Python: colours, shapes, and numbers for classes to carry.

The page's policy allows no style attributes, so a board says how many holes it has with a class.
"""

from pathlib import Path
from string import ascii_uppercase, digits

from pegwise.app.view.views import Look
from pegwise.core.marking import MOST_TURNS
from pegwise.ui import paint
from pegwise.ui.looks import BOARD_SCHEMES, SCHEMES, SHAPES, ColourScheme
from pegwise.ui.web.page import SPARKS
from pegwise.ui.web.pegs import colour_class
from pegwise.wording.sentence import Face

_MOST_STAGGERED = 7  # pegs or marks of a row that move one after another; the rest move with the last
# A class such as `holes-4` sets the variable `--holes` to 4.
_NUMBERS = (
    *("holes", "columns", "turns", "symbols", "pegs", "lists"),
    *("kept", "above", "below", "brackets", "brackets-above", "brackets-below"),
    *("first", "last", "unplayed"),
)


def style_sheet() -> str:
    """Return the CSS rules that Python generates, which the builder adds to those in web/app/css."""
    rules = [
        _look_css(":root", Look.LIGHT),
        f"@media (prefers-color-scheme: dark) {{ {_look_css(':root', Look.DARK)} }}",
        *(_look_css(f':root[data-look="{look}"]', look) for look in SCHEMES),
        *(f".{look}-tile {{ {_variables(SCHEMES[look])} }}" for look in (Look.AMIGA, Look.PSION)),
        puzzle_sheet_styles(),
        *(_peg_colour_css(Face(label)) for label in ascii_uppercase + digits),
    ]
    for colour, corners in SHAPES.items():
        polygon = ", ".join(f"{x}% {y}%" for x, y in corners)
        rules.append(f".peg.{colour} {{ --shape: polygon({polygon}) }}")
    for index in range(SPARKS):
        rules.append(f".sparks i:nth-child({index + 1}) {{ --turn: {index / SPARKS:.3f}turn }}")
    for place in range(_MOST_STAGGERED):
        rules.append(f":is(.cell, .mark, .row > .peg):nth-child(n + {place + 1}) {{ --place: {place} }}")
    for name in _NUMBERS:
        rules += [f".{name}-{number} {{ --{name}: {number} }}" for number in range(MOST_TURNS + 2)]
    return "\n".join(rules) + "\n"


def puzzle_sheet_styles() -> str:
    """Return all the CSS that a sheet of puzzles needs: its layout, and the pegs' colours."""
    layout = Path(__file__).with_name("puzzle_sheet.css").read_text(encoding="utf-8")
    return "\n".join([layout, *(_peg_colour_css(Face("", colour)) for colour in paint.PEG_COLOURS)])


def _look_css(root: str, look: Look) -> str:
    """Return the rules that set a look's colours: the page's, and the board's inside any `on-board`."""
    return (
        f"{root} {{ color-scheme: {'dark' if look is Look.DARK else 'light'}; {_variables(SCHEMES[look])} }}"
        f"{root} .on-board {{ {_variables(BOARD_SCHEMES[look])} }}"
    )


def _variables(scheme: ColourScheme) -> str:
    """Return the CSS declarations of a variable for each of a scheme's colours."""
    return "; ".join(f"--{name.replace('_', '-')}: rgb{colour}" for name, colour in scheme._asdict().items())


def _peg_colour_css(face: Face) -> str:
    """Return the CSS rule that gives a peg its colour and its label's colour."""
    colour = paint.colour_of(face)
    return f".{colour_class(face)} {{ --paint: rgb{colour}; --ink: rgb{paint.text_colour_on(colour)} }}"
