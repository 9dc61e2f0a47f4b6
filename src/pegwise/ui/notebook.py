"""Reads a board's notes, for the front ends to show."""

from pegwise.app.view.board import Board


def is_making_notes(board: Board) -> bool:
    """Return whether the palette and the keys are making notes, and not placing pegs."""
    return bool(board.notes and board.notes.is_writing)


def shows_grid(board: Board) -> bool:
    """Return whether the notebook's grid of holes by symbols is unfolded."""
    return bool(board.notes and board.notes.has_grid)


def note_on(board: Board, symbol: str, hole: int | None = None) -> bool | None:
    """Return the note on a symbol, for a hole or else the whole code: True (in), False (out) or None."""
    if board.notes is None:
        return None
    return (board.notes.code if hole is None else board.notes.holes[hole]).get(symbol)


def palette_note(board: Board, symbol: str) -> bool | None:
    """Return the note that the palette shows on a symbol: True (in), False (out) or None.

    While notes are being made on a hole, the palette shows that hole's, since the grid may be folded away.
    """
    of_code = note_on(board, symbol)
    if not is_making_notes(board) or board.cursor is None:
        return of_code
    of_hole = note_on(board, symbol, board.cursor)
    return False if of_hole is None and of_code is False else of_hole


def notes_caption(board: Board) -> str:
    """Return the label that says whether notes are being made on one hole or on the whole code."""
    return "Notes on the whole code" if board.cursor is None else f"Notes on hole {board.cursor + 1}"
