"""A card is one point of an argument: a conclusion, one reason, and the proof drawn on the board.

Turns and holes count from 1.
"""

from enum import StrEnum
from typing import NamedTuple

from pegwise.wording.sentence import Pegs, Sentence, parts_of, spaced, words_of

PlayedPeg = tuple[int, int]  # a turn, and a hole of its guess


class Sign(StrEnum):
    """What a played peg is shown to earn. Of equal pegs in one guess, any could wear a tick or a cross."""

    TICK = "tick"  # it earns a mark
    CROSS = "cross"  # it earns none
    NOT_HERE = "not-here"  # it isn't exact, though it may earn a misplaced mark


class SignedPeg(NamedTuple):
    turn: int
    hole: int
    sign: Sign


class Ghost(NamedTuple):
    """A peg that the code is known, or supposed, to have in a hole."""

    hole: int
    symbol: str


class Card(NamedTuple):
    heading: str  # the conclusion, with no full stop
    reason: str = ""
    turns: tuple[int, ...] = ()  # the rows that matter; if there are any, the others are dimmed
    signs: tuple[SignedPeg, ...] = ()
    rings: tuple[PlayedPeg, ...] = ()  # pegs to look at, of which nothing is claimed
    ghosts: tuple[Ghost, ...] = ()
    is_supposing: bool = False  # its signs and ghosts rest on an idea that is only being tried
    shown: str = ""  # what the board adds to the reason, in words, for a reader who can't see it

    @property
    def words(self) -> Sentence:
        """All that it says and shows."""
        return under_heading(self.heading, self.reason, self.shown)

    @property
    def length(self) -> int:
        """The words on it, with each peg counted as one."""
        parts = parts_of(spaced(self.heading, self.reason))
        counted = (
            " ".join("o" * len(part.faces)) if isinstance(part, Pegs) else words_of(part) for part in parts
        )
        return len("".join(counted).split())


def under_heading(heading: str, *sentences: str) -> Sentence:
    """A heading and its sentences, as running text."""
    stop = "." if heading and not heading.endswith(("?", "!", ".")) else ""
    return spaced(Sentence(heading, stop), *sentences)
