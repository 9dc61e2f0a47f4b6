"""Menus as HTML: a list of entries or of settings."""

from pegwise.app.view.controls import Entry, Menu
from pegwise.ui import icons
from pegwise.ui.web.board import board_picture_html
from pegwise.ui.web.controls import icon_html, key_cap_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, aria_bool, classes, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import peg_html, peg_row_html, sentence_html, tray_html


def menu_html(menu: Menu) -> Html:
    """Return a menu: any picture and progress bar, and its entries under their headings."""
    rows: list[Content] = []
    for index, entry in enumerate(menu.entries):
        if heading := menu.heading_over(index):
            rows.append(tag("li", "section", tag("h2", "", heading)))
        rows.append((_setting_html if entry.values else _entry_html)(entry, index, index == menu.selected))
    is_path, picture = menu.progress is not None, menu.picture
    css = classes(
        "menu",
        choices=not any(entry.values for entry in menu.entries),
        path=is_path,
        roomy=any(entry.mark or entry.picture[1:] for entry in menu.entries if not entry.values),
    )
    return tag(
        "div",
        classes("menu-page", illustrated=picture),
        tag("progress", value=menu.progress, aria_hidden="true") if is_path else None,
        tag("div", "menu-picture", board_picture_html(picture), aria_hidden="true") if picture else None,
        tag("ul", css, rows),
    )


def _entry_html(entry: Entry, index: int, is_selected: bool) -> Html:
    """Return an ordinary menu entry as one button: its key, picture, words and whatever ends its row."""
    detail = tag("span", "detail", sentence_html(entry.detail)) if entry.detail else None
    end = (icon_html(icons.TICK), spoken_only(entry.end)) if entry.is_ticked else entry.end
    action = tag("span", "action", entry.action) if entry.action else None
    button = tag(
        "button",
        classes("entry", selected=is_selected, next=action, ticked=entry.is_ticked),
        _art_html(entry),
        tag("span", "words", tag("span", "label", sentence_html(entry.label)), " ", detail),
        tag("span", "end", " ", action, " ", end) if action or end else None,
        key_cap_html(entry.key),
        # The page looks for a file's button by its key, since a key press must open the chooser too.
        data_spot=spot_name("key", entry.key) if entry.opens_file else spot_name("choice", index),
        data_selected=is_selected,
        data_opens_file=entry.opens_file,
    )
    return tag("li", "", button)


def _art_html(entry: Entry) -> Content:
    """Return the picture at the start of an entry: its icon, its mark or its pegs."""
    if entry.icon:
        return visual_only("art drawn on-board", icon_html(icons.PATHS[entry.icon]))
    if entry.mark:
        return visual_only("art on-board", tray_html(entry.mark, sum(entry.mark) or 3))
    pegs = len(entry.picture)
    return visual_only(f"art on-board pegs-{pegs}", map(peg_html, entry.picture)) if pegs else None


def _setting_html(entry: Entry, index: int, is_selected: bool) -> Html:
    """Return a setting's row of a menu, with a button for each of its values."""
    values = []
    for value in entry.values:
        is_on, spot = value == entry.detail, spot_name("value", index, value)
        values.append(tag("button", "", value, aria_pressed=aria_bool(is_on), data_spot=spot))
    return tag(
        "li",
        classes("entry setting-entry", selected=is_selected),
        tag("span", "words label", entry.label, data_selected=is_selected),
        peg_row_html(entry.picture) if entry.picture else None,
        key_cap_html(entry.key),
        tag("span", "values", values, role="group", aria_label=entry.label),
    )
