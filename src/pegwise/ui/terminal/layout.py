"""Works out where a board's parts go, in cells."""

from typing import NamedTuple

from pegwise.app.view.board import Board, shows_grid
from pegwise.ui.pointer import Box
from pegwise.ui.scroll import Pane, ScrollState
from pegwise.ui.sizing import visible_columns

GUTTER = 2  # the width of the holes' numbers and the frame's left edge
_NARROWEST, _WIDEST = 3, 8  # of a column
_NARROWEST_WITH_SIGNS = 5
_TOO_MANY_FOR_A_TRAY = 6  # holes


def _has_trays(board: Board) -> bool:
    return board.spelling.rules.colours and board.spelling.rules.holes < _TOO_MANY_FOR_A_TRAY


def board_height(board: Board, row_height: int) -> int:
    """Return the number of rows that a board takes, with its marks, its grid and a review's codes left."""
    marks = 2 if _has_trays(board) and not shows_grid(board) else 3
    return (board.spelling.rules.holes + 1) * row_height + marks + 2 * bool(board.codes_left)


class TerminalLayout(NamedTuple):
    """The places and sizes of a board's parts, in cells."""

    left: int
    width: int
    column_width: int
    row_height: int
    holes: int
    columns: range  # those in sight
    pane: Pane  # scrolls the columns
    has_trays: bool  # marks are pegs inside the frame, rather than two rows of counts under it

    @classmethod
    def fit(cls, board: Board, width: int, row_height: int, scroll: ScrollState) -> "TerminalLayout":
        """Return the largest layout that fits in `width`, centred there, with `row_height` rows a hole."""
        rules, room = board.spelling.rules, width - GUTTER
        has_trays = _has_trays(board)
        # Coloured pegs need a gap between them, and so do their trays.
        narrowest = max(_NARROWEST + rules.colours, rules.holes + 1 if has_trays else 0)
        narrowest = max(narrowest, _NARROWEST_WITH_SIGNS * bool(board.badges or board.brackets))
        columns, pane = visible_columns(board, room // narrowest - 1, scroll)
        column_width = min(room // (len(columns) + 1), _WIDEST)
        # The code's column shares a cell with the frame's edge, if it must.
        used = min(GUTTER + column_width * (len(columns) + 1) + column_width % 2, width)
        left = (width - used) // 2
        return cls(left, used, column_width, row_height, rules.holes, columns, pane, has_trays)

    @property
    def marks_row(self) -> int:
        """The first row under the holes."""
        return (self.holes + 1) * self.row_height

    @property
    def height(self) -> int:
        """The number of rows that the board takes, with its marks."""
        return self.marks_row + (2 if self.has_trays else 3)

    @property
    def border_row(self) -> int:
        """The row of the frame's bottom edge."""
        return self.marks_row + self.has_trays

    @property
    def peg_radius(self) -> int:
        """The number of cells that a peg covers on each side of its label."""
        return 2 if self.column_width >= 7 else 1

    @property
    def inner_width(self) -> int:
        """A column's width, rounded down to an odd number so that a label can stand in its middle."""
        return self.column_width - (self.column_width + 1) % 2

    @property
    def bracket_radius(self) -> int:
        """The distance from a peg's label to each of the brackets round that peg."""
        return min(self.peg_radius + 1, self.inner_width // 2)

    def hole_box(self, column: int, hole: int = 0) -> Box:
        """Return the box of one hole of a column. Any column past those in sight is the secret's."""
        x = self.left + GUTTER + (column - self.columns.start) * self.column_width
        if column >= self.columns.stop:
            x = self.left + self.width - self.inner_width
        return x, self.row_height + hole * self.row_height, self.inner_width, 1

    def hole_centre(self, column: int, hole: int = 0) -> tuple[int, int]:
        x, y, _, _ = self.hole_box(column, hole)
        return x + self.inner_width // 2, y
