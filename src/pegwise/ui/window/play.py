"""The screen that a game is played on: the board, with its message, its palette and its buttons."""

import math

from pygame import FRect

from pegwise.app.view.board import Board, Bubble
from pegwise.app.view.controls import Button, Tone, Weight
from pegwise.app.view.views import View
from pegwise.ui.notebook import has_grid
from pegwise.ui.window.board import draw_board
from pegwise.ui.window.buttons import GAP, Style, draw_button, draw_buttons
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import MESSAGE, heading, message_words
from pegwise.ui.window.grid import draw_grid, grid_width
from pegwise.ui.window.layout import WindowLayout
from pegwise.ui.window.palette import draw_palette
from pegwise.ui.window.scrolling import Sketch
from pegwise.ui.window.stage import around

_BODY = FRect(24, 76, 1232, 610)  # the board, and the message under it
_FOOT = FRect(24, 696, 1232, 92)
_LEAST_MESSAGE = 112  # a heading and two lines: the board gives way only to more than that
_FOLLOW_UP, _FOLLOW_UP_ROW = Style(20), 48
_PADDING = 24


def draw_play(easel: Easel, view: View, board: Board) -> None:
    heading(easel, view)
    room = _BODY.copy()
    # A bubble takes the half of the message's place that is under its column.
    width = _BODY.width / 2 if board.bubble else _BODY.width
    message = _message(easel, view, width)
    room.height -= message.height + GAP
    beside = grid_width(board) + GAP if has_grid(board) else 0
    room.width -= beside
    layout = WindowLayout.fit(board, room, easel.scroll)
    draw_board(easel, board, layout)
    if beside:
        draw_grid(easel, board, layout, layout.panel.right + GAP)
    place = FRect(_BODY.left, room.bottom + GAP, width, message.height)
    if board.bubble:
        marks = layout.under(board.bubble.column)
        halves = place, place.move(width, 0)
        bubble, place = halves if marks.centerx < place.right else reversed(halves)
        _bubble(easel, board.bubble, bubble, marks)
    message.draw(place)
    _foot(easel, view, board)
    if easel.live and (face := board.faces.get(easel.pointer.dragged(view))):
        sprite = easel.peg_sprite(face, layout.peg)
        easel.surface.blit(sprite, sprite.get_rect(center=easel.pointer.point))


def _weighing(view: View, *weights: Weight) -> list[Button]:
    return [button for button in view.buttons if button.weight in weights]


def _message(easel: Easel, view: View, room: float) -> Sketch:
    """With the buttons that follow it up on its right. A hint stands on a card."""
    follow_ups, scheme = _weighing(view, Weight.FOLLOW_UP), easel.scheme
    across = max((_FOLLOW_UP.width(easel, button) for button in follow_ups), default=0)
    deep = 2 if across * math.ceil(len(follow_ups) / 2) < room / 2 else len(follow_ups)
    width = room - 2 * _PADDING - across * math.ceil(len(follow_ups) / deep)
    text = message_words(easel, view.message, width)

    def draw(box: FRect) -> None:
        if view.message.heading or view.message.tone is Tone.HINT:
            easel.tile(box, scheme.panel, 18)
            easel.panel(FRect(box.left + 7, box.top + 14, 6, box.height - 28), scheme.bar, 3)
        text.draw(FRect(box.left + _PADDING + 4, box.centery - text.height / 2, width, text.height))
        for at, button in enumerate(follow_ups):
            column, row = divmod(at, deep)
            rows = min(len(follow_ups) - deep * column, deep)
            centre = (
                box.left + width + 1.6 * _PADDING + (column + 0.5) * across,
                box.centery + (row - (rows - 1) / 2) * _FOLLOW_UP_ROW,
            )
            draw_button(easel, button, around(centre, across - GAP, _FOLLOW_UP_ROW - 6), _FOLLOW_UP)

    return Sketch(max(text.height + 16, deep * _FOLLOW_UP_ROW, _LEAST_MESSAGE), draw)


def _bubble(easel: Easel, bubble: Bubble, box: FRect, marks: FRect) -> None:
    """With a stem up to the marks that it speaks of."""
    scheme, box = easel.scheme, box.union(FRect(marks.left, box.top, marks.width, 1).clamp(_BODY))
    easel.panel(FRect(marks.centerx - 2, marks.bottom + 2, 4, box.top - marks.bottom), scheme.cursor, 0)
    easel.tile(box, scheme.active, 18, scheme.cursor)
    inside = box.inflate(-2 * _PADDING, -16)
    inside.height /= len(bubble.lines)
    for row, line in enumerate(bubble.lines):
        easel.paragraph(line, inside.move(0, row * inside.height), MESSAGE, scheme.bright)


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
