"""The symbols to pick from, with the player's notes on them."""

import math

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.ui.notebook import caption, is_writing, palette_note
from pegwise.ui.pointer import symbol_spot
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.stage import around

_ONE_ROW = 13  # symbols
_ENDS = 12


def draw_palette(easel: Easel, board: Board, room: FRect) -> float:
    """Against the left of the room. Gives where it ends."""
    rows = 1 if len(board.faces) <= _ONE_ROW else 2
    length = math.ceil(len(board.faces) / rows)
    across, down = min((room.width - 2 * _ENDS) / length, 76 if rows == 1 else 54), (room.height - 12) / rows
    panel = FRect(room.topleft, (across * length + 2 * _ENDS, room.height))
    edge = easel.scheme.pencil if is_writing(board) else None
    easel.tile(panel, easel.scheme.panel, 18, edge)
    for at, key in enumerate(board.faces):
        row, place = divmod(at, length)
        _symbol(
            easel,
            board,
            key,
            FRect(room.left + _ENDS + place * across, room.top + 6 + row * down, across, down),
        )
    if is_writing(board):
        tab = around((panel.centerx, panel.top - 3), easel.width(caption(board), 18, bold=True) + 24, 22)
        easel.panel(tab, easel.scheme.pencil, 11)
        easel.text(caption(board), tab.center, 18, easel.scheme.panel, align="center", bold=True)
    return panel.right


def _symbol(easel: Easel, board: Board, key: str, cell: FRect) -> None:
    face, note, size = board.faces[key], palette_note(board, key), min(cell.size) * 0.82
    hovered = easel.offer(symbol_spot(easel.place(cell), key))
    is_picked = key == board.picked and not is_writing(board)
    if is_picked or hovered:
        easel.ring(face, cell.center, size * 1.2, easel.scheme.cursor if is_picked else easel.scheme.edge)
    if note:
        easel.ring(face, cell.center, size * 1.06, easel.scheme.pencil)
    easel.peg(face, cell.center, size * (0.82 if note else 1), is_out=note is False)
