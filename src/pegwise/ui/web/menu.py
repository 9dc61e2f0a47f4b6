"""Menus as HTML: lists of entries or settings, and the calendar of daily codes by the month or week."""

from collections.abc import Sequence
from datetime import timedelta

from pegwise.app.view.controls import Day, Entry, Menu
from pegwise.ui.web.controls import key_cap_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Html, aria_bool, classes, tag, visual_only
from pegwise.ui.web.pegs import peg_row_html, sentence_html
from pegwise.wording.dates import weekday_and_date


def menu_html(menu: Menu) -> Html:
    entries = (
        (_setting_html if entry.values else _entry_html)(entry, index, index == menu.selected)
        for index, entry in enumerate(menu.entries)
    )
    return tag("ul", classes("menu", choices=not any(entry.values for entry in menu.entries)), entries)


def _entry_html(entry: Entry, index: int, is_selected: bool) -> Html:
    """Return an ordinary menu entry as one button, with its key, label, detail and pegs."""
    detail = tag("span", "detail", sentence_html(entry.detail)) if entry.detail else None
    button = tag(
        "button",
        classes("entry", selected=is_selected),
        key_cap_html(entry.key),
        tag("span", "words", tag("span", "label", sentence_html(entry.label)), " ", detail),
        peg_row_html(entry.picture) if entry.picture else None,
        data_spot=spot_name("choice", index),
        data_selected=is_selected,
    )
    return tag("li", "", button)


def _setting_html(entry: Entry, index: int, is_selected: bool) -> Html:
    """Return a setting's row of a menu, with a button for each of its values."""
    values = []
    for value in entry.values:
        is_on, spot = value == entry.detail, spot_name("value", index, value)
        values.append(tag("button", "", value, aria_pressed=aria_bool(is_on), data_spot=spot))
    return tag(
        "li",
        classes("entry setting-entry", selected=is_selected),
        key_cap_html(entry.key),
        tag("span", "words label", entry.label, data_selected=is_selected),
        peg_row_html(entry.picture) if entry.picture else None,
        tag("span", "values", values, role="group", aria_label=entry.label),
    )


def month_html(days: Sequence[Day], selected: int | None = None) -> Html:
    """Return a month's calendar of daily codes, with a button for each day that has come, and a legend."""
    first = days[0].date
    monday = first - timedelta(days=first.weekday())
    weekdays = (visual_only("weekday", f"{monday + timedelta(days=later):%a}") for later in range(7))
    buttons = (
        tag(
            "button",
            classes(_day_classes(day), selected=index == selected),
            str(day.date.day),
            aria_label=f"{weekday_and_date(day.date)}: {day.words}",
            disabled=day.is_to_come,
            data_spot=None if day.is_to_come else spot_name("choice", index),
        )
        for index, day in enumerate(days)
    )
    kinds = {day.words: day._replace(is_today=False) for day in days if day.outcome}
    legend = (tag("span", "", tag("i", _day_classes(day)), words) for words, day in kinds.items())
    month = tag("div", "month", weekdays, [tag("span")] * first.weekday(), buttons)
    return tag("div", "calendar", month, visual_only("day-key", legend))


def week_html(days: Sequence[Day]) -> Html:
    """Return the title screen's row of recent days, each coloured by how its daily code went."""
    return visual_only("week dated", (tag("span", _day_classes(day), day.weekday_initial) for day in days))


def _day_classes(day: Day) -> str:
    """Return the CSS classes for a day: how its daily code went, and whether it is today."""
    return classes("day", day.outcome.name.lower() if day.outcome else "", today=day.is_today)
