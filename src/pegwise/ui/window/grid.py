"""Draws the notebook's grid of holes by symbols."""

from pygame import FRect, Surface

from pegwise.app.view.board import (
    Board,
    grid_headings,
    is_making_notes,
    note_on,
)
from pegwise.app.view.events import Jot
from pegwise.app.view.views import Look
from pegwise.ui import icons
from pegwise.ui.window import sprites
from pegwise.ui.window.layout import MARGIN, NUMBERS_HEIGHT, WindowLayout
from pegwise.ui.window.painter import Painter

_WIDEST_GRID, _WIDEST_SQUARE = 624, 46


def grid_width(board: Board) -> float:
    return min(len(board.faces) * _WIDEST_SQUARE, _WIDEST_GRID) + 2 * MARGIN


def draw_grid(painter: Painter, board: Board, layout: WindowLayout, left: float) -> None:
    """Draw the notebook's grid beside the board: a row level with each hole, and one for the whole code."""
    panel = FRect(left, layout.panel.top, grid_width(board), layout.panel.height)
    painter.draw_card(panel)
    left, top, width = left + MARGIN, layout.holes_top, panel.width - 2 * MARGIN
    (of_holes, of_code), ink = grid_headings(), painter.scheme.pencil
    painter.draw_text(of_holes, (left + 4, top - NUMBERS_HEIGHT / 2 - 2), 18, ink, room=width + MARGIN / 2)
    # There may be hundreds of squares with no note, so each symbol's sprite for those is found only once.
    size = min(width / len(board.faces), layout.row_height) * 0.714
    unnoted = {key: _unnoted_peg(painter, board, key, size) for key in board.faces}
    for hole in range(layout.holes):
        row = FRect(left, top + hole * layout.row_height, width, layout.row_height)
        _draw_row(painter, board, hole, row, unnoted)
    bottom = top + layout.holes * layout.row_height
    painter.draw_text(of_code, (left + 4, bottom + 12), 18, ink, room=width + MARGIN / 2)
    _draw_row(painter, board, None, FRect(left, bottom + 24, width, panel.bottom - bottom - 30), unnoted)


def _unnoted_peg(painter: Painter, board: Board, key: str, size: float) -> Surface:
    """Return a symbol's faint peg. It is fainter still if the symbol is out of the whole code."""
    opacity = 0.12 if note_on(board, key) is False else 1 if painter.look is Look.PSION else 0.6
    return sprites.faded(painter.peg_sprite(board.faces[key], size), opacity)


def _draw_row(
    painter: Painter, board: Board, hole: int | None, row: FRect, unnoted: dict[str, Surface]
) -> None:
    """Draw a clickable square for each symbol's note on a hole, or on the whole code if `hole` is None."""
    scheme, pitch = painter.scheme, row.width / len(board.faces)
    pixels = painter.pixels(pitch - 2), painter.pixels(row.height - min(row.height * 0.12, 8))
    if is_making_notes(board) and hole == board.cursor:
        painter.draw_rect(row.inflate(8, 2), scheme.panel, 8, scheme.pencil)
    first = row.move_to(width=pitch)
    size = min(first.size) * 0.84
    for index, (key, face) in enumerate(board.faces.items()):
        square, note = first.move(index * pitch, 0), note_on(board, key, hole)
        centre, background = square.center, scheme.shield if note is False else scheme.column
        background = painter.make_clickable(square, Jot(key, hole), background)
        painter.draw_sprite(sprites.square(*pixels, background, scheme.panel), centre)
        if note:
            painter.draw_ring(face, centre, size * 1.16, scheme.pencil)
            painter.draw_peg(face, centre, size * 0.9)
        elif hole is None:
            painter.draw_peg(face, centre, size, is_out=note is False)
        elif note is False:
            painter.draw_icon(icons.CROSS, centre, size * 0.8, scheme.edge, 2)
        else:
            painter.draw_sprite(unnoted[key], centre)
