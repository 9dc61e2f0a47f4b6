"""Pages to read, and the blocks that they are made of.

Each block has `lines`, which say the same in words. A front end that can't draw the block shows those.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Day, Table
from pegwise.app.view.proofs import Bracket, KeyEntry
from pegwise.coach.values.puzzles import WorkedPuzzle
from pegwise.core.rules_in_words import say_codes_allowed, say_how_marks_are_earned
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.dates import weekday_and_date
from pegwise.wording.messages import _, labelled
from pegwise.wording.numbers import format_percent
from pegwise.wording.sentence import Face, Pegs, Sentence, spaced

MOST_STARS = 3
_LONGEST_BAR = 20  # characters


class Heading(NamedTuple):
    text: str

    @property
    def lines(self) -> list[str]:
        """The heading as one line, with a colon unless it ends as a sentence does."""
        return [self.text if self.text.endswith((".", "!", "?")) else _("{heading}:", heading=self.text)]


class Section(NamedTuple):
    """The start of a card, which holds the blocks that follow, up to the next section, outcome or board."""

    title: str
    links: tuple[Button, ...] = ()  # stand beside the title. The view lists them too, as `Weight.IN_BODY`
    is_placeholder: bool = False  # the title only keeps the card's place, and isn't worth saying

    @property
    def lines(self) -> list[str]:
        return [] if self.is_placeholder else [self.title]


class Month(NamedTuple):
    """A whole month of daily codes. A click on a day that has come is `Choose`, with its index."""

    days: tuple[Day, ...]
    key: str = ""  # where the days are too small for a finger, a click anywhere presses this instead

    @property
    def lines(self) -> list[str]:
        """A line for each day that has been played."""
        return ["  " + labelled(weekday_and_date(day.date), day.words) for day in self.days if day.outcome]


class Pairs(NamedTuple):
    """A list of terms and their meanings, such as keys and what they do."""

    rows: tuple[tuple[str, str], ...]
    typed_rows: tuple[tuple[str, str], ...] = ()  # in place of `rows`, for a front end that reads lines
    touch_rows: tuple[tuple[str, str], ...] = ()  # in place of `rows`, on a touch screen

    @property
    def lines(self) -> list[str]:
        return [Sentence("  ", term, " - ", meaning) for term, meaning in self.typed_rows or self.rows]


class SignKey(NamedTuple):
    """Every sign that a card can put on the board, with what it means."""

    badges: tuple[KeyEntry, ...]
    bracket: Bracket  # an example, to draw over as many pegs as it has holes
    bracket_meaning: str
    is_lettered: bool  # whether marks are drawn as O and X

    @property
    def lines(self) -> list[str]:
        """Nothing, since a front end that doesn't draw signs says each one in words."""
        return []


class Bar(NamedTuple):
    label: str
    size: float
    text: str  # the size in figures, or nothing


class Distribution(NamedTuple):
    """A chart of a few bars. `lit` is the index of a bar to highlight."""

    label: str  # empty if a section's title says it
    bars: tuple[Bar, ...]
    lit: int | None = None

    @property
    def lines(self) -> list[str]:
        """The chart as text: its label, and then a row of `#` for each bar that has a figure."""
        largest = max(bar.size for bar in self.bars) or 1
        bars = []
        for index, (label, size, text) in enumerate(self.bars):
            if text:
                # Translators: This is a count of games in a chart, which includes the game just played.
                figure = _("{figure}, with this one", figure=text) if index == self.lit else text
                bars.append(
                    f"  {label:>2} {'#' * math.ceil(size * _LONGEST_BAR / largest):<{_LONGEST_BAR}} {figure}"
                )
        # No colon: a script on a pipe takes a line that ends in one for a prompt.
        return [*filter(None, [self.label]), *bars]


class Trend(NamedTuple):
    """A line chart of a share from 0 to 1 for each of two or more games, the oldest first."""

    label: str
    shares: tuple[float, ...]
    average: tuple[float, ...]  # of each game and the few before it
    first: str  # the dates of the games at its two ends
    last: str
    share_label: str = ""  # the chart's key: what a dot is,
    average_label: str = ""  # and what the line is

    @property
    def lines(self) -> list[str]:
        """The chart as one line: its label, its dates and each game's percentage."""
        shares = ", ".join(map(format_percent, self.shares))
        span = self.first
        if self.last != self.first:
            # Translators: These are two dates.
            span = _("{first} to {last}", first=self.first, last=self.last)
        return [labelled(f"{self.label} ({span})", shares) + "."]


