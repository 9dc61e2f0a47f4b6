"""The colours of pegs, tones, verdicts and the logo, and how to mix and compare colours."""

from collections.abc import Collection
from colorsys import hls_to_rgb
from functools import cache

from pegwise.app.view.controls import Tone
from pegwise.coach.values.reviews import Verdict
from pegwise.ui.looks import Colour, ColourScheme
from pegwise.wording.sentence import Face

WHITE, BLACK = (255, 255, 255), (12, 12, 18)

# Verdicts have chess's signs, so that a verdict isn't told by colour alone.
VERDICT_SIGNS = {
    Verdict.BEST: "!",
    Verdict.GOOD: "ok",
    Verdict.INACCURATE: "?!",
    Verdict.MISTAKE: "?",
    Verdict.WASTED: "??",
}
# These are the same in every look. Hues that colour blindness confuses are kept apart in lightness.
PEG_COLOURS = {
    "red": (196, 30, 44),
    "orange": (250, 150, 36),
    "yellow": (253, 228, 76),
    "green": (36, 166, 110),
    "blue": (44, 100, 232),
    "purple": (112, 48, 164),
    "cyan": (128, 228, 240),
    "magenta": (238, 104, 188),
    "blank": (45, 51, 74),
    "black": (22, 22, 26),
    "white": (244, 244, 240),
    "brown": (122, 76, 42),
    "grey": (150, 152, 158),
    "pink": (250, 168, 200),
}
LOGO = tuple(map(Face, "PEGWISE", ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")))
_HUE_STEP = 0.382  # of the colour wheel: the golden angle, so that neighbouring letters differ most


def tone_colour(scheme: ColourScheme, tone: Tone) -> Colour:
    colours = {
        Tone.PLAIN: scheme.bright,
        Tone.GOOD: scheme.good,
        Tone.BAD: scheme.bad,
        Tone.HINT: scheme.gold,
    }
    return colours.get(tone, scheme.soft)


def verdict_key(verdicts: Collection[Verdict]) -> str:
    """Return a line that gives the word for the sign of each of these verdicts."""
    return "    ".join(f"{sign} {each.label}" for each, sign in VERDICT_SIGNS.items() if each in verdicts)


def verdict_colour(scheme: ColourScheme, verdict: Verdict) -> Colour:
    return {
        Verdict.BEST: scheme.good,
        Verdict.GOOD: scheme.fine,
        Verdict.INACCURATE: scheme.gold,
        Verdict.MISTAKE: scheme.poor,
        Verdict.WASTED: scheme.bad,
    }[verdict]


@cache
def colour_of(face: Face) -> Colour:
    """Return a peg's colour. A letter or a digit gets a pale tint of its own."""
    if face.colour:
        return PEG_COLOURS[face.colour]
    red, green, blue = (round(255 * part) for part in hls_to_rgb(ord(face.label) * _HUE_STEP % 1, 0.8, 0.65))
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return a blend of two colours. `share`, from 0 to 1, is how much of the blend is `other`."""
    red, green, blue = (round(a * (1 - share) + b * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(colour: Colour, other: Colour) -> float:
    """Return the WCAG contrast ratio of two colours, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def text_colour_on(colour: Colour) -> Colour:
    """Return black or white, whichever is easier to read on this colour."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, colour))


def _luminance(colour: Colour) -> float:
    """Return a colour's relative luminance, from 0 to 1, as WCAG defines it."""
    red, green, blue = (
        part / 255 / 12.92 if part < 11 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
