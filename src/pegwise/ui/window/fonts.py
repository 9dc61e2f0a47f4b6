"""Text as pictures, in our own font or, for other scripts, in one of the system's."""

import itertools
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import font_source_sans_pro
import pygame

from pegwise.core.names import visible
from pegwise.ui.looks import Colour

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"  # keeps a peg's place in a line, while that is measured
PICTURE_WIDTH = 1.2  # times the size of the text
# Tried first, in this order; after them, any family that has the character.
_LIKELY = (
    *("emoji", "notosanscjk", "notosansarabic", "dejavusans"),  # Linux
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui"),  # Windows
    *("pingfang", "hiraginosans", "applesdgothic", "geezapro", "arialunicode"),  # macOS
    "notosans",
)
_SHOWS_ONLY_BOXES = "lastresort"
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml"}


def _our_file(bold: bool) -> str:
    return str(font_source_sans_pro.font_files_ttf["SourceSansProBold" if bold else "SourceSansPro"])


@lru_cache(maxsize=96)
def _font(file: str, size: int, script: str = "") -> pygame.Font:
    font = pygame.Font(file, max(size, 4))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font


def _has(file: str, char: str) -> bool:
    """Whether the font draws anything but what it draws for a character that no font has."""
    with suppress(pygame.error, OSError):
        font = _font(file, 16)
        drawn, missing = (font.render(each, True, "white") for each in (char, "\U0010fffd"))
        return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")
    return False


def _system_files() -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):
        families = [family for family in pygame.font.get_fonts() if _SHOWS_ONLY_BOXES not in family]
    families.sort(
        key=lambda family: next((at for at, each in enumerate(_LIKELY) if each in family), len(_LIKELY))
    )
    return filter(None, map(pygame.font.match_font, families))


@cache
def _file_for(char: str) -> str:
    """The system font for a character; empty if ours has it, or none does."""
    if char.isascii() or _has(_our_file(False), char):
        return ""
    return next((file for file in _system_files() if _has(file, char)), "")


def _runs(text: str) -> list[tuple[str, str, str]]:
    """Stretches that share a font: each one's file, script and text."""
    styles: list[tuple[str, str]] = []
    for at, char in enumerate(text):
        script = _SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0], "")
        joins_on = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf", "Sk") and not char.isascii()
        # Words that run right to left must stay in one run, or their order would be lost.
        between_words = char == " " and styles and styles[-1][1] and not text[at + 1 : at + 2].isascii()
        styles.append(styles[-1] if styles and (joins_on or between_words) else (_file_for(char), script))
    groups = itertools.groupby(zip(styles, text, strict=True), key=lambda pair: pair[0])
    return [(file, script, "".join(char for _, char in group)) for (file, script), group in groups]


def _spaced(text: str) -> str:
    """Our font's own space is so narrow that words run together at small sizes."""
    return text.replace(" ", "\N{FOUR-PER-EM SPACE}")


@lru_cache(maxsize=256)
def render(text: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """One line. Its height depends on the size alone."""
    ours = _font(_our_file(bold), size)
    pieces = []
    for file, script, run in [("", "", text)] if text.isascii() else _runs(visible(text)):
        font = _font(file, round(size * 0.9), script) if file else ours
        # SDL refuses text that has no width.
        with suppress(pygame.error, ValueError):
            piece, rise = font.render(run if file else _spaced(run), True, colour), font.get_ascent()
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
    if PICTURE in text:
        runs = text.split(PICTURE)
        return sum(width(run, size, bold) for run in runs) + (len(runs) - 1) * round(size * PICTURE_WIDTH)
    if text.isascii() and text.isprintable():
        return _font(_our_file(bold), size).size(_spaced(text))[0]
    return render(text, size, (0, 0, 0), bold).width


@lru_cache(maxsize=256)
def wrap(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    """Lines no wider than `room`. A word too long for one, such as a path, is broken."""
    lines = [""]
    for word in text.split():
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
    if width(text, size, bold) <= room:
        return text
    while text and width(text + "…", size, bold) > room:
        text = text[:-1]
    return text + "…"
