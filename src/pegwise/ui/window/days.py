"""Draws how the daily codes went, by the week and by the month."""

import calendar
from collections.abc import Sequence

from pygame import FRect

from pegwise.app.view.controls import Day, Menu
from pegwise.app.view.events import Choose
from pegwise.app.view.views import View
from pegwise.core.record import DailyOutcome
from pegwise.ui import icons
from pegwise.ui.window.frames import draw_frame
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords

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


def draw_week(painter: Painter, days: Sequence[Day], row: FRect) -> None:
    """Draw the title's row of recent days, each coloured by how its daily code went."""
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
    for place, day in enumerate(menu.days):
        week, weekday = divmod(first + place, 7)
        corner = body.left + weekday * _DAY_WIDTH, body.top + _WEEKDAYS_HEIGHT + week * _DAY_HEIGHT
        box = FRect(corner, (_DAY_WIDTH, _DAY_HEIGHT))
        background = scheme.active if place == menu.selected else scheme.panel
        painter.draw_rect(box, painter.make_clickable(box, Choose(place), background))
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
