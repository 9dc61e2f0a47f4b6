"""The colours that the window and the terminal UI share."""

from colorsys import hls_to_rgb
from functools import cache

from pegwise.advice.reviews import Verdict
from pegwise.ui.looks import Scheme
from pegwise.view.controls import Button, Tone, Weight
from pegwise.wording.sentence import Face

Colour = tuple[int, int, int]

NIGHT = (18, 20, 31)
PANEL = (35, 40, 59)
COLUMN = (45, 51, 74)
RAISED = (58, 66, 96)
ACTIVE = (62, 78, 130)
HOLE = (14, 16, 25)
TRAY = (168, 176, 198)  # light, so that black marks show
NO_MARK = (122, 130, 154)  # on the tray: too pale for a black mark, and too dark for a white one
BRIGHT = (240, 243, 252)
SOFT = (178, 187, 212)
CURSOR = (190, 205, 255)
GOLD = (255, 220, 104)
PENCIL = (112, 232, 214)  # all that belongs to the notebook
GO = (24, 120, 74)
WHITE, BLACK = (255, 255, 255), (12, 12, 18)
PARTS = (CURSOR, (118, 136, 200))  # of a bar, by turns

TONES = {
    Tone.GUIDE: SOFT,
    Tone.WAITING: SOFT,
    Tone.PLAIN: BRIGHT,
    Tone.GOOD: (120, 228, 160),
    Tone.BAD: (255, 150, 142),
    Tone.HINT: GOLD,
}
VERDICTS = {
    Verdict.BEST: (120, 228, 160),
    Verdict.GOOD: (132, 200, 255),
    Verdict.INACCURATE: GOLD,
    Verdict.MISTAKE: (255, 174, 102),
    Verdict.WASTED: (255, 150, 142),
}
# Chess's signs, so that a verdict isn't told by colour alone.
VERDICT_SIGNS = {
    Verdict.BEST: "!",
    Verdict.GOOD: "ok",
    Verdict.INACCURATE: "?!",
    Verdict.MISTAKE: "?",
    Verdict.WASTED: "??",
}
# Hues that colour blindness confuses are kept apart in lightness.
PEGS = {
    "red": (196, 30, 44),
    "orange": (250, 150, 36),
    "yellow": (253, 228, 76),
    "green": (36, 166, 110),
    "blue": (44, 100, 232),
    "purple": (112, 48, 164),
    "cyan": (128, 228, 240),
    "magenta": (238, 104, 188),
    "blank": COLUMN,
    "black": (22, 22, 26),
    "white": (244, 244, 240),
    "brown": (122, 76, 42),
    "grey": (150, 152, 158),
    "pink": (250, 168, 200),
}
LOGO = tuple(map(Face, "PEGWISE", ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")))
TAGLINE = "Crack the code. Then see how well you did."
_GOLDEN_TURN = 0.382  # of the colour wheel: neighbouring letters get far-apart tints


def tone_colour(scheme: Scheme, tone: Tone) -> Colour:
    colours = {
        Tone.PLAIN: scheme.bright,
        Tone.GOOD: scheme.good,
        Tone.BAD: scheme.bad,
        Tone.HINT: scheme.gold,
    }
    return colours.get(tone, scheme.soft)


def verdict_colour(scheme: Scheme, verdict: Verdict) -> Colour:
    return {
        Verdict.BEST: scheme.good,
        Verdict.GOOD: scheme.fine,
        Verdict.INACCURATE: scheme.gold,
        Verdict.MISTAKE: scheme.poor,
        Verdict.WASTED: scheme.bad,
    }[verdict]


@cache
def colour_of(face: Face) -> Colour:
    if face.colour:
        return PEGS[face.colour]
    red, green, blue = (
        round(255 * part) for part in hls_to_rgb(ord(face.label) * _GOLDEN_TURN % 1, 0.8, 0.65)
    )
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    rest = 1 - share
    return (
        round(colour[0] * rest + other[0] * share),
        round(colour[1] * rest + other[1] * share),
        round(colour[2] * rest + other[2] * share),
    )


def contrast(colour: Colour, other: Colour) -> float:
    """As WCAG defines it: text needs 4.5."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def ink_on(colour: Colour) -> Colour:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, colour))


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 255 / 12.92 if part < 11 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def reacting(colour: Colour, *, hovered: bool, pressed: bool) -> Colour:
    """The colour of something clickable."""
    return mix(colour, BLACK, 0.25) if pressed else mix(colour, WHITE, 0.07) if hovered else colour


def button_colours(button: Button) -> tuple[Colour, Colour, Colour]:
    """Of its face, its label and its key."""
    if button.is_on:
        return PENCIL, BLACK, BLACK
    match button.weight:
        case Weight.MAIN:
            return GO, WHITE, WHITE
        case Weight.FOLLOW_UP:
            return PANEL, GOLD, CURSOR
        case Weight.TOOL | Weight.LINK:
            return COLUMN, BRIGHT, CURSOR
        case Weight.PLAIN:
            return RAISED, WHITE, CURSOR
