"""Draws the board: a column for each guess with its marks below, and the secret on the right."""

import math
from functools import partial

from pygame import FRect

from pegwise.app.view.board import Board, is_making_notes, mark_meanings, note_on
from pegwise.app.view.events import Choose, Key, Pick, Place, Press
from pegwise.app.view.views import Look
from pegwise.core.marking import Earned, Mark
from pegwise.ui import icons, paint
from pegwise.ui.window import animations
from pegwise.ui.window.drawables import draw_scroll_arrow
from pegwise.ui.window.layout import (
    MARGIN,
    NUMBERS_HEIGHT,
    VERDICTS_HEIGHT,
    WindowLayout,
    picture_zoom,
    tray_spacing,
)
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box, offset_in_row
from pegwise.ui.window.signs import draw_signs
from pegwise.wording.messages import _, pgettext

_NUMBER_SIZE = 18  # the text size for the numbers of guesses and holes
_SMALLEST_SEATED = 40  # a smaller peg shows nothing of the hole that it sits in
_KEY_HEIGHT = 34  # of the key to the verdicts' signs
_DIMMED = 0.45  # the opacity of the pegs that a card isn't about


def draw_board_picture(painter: Painter, board: Board, box: FRect, *, has_slab: bool = True) -> None:
    """Draw a board that isn't played on, with all its guesses, in a box of any size."""
    if has_slab:
        painter.draw_slab(box)
    with painter.styled(on_board=True):
        box = draw_verdict_key(painter, board, _fit_picture(board, box), box)
    with painter.zoomed(picture_zoom(board, box), box.center):
        draw_board(painter, board, _fit_picture(board, box))


def _fit_picture(board: Board, box: FRect) -> WindowLayout:
    zoom = picture_zoom(board, box)
    return WindowLayout.fit(board, centred_box((0, 0), box.width / zoom, box.height / zoom), None)


def _verdicts_fit(painter: Painter, board: Board, layout: WindowLayout) -> bool:
    return all(painter.text_width(each.label, 17, bold=True) < layout.column_width for each in board.verdicts)


def draw_verdict_key(painter: Painter, board: Board, layout: WindowLayout, box: FRect) -> FRect:
    """If the verdicts must be signs, explain those at the foot of the box. Return the rest of the box."""
    if _verdicts_fit(painter, board, layout):
        return box
    key, centre = paint.verdict_key(board.verdicts), (box.centerx, box.bottom - _KEY_HEIGHT / 2)
    painter.draw_text(key, centre, 20, painter.scheme.soft, align="center", room=box.width - 2 * MARGIN)
    return box.move_to(height=box.height - _KEY_HEIGHT)


