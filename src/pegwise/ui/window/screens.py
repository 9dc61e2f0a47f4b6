"""Draws a whole view, by handing each kind of body to its own module."""

from typing import assert_never

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu, Table
from pegwise.app.view.page import Page
from pegwise.app.view.views import Look, Title, View
from pegwise.ui.window.days import draw_calendar
from pegwise.ui.window.form import draw_form
from pegwise.ui.window.menu import draw_menu
from pegwise.ui.window.page import draw_page
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.play import draw_play
from pegwise.ui.window.shapes import VIRTUAL_SCREEN
from pegwise.ui.window.table import draw_table
from pegwise.ui.window.title import draw_title

_ALERT_SIZE = 21
_PSION_CASE = (52, 54, 56)  # the dark plastic round its screen


def draw_view(painter: Painter, view: View) -> None:
    """Clear the window and draw the view, with any alert above it."""
    painter.scroll.begin_frame(view)
    painter.surface.fill(_PSION_CASE if painter.look is Look.PSION else painter.scheme.night)
    # An alert stands above the screen, to hide nothing. Both shrink to fit, so it wraps a little sooner.
    height = painter.paragraph_height(view.alert, _ALERT_SIZE, VIRTUAL_SCREEN.width * 0.9, bold=True)
    if view.alert:
        painter.fit_to_window(height + 12)
    if painter.look is Look.PSION:
        painter.draw_rect(VIRTUAL_SCREEN.inflate(-20, -10), painter.scheme.night, edge=painter.scheme.hole)
    _draw_layer(painter, view)
    if view.alert:
        banner = FRect(24, -height - 8, VIRTUAL_SCREEN.width - 48, height + 8)
        painter.draw_rect(banner, painter.scheme.lit, 8, painter.scheme.gold_edge)
        inside = banner.inflate(-24, 0)
        painter.draw_paragraph(view.alert, inside, _ALERT_SIZE, painter.scheme.bright, bold=True)


def _draw_layer(painter: Painter, view: View) -> None:
    """Draw one screen or dialog, after drawing and dimming whatever is behind it."""
    if view.behind:
        with painter.behind_dialog():
            _draw_layer(painter, view.behind)
    match view.body:
        case Title() as title:
            draw_title(painter, view, title)
        case Menu() as menu if menu.days:
            draw_calendar(painter, view, menu)
        case Menu() as menu:
            draw_menu(painter, view, menu)
        case Form() as form:
            draw_form(painter, view, form)
        case Board() as board:
            draw_play(painter, view, board)
        case Table() as table:
            draw_table(painter, view, table)
        case Page() as page:
            draw_page(painter, view, page)
        case _:
            assert_never(view.body)
