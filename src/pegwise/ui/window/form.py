"""Draws a form, with a row for each field."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from pegwise.app.view.controls import Field, Form
from pegwise.app.view.events import Choose, MoveCaret, Nudge
from pegwise.app.view.views import View
from pegwise.ui import icons, paint
from pegwise.ui.sizing import on_one_line
from pegwise.ui.window.drawables import Drawable, draw_scrolling, stack_height
from pegwise.ui.window.frames import FULL_WIDTH, body_width, draw_frame
from pegwise.ui.window.keyboard import PASTE
from pegwise.ui.window.painter import Painter

_LABEL_SIZE, _TEXT_SIZE, _ALLOWED_SIZE = 26, 28, 21
_ROW_HEIGHT, _GAP = 56, 12
_STEPPED_WIDTH = 190  # the width of a field between its two buttons
_MOST_IN_SIGHT = 80  # characters of a field
_FIELDS_WIDTH = 660  # the width beside the labels


def draw_form(painter: Painter, view: View, form: Form) -> None:
    """Draw a form's whole screen, scrolled so that the focused field is in sight."""
    if form.is_for_pasting:
        view = view._replace(buttons=(PASTE, *view.buttons))
    label_width = max(painter.text_width(field.label, _LABEL_SIZE) for field in form.fields) + 30
    least_width = body_width(painter, view) if view.behind else 800
    width = min(max(least_width, label_width + _FIELDS_WIDTH), FULL_WIDTH)
    draw_field = partial(_draw_field, painter, form, label_width)
    rows = [Drawable(_ROW_HEIGHT, partial(draw_field, index)) for index in range(len(form.fields))]
    # Room is kept for a message, so that nothing moves under the mouse when one comes.
    body = draw_frame(painter, view, width, stack_height(rows, _GAP), message_lines=2)
    draw_scrolling(painter, rows, body, _GAP, chosen=form.focus, state=form.fields)


def _draw_field(painter: Painter, form: Form, label_width: float, index: int, row: FRect) -> None:
    """Draw the form's field at `index` in the row: its label, its box and its text."""
    field, focused = form.fields[index], index == form.focus
    painter.draw_text(field.label, row.midleft, _LABEL_SIZE, painter.scheme.bright)
    box = FRect(row.left + label_width, row.top, row.width - label_width, row.height)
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
        painter.draw_tile(button, painter.make_clickable(button, Nudge(index, by), painter.scheme.raised))
        painter.draw_icon(arrow, button.center, 26, painter.scheme.bright)
    if is_short:
        painter.draw_text(field.allowed, (beside, row.centery), _ALLOWED_SIZE, painter.scheme.soft)
    return box


def _draw_field_text(painter: Painter, field: Field, box: FRect, focused: Form | None) -> None:
    """Draw a field's text with any caret or selection. `focused` is the form, if this field has the focus."""

    def width(text: str) -> float:
        return painter.text_width(text, _TEXT_SIZE, bold=True)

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
