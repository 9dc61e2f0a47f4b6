"""The board: a column for each guess with its marks below, and the code on the right."""

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW, Board
from pegwise.app.view.events import Key, Press
from pegwise.coach.values.cards import Sign
from pegwise.ui import paint
from pegwise.ui.notebook import caption, is_writing, note_on, palette_note
from pegwise.ui.pointer import Box, Spot, column_spot, hole_spot, symbol_spot
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import DARK, ink, standing_out
from pegwise.ui.terminal.layout import GUTTER, TerminalLayout
from pegwise.ui.terminal.pegs import BADGES, EXACT, MISPLACED, ON_TRAY, draw_brackets, draw_peg, peg_colour
from pegwise.wording.sentence import Face

_LIT = standing_out(paint.BLACK, DARK.gold)
_WON = standing_out(paint.BLACK, DARK.good)
_SIGNS = {Sign.TICK: ("✓", DARK.good), Sign.CROSS: ("✗", DARK.bad), Sign.NOT_HERE: ("≠", DARK.gold)}
_PENCIL = standing_out(paint.BLACK, DARK.pencil)


def draw_board(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    left = layout.left
    canvas.frame((left + 1, 0, GUTTER + layout.across * len(layout.columns), layout.edge + 1))
    lit_holes = {hole for _, hole in board.lit_pegs}
    for hole in range(layout.holes):
        style = ink(DARK.gold, bold=True) if hole in lit_holes else ink(DARK.soft)
        canvas.text(left, layout.middle(0, hole)[1], str(hole + 1), style)
    for column in layout.columns:
        _column(canvas, board, layout, column, is_current=column in (board.draft_column, board.chosen_column))
    _code(canvas, board, layout)
    _verdicts(canvas, board, layout)
    if not layout.has_trays:
        signs = (EXACT, MISPLACED) if board.spelling.rules.colours else (EXACT_ROW, MISPLACED_ROW)
        for row, sign in enumerate(signs, layout.floor + 1):
            style = ON_TRAY if board.spelling.rules.colours else ink(DARK.cursor, bold=True)
            canvas.text(layout.middle(board.columns)[0], row, sign, style)
    if is_writing(board):
        canvas.text(left + 3, layout.edge, f" {caption(board)} ", _PENCIL)
    for way, x, arrow in zip(layout.pane.ways, (left, left + layout.width - 2), ("◀ ", " ▶"), strict=True):
        if way:
            canvas.offer(Spot((x, 0, 2, 1), way))
            canvas.text(x, 0, arrow, standing_out(paint.BLACK, DARK.cursor))


def _verdicts(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """In the frame's bottom edge."""
    words_fit = all(len(verdict) < layout.across for verdict in board.verdicts)
    for column, verdict in enumerate(board.verdicts):
        if column in layout.columns:
            word = verdict if words_fit else paint.VERDICT_SIGNS[verdict]
            style = ink(paint.verdict_colour(DARK, verdict), bold=True)
            canvas.text(layout.middle(column)[0] - len(word) // 2, layout.edge, word, style)


def draw_palette(canvas: Canvas, board: Board) -> None:
    pitch = min((canvas.width - 2) // len(board.faces), 5)
    for at, (key, face) in enumerate(board.faces.items()):
        left, reach = 1 + at * pitch, (pitch - 1) // 2
        hovered = canvas.offer(symbol_spot((left, 0, pitch, 1), key))
        draw_peg(canvas, face, left + reach, 0, note=palette_note(board, key))
        is_picked = key == board.picked and not is_writing(board)
        if is_picked or (hovered and pitch == 5):
            style = ink(paint.WHITE if is_picked else DARK.soft, DARK.night, bold=is_picked)
            draw_brackets(canvas, "[]", left + reach, 0, reach, style)


def _peg(
    canvas: Canvas, face: Face, layout: TerminalLayout, column: int, hole: int, note: bool | None = None
) -> None:
    is_tile = bool(face.colour) or (layout.across > 3 and layout.down > 1)
    x, y = layout.middle(column, hole)
    if is_tile or note is not None:
        draw_peg(canvas, face, x, y, reach=layout.reach, is_tile=is_tile, note=note)
    else:
        canvas.text(x, y, face.label, ink(paint.colour_of(face), bold=True))


def _strip(layout: TerminalLayout, column: int) -> Box:
    return layout.cell(column)[0], 1, layout.strip, layout.floor - 1


def _column(canvas: Canvas, board: Board, layout: TerminalLayout, column: int, *, is_current: bool) -> None:
    is_lit = column in board.lit_columns or bool(board.bubble and board.bubble.column == column)
    if is_current or is_lit:
        canvas.fill(_strip(layout, column), DARK.raised if is_current else DARK.column)
    x, number = layout.middle(column)[0], str(column + 1)
    if column == board.chosen_column:
        canvas.text(x - len(number), 0, f"[{number}]", standing_out(paint.BLACK, DARK.cursor))
    elif is_lit or column == board.winning_column:
        canvas.text(x - 1, 0, f"{number:>2} ", _LIT if is_lit else _WON)
    else:
        canvas.text(x + 1 - len(number), 0, number, ink(DARK.bright if is_current else DARK.soft))
    if column < len(board.turns):
        _guess(canvas, board, layout, column)
        _marks(canvas, board, layout, column)
        if column in board.dimmed_columns:
            canvas.dim((layout.cell(column)[0], 1, layout.strip, layout.edge - 1))
    elif column == board.draft_column:
        _draft(canvas, board, layout, column)
        if board.guess_to_copy:
            box = layout.cell(column)[0], layout.floor + (not layout.has_trays), layout.strip, 1
            canvas.offer(Spot(box, Press(Key.LEFT)))
            canvas.text(
                *box[:2], ("←copy" if layout.strip >= 5 else "←").center(layout.strip), ink(DARK.cursor)
            )
    else:
        for hole in range(layout.holes):
            canvas.text(*layout.middle(column, hole), "·", ink(DARK.soft))


def _guess(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    if is_clickable := column in board.clickable_columns:
        whole = layout.cell(column)[0], 0, layout.across, layout.bottom
        canvas.offer(column_spot(whole, column))
    for hole, key in enumerate(board.turns[column].guess):
        x, y = layout.middle(column, hole)
        if board.editable and not is_clickable:
            canvas.offer(symbol_spot(layout.cell(column, hole), key))
        _peg(canvas, board.faces[key], layout, column, hole, False if note_on(board, key) is False else None)
        if (column, hole) in board.lit_pegs:
            draw_brackets(canvas, "›‹", x, y, min(layout.reach + 1, layout.strip // 2), _LIT)
        if column < len(board.earned):
            canvas.text(x + layout.reach, y, BADGES.get(board.earned[column][hole], ""), ON_TRAY)
        if sign := board.signs.get((column, hole)):
            glyph, ground = _SIGNS[sign]
            style = (
                ink(ground, DARK.night, italic=True)
                if board.is_supposing
                else standing_out(paint.BLACK, ground)
            )
            canvas.text(x + layout.reach, y, glyph, style)


def _marks(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    (exact, misplaced), x = board.turns[column].mark, layout.middle(column)[0]
    if board.explains_marks:
        under = layout.cell(column)[0], layout.floor, layout.strip, layout.bottom - layout.floor
        canvas.offer(column_spot(under, column))
    if layout.has_trays:
        left = max(x - layout.holes // 2, layout.cell(column)[0])
        end = canvas.text(left, layout.floor, EXACT * exact + MISPLACED * misplaced, ON_TRAY)
        # Dashes, since any dot could be taken for a black mark.
        canvas.text(end, layout.floor, "-" * (layout.holes - exact - misplaced), ink(DARK.edge, DARK.tray))
    else:
        canvas.text(x - 1, layout.floor + 1, f"{exact:>2}", ink(DARK.bright, bold=True))
        canvas.text(x - 1, layout.floor + 2, f"{misplaced:>2}", ink(DARK.bright))


def _draft(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    for hole, key in enumerate(board.draft):
        x, y = layout.middle(column, hole)
        hovered = board.editable and canvas.offer(hole_spot(layout.cell(column, hole), board, hole))
        if key:
            _peg(canvas, board.faces[key], layout, column, hole, note_on(board, key, hole) or None)
        elif ghost := board.ghosts.get(hole):
            face = board.faces[ghost]
            canvas.text(
                x - 1,
                y,
                f"{face.label}?".rjust(3),
                ink(DARK.bright, paint.mix(peg_colour(face), DARK.night, 0.6), italic=True),
            )
        else:
            shows_picked = hovered and board.picked and not is_writing(board)
            canvas.text(x, y, board.faces[board.picked].label if shows_picked else "·", ink(DARK.bright))
        if hole == board.cursor:
            _cursor(canvas, board, layout, column, hole)


def _cursor(canvas: Canvas, board: Board, layout: TerminalLayout, column: int, hole: int) -> None:
    style = _PENCIL if is_writing(board) else ink(paint.WHITE, DARK.raised, bold=True)
    draw_brackets(canvas, "[]", *layout.middle(column, hole), min(layout.reach + 1, layout.strip // 2), style)


def _code(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    x, y, width, height = _strip(layout, board.columns)
    edge = max(layout.left + GUTTER + layout.across * len(layout.columns) + 1 - x, 0)
    canvas.fill((x + edge, y, width - edge, height), DARK.raised if board.is_setting else DARK.column)
    if board.is_setting:
        _draft(canvas, board, layout, board.columns)
        return
    for hole in range(layout.holes):
        if board.code:
            _peg(canvas, board.faces[board.code[hole]], layout, board.columns, hole)
        else:
            canvas.text(*layout.middle(board.columns, hole), "?", ink(DARK.soft, bold=True))
        if is_writing(board) and board.cursor is None:
            _cursor(canvas, board, layout, board.columns, hole)
