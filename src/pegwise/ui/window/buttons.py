"""Measures and draws buttons. Each shows its label and its key."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Press
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.sizing import wrap_into_rows
from pegwise.ui.window.drawables import Drawable, stack
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import centred_box, offset_in_row

GAP = 10
_KEY_SIZE, _LINK_SIZE = 19, 20


class ButtonStyle(NamedTuple):
    """How a row of buttons is lettered."""

    text_size: float
    is_stacked: bool = False  # the key stands under the label, which saves width

    def width(self, painter: Painter, button: Button) -> float:
        """Return the width of a button in this style, with the gap beside it."""
        label = painter.text_width(button.label, self.text_size, bold=True)
        key = painter.text_width(button.key, _key_size(button))
        inner = max(label, key) if self.is_stacked else label + key + 10 * bool(key)
        return max(inner + 30, 7.5 * self.text_size if button.weight is Weight.MAIN else 76) + GAP

    def row_width(self, painter: Painter, row: Sequence[Button]) -> float:
        """Return the width of these buttons side by side, with a gap for each."""
        return sum(self.width(painter, button) for button in row)


def _button_colours(painter: Painter, button: Button) -> tuple[Colour, Colour]:
    """Return a button's background colour and its label's colour."""
    scheme = painter.scheme
    if button.is_on:
        return scheme.pencil, scheme.panel
    if button.weight is not Weight.MAIN:
        return scheme.raised, scheme.cursor if button.weight is Weight.FOLLOW_UP else scheme.bright
    return scheme.go, painter.text_on_go


def _key_size(button: Button) -> float:
    """Return the text size for a button's key. A sign such as * is hard to make out at a word's size."""
    return _KEY_SIZE if button.key.isalnum() or len(button.key) > 1 else 26


def draw_button(painter: Painter, button: Button, box: FRect, style: ButtonStyle) -> None:
    background, ink = _button_colours(painter, button)
    if not button.is_ready:
        background, ink = paint.mix(background, painter.scheme.night, 0.82), painter.scheme.soft
    colour = painter.make_clickable(box, Press(button.key), background)
    is_pressed = painter.pointer.is_pressing(painter.pixel_box(box))
    painter.draw_tile(box, colour, min(16, box.height / 3), sunken=is_pressed or bool(button.is_on))
    key_ink = painter.scheme.soft if background == painter.scheme.raised else ink
    x, y, key_size = box.centerx, box.centery, _key_size(button)
    if style.is_stacked and button.key:
        painter.draw_text(button.label, (x, y - 11), style.text_size, ink, align="center", bold=True)
        painter.draw_text(button.key, (x, y + 14), key_size, key_ink, align="center")
        return
    label_width = painter.text_width(button.label, style.text_size, bold=True)
    key_width = painter.text_width(button.key, key_size)
    left = x - (label_width + key_width + 10 * bool(key_width)) / 2
    painter.draw_text(button.label, (left, y), style.text_size, ink, bold=True)
    painter.draw_text(button.key, (left + label_width + 10, y + 1), key_size, key_ink)


def draw_buttons(painter: Painter, row: Sequence[Button], box: FRect, style: ButtonStyle) -> None:
    """Draw a row of buttons, lined up against the right of the box."""
    right = box.right
    for button in reversed(row):
        width = style.width(painter, button)
        draw_button(painter, button, FRect(right - width + GAP, box.top, width - GAP, box.height), style)
        right -= width


def lay_out_buttons(painter: Painter, buttons: Sequence[Button], width: float) -> Drawable:
    """Wrap buttons into rows, and stretch each row to fill the width."""
    style = ButtonStyle(21)

    def draw_row(row: Sequence[Button], box: FRect) -> None:
        left, stretch = box.left, (box.width + GAP) / style.row_width(painter, row)
        for button in row:
            stretched = style.width(painter, button) * stretch
            draw_button(painter, button, FRect(left, box.top, stretched - GAP, box.height), style)
            left += stretched

    rows = wrap_into_rows(buttons, partial(style.width, painter), width + GAP)
    return stack([Drawable(50, partial(draw_row, row)) for row in rows], GAP)


def draw_links(painter: Painter, row: Sequence[Button], box: FRect) -> float:
    """Draw link buttons on one line or two against the right of the box, and return their left edge."""
    per_line = max((len(row) + 1) // 2, 2)
    lines = [row[start : start + per_line] for start in range(0, len(row), per_line)]
    scheme, leftmost = painter.scheme, box.right
    background = scheme.raised if painter.is_retro else scheme.night
    for number, line in enumerate(lines):
        right, middle = box.right, box.centery + offset_in_row(number, len(lines), 30)
        for button in reversed(line):
            key_width = painter.text_width(button.key, _LINK_SIZE) + 7
            width = key_width + painter.text_width(button.label, _LINK_SIZE) + 22
            link = centred_box((right - width / 2, middle), width, 30)
            colour = painter.make_clickable(link, Press(button.key), background)
            painter.draw_tile(link.inflate(-2, -2), colour, 8)
            painter.draw_text(button.key, (link.left + 11, middle), _LINK_SIZE, scheme.cursor)
            painter.draw_text(button.label, (link.left + 11 + key_width, middle), _LINK_SIZE, scheme.soft)
            right = link.left - 2
        leftmost = min(leftmost, right)
    return leftmost
