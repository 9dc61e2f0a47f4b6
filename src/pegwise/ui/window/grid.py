"""The notebook's grid: a row for each hole, level with the board's, and under them one for the whole code."""

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.events import Jot
from pegwise.app.view.looks import Look
from pegwise.ui import icons
from pegwise.ui.notebook import is_writing, note_on
from pegwise.ui.window import sprites
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.layout import MARGIN, NUMBERS, WindowLayout
from pegwise.ui.window.stage import around

_WIDEST, _WIDEST_SQUARE = 624, 46


def grid_width(board: Board) -> float:
    return min(len(board.faces) * _WIDEST_SQUARE, _WIDEST) + 2 * MARGIN


def draw_grid(easel: Easel, board: Board, layout: WindowLayout, left: float) -> None:
    panel = FRect(left, layout.panel.top, grid_width(board), layout.panel.height)
    easel.tile(panel, easel.scheme.panel, 18)
    left, width = left + MARGIN, panel.width - 2 * MARGIN
    easel.text("in each hole", (left + 4, layout.top - NUMBERS / 2 - 2), 18, easel.scheme.pencil)
    for hole in range(layout.holes):
        _row(easel, board, hole, FRect(left, layout.top + hole * layout.down, width, layout.down))
    floor = layout.top + layout.holes * layout.down
    easel.text("in the code", (left + 4, floor + 12), 18, easel.scheme.pencil)
    _row(easel, board, None, FRect(left, floor + 24, width, panel.bottom - floor - 30))


def _row(easel: Easel, board: Board, hole: int | None, row: FRect) -> None:
    across = row.width / len(board.faces)
    pixels = easel.pixels(across - 2), easel.pixels(row.height - min(row.height * 0.12, 8))
    if is_writing(board) and hole == board.cursor:
        easel.panel(row.inflate(8, 2), easel.scheme.panel, 8, easel.scheme.pencil)
    for at, (key, face) in enumerate(board.faces.items()):
        square = FRect(row.left + at * across, row.top, across, row.height)
        note, size = note_on(board, key, hole), min(square.size) * 0.84
        ground = easel.reacting(
            square, Jot(key, hole), easel.scheme.shield if note is False else easel.scheme.column
        )
        easel.stamp(sprites.square(*pixels, ground, easel.scheme.panel), square.center)
        if note:
            easel.ring(face, square.center, size * 1.16, easel.scheme.pencil)
            easel.peg(face, square.center, size * 0.9)
        elif hole is None:
            easel.peg(face, square.center, size, is_out=note is False)
        elif note is False:
            easel.icon(icons.CROSS, square.center, size * 0.8, easel.scheme.edge, 2)
        else:
            _possibility(easel, board, key, around(square.center, size))


def _possibility(easel: Easel, board: Board, key: str, box: FRect) -> None:
    """A square with no note of its own. It fades when its symbol is out of the whole code."""
    opacity = 0.12 if note_on(board, key) is False else 0.6 if easel.look is not Look.PSION else 1
    easel.peg(board.faces[key], box.center, box.width * 0.85, opacity=opacity)
