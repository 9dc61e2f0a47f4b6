"""Puts a whole view together as HTML."""

from typing import assert_never
from zlib import crc32

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu, Table
from pegwise.app.view.events import Key
from pegwise.app.view.page import Page
from pegwise.app.view.views import Title, View
from pegwise.ui.web.board import bubble_html, palette_html, stage_html
from pegwise.ui.web.controls import footer_html, header_html
from pegwise.ui.web.days import month_html
from pegwise.ui.web.form import form_html
from pegwise.ui.web.gestures import key_names, spot_name
from pegwise.ui.web.markup import Content, Html, classes, tag
from pegwise.ui.web.menu import menu_html
from pegwise.ui.web.page import page_html, table_html
from pegwise.ui.web.title import title_html


def view_html(view: View) -> str:
    """Return all that goes inside <main>: any alert, the screen, and the dialogs over it."""
    layers = [view]
    while behind := layers[0].behind:
        layers.insert(0, behind)
    drawn = (_layer_html(layer, depth, is_live=layer is view) for depth, layer in enumerate(layers))
    return tag("p", "alert", view.alert, hidden=not view.alert) + tag("div", "layers", drawn)


def _layer_html(view: View, depth: int, *, is_live: bool) -> Html:
    """Return a screen, or a dialog if `depth` is above 0. Only the live layer, the top one, takes input."""
    screen_id = _screen_id(view, depth)
    is_text = isinstance(view.body, Page | Table)
    css, contents = _screen_contents(view, screen_id, is_text)
    return tag(
        "div",
        classes("layer", over=depth, live=is_live),
        tag(
            "div",
            f"screen {css}",
            contents,
            role="dialog" if depth else None,
            aria_modal="true" if depth else None,
            aria_label=view.title if depth else None,
            aria_describedby=f"{screen_id}-body" if depth and is_text else None,
        ),
        id=screen_id,
        inert=not is_live,
        data_busy=view.busy,
        data_keys=key_names(without=(Key.UP, Key.DOWN) if is_text else ()),  # these keys scroll a text
        data_spot=spot_name("background") if view.click_goes_on else None,
    )


def _screen_id(view: View, depth: int) -> str:
    """Return a screen's element id. While that stays the same, the page is patched and stays scrolled."""
    subject = view.body.game if isinstance(view.body, Board) else view.title
    return f"screen-{depth}-{crc32(ascii((type(view.body).__name__, subject)).encode()):x}"


def _screen_contents(view: View, screen_id: str, is_text: bool) -> tuple[str, Content]:
    """Return a screen's CSS class and its contents. A body that `is_text` has nothing to press."""
    match body := view.body:
        case Title():
            return "title", title_html(view, body)
        case Board():
            palette = palette_html(body) if body.editable else None
            footer = footer_html(view, (bubble_html(body, "div"), palette))
            return "play", (header_html(view), stage_html(body), footer)
        case Menu():
            inner = month_html(body.days, body.selected) if body.days else menu_html(body)
        case Form():
            inner = form_html(body, screen_id)
        case Table():
            inner = tag("div", "leaders on-board slab", table_html(body))
        case Page():
            inner = page_html(body)
        case _:
            assert_never(body)
    framed = tag(
        "div",
        "body",
        inner,
        id=f"{screen_id}-body",
        tabindex=0 if is_text else None,  # text takes the focus itself, so that the keys can scroll it
        role="group",
        aria_label=view.title,
        data_start=is_text,
        data_page=view.status,
    )
    return "card", (header_html(view), framed, footer_html(view))
