"""Works out where a board's parts go, in the units of the virtual screen."""

import math
from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.ui.scroll import Pane, ScrollState
from pegwise.ui.sizing import visible_columns
from pegwise.ui.window.shapes import Coords, centred_box

MARGIN = 12
NUMBERS_HEIGHT = 26  # of the guesses' numbers
VERDICTS_HEIGHT = 20  # of a review's verdicts
_COUNT_HEIGHT = 27  # of each of the two counts that stand for a mark
_GUTTER = 32  # the width of the holes' numbers
_NARROWEST, _WIDEST = 36, 112  # of a column
_SMALLEST_MARK = 13


class WindowLayout(NamedTuple):
    """The places and sizes of a board's parts."""

    panel: FRect
    column_width: float
    row_height: float
    holes: int
    columns: range  # those in sight
    pane: Pane  # scrolls the columns
    has_trays: bool  # marks are pegs, rather than two rows of counts
    marks_height: float

    @classmethod
    def fit(cls, board: Board, room: FRect, scroll: ScrollState) -> "WindowLayout":
        """Return the largest layout of the board that fits in `room`, centred there."""
        rules, extra_width = board.spelling.rules, _GUTTER + 2 * MARGIN
        columns, pane = visible_columns(board, int((room.width - extra_width) / _NARROWEST) - 1, scroll)
        width = min((room.width - extra_width) / (len(columns) + 1), _WIDEST)
        tray = min(max(width * 0.8, 60), 74)
        has_trays = rules.colours and tray_spacing(rules.holes, *_tray_size(width, tray))[0] >= _SMALLEST_MARK
        marks_height = tray if has_trays else 2 * _COUNT_HEIGHT + 8
        extra_height = 2 * MARGIN + NUMBERS_HEIGHT + marks_height + VERDICTS_HEIGHT * bool(board.verdicts)
        row_height = min((room.height - extra_height) / rules.holes, max(width * 1.5, 80))
        height = row_height * rules.holes + extra_height
        panel = centred_box(room.center, width * (len(columns) + 1) + extra_width, height)
        return cls(panel, width, row_height, rules.holes, columns, pane, has_trays, marks_height)

    @property
    def peg_size(self) -> float:
        return min(self.column_width * 0.78, self.row_height * 0.86)

    @property
    def holes_top(self) -> float:
        return self.panel.top + MARGIN + NUMBERS_HEIGHT

    def column_box(self, number: int) -> FRect:
        """Return the box round a column's holes. Any column past those in sight is the secret's."""
        place = min(number - self.columns.start, len(self.columns))
        left = self.panel.left + _GUTTER + place * self.column_width + MARGIN * (place == len(self.columns))
        return FRect(left, self.holes_top, self.column_width, self.row_height * self.holes)

    def hole_box(self, column: int, hole: int) -> FRect:
        top = self.holes_top + hole * self.row_height
        return FRect(self.column_box(column).left, top, self.column_width, self.row_height)

    def hole_label_centre(self, hole: int) -> Coords:
        """Return the centre of a hole's number, at the left of the board."""
        return self.panel.left + _GUTTER / 2 + 1, self.holes_top + (hole + 0.5) * self.row_height

    def marks_box(self, column: int) -> FRect:
        """Return the box under a column, where its marks go."""
        return FRect(self.column_box(column).bottomleft, (self.column_width, self.marks_height))

    def count_centres(self, column: int) -> list[Coords]:
        """Return the centres of the exact count and of the misplaced count, under a column."""
        box = self.marks_box(column)
        return [(box.centerx, box.top + 8 + (row + 0.5) * _COUNT_HEIGHT) for row in range(2)]

    def tray_box(self, column: int) -> FRect:
        """Return the box of the tray under a column, which holds its black and white marks."""
        return centred_box(self.marks_box(column).center, *_tray_size(self.column_width, self.marks_height))


def _tray_size(column_width: float, marks_height: float) -> tuple[float, float]:
    """Return the width and height of the tray in a column's box for marks."""
    return column_width * 0.83, marks_height - 12


def tray_spacing(holes: int, width: float, height: float) -> tuple[float, int]:
    """Return the widest spacing at which a tray holds a mark for each hole, and the number in each row."""
    return max(
        (min(width / (per_row + 0.3), height / (math.ceil(holes / per_row) + 0.25)), per_row)
        for per_row in range(1, holes + 1)
    )
