"""Draws what stands round a screen's body: the heading over a board, and the frame round anything else."""

from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Key, Press
from pegwise.app.view.views import Look, View
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.sizing import wrap_buttons
from pegwise.ui.window.buttons import GAP, ButtonStyle, draw_buttons, draw_links
from pegwise.ui.window.drawables import Drawable, lay_out_text, stack
from pegwise.ui.window.painter import LINE_SPACING, Painter
from pegwise.ui.window.shapes import VIRTUAL_SCREEN, Coords, centred_box
from pegwise.wording.sentence import spaced

WIDEST_BODY, FULL_WIDTH, _DIALOG_WIDTH = 1150, 1000, 680
_HEADING = FRect(40, 12, 1210, 58)
_PADDING, _GADGET_WIDTH = 36, 48
_LONGEST_NAME = 150  # the width of a name on the scoreboard
MESSAGE_SIZE = 23
_TITLE_HEIGHT, _BUTTON_HEIGHT = 84, 58
# These are the heights left clear round the frame, round the message, and under the buttons.
_MARGIN, _MESSAGE_PADDING, _FOOT = 24, 24, 16
_STYLE = ButtonStyle(22, main_width=240)


def _draw_title_bar(painter: Painter, view: View, box: FRect) -> tuple[Colour, Colour, float]:
    """Draw a title bar, in the retro looks only. Return the title's and status's colours, and their indent.

    The Amiga's bar begins with a gadget that closes the screen, as its windows did.
    """
    if not painter.is_retro:
        return painter.scheme.bright, painter.scheme.soft, 0
    painter.draw_tile(box, painter.scheme.go)
    if has_gadget := painter.look is Look.AMIGA and any(button.key == Key.ESC for button in view.buttons):
        gadget = box.move_to(width=_GADGET_WIDTH)
        painter.draw_clickable_tile(gadget, Press(Key.ESC), painter.scheme.tray)
        painter.draw_rect(centred_box(gadget.center, 14, 20), paint.WHITE, edge=paint.BLACK)
    return painter.text_on_go, painter.text_on_go, _GADGET_WIDTH * has_gadget


def _draw_scoreboard(painter: Painter, view: View, right: float, middle: float) -> float:
    """Draw each player's name and total, with the player whose turn it is lit, and return the left edge."""
    if not view.scoreboard:
        return right
    names = [min(painter.text_width(side.name, 22, bold=True) + 2, _LONGEST_NAME) for side in view.scoreboard]
    board = FRect(0, 0, sum(names) + 76 * len(names) + 8, 50).move_to(midright=(right - 12, middle))
    left = board.left + 4
    with painter.styled(on_board=True):
        scheme = painter.scheme
        painter.draw_rect(board, scheme.night, 16)
        for side, width in zip(view.scoreboard, names, strict=True):
            half = FRect(left, board.top + 4, width + 76, board.height - 8)
            if side.is_lit:
                painter.draw_rect(half, scheme.active, 12, scheme.gold_edge)
            name_at, total_at = (left + 14, middle), (half.right - 28, middle)
            painter.draw_text(side.name, name_at, 22, scheme.bright, bold=True, room=width, may_break=True)
            painter.draw_text(str(side.total), total_at, 30, scheme.gold, align="center", bold=True)
            left = half.right
    return board.left


def draw_heading(painter: Painter, view: View) -> None:
    """Draw the title, the status and the link buttons above a board."""
    strong, quiet, indent = _draw_title_bar(painter, view, _HEADING.inflate(22, 0).move(-5, 0))
    left = _HEADING.left + indent
    links = [button for button in view.buttons if button.weight is Weight.LINK]
    right = draw_links(painter, links, _HEADING, painter.scheme.night)
    room = _draw_scoreboard(painter, view, right, _HEADING.centery) - left - 20
    title, status = painter.text_width(view.title, 31, bold=True) + 24, painter.text_width(view.status, 24)
    if title + status <= room:
        painter.draw_text(view.title, (left, _HEADING.centery), 31, strong, bold=True)
        painter.draw_text(view.status, (left + title, _HEADING.centery + 3), 24, quiet)
    else:
        painter.draw_text(view.title, (left, _HEADING.top + 15), 27, strong, bold=True, room=room)
        painter.draw_text(view.status, (left, _HEADING.bottom - 14), 22, quiet, room=room)


