"""The title screen. Entries are tapped by their keys, which don't move as saved games come and go."""

from pegwise.app.view.controls import Entry
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.ui import icons, paint
from pegwise.ui.web.controls import draw_footer, icon, key_cap
from pegwise.ui.web.days import draw_week
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, Html, classes, picture, spoken, tag
from pegwise.ui.web.pegs import peg

_DOWNWARDS = "M7 10l5 5 5-5"


def draw_title(view: View, title: Title) -> Content:
    def button(entry: Entry, looks: str, *contents: Content) -> Html:
        is_selected = entry.key == title.selected
        looks = classes(looks, selected=is_selected)
        return tag("button", looks, contents, data_spot=spot("key", entry.key), data_selected=is_selected)

    play, board, daily, settings = title.play, title.board, title.daily, title.settings
    logo = tag("h1", "logo", spoken(view.title), picture("row", map(peg, paint.LOGO)), tabindex=-1)
    hero = tag(
        "section",
        f"hero holes-{len(play.picture)}",
        picture("hidden-code", (tag("span", "", face.label) for face in play.picture)),
        tag("h2", "", play.detail),
        button(play, "button main", play.label),
        button(
            board,
            "board-name",
            spoken(f"{board.label}: ") if board.detail else None,
            board.detail or board.label,
            icon(_DOWNWARDS),
        ),
    )
    originals = (
        button(each, "tile-entry", picture("row", map(peg, each.picture)), _words(each))
        for each in title.originals
    )
    doors = (
        button(each, "door", icon(path), each.label)
        for each, path in zip(title.doors, icons.DOORS, strict=True)
    )
    keys = (tag("span", "", key_cap(each.key), each.label) for each in title.amiga_keys)
    sheet = tag(
        "div",
        "sheet",
        tag("header", "", logo, button(settings, "button link", icon(icons.SLIDERS), spoken(settings.label))),
        hero,
        button(daily, "tile-entry daily", _words(daily), draw_week(title.week)),
        tag("div", "originals", originals),
        tag("nav", "doors", doors, aria_label="More"),
        picture("amiga-keys", keys),
    )
    return tag("div", "body", sheet), draw_footer(view)


def _words(entry: Entry) -> Html:
    return tag("span", "words", tag("span", "label", entry.label), " ", tag("span", "detail", entry.detail))
