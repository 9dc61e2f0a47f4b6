"""Menus, forms and tables."""

from pegwise.ui.web.controls import LEFTWARDS, RIGHTWARDS, icon, key_cap
from pegwise.ui.web.gestures import key_names, spot
from pegwise.ui.web.markup import Content, Html, classes, flag, picture, spoken, tag
from pegwise.ui.web.pegs import peg
from pegwise.ui.web.sentences import draw_sentence
from pegwise.view.controls import Entry, Field, Form, Menu, Table
from pegwise.view.events import Key

_FORM_KEYS = (Key.ENTER, Key.ESC, Key.HELP, Key.QUIT)
_SHORT_RANGE = 16  # characters, as in "usual or 1-25". A longer list of values has long values in it
_STEPS = ((-1, "Previous", LEFTWARDS), (1, "Next", RIGHTWARDS))


def draw_menu(menu: Menu) -> Html:
    entries = (
        (_setting if entry.values else _entry)(entry, place, place == menu.selected)
        for place, entry in enumerate(menu.entries)
    )
    return tag("ul", "menu", entries)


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


def draw_form(form: Form, name: str) -> Html:
    """`name` tells its fields from those of any form behind it."""
    return tag("div", "form", (_field(form, place, f"{name}-{place}") for place in range(len(form.fields))))


def _field(form: Form, place: int, name: str) -> Html:
    field, has_focus = form.fields[place], place == form.focus
    allowed = tag("span", "allowed", field.allowed, id=f"{name}-allowed") if field.allowed else None
    arrows = (Key.UP, Key.DOWN) * (not field.is_for_pasting) + (Key.LEFT, Key.RIGHT) * field.steps
    box = tag(
        "textarea" if field.is_for_pasting else "input",
        id=name,
        aria_describedby=allowed and f"{name}-allowed",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go" if place == len(form.fields) - 1 else "next",
        inputmode="none" if field.steps else None,  # its buttons do, so a phone's keyboard stays down
        data_text=field.text,
        data_field=spot("field", place),
        data_keys=key_names(only=_FORM_KEYS + arrows),
        data_focus=has_focus and ("all" if form.selected else "end"),
    )
    return tag(
        "div",
        classes("field", stepped=field.steps, wordy=len(field.allowed) > _SHORT_RANGE),
        tag("div", "words", tag("label", "", field.label, for_=name), allowed),
        _stepper(field, place, box) if field.steps else box,
    )


def _stepper(field: Field, place: int, box: Html) -> Html:
    less, more = (
        tag(
            "button",
            "step",
            icon(path),
            aria_label=f"{field.label}: {word.lower()}",
            data_spot=spot("nudge", place, by),
        )
        for by, word, path in _STEPS
    )
    return tag("div", "stepper", less, box, more)


def draw_table(table: Table) -> Html:
    looks = ["numeric" if column.numeric else "" for column in table.columns]
    heads = (
        tag("th", look, column.label or spoken("Row"), scope="col")
        for look, column in zip(looks, table.columns, strict=True)
    )
    rows = [
        tag(
            "tr",
            classes(lit=place in table.highlighted),
            (tag("td", look, cell) for look, cell in zip(looks, row, strict=True)),
        )
        for place, row in enumerate(table.rows)
    ]
    vacant = [tag("tr", "vacant", tag("td", colspan=len(looks)), aria_hidden="true")] * table.vacant
    return tag("table", "table", tag("thead", "", tag("tr", "", heads)), tag("tbody", "", rows, vacant))
