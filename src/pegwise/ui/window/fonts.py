"""Renders and measures text, in our own font or, for other scripts, in one of the system's."""

import itertools
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import font_source_sans_pro
import pygame

from pegwise.core.names import strip_invisible
from pegwise.ui.looks import Colour

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"  # keeps a peg's place in a line, while that is measured
NO_BREAK = "\N{NO-BREAK SPACE}"
_PICTURE_WIDTH = 1.2  # times the size of the text
# These are tried first, in this order, and after them any family that has the character.
_PREFERRED_FAMILIES = (
    *("emoji", "notosanscjk", "notosansarabic", "dejavusans"),  # Linux
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui"),  # Windows
    *("pingfang", "hiraginosans", "applesdgothic", "geezapro", "arialunicode"),  # macOS
    "notosans",
)
_SHOWS_ONLY_BOXES = "lastresort"
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml"}


def _bundled_font_file(bold: bool) -> str:
    return str(font_source_sans_pro.font_files_ttf["SourceSansProBold" if bold else "SourceSansPro"])


@lru_cache(maxsize=96)
def _load_font(file: str, size: int, script: str = "") -> pygame.Font:
    """Load a font at a size in pixels, set up for a script such as "Arab" if one is given."""
    font = pygame.Font(file, max(size, 4))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font


def _has_glyph(file: str, char: str) -> bool:
    """Return whether a font can draw a character, as anything but its box for a missing one."""
    with suppress(pygame.error, OSError):
        font = _load_font(file, 16)
        drawn, missing = (font.render(text, True, "white") for text in (char, "\U0010fffd"))
        return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")
    return False


def _system_font_files() -> Iterator[str]:
    """Return the files of the system's fonts, the preferred families first."""
    with warnings.catch_warnings(action="ignore"):
        families = [family for family in pygame.font.get_fonts() if _SHOWS_ONLY_BOXES not in family]
    preferred = [family for name in _PREFERRED_FAMILIES for family in families if name in family]
    return filter(None, map(pygame.font.match_font, dict.fromkeys(preferred + families)))


@cache
def _fallback_font_file(char: str) -> str:
    """Return the file of a system font that has the character, or "" if our font has it or none does."""
    if char.isascii() or _has_glyph(_bundled_font_file(False), char):
        return ""
    return next((file for file in _system_font_files() if _has_glyph(file, char)), "")


def _split_by_font(text: str) -> list[tuple[str, str, str]]:
    """Split text into runs that share a font, and return each run's font file, script and text."""
    styles: list[tuple[str, str]] = []
    for index, char in enumerate(text):
        script = _SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0], "")
        joins_on = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf", "Sk") and not char.isascii()
        # Words that run right to left must stay in one run, or their order would be lost.
        between_words = char == " " and styles and styles[-1][1] and not text[index + 1 : index + 2].isascii()
        continues_run = styles and (joins_on or between_words)
        styles.append(styles[-1] if continues_run else (_fallback_font_file(char), script))
    groups = itertools.groupby(zip(styles, text, strict=True), key=lambda pair: pair[0])
    return [(file, script, "".join(char for _, char in group)) for (file, script), group in groups]


def _widen_spaces(text: str) -> str:
    """Return text with wider spaces. Our font's are so narrow that words run together at small sizes."""
    return text.replace(NO_BREAK, " ").replace(" ", "\N{FOUR-PER-EM SPACE}")


def _is_in_our_font(text: str) -> bool:
    """Return whether our font alone draws the text, which is then quick to measure."""
    is_printable = text.replace(NO_BREAK, " ").isprintable()
    return is_printable and (text.isascii() or not any(map(_fallback_font_file, text)))


@lru_cache(maxsize=256)
def render(
    text: str, size: int, colour: Colour, bold: bool = False, is_smooth: bool = True
) -> pygame.Surface:
    """Return one line of text as a picture, whose height depends on `size` alone.

    Text that isn't smooth shows its pixels, as on an old screen.
    """
    ours = _load_font(_bundled_font_file(bold), size)
    pieces = []
    for file, script, run in [("", "", text)] if text.isascii() else _split_by_font(strip_invisible(text)):
        font = _load_font(file, round(size * 0.9), script) if file else ours
        # SDL refuses text that has no width.
        with suppress(pygame.error, ValueError):
            piece = font.render(run if file else _widen_spaces(run), is_smooth or bool(file), colour)
            rise = font.get_ascent()
            if font.get_ascent() > 2 * ours.get_height():
                # Colour emoji come in one large size only.
                piece, rise = pygame.transform.smoothscale_by(piece, size / piece.height), round(size * 0.82)
            pieces.append((piece, ours.get_ascent() - rise))
    line = pygame.Surface((sum(piece.width for piece, _ in pieces), ours.get_height()), pygame.SRCALPHA)
    left = 0
    for piece, top in pieces:
        line.blit(piece, (left, top))
        left += piece.width
    return line


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool = False) -> int:
    """Return the width of one line of text in pixels, with room for each `PICTURE` in it."""
    if PICTURE in text:
        runs = text.split(PICTURE)
        return sum(width(run, size, bold) for run in runs) + (len(runs) - 1) * round(size * _PICTURE_WIDTH)
    if _is_in_our_font(text):
        return _load_font(_bundled_font_file(bold), size).size(_widen_spaces(text))[0]
    return render(text, size, (0, 0, 0), bold).width


@lru_cache(maxsize=256)
def wrap(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    """Break text into lines no wider than `room` pixels. A longer word, such as a path, is split."""
    lines = [""]
    for word in re.findall(rf"[\S{NO_BREAK}]+", text):
        if width(joined := f"{lines[-1]} {word}".lstrip(), size, bold) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for char in word:
            if lines[-1] and width(lines[-1] + char, size, bold) > room:
                lines.append("")
            lines[-1] += char
    return tuple(lines) if text else ()


@lru_cache(maxsize=256)
def shorten(text: str, size: int, room: int, bold: bool = False) -> str:
    """Return the text, cut short with an ellipsis if it is wider than `room` pixels."""
    if width(text, size, bold) <= room:
        return text
    while text and width(text + "…", size, bold) > room:
        text = text[:-1]
    return text + "…"
