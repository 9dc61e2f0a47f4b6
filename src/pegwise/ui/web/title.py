"""The title screen."""

from itertools import cycle

from pegwise.ui import paint
from pegwise.ui.web.cards import draw_entry
from pegwise.ui.web.controls import draw_footer, key_cap
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, picture, spoken, tag
from pegwise.ui.web.pegs import peg
from pegwise.view.controls import Menu
from pegwise.view.views import View
from pegwise.wording.sentence import Face


def draw_title(view: View, menu: Menu) -> Content:
    colours = cycle(face.colour for face in paint.LOGO)
    # Entries go by their keys: one may be tapped while the game loads, before saved games have moved it.
    entries = [
        draw_entry(
            entry,
            spot("key", entry.key),
            picture("badge", peg(Face(entry.key, colour))) if place < menu.lead else key_cap(entry.key),
            selected=place == menu.selected,
        )
        for (place, entry), colour in zip(enumerate(menu.entries), colours, strict=False)
    ]
    logo = tag("h1", "logo", spoken(view.title), picture("row", map(peg, paint.LOGO)), tabindex=-1)
    sheet = tag(
        "div",
        "sheet",
        tag("header", "", logo, tag("p", "tagline", paint.TAGLINE)),
        tag("ul", "menu leading", entries[: menu.lead]),
        tag("ul", "menu others", entries[menu.lead :]),
    )
    return tag("div", "body", sheet), draw_footer(view)
