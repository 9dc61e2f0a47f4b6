"""Lays out the message under a board: its words, a card's picture and key, and its follow-up buttons."""

import math
from collections.abc import Sequence

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Tone, Weight
from pegwise.app.view.proofs import is_drawn_as_pie
from pegwise.app.view.views import View
from pegwise.coach.values.cards import PegGroup
from pegwise.ui import icons
from pegwise.ui.window import sprites
from pegwise.ui.window.buttons import GAP, ButtonStyle, draw_button
from pegwise.ui.window.drawables import Drawable, lay_out_text, stack, wrap_side_by_side
from pegwise.ui.window.frames import lay_out_message
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box, offset_in_row
from pegwise.ui.window.signs import lay_out_bracket_key, lay_out_key
from pegwise.wording.sentence import Face

PADDING = 24
_LEAST_HEIGHT = 112  # a heading and two lines: the board gives way only to more than that
_FOLLOW_UP_STYLE, _FOLLOW_UP_ROW = ButtonStyle(20, is_on_card=True), 48
_MOST_FOR_BUTTONS = 0.55  # of the width that they share with the text
_PICTURE_WIDTH, _KEY_WIDTH = 400, 290
_CAPTION_SIZE, _WIDEST_CAPTION = 18, 170


def lay_out_card(painter: Painter, view: View, board: Board, room: float, has_labels: bool) -> Drawable:
    """Lay out a board's message in three columns. A hint gets a panel.

    `has_labels` says that the board has room for its brackets' labels, which otherwise go along its foot.
    """
    message = view.message
    is_wide = message.picture or len(message.key) > 4
    proof_width = _PICTURE_WIDTH if is_wide else _KEY_WIDTH * bool(message.key)
    picture = _lay_out_picture(painter, message.picture, proof_width)
    key = lay_out_key(painter, message.key, board.is_lettered, proof_width)
    proof = stack([part for part in (picture, key) if part.height], 6)
    labels = lay_out_bracket_key(painter, {} if has_labels else board.brackets, room - 2 * PADDING)

    follow_ups = [button for button in view.buttons if button.weight is Weight.FOLLOW_UP]
    button_width = max((_FOLLOW_UP_STYLE.width(painter, button) for button in follow_ups), default=0)
    most_columns = max((room - proof_width) * _MOST_FOR_BUTTONS // (button_width or 1), 1)
    per_column = max(3 if message.heading else 2, math.ceil(len(follow_ups) / most_columns))
    buttons_left = room - 2 * PADDING - button_width * math.ceil(len(follow_ups) / per_column)
    width = buttons_left - proof_width - PADDING * bool(proof_width)
    text = lay_out_message(painter, message, width)

    def draw_card(box: FRect) -> None:
        if message.heading or message.tone is Tone.HINT or follow_ups:
            painter.draw_card(box)
        left = box.left + PADDING + 4
        labels.draw_at(left, box.bottom - labels.height - 4)
        box = box.move_to(height=box.height - labels.height)
        text.draw_at(left, box.centery - text.height / 2)
        proof.draw_at(left + width + PADDING, box.centery - proof.height / 2)
        for index, button in enumerate(follow_ups):
            column, row = divmod(index, per_column)
            rows = min(len(follow_ups) - per_column * column, per_column)
            x = box.left + buttons_left + 1.6 * PADDING + (column + 0.5) * button_width
            # The last button stays under the mouse, however tall the next card is.
            y = box.bottom - 8 - (rows - row - 0.5) * _FOLLOW_UP_ROW
            button_box = centred_box((x, y), button_width - GAP, _FOLLOW_UP_ROW - 6)
            draw_button(painter, button, button_box, _FOLLOW_UP_STYLE)

    buttons_height = min(per_column, len(follow_ups)) * _FOLLOW_UP_ROW
    height = max(text.height, proof.height, buttons_height) + labels.height + 16
    return Drawable(max(height, _LEAST_HEIGHT), draw_card)


def _lay_out_picture(painter: Painter, groups: Sequence[PegGroup], room: float) -> Drawable:
    """Lay out groups of pegs side by side, smaller if there are many."""
    pitch = 50 if sum(len(group.pegs) for group in groups) <= 6 else 32
    groups_laid_out = [_lay_out_group(painter, group, pitch, room) for group in groups]
    return wrap_side_by_side(groups_laid_out, room, 14, is_centred=True)


def _lay_out_group(painter: Painter, group: PegGroup, pitch: float, room: float) -> Drawable:
    """Lay out a group's pegs in as few rows as they fit, over a line and a caption."""
    rows = max(math.ceil(len(group.pegs) / (room // pitch)), 1)
    per_row = math.ceil(len(group.pegs) / rows)
    caption_width = min(painter.text_width(group.caption, _CAPTION_SIZE) + 4, _WIDEST_CAPTION)
    width, scheme = max(per_row * pitch, caption_width), painter.scheme
    caption = lay_out_text(painter, group.caption, width, _CAPTION_SIZE, scheme.soft, align="center")

    def draw_group(box: FRect) -> None:
        for index, faces in enumerate(group.pegs):
            row, place = divmod(index, per_row)
            centre = box.centerx + offset_in_row(place, per_row, pitch), box.top + (row + 0.5) * pitch
            _draw_possible_peg(painter, faces, centre, pitch * 0.88)
            if group.is_ruled_out:
                painter.draw_icon(icons.STRIKE, centre, pitch * 1.1, scheme.panel, 1.9)
                painter.draw_icon(icons.STRIKE, centre, pitch * 1.1, scheme.bad, 1)
        line = centred_box((box.centerx, box.top + rows * pitch + 3), max(per_row * pitch - 4, 0), 2.5)
        painter.draw_rect(line, scheme.edge, 0)
        caption.draw_at(box.left, line.bottom + 2)

    return Drawable(rows * pitch + 8 + caption.height, draw_group, width)


def _draw_possible_peg(painter: Painter, faces: tuple[Face, ...], centre: Coords, size: float) -> None:
    """Draw a peg that has one of these faces: a pie of their colours, or a question mark for letters."""
    if len(faces) == 1:
        painter.draw_peg(faces[0], centre, size)
    elif is_drawn_as_pie(faces):
        painter.draw_sprite(sprites.pie(painter.pixels(size), faces), centre)
    else:
        painter.draw_peg(Face("?"), centre, size)
