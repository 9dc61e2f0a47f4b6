"""Fits buttons, columns and text into the room that there is, in pixels or in cells."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from pegwise.app.view.board import Board
from pegwise.ui.scroll import Pane, ScrollState
from pegwise.wording.sentence import Part, parts_of, words_of

T = TypeVar("T")


def wrap_into_rows(things: Sequence[T], width_of: Callable[[T], float], room: float) -> list[list[T]]:
    """Split things, in order, into rows no wider than `room`."""
    rows: list[list[T]] = []
    for thing in things:
        if rows and sum(map(width_of, [*rows[-1], thing])) <= room:
            rows[-1].append(thing)
        else:
            rows.append([thing])
    return rows


def wrap_buttons(buttons: Sequence[T], width_of: Callable[[T], float], room: float) -> list[list[T]]:
    """Split buttons into rows no wider than `room`. The last row, the main button's, is filled first."""
    return [row[::-1] for row in reversed(wrap_into_rows(buttons[::-1], width_of, room))]


def visible_columns(board: Board, most: int, scroll: ScrollState) -> tuple[range, Pane]:
    """Return the board's columns that are in sight, `most` at most, and the pane that scrolls them sideways.

    Unplayed columns are the first to be left out. The pane follows the draft and any lit or chosen column.
    """
    draft_column = None if board.is_setting_secret else board.draft_column
    count = min(most, board.columns)
    latest = len(board.turns) - 1 if draft_column is None else draft_column
    pane = scroll.measure_pane("columns", latest + 1, count)
    lit = sorted({*board.lit_columns, *(column for column, _ in board.lit_pegs)})
    if draft_column is not None or not lit:
        pane.keep_in_view("latest", (latest, board.draft, board.cursor), latest, latest + 1)
    if lit:
        pane.keep_in_view("lit", lit, lit[0], lit[-1] + 1)
    chosen = board.bubble.column if board.bubble else board.chosen_column
    if chosen is not None:
        pane.keep_in_view("chosen", chosen, chosen, chosen + 1)
    return range(int(pane.offset), int(pane.offset) + count), pane


def on_one_line(text: str) -> str:
    """Return a field's text with line ends as ¶ and tabs as spaces, so each character keeps its place."""
    return text.replace("\n", "¶").replace("\t", " ")


def parts_with_gaps(text: str, gap: str) -> Iterator[Part]:
    """Yield a sentence's parts, with a gap between a word and a drawn part that has no words of its own."""
    before = ""
    for index, part in enumerate(parts_of(text)):
        words = words_of(part)
        follows_word, precedes_word = not words and before[-1:].isalnum(), not before and words[:1].isalnum()
        if follows_word or (index and precedes_word):
            yield gap if follows_word else " "
        yield part
        before = words
