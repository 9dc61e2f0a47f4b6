"""What a card draws on the board: signs on played pegs, ghost pegs, and rows that stay in view."""

from pegwise.app.view.board import Board
from pegwise.coach.values.cards import Sign
from pegwise.ui import icons
from pegwise.ui.web.markup import Content, picture, tag
from pegwise.ui.web.pegs import peg

_MOST_KEPT = 5  # rows; more would pile up on a small phone, so they scroll like any others
# Each is a path in a square of 24.
_SIGNS = {
    Sign.TICK: "M6.5 12.5l3.8 3.8 7.2-8",
    Sign.CROSS: "M7.5 7.5l9 9M16.5 7.5l-9 9",
    Sign.NOT_HERE: icons.NOT_EQUAL,
}


def draw_sign(board: Board, column: int, hole: int) -> Content:
    sign = board.signs.get((column, hole))
    return sign and tag("svg", f"proof-sign {sign}", tag("path", d=_SIGNS[sign]), viewBox="0 0 24 24")


def draw_ghost(board: Board, hole: int) -> Content:
    symbol = board.ghosts.get(hole)
    return symbol and picture("proof-ghost", peg(board.faces[symbol]))


def board_looks(board: Board) -> str:
    """The style sheet keeps room for the rows that matter."""
    supposing = " supposing" if board.is_supposing else ""
    return f"proving kept-{len(_kept(board))}{supposing}" if _kept(board) else ""


def row_looks(board: Board, column: int) -> str:
    """A row that matters knows how many more stand above and below it, so that they can stack in view."""
    kept = _kept(board)
    if column in kept:
        return f"kept above-{kept.index(column)} below-{len(kept) - 1 - kept.index(column)}"
    return "dimmed" if column in board.dimmed_columns else ""


def _kept(board: Board) -> list[int]:
    if not (board.dimmed_columns or board.signs or board.ghosts or board.lit_pegs):
        return []
    draft = [] if board.draft_column is None else [board.draft_column]
    kept = sorted({*board.lit_columns, *draft})
    return kept if len(kept) <= _MOST_KEPT else []
