"""Works out where a board's parts go, in the units of the virtual screen."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.ui.scroll import Pane, ScrollState
from pegwise.ui.sizing import visible_columns
from pegwise.ui.window.shapes import Coords, centred_box

MARGIN = 14
FEW_COLUMNS = 5
NUMBERS_HEIGHT = 26  # of the guesses' numbers
VERDICTS_HEIGHT = 20  # of a review's verdicts, and again of its codes left
BRACKET_WIDTH = 20  # of the room beside a column for its bracket
LABEL_WIDTH = 116  # of the room for that bracket's label
_BADGE_WIDTH, _CROWDED = 16, 12  # of the room beside a column for its badges, after this many guesses
_KNOWN_WIDTH = 100  # of the pegs that the code is known to have and not to have
_COUNT_HEIGHT = 27  # of each of the two counts that stand for a mark
_COUNTS_HEIGHT = 2 * _COUNT_HEIGHT + 8
_GUTTER = 32  # the width of the holes' numbers
_NARROWEST, _ROOMY, _WIDEST = 36, 84, 136  # of a column
_NARROWEST_WITH_LABELS = 60
_SMALLEST_MARK = 13
_LEAST_PICTURE_COLUMN, _LEAST_PICTURE_ROW = 46, 34  # a picture that has less room is drawn smaller as a whole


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
    gaps: Mapping[int, float]  # by column: the room to its right, for its signs
    has_labels: bool  # a bracket's gap holds its label too
    left: float  # of the first column
    is_picture: bool  # it is drawn on its owner's slab, and its holes have no numbers

    @classmethod
    def fit(cls, board: Board, room: FRect, scroll: ScrollState | None) -> "WindowLayout":
        """Return the largest layout of the board that fits in `room`. A picture has no `scroll`."""
        rules, has_labels = board.spelling.rules, has_room_for_labels(board, room.width)
        gutter = _GUTTER if scroll else MARGIN
        extra_width = _width_beside_columns(board, has_labels) - _GUTTER + gutter
        narrowest = _NARROWEST_WITH_LABELS if has_labels else _NARROWEST
        most = max(int((room.width - extra_width) / narrowest) - 1, 1)
        roomy = int((room.width - extra_width) / _ROOMY) - 1
        if not scroll:
            most = max(roomy, _columns_in_use(board))
        elif board.lit_columns or board.badges or board.brackets or any(board.known):
            # Unplayed columns give way, to leave room for a card's signs.
            most = min(most, max(roomy, len(board.turns) + 1))
        columns, pane = visible_columns(board, most, scroll or ScrollState())
        gaps = _gaps_for_signs(board, has_labels)
        extra_width -= sum(gaps.pop(column) for column in list(gaps) if column not in columns)
        count = len(columns) + board.has_code_row
        width = min((room.width - extra_width) / count, _WIDEST)
        # A tray shrinks with the pegs where the board is short of height.
        tray = min(max(width * 0.95, 60), 96, max(room.height / (rules.holes + 0.8), 54))
        has_trays = rules.colours and tray_spacing(rules.holes, *_tray_size(width, tray))[0] >= _SMALLEST_MARK
        marks_height = tray if has_trays else _COUNTS_HEIGHT
        extra_height = _height_beside_holes(board, marks_height)
        row_height = min((room.height - extra_height) / rules.holes, max(width * 1.5, 80))
        if not scroll:
            row_height = min(row_height, width * 1.1)
            width = min(width, max(row_height * 1.7, _ROOMY))
        inner = centred_box(room.center, width * count + extra_width, row_height * rules.holes + extra_height)
        panel = centred_box(room.center, room.width, inner.height)
        sizes = panel, width, row_height, rules.holes
        return cls(
            *sizes, columns, pane, has_trays, marks_height, gaps, has_labels, inner.left + gutter, not scroll
        )

    @property
    def peg_size(self) -> float:
        return min(self.column_width * 0.8, self.row_height * 0.86)

    @property
    def holes_top(self) -> float:
        return self.panel.top + MARGIN + NUMBERS_HEIGHT

    def column_box(self, number: int) -> FRect:
        """Return the box round a column's holes. Any column past those in sight is the secret's."""
        place = min(number - self.columns.start, len(self.columns))
        left = self.left + place * self.column_width + MARGIN * (place == len(self.columns))
        left += sum(gap for column, gap in self.gaps.items() if column < number)
        return FRect(left, self.holes_top, self.column_width, self.row_height * self.holes)

    def known_box(self, code_column: int) -> FRect:
        """Return the box beside the code, for the pegs that the code is known to have and not to have."""
        corner = self.column_box(code_column).right + 4, self.panel.top + MARGIN
        return FRect(corner, (_KNOWN_WIDTH - 4, self.panel.height - 2 * MARGIN))

    def hole_boxes(self, column: int) -> list[FRect]:
        first = self.column_box(column).move_to(height=self.row_height)
        return [first.move(0, hole * self.row_height) for hole in range(self.holes)]

    def hole_label_centre(self, hole: int) -> Coords:
        return self.left - _GUTTER / 2 + 1, self.holes_top + (hole + 0.5) * self.row_height

    def marks_box(self, column: int) -> FRect:
        """Return the box under a column, where its marks go."""
        return FRect(self.column_box(column).bottomleft, (self.column_width, self.marks_height))

    def count_centres(self, column: int) -> list[Coords]:
        """Return the centres of the exact count and of the misplaced count, under a column."""
        box = self.marks_box(column)
        return [(box.centerx, box.top + 3 + (row + 0.5) * _COUNT_HEIGHT) for row in range(2)]

    def tray_box(self, column: int) -> FRect:
        return centred_box(self.marks_box(column).center, *_tray_size(self.column_width, self.marks_height))


def picture_zoom(board: Board, box: FRect) -> float:
    """Return the scale, 1 at most, at which a picture of the board shows all its guesses in the box."""
    width = (_columns_in_use(board) + 1) * _LEAST_PICTURE_COLUMN + _width_beside_columns(board, False)
    return min(box.width / width, box.height / picture_height(board, _LEAST_PICTURE_ROW), 1)


def picture_height(board: Board, row_height: float) -> float:
    """Return the height of a picture of the board that gives each hole this much."""
    return board.spelling.rules.holes * row_height + _height_beside_holes(board, _COUNTS_HEIGHT)


def _columns_in_use(board: Board) -> int:
    """Return how many columns a picture must show: its guesses and draft, and a few that are unplayed."""
    return max(len(board.turns) + (board.draft_column == len(board.turns)), min(board.columns, FEW_COLUMNS))


def _height_beside_holes(board: Board, marks_height: float) -> float:
    """Return the height of the board's margins, its guesses' numbers, its marks and any verdicts."""
    review_height = 2 * VERDICTS_HEIGHT * bool(board.is_judged or board.verdicts)
    return 2 * MARGIN + NUMBERS_HEIGHT + marks_height + review_height


def has_room_for_labels(board: Board, width: float) -> bool:
    """Return whether the board has brackets, and room for their labels among all its guesses."""
    columns_width = (len(board.turns) + 2) * _NARROWEST_WITH_LABELS
    return bool(board.brackets) and columns_width + _width_beside_columns(board, has_labels=True) <= width


def _width_beside_columns(board: Board, has_labels: bool) -> float:
    """Return the width of the board's margins, its holes' numbers, its signs and its known pegs."""
    has_known_pegs = bool(board.known.unplaced or board.known.absent) and not board.code
    gaps = sum(_gaps_for_signs(board, has_labels).values())
    has_lone_key = board.is_lettered and not board.has_code_row  # the O and the X need room
    return _GUTTER + (2 + has_lone_key) * MARGIN + gaps + _KNOWN_WIDTH * has_known_pegs


def _gaps_for_signs(board: Board, has_labels: bool) -> dict[int, float]:
    """Return the room to the right of each column that has a bracket or, on a crowded board, badges."""
    gaps: dict[int, float] = {
        column: _BADGE_WIDTH for column, _ in board.badges if len(board.turns) >= _CROWDED
    }
    return gaps | dict.fromkeys(board.brackets, BRACKET_WIDTH + LABEL_WIDTH * has_labels)


def _tray_size(column_width: float, marks_height: float) -> tuple[float, float]:
    return column_width * 0.85, marks_height - 10


def tray_spacing(holes: int, width: float, height: float) -> tuple[float, int]:
    """Return the widest spacing at which a tray holds a mark for each hole, and the number in each row."""
    return max(
        (min(width / (per_row + 0.35), height / (math.ceil(holes / per_row) + 0.25)), per_row)
        for per_row in range(1, holes + 1)
    )
