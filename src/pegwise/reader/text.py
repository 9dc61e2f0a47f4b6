"""From text to lines, without the differences that only editors and keyboards make."""

import re
import unicodedata

from pegwise.core.errors import BadWrittenGame

LARGEST_FILE = 1 << 20  # bytes of a file, or characters of a text
MOST_LINES = 1000  # that aren't empty: fifteen for each turn. Each takes a close reading
LONGEST_TURN = 500  # characters: twelve of the longest names and their marks fit with room to spare

TOO_LARGE = "That is more than 1 MB. Give a file that holds one game."
NOT_TEXT = "That is not plain text. Save the game as text or as CSV."

_DOCUMENTS = ("PK\x03\x04", "%PDF", "{\\rtf")
_TERMINAL_STYLE = re.compile("\x1b\\[[0-9;]{0,20}m")
_LINE_END = re.compile("\r{0,2}\n|[\r\f\v\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe0e\ufe0f\ufeff]")
_BLANK = re.compile(r"[\s,;|:=+*~`\"'\u2013\u2014\u2500-\u257f-]*|\s*_{13,}\s*|\s*[\[\]]\s*")
_DRAWN_BAR = re.compile("[│┃║]")
_QUOTES = re.compile("[\"'`\u2018\u2019\u201c-\u201e«»]")


def lines_of(text: str) -> list[str]:
    if len(text) > LARGEST_FILE:
        raise BadWrittenGame(TOO_LARGE)
    if text.startswith(_DOCUMENTS) or "\0" in text:
        raise BadWrittenGame(NOT_TEXT)
    return _LINE_END.split(normal(_TERMINAL_STYLE.sub("", text)))


def is_blank(line: str) -> bool:
    """Whether a line is empty, or only a rule."""
    return _BLANK.fullmatch(line) is not None


def normal(text: str) -> str:
    """Full-width digits, no-break spaces, drawn bars and typeset minus signs become the ordinary ones."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _DRAWN_BAR.sub("|", plain).replace("\u2212", "-")


def tidy(text: str) -> str:
    """One short line: no quotes, and single spaces."""
    return " ".join(_QUOTES.sub("", normal(text)).split())


def tidy_turn(text: str) -> str:
    line = tidy(text)
    if len(line) > LONGEST_TURN:
        raise BadWrittenGame("That is too long to be a turn. Write one guess and its marks on each line.")
    return line
