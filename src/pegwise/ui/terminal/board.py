"""The board: a column for each guess with its marks below, and the code on the right."""

from pegwise.ui import paint
from pegwise.ui.notebook import caption, is_writing, note_on
from pegwise.ui.pointer import Box, column_spot, hole_spot, symbol_spot
from pegwise.ui.terminal.canvas import Canvas, Ink
from pegwise.ui.terminal.layout import GUTTER, Layout
from pegwise.ui.terminal.pegs import EXACT, MISPLACED, ON_TRAY, draw_badge, draw_brackets, draw_peg
from pegwise.ui.terminal.scrolling import arrow_button
from pegwise.view.board import EXACT_ROW, MISPLACED_ROW, Board
from pegwise.view.controls import Tone
from pegwise.wording.sentence import Face

_LIT = Ink(paint.BLACK, paint.GOLD, bold=True, stands_out=True)
_WON = Ink(paint.BLACK, paint.TONES[Tone.GOOD], bold=True, stands_out=True)
_PENCIL = Ink(paint.BLACK, paint.PENCIL, bold=True, stands_out=True)


def draw_board(canvas: Canvas, board: Board, layout: Layout, selected: int | None = None) -> None:
    left, top = layout.left, layout.top
    canvas.frame((left + 1, top, GUTTER + layout.across * len(layout.columns), layout.edge - top + 1))
    lit_holes = {hole for _, hole in board.lit_pegs}
    for hole in range(layout.holes):
        ink = Ink(paint.GOLD, bold=True) if hole in lit_holes else Ink(paint.SOFT)
        canvas.text(left, layout.middle(0, hole)[1], str(hole + 1), ink)
    for column in layout.columns:
        _column(canvas, board, layout, column, is_current=column in (board.draft_column, selected))
    _code(canvas, board, layout)
    if not layout.has_trays:
        signs = (EXACT, MISPLACED) if board.spelling.rules.colours else (EXACT_ROW, MISPLACED_ROW)
        for row, sign in enumerate(signs, layout.floor + 1):
            ink = ON_TRAY if board.spelling.rules.colours else Ink(paint.CURSOR, bold=True)
            canvas.text(layout.middle(board.columns)[0], row, sign, ink)
    if is_writing(board):
        canvas.text(left + 3, layout.edge, f" {caption(board)} ", _PENCIL)
    back, on = layout.pane.ways
    arrow_button(canvas, back, left, top, "◀ ")
    arrow_button(canvas, on, left + layout.width - 2, top, " ▶")


def _peg(
    canvas: Canvas, face: Face, layout: Layout, column: int, hole: int, note: bool | None = None
) -> None:
    is_tile = bool(face.colour) or (layout.across > 3 and layout.down > 1)
    x, y = layout.middle(column, hole)
    if is_tile or note is not None:
        draw_peg(canvas, face, x, y, reach=layout.reach, tall=layout.down == 3, is_tile=is_tile, note=note)
    else:
        canvas.text(x, y, face.label, Ink(paint.colour_of(face), bold=True))


def _strip(layout: Layout, column: int) -> Box:
    x, y, width, _ = layout.cell(column)
    return x, y, width, layout.floor - y


def _column(canvas: Canvas, board: Board, layout: Layout, column: int, *, is_current: bool) -> None:
    is_lit = column in board.lit_columns
    if is_current or is_lit:
        canvas.fill(_strip(layout, column), paint.ACTIVE if is_current else paint.RAISED)
    x, number = layout.middle(column)[0], str(column + 1)
    if is_lit or column == board.winning_column:
        canvas.text(x - 1, layout.top, f"{number:>2} ", _LIT if is_lit else _WON)
    else:
        canvas.text(x + 1 - len(number), layout.top, number, Ink(paint.BRIGHT if is_current else paint.SOFT))
    if column < len(board.turns):
        _guess(canvas, board, layout, column)
        _marks(canvas, board, layout, column)
    elif column == board.draft_column:
        _draft(canvas, board, layout, column)
    else:
        for hole in range(layout.holes):
            canvas.text(*layout.middle(column, hole), "·", Ink(paint.SOFT))


def _guess(canvas: Canvas, board: Board, layout: Layout, column: int) -> None:
    if is_clickable := column in board.clickable_columns:
        whole = layout.cell(column)[0], layout.top, layout.across, layout.bottom - layout.top
        canvas.offer(column_spot(canvas.place(whole), column))
    for hole, key in enumerate(board.turns[column].guess):
        x, y = layout.middle(column, hole)
        if board.editable and not is_clickable:
            canvas.offer(symbol_spot(canvas.place(layout.cell(column, hole)), key))
        _peg(canvas, board.faces[key], layout, column, hole, False if note_on(board, key) is False else None)
        if (column, hole) in board.lit_pegs:
            draw_brackets(canvas, "›‹", x, y, min(layout.reach + 1, layout.strip // 2), _LIT)
        if column < len(board.earned):
            draw_badge(canvas, board.earned[column][hole], x + layout.reach, y)


def _marks(canvas: Canvas, board: Board, layout: Layout, column: int) -> None:
    (exact, misplaced), x = board.turns[column].mark, layout.middle(column)[0]
    if layout.has_trays:
        left = max(x - layout.holes // 2, layout.cell(column)[0])
        end = canvas.text(left, layout.floor, EXACT * exact + MISPLACED * misplaced, ON_TRAY)
        # Dashes, since any dot could be taken for a black mark.
        canvas.text(
            end, layout.floor, "-" * (layout.holes - exact - misplaced), Ink(paint.NO_MARK, paint.TRAY)
        )
    else:
        canvas.text(x - 1, layout.floor + 1, f"{exact:>2}", Ink(bold=True))
        canvas.text(x - 1, layout.floor + 2, f"{misplaced:>2}")


def _draft(canvas: Canvas, board: Board, layout: Layout, column: int) -> None:
    for hole, key in enumerate(board.draft):
        x, y = layout.middle(column, hole)
        hovered = board.editable and canvas.offer(
            hole_spot(canvas.place(layout.cell(column, hole)), board, hole)
        )
        if key:
            _peg(canvas, board.faces[key], layout, column, hole, note_on(board, key, hole) or None)
        else:
            shows_picked = hovered and board.picked and not is_writing(board)
            canvas.text(x, y, board.faces[board.picked].label if shows_picked else "·")
        if hole == board.cursor:
            _cursor(canvas, board, layout, column, hole)


def _cursor(canvas: Canvas, board: Board, layout: Layout, column: int, hole: int) -> None:
    ink = _PENCIL if is_writing(board) else Ink(paint.WHITE, paint.ACTIVE, bold=True)
    draw_brackets(canvas, "[]", *layout.middle(column, hole), min(layout.reach + 1, layout.strip // 2), ink)


def _code(canvas: Canvas, board: Board, layout: Layout) -> None:
    x, y, width, height = _strip(layout, board.columns)
    edge = max(layout.left + GUTTER + layout.across * len(layout.columns) + 1 - x, 0)
    canvas.fill((x + edge, y, width - edge, height), paint.ACTIVE if board.is_setting else paint.COLUMN)
    if board.is_setting:
        _draft(canvas, board, layout, board.columns)
        return
    for hole in range(layout.holes):
        if board.code:
            _peg(canvas, board.faces[board.code[hole]], layout, board.columns, hole)
        else:
            canvas.text(*layout.middle(board.columns, hole), "?", Ink(paint.SOFT, bold=True))
        if is_writing(board) and board.cursor is None:
            _cursor(canvas, board, layout, board.columns, hole)
