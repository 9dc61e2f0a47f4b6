"""A form: a row for each field."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from pegwise.app.view.controls import Field, Form
from pegwise.app.view.events import Choose, MoveCaret, Nudge
from pegwise.app.view.views import View
from pegwise.ui import icons, paint
from pegwise.ui.fitting import on_one_line
from pegwise.ui.pointer import Spot
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import CARD, card, card_width
from pegwise.ui.window.keyboard import PASTE
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of

_LABEL, _TEXT, _ALLOWED = 26, 28, 21
_ROW, _GAP = 56, 12
_STEPPED = 190  # the width of a field between its two buttons
_MOST_IN_SIGHT = 80  # characters of a field
_FIELDS = 660  # the width beside the labels


def draw_form(easel: Easel, view: View, form: Form) -> None:
    if form.is_for_pasting:
        view = view._replace(buttons=(PASTE, *view.buttons))
    labels = max(easel.width(field.label, _LABEL) for field in form.fields) + 30
    width = min(max(card_width(easel, view) if view.behind else 800, labels + _FIELDS), CARD)
    sketches = [
        Sketch(_ROW, partial(_field, easel, form, place, labels)) for place in range(len(form.fields))
    ]
    # Room is kept for a message, so that nothing moves under the mouse when one comes.
    body = card(easel, view, width, height_of(sketches, _GAP), message_lines=2)
    draw_scrolling(easel, sketches, body, _GAP, chosen=form.focus, state=form.fields)


def _field(easel: Easel, form: Form, place: int, labels: float, row: FRect) -> None:
    field, focused = form.fields[place], place == form.focus
    easel.text(field.label, row.midleft, _LABEL, easel.scheme.bright)
    box = FRect(row.left + labels, row.top, row.width - labels, row.height)
    if field.steps:
        box = _steppers(easel, field, place, box)
    ground = easel.reacting(box, Choose(place), easel.scheme.field)
    outline = None if easel.is_retro else paint.mix(easel.scheme.edge, easel.scheme.panel, 0.4)
    easel.tile(box, ground, edge=easel.scheme.cursor if focused else outline, sunken=True)
    _field_text(easel, field, box, form if focused else None)


def _steppers(easel: Easel, field: Field, place: int, row: FRect) -> FRect:
    """Draws a button on each side of the field, and gives the field's place between them."""
    beside = row.left + _STEPPED + 2 * _ROW + 34
    # Long choices take the whole row, so that the buttons stay put while they are stepped through.
    is_short = easel.width(field.text, _TEXT, bold=True) <= _STEPPED - 36
    is_short &= easel.width(field.allowed, _ALLOWED) <= row.right - beside
    width = _STEPPED if is_short else row.width - 2 * _ROW - 16
    box = FRect(row.left + _ROW + 8, row.top, width, row.height)
    for by, left, arrow in ((-1, row.left, icons.LEFT), (1, box.right + 8, icons.RIGHT)):
        button = FRect(left, row.top, _ROW, row.height)
        easel.tile(button, easel.reacting(button, Nudge(place, by), easel.scheme.raised))
        easel.icon(arrow, button.center, 26, easel.scheme.bright)
    if is_short:
        easel.text(field.allowed, (beside, row.centery), _ALLOWED, easel.scheme.soft)
    return box


def _field_text(easel: Easel, field: Field, box: FRect, focused: Form | None) -> None:
    def width(text: str) -> float:
        return easel.width(text, _TEXT, bold=True)

    whole, room = on_one_line(field.text), box.width - 36
    caret = focused.caret if focused else len(whole)
    # A long text slides along, to keep the caret in sight.
    start = next(
        at for at in range(max(caret - _MOST_IN_SIGHT, 0), caret + 1) if width(whole[at:caret]) <= room
    )
    text = whole[start : start + _MOST_IN_SIGHT]
    while width(text) > room:
        text = text[:-1]
    left = box.centerx - width(text) / 2 if field.steps else box.left + 16
    if focused and focused.selected and text:
        easel.panel(
            FRect(left - 5, box.top + 10, width(text) + 10, box.height - 20),
            paint.mix(easel.scheme.field, easel.scheme.bar, 0.35),
            6,
        )
    elif focused:
        easel.panel(
            FRect(left + width(whole[start:caret]), box.top + 13, 2.5, box.height - 26),
            easel.scheme.cursor,
            0,
        )
    if focused and text and not field.steps:
        gaps = [left + width(text[:at]) for at in range(len(text) + 1)]
        edges = [box.left, *((one + other) / 2 for one, other in pairwise(gaps)), box.right]
        for at, (near, far) in enumerate(pairwise(edges), start):
            easel.offer(Spot(easel.place(FRect(near, box.top, far - near, box.height)), MoveCaret(at)))
    if text or field.steps:
        easel.text(text, (left, box.centery), _TEXT, easel.scheme.bright, bold=True)
    else:
        easel.paragraph(
            field.allowed, FRect(left + 8, box.top, room, box.height), _ALLOWED, easel.scheme.soft
        )