def lay_out_message(painter: Painter, message: Message, width: float) -> Drawable:
    """Lay out a message. Any tone but a hint's colours its heading or, if it has none, its text."""
    plain = painter.scheme.bright
    colour = plain if message.tone is Tone.HINT else paint.tone_colour(painter.scheme, message.tone)
    if message.heading:
        heading = lay_out_text(painter, message.heading, width, MESSAGE_SIZE + 3, colour, bold=True)
        earlier = lay_out_text(painter, message.earlier, width, MESSAGE_SIZE - 3, painter.scheme.soft)
        return stack([heading, earlier, lay_out_text(painter, message.text, width, MESSAGE_SIZE, plain)])
    is_loud = message.tone in (Tone.GOOD, Tone.BAD)
    text = spaced(message.text, message.mouse_tip)
    return lay_out_text(painter, text, width, MESSAGE_SIZE + 2 * is_loud, colour, bold=is_loud)


def draw_key_cap(painter: Painter, key: str, centre: Coords, size: float) -> None:
    draw_cap = painter.draw_tile if painter.is_retro else painter.draw_rect
    draw_cap(centred_box(centre, size), painter.scheme.raised, size / 4)
    painter.draw_text(key, centre, size * 0.62, painter.scheme.soft, align="center", bold=True)


def body_width(painter: Painter, view: View) -> float:
    """Return the width of a view's body. A dialog is narrow, unless its title or its buttons need more."""
    if not view.behind:
        return FULL_WIDTH
    title = painter.text_width(view.title, 36, bold=True) + painter.text_width(view.status, 23) + 60
    title += len(view.scoreboard) * _LONGEST_NAME * 1.5
    return min(max(_DIALOG_WIDTH, title, _STYLE.row_width(painter, view.buttons)), FULL_WIDTH)


def _button_rows(painter: Painter, view: View, width: float) -> list[list[Button]]:
    return wrap_buttons(view.buttons, partial(_STYLE.width, painter), width + GAP)


def tallest_body(painter: Painter, view: View, width: float) -> float:
    """Return the height of the tallest body that needn't scroll, while the view has no message."""
    buttons_height = len(_button_rows(painter, view, width)) * (_BUTTON_HEIGHT + GAP)
    return VIRTUAL_SCREEN.height - _MARGIN - _TITLE_HEIGHT - _MESSAGE_PADDING - buttons_height - _FOOT


def draw_frame(painter: Painter, view: View, width: float, height: float, *, message_lines: int = 0) -> FRect:
    """Draw the title, message and buttons round a body, and return the body's box.

    The box is shorter than `height` if the body doesn't fit. Room is kept for `message_lines` at least.
    """
    message = lay_out_message(painter, view.message, width)
    rows = _button_rows(painter, view, width)
    message_height = max(message.height, message_lines * (MESSAGE_SIZE + 2) * LINE_SPACING) + _MESSAGE_PADDING
    frame_extra = _TITLE_HEIGHT + message_height + len(rows) * (_BUTTON_HEIGHT + GAP) + _FOOT
    height = min(height, VIRTUAL_SCREEN.height - _MARGIN - frame_extra)
    frame = centred_box(VIRTUAL_SCREEN.center, width + 2 * _PADDING, height + frame_extra)
    if painter.look is Look.PSION:
        painter.draw_rect(frame.move(8, 8), painter.scheme.edge)
    if view.behind or painter.is_retro:
        edge = None if painter.is_retro else painter.scheme.raised
        painter.draw_tile(frame, painter.scheme.night, 24, edge)
    strong, quiet, indent = _draw_title_bar(painter, view, frame.move_to(height=_TITLE_HEIGHT - 16))
    body = FRect(frame.left + _PADDING, frame.top + _TITLE_HEIGHT, width, height)
    middle = frame.top + _TITLE_HEIGHT * (0.4 if painter.is_retro else 0.54)
    right = _draw_scoreboard(painter, view, body.right + 12, middle) - 12
    title_room = right - body.left - indent * 0.6 - painter.text_width(view.status, 23) - 20
    start = body.left + indent * 0.6, middle
    painter.draw_text(view.title, start, 34, strong, bold=True, room=title_room, may_break=True)
    painter.draw_text(view.status, (right, middle + 3), 23, quiet, align="right")
    message.draw_at(body.left, body.bottom + (message_height - message.height) / 2)
    for number, row in enumerate(rows):
        top = body.bottom + message_height + number * (_BUTTON_HEIGHT + GAP)
        draw_buttons(painter, row, FRect(body.left, top, width, _BUTTON_HEIGHT), _STYLE)
    return body
