"""Draws a form, with a row for each field."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from pegwise.app.view.controls import Button, Field, Form
from pegwise.app.view.events import Choose, MoveCaret, Nudge
from pegwise.app.view.views import View
from pegwise.ui import icons, paint
from pegwise.ui.looks import BOARD_SCHEMES
from pegwise.ui.sizing import on_one_line, wrap_into_rows
from pegwise.ui.window.board import draw_board_picture
from pegwise.ui.window.buttons import choice_width, draw_choice
from pegwise.ui.window.drawables import CARD_PADDING, Drawable, draw_scrolling, stack_height
from pegwise.ui.window.frames import WIDEST_BODY, body_width, draw_frame
from pegwise.ui.window.keyboard import PASTE_KEY
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import centred_box
from pegwise.wording.messages import _

_LABEL_SIZE, _TEXT_SIZE, _ALLOWED_SIZE = 24, 28, 21
_ROW_HEIGHT, _MARKS_HEIGHT, _GAP = 56, 92, 12
_STEPPED_WIDTH = 190  # the width of a field between its two buttons
_MOST_IN_SIGHT = 80  # characters of a field
_FIELDS_WIDTH = 700  # the width beside the labels
_PICTURE_HEIGHT = 420


def draw_form(painter: Painter, view: View, form: Form) -> None:
    """Draw a form's whole screen, beside any picture, scrolled so that the focused field is in sight."""
    if form.is_for_pasting:
        view = view._replace(buttons=(Button(_("Paste"), PASTE_KEY), *view.buttons))
    labels = (
        max(painter.text_width(field.label, _LABEL_SIZE, bold=True), painter.text_width(field.detail, 18))
        for field in form.fields
    )
    picture_width = 380 if any(field.choices for field in form.fields) else 500
    label_width, beside = max(labels) + 24, (picture_width + 20) * bool(form.picture)
    least_width = body_width(painter, view) if view.behind else 800
    width = WIDEST_BODY if beside else min(max(least_width, label_width + _FIELDS_WIDTH), WIDEST_BODY)
    room = width - beside - 2 * CARD_PADDING - label_width
    rows = [_lay_out_field(painter, form, index, label_width, room) for index in range(len(form.fields))]
    height = stack_height(rows, _GAP) + 2 * CARD_PADDING
    # Room is kept for a message, so that nothing moves under the mouse when one comes.
    body = draw_frame(painter, view, width, max(height, _PICTURE_HEIGHT * bool(beside)), message_lines=2)
    if form.picture:
        picture = body.move_to(width=picture_width)
        painter.draw_slab(picture)
        draw_board_picture(painter, form.picture, picture.move_to(height=body.height - 52), has_slab=False)
        caption = FRect(picture.left + 16, picture.bottom - 62, picture.width - 32, 52)
        painter.draw_paragraph(form.caption, caption, 20, BOARD_SCHEMES[painter.look].soft, align="center")
    card = FRect(body.left + beside, body.top, width - beside, body.height)
    painter.draw_card(card)
    inside = centred_box(card.center, card.width, min(height, card.height)).inflate(
        -2 * CARD_PADDING, -2 * CARD_PADDING
    )
    draw_scrolling(painter, rows, inside, _GAP, chosen=form.focus, state=form.fields)


def _lay_out_field(painter: Painter, form: Form, index: int, label_width: float, room: float) -> Drawable:
    """Lay out the form's field at `index`: its label, and its box or the buttons of its choices."""
    field, scheme = form.fields[index], painter.scheme
    width_of = partial(choice_width, painter)
    total = sum(map(width_of, field.choices))
    even_room = room if total <= room else min(room, total * 0.75)  # so that no choice has a line to itself
    lines = wrap_into_rows(field.choices, width_of, even_room)
    mark = field.mark if form.picture and form.picture.spelling.rules.colours else ""
    height = _MARKS_HEIGHT if mark else _ROW_HEIGHT + 12 * any(choice.detail for choice in field.choices)

    def draw_field(row: FRect) -> None:
        middle = row.top + height / 2
        start = row.left, middle - 11 * bool(field.detail)
        painter.draw_text(field.label, start, _LABEL_SIZE, scheme.bright, bold=True)
        painter.draw_text(field.detail, (row.left, middle + 15), 18, scheme.soft)
        box = FRect(row.left + label_width, row.top, room, row.height)
        if not field.choices:
            _draw_box(painter, form, index, box)
        elif index == form.focus:
            painter.draw_rect(box.inflate(8, 8), scheme.panel, 15, scheme.cursor)
        for number, line in enumerate(lines):
            left, spare = box.left, (room - sum(map(width_of, line))) / len(line)
            for choice in line:
                place = FRect(left, box.top + number * height, width_of(choice) + spare, height)
                draw_choice(painter, choice, index, place.inflate(-5, -6), mark)
                left = place.right

    return Drawable(max(len(lines), 1) * height, draw_field)


