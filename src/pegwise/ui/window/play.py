"""Draws the screen that a game is played on: the board, with its notebook, message, palette and buttons."""

import math

from pygame import FRect

from pegwise.app.view.board import (
    Board,
    Bubble,
    is_making_notes,
    notes_caption,
    palette_note,
    shows_grid,
)
from pegwise.app.view.controls import Weight
from pegwise.app.view.events import Pick
from pegwise.app.view.views import View
from pegwise.ui.window.board import draw_board, draw_verdict_key
from pegwise.ui.window.buttons import GAP, ButtonStyle, draw_buttons
from pegwise.ui.window.card import PADDING, lay_out_card
from pegwise.ui.window.frames import MESSAGE_SIZE, draw_heading
from pegwise.ui.window.grid import draw_grid, grid_width
from pegwise.ui.window.layout import WindowLayout, has_room_for_labels
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import centred_box

_BODY = FRect(24, 76, 1232, 610)  # the board, and the message under it
_FOOTER = FRect(24, 696, 1232, 92)
_PALETTE_PADDING, _NARROWEST_SYMBOL = 12, 38
_MOST_IN_ONE_ROW = 13  # symbols


def draw_play(painter: Painter, view: View, board: Board) -> None:
    """Draw the whole screen of a game, with any dragged peg on top."""
    draw_heading(painter, view)
    room = _BODY.copy()
    # A bubble takes the half of the message's place that is under its column.
    width = _BODY.width / 2 if board.bubble else _BODY.width
    notebook_width = grid_width(board) + GAP if shows_grid(board) else 0
    room.width -= notebook_width
    message = lay_out_card(painter, view, board, width, has_room_for_labels(board, room.width))
    room.height -= message.height + GAP
    layout = WindowLayout.fit(board, room, painter.scroll)
    if (above_key := draw_verdict_key(painter, board, layout, room)) != room:
        layout = WindowLayout.fit(board, above_key, painter.scroll)
    draw_board(painter, board, layout)
    if notebook_width:
        draw_grid(painter, board, layout, layout.panel.right + GAP)
    place = FRect(_BODY.left, room.bottom + GAP, width, message.height)
    if board.bubble:
        marks = layout.marks_box(board.bubble.column)
        halves = place, place.move(width, 0)
        bubble, place = halves if marks.centerx < place.right else reversed(halves)
        if not view.message:
            bubble = bubble.inflate(160, 0).clamp(_BODY)
        if board.bubble.column in layout.columns:
            bubble = bubble.union(FRect(marks.left, bubble.top, marks.width, 1).clamp(_BODY))
            stem = FRect(marks.centerx - 2, marks.bottom + 2, 4, bubble.top - marks.bottom)
            painter.draw_rect(stem, painter.scheme.gold_edge, 0)
        _draw_bubble(painter, board.bubble, bubble)
    message.draw(place)
    _draw_footer(painter, view, board)
    if painter.is_interactive and (face := board.faces.get(painter.pointer.dragged_symbol(view))):
        sprite = painter.peg_sprite(face, layout.peg_size)
        painter.surface.blit(sprite, sprite.get_rect(center=painter.pointer.point))


def _draw_bubble(painter: Painter, bubble: Bubble, box: FRect) -> None:
    """Draw the explanation of one guess's marks."""
    painter.draw_card(box, painter.scheme.gold_edge)
    inside = box.inflate(-2 * PADDING, -16)
    inside.height /= len(bubble.lines)
    longest = max(painter.text_width(line, MESSAGE_SIZE) for line in bubble.lines)
    size = max(int(MESSAGE_SIZE * min(inside.width / (longest + 20), 1)), 18)
    for row, line in enumerate(bubble.lines):
        painter.draw_paragraph(line, inside.move(0, row * inside.height), size, painter.scheme.bright)


def _draw_footer(painter: Painter, view: View, board: Board) -> None:
    """Draw the palette and its tools on the left, and the other buttons on the right."""
    tools = [button for button in view.buttons if button.weight is Weight.TOOL]
    others = [each for each in view.buttons if each.weight in (Weight.IN_BODY, Weight.PLAIN, Weight.MAIN)]
    style, tool_style = ButtonStyle(22, is_stacked=True), ButtonStyle(20, is_stacked=True)
    tools_width = tool_style.row_width(painter, tools)
    taken = style.row_width(painter, others) + tools_width + GAP
    least_palette = _palette_shape(board)[1] * _NARROWEST_SYMBOL + 2 * _PALETTE_PADDING
    with painter.shrunk_to_fit(_FOOTER, taken + least_palette * board.editable) as footer:
        line, right = footer.inflate(0, -22), footer.left - GAP
        draw_buttons(painter, others, line, style)
        if board.editable:
            right = _draw_palette(painter, board, footer.move_to(width=footer.width - taken))
        draw_buttons(painter, tools, FRect(right, line.top, tools_width, line.height), tool_style)


def _palette_shape(board: Board) -> tuple[int, int]:
    """Return how many rows the palette has, and how many symbols are in each."""
    rows = 1 if len(board.faces) <= _MOST_IN_ONE_ROW else 2
    return rows, math.ceil(len(board.faces) / rows)


def _draw_palette(painter: Painter, board: Board, room: FRect) -> float:
    """Draw the symbols to pick from, at the left of `room`, and return the palette's right edge."""
    scheme, (rows, per_row) = painter.scheme, _palette_shape(board)
    width = min((room.width - 2 * _PALETTE_PADDING) / per_row, 88 if rows == 1 else 54)
    height = (room.height - 12) / rows
    panel = FRect(room.topleft, (width * per_row + 2 * _PALETTE_PADDING, room.height))
    if is_making_notes(board) or painter.is_retro:
        painter.draw_card(panel, scheme.pencil if is_making_notes(board) else None)
    for index, key in enumerate(board.faces):
        row, place = divmod(index, per_row)
        cell = FRect(room.left + _PALETTE_PADDING + place * width, room.top + 6 + row * height, width, height)
        _draw_symbol(painter, board, key, cell)
    if is_making_notes(board):
        caption = notes_caption(board)
        tab = centred_box((panel.centerx, panel.top - 3), painter.text_width(caption, 18, bold=True) + 24, 22)
        tab.left = max(tab.left, panel.left)
        painter.draw_rect(tab, scheme.pencil, 11)
        painter.draw_text(caption, tab.center, 18, scheme.panel, align="center", bold=True)
    return panel.right


def _draw_symbol(painter: Painter, board: Board, key: str, cell: FRect) -> None:
    """Draw one clickable symbol of the palette, with its note, and ringed if it is picked or hovered over."""
    face, note, size = board.faces[key], palette_note(board, key), min(cell.size) * 0.86
    hovered = painter.add_spot(cell, Pick(key), symbol=key)
    is_picked = key == board.picked and not is_making_notes(board)
    if is_picked or hovered:
        colour = painter.scheme.cursor if is_picked else painter.scheme.edge
        painter.draw_ring(face, cell.center, size * 1.17, colour)
    if note:
        painter.draw_ring(face, cell.center, size * 1.06, painter.scheme.pencil)
    painter.draw_peg(face, cell.center, size * (0.82 if note else 1), is_out=note is False)
