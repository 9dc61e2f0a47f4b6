"""Finding what could be a code, or a mistyped one, among other words."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.core.symbols import Spelling
from pegwise.reader.symbols import Symbols, symbols_of
from pegwise.reader.vocabulary import is_known

_WORD = re.compile(r"[^\s,;:|/.=<>()\[\]{}!?~…\u2013\u2014-]+")


class Sighting(NamedTuple):
    start: int
    end: int
    is_whole: bool  # otherwise it has a symbol too few, too many or wrong


def codes_in(spelling: Spelling, text: str) -> Iterator[Sighting]:
    symbols, holes = symbols_of(spelling), spelling.rules.holes
    fewest = max(holes - 1, 2)
    apart: deque[re.Match[str] | None] = deque(maxlen=holes)  # of the last words, those that are one symbol
    for found in _WORD.finditer(text):
        word = found[0]
        is_symbol = symbols.is_name(word) or (len(word) == 1 and _could_be_symbol(symbols, word))
        apart.append(found if is_symbol else None)
        if is_symbol:
            if len(run := [each for each in apart if each]) >= fewest:
                yield Sighting(run[0].start(), found.end(), len(run) == holes)
            continue
        if word.isalpha() and is_known(word):
            continue
        if len(word) == holes and not (word.isalpha() and word.istitle()) and symbols.knows(word):
            yield Sighting(*found.span(), is_whole=True)
        elif fewest <= len(word) <= holes + 1 and _is_mostly_symbols(symbols, word, fewest):
            yield Sighting(*found.span(), is_whole=False)


def _is_mostly_symbols(symbols: Symbols, word: str, fewest: int) -> bool:
    # Many ordinary words are made of a board's letters, so only capitals count.
    return sum(_could_be_symbol(symbols, char) and not char.islower() for char in word) >= fewest


def _could_be_symbol(symbols: Symbols, char: str) -> bool:
    return char.isdigit() or symbols.knows(char)
