"""Draws a menu, with a row for each entry."""

from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Entry, Menu
from pegwise.app.view.events import Choose, SetField
from pegwise.app.view.views import View
from pegwise.ui.window.drawables import Drawable, draw_scrolling, stack_height
from pegwise.ui.window.frames import FULL_WIDTH, draw_frame, draw_key_cap
from pegwise.ui.window.painter import Painter

_LABEL_SIZE, _DETAIL_SIZE = 25, 21
_INDENT, _GAP = 62, 4
_PICTURE_WIDTH, _PEG_PITCH = 250, 38


def draw_menu(painter: Painter, view: View, menu: Menu) -> None:
    """Draw a menu's whole screen, scrolled so that the selected entry is in sight."""
    least_height = 60 if len(menu.entries) <= 8 else 44 if len(menu.entries) <= 11 else 35
    widest = max(painter.text_width(entry.label, _LABEL_SIZE, bold=True) for entry in menu.entries)
    label_width, rows = min(widest + 30, FULL_WIDTH * 0.55), []
    for place, entry in enumerate(menu.entries):
        detail = painter.paragraph_height(entry.detail, _DETAIL_SIZE, _detail_width(entry, label_width))
        label = painter.paragraph_height(entry.label, _LABEL_SIZE, label_width - 20, bold=True)
        height = max(least_height, detail + 8, label + 3)
        rows.append(Drawable(height, partial(_draw_entry, painter, menu, place, label_width)))
    # Room is kept for what a setting may say, so that nothing moves under the mouse.
    has_settings = any(entry.values for entry in menu.entries)
    body = draw_frame(painter, view, FULL_WIDTH, stack_height(rows, _GAP), message_lines=int(has_settings))
    draw_scrolling(painter, rows, body, _GAP, chosen=menu.selected)


def _detail_width(entry: Entry, label_width: float) -> float:
    """Return the width that is left for an entry's detail, beside its label and any pegs."""
    return FULL_WIDTH - _INDENT - label_width - 16 - _PICTURE_WIDTH * bool(entry.picture)


def _draw_entry(painter: Painter, menu: Menu, place: int, label_width: float, row: FRect) -> None:
    """Draw the menu's entry number `place` in the row: its key, label, detail or values, and pegs."""
    entry, is_selected, scheme = menu.entries[place], place == menu.selected, painter.scheme
    colour = painter.make_clickable(row, Choose(place), scheme.active if is_selected else scheme.column)
    painter.draw_tile(row, colour, edge=scheme.cursor if is_selected else None)
    draw_key_cap(painter, entry.key, (row.left + 28, row.centery), 29)
    label = FRect(row.left + _INDENT, row.top, label_width - 20, row.height)
    painter.draw_paragraph(entry.label, label, _LABEL_SIZE, scheme.bright, bold=True)
    detail = FRect(label.left + label_width, row.top, _detail_width(entry, label_width), row.height)
    right = row.right - 14
    if entry.values:
        values = FRect(detail.left, row.top + 8, right - detail.left, row.height - 16)
        right = _draw_values(painter, entry, place, values) - 14
    else:
        ink = scheme.bright if is_selected else scheme.soft
        painter.draw_paragraph(entry.detail, detail, _DETAIL_SIZE, ink)
    if entry.picture:
        pitch = min(_PICTURE_WIDTH / len(entry.picture), _PEG_PITCH)
        painter.draw_peg_row(entry.picture, (right - pitch * len(entry.picture) / 2, row.centery), pitch)


def _draw_values(painter: Painter, entry: Entry, place: int, row: FRect) -> float:
    """Draw a button for each of a setting's values, at the right of the row, and return their left edge."""
    scheme, pitch = painter.scheme, min(row.width / len(entry.values), 120)
    for index, value in enumerate(entry.values):
        box = FRect(row.right - (len(entry.values) - index) * pitch + 6, row.top, pitch - 6, row.height)
        is_on = value == entry.detail
        colour, ink = (scheme.go, painter.text_on_go) if is_on else (scheme.panel, scheme.bright)
        painter.draw_tile(box, painter.make_clickable(box, SetField(place, value), colour), 10, sunken=is_on)
        painter.draw_text(value, box.center, 20, ink, align="center", bold=is_on, room=box.width)
    return row.right - len(entry.values) * pitch
