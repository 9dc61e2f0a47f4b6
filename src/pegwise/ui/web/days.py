"""Daily codes by the week and by the month."""

from collections.abc import Sequence
from datetime import timedelta

from pegwise.app.view.controls import Menu
from pegwise.app.view.days import Day
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Html, classes, picture, tag


def draw_week(days: Sequence[Day]) -> Html:
    return picture("week dated", (tag("span", _looks(day), day.initial) for day in days))


def draw_month(menu: Menu) -> Html:
    first = menu.days[0].date
    initials = (picture("weekday", f"{first + timedelta(days=at - first.weekday()):%a}") for at in range(7))
    days = (
        tag(
            "button",
            classes(_looks(day), selected=place == menu.selected),
            entry.key,
            aria_label=f"{entry.label}: {entry.detail}",
            data_spot=spot("choice", place),
        )
        for place, (day, entry) in enumerate(zip(menu.days, menu.entries, strict=True))
    )
    kinds = {day.words: day._replace(is_today=False) for day in menu.days if day.outcome}
    key = (tag("span", "", tag("i", _looks(day)), words) for words, day in kinds.items())
    month = tag("div", "month", initials, [tag("span")] * first.weekday(), days)
    return tag("div", "calendar", month, picture("day-key", key))


def _looks(day: Day) -> str:
    return classes("day", day.outcome.name.lower() if day.outcome else "", today=day.is_today)
