"""Fitting things into the room that there is, in pixels or cells alike."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pegwise.app.view.board import Board
from pegwise.ui.scroll import Pane, Scroll

T = TypeVar("T")


def in_rows(things: Sequence[T], width_of: Callable[[T], float], room: float) -> list[list[T]]:
    """In order, with the last row the fullest, since the most important button comes last."""
    rows: list[list[T]] = []
    for thing in reversed(things):
        if rows and sum(map(width_of, [thing, *rows[0]])) <= room:
            rows[0].insert(0, thing)
        else:
            rows.insert(0, [thing])
    return rows


def columns_in_sight(board: Board, most: int, scroll: Scroll) -> tuple[range, Pane]:
    """Where only some columns fit, the unplayed ones go first, and then the rest scroll sideways."""
    draft = None if board.is_setting else board.draft_column
    room = min(most, board.columns)
    pane = scroll.pane("columns", len(board.turns) if draft is None else draft + 1, room)
    lit = sorted({*board.lit_columns, *(column for column, _ in board.lit_pegs)})
    if draft is not None or not lit:
        latest = len(board.turns) - 1 if draft is None else draft
        pane.follow("latest", (latest, board.draft, board.cursor), latest, latest + 1)
    if lit:
        pane.follow("lit", lit, lit[0], lit[-1] + 1)
    if (chosen := board.bubble.column if board.bubble else board.chosen_column) is not None:
        pane.follow("chosen", chosen, chosen, chosen + 1)
    return range(int(pane.top), int(pane.top) + room), pane


def on_one_line(text: str) -> str:
    """For a field, into which several lines can be pasted. Each character keeps its place, for the caret."""
    return text.replace("\n", "¶").replace("\t", " ")
