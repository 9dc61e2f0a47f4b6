"""The charts of a review and of a player's progress. Like every block of a page, each has its `lines`."""

from itertools import accumulate, cycle
from typing import NamedTuple

from pegwise.wording.sentence import worded

_SPLIT_BAR_WIDTH = 30  # characters


class SplitBar(NamedTuple):
    """A bar in parts, which shows how a guess's possible marks would split the remaining codes."""

    label: str  # which guess this is, such as "Played"
    code: str  # a sentence of pegs alone
    parts: tuple[float, ...]  # the largest first; they add up to 1
    earned_part: int | None  # the index of the part that held the secret, if that is known
    text: str  # the split in a few words

    @property
    def lines(self) -> list[str]:
        """The bar as text: parts alternate between two signs, and any too small to show is left out."""
        bar, signs = "", cycle("=-")
        for index, end in enumerate(accumulate(self.parts)):
            if width := round(end * _SPLIT_BAR_WIDTH) - len(bar):
                bar += ("#" if index == self.earned_part else next(signs)) * width
        return [worded("{} {} [{}] {}", self.label, self.code, bar, self.text)]


class Trend(NamedTuple):
    """A line chart of a share from 0 to 1 for each of two or more games, the oldest first."""

    label: str
    shares: tuple[float, ...]
    average: tuple[float, ...]  # of each game and the few before it
    first: str  # the dates of the games at its two ends
    last: str

    @property
    def lines(self) -> list[str]:
        shares = ", ".join(f"{share:.0%}" for share in self.shares)
        span = self.first if self.first == self.last else f"{self.first} to {self.last}"
        return [f"{self.label} ({span}): {shares}."]
