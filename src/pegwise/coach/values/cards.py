"""Cards, and the signs that they draw on the board. Turns and holes count from 1."""

from enum import StrEnum
from typing import NamedTuple

from pegwise.wording.sentence import Pegs, Sentence, parts_of, spaced, words_of

PlayedPeg = tuple[int, int]  # a turn, and a hole of its guess


class Sign(StrEnum):
    """What a played peg is shown to earn. Among a guess's equal pegs, ticks and crosses could swap."""

    TICK = "tick"  # it earns a mark
    CROSS = "cross"  # it earns none
    NOT_HERE = "not-here"  # it isn't exact, though it may earn a misplaced mark


class SignedPeg(NamedTuple):
    """A played peg, and the sign that a card puts on it."""

    turn: int
    hole: int
    sign: Sign


class Ghost(NamedTuple):
    """A faint peg that shows the symbol that the code is known, or supposed, to have in a hole."""

    hole: int
    symbol: str


class Card(NamedTuple):
    """One point of a hint or a review: a heading, a reason, and what to highlight on the board."""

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
        """All that the card says and shows, as running text."""
        return join_under_heading(self.heading, self.reason, self.shown)

    @property
    def word_count(self) -> int:
        """The number of words in the heading and the reason, with each peg counted as one."""
        parts = parts_of(spaced(self.heading, self.reason))
        texts = (" ".join("o" * len(p.faces)) if isinstance(p, Pegs) else words_of(p) for p in parts)
        return len("".join(texts).split())


def join_under_heading(heading: str, *sentences: str) -> Sentence:
    """Join a heading and its sentences into running text, with a full stop after the heading if needed."""
    stop = "." if heading and not heading.endswith(("?", "!", ".")) else ""
    return spaced(Sentence(heading, stop), *sentences)
