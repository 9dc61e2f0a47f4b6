"""Splits a text into numbered lines and their comments, and holds the limits on its size."""

import json
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pegwise.core.errors import BadWrittenGame
from pegwise.formats.reader.doubts import BadLine
from pegwise.formats.reader.tokens import INVISIBLE, normalise
from pegwise.formats.reader.vocabulary import WORDS, Sense
from pegwise.wording.messages import _, ngettext

LARGEST_FILE = 1 << 20  # bytes of a file, or characters of a text
MOST_LINES = 1000  # that aren't empty: fifteen for each turn
MOST_TEXT = 100_000  # characters outside comments and JSON
LONGEST_TURN = 500  # characters: twelve of the longest names and their marks fit with room to spare

_DOCUMENT_STARTS = ("PK\x03\x04", "%PDF", "{\\rtf")
_RULED = re.compile(r"[\s,;|:=*~`\"'\[\]\u2013\u2014\u2500-\u257f-]*+|\s*+(?:_{13,}+|\+(?:[-=]{3,}+\+)++)\s*")
_JSON = re.compile(r'[\s\[]*+\{\s*+"')
_TURN_WORDS = "|".join(word for word, (_name, senses) in WORDS.items() if Sense.TURN in senses)
# A # starts no comment in `Guess #1`, a column headed `#`, and a spreadsheet's `#N/A`.
_NUMBER_SIGN = re.compile(
    rf"""(?i:\b(?:{_TURN_WORDS}|number)\ ?\#(?=\ ?[0-9]{{1,2}}\b|"?\ ?[,;|\t]|\ +guess))
    | ^[^\W0-9]++\ ?\#(?=[0-9]{{1,2}}[.):])
    | (?:^|[,;|\t])[ "]?\#(?="?\ ?[,;|\t]|\ {{2,}}+(?i:guess)|N/A|[A-Z/0]{{3,6}}[!?])""",
    re.VERBOSE,
)


class Line(NamedTuple):
    number: int  # from 1
    text: str
    comment: str = ""
    is_json: bool = False


def not_one_game(cause: str) -> BadWrittenGame:
    """Return the error for a text that seems to hold more than one game."""
    return BadWrittenGame(cause, _("Give one game at a time."))


def split_lines(text: str) -> list[Line]:
    """Return the text's lines, but for empty and ruled ones (`-----`). JSON over many lines counts as one."""
    check_size(len(text))
    if text.startswith(_DOCUMENT_STARTS) or "\0" in text:
        raise BadWrittenGame(_("That is not plain text."), _("Save the game as text or as CSV."))
    text = INVISIBLE.sub("", text).replace("\r\r\n", "\n")
    with suppress(ValueError, RecursionError):
        if isinstance(json.loads(text), list | dict):
            text = " ".join(text.split())
    numbered = enumerate(text.splitlines(), 1)
    filled = ((number, written) for number, written in numbered if written and not _RULED.fullmatch(written))
    kept = list(islice(filled, MOST_LINES + 1))
    if len(kept) > MOST_LINES:
        raise not_one_game(
            ngettext("That is more than {count} line.", "That is more than {count} lines.", MOST_LINES)
        )
    lines, room = [], MOST_TEXT
    for number, written in kept:
        lines.append(line := _parse_line(number, written))
        room -= 0 if line.is_json else len(line.text)
        if room < 0:
            cause = ngettext("That is over {count} character.", "That is over {count} characters.", MOST_TEXT)
            raise BadLine(number, not_one_game(cause))
    return lines


def has_result_grid(lines: list[Line]) -> bool:
    """Return whether there is a shared result: equal rows of up to three kinds of sign (`🟩🟨⬛`)."""
    rows = {index: line.text.strip() for index, line in enumerate(lines) if re.fullmatch(r"\W+", line.text)}
    is_block = len(rows) > 1 and max(rows) - min(rows) < len(rows) and len({*map(len, rows.values())}) == 1
    return is_block and len({*"".join(rows.values())} - {" "}) <= 3


def check_size(size: int) -> None:
    """Refuse a file or a text of more than 1 MB."""
    if size > LARGEST_FILE:
        raise not_one_game(_("That is more than 1 MB."))


def check_turn_length(length: int) -> None:
    if length > LONGEST_TURN:
        raise BadWrittenGame(
            _("That is too long to be a turn."), _("Write a guess and then its marks on each line.")
        )


def _parse_line(number: int, written: str) -> Line:
    """Split a line into its normalised text and its comment. A # that starts no comment becomes №."""
    if _JSON.match(written):
        return Line(number, written, is_json=True)
    start, rest = written[:LONGEST_TURN], written[LONGEST_TURN:]
    masked = _NUMBER_SIGN.sub(lambda found: found[0].replace("#", "\0"), start) if "#" in start else start
    text, _sign, comment = (masked + rest).partition("#")
    text = normalise(text.rstrip(" \t,;")[: MOST_TEXT + 1]).replace("\0", "№")
    return Line(number, "" if _RULED.fullmatch(text) else text, comment[:LONGEST_TURN].replace("\0", "#"))
