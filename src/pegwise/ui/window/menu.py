"""Draws menus: lists of entries or settings, and the calendar of daily codes by the month or week."""

import calendar
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Day, Entry, Menu
from pegwise.app.view.events import Choose, SetField
from pegwise.app.view.views import View
from pegwise.core.record import DailyOutcome
from pegwise.ui import icons
from pegwise.ui.window.drawables import Drawable, draw_scrolling, stack_height
from pegwise.ui.window.frames import FULL_WIDTH, draw_frame, draw_key_cap
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords

_LABEL_SIZE, _DETAIL_SIZE = 25, 21
_INDENT, _GAP = 62, 4
_PICTURE_WIDTH, _PEG_PITCH = 250, 38
_DAY_WIDTH, _DAY_HEIGHT = 112, 70
_WEEKDAYS_HEIGHT, _LEGEND_HEIGHT = 36, 50
# Each outcome has a sign, so that it isn't told by colour alone.
_SIGNS = {
    DailyOutcome.WON: icons.TICK,
    DailyOutcome.HELPED: icons.QUERY,
    DailyOutcome.LOST: icons.CROSS,
    DailyOutcome.FORFEITED: icons.CROSS,
    DailyOutcome.UNDER_WAY: icons.RIGHT,
    DailyOutcome.REPLAYED: icons.LEFT,
}


def draw_menu(painter: Painter, view: View, menu: Menu) -> None:
    """Draw a menu's whole screen, scrolled so that the selected entry is in sight."""
    least_height = 60 if len(menu.entries) <= 8 else 44 if len(menu.entries) <= 11 else 35
    widest = max(painter.text_width(entry.label, _LABEL_SIZE, bold=True) for entry in menu.entries)
    label_width, rows = min(widest + 30, FULL_WIDTH * 0.55), []
    for index, entry in enumerate(menu.entries):
        detail = painter.paragraph_height(entry.detail, _DETAIL_SIZE, _detail_width(entry, label_width))
        label = painter.paragraph_height(entry.label, _LABEL_SIZE, label_width - 20, bold=True)
        height = max(least_height, detail + 8, label + 3)
        rows.append(Drawable(height, partial(_draw_entry, painter, menu, index, label_width)))
    # Room is kept for what a setting may say, so that nothing moves under the mouse.
    has_settings = any(entry.values for entry in menu.entries)
    body = draw_frame(painter, view, FULL_WIDTH, stack_height(rows, _GAP), message_lines=int(has_settings))
    draw_scrolling(painter, rows, body, _GAP, chosen=menu.selected)


def _detail_width(entry: Entry, label_width: float) -> float:
    """Return the width that is left for an entry's detail, beside its label and any pegs."""
    return FULL_WIDTH - _INDENT - label_width - 16 - _PICTURE_WIDTH * bool(entry.picture)


def _draw_entry(painter: Painter, menu: Menu, index: int, label_width: float, row: FRect) -> None:
    """Draw the menu's entry at `index` in the row: its key, label, detail or values, and pegs."""
    entry, is_selected, scheme = menu.entries[index], index == menu.selected, painter.scheme
    colour = painter.make_clickable(row, Choose(index), scheme.active if is_selected else scheme.column)
    painter.draw_tile(row, colour, edge=scheme.cursor if is_selected else None)
    draw_key_cap(painter, entry.key, (row.left + 28, row.centery), 29)
    label = FRect(row.left + _INDENT, row.top, label_width - 20, row.height)
    painter.draw_paragraph(entry.label, label, _LABEL_SIZE, scheme.bright, bold=True)
    detail = FRect(label.left + label_width, row.top, _detail_width(entry, label_width), row.height)
    right = row.right - 14
    if entry.values:
        values = FRect(detail.left, row.top + 8, right - detail.left, row.height - 16)
        right = _draw_values(painter, entry, index, values) - 14
    else:
        ink = scheme.bright if is_selected else scheme.soft
        painter.draw_paragraph(entry.detail, detail, _DETAIL_SIZE, ink)
    if entry.picture:
        pitch = min(_PICTURE_WIDTH / len(entry.picture), _PEG_PITCH)
        painter.draw_peg_row(entry.picture, (right - pitch * len(entry.picture) / 2, row.centery), pitch)


