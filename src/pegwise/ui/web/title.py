"""The title screen. Entries are tapped by their keys, which don't move as saved games come and go."""

from pegwise.app.view.controls import Entry
from pegwise.app.view.views import Title, View
from pegwise.ui import icons, paint
from pegwise.ui.web.controls import footer_html, icon_html, key_cap_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.ui.web.menu import week_html
from pegwise.ui.web.pegs import peg_row_html

_DROP_DOWN_ICON = "M7 10l5 5 5-5"


def title_html(view: View, title: Title) -> Content:
    """Return the title screen: the logo, Play, the daily code, the original games and the other entries."""

    def button_html(entry: Entry, css: str, *contents: Content) -> Html:
        is_selected = entry.key == title.selected
        css = classes(css, selected=is_selected)
        return tag("button", css, contents, data_spot=spot_name("key", entry.key), data_selected=is_selected)

    play, board, daily, settings = title.play, title.board, title.daily, title.settings
    logo = tag("h1", "logo", spoken_only(view.title), peg_row_html(paint.LOGO), tabindex=-1)
    to_settings = button_html(settings, "button link", icon_html(icons.SLIDERS), spoken_only(settings.label))
    board_name = (spoken_only(f"{board.label}: "), board.detail) if board.detail else board.label
    to_players = []
    if player := title.player:
        name = spoken_only(f"{player.label}: "), tag("bdi", "", player.detail)
        to_players.append(button_html(player, "player-name", name, icon_html(_DROP_DOWN_ICON)))
    hero = tag(
        "section",
        f"hero holes-{len(play.picture)}",
        visual_only("hidden-code", (tag("span", "", face.label) for face in play.picture)),
        tag("h2", "", play.detail),
        button_html(play, "button main", play.label),
        button_html(board, "board-name", board_name, icon_html(_DROP_DOWN_ICON)),
    )
    originals = (
        button_html(entry, "tile-entry", peg_row_html(entry.picture), _label_and_detail_html(entry))
        for entry in title.originals
    )
    doors = (
        button_html(entry, "door", icon_html(path), entry.label)
        for entry, path in zip(title.sections, icons.SECTIONS, strict=True)
    )
    keys = (tag("span", "", key_cap_html(entry.key), entry.label) for entry in title.amiga_keys)
    sheet = tag(
        "div",
        "sheet",
        tag("header", "", logo, to_players, to_settings),
        hero,
        button_html(daily, "tile-entry daily", _label_and_detail_html(daily), week_html(title.week)),
        tag("div", "originals", originals),
        tag("nav", "doors", doors, aria_label="More"),
        visual_only("amiga-keys", keys),
    )
    return tag("div", "body", sheet), footer_html(view)


def _label_and_detail_html(entry: Entry) -> Html:
    return tag("span", "words", tag("span", "label", entry.label), " ", tag("span", "detail", entry.detail))
