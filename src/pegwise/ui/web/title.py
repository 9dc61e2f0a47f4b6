"""The title screen. Entries are tapped by their keys, which don't move as saved games come and go."""

from pegwise.ui import paint
from pegwise.ui.web.controls import draw_footer, icon, key_cap
from pegwise.ui.web.days import draw_week
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, Html, classes, picture, spoken, tag
from pegwise.ui.web.pegs import peg
from pegwise.view.controls import Entry
from pegwise.view.title import Title
from pegwise.view.views import View

_DOWNWARDS = "M7 10l5 5 5-5"
_SLIDERS = "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6a3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6a3 3 0 0 0 0-6"
_DOORS = (
    "M4 7h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V20H4v-4.5a2.5 2.5 0 1 0 0-4z",  # a jigsaw piece
    "M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2c2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",  # a book
    "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 20c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 15c2 1 3 2.5 3 5",  # two people
    "M5 20v-6M12 20V9M19 20V4",  # a chart
)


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
        button(each, "door", icon(path), each.label) for each, path in zip(title.doors, _DOORS, strict=True)
    )
    keys = (tag("span", "", key_cap(each.key), each.label) for each in title.amiga_keys)
    sheet = tag(
        "div",
        "sheet",
        tag("header", "", logo, button(settings, "button link", icon(_SLIDERS), spoken(settings.label))),
        hero,
        button(daily, "tile-entry daily", _words(daily), draw_week(title.week)),
        tag("div", "originals", originals),
        tag("nav", "doors", doors, aria_label="More"),
        picture("amiga-keys", keys),
    )
    return tag("div", "body", sheet), draw_footer(view)


def _words(entry: Entry) -> Html:
    return tag("span", "words", tag("span", "label", entry.label), " ", tag("span", "detail", entry.detail))
