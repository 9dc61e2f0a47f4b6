"""Measures and draws buttons. Each shows its label and its key."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.controls import Button, FieldChoice, Weight
from pegwise.app.view.events import Press, SetField, key_label
from pegwise.app.view.views import Look
from pegwise.core.marking import Mark
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.board import draw_tray
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import centred_box, offset_in_row

GAP = 10
_KEY_SIZE, _LINK_SIZE = 19, 20
_MOST_LINKS_ON_ONE_LINE = 3


class ButtonStyle(NamedTuple):
    """How a row of buttons is lettered."""

    text_size: float
    is_stacked: bool = False  # the key stands under the label, which saves width
    main_width: float = 165  # the least that the main button has
    is_on_card: bool = False  # a white button would be lost there

    def width(self, painter: Painter, button: Button) -> float:
        """Return the width of a button in this style, with the gap beside it."""
        label = painter.text_width(button.label, self.text_size, bold=True)
        key = painter.text_width(key_label(button.key), _key_size(button))
        inner = max(label, key) if self.is_stacked else label + key + 10 * bool(key)
        return max(inner + 30, self.main_width if button.weight is Weight.MAIN else 76) + GAP

    def row_width(self, painter: Painter, row: Sequence[Button]) -> float:
        """Return the width of these buttons side by side, with a gap for each."""
        return sum(self.width(painter, button) for button in row)


def _button_colours(painter: Painter, button: Button, style: ButtonStyle) -> tuple[Colour, Colour, Colour]:
    """Return the colours of a button's background, its label and its key."""
    scheme = painter.scheme
    if not button.is_ready:
        return paint.mix(scheme.night, scheme.bright, 0.06), scheme.soft, scheme.soft
    if button.is_on:
        return scheme.pencil, scheme.panel, scheme.panel
    if button.weight is Weight.MAIN:
        return scheme.go, painter.text_on_go, painter.text_on_go
    return scheme.raised if style.is_on_card else scheme.panel, scheme.bright, scheme.soft


def _key_size(button: Button) -> float:
    """Return the text size for a button's key. A sign such as * is hard to make out at a word's size."""
    return _KEY_SIZE if button.key.isalnum() or len(button.key) > 1 else 26


def draw_button(painter: Painter, button: Button, box: FRect, style: ButtonStyle) -> None:
    background, ink, key_ink = _button_colours(painter, button, style)
    colour = painter.make_clickable(box, Press(button.key), background)
    is_down = painter.pointer.is_pressing(painter.pixel_box(box)) or bool(button.is_on)
    if button.is_ready:
        painter.draw_tile(box, colour, min(16, box.height / 3), sunken=is_down)
    else:
        painter.draw_rect(box, colour, 16)
    x, y, key_size = box.centerx, box.centery, _key_size(button)
    if style.is_stacked and button.key:
        painter.draw_text(button.label, (x, y - 11), style.text_size, ink, align="center", bold=True)
        painter.draw_text(key_label(button.key), (x, y + 14), key_size, key_ink, align="center")
        return
    label_width = painter.text_width(button.label, style.text_size, bold=True)
    key_width = painter.text_width(key_label(button.key), key_size)
    left = x - (label_width + key_width + 10 * bool(key_width)) / 2
    painter.draw_text(button.label, (left, y), style.text_size, ink, bold=True)
    painter.draw_text(key_label(button.key), (left + label_width + 10, y + 1), key_size, key_ink)


def draw_buttons(painter: Painter, row: Sequence[Button], box: FRect, style: ButtonStyle) -> None:
    """Draw a row of buttons, lined up against the right of the box."""
    right = box.right
    for button in reversed(row):
        width = style.width(painter, button)
        draw_button(painter, button, FRect(right - width + GAP, box.top, width - GAP, box.height), style)
        right -= width


def choice_width(painter: Painter, choice: FieldChoice) -> float:
    label, detail = painter.text_width(choice.label, 21, bold=True), painter.text_width(choice.detail, 17)
    return max(label, detail, 24) + 18


def draw_choice(painter: Painter, choice: FieldChoice, index: int, box: FRect, mark: str = "") -> None:
    """Draw one value of the field or setting at `index` as a button, which is filled if it is chosen.

    If the value counts marks, then `mark` is their kind, and they are drawn under the number.
    """
    with painter.styled(on_board=choice.is_on):
        scheme = painter.scheme
        colour, ink = scheme.raised, scheme.bright
    if choice.is_on and painter.look is Look.PSION:
        colour, ink = scheme.go, painter.text_on_go
    elif choice.is_on and painter.look is Look.DARK:
        colour, ink = scheme.bar, scheme.night
    colour = painter.make_clickable(box, SetField(index, choice.text), colour)
    painter.draw_tile(box, colour, sunken=choice.is_on)
    write = partial(painter.draw_text, colour=ink, align="center", room=box.width)
    raised_by = box.height / 3.6 if mark else box.height / 5.5 * bool(choice.detail)
    write(choice.label, (box.centerx, box.centery - raised_by), 21, bold=True)
    write(choice.detail, (box.centerx, box.centery + 13), 17)
    if mark and (count := int(choice.text)):
        tray = centred_box((box.centerx, box.bottom - 27), min(box.width - 8, 64), 44)
        draw_tray(painter, Mark(count, 0) if mark == "exact" else Mark(0, count), max(count, 4), tray)


def draw_links(painter: Painter, row: Sequence[Button], box: FRect, ground: Colour) -> float:
    """Draw link buttons on one line or two against the right of the box, and return their left edge."""
    per_line = (len(row) + 1) // 2 if len(row) > _MOST_LINKS_ON_ONE_LINE else _MOST_LINKS_ON_ONE_LINE
    lines = [row[start : start + per_line] for start in range(0, len(row), per_line)]
    scheme, leftmost = painter.scheme, box.right
    background = scheme.raised if painter.is_retro else ground
    for number, line in enumerate(lines):
        right, middle = box.right, box.centery + offset_in_row(number, len(lines), 30)
        for button in reversed(line):
            key_width = painter.text_width(key_label(button.key), _LINK_SIZE) + 7
            width = key_width + painter.text_width(button.label, _LINK_SIZE) + 22
            link = centred_box((right - width / 2, middle), width, 30)
            colour = painter.make_clickable(link, Press(button.key), background)
            (painter.draw_tile if painter.is_retro else painter.draw_rect)(link.inflate(-2, -2), colour, 8)
            painter.draw_text(key_label(button.key), (link.left + 11, middle), _LINK_SIZE, scheme.cursor)
            painter.draw_text(button.label, (link.left + 11 + key_width, middle), _LINK_SIZE, scheme.soft)
            right = link.left - 2
        leftmost = min(leftmost, right)
    return leftmost
