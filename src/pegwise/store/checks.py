"""Checks on the values in a file. A `read_` function returns a sound value, and raises on any other."""

from datetime import date
from typing import Any

from pegwise.core import names
from pegwise.core.marking import MOST_TURNS
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

TURNS = range(1, MOST_TURNS + 1)
SCORES = range(1, MOST_TURNS + 2)
COUNTS = range(2**62)  # with room to add to one inside SQLite's 64 bits
_LONGEST_LABEL = 200


def read_given_name(value: object) -> str:
    """Return a stored name, cleaned as a typed one is, or "" for somebody who has given none."""
    return names.given_name(read_str(value))


def read_int(number: object, allowed: range) -> int:
    """Return a stored value as it is. Raises `ValueError` unless it is an integer in `allowed`."""
    if not isinstance(number, int) or number not in allowed:
        raise ValueError(number)
    return int(number)


def read_str(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def read_label(value: object) -> str:
    """Return a stored id or key. Raises `ValueError` unless it is short, and safe to show."""
    if len(label := read_str(value)) > _LONGEST_LABEL or names.strip_invisible(label) != label:
        raise ValueError(value)
    return label


def read_text(value: object) -> str:
    """Return a stored text of one or more lines, without the characters that aren't safe to show."""
    return "\n".join(map(names.strip_invisible, read_str(value).split("\n")))


def read_rules(board_name: object, guess_limit: object) -> Rules:
    return Rules.named(read_str(board_name))._replace(guess_limit=read_int(guess_limit, TURNS))


def read_hole(rules: Rules, number: object) -> int:
    """Return a stored hole's number, from 1. Raises `ValueError` if the board has no such hole."""
    return read_int(number, range(1, rules.holes + 1))


def read_symbol(rules: Rules, key: str) -> str:
    """Return a stored symbol's character. Raises `KeyError` if the board has no such symbol."""
    return Spelling(rules).faces[key].label


def read_note(rules: Rules, stored: Any) -> Note:
    """Return a note that is stored as `[symbol, is in, hole or null]`, checked against the board."""
    symbol, is_in, hole = stored
    return Note(read_symbol(rules, symbol), bool(is_in), None if hole is None else read_hole(rules, hole))


def read_day(value: object) -> date:
    # A streak looks at the days on either side, so the calendar's first and last won't do.
    if (day := date.fromisoformat(read_str(value))) in (date.min, date.max):
        raise ValueError(value)
    return day
