"""Pages to read, and most of the blocks that they are made of. `charts` and `puzzle_sheet` have the rest.

Each block has `lines`, which say the same in words. A front end that can't draw the block shows those.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.controls import Table
from pegwise.app.view.puzzle_sheet import PuzzleSheet
from pegwise.core.marking import Earned, Turn
from pegwise.wording.sentence import Face, Pegs, Sentence

_LONGEST_BAR = 20  # characters


class Heading(NamedTuple):
    text: str

    @property
    def lines(self) -> list[str]:
        """The heading as one line, with a colon unless it ends as a sentence does."""
        return [self.text if self.text.endswith((".", "!", "?")) else self.text + ":"]


class Pairs(NamedTuple):
    """A list of terms and their meanings, such as keys and what they do."""

    rows: tuple[tuple[str, str], ...]
    typed_rows: tuple[tuple[str, str], ...] = ()  # in place of `rows`, for a front end that reads lines
    touch_rows: tuple[tuple[str, str], ...] = ()  # in place of `rows`, on a touch screen

    @property
    def lines(self) -> list[str]:
        return [Sentence("  ", term, " - ", meaning) for term, meaning in self.typed_rows or self.rows]


class ExampleGuess(NamedTuple):
    turn: Turn
    earned: tuple[Earned, ...]
    text: str


class Example(NamedTuple):
    """A code, and some guesses at it with their marks explained."""

    faces: Mapping[str, Face]
    code: str
    samples: tuple[ExampleGuess, ...]

    @property
    def lines(self) -> list[str]:
        samples = (
            Sentence("  ", _code_as_pegs(self.faces, guess), f" gets {mark}. ", text)
            for (guess, mark), _, text in self.samples
        )
        return [Sentence("For example, if the code is ", _code_as_pegs(self.faces, self.code), ":"), *samples]


class Bar(NamedTuple):
    label: str
    size: float
    text: str  # the size in figures, or nothing


class Distribution(NamedTuple):
    """A chart of a few horizontal bars. `lit` is the index of a bar to highlight."""

    label: str
    bars: tuple[Bar, ...]
    lit: int | None = None

    @property
    def lines(self) -> list[str]:
        """The chart as text: its label, and then a row of `#` for each bar that has a figure."""
        largest = max(bar.size for bar in self.bars) or 1
        bars = (
            f"  {label:>2} {'#' * math.ceil(size * _LONGEST_BAR / largest):<{_LONGEST_BAR}} {text}"
            + ", with this one" * (index == self.lit)
            for index, (label, size, text) in enumerate(self.bars)
            if text
        )
        # No colon: a script on a pipe takes a line that ends in one for a prompt.
        return [self.label, *bars]


class Outcome(NamedTuple):
    """How a game ended, in large type."""

    code: str  # a sentence of pegs alone, or nothing while it is hidden
    headline: str
    remark: str
    is_won: bool = False

    @property
    def lines(self) -> list[str]:
        return [self.headline, *(["The code: " + self.code] if self.code else []), self.remark]


class Figures(NamedTuple):
    """A row of numbers, each with its label, such as `4` and `days running`."""

    figures: tuple[tuple[str, str], ...]

    @property
    def lines(self) -> list[str]:
        """One line that gives each label and its number, leaving out any number that is still empty."""
        known = [f"{label.capitalize()}: {figure}." for figure, label in self.figures if figure]
        return [" ".join(known)] if known else []


class Verbatim(NamedTuple):
    """A short text to copy by eye or by mouse. It may have several lines."""

    text: str

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class Codes(NamedTuple):
    """A list of codes, drawn as pegs."""

    faces: Mapping[str, Face]
    codes: tuple[str, ...]

    @property
    def lines(self) -> list[str]:
        return [Sentence(" ").join(Sentence(_code_as_pegs(self.faces, code)) for code in self.codes)]


def _code_as_pegs(faces: Mapping[str, Face], code: str) -> Pegs:
    return Pegs("".join(faces[key].label for key in code), tuple(faces[key] for key in code))


Block = (
    str
    | Heading
    | Pairs
    | Example
    | Verbatim
    | Codes
    | PuzzleSheet
    | Outcome
    | Figures
    | Distribution
    | Table
    | SplitBar
    | Trend
)


def lines_of(block: Block) -> list[str]:
    """Return any block of a page as lines of text."""
    return [block] if isinstance(block, str) else list(block.lines)


class Page(NamedTuple):
    """A page of blocks, one under another. It may be of any length, since a front end scrolls it."""

    blocks: tuple[Block, ...]
