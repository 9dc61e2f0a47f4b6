"""Daily codes as HTML: the calendar's month, the small month of Progress, and the title screen's week."""

from collections.abc import Sequence

from pegwise.app.view.controls import Day
from pegwise.app.view.page import Month
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.wording.dates import short_weekdays, weekday_and_date
from pegwise.wording.messages import labelled


def month_html(days: Sequence[Day], selected: int | None = None) -> Html:
    """Return a month's calendar of daily codes, with a button for each day that has come, and a legend."""
    buttons = (
        tag(
            "button",
            classes(_day_classes(day), selected=index == selected),
            str(day.date.day),
            aria_label=labelled(weekday_and_date(day.date), day.words),
            disabled=day.is_to_come,
            data_spot=None if day.is_to_come else spot_name("choice", index),
        )
        for index, day in enumerate(days)
    )
    kinds = {day.words: day._replace(is_today=False) for day in days if day.outcome}
    legend = (tag("span", "", tag("i", _day_classes(day)), words) for words, day in kinds.items())
    return tag("div", "calendar on-board slab", _weeks_html(days, buttons), visual_only("day-key", legend))


def small_month_html(month: Month) -> Content:
    """Return a picture of a month, which is one target for a click, and the days played in words."""
    discs = (
        tag("span", classes(_day_classes(day), later=day.is_to_come), str(day.date.day)) for day in month.days
    )
    weeks, spot = _weeks_html(month.days, discs), spot_name("key", month.key)
    picture = tag("div", "small-month on-board slab", weeks, aria_hidden="true", data_spot=spot)
    return picture, map(spoken_only, month.lines)


def _weeks_html(days: Sequence[Day], drawn: Content) -> Html:
    """Return a month's drawn days in rows, under the names of the weekdays."""
    weekdays = (visual_only("weekday", name) for name in short_weekdays())
    return tag("div", "month", weekdays, [tag("span")] * days[0].date.weekday(), drawn)


def week_html(days: Sequence[Day]) -> Html:
    """Return the title screen's row of recent days, each coloured by how its daily code went."""
    return visual_only("week dated", (tag("span", _day_classes(day), day.weekday_initial) for day in days))


def _day_classes(day: Day) -> str:
    """Return the CSS classes for a day: how its daily code went, and whether it is today."""
    return classes("day", day.outcome.name.lower() if day.outcome else "", today=day.is_today)
