"""Sentences that have pegs and marks in them."""

from collections.abc import Iterable
from typing import NamedTuple


class Face(NamedTuple):
    """How a symbol looks: the key that types it, and its colour's name if it has one."""

    label: str
    colour: str = ""


class Pegs(NamedTuple):
    """One peg or a whole code, as a part of a sentence."""

    words: str
    faces: tuple[Face, ...]


class MarkPegs(NamedTuple):
    """Black and white marks, as a part of a sentence."""

    words: str
    exact: int
    misplaced: int


class MarkLetter(NamedTuple):
    """The O or the X that heads a letter board's counts of marks, as a part of a sentence."""

    words: str
    is_exact: bool


class Reference(NamedTuple):
    """Words that name guesses or holes by number. They are set apart so as not to be taken for pegs' keys."""

    words: str


Part = str | Pegs | MarkPegs | MarkLetter | Reference


class Sentence(str):
    """A string that also knows its `parts`, so that a front end can draw the pegs and marks in it.

    The constructor, `+`, `join` and a message's slots keep the parts. An f-string loses them.

    >>> Sentence("No ", Pegs("red (1)", (Face("1", "red"),)), ".")
    'No red (1).'
    """

    parts: tuple[Part, ...]
    english = ""  # the message that this translates, if that has no slots

    def __new__(cls, *pieces: Part) -> "Sentence":
        parts: list[Part] = []
        for part in (part for piece in pieces for part in parts_of(piece)):
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
        sentence = super().__new__(cls, "".join(map(words_of, parts)))
        sentence.parts = tuple(parts)
        return sentence

    def __add__(self, other: str) -> "Sentence":
        return Sentence(self, other)

    def __radd__(self, other: str) -> "Sentence":
        return Sentence(other, self)

    def join(self, pieces: Iterable[str]) -> "Sentence":
        return Sentence(*[each for piece in pieces for each in (self, piece)][1:])


def parts_of(text: Part) -> tuple[Part, ...]:
    """Return a sentence's parts. Any other string, such as a player's name, is one part of plain text."""
    return text.parts if isinstance(text, Sentence) else (text,) if text else ()


def words_of(part: Part) -> str:
    """Return one part of a sentence as plain text."""
    return part if isinstance(part, str) else part.words


def spaced(*sentences: str) -> Sentence:
    """Join sentences with spaces, leaving out the empty ones."""
    return Sentence(" ").join(filter(None, sentences))


def without_stop(sentence: str) -> Sentence:
    """Return a sentence without its full stop, to serve as a heading."""
    *parts, last = parts_of(sentence)
    return Sentence(*parts, last.removesuffix(".") if isinstance(last, str) else last)


def first_to_fit(longest: int, *texts: str) -> str:
    """Return the first of the texts that has at most `longest` characters, or else the last text."""
    return next((text for text in texts if len(text) <= longest), texts[-1])