def _draw_values(painter: Painter, entry: Entry, index: int, row: FRect) -> float:
    """Draw a button for each of a setting's values, at the right of the row, and return their left edge."""
    scheme, pitch = painter.scheme, min(row.width / len(entry.values), 120)
    for number, value in enumerate(entry.values):
        box = FRect(row.right - (len(entry.values) - number) * pitch + 6, row.top, pitch - 6, row.height)
        is_on = value == entry.detail
        colour, ink = (scheme.go, painter.text_on_go) if is_on else (scheme.panel, scheme.bright)
        painter.draw_tile(box, painter.make_clickable(box, SetField(index, value), colour), 10, sunken=is_on)
        painter.draw_text(value, box.center, 20, ink, align="center", bold=is_on, room=box.width)
    return row.right - len(entry.values) * pitch


def draw_week(painter: Painter, days: Sequence[Day], row: FRect) -> None:
    """Draw the title screen's row of recent days, each coloured by how its daily code went."""
    pitch = row.width / len(days)
    for index, day in enumerate(days):
        centre = row.left + (index + 0.5) * pitch, row.centery
        _draw_day(painter, day, day.weekday_initial, centre, row.height * 0.8)


def draw_month(painter: Painter, view: View, menu: Menu) -> None:
    """Draw the calendar screen: a month of daily codes, with a legend."""
    # There is always room for six weeks, so that the buttons stay put from month to month.
    scheme, first = painter.scheme, menu.days[0].date.weekday()
    body = draw_frame(painter, view, 7 * _DAY_WIDTH, _WEEKDAYS_HEIGHT + 6 * _DAY_HEIGHT + _LEGEND_HEIGHT)
    for index, name in enumerate(calendar.day_abbr):
        centre = body.left + (index + 0.5) * _DAY_WIDTH, body.top + 14
        painter.draw_text(name, centre, 20, scheme.soft, align="center")
    for index, day in enumerate(menu.days):
        week, weekday = divmod(first + index, 7)
        corner = body.left + weekday * _DAY_WIDTH, body.top + _WEEKDAYS_HEIGHT + week * _DAY_HEIGHT
        box = FRect(corner, (_DAY_WIDTH, _DAY_HEIGHT))
        background = scheme.active if index == menu.selected else scheme.panel
        painter.draw_rect(box, painter.make_clickable(box, Choose(index), background))
        _draw_day(painter, day, str(day.date.day), box.center, _DAY_HEIGHT * 0.76)
    left = body.left + 24
    for words, day in {day.words: day for day in menu.days if day.outcome}.items():
        _draw_day(painter, day._replace(is_today=False), "", (left, body.bottom - 20), 26)
        painter.draw_text(words, (left + 20, body.bottom - 20), 19, scheme.soft)
        left += painter.text_width(words, 19) + 46


def _draw_day(painter: Painter, day: Day, label: str, centre: Coords, size: float) -> None:
    """Draw a day as a labelled disc, whose colour and badge tell how its daily code went."""
    scheme = painter.scheme
    match day.outcome:
        case DailyOutcome.WON:
            background, ink = scheme.go, painter.text_on_go
        case DailyOutcome.HELPED | DailyOutcome.REPLAYED:
            background, ink = scheme.won, scheme.good
        case DailyOutcome.LOST | DailyOutcome.FORFEITED:
            background, ink = scheme.raised, scheme.bad
        case DailyOutcome.UNDER_WAY:
            background, ink = scheme.lit, scheme.bright
        case None:
            background, ink = scheme.column, scheme.soft
    if day.is_today:
        painter.draw_dot(centre, size + 8, scheme.cursor)
    painter.draw_dot(centre, size, background)
    painter.draw_text(label, centre, size * 0.44, ink, align="center", bold=True)
    if day.outcome:
        if label:
            centre, size = (centre[0] + size * 0.4, centre[1] - size * 0.36), size * 0.38
            painter.draw_dot(centre, size + 4, scheme.panel)
            painter.draw_dot(centre, size, background)
        painter.draw_icon(_SIGNS[day.outcome], centre, size * 0.66, ink, 3.6)
