"""The guess at the start of a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.core.errors import BadCode
from pegwise.core.rules import BLANK, has_blanks
from pegwise.core.rules import read_guess as read_keys
from pegwise.core.symbols import Spelling
from pegwise.reader.symbols import Symbols, symbols_of
from pegwise.reader.text import tidy_turn
from pegwise.wording.english import counted

_PUNCTUATION = " ,;:|/.?!=<>()[]{}*+-\u2013\u2014•·→⇒⚫⚪●○⬛⬜"


class Word(NamedTuple):
    gap: str  # the punctuation before it
    text: str
    end: int


def read_guess(spelling: Spelling, text: str) -> str:
    """A guess alone, in keys, initials or names."""
    symbols = symbols_of(spelling)
    words = _words(symbols, tidy_turn(text))
    return read_keys(spelling.rules, "".join(symbols.keys(word.text) for word in words))


def split_guess(spelling: Spelling, line: str) -> tuple[str, str]:
    """The guess that a tidy line starts with, and the rest of the line."""
    symbols = symbols_of(spelling)
    words = opening_words(spelling, line)
    code = _code(spelling, "".join(symbols.keys(word.text) for word in words))
    return code, line[words[-1].end :]


def opening_words(spelling: Spelling, line: str) -> list[Word]:
    """The words that are meant as the guess, even if they are too few or not on the board."""
    symbols, holes = symbols_of(spelling), spelling.rules.holes
    taken: list[Word] = []
    for word in _words(symbols, line):
        if taken and not _goes_on(symbols, taken, word):
            break
        taken.append(word if taken else _without_marks(word, holes))
        if sum(symbols.length(word.text) for word in taken) >= holes:
            break
    return taken


def _words(symbols: Symbols, line: str) -> Iterator[Word]:
    """A player's own names are never taken apart, whatever punctuation they hold."""
    gap = re.escape("".join(char for char in _PUNCTUATION if char not in symbols.meanings))
    names = sorted(filter(symbols.is_name, symbols.meanings), key=len, reverse=True)
    whole_names = "".join(f"{re.escape(name)}(?![^{gap}])|" for name in names)
    for found in re.finditer(f"([{gap}]*+)({whole_names}[^{gap}]+)", line, re.IGNORECASE):
        yield Word(found[1].replace(" ", ""), found[2], found.end())


def _goes_on(symbols: Symbols, taken: list[Word], word: Word) -> bool:
    """A guess keeps to one style. Otherwise the short `1234 0 0` would pass for `12340` with no marks."""
    if symbols.is_name(word.text):
        return True
    if len(taken) > 1 and word.gap != taken[1].gap:
        return False
    if word.text[0].isdigit() and not any(map(str.isdigit, symbols.meanings)):
        return False
    in_groups = symbols.length(taken[0].text) > 1
    if in_groups:
        return len(word.text) > 1 and symbols.knows(word.text)
    return len(word.text) == 1 or not (symbols.knows(word.text) or word.text[0].isdigit())


def _without_marks(word: Word, holes: int) -> Word:
    """Marks may touch the guess where digits give way to letters, or letters to digits: `1122BW`."""
    guess, rest = word.text[:holes], word.text[holes:]
    if (guess.isdigit() and rest.isalpha()) or (guess.isalpha() and rest[:1].isdigit()):
        return Word(word.gap, guess, word.end - len(rest))
    return word


def _code(spelling: Spelling, keys: str) -> str:
    rules = spelling.rules
    if len(keys) != rules.holes:
        may_lack_blanks = has_blanks(rules) and not spelling.names and len(keys) < rules.holes
        raise BadCode(
            f"The guess has {counted(len(keys), 'symbol')}, and this board has {rules.holes} holes. "
            f"Write one for each{f', with {BLANK} for a blank' if may_lack_blanks else ''}."
        )
    return read_keys(rules, keys)
