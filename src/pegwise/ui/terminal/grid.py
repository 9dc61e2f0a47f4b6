"""The notebook's grid: a row for each hole, level with the board's, and under them one for the whole code."""

from pegwise.app.view.board import Board
from pegwise.app.view.events import Jot
from pegwise.ui import paint
from pegwise.ui.notebook import is_writing, note_on
from pegwise.ui.pointer import Spot
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import DARK, ink, standing_out
from pegwise.ui.terminal.layout import TerminalLayout
from pegwise.ui.terminal.pegs import peg_colour

_SHARE = 0.48  # of the terminal's width, at most


def _pitch(room: int, board: Board) -> int:
    return max(min(int(room * _SHARE) // len(board.faces), 3), 1)


def grid_width(room: int, board: Board) -> int:
    return max(len(board.faces) * _pitch(room, board) + 2, 16)


def draw_grid(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    x, width = layout.left + layout.width, grid_width(canvas.width, board)
    canvas.frame((x, 0, width, layout.floor + 3))
    canvas.text(x + 1, 0, " in each hole ", ink(DARK.pencil))
    canvas.text(x + 1, layout.floor, " in the code ".ljust(width - 2, "─"), ink(DARK.pencil))
    rows = {hole: layout.middle(0, hole)[1] for hole in range(layout.holes)}
    for hole, y in [*rows.items(), (None, layout.floor + 1)]:
        if is_writing(board) and hole == board.cursor:
            for left, bracket in ((x, "["), (x + width - 1, "]")):
                canvas.text(left, y, bracket, standing_out(paint.BLACK, DARK.pencil))
        for at, key in enumerate(board.faces):
            _square(canvas, board, Jot(key, hole), x + 1 + at * _pitch(canvas.width, board), y)


def _square(canvas: Canvas, board: Board, jot: Jot, x: int, y: int) -> None:
    face, pitch = board.faces[jot.symbol], _pitch(canvas.width, board)
    note = note_on(board, jot.symbol, jot.hole)
    ground = DARK.raised if canvas.offer(Spot((x, y, pitch, 1), jot)) else DARK.panel
    if note:
        text, style = (
            f"({face.label})" if pitch == 3 else face.label,
            standing_out(paint.ink_on(peg_colour(face)), peg_colour(face)),
        )
    elif note is False:
        text, style = "×", ink(DARK.soft, ground)
    elif note_on(board, jot.symbol) is False:
        text, style = "·", ink(DARK.soft, ground)
    else:
        text, style = (
            face.label,
            ink(paint.mix(peg_colour(face), paint.WHITE, 0.4 * bool(face.colour)), ground),
        )
    canvas.text(x, y, text.center(pitch), style)
