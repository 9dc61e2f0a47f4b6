"""Buttons: each shows its label and its key."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Press
from pegwise.app.view.looks import Look
from pegwise.ui import paint
from pegwise.ui.fitting import in_rows
from pegwise.ui.looks import Colour
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.scrolling import Sketch, stacked
from pegwise.ui.window.stage import around

GAP = 10
_KEY, _LINK = 19, 20


class Style(NamedTuple):
    size: float
    is_stacked: bool = False  # the key stands under the label, which saves width

    def width(self, easel: Easel, button: Button) -> float:
        """With the gap beside it."""
        label, key = (
            easel.width(button.label, self.size, bold=True),
            easel.width(button.key, _key_size(button)),
        )
        inner = max(label, key) if self.is_stacked else label + key + 10 * bool(key)
        return max(inner + 30, 7.5 * self.size if button.weight is Weight.MAIN else 76) + GAP

    def row_width(self, easel: Easel, row: Sequence[Button]) -> float:
        return sum(self.width(easel, button) for button in row)


def _colours(easel: Easel, button: Button) -> tuple[Colour, Colour]:
    """Of its face and its label."""
    scheme = easel.scheme
    if button.is_on:
        return scheme.pencil, scheme.panel
    if button.weight is not Weight.MAIN:
        return scheme.raised, scheme.cursor if button.weight is Weight.FOLLOW_UP else scheme.bright
    return scheme.go, on_go(easel)


def on_go(easel: Easel) -> Colour:
    """The colour of text on the main button's colour. A liquid crystal screen has no white."""
    return easel.scheme.field if easel.look is Look.PSION else paint.WHITE


def _key_size(button: Button) -> float:
    """A sign such as * is hard to make out at the size of a word."""
    return _KEY if button.key.isalnum() or len(button.key) > 1 else 26


def draw_button(easel: Easel, button: Button, face: FRect, style: Style) -> None:
    ground, ink = _colours(easel, button)
    if not button.is_ready:
        ground, ink = paint.mix(ground, easel.scheme.night, 0.82), easel.scheme.soft
    colour = easel.reacting(face, Press(button.key), ground)
    is_pressed = easel.pointer.is_pressing(easel.place(face))
    easel.tile(face, colour, min(16, face.height / 3), sunken=is_pressed or bool(button.is_on))
    label, key_ink = button.label, easel.scheme.soft if ground == easel.scheme.raised else ink
    if style.is_stacked and button.key:
        easel.text(label, (face.centerx, face.centery - 11), style.size, ink, align="center", bold=True)
        easel.text(button.key, (face.centerx, face.centery + 14), _key_size(button), key_ink, align="center")
        return
    label_width, key_width = (
        easel.width(label, style.size, bold=True),
        easel.width(button.key, _key_size(button)),
    )
    left = face.centerx - (label_width + key_width + 10 * bool(key_width)) / 2
    easel.text(label, (left, face.centery), style.size, ink, bold=True)
    easel.text(button.key, (left + label_width + 10, face.centery + 1), _key_size(button), key_ink)


def draw_buttons(easel: Easel, row: Sequence[Button], box: FRect, style: Style) -> None:
    """Lined up against the right of the box."""
    right = box.right
    for button in reversed(row):
        width = style.width(easel, button)
        draw_button(easel, button, FRect(right - width + GAP, box.top, width - GAP, box.height), style)
        right -= width


def button_rows(easel: Easel, buttons: Sequence[Button], width: float) -> Sketch:
    """Each row is stretched to fill the width."""
    style = Style(21)

    def draw(row: Sequence[Button], box: FRect) -> None:
        left, stretch = box.left, (box.width + GAP) / style.row_width(easel, row)
        for button in row:
            across = style.width(easel, button) * stretch
            draw_button(easel, button, FRect(left, box.top, across - GAP, box.height), style)
            left += across

    rows = in_rows(buttons, partial(style.width, easel), width + GAP)
    return stacked([Sketch(50, partial(draw, row)) for row in rows], GAP)


def draw_links(easel: Easel, row: Sequence[Button], box: FRect) -> float:
    """Quiet buttons, on one line or two, against the right of the box. Gives where they begin."""
    length = max((len(row) + 1) // 2, 2)
    lines = [row[at : at + length] for at in range(0, len(row), length)]
    leftmost, ground = box.right, easel.scheme.raised if easel.is_retro else easel.scheme.night
    for number, line in enumerate(lines):
        right, middle = box.right, box.centery + (number - (len(lines) - 1) / 2) * 30
        for button in reversed(line):
            key_width = easel.width(button.key, _LINK) + 7
            width = key_width + easel.width(button.label, _LINK) + 22
            face = around((right - width / 2, middle), width, 30)
            easel.tile(face.inflate(-2, -2), easel.reacting(face, Press(button.key), ground), 8)
            easel.text(button.key, (face.left + 11, middle), _LINK, easel.scheme.cursor)
            easel.text(button.label, (face.left + 11 + key_width, middle), _LINK, easel.scheme.soft)
            right = face.left - 2
        leftmost = min(leftmost, right)
    return leftmost