def _draw_box(painter: Painter, form: Form, index: int, box: FRect) -> None:
    """Draw the box of the form's field at `index`, with its text and any arrows."""
    field, focused = form.fields[index], index == form.focus
    if field.is_stepped:
        box = _draw_steppers(painter, field, index, box)
    background = painter.make_clickable(box, Choose(index), painter.scheme.field)
    outline = None if painter.is_retro else paint.mix(painter.scheme.edge, painter.scheme.panel, 0.4)
    painter.draw_tile(box, background, edge=painter.scheme.cursor if focused else outline, sunken=True)
    _draw_field_text(painter, field, box, form if focused else None)


def _draw_steppers(painter: Painter, field: Field, index: int, row: FRect) -> FRect:
    """Draw a field's previous and next buttons, and return the box between them for its text."""
    beside = row.left + _STEPPED_WIDTH + 2 * _ROW_HEIGHT + 34
    # Long choices take the whole row, so that the buttons stay put while they are stepped through.
    is_short = painter.text_width(field.text, _TEXT_SIZE, bold=True) <= _STEPPED_WIDTH - 36
    is_short &= painter.text_width(field.allowed, _ALLOWED_SIZE) <= row.right - beside
    width = _STEPPED_WIDTH if is_short else row.width - 2 * _ROW_HEIGHT - 16
    box = FRect(row.left + _ROW_HEIGHT + 8, row.top, width, row.height)
    for by, left, arrow in ((-1, row.left, icons.LEFT), (1, box.right + 8, icons.RIGHT)):
        button = FRect(left, row.top, _ROW_HEIGHT, row.height)
        painter.draw_clickable_tile(button, Nudge(index, by), painter.scheme.raised)
        painter.draw_icon(arrow, button.center, 26, painter.scheme.bright)
    if is_short:
        painter.draw_text(field.allowed, (beside, row.centery), _ALLOWED_SIZE, painter.scheme.soft)
    return box


def _draw_field_text(painter: Painter, field: Field, box: FRect, focused: Form | None) -> None:
    """Draw a field's text with any caret or selection. `focused` is the form, if this field has the focus."""
    width = partial(painter.text_width, size=_TEXT_SIZE, bold=True)
    scheme, whole, room = painter.scheme, on_one_line(field.text), box.width - 36
    caret = focused.caret if focused else len(whole)
    # A long text slides along, to keep the caret in sight.
    start = max(caret - _MOST_IN_SIGHT, 0)
    while width(whole[start:caret]) > room:
        start += 1
    text = whole[start : start + _MOST_IN_SIGHT]
    while width(text) > room:
        text = text[:-1]
    left = box.centerx - width(text) / 2 if field.is_stepped else box.left + 16
    if focused and focused.selected and text:
        selection = FRect(left - 5, box.top + 10, width(text) + 10, box.height - 20)
        painter.draw_rect(selection, paint.mix(scheme.field, scheme.bar, 0.35), 6)
    elif focused:
        caret_box = FRect(left + width(whole[start:caret]), box.top + 13, 2.5, box.height - 26)
        painter.draw_rect(caret_box, scheme.cursor, 0)
    if focused and text and not field.is_stepped:
        gaps = [left + width(text[:count]) for count in range(len(text) + 1)]
        edges = [box.left, *((one + other) / 2 for one, other in pairwise(gaps)), box.right]
        for new_caret, (start_x, end_x) in enumerate(pairwise(edges), start):
            painter.add_spot(FRect(start_x, box.top, end_x - start_x, box.height), MoveCaret(new_caret))
    if text or field.is_stepped:
        painter.draw_text(text, (left, box.centery), _TEXT_SIZE, scheme.bright, bold=True)
    else:
        placeholder = FRect(left + 8, box.top, room, box.height)
        painter.draw_paragraph(field.allowed, placeholder, _ALLOWED_SIZE, scheme.soft)
