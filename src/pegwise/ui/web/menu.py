"""A menu, whose entries may be settings."""

from pegwise.app.view.controls import Entry, Menu
from pegwise.ui.web.controls import key_cap
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, Html, classes, flag, picture, tag
from pegwise.ui.web.pegs import peg
from pegwise.ui.web.sentences import draw_sentence


def draw_menu(menu: Menu) -> Html:
    entries = (
        (_setting if entry.values else _entry)(entry, place, place == menu.selected)
        for place, entry in enumerate(menu.entries)
    )
    return tag("ul", classes("menu", choices=not any(entry.values for entry in menu.entries)), entries)


def _entry(entry: Entry, place: int, is_selected: bool) -> Html:
    detail = tag("span", "detail", draw_sentence(entry.detail)) if entry.detail else None
    button = tag(
        "button",
        classes("entry", selected=is_selected),
        key_cap(entry.key),
        tag("span", "words", tag("span", "label", draw_sentence(entry.label)), " ", detail),
        _picture(entry),
        data_spot=spot("choice", place),
        data_selected=is_selected,
    )
    return tag("li", "", button)


def _picture(entry: Entry) -> Content:
    return picture("row", map(peg, entry.picture)) if entry.picture else None


def _setting(entry: Entry, place: int, is_selected: bool) -> Html:
    values = (
        tag(
            "button",
            "",
            value,
            aria_pressed=flag(value == entry.detail),
            data_spot=spot("value", place, value),
        )
        for value in entry.values
    )
    return tag(
        "li",
        classes("entry setting-entry", selected=is_selected),
        key_cap(entry.key),
        tag("span", "words label", entry.label, data_selected=is_selected),
        _picture(entry),
        tag("span", "values", values, role="group", aria_label=entry.label),
    )
