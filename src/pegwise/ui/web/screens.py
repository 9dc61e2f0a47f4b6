"""Draws a view."""

from typing import assert_never
from zlib import crc32

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu, Table
from pegwise.app.view.events import Key
from pegwise.app.view.page import Page
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.ui.web.board import draw_board, draw_bubble, draw_palette
from pegwise.ui.web.controls import draw_footer, draw_header
from pegwise.ui.web.days import draw_month
from pegwise.ui.web.form import draw_form
from pegwise.ui.web.gestures import key_names, spot
from pegwise.ui.web.markup import Content, Html, classes, html, tag
from pegwise.ui.web.menu import draw_menu
from pegwise.ui.web.notebook import draw_notebook
from pegwise.ui.web.page import draw_page
from pegwise.ui.web.table import draw_table
from pegwise.ui.web.title import draw_title


def draw(view: View) -> Html:
    """All that goes inside <main>: the screen, under any dialogs over it."""
    layers = [view]
    while behind := layers[0].behind:
        layers.insert(0, behind)
    drawn = (_layer(layer, depth, is_live=layer is view) for depth, layer in enumerate(layers))
    return html(tag("p", "alert", view.alert, hidden=not view.alert), tag("div", "layers", drawn))


def _layer(view: View, depth: int, *, is_live: bool) -> Html:
    name = _name(view, depth)
    looks, contents = _contents(view, name)
    is_read = isinstance(view.body, Page | Table)
    return tag(
        "div",
        classes("layer", over=depth, live=is_live),
        tag(
            "div",
            f"screen {looks}",
            contents,
            role="dialog" if depth else None,
            aria_modal="true" if depth else None,
            aria_label=view.title if depth else None,
            aria_describedby=f"{name}-body" if depth and is_read else None,
        ),
        id=name,
        inert=not is_live,
        data_busy=view.busy,
        data_keys=key_names(without=(Key.UP, Key.DOWN) if is_read else ()),  # there, they scroll
        data_spot=spot("background") if view.click_goes_on else None,
    )


def _name(view: View, depth: int) -> str:
    """While it stays the same, the page patches a screen, and so keeps its place in it."""
    which = view.body.game if isinstance(view.body, Board) else view.title
    return f"screen-{depth}-{crc32(ascii((type(view.body).__name__, which)).encode()):x}"


def _contents(view: View, name: str) -> tuple[str, Content]:
    match body := view.body:
        case Title():
            return "title", draw_title(view, body)
        case Menu() if body.days:
            return _card(view, name, draw_month(body))
        case Menu():
            return _card(view, name, draw_menu(body))
        case Form():
            return _card(view, name, draw_form(body, name))
        case Table():
            return _card(view, name, draw_table(body), is_read=True)
        case Page():
            return _card(view, name, draw_page(body), is_read=True)
        case Board():
            grid = draw_notebook(body, body.notes) if body.notes and body.notes.has_grid else None
            footer = draw_footer(
                view, (draw_bubble(body, "div"), draw_palette(body) if body.editable else None)
            )
            return "play", (draw_header(view), tag("div", "stage", draw_board(body), grid), footer)
        case _:
            assert_never(body)


def _card(view: View, name: str, drawn: Html, *, is_read: bool = False) -> tuple[str, Content]:
    """What has nothing to press takes the focus itself, so that the keys can scroll it."""
    body = tag(
        "div",
        "body",
        drawn,
        id=f"{name}-body",
        tabindex=0 if is_read else None,
        role="group",
        aria_label=view.title,
        data_start=is_read,
        data_page=view.status,
    )
    return "card", (draw_header(view), body, draw_footer(view))
