"""A menu: a row for each entry."""

from functools import partial

from pygame import FRect

from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import CARD, card, key_cap
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of
from pegwise.view.controls import Menu
from pegwise.view.events import Choose
from pegwise.view.views import View

_LABEL, _DETAIL = 25, 21
_INDENT, _GAP = 62, 4


def draw_menu(easel: Easel, view: View, menu: Menu) -> None:
    least = 60 if len(menu.entries) <= 7 else 41 if len(menu.entries) <= 11 else 35
    labels = min(max(easel.width(entry.label, _LABEL, bold=True) for entry in menu.entries) + 30, CARD * 0.55)
    room = CARD - _INDENT - labels - 16
    sketches = [
        Sketch(
            max(
                least,
                easel.height(entry.detail, _DETAIL, room) + 8,
                easel.height(entry.label, _LABEL, labels - 20, bold=True) + 3,
            ),
            partial(_entry, easel, menu, place, labels),
        )
        for place, entry in enumerate(menu.entries)
    ]
    body = card(easel, view, CARD, height_of(sketches, _GAP))
    draw_scrolling(easel, sketches, body, _GAP, chosen=menu.selected)


def _entry(easel: Easel, menu: Menu, place: int, labels: float, row: FRect) -> None:
    entry, chosen = menu.entries[place], place == menu.selected
    colour = easel.reacting(row, Choose(place), easel.scheme.active if chosen else easel.scheme.column)
    easel.tile(row, colour, edge=easel.scheme.cursor if chosen else None)
    key_cap(easel, entry.key, (row.left + 28, row.centery), 29)
    label = FRect(row.left + _INDENT, row.top, labels - 20, row.height)
    easel.paragraph(entry.label, label, _LABEL, easel.scheme.bright, bold=True)
    detail = FRect(label.left + labels, row.top, row.width - _INDENT - labels - 16, row.height)
    easel.paragraph(entry.detail, detail, _DETAIL, easel.scheme.bright if chosen else easel.scheme.soft)
