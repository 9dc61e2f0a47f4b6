"""Where a board's parts go."""

from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.ui.fitting import columns_in_sight
from pegwise.ui.scroll import Pane, Scroll
from pegwise.ui.window.marks import COUNTS_HEIGHT, tray_pitch
from pegwise.ui.window.stage import around

MARGIN = 12
NUMBERS = 26  # the height of the guesses' numbers
VERDICTS = 20  # the height of a review's
_GUTTER = 32  # the width of the holes' numbers
_NARROWEST, _WIDEST = 36, 112  # a column
_SMALLEST_MARK = 13


class WindowLayout(NamedTuple):
    panel: FRect
    across: float
    down: float
    holes: int
    columns: range  # that are in sight
    pane: Pane  # that scrolls them
    has_trays: bool  # marks are pegs, rather than two rows of counts
    marks: float  # the height that they need

    @classmethod
    def fit(cls, board: Board, room: FRect, scroll: Scroll) -> "WindowLayout":
        """As large as there is room for."""
        rules, trim = board.spelling.rules, _GUTTER + 2 * MARGIN
        columns, pane = columns_in_sight(board, int((room.width - trim) / _NARROWEST) - 1, scroll)
        across = min((room.width - trim) / (len(columns) + 1), _WIDEST)
        tray = min(max(across * 0.8, 60), 74)
        has_trays = rules.colours and tray_pitch(rules.holes, *_inside(across, tray))[0] >= _SMALLEST_MARK
        marks = tray if has_trays else COUNTS_HEIGHT
        rest = 2 * MARGIN + NUMBERS + marks + VERDICTS * bool(board.verdicts)
        down = min((room.height - rest) / rules.holes, max(across * 1.5, 80))
        panel = around(room.center, across * (len(columns) + 1) + trim, down * rules.holes + rest)
        return cls(panel, across, down, rules.holes, columns, pane, has_trays, marks)

    @property
    def peg(self) -> float:
        return min(self.across * 0.78, self.down * 0.86)

    @property
    def top(self) -> float:
        """Of the holes."""
        return self.panel.top + MARGIN + NUMBERS

    def column(self, number: int) -> FRect:
        """Its holes. Any column past those in sight is the code's."""
        place = min(number - self.columns.start, len(self.columns))
        left = self.panel.left + _GUTTER + place * self.across + MARGIN * (place == len(self.columns))
        return FRect(left, self.top, self.across, self.down * self.holes)

    def hole(self, column: int, hole: int) -> FRect:
        return FRect(self.column(column).left, self.top + hole * self.down, self.across, self.down)

    def hole_number(self, hole: int) -> tuple[float, float]:
        return self.panel.left + _GUTTER / 2 + 1, self.top + (hole + 0.5) * self.down

    def under(self, column: int) -> FRect:
        """The place for its marks."""
        return FRect(self.column(column).bottomleft, (self.across, self.marks))

    def tray(self, column: int) -> FRect:
        return around(self.under(column).center, *_inside(self.across, self.marks))


def _inside(across: float, marks: float) -> tuple[float, float]:
    return across * 0.83, marks - 12
