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
    #             light     dark      amiga     psion     navy      amiga's blue
    "night":     (0xF0EEE7, 0x11131C, 0xAAAAAA, 0xA9B794, 0x232A50, 0x003A80),
    "panel":     (0xFFFFFF, 0x24293C, 0xC4C4C4, 0xB9C6A4, 0x2D3764, 0x003A80),
    "column":    (0xF5F3EE, 0x2D334A, 0xB8B8B8, 0xB1BF9C, 0x323D6C, 0x00428C),
    "raised":    (0xE7E5EE, 0x363D58, 0xBCBCBC, 0xB9C6A4, 0x3B4678, 0x004896),
    "active":    (0xE0E4F7, 0x36446F, 0x9DB9E6, 0xCBD6B8, 0x414A75, 0x004C9C),
    "shield":    (0xE4E1D8, 0x181B28, 0xA8A8A8, 0xA9B794, 0x171C38, 0x001A44),
    "field":     (0xFFFFFF, 0x0E1019, 0xF2F2F2, 0xCBD6B8, 0x171C38, 0x001A44),
    "won":       (0xD5F3E0, 0x1F4738, 0xA6D8A8, 0xCBD6B8, 0x1C5347, 0x005048),
    "lit":       (0xFFF1C9, 0x45423F, 0xFFC988, 0xCBD6B8, 0x4A4759, 0x3C4468),
    "bright":    (0x191B2C, 0xF0F3FC, 0x000000, 0x141C10, 0xFFFFFF, 0xFFFFFF),
    "soft":      (0x53566B, 0xB9C1D9, 0x30303A, 0x2F3B27, 0xC3CAE8, 0xC8DCF8),
    "cursor":    (0x2F3B78, 0xBECDFF, 0x003488, 0x141C10, 0xFFDC68, 0xFFBB55),
    "gold":      (0x744F00, 0xFFDC68, 0x582C00, 0x141C10, 0xFFDC68, 0xFFDC68),
    "good":      (0x0D6638, 0x78E4A0, 0x00441C, 0x141C10, 0x86EBAC, 0x86EBAC),
    "fine":      (0x14569E, 0x84C8FF, 0x003488, 0x141C10, 0x9CD3FF, 0x9CD3FF),
    "poor":      (0x933F00, 0xFFAE66, 0x682400, 0x141C10, 0xFFBC80, 0xFFBC80),
    "bad":       (0xB01F1F, 0xFF9E96, 0x7C0000, 0x141C10, 0xFFB0A8, 0xFFB8B0),
    "pencil":    (0x00645A, 0x70E8D6, 0x004240, 0x141C10, 0x70E8D6, 0x70E8D6),
    "go":        (0x187C48, 0x187C48, 0x0055AA, 0x232E1C, 0x1B8550, 0x0055AA),
    "hole":      (0xD0CDC4, 0x0E1019, 0x6E6E6E, 0x7C8A6A, 0x141930, 0x000C28),
    "edge":      (0x83869A, 0x8B95BA, 0x3C3C50, 0x2F3B27, 0x8B95BA, 0x88AADD),
    "gold_edge": (0xC98A00, 0xFFDC68, 0xC85A00, 0x141C10, 0xFFDC68, 0xFF9922),
    "tray":      (0x9BA5CB, 0x9BA5CB, 0x6688BB, 0x93A27F, 0x9BA5CB, 0xAAAAAA),
    "bar":       (0x7784CC, 0xBECDFF, 0x0055AA, 0x2F3B27, 0xBECDFF, 0xFF9922),
}  # fmt: skip

_LIGHT, _DARK, _AMIGA, _PSION, _NAVY, _BLUE = (
    ColourScheme._make(tuple(colour.to_bytes(3)) for colour in column)
    for column in zip(*(_TABLE[name] for name in ColourScheme._fields), strict=True)
)
SCHEMES = {Look.LIGHT: _LIGHT, Look.DARK: _DARK, Look.AMIGA: _AMIGA, Look.PSION: _PSION}
# The board, and all that stands on it, has a scheme of its own. Its face shades from `panel` down to `night`.
BOARD_SCHEMES = {Look.LIGHT: _NAVY, Look.DARK: _NAVY, Look.AMIGA: _BLUE, Look.PSION: _PSION}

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
