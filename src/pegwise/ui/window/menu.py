"""A menu: a row for each entry."""

from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Entry, Menu
from pegwise.app.view.events import Choose, SetField
from pegwise.app.view.views import View
from pegwise.ui.window.buttons import on_go
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import CARD, card, key_cap
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of

_LABEL, _DETAIL = 25, 21
_INDENT, _GAP = 62, 4
_PICTURE, _PEG = 250, 38


def draw_menu(easel: Easel, view: View, menu: Menu) -> None:
    least = 60 if len(menu.entries) <= 8 else 44 if len(menu.entries) <= 11 else 35
    labels = min(max(easel.width(entry.label, _LABEL, bold=True) for entry in menu.entries) + 30, CARD * 0.55)
    sketches = [
        Sketch(
            max(
                least,
                easel.height(entry.detail, _DETAIL, _room_for_detail(entry, labels)) + 8,
                easel.height(entry.label, _LABEL, labels - 20, bold=True) + 3,
            ),
            partial(_entry, easel, menu, place, labels),
        )
        for place, entry in enumerate(menu.entries)
    ]
    # Room is kept for what a setting may say, so that nothing moves under the mouse.
    has_settings = any(entry.values for entry in menu.entries)
    body = card(easel, view, CARD, height_of(sketches, _GAP), message_lines=int(has_settings))
    draw_scrolling(easel, sketches, body, _GAP, chosen=menu.selected)


def _room_for_detail(entry: Entry, labels: float) -> float:
    return CARD - _INDENT - labels - 16 - _PICTURE * bool(entry.picture)


def _entry(easel: Easel, menu: Menu, place: int, labels: float, row: FRect) -> None:
    entry, chosen, scheme = menu.entries[place], place == menu.selected, easel.scheme
    colour = easel.reacting(row, Choose(place), scheme.active if chosen else scheme.column)
    easel.tile(row, colour, edge=scheme.cursor if chosen else None)
    key_cap(easel, entry.key, (row.left + 28, row.centery), 29)
    label = FRect(row.left + _INDENT, row.top, labels - 20, row.height)
    easel.paragraph(entry.label, label, _LABEL, scheme.bright, bold=True)
    detail = FRect(label.left + labels, row.top, _room_for_detail(entry, labels), row.height)
    right = row.right - 14
    if entry.values:
        right = (
            _values(
                easel, entry, place, FRect(detail.left, row.top + 8, right - detail.left, row.height - 16)
            )
            - 14
        )
    else:
        easel.paragraph(entry.detail, detail, _DETAIL, scheme.bright if chosen else scheme.soft)
    if entry.picture:
        pitch = min(_PICTURE / len(entry.picture), _PEG)
        easel.pegs(entry.picture, (right - pitch * len(entry.picture) / 2, row.centery), pitch)


def _values(easel: Easel, entry: Entry, place: int, row: FRect) -> float:
    """A setting's, against the right of the row, with the present one filled. Gives where they begin."""
    pitch = min(row.width / len(entry.values), 120)
    for at, value in enumerate(entry.values):
        box = FRect(row.right - (len(entry.values) - at) * pitch + 6, row.top, pitch - 6, row.height)
        is_on = value == entry.detail
        ground, ink = (easel.scheme.go, on_go(easel)) if is_on else (easel.scheme.panel, easel.scheme.bright)
        easel.tile(box, easel.reacting(box, SetField(place, value), ground), 10, sunken=is_on)
        easel.text(value, box.center, 20, ink, align="center", bold=is_on, room=box.width)
    return row.right - len(entry.values) * pitch
