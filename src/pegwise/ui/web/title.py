"""The title screen. Entries are tapped by their keys, which don't move as saved games come and go."""

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Entry
from pegwise.app.view.views import Look, Title, View
from pegwise.ui import icons, paint
from pegwise.ui.web.board import board_picture_html
from pegwise.ui.web.controls import footer_html, icon_html, key_cap_html
from pegwise.ui.web.days import week_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import peg_html, peg_row_html, sentence_html
from pegwise.wording.messages import labelled, pgettext

_DROP_DOWN_ICON = "M7 10l5 5 5-5"
_MOST_ROWS = 5  # the style sheet hides the earlier guesses of a longer game


def title_html(view: View, title: Title) -> Content:
    """Return the title screen: the board with Play, the daily code, the original games and the doors."""

    def button_html(entry: Entry, css: str, *contents: Content) -> Html:
        is_selected = entry.key == title.selected
        css = classes(css, selected=is_selected)
        return tag("button", css, contents, data_spot=spot_name("key", entry.key), data_selected=is_selected)

    play, board, daily, settings = title.play, title.board, title.daily, title.settings
    logo = tag("h1", "logo", spoken_only(view.title), peg_row_html(paint.LOGO), tabindex=-1)
    to_settings = button_html(settings, "button link", icon_html(icons.SLIDERS), spoken_only(settings.label))
    to_players = []
    if player := title.player:
        name = spoken_only(labelled(player.label, "")), tag("bdi", "", player.detail)
        to_players.append(button_html(player, "player-name", name, icon_html(_DROP_DOWN_ICON)))
    buttons = [button_html(play, "button main", play.label)]
    if board.detail:
        name = spoken_only(labelled(board.label, "")), tag("span", "", board.detail)
        caption = button_html(board, "board-name", name, icon_html(_DROP_DOWN_ICON))
    else:
        buttons.append(button_html(board, "button", board.label))
        caption = tag("p", "board-name", play.detail)
    hero = tag(
        "section",
        "hero slab on-board",
        tag("h2", "", play.detail) if board.detail else None,
        _picture_html(title.picture) if title.picture else None,
        tag("div", "starts", buttons),
        caption,
    )
    originals = (
        button_html(
            entry, f"tile-entry {look}-tile", _label_and_detail_html(entry), peg_row_html(entry.picture)
        )
        for entry, look in zip(title.originals, (Look.AMIGA, Look.PSION), strict=True)
    )
    doors = (
        button_html(entry, "door", entry.icon and icon_html(icons.PATHS[entry.icon]), entry.label)
        for entry in title.sections
    )
    keys = (tag("span", "", key_cap_html(entry.key), entry.label) for entry in title.amiga_keys)
    sheet = tag(
        "div",
        "sheet",
        tag("header", "", logo, to_players, to_settings),
        hero,
        button_html(daily, "tile-entry daily", _label_and_detail_html(daily), week_html(title.week)),
        tag("div", "originals", originals),
        tag("nav", "doors", doors, aria_label=pgettext("the title screen's other places", "More")),
        visual_only("amiga-keys", keys),
    )
    return tag("div", "body", sheet), footer_html(view)


def _picture_html(board: Board) -> Html:
    """Return the board, which a screen reader skips. Before a first guess, its colours stand under it."""
    faces = [*board.faces.values()]
    colours = None if board.turns else visual_only(f"colours symbols-{len(faces)}", map(peg_html, faces))
    css = f"game holes-{board.spelling.rules.holes} columns-{min(board.columns, _MOST_ROWS)}"
    return tag("div", css, tag("div", "", board_picture_html(board), colours), aria_hidden="true")


def _label_and_detail_html(entry: Entry) -> Html:
    detail = tag("span", "detail", sentence_html(entry.detail))
    return tag("span", "words", tag("span", "label", entry.label), " ", detail)
