"""Draws the board, with a column for each guess and the code on the right, its palette and its notebook."""

import textwrap

from pegwise.app.view.board import (
    Board,
    grid_headings,
    is_making_notes,
    mark_meanings,
    note_on,
    notes_caption,
    palette_note,
)
from pegwise.app.view.events import Choose, Jot, Key, Pick, Place, Press
from pegwise.core.marking import Earned
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.pointer import Box
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import (
    DARK,
    EXACT,
    MISPLACED,
    TRAY_STYLE,
    highlight_style,
    mark_glyph,
    peg_colour,
    text_style,
)
from pegwise.ui.terminal.layout import GUTTER, TerminalLayout
from pegwise.ui.terminal.signs import draw_signs
from pegwise.wording.messages import _
from pegwise.wording.sentence import Face, first_to_fit

_NOTES_STYLE = highlight_style(DARK.pencil)
_GRID_SHARE = 0.48  # of the terminal's width, at most


def draw_board(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Draw the board's frame, hole numbers, columns, secret, signs and scroll arrows."""
    left, frame_width = layout.left, GUTTER + layout.column_width * len(layout.columns)
    canvas.draw_frame((left + 1, 0, frame_width, layout.border_row + 1))
    lit_holes = {hole for _, hole in board.lit_pegs}
    for hole in range(layout.holes):
        style = text_style(DARK.gold, bold=True) if hole in lit_holes else text_style(DARK.soft)
        canvas.draw_text(left, layout.hole_centre(0, hole)[1], str(hole + 1), style)
    for column in layout.columns:
        _draw_column(canvas, board, layout, column)
    _draw_secret(canvas, board, layout)
    _draw_verdicts(canvas, board, layout)
    _draw_codes_left(canvas, board, layout)
    draw_signs(canvas, board, layout)
    if not layout.has_trays:
        _draw_legend(canvas, board, layout)
    if is_making_notes(board):
        canvas.draw_text(left + 3, layout.border_row, f" {notes_caption(board)} ", _NOTES_STYLE)
    back, onward = layout.pane.arrow_actions
    for action, x, arrow in ((back, left, "◀ "), (onward, left + layout.width - 2, " ▶")):
        if action:
            canvas.add_spot((x, 0, 2, 1), action)
            canvas.draw_text(x, 0, arrow, highlight_style(DARK.cursor))


def _draw_legend(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Show which row of counts is which, with words for as long as unplayed columns leave them room."""
    x, meanings = layout.hole_centre(board.columns)[0], mark_meanings()
    has_room = max(map(len, meanings)) < x - layout.hole_box(len(board.turns) + 1)[0]
    for row, meaning in enumerate(meanings):
        y = layout.marks_row + 1 + row
        canvas.draw_text(x, y, *mark_glyph(row == 0, board.is_lettered))
        if has_room:
            canvas.draw_text(x - len(meaning) - 1, y, meaning, text_style(DARK.soft))


def _verdicts_fit(board: Board, layout: TerminalLayout) -> bool:
    return all(len(verdict.label) < layout.column_width for verdict in board.verdicts)


def _codes_left_fit(board: Board, layout: TerminalLayout) -> bool:
    # The last has no neighbour on its right, and may spread.
    return all(
        len(line) < layout.column_width for text in board.codes_left[:-1] for line in text.rsplit(" ", 1)
    )


def needs_row_for_key(board: Board, layout: TerminalLayout) -> bool:
    """Return whether the verdicts' signs need a key, and the codes left leave no row free for it."""
    return _codes_left_fit(board, layout) and not _verdicts_fit(board, layout)


def _draw_verdicts(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Write a review's verdict on each guess in the frame's bottom edge, or else its sign, with a key."""
    if not (words_fit := _verdicts_fit(board, layout)):
        row = layout.height + bool(board.codes_left) * (1 + needs_row_for_key(board, layout))
        key = paint.verdict_key(board.verdicts)
        key = first_to_fit(canvas.width - 1, key, " ".join(key.split()))
        canvas.draw_text(max((canvas.width - len(key)) // 2, 0), row, key, text_style(DARK.soft))
    for column, verdict in enumerate(board.verdicts):
        if column in layout.columns:
            word = verdict.label if words_fit else paint.VERDICT_SIGNS[verdict]
            style = text_style(paint.verdict_colour(DARK, verdict), bold=True)
            canvas.draw_text(layout.hole_centre(column)[0] - len(word) // 2, layout.border_row, word, style)


def _draw_codes_left(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Write a review's codes left under each guess or, if they don't all fit, under the chosen guess."""
    all_fit = _codes_left_fit(board, layout)
    for column, text in enumerate(board.codes_left):
        if column in layout.columns and (all_fit or column == board.chosen_column):
            lines = text.rsplit(" ", 1) if all_fit else [text]
            _draw_caption(canvas, layout, column, layout.height, lines, DARK.soft)


def _draw_caption(
    canvas: Canvas, layout: TerminalLayout, column: int, top: int, lines: list[str], colour: Colour
) -> None:
    """Write lines that are centred under a column, as far as the screen's edges allow."""
    for y, line in enumerate(lines, top):
        x = min(layout.hole_centre(column)[0] - len(line) // 2, canvas.width - len(line))
        canvas.draw_text(max(x, 0), y, line, text_style(colour))


def _draw_peg_in_hole(
    canvas: Canvas, face: Face, layout: TerminalLayout, column: int, hole: int, note: bool | None = None
) -> None:
    """Draw a peg in a column's hole. A letter or digit loses its tile where tiles would run together."""
    is_tile = bool(face.colour) or (layout.column_width > 3 and layout.row_height > 1)
    x, y = layout.hole_centre(column, hole)
    if is_tile or note is not None:
        canvas.draw_peg(face, x, y, radius=layout.peg_radius, is_tile=is_tile, note=note)
    else:
        canvas.draw_text(x, y, face.label, text_style(paint.colour_of(face), bold=True))


def _column_box(layout: TerminalLayout, column: int) -> Box:
    """Return the box behind all of a column's holes."""
    return layout.hole_box(column)[0], 1, layout.inner_width, layout.marks_row - 1


def _draw_column(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    """Draw one column's number, and its guess and marks, the draft, or empty holes."""
    is_current = column in (board.draft_column, board.chosen_column)
    is_lit = column in board.lit_columns or bool(board.bubble and board.bubble.column == column)
    if is_current or is_lit:
        canvas.fill(_column_box(layout, column), DARK.raised if is_current else DARK.column)
    x = layout.hole_centre(column)[0]
    number = "" if board.draft_caption and column >= len(board.turns) else str(column + 1)
    if column == board.chosen_column:
        canvas.draw_text(x - len(number), 0, f"[{number}]", highlight_style(DARK.cursor))
    elif is_lit or column == board.winning_column:
        canvas.draw_text(x - 1, 0, f"{number:>2} ", highlight_style(DARK.gold if is_lit else DARK.good))
    else:
        canvas.draw_text(x + 1 - len(number), 0, number, text_style(DARK.bright if is_current else DARK.soft))
    if column < len(board.turns):
        _draw_guess(canvas, board, layout, column)
        _draw_marks(canvas, board, layout, column)
    elif column == board.draft_column:
        _draw_draft(canvas, board, layout, column)
        under = layout.marks_row + (not layout.has_trays)
        caption = textwrap.wrap(board.draft_caption, layout.column_width, break_long_words=False)
        _draw_caption(canvas, layout, column, under, caption, DARK.good)
        if board.guess_to_copy:
            box = layout.hole_box(column)[0], under, layout.inner_width, 1
            canvas.add_spot(box, Press(Key.LEFT))
            # Translators: This verb copies a guess. It is left out if it has more than about 4 letters.
            label = first_to_fit(layout.inner_width, _("←copy"), "←")
            canvas.draw_text(*box[:2], label.center(layout.inner_width), text_style(DARK.cursor))
    else:
        for hole in range(layout.holes):
            canvas.draw_text(*layout.hole_centre(column, hole), "·", text_style(DARK.soft))


def _draw_guess(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    """Draw a played guess's pegs, with any rings and earned marks, and make them clickable."""
    if is_clickable := column in board.clickable_columns:
        canvas.add_spot((layout.hole_box(column)[0], 0, layout.column_width, layout.height), Choose(column))
    for hole, key in enumerate(board.turns[column].guess):
        x, y = layout.hole_centre(column, hole)
        if board.editable and not is_clickable:
            canvas.add_spot(layout.hole_box(column, hole), Pick(key), symbol=key)
        only_if_out = False if note_on(board, key) is False else None
        _draw_peg_in_hole(canvas, board.faces[key], layout, column, hole, note=only_if_out)
        if (column, hole) in board.lit_pegs:
            canvas.draw_brackets("›‹", x, y, layout.bracket_radius, highlight_style(DARK.gold))
        elif board.is_dimmed(column, hole):
            canvas.dim(layout.hole_box(column, hole))
        if column < len(board.earned) and (earned := board.earned[column][hole]) is not Earned.NOTHING:
            canvas.draw_text(x + layout.peg_radius, y, *mark_glyph(earned is Earned.EXACT, board.is_lettered))


def _draw_marks(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    """Draw a played guess's mark under its column, as pegs in a tray or as two counts."""
    exact, misplaced = board.turns[column].mark
    left, x, y = layout.hole_box(column)[0], layout.hole_centre(column)[0], layout.marks_row
    if board.explains_marks:
        canvas.add_spot((left, y, layout.inner_width, layout.height - y), Choose(column))
    if layout.has_trays:
        start = max(x - layout.holes // 2, left)
        end = canvas.draw_text(start, y, EXACT * exact + MISPLACED * misplaced, TRAY_STYLE)
        # Empty places are dashes, since any dot could be taken for a black mark.
        canvas.draw_text(end, y, "-" * (layout.holes - exact - misplaced), text_style(DARK.edge, DARK.tray))
    else:
        canvas.draw_text(x - 1, y + 1, f"{exact:>2}", text_style(DARK.bright, bold=True))
        canvas.draw_text(x - 1, y + 2, f"{misplaced:>2}", text_style(DARK.bright))


def _draw_draft(canvas: Canvas, board: Board, layout: TerminalLayout, column: int) -> None:
    """Draw the guess or secret being entered, with its cursor."""
    for hole, key in enumerate(board.draft):
        box, (x, y) = layout.hole_box(column, hole), layout.hole_centre(column, hole)
        hovered = board.editable and canvas.add_spot(box, Place(hole), symbol=key, hole=hole)
        if key:
            only_if_in = note_on(board, key, hole) or None
            _draw_peg_in_hole(canvas, board.faces[key], layout, column, hole, note=only_if_in)
        else:
            shows_picked = hovered and board.picked and not is_making_notes(board)
            label = board.faces[board.picked].label if shows_picked else "·"
            canvas.draw_text(x, y, label, text_style(DARK.bright))
        if hole == board.cursor:
            _draw_cursor(canvas, board, layout, column, hole)


def _draw_cursor(canvas: Canvas, board: Board, layout: TerminalLayout, column: int, hole: int) -> None:
    style = _NOTES_STYLE if is_making_notes(board) else text_style(paint.WHITE, DARK.raised, bold=True)
    canvas.draw_brackets("[]", *layout.hole_centre(column, hole), layout.bracket_radius, style)


def _draw_secret(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Draw the secret's column: what is known, the pegs once they may be seen, or the draft of a secret."""
    x, y, width, height = _column_box(layout, board.columns)
    edge = max(layout.left + GUTTER + layout.column_width * len(layout.columns) + 1 - x, 0)
    canvas.fill((x + edge, y, width - edge, height), DARK.raised if board.is_setting_secret else DARK.column)
    if board.is_setting_secret:
        _draw_draft(canvas, board, layout, board.columns)
        return
    for hole in range(layout.holes):
        x, y = layout.hole_centre(board.columns, hole)
        if key := board.code[hole] if board.code else board.known.holes.get(hole):
            _draw_peg_in_hole(canvas, board.faces[key], layout, board.columns, hole)
        elif key := board.known.supposed.get(hole):
            _draw_peg_in_hole(canvas, board.faces[key], layout, board.columns, hole)
            canvas.draw_text(x + 1, y, "?", highlight_style(DARK.gold))
        else:
            canvas.draw_text(x, y, "?", text_style(DARK.soft, bold=True))
        if is_making_notes(board) and board.cursor is None:
            _draw_cursor(canvas, board, layout, board.columns, hole)


def draw_palette(canvas: Canvas, board: Board) -> None:
    """Draw the row of symbols to pick from, with their notes, and brackets round the picked one."""
    pitch = min((canvas.width - 2) // len(board.faces), 5)
    for index, (key, face) in enumerate(board.faces.items()):
        left, radius = 1 + index * pitch, (pitch - 1) // 2
        hovered = canvas.add_spot((left, 0, pitch, 1), Pick(key), symbol=key)
        canvas.draw_peg(face, left + radius, 0, note=palette_note(board, key))
        is_picked = key == board.picked and not is_making_notes(board)
        if is_picked or (hovered and pitch == 5):
            style = text_style(paint.WHITE if is_picked else DARK.soft, DARK.night, bold=is_picked)
            canvas.draw_brackets("[]", left + radius, 0, radius, style)


def grid_width(room: int, board: Board) -> int:
    """Return the width of the notebook's grid, with its frame, on a screen `room` cells wide."""
    headings = max(map(len, grid_headings())) + 2
    return max(len(board.faces) * _square_width(room, board), headings) + 2


def _square_width(room: int, board: Board) -> int:
    """Return the width of one square of the notebook's grid, from 1 to 3 cells, on a screen `room` wide."""
    return max(min(int(room * _GRID_SHARE) // len(board.faces), 3), 1)


def draw_grid(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Draw the notebook's grid beside the board: a row level with each hole, and one for the whole code."""
    x, width = layout.left + layout.width, grid_width(canvas.width, board)
    canvas.draw_frame((x, 0, width, layout.marks_row + 3))
    of_holes, of_code = grid_headings()
    canvas.draw_text(x + 1, 0, f" {of_holes} ", text_style(DARK.pencil))
    canvas.draw_text(x + 1, layout.marks_row, f" {of_code} ".ljust(width - 2, "─"), text_style(DARK.pencil))
    rows = {hole: layout.hole_centre(0, hole)[1] for hole in range(layout.holes)}
    for hole, y in [*rows.items(), (None, layout.marks_row + 1)]:
        if is_making_notes(board) and hole == board.cursor:
            for left, bracket in ((x, "["), (x + width - 1, "]")):
                canvas.draw_text(left, y, bracket, _NOTES_STYLE)
        for index, key in enumerate(board.faces):
            _draw_square(canvas, board, Jot(key, hole), x + 1 + index * _square_width(canvas.width, board), y)


def _draw_square(canvas: Canvas, board: Board, jot: Jot, x: int, y: int) -> None:
    """Draw the note on one symbol in the notebook's grid, and make a click there send `jot`."""
    face, width = board.faces[jot.symbol], _square_width(canvas.width, board)
    note, colour = note_on(board, jot.symbol, jot.hole), peg_colour(face)
    background = DARK.raised if canvas.add_spot((x, y, width, 1), jot) else DARK.panel
    if note:
        text = f"({face.label})" if width == 3 else face.label
        style = highlight_style(colour)
    elif note is False:
        text, style = "×", text_style(DARK.soft, background)
    elif note_on(board, jot.symbol) is False:
        text, style = "·", text_style(DARK.soft, background)
    else:
        lightened = paint.mix(colour, paint.WHITE, 0.4) if face.colour else colour
        text, style = face.label, text_style(lightened, background)
    canvas.draw_text(x, y, text.center(width), style)