class Outcome(NamedTuple):
    """How a game ended, in large type on a banner."""

    code: str  # a sentence of pegs alone, or nothing while it is hidden
    headline: str
    remark: str
    is_won: bool = False
    stars: int | None = None  # on a card for a child, how many of `MOST_STARS` were earned

    @property
    def lines(self) -> list[str]:
        code = self.code and _("The code: {code}", code=self.code)
        return [*filter(None, (self.headline, self.stars_in_words, code, self.remark))]

    @property
    def stars_in_words(self) -> str:
        return _("Stars: {stars} of {most}", stars=self.stars, most=MOST_STARS) if self.stars else ""


class CaptionedGame(NamedTuple):
    caption: str
    board: Board
    is_winner: bool = False


class SideBySide(NamedTuple):
    """One or two finished games at the same code, as pictures under their captions."""

    games: tuple[CaptionedGame, ...]
    if_no_turns: str = ""  # stands in place of a game's board, if its turns aren't known

    @property
    def lines(self) -> list[str]:
        """Each game's caption and then its turns, one game after the other."""
        lines: list[str] = []
        for caption, board, _is_winner in self.games:
            written = board.spelling.write_turns(board.turns)
            lines += caption, *(Sentence("  ", line) for line in written or [self.if_no_turns])
        return lines


class Figures(NamedTuple):
    """A row of numbers, each with its label, such as `4` and `Guesses a game`."""

    figures: tuple[tuple[str, str], ...]

    @property
    def lines(self) -> list[str]:
        """One line that gives each label and its number, leaving out any number that is still empty."""
        known = [labelled(label, figure) + "." for figure, label in self.figures if figure]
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


class PuzzleSheet(NamedTuple):
    """Puzzles to print and solve with a pencil."""

    spelling: Spelling
    puzzles: tuple[WorkedPuzzle, ...]

    @property
    def title(self) -> str:
        return _("Pegwise puzzles: {board}", board=title_of(self.spelling.rules))

    @property
    def rules_text(self) -> tuple[str, str]:
        """The rules in two lines, for someone who has never played."""
        rules = self.spelling.rules
        codes = say_codes_allowed(rules, self.spelling.write(rules.symbols))
        return spaced(_("Find the one code that fits every guess."), codes), say_how_marks_are_earned(rules)

    @property
    def lines(self) -> list[str]:
        """The rules and each puzzle's turns as lines of text, without the answers."""
        lines = [*self.rules_text]
        for number, puzzle in enumerate(self.puzzles, 1):
            lines += _("Puzzle {puzzle}:", puzzle=number), *self.spelling.write_turns(puzzle.turns)
        return lines


def _code_as_pegs(faces: Mapping[str, Face], code: str) -> Pegs:
    return Pegs("".join(faces[key].label for key in code), tuple(faces[key] for key in code))


Block = (
    str
    | Heading
    | Pairs
    | SignKey
    | Section
    | Month
    | Board
    | Verbatim
    | Codes
    | PuzzleSheet
    | Outcome
    | SideBySide
    | Figures
    | Distribution
    | Table
    | Trend
)


def lines_of(block: Block) -> list[str]:
    """Return any block of a page as lines of text. A board is a picture, and gives only its verdicts."""
    if isinstance(block, Board):
        judged = zip(block.spelling.write_turns(block.turns), block.verdicts, block.codes_left, strict=False)
        return [Sentence(line, f" ({verdict.label}, {left})") for line, verdict, left in judged]
    return [block] if isinstance(block, str) else list(block.lines)


class Page(NamedTuple):
    """A page of blocks, one under another. It may be of any length, since a front end scrolls it."""

    blocks: tuple[Block, ...]

    @property
    def groups(self) -> list[list[Block]]:
        """The blocks as they are drawn: each `Section` with the blocks in its card, and any other alone."""
        groups: list[list[Block]] = []
        for block in self.blocks:
            stands_apart = isinstance(block, Section | Outcome | Board | SideBySide)
            if groups and isinstance(groups[-1][0], Section) and not stands_apart:
                groups[-1].append(block)
            else:
                groups.append([block])
        return groups

    @property
    def links(self) -> tuple[Button, ...]:
        return tuple(link for block in self.blocks if isinstance(block, Section) for link in block.links)
