"""A board with a comment on each guess."""

from typing import NamedTuple

from pegwise.advice.reviews import Verdict
from pegwise.view.board import Board


class Split(NamedTuple):
    """A guess, and how its marks would have shared out the codes: a bar in parts."""

    label: str  # whose it is, in a word or two
    guess: str
    parts: tuple[float, ...]  # the largest first; they add up to 1
    earned_part: int | None  # the one that the code was in, if that is known
    text: str  # the same in a few words


class Comment(NamedTuple):
    """One guess of a review. `before` and `after` are the codes left, from 0 to 1 on a log scale."""

    verdict: Verdict
    heading: str
    text: str
    before: float
    after: float
    left: str  # the codes left after it, in four characters or so
    splits: tuple[Split, ...] = ()  # of the guess played, and then of the better one if there is one
    is_teaser: bool = False  # the better guess is kept back, for the player to find


class ReviewedBoard(NamedTuple):
    board: Board
    story: str
    comments: tuple[Comment, ...]  # so far
    selected: int
