"""Text to read, with examples and figures.

Each block has `lines`: the same in words. A front end that has no better way to draw it shows those.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pegwise.core.marking import Earned, Mark, Turn
from pegwise.view.puzzle_sheet import PuzzleSheet
from pegwise.wording.sentence import Face, Pegs, Sentence

_LONGEST_BAR = 20  # characters


class Heading(NamedTuple):
    text: str

    @property
    def lines(self) -> list[str]:
        return [self.text + ":"]


class Pairs(NamedTuple):
    """Terms and what they mean: keys, or figures."""

    rows: tuple[tuple[str, str], ...]
    typed: tuple[tuple[str, str], ...] = ()  # in their place, for a front end that reads lines
    touched: tuple[tuple[str, str], ...] = ()  # in their place, on a touch screen

    @property
    def lines(self) -> list[str]:
        return [Sentence("  ", term, " - ", meaning) for term, meaning in self.typed or self.rows]


class Sample(NamedTuple):
    turn: Turn
    earned: tuple[Earned, ...]
    text: str


class Example(NamedTuple):
    """A code, and guesses at it with their marks explained."""

    faces: Mapping[str, Face]
    code: str
    samples: tuple[Sample, ...]

    @property
    def lines(self) -> list[str]:
        samples = (
            Sentence("  ", _pegs(self.faces, guess), f" gets {mark}. ", text)
            for (guess, mark), _, text in self.samples
        )
        return [Sentence("For example, if the code is ", _pegs(self.faces, self.code), ":"), *samples]


class Bar(NamedTuple):
    label: str
    size: float
    text: str  # the size in figures, or nothing


class Histogram(NamedTuple):
    label: str
    bars: tuple[Bar, ...]

    @property
    def lines(self) -> list[str]:
        most = max(bar.size for bar in self.bars) or 1
        bars = (
            f"  {bar.label:>2} {'#' * math.ceil(bar.size * _LONGEST_BAR / most):<{_LONGEST_BAR}} {bar.text}"
            for bar in self.bars
            if bar.text
        )
        return [f"{self.label}:", *bars]


class Verbatim(NamedTuple):
    """A short text to copy by eye or by mouse. It may have several lines."""

    text: str

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class Marks(NamedTuple):
    """A game's marks without its guesses. Its `lines` are emoji."""

    marks: tuple[Mark, ...]
    holes: int
    lines: tuple[str, ...]


class Codes(NamedTuple):
    """Codes, drawn as pegs."""

    faces: Mapping[str, Face]
    codes: tuple[str, ...]

    @property
    def lines(self) -> list[str]:
        return [Sentence(" ").join(Sentence(_pegs(self.faces, code)) for code in self.codes)]


def _pegs(faces: Mapping[str, Face], code: str) -> Pegs:
    return Pegs("".join(faces[key].label for key in code), tuple(faces[key] for key in code))


Block = str | Heading | Pairs | Example | Histogram | Verbatim | Marks | Codes | PuzzleSheet


def lines_of(block: Block) -> list[str]:
    return [block] if isinstance(block, str) else list(block.lines)


class Page(NamedTuple):
    """As long as it needs to be: a front end scrolls it."""

    blocks: tuple[Block, ...]
