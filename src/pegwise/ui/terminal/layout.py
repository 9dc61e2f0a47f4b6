"""Where a board's parts go."""

from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.ui.fitting import columns_in_sight
from pegwise.ui.pointer import Box
from pegwise.ui.scroll import Pane, Scroll

GUTTER = 2  # the holes' numbers, and the frame's left edge
_NARROWEST, _WIDEST = 3, 8  # a column
_WIDEST_TRAY = 6


class TerminalLayout(NamedTuple):
    left: int
    width: int
    across: int
    down: int
    holes: int
    columns: range  # that are in sight
    pane: Pane  # that scrolls them
    has_trays: bool  # marks are pegs inside the frame, rather than two rows of counts under it

    @classmethod
    def fit(cls, board: Board, width: int, rows: int, scroll: Scroll) -> "TerminalLayout":
        """As large as there is room for, in the middle of the width."""
        rules, room = board.spelling.rules, width - GUTTER
        columns, pane = columns_in_sight(board, room // _narrowest(board) - 1, scroll)
        across = min(room // (len(columns) + 1), _WIDEST)
        down = max(min((rows - 4) // rules.holes, 2), 1)
        # The code's column shares a cell with the frame's edge, if it must.
        used = min(GUTTER + across * (len(columns) + 1) + across % 2, width)
        return cls((width - used) // 2, used, across, down, rules.holes, columns, pane, _has_trays(board))

    @property
    def floor(self) -> int:
        """The first row under the holes."""
        return (self.holes + 1) * self.down

    @property
    def bottom(self) -> int:
        """The first row under the whole board."""
        return self.floor + (2 if self.has_trays else 3)

    @property
    def edge(self) -> int:
        """The row of the frame's bottom edge."""
        return self.floor + self.has_trays

    @property
    def reach(self) -> int:
        """How far a peg goes on each side of its key."""
        return 2 if self.across >= 7 else 1

    @property
    def strip(self) -> int:
        """How much of a column's width is centred on its keys."""
        return self.across - (self.across + 1) % 2

    def cell(self, column: int, hole: int = 0) -> Box:
        """Any column past those in sight is the code's."""
        x = self.left + GUTTER + (column - self.columns.start) * self.across
        if column >= self.columns.stop:
            x = self.left + self.width - self.strip
        return x, self.down + hole * self.down, self.strip, 1

    def middle(self, column: int, hole: int = 0) -> tuple[int, int]:
        x, y, _, _ = self.cell(column, hole)
        return x + self.strip // 2, y


def _has_trays(board: Board) -> bool:
    rules = board.spelling.rules
    return rules.colours and rules.holes < _WIDEST_TRAY


def _narrowest(board: Board) -> int:
    """Coloured pegs need a gap between them, and so do their trays."""
    rules = board.spelling.rules
    if _has_trays(board):
        return max(rules.holes + 1, _NARROWEST + 1)
    return _NARROWEST + rules.colours
