"""The board: a column for each guess with its marks below, and the code on the right."""

import math

from pygame import FRect

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW, Board
from pegwise.app.view.events import Key, Press
from pegwise.app.view.looks import Look
from pegwise.coach.values.cards import Sign
from pegwise.ui import icons, paint
from pegwise.ui.looks import Colour
from pegwise.ui.notebook import is_writing, note_on
from pegwise.ui.pointer import column_spot, hole_spot, symbol_spot
from pegwise.ui.window import marks, motion
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.layout import NUMBERS, VERDICTS, WindowLayout
from pegwise.ui.window.scrolling import arrow_button
from pegwise.ui.window.stage import At

_NUMBER = 18  # the size of a guess's, or a hole's


def draw_board(easel: Easel, board: Board, layout: WindowLayout) -> None:
    easel.tile(layout.panel, easel.scheme.panel, 18)
    lit_holes = {hole for _, hole in board.lit_pegs}
    for hole in range(layout.holes):
        colour = easel.scheme.cursor if hole in lit_holes else easel.scheme.soft
        easel.text(
            str(hole + 1), layout.hole_number(hole), _NUMBER, colour, align="center", bold=hole in lit_holes
        )
    for column in layout.columns:
        _column(
            easel,
            board,
            layout,
            column,
            is_current=column in (board.draft_column, board.chosen_column),
        )
    _code(easel, board, layout)
    _legend(easel, board, layout)
    if layout.pane.hidden:
        back, on = layout.pane.ways
        top = layout.top - NUMBERS - 2
        arrow_button(easel, back, FRect(layout.panel.left + 4, top, 28, 28), icons.LEFT)
        arrow_button(easel, on, FRect(layout.column(board.columns).left + 2, top, 28, 28), icons.RIGHT)


def _column(easel: Easel, board: Board, layout: WindowLayout, column: int, *, is_current: bool) -> None:
    scheme, is_lit, is_played = easel.scheme, column in board.lit_columns, column < len(board.turns)
    holes, gap = layout.column(column), min(layout.across * 0.06, 6)
    strip = FRect(
        holes.left + gap / 2, holes.top - NUMBERS, holes.width - gap, holes.height + NUMBERS + layout.marks
    )
    ground = scheme.won if column == board.winning_column else scheme.active if is_current else scheme.column
    is_outlined = is_lit or column == board.chosen_column or (is_current and easel.look is Look.PSION)
    if is_played or is_current:
        easel.panel(strip, ground, 12, scheme.cursor if is_outlined else None)
    above, colour = (
        (holes.centerx, holes.top - NUMBERS / 2 + 2),
        scheme.bright if is_lit or is_current else scheme.soft,
    )
    easel.text(str(column + 1), above, _NUMBER, colour, align="center", bold=is_lit or is_current)
    if is_played:
        if column in board.clickable_columns:
            easel.offer(column_spot(easel.place(strip), column))
        elif board.explains_marks:
            easel.offer(column_spot(easel.place(layout.under(column)), column))
        _guess(easel, board, layout, column)
        _marks(easel, board, layout, column)
        if column in board.dimmed_columns:
            easel.veil(strip, scheme.panel)
    elif column == board.draft_column:
        _draft(easel, board, layout, column)
        if board.guess_to_copy:
            _copy_button(easel, board, layout.tray(column))
    else:
        for hole in range(layout.holes):
            easel.dot(layout.hole(column, hole).center, layout.peg * 0.3, scheme.hole)
    if column < len(board.verdicts):
        verdict, under = board.verdicts[column], (strip.centerx, strip.bottom + VERDICTS / 2 + 3)
        fits = all(easel.width(each, 17, bold=True) < layout.across for each in board.verdicts)
        word = verdict if fits else paint.VERDICT_SIGNS[verdict]
        easel.text(word, under, 17, paint.verdict_colour(scheme, verdict), align="center", bold=True)


def _guess(easel: Easel, board: Board, layout: WindowLayout, column: int) -> None:
    for hole, key in enumerate(board.turns[column].guess):
        cell, face, size = layout.hole(column, hole), board.faces[key], layout.peg
        picks = board.editable and column not in board.clickable_columns
        hovered = picks and easel.offer(symbol_spot(easel.place(cell), key))
        if (column, hole) in board.lit_pegs:
            easel.ring(face, cell.center, size * 1.14, easel.scheme.gold_edge)
            size *= 0.88  # a gap, or the ring would be lost on a yellow peg
        elif hovered:
            easel.ring(face, cell.center, size * 1.12, easel.scheme.soft)
        if column == board.winning_column:
            cell.y -= size * 0.25 * math.sin(math.pi * easel.motion.progress(motion.CODE, 0.5, hole * 0.05))
        if column < len(board.earned):
            marks.earned_peg(easel, face, cell.center, size, board.earned[column][hole])
        else:
            easel.peg(face, cell.center, size, is_out=note_on(board, key) is False)
        if sign := board.signs.get((column, hole)):
            path, colour = {
                Sign.TICK: (icons.TICK, easel.scheme.good),
                Sign.CROSS: (icons.CROSS, easel.scheme.bright),
                Sign.NOT_HERE: (icons.NOT_EQUAL, easel.scheme.fine),
            }[sign]
            _badge(easel, cell.center, layout.peg, path, colour, is_hollow=board.is_supposing)


