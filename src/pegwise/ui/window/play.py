"""The screen that a game is played on: the board, with its message, its palette and its buttons."""

import math

from pygame import FRect

from pegwise.ui import paint
from pegwise.ui.notebook import has_grid
from pegwise.ui.window import sprites
from pegwise.ui.window.board import draw_board
from pegwise.ui.window.buttons import GAP, Style, draw_button, draw_buttons
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import heading
from pegwise.ui.window.grid import draw_grid, grid_width
from pegwise.ui.window.layout import Layout
from pegwise.ui.window.palette import draw_palette
from pegwise.view.board import Board
from pegwise.view.controls import Button, Tone, Weight
from pegwise.view.views import View

_BODY = FRect(24, 76, 1232, 606)  # the board, and the message under it
_FOOT = FRect(24, 696, 1232, 92)
_MESSAGE = 22
_LEAST_MESSAGE = 86  # three lines: the board gives way only to more than that
_FOLLOW_UP, _FOLLOW_UP_ROW = Style(20), 42


def draw_play(easel: Easel, view: View, board: Board) -> None:
    heading(easel, view)
    room = _BODY.copy()
    room.height -= _message(easel, view) + 4
    beside = grid_width(board) + GAP if has_grid(board) else 0
    room.width -= beside
    layout = Layout.fit(board, room, easel.scroll)
    draw_board(easel, board, layout)
    if beside:
        draw_grid(easel, board, layout, layout.panel.right + GAP)
    _foot(easel, view, board)
    if easel.live and (face := board.faces.get(easel.pointer.dragged(view))):
        sprite = sprites.peg(face, easel.pixels(layout.peg))
        easel.surface.blit(sprite, sprite.get_rect(center=easel.pointer.point))


def _weighing(view: View, *weights: Weight) -> list[Button]:
    return [button for button in view.buttons if button.weight in weights]


def _message(easel: Easel, view: View) -> float:
    """With the buttons that follow it up, at the bottom of the body. Gives their height."""
    (text, tone, *_), follow_ups = view.message, _weighing(view, Weight.FOLLOW_UP)
    bold = tone in (Tone.GOOD, Tone.BAD)
    across = max((_FOLLOW_UP.width(easel, button) for button in follow_ups), default=0)

    def needs(deep: int) -> tuple[float, float, int]:
        """The height and the text's width, with this many buttons one under another."""
        width = _BODY.width - 32 - across * math.ceil(len(follow_ups) / deep)
        height = max(easel.height(text, _MESSAGE, width, bold=bold), deep * _FOLLOW_UP_ROW, _LEAST_MESSAGE)
        return height, width, deep

    height, width, deep = min(needs(2), needs(max(len(follow_ups), 2)))
    top = _BODY.bottom - height
    size = 25 if easel.height(text, 25, width, bold=bold) <= height else _MESSAGE
    easel.paragraph(text, FRect(_BODY.left + 16, top, width, height), size, paint.TONES[tone], bold=bold)
    first = top + (height - min(deep, len(follow_ups)) * _FOLLOW_UP_ROW) / 2 + 3
    for at, button in enumerate(follow_ups):
        column, row = divmod(at, deep)
        left = _BODY.left + 32 + width + column * across + GAP
        draw_button(
            easel,
            button,
            FRect(left, first + row * _FOLLOW_UP_ROW, across - GAP, _FOLLOW_UP_ROW - 5),
            _FOLLOW_UP,
        )
    return height


def _foot(easel: Easel, view: View, board: Board) -> None:
    """The palette and its tools on the left, and the other buttons on the right."""
    tools, others = _weighing(view, Weight.TOOL), _weighing(view, Weight.PLAIN, Weight.MAIN)
    line, style = _FOOT.inflate(0, -22), Style(22, is_stacked=True)
    draw_buttons(easel, others, line, style)
    tool_style = style._replace(size=20)
    right, tools_width = _FOOT.left - GAP, tool_style.row_width(easel, tools)
    if board.editable:
        free = _FOOT.width - style.row_width(easel, others) - tools_width - GAP
        right = draw_palette(easel, board, FRect(_FOOT.topleft, (free, _FOOT.height)))
    draw_buttons(easel, tools, FRect(right, line.top, tools_width, line.height), tool_style)
