"""Nothing read from a file is trusted: a row that makes no sense is `Damaged`."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache, wraps
from typing import Any, TypeVar

from pegwise.core.marking import MOST_TURNS
from pegwise.core.names import read_name, visible
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules

T = TypeVar("T")
TURNS = range(1, MOST_TURNS + 1)
SCORES = range(1, MOST_TURNS + 2)
COUNTS = range(2**62)  # with room to add to one inside SQLite's 64 bits
_LONGEST_LABEL = 200

name = lru_cache(maxsize=64)(read_name)


class Damaged(Exception):
    """One row can't be read."""


def checked(decode: Callable[..., T]) -> Callable[..., T]:
    @wraps(decode)
    def decode_or_refuse(*row: object) -> T:
        try:
            return decode(*row)
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
            raise Damaged from error

    return decode_or_refuse


def one_of(number: object, allowed: range) -> int:
    if not isinstance(number, int) or number not in allowed:
        raise ValueError(number)
    return int(number)


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def label(value: object) -> str:
    """An id or a key: short, and safe to show."""
    if len(found := text(value)) > _LONGEST_LABEL or visible(found) != found:
        raise ValueError(value)
    return found


def sentences(value: object) -> str:
    return "\n".join(map(visible, text(value).split("\n")))


def board(board_name: object, guess_limit: object) -> Rules:
    return Rules.named(text(board_name))._replace(guess_limit=one_of(guess_limit, TURNS))


def hole(rules: Rules, number: object) -> int:
    return one_of(number, range(1, rules.holes + 1))


def notes(rules: Rules, saved: Iterable[Any]) -> tuple[Note, ...]:
    symbols = {symbol: symbol for symbol in rules.symbols}
    return tuple(
        Note(symbols[symbol], bool(is_in), None if place is None else hole(rules, place))
        for symbol, is_in, place in saved
    )


def day(value: object) -> date:
    # A streak looks at the days on either side, so the calendar's first and last won't do.
    if (found := date.fromisoformat(text(value))) in (date.min, date.max):
        raise ValueError(value)
    return found
