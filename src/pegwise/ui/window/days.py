"""Daily codes by the week and by the month."""

import calendar
from collections.abc import Sequence

from pygame import FRect

from pegwise.app.view.controls import Menu
from pegwise.app.view.days import Day
from pegwise.app.view.events import Choose
from pegwise.app.view.views import View
from pegwise.core.record import DailyOutcome
from pegwise.ui import icons
from pegwise.ui.window.buttons import on_go
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import card
from pegwise.ui.window.stage import At

_ACROSS, _DOWN = 112, 70  # a day of the month
_NAMES, _KEY = 36, 50  # the heights of the weekdays' names, and of the key to the states
# So that a state isn't told by colour alone.
_SIGNS = {
    DailyOutcome.WON: icons.TICK,
    DailyOutcome.HELPED: icons.QUERY,
    DailyOutcome.LOST: icons.CROSS,
    DailyOutcome.FORFEITED: icons.CROSS,
    DailyOutcome.UNDER_WAY: icons.RIGHT,
    DailyOutcome.REPLAYED: icons.LEFT,
}


def draw_week(easel: Easel, days: Sequence[Day], row: FRect) -> None:
    pitch = row.width / len(days)
    for at, day in enumerate(days):
        _day(easel, day, day.initial, (row.left + (at + 0.5) * pitch, row.centery), row.height * 0.8)


def draw_month(easel: Easel, view: View, menu: Menu) -> None:
    # Always six weeks, so that the buttons stay put from month to month.
    scheme, first = easel.scheme, menu.days[0].date.weekday()
    body = card(easel, view, 7 * _ACROSS, _NAMES + 6 * _DOWN + _KEY)
    for at, name in enumerate(calendar.day_abbr):
        easel.text(name, (body.left + (at + 0.5) * _ACROSS, body.top + 14), 20, scheme.soft, align="center")
    for place, day in enumerate(menu.days):
        week, weekday = divmod(first + place, 7)
        box = FRect(body.left + weekday * _ACROSS, body.top + _NAMES + week * _DOWN, _ACROSS, _DOWN)
        easel.panel(
            box, easel.reacting(box, Choose(place), scheme.active if place == menu.selected else scheme.panel)
        )
        _day(easel, day, str(day.date.day), box.center, _DOWN * 0.76)
    left = body.left + 24
    for words, day in {day.words: day for day in menu.days if day.outcome}.items():
        _day(easel, day._replace(is_today=False), "", (left, body.bottom - 20), 26)
        easel.text(words, (left + 20, body.bottom - 20), 19, scheme.soft)
        left += easel.width(words, 19) + 46


def _day(easel: Easel, day: Day, label: str, centre: At, size: float) -> None:
    scheme = easel.scheme
    match day.outcome:
        case DailyOutcome.WON:
            ground, ink = scheme.go, on_go(easel)
        case DailyOutcome.HELPED | DailyOutcome.REPLAYED:
            ground, ink = scheme.won, scheme.good
        case DailyOutcome.LOST | DailyOutcome.FORFEITED:
            ground, ink = scheme.raised, scheme.bad
        case DailyOutcome.UNDER_WAY:
            ground, ink = scheme.lit, scheme.bright
        case None:
            ground, ink = scheme.column, scheme.soft
    if day.is_today:
        easel.dot(centre, size + 8, scheme.cursor)
    easel.dot(centre, size, ground)
    easel.text(label, centre, size * 0.44, ink, align="center", bold=True)
    if day.outcome:
        if label:
            centre, size = (centre[0] + size * 0.4, centre[1] - size * 0.36), size * 0.38
            easel.dot(centre, size + 4, scheme.panel)
            easel.dot(centre, size, ground)
        easel.icon(_SIGNS[day.outcome], centre, size * 0.66, ink, 3.6)
