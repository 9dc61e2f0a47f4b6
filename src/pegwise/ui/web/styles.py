"""The part of the style sheet that comes from Python: colours, shapes, and numbers for classes to carry.

The page's policy allows no style attributes, so a board says how many holes it has with a class.
"""

from pathlib import Path
from string import ascii_uppercase, digits

from pegwise.app.view.looks import Look
from pegwise.core.marking import MOST_TURNS
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES, SHAPES
from pegwise.ui.web.pegs import paint_class
from pegwise.ui.web.results import SPARKS
from pegwise.wording.sentence import Face

_LABELS = ascii_uppercase + digits


def style_sheet() -> str:
    rules = [
        f":root {_colours(Look.LIGHT)}",
        f"@media (prefers-color-scheme: dark) {{ :root {_colours(Look.DARK)} }}",
        *(f':root[data-look="{look}"] {_colours(look)}' for look in SCHEMES),
        sheet_styles(),
        *(_paint(Face(label)) for label in _LABELS),
        *(f".peg.{colour} {{ --shape: {_polygon(colour)} }}" for colour in SHAPES),
        *(f".sparks i:nth-child({at + 1}) {{ --turn: {at / SPARKS:.3f}turn }}" for at in range(SPARKS)),
    ]
    for name in ("holes", "columns", "turns", "symbols", "kept", "above", "below"):
        rules += [f".{name}-{number} {{ --{name}: {number} }}" for number in range(MOST_TURNS + 2)]
    return "\n".join(rules) + "\n"


def sheet_styles() -> str:
    """All that a sheet of puzzles needs: its layout, and the colours' paint."""
    layout = Path(__file__).with_name("puzzle_sheet.css").read_text(encoding="utf-8")
    return "\n".join([layout, *(_paint(Face("", colour)) for colour in paint.PEGS)])


def _colours(look: Look) -> str:
    colours = (f"--{name.replace('_', '-')}: rgb{colour}" for name, colour in SCHEMES[look]._asdict().items())
    return f"{{ color-scheme: {'dark' if look is Look.DARK else 'light'}; {'; '.join(colours)} }}"


def _paint(face: Face) -> str:
    colour = paint.colour_of(face)
    return f".{paint_class(face)} {{ --paint: rgb{colour}; --ink: rgb{paint.ink_on(colour)} }}"


def _polygon(colour: str) -> str:
    return f"polygon({', '.join(f'{x}% {y}%' for x, y in SHAPES[colour])})"