def _badge(easel: Easel, peg: At, size: float, path: str, colour: Colour, *, is_hollow: bool) -> None:
    """On a peg's shoulder. What is only supposed is hollow."""
    centre, side, ground = (
        (peg[0] + size * 0.36, peg[1] - size * 0.38),
        max(size * 0.5, 17),
        easel.scheme.panel,
    )
    easel.dot(centre, side, colour if is_hollow else ground)
    easel.dot(centre, side * 0.86, ground if is_hollow else colour)
    easel.icon(path, centre, side * 0.66, colour if is_hollow else ground, 3.6)


def _draft(easel: Easel, board: Board, layout: WindowLayout, column: int) -> None:
    shape = next(iter(board.faces.values()))
    for hole, key in enumerate(board.draft):
        cell, size = layout.hole(column, hole), layout.peg
        hovered = board.editable and easel.offer(hole_spot(easel.place(cell), board, hole))
        if hole == board.cursor:
            easel.ring(
                shape,
                cell.center,
                size * 1.18,
                easel.scheme.pencil if is_writing(board) else easel.scheme.cursor,
            )
        if key:
            grown = 0.6 + 0.4 * easel.motion.progress(motion.peg(hole), 0.12)
            easel.peg(board.faces[key], cell.center, size, grown=grown)
            if note_on(board, key, hole):
                _pin(easel, (cell.centerx + size * 0.38, cell.centery - size * 0.36), size)
        elif hovered and board.picked and not is_writing(board):
            easel.peg(board.faces[board.picked], cell.center, size, opacity=0.45)
        elif ghost := board.ghosts.get(hole):
            easel.peg(board.faces[ghost], cell.center, size, opacity=0.55)
            if board.is_supposing:
                _badge(easel, cell.center, size, icons.QUERY, easel.scheme.cursor, is_hollow=True)
        else:
            easel.dot(cell.center, size * 0.32, easel.scheme.edge)


def _copy_button(easel: Easel, board: Board, box: FRect) -> None:
    """Where the draft's marks will be."""
    easel.tile(box, easel.reacting(box, Press(Key.LEFT), easel.scheme.panel), 10)
    label = f"Copy {board.guess_to_copy}"
    has_room = easel.width(label, 17) < box.width - 4
    easel.icon(icons.COPY, (box.centerx, box.centery - 10 * has_room), 22, easel.scheme.cursor, 2)
    if has_room:
        easel.text(label, (box.centerx, box.centery + 14), 17, easel.scheme.cursor, align="center")


def _pin(easel: Easel, centre: tuple[float, float], peg: float) -> None:
    """On a peg that the notebook holds in its hole."""
    size = max(peg * 0.32, 12)
    for share, colour in ((1, easel.scheme.panel), (0.8, easel.scheme.pencil), (0.3, easel.scheme.panel)):
        easel.dot(centre, size * share, colour)


def _marks(easel: Easel, board: Board, layout: WindowLayout, column: int) -> None:
    mark = board.turns[column].mark
    shown = easel.motion.progress(motion.MARKS, 0.35) if column == len(board.turns) - 1 else 1
    if layout.has_trays:
        marks.draw_tray(easel, mark, layout.holes, layout.tray(column), shown)
    else:
        marks.draw_counts(
            easel, mark, layout.under(column), paint.mix(easel.scheme.panel, easel.scheme.bright, shown)
        )


def _legend(easel: Easel, board: Board, layout: WindowLayout) -> None:
    """Which row of counts is which."""
    place = layout.under(board.columns)
    if not board.spelling.rules.colours:
        marks.draw_counts(easel, (EXACT_ROW, MISPLACED_ROW), place, easel.scheme.cursor)
    elif not layout.has_trays:
        for row, middle in enumerate(marks.count_places(place)):
            easel.mark(middle, 20, exact=row == 0)


def _code(easel: Easel, board: Board, layout: WindowLayout) -> None:
    box = layout.column(board.columns)
    shield = FRect(box.left, box.top - NUMBERS, box.width, box.height + NUMBERS + 3)
    has_cursor = is_writing(board) and board.cursor is None
    easel.panel(
        shield,
        easel.scheme.active if board.is_setting else easel.scheme.shield,
        12,
        easel.scheme.pencil if has_cursor else None,
    )
    if not layout.pane.hidden:
        label = (
            easel.scheme.pencil
            if has_cursor
            else easel.scheme.bright
            if board.is_setting
            else easel.scheme.soft
        )
        easel.text("code", (box.centerx, box.top - NUMBERS / 2 + 2), _NUMBER, label, align="center")
    if board.is_setting:
        _draft(easel, board, layout, board.columns)
        return
    for hole in range(layout.holes):
        centre = layout.hole(board.columns, hole).center
        if board.code and (grown := easel.motion.progress(motion.CODE, 0.2, hole * 0.05)):
            easel.peg(board.faces[board.code[hole]], centre, layout.peg, grown=grown)
        else:
            marks.hidden_peg(easel, centre, layout.peg)
