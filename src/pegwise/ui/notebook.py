"""How the window and the terminal UI both show the notebook."""

from pegwise.app.view.board import Board


def is_writing(board: Board) -> bool:
    return bool(board.notes and board.notes.is_writing)


def has_grid(board: Board) -> bool:
    return bool(board.notes and board.notes.has_grid)


def note_on(board: Board, symbol: str, hole: int | None = None) -> bool | None:
    """True for in, and False for crossed out: of a hole, or else of the whole code."""
    if board.notes is None:
        return None
    return (board.notes.code if hole is None else board.notes.holes[hole]).get(symbol)


def palette_note(board: Board, symbol: str) -> bool | None:
    """While notes are made on a hole, the palette shows them: the grid may be folded away."""
    of_code = note_on(board, symbol)
    if not is_writing(board) or board.cursor is None:
        return of_code
    of_hole = note_on(board, symbol, board.cursor)
    return False if of_hole is None and of_code is False else of_hole


def caption(board: Board) -> str:
    """What notes are being made on."""
    return "Notes on the whole code" if board.cursor is None else f"Notes on hole {board.cursor + 1}"
