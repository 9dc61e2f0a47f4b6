"""Where `#` starts a comment, and where it may be a number's sign or part of a header."""

import re

from pegwise.core.errors import BadWrittenGame
from pegwise.core.symbols import Spelling
from pegwise.reader.header import SPACES, Header
from pegwise.reader.legend import Legend
from pegwise.reader.text import LONGEST_TURN
from pegwise.reader.turns import is_turn
from pegwise.reader.vocabulary import TURN_WORDS, any_of

_TURN_SIGN = re.compile(rf"\b({any_of(TURN_WORDS | {'number'})}) ?# ?(?=[0-9]{{1,2}}\b)", re.IGNORECASE)
_FIRST_SIGN = re.compile(r"^([^0-9#]{0,80}[^\W0-9]) ?#(?=[0-9]{1,2}[.):])")
_LABEL_SIGN = re.compile(rf"\b({any_of(TURN_WORDS)}) ?#(?=\"? ?[,;|\t]| +guess)", re.IGNORECASE)
_SIGNED_CELL = re.compile(r'(?<![^,;|\t"])#(?=(?:[0-9]+|N/A|[A-Z/0]+[!?])"?(?:[,;|\t]|$))')
_NUMBERED_HEADER = re.compile(r'[ |"]*#"?(?: *[,;|\t]| {2,}guess\b)', re.IGNORECASE)
_SIGNED_NUMBER = re.compile(r"\W*?#(?P<number>[0-9]{1,2})(?P<stop>[.):]?) +(?P<rest>.*)")


def without_comment(line: str, header: Header | None) -> str:
    """No comment starts at the sign of `Guess #1:` or `Guess #`, or in a spreadsheet's cell: `#2`, `#N/A`."""
    if "#" not in line:
        return line
    line = _FIRST_SIGN.sub(r"\1 ", _LABEL_SIGN.sub(r"\1 no", _TURN_SIGN.sub(r"\1 ", line)))
    if header and header.delimiter != SPACES:
        line = _SIGNED_CELL.sub("", line)
    return line.partition("#")[0]


def refuse_signed_turn(spelling: Spelling, legend: Legend, comment: str) -> None:
    """`#1 1122 1 0` may be turn 1. But `#1 1 2 2 1 0` is a turn made into a comment."""
    found = _SIGNED_NUMBER.match(comment[:LONGEST_TURN])
    if not (found and is_turn(spelling, legend, found["rest"])):
        return
    if (
        found["stop"]
        or re.match(r"\w\w", found["rest"])
        or not is_turn(spelling, legend, comment.lstrip(" #"))
    ):
        number = found["number"]
        raise BadWrittenGame(f"That could be a turn or a comment. Start it with '{number}.', or with '# '.")


def may_be_header(comment: str) -> bool:
    """A header's first label may be `#`."""
    return _NUMBERED_HEADER.match(comment) is not None
