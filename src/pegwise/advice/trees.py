"""A strategy written out in full: the guess that it plays after any marks."""

from typing import NamedTuple


class Branch(NamedTuple):
    """A mark, and what is played after it."""

    exact: int
    misplaced: int
    next: "Node"


class Node(NamedTuple):
    """A guess, how many codes fit before it, and a branch for each mark that it can get except the win."""

    guess: str
    codes: int
    branches: tuple[Branch, ...]

    @property
    def could_win(self) -> bool:
        return self.codes > sum(branch.next.codes for branch in self.branches)


class Tree(NamedTuple):
    """`total` and `worst` count guesses as `Bench` does: to the end of each game, whatever the limit."""

    board: str
    strategy: str
    total: int
    worst: int
    tree: Node
