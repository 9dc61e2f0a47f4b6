"""Draws the days of daily codes, by the week or by the month."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Day, Menu
from pegwise.app.view.events import Choose
from pegwise.app.view.views import View
from pegwise.core.record import DailyOutcome
from pegwise.ui import icons
from pegwise.ui.window.drawables import Drawable, lay_out_key_entry, wrap_side_by_side
from pegwise.ui.window.frames import draw_frame
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords
from pegwise.wording.dates import short_weekdays

_CALENDAR_WIDTH, _DAY_HEIGHT = 784, 70
_WEEKDAYS_HEIGHT, _LEGEND_HEIGHT = 32, 30
# Each outcome has a sign, so that it isn't told by colour alone.
_SIGNS = {
    DailyOutcome.WON: icons.TICK,
    DailyOutcome.HELPED: icons.QUERY,
    DailyOutcome.LOST: icons.CROSS,
    DailyOutcome.FORFEITED: icons.CROSS,
    DailyOutcome.UNDER_WAY: icons.RIGHT,
    DailyOutcome.REPLAYED: icons.LEFT,
}


def draw_week(painter: Painter, days: Sequence[Day], row: FRect) -> None:
    """Draw the title screen's row of recent days, each coloured by how its daily code went."""
    pitch = row.width / len(days)
    for index, day in enumerate(days):
        centre = row.left + (index + 0.5) * pitch, row.centery
        _draw_day(painter, day, day.weekday_initial, centre, row.height * 0.8)


def draw_calendar(painter: Painter, view: View, menu: Menu) -> None:
    """Draw the calendar screen: a month of daily codes, with a legend."""
    room = _CALENDAR_WIDTH - 32
    samples = {day.words: day._replace(is_today=False) for day in menu.days if day.outcome}
    entries = [
        lay_out_key_entry(painter, partial(_draw_day, painter, day, ""), words, room)
        for words, day in samples.items()
    ]
    legend = wrap_side_by_side(entries, room, 10)
    # There is always room for six weeks, so that the buttons stay put from month to month.
    height = _WEEKDAYS_HEIGHT + 6 * _DAY_HEIGHT + _LEGEND_HEIGHT + 40
    card = draw_frame(painter, view, _CALENDAR_WIDTH, height)
    painter.draw_card(card)
    body = card.inflate(-24, -20)
    days_height = 6 * _DAY_HEIGHT - max(legend.height - _LEGEND_HEIGHT, 0)
    lay_out_month(painter, menu.days, days_height / _weeks_in(menu.days), menu.selected).draw(body)
    legend.draw_at(body.left + 4, body.bottom - 5 - legend.height)


def _weeks_in(month: Sequence[Day]) -> int:
    return math.ceil((month[0].date.weekday() + len(month)) / 7)


def lay_out_month(
    painter: Painter, days: Sequence[Day], day_height: float, selected: int | None = None
) -> Drawable:
    """Lay out a month in weeks, under the weekdays' names. Each day that has come can be clicked."""
    scheme, first = painter.scheme, days[0].date.weekday()

    def draw_month(box: FRect) -> None:
        pitch = box.width / 7
        for index, name in enumerate(short_weekdays()):
            centre = box.left + (index + 0.5) * pitch, box.top + 14
            painter.draw_text(name, centre, 19, scheme.soft, align="center")
        for index, day in enumerate(days):
            week, weekday = divmod(first + index, 7)
            top = box.top + _WEEKDAYS_HEIGHT + week * day_height
            cell = FRect(box.left + weekday * pitch, top, pitch, day_height)
            if not day.is_to_come:
                background = scheme.active if index == selected else scheme.panel
                painter.draw_rect(cell, painter.make_clickable(cell, Choose(index), background))
            _draw_day(painter, day, str(day.date.day), cell.center, day_height * 0.76)

    return Drawable(_WEEKDAYS_HEIGHT + _weeks_in(days) * day_height, draw_month)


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
            background, ink = scheme.panel if day.is_to_come else scheme.raised, scheme.soft
    if day.is_today:
        painter.draw_dot(centre, size + 9, scheme.cursor)
        painter.draw_dot(centre, size + 4, scheme.panel)
    painter.draw_dot(centre, size, background)
    painter.draw_text(label, centre, max(size * 0.44, 18), ink, align="center", bold=not day.is_to_come)
    if day.outcome:
        if label:
            centre, size = (centre[0] + size * 0.4, centre[1] - size * 0.36), size * 0.38
            painter.draw_dot(centre, size + 4, scheme.panel)
            painter.draw_dot(centre, size, background)
        painter.draw_icon(_SIGNS[day.outcome], centre, size * 0.66, ink, 3.6)
