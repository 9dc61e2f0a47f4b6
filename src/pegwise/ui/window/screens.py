"""Draws a view."""

from typing import assert_never

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu, Table
from pegwise.app.view.page import Page
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.ui.window.days import draw_month
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.form import draw_form
from pegwise.ui.window.menu import draw_menu
from pegwise.ui.window.page import draw_page
from pegwise.ui.window.play import draw_play
from pegwise.ui.window.stage import STAGE
from pegwise.ui.window.table import draw_table
from pegwise.ui.window.title import draw_title

_ALERT = 21


def draw(easel: Easel, view: View) -> None:
    easel.scroll.begin(view)
    easel.surface.fill(easel.scheme.night)
    # An alert stands above the stage, and so hides nothing. It wraps a little sooner once that has shrunk.
    height = easel.height(view.alert, _ALERT, STAGE.width * 0.9, bold=True)
    if view.alert:
        easel.leave_above(height + 12)
    _draw_layer(easel, view)
    if view.alert:
        banner = FRect(24, -height - 8, STAGE.width - 48, height + 8)
        easel.panel(banner, easel.scheme.lit, 8, easel.scheme.gold_edge)
        easel.paragraph(view.alert, banner.inflate(-24, 0), _ALERT, easel.scheme.bright, bold=True)


def _draw_layer(easel: Easel, view: View) -> None:
    if view.behind:
        with easel.behind_dialog():
            _draw_layer(easel, view.behind)
    match view.body:
        case Title() as title:
            draw_title(easel, view, title)
        case Menu() as menu:
            (draw_month if menu.days else draw_menu)(easel, view, menu)
        case Form() as form:
            draw_form(easel, view, form)
        case Board() as board:
            draw_play(easel, view, board)
        case Table() as table:
            draw_table(easel, view, table)
        case Page() as page:
            draw_page(easel, view, page)
        case _:
            assert_never(view.body)