def draw_board(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Draw the board's columns, secret and signs, in the board's own colours."""
    with painter.styled(on_board=True):
        if not layout.is_picture:
            _draw_slab(painter, board, layout)
        for column in layout.columns:
            _draw_column(painter, board, layout, column)
        if board.has_code_row:
            _draw_secret(painter, board, layout)
        _draw_legend(painter, board, layout)
        _draw_verdicts(painter, board, layout)
        draw_signs(painter, board, layout)
        if layout.pane.overflow:
            back, onward = layout.pane.arrow_actions
            top, secret = layout.holes_top - NUMBERS_HEIGHT - 2, layout.column_box(board.columns)
            draw_scroll_arrow(painter, back, FRect(layout.panel.left + 4, top, 28, 28), icons.LEFT)
            draw_scroll_arrow(painter, onward, FRect(secret.left + 2, top, 28, 28), icons.RIGHT)


def _draw_slab(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Draw the board's body and its holes' numbers. The Psion's frame leaves the marks outside it."""
    slab = layout.panel
    if painter.look is Look.PSION:
        slab = slab.move_to(height=layout.marks_box(0).top + 2 - slab.top)
    painter.draw_slab(slab)
    lit_holes = {hole for _column, hole in board.lit_pegs}
    for hole in range(layout.holes):
        is_lit, centre = hole in lit_holes, layout.hole_label_centre(hole)
        colour = painter.scheme.cursor if is_lit else painter.scheme.soft
        painter.draw_text(str(hole + 1), centre, _NUMBER_SIZE, colour, align="center", bold=is_lit)


def _draw_column(painter: Painter, board: Board, layout: WindowLayout, column: int) -> None:
    """Draw one column's number, and its guess and marks, the draft, or empty holes."""
    scheme, is_lit, is_played = painter.scheme, column in board.lit_columns, column < len(board.turns)
    is_current = column in (board.draft_column, board.chosen_column)
    holes, gap = layout.column_box(column), min(layout.column_width * 0.06, 6)
    height = holes.height + NUMBERS_HEIGHT + layout.marks_height
    strip = FRect(holes.left + gap / 2, holes.top - NUMBERS_HEIGHT, holes.width - gap, height)
    is_hovered = is_played and column in board.clickable_columns and painter.add_spot(strip, Choose(column))
    is_outlined = is_lit or column == board.chosen_column
    if is_current or is_outlined or is_hovered or column == board.winning_column:
        background = scheme.won if column == board.winning_column else scheme.column
        strip.height -= layout.marks_height * (painter.look is Look.PSION)
        edge = scheme.gold_edge if is_outlined else None
        painter.draw_rect(strip, scheme.active if is_current or is_hovered else background, 14, edge)
    above = holes.centerx, holes.top - NUMBERS_HEIGHT / 2 + 2
    colour = scheme.bright if is_lit or is_current else scheme.soft
    number = "" if board.draft_caption and not is_played else str(column + 1)
    painter.draw_text(number, above, _NUMBER_SIZE, colour, align="center", bold=is_lit or is_current)
    if is_played:
        if board.explains_marks and column not in board.clickable_columns:
            painter.add_spot(layout.marks_box(column), Choose(column))
        _draw_guess(painter, board, layout, column)
        _draw_marks(painter, board, layout, column)
    elif column == board.draft_column:
        _draw_draft(painter, board, layout, column)
        if board.guess_to_copy:
            _draw_copy_button(painter, board.guess_to_copy, layout.tray_box(column))
        caption_box = layout.marks_box(column).inflate(-gap - 4, 0)
        painter.draw_paragraph(board.draft_caption, caption_box, 19, scheme.good, bold=True, align="center")
    else:
        face = next(iter(board.faces.values()))
        for cell in layout.hole_boxes(column):
            painter.draw_hole(face, cell.center, layout.peg_size * 0.36)


def _draw_verdicts(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Write a review's verdict and codes left under each guess.

    Where the words don't all fit, verdicts are signs, and only the chosen guess has its codes left.
    """
    scheme, room = painter.scheme, layout.column_width
    words_fit = _verdicts_fit(painter, board, layout)
    counts_fit = all(painter.text_width(text, 17) < room - 4 for text in board.codes_left)
    write = partial(painter.draw_text, size=17, align="center")
    for column in layout.columns:
        x, y = layout.marks_box(column).midbottom
        under = x, y + VERDICTS_HEIGHT / 2 + 3
        if column < len(board.verdicts):
            verdict = board.verdicts[column]
            word = verdict.label if words_fit else paint.VERDICT_SIGNS[verdict]
            write(word, under, colour=paint.verdict_colour(scheme, verdict), bold=True)
        elif board.is_judged and column < len(board.turns):
            write("...", under, colour=scheme.soft, bold=True)
        if column < len(board.codes_left) and (counts_fit or column == board.chosen_column):
            text, centre = board.codes_left[column], (x, y + VERDICTS_HEIGHT * 1.5 + 4)
            box = centred_box(centre, painter.text_width(text, 17) + 2 * MARGIN, 0).clamp(layout.panel)
            write(text, box.center, colour=scheme.soft)


def _draw_guess(painter: Painter, board: Board, layout: WindowLayout, column: int) -> None:
    """Draw a played guess's pegs, with any rings and earned marks, and make them clickable."""
    can_pick, full_size = board.editable and column not in board.clickable_columns, layout.peg_size
    faces = board.faces
    for hole, cell in enumerate(layout.hole_boxes(column)):
        key, size = board.turns[column].guess[hole], full_size
        face, is_out = faces[key], note_on(board, key) is False
        is_dimmed = board.is_dimmed(column, hole)
        hovered = can_pick and painter.add_spot(cell, Pick(key), symbol=key)
        if (column, hole) in board.lit_pegs:
            painter.draw_ring(face, cell.center, size * 1.14, painter.scheme.gold_edge)
            size *= 0.88  # a gap, or the ring would be lost on a yellow peg
        elif hovered:
            painter.draw_ring(face, cell.center, size * 1.12, painter.scheme.soft)
        elif size >= _SMALLEST_SEATED and not (painter.is_retro or is_out or is_dimmed):
            painter.draw_hole(face, (cell.centerx, cell.centery + size * 0.04), size * 1.04)
        if column == board.winning_column:
            hop = math.sin(math.pi * painter.animations.progress(animations.CODE, 0.3, _delay(hole, layout)))
            cell.y -= size * 0.25 * hop
        painter.draw_peg(face, cell.center, size, opacity=_DIMMED if is_dimmed else 1, is_out=is_out)
        if column < len(board.earned):
            _draw_earned_mark(painter, cell.center, size, board.earned[column][hole], board.is_lettered)


def _draw_earned_mark(painter: Painter, peg: Coords, size: float, earned: Earned, is_lettered: bool) -> None:
    """Draw the mark that a peg earned, if any, at that peg's corner."""
    if earned is not Earned.NOTHING:
        corner, side = (peg[0] + size * 0.44, peg[1] + size * 0.3), max(size * 0.38, 15)
        painter.draw_dot(corner, side + 4, painter.scheme.tray)
        painter.draw_mark(corner, side, exact=earned is Earned.EXACT, is_lettered=is_lettered)


def _delay(hole: int, layout: WindowLayout) -> float:
    """Return how long a hole waits in a motion that runs down a column."""
    return 0.18 * hole / layout.holes


def _draw_draft(painter: Painter, board: Board, layout: WindowLayout, column: int) -> None:
    """Draw the guess or secret being entered, with its cursor."""
    any_face, size = next(iter(board.faces.values())), layout.peg_size
    for hole, (key, cell) in enumerate(zip(board.draft, layout.hole_boxes(column), strict=False)):
        hovered = board.editable and painter.add_spot(cell, Place(hole), symbol=key, hole=hole)
        painter.draw_hole(any_face, cell.center, size)
        if hole == board.cursor:
            colour = painter.scheme.pencil if is_making_notes(board) else painter.scheme.cursor
            painter.draw_ring(any_face, cell.center, size * 1.14, colour)
        if key:
            height = 1 - painter.animations.progress(animations.peg_placed(hole), 0.16)
            centre = cell.centerx, cell.centery - size * 0.4 * height
            painter.draw_peg(board.faces[key], centre, size, scale=1 + 0.2 * height)
            if note_on(board, key, hole):
                _draw_pin(painter, (cell.centerx + size * 0.38, cell.centery - size * 0.36), size)
        elif hovered and board.picked and not is_making_notes(board):
            painter.draw_peg(board.faces[board.picked], cell.center, size, opacity=0.45)


def _draw_copy_button(painter: Painter, guess: int, box: FRect) -> None:
    """Draw the button that copies an earlier guess into the draft, where the draft's marks will be."""
    ink = painter.scheme.bright if painter.add_spot(box, Press(Key.LEFT)) else painter.scheme.soft
    # Translators: This button copies the guess with this number. It is left out where it doesn't fit.
    label = _("Copy {guess}", guess=guess)
    has_room = painter.text_width(label, 17) < box.width - 4
    painter.draw_icon(icons.COPY, (box.centerx, box.centery - 10 * has_room), 22, ink, 2)
    if has_room:
        painter.draw_text(label, (box.centerx, box.centery + 14), 17, ink, align="center")


def _draw_pin(painter: Painter, centre: Coords, peg_size: float) -> None:
    """Draw a pin on a peg of the draft, to show that the notebook notes it as being in that hole."""
    scheme, size = painter.scheme, max(peg_size * 0.32, 12)
    for share, colour in ((1, scheme.panel), (0.8, scheme.pencil), (0.3, scheme.panel)):
        painter.draw_dot(centre, size * share, colour)


def _draw_marks(painter: Painter, board: Board, layout: WindowLayout, column: int) -> None:
    """Draw a played guess's mark under its column, as pegs in a tray or as two counts."""
    mark, is_latest = board.turns[column].mark, column == len(board.turns) - 1
    progress = painter.animations.progress(animations.MARKS, 0.4, is_even=True) if is_latest else 1
    if layout.has_trays:
        draw_tray(painter, mark, layout.holes, layout.tray_box(column), progress)
    else:
        for row, centre in enumerate(layout.count_centres(column)):
            if progress > row / 2:
                ink = painter.scheme.bright if mark[row] else painter.scheme.soft
                painter.draw_text(str(mark[row]), centre, 28, ink, align="center", bold=mark[row] > 0)


def draw_tray(painter: Painter, mark: Mark, holes: int, tray: FRect, progress: float = 1) -> None:
    """Draw a mark's black and white pegs. `progress`, from 0 to 1, is the share that has appeared.

    They huddle in the middle of the tray, which has no places that could be taken for the holes.
    """
    painter.draw_tile(tray, painter.scheme.tray, 14, sunken=True)
    if not (count := sum(mark)):
        word, size = pgettext("marks", "none"), min(tray.width * 0.28, 22)
        painter.draw_text(word, tray.center, size, paint.BLACK, align="center", room=tray.width)
        return
    # Up to four marks are all of one large size, and only more than that are smaller.
    pitch, per_row = tray_spacing(min(holes, max(count, 4)), *tray.size)
    rows = math.ceil(count / per_row)
    per_row = math.ceil(count / rows)
    for index in range(math.ceil(count * progress)):
        row, position = divmod(index, per_row)
        x = tray.centerx + offset_in_row(position, min(per_row, count - row * per_row), pitch)
        y = tray.centery + 1 + offset_in_row(row, rows, pitch)
        painter.draw_mark((x, y), pitch * 0.92, exact=index < mark.exact)


def _draw_legend(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Show which row of counts is which, with words for as long as unplayed columns leave them room."""
    meanings, free_from = mark_meanings(), layout.column_box(len(board.turns) + 1).left
    widest = max(painter.text_width(meaning, _NUMBER_SIZE) for meaning in meanings)
    for row, centre in enumerate(() if layout.has_trays else layout.count_centres(board.columns)):
        x = centre[0] if board.has_code_row else layout.column_box(board.columns).left + 2
        painter.draw_mark((x, centre[1]), 22, exact=row == 0, is_lettered=board.is_lettered)
        if free_from + widest < x - 20:
            painter.draw_text(
                meanings[row], (x - 20, centre[1]), _NUMBER_SIZE, painter.scheme.soft, align="right"
            )


def _draw_secret(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Draw the secret's column: what is known, the pegs once they may be seen, or the draft of a secret."""
    scheme, box = painter.scheme, layout.column_box(board.columns)
    height = box.height + NUMBERS_HEIGHT + 4 * (not painter.is_retro)
    shield = FRect(box.left, box.top - NUMBERS_HEIGHT, box.width, height)
    ink = scheme.bright if board.is_setting_secret else scheme.soft
    cursor = scheme.pencil if is_making_notes(board) and board.cursor is None else None
    painter.draw_rect(shield, scheme.active if board.is_setting_secret else scheme.shield, 14, cursor)
    # Translators: This heads the hidden code's column, and has room for about 6 letters.
    heading, room = _("code"), box.width + 4
    if not layout.pane.overflow and painter.text_width(heading, _NUMBER_SIZE - 3) <= room:
        above = box.centerx, box.top - NUMBERS_HEIGHT / 2 + 2
        painter.draw_text(heading, above, _NUMBER_SIZE, cursor or ink, align="center", room=room)
    if board.is_setting_secret:
        _draw_draft(painter, board, layout, board.columns)
        return
    for hole, cell in enumerate(layout.hole_boxes(board.columns)):
        centre = cell.center
        if board.code and (scale := painter.animations.progress(animations.CODE, 0.2, _delay(hole, layout))):
            painter.draw_peg(board.faces[board.code[hole]], centre, layout.peg_size, scale=scale)
        elif proved := board.known.holes.get(hole):
            painter.draw_peg(board.faces[proved], centre, layout.peg_size)
        elif supposed := board.known.supposed.get(hole):
            size = max(layout.peg_size * 0.72, min(layout.peg_size, 22))
            painter.draw_peg(board.faces[supposed], centre, size)
            painter.draw_icon(icons.DASHED_RING, centre, size * 1.55, scheme.bright, 1.4)
        else:
            _draw_hidden_peg(painter, centre, layout.peg_size)
    if not board.code:
        _draw_known_pegs(painter, board, layout.known_box(board.columns))


def _draw_hidden_peg(painter: Painter, centre: Coords, size: float) -> None:
    if painter.look is Look.AMIGA:
        painter.draw_tile(centred_box(centre, size), painter.scheme.go)
    elif painter.look is not Look.PSION:
        painter.draw_dot(centre, size, painter.scheme.raised)
    painter.draw_text("?", centre, size * 0.62, painter.scheme.bright, align="center", bold=True)


def _draw_known_pegs(painter: Painter, board: Board, box: FRect) -> None:
    """Draw the pegs that the code has in holes that aren't known, and under them those that it hasn't."""
    lists = (
        (_("also has") if board.known.holes else _("has"), board.known.unplaced),
        # Translators: This stands over some pegs that the hidden code doesn't have, in about 10 letters.
        (_("has no"), board.known.absent),
    )
    for per_row in range(2, 7):
        pitch = box.width / per_row
        rows = sum(math.ceil(len(keys) / per_row) for _heading, keys in lists)
        if rows * pitch + len(lists) * (NUMBERS_HEIGHT + 6) <= box.height:
            break
    top, ink = box.top, painter.scheme.bright
    for heading, keys in lists:
        if keys:
            centre = box.centerx, top + NUMBERS_HEIGHT / 2 + 2
            painter.draw_text(heading, centre, _NUMBER_SIZE, ink, align="center", bold=True, room=box.width)
            top += NUMBERS_HEIGHT
            for start in range(0, len(keys), per_row):
                faces = [board.faces[key] for key in keys[start : start + per_row]]
                painter.draw_peg_row(faces, (box.centerx, top + pitch / 2), pitch)
                top += pitch
            top += 6
