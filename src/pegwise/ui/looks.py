"""The one table of colours that every look comes from, and the shapes that pegs can wear."""

from typing import NamedTuple

from pegwise.app.view.views import Look

Colour = tuple[int, int, int]


class ColourScheme(NamedTuple):
    """One look's colours. Each text colour can be read on each background. CSS variables take these names."""

    # Backgrounds
    night: Colour  # behind everything
    panel: Colour  # a card, or the board
    column: Colour  # a guess, or a row of a list
    raised: Colour  # a button
    active: Colour  # the guess being entered
    shield: Colour  # the hidden code
    field: Colour
    won: Colour  # the winning guess
    lit: Colour  # a highlighted line of a table
    # Text
    bright: Colour
    soft: Colour
    cursor: Colour
    gold: Colour
    good: Colour
    fine: Colour
    poor: Colour
    bad: Colour
    pencil: Colour  # all that belongs to the notebook
    # The rest
    go: Colour  # the main button, which has white on it
    hole: Colour
    edge: Colour  # of a field, and a hole of the guess being entered
    gold_edge: Colour
    tray: Colour  # under the marks: both black and white must show on it
    bar: Colour  # of a chart


_TABLE = {
    #             light     dark      amiga     psion
    "night":     (0xEEF0F7, 0x12141F, 0xAAAAAA, 0xA9B794),
    "panel":     (0xFFFFFF, 0x23283B, 0xC4C4C4, 0xB9C6A4),
    "column":    (0xF1F3F9, 0x2D334A, 0xB8B8B8, 0xB1BF9C),
    "raised":    (0xDCE0EE, 0x3A4260, 0xBCBCBC, 0xB9C6A4),
    "active":    (0xD7E0FF, 0x36446F, 0x9DB9E6, 0xCBD6B8),
    "shield":    (0xE1E5F1, 0x161926, 0xA8A8A8, 0xA9B794),
    "field":     (0xFFFFFF, 0x0E1019, 0xF2F2F2, 0xCBD6B8),
    "won":       (0xD5F3E0, 0x1F4738, 0xA6D8A8, 0xCBD6B8),
    "lit":       (0xFFF1C2, 0x45423F, 0xFFC988, 0xCBD6B8),
    "bright":    (0x171A2B, 0xF0F3FC, 0x000000, 0x141C10),
    "soft":      (0x4D5573, 0xB9C1D9, 0x30303A, 0x2F3B27),
    "cursor":    (0x2C4FC9, 0xBECDFF, 0x003488, 0x141C10),
    "gold":      (0x744F00, 0xFFDC68, 0x582C00, 0x141C10),
    "good":      (0x0D6638, 0x78E4A0, 0x00441C, 0x141C10),
    "fine":      (0x14569E, 0x84C8FF, 0x003488, 0x141C10),
    "poor":      (0x933F00, 0xFFAE66, 0x682400, 0x141C10),
    "bad":       (0xB01F1F, 0xFF9E96, 0x7C0000, 0x141C10),
    "pencil":    (0x00645A, 0x70E8D6, 0x004240, 0x141C10),
    "go":        (0x18784A, 0x18784A, 0x0055AA, 0x232E1C),
    "hole":      (0xC4CADD, 0x0E1019, 0x6E6E6E, 0x7C8A6A),
    "edge":      (0x7D86A3, 0x8B95BA, 0x3C3C50, 0x2F3B27),
    "gold_edge": (0xC98A00, 0xFFDC68, 0xC85A00, 0x141C10),
    "tray":      (0xC3CADE, 0xA8B0C6, 0x6688BB, 0x93A27F),
    "bar":       (0x5B7BE8, 0xBECDFF, 0x0055AA, 0x2F3B27),
}  # fmt: skip

SCHEMES = {
    look: ColourScheme._make(tuple(_TABLE[name][column].to_bytes(3)) for name in ColourScheme._fields)
    for column, look in enumerate((Look.LIGHT, Look.DARK, Look.AMIGA, Look.PSION))
}

# Each shape is a polygon in a square of 100, for players who tell pegs apart by shape.
SHAPES = {
    "red":     ((50, 0), (100, 90), (0, 90)),
    "orange":  ((10, 10), (90, 10), (90, 90), (10, 90)),
    "yellow":  ((50, 0), (63, 35), (100, 37), (71, 60), (81, 97), (50, 76), (19, 97), (29, 60), (0, 37),
                (37, 35)),
    "green":   ((35, 0), (65, 0), (65, 35), (100, 35), (100, 65), (65, 65), (65, 100), (35, 100),
                (35, 65), (0, 65), (0, 35), (35, 35)),
    "blue":    ((50, 0), (100, 50), (50, 100), (0, 50)),
    "purple":  ((0, 35), (100, 35), (100, 65), (0, 65)),
    "cyan":    ((5, 5), (95, 5), (58, 50), (95, 95), (5, 95), (42, 50)),
    "magenta": ((0, 10), (50, 50), (100, 10), (100, 52), (50, 95), (0, 52)),
    "brown":   ((35, 0), (65, 0), (65, 100), (35, 100)),
    "black":   ((0, 10), (100, 10), (50, 100)),
    "white":   ((27, 7), (73, 7), (100, 50), (73, 93), (27, 93), (0, 50)),
    "grey":    ((10, 0), (42, 0), (42, 65), (95, 65), (95, 95), (10, 95)),
    "pink":    ((60, 0), (95, 0), (40, 100), (5, 100)),
}  # fmt: skip
