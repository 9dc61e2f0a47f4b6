"""A key to the pegs, such as `X = right place, O = wrong place`."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pegwise.reader.labels import Meaning, meaning_of, tells_placing
from pegwise.reader.vocabulary import (
    COUNTS,
    OTHER_PEGS,
    PAIRED,
    PEGS,
    SENSES,
    Sense,
    is_filler,
    singular,
    words_of,
)

_LINKS = frozenset(("=", ":", "means", "mean", "indicates", "is", "are", "for"))
_ALSO_PROSE = frozenset(("a", "i", "out", *"-.*_'"))  # these name a peg only before a link
_SENTENCE_END = re.compile(r"(?<=\w\w)[.!?](?: |$)")


class Entry(NamedTuple):
    name: str
    meaning: Meaning | None
    is_clear: bool  # whether every word of its description was understood


def read_key(line: str) -> list[Entry]:
    """What a line says of each peg that it names."""
    return [entry for sentence in _SENTENCE_END.split(line) for entry in _entries(sentence)]


def senses_mentioned(line: str) -> str:
    """The marks that a line speaks of, in order, as E, M and T. "Right colours" may be a total."""
    senses = "".join(_sense(word) or "." for word in words_of(line) if not is_filler(word))
    senses = re.sub("(?:RS)?(?:WP|NR?P)", "M", senses)
    senses = re.sub("(?:RS?)+P", "E", senses).replace("RS", "T")
    return re.sub("[^EMT]", "", senses)


def _entries(sentence: str) -> Iterator[Entry]:
    names, descriptions = _names_and_descriptions(words_of(sentence, "=:-_"))
    describes = [tells_placing(_senses(words)) for words in descriptions]
    if names and describes[0] and not describes[-1]:  # "right place = X"
        descriptions, describes = descriptions[:-1], [False]
    else:
        descriptions = descriptions[1:]
    for group, words in zip(names, descriptions, strict=True):
        senses = _senses(words)
        meaning = None if describes[0] else meaning_of(senses)
        is_title = len({PEGS[name] for name in group if name in PEGS}) > 1  # "Bulls and Cows: ..."
        if tells_placing(senses) or describes[0] or (meaning and not is_title):
            is_repeated = len(set(words)) == 2 < len(words)  # "Pico Pico" is marks
            is_clear = not (is_title or is_repeated) and all(
                _sense(word) or _adds_nothing(word) for word in words
            )
            yield from (Entry(name, meaning, is_clear) for name in group)


def _names_and_descriptions(words: list[str]) -> tuple[list[list[str]], list[list[str]]]:
    """Groups of names, and the words before, between and after the groups."""
    names: list[list[str]] = []
    descriptions: list[list[str]] = [[]]
    flags: list[bool] = []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        # In "X = black" the second name is the description, but in "Key: black = ..." it isn't.
        describes = before in _LINKS and flags[-2:-1] == [True] and singular(word) in PEGS
        flags.append(_could_name(word, before, after) and not describes)
    for are_names, run in groupby(zip(flags, words, strict=True), key=lambda pair: pair[0]):
        found = [word for _, word in run]
        if not are_names:
            descriptions[-1] += found
        elif names and all(map(_adds_nothing, descriptions[-1])):
            names[-1] += map(singular, found)
            descriptions[-1] = []
        else:
            names.append([*map(singular, found)])
            descriptions.append([])
    return names, descriptions


def _could_name(word: str, before: str, after: str) -> bool:
    if word in _ALSO_PROSE:
        return after in _LINKS or (before == "=" and word != "-")
    is_sign = len(word) == 1 and not word.isdigit() and word not in _LINKS
    return is_sign or any(singular(word) in names for names in (PEGS, PAIRED, OTHER_PEGS))


def _adds_nothing(word: str) -> bool:
    return (
        is_filler(word) or word in _LINKS or word in _ALSO_PROSE or word in ("no", "one", "1", "each", "or")
    )


def _sense(word: str) -> str:
    name = singular(word)
    return SENSES.get(name) or (PEGS.get(name, "") if len(name) > 1 else "")


def _senses(words: list[str]) -> str:
    senses = (Sense.NOT if COUNTS.get(word) == 0 else _sense(word) for word in words if word not in _LINKS)
    return re.sub("NS+", "N", "".join(senses))
