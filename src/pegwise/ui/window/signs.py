"""Draws a card's badges and brackets, on the board and in a key."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.page import SignKey
from pegwise.app.view.proofs import Badge, Bracket, KeyEntry
from pegwise.ui import icons, paint
from pegwise.ui.proof_words import say_bracket
from pegwise.ui.window import sprites
from pegwise.ui.window.drawables import Drawable, lay_out_key_entry, lay_out_text, stack, wrap_side_by_side
from pegwise.ui.window.layout import BRACKET_WIDTH, LABEL_WIDTH, WindowLayout
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box, offset_in_row

_SMALLEST_BADGE = 23
_TEXT_SIZE = 19  # of a bracket's label
_THICKNESS, _DASH = 3.2, 6  # of a bracket's lines


def draw_signs(painter: Painter, board: Board, layout: WindowLayout) -> None:
    """Draw the brackets and the badges of the columns that are in sight."""
    for column, bracket in board.brackets.items():
        if column in layout.columns:
            _draw_bracket_beside(painter, layout, column, bracket)
    size = layout.peg_size
    side = min(max(size * 0.44, _SMALLEST_BADGE), layout.row_height * 0.9)
    # A badge stands at a large peg's corner, but beside a small peg, which it would otherwise hide.
    right, up = (size * 0.38, size * 0.34) if size > 1.7 * side else (size / 2 + side * 0.55, 0)
    for (column, hole), badge in board.badges.items():
        if column in layout.columns:
            x, y = layout.hole_boxes(column)[hole].center
            _draw_badge(painter, badge, board.is_lettered, (x + right, y - up), side)


def _draw_badge(painter: Painter, badge: Badge, is_lettered: bool, centre: Coords, size: float) -> None:
    if badge.is_supposed:
        painter.draw_dot(centre, size * 1.36, painter.scheme.panel)
        painter.draw_icon(icons.DASHED_RING, centre, size * 1.36, painter.scheme.bright, 1.8)
        size *= 0.82
    painter.draw_sprite(sprites.badge(badge.kind, painter.pixels(size), painter.look, is_lettered), centre)


def _draw_bracket_beside(painter: Painter, layout: WindowLayout, column: int, bracket: Bracket) -> None:
    """Draw a bracket to the right of a column, with its label if the layout has room for that."""
    box = layout.column_box(column)
    levels = [layout.hole_boxes(column)[hole].centery for hole in bracket.holes]
    left, right = box.centerx + layout.peg_size / 2 + 2, box.right + BRACKET_WIDTH * 0.6
    _draw_bracket(painter, left, right, levels, bracket.is_supposed)
    if layout.has_labels:
        x, y = box.right + BRACKET_WIDTH + LABEL_WIDTH / 2, (levels[0] + levels[-1]) / 2
        height = painter.paragraph_height(bracket.label, _TEXT_SIZE, LABEL_WIDTH - 20, bold=True) + 8
        _draw_stroke(painter, (right, y), (x, y), is_dashed=False)
        _draw_label(painter, bracket.label, centred_box((x, y), LABEL_WIDTH - 8, height).clamp(layout.panel))


def _draw_bracket(painter: Painter, left: float, right: float, levels: list[float], is_dashed: bool) -> None:
    """Draw an upright line at `right`, with an arm to `left` at the level of each peg that it spans."""
    _draw_stroke(painter, (right, levels[0]), (right, levels[-1]), is_dashed)
    for y in levels:
        _draw_stroke(painter, (left, y), (right, y), is_dashed)
        painter.draw_dot((left + 2, y), 2.6 * _THICKNESS, painter.scheme.gold_edge)


def _draw_stroke(painter: Painter, start: Coords, end: Coords, is_dashed: bool) -> None:
    """Draw a line of a bracket, which runs rightwards or downwards from `start`."""
    width, height = end[0] - start[0], end[1] - start[1]
    pieces = int((width + height) / _DASH) | 1 if is_dashed else 1
    for index in range(0, pieces, 2):
        corner = start[0] + width * index / pieces, start[1] + height * index / pieces
        piece = FRect(corner, (width / pieces, height / pieces))
        across = (_THICKNESS * (not width), _THICKNESS * (not height)) if is_dashed else (_THICKNESS,) * 2
        painter.draw_rect(piece.inflate(across), painter.scheme.gold_edge, 0)


def _draw_label(painter: Painter, label: str, box: FRect) -> None:
    """Draw a bracket's label on a pale tag, on which both a black mark and a white one show."""
    painter.draw_rect(box, sprites.sign_colour(painter.look), 14)
    painter.draw_paragraph(label, box.inflate(-12, -6), _TEXT_SIZE, paint.BLACK, bold=True, align="center")


def lay_out_key(painter: Painter, key: Sequence[KeyEntry], is_lettered: bool, room: float) -> Drawable:
    """Lay out a card's badges, each with its meaning."""
    entries = [
        lay_out_key_entry(painter, partial(_draw_badge, painter, badge, is_lettered), meaning, room)
        for badge, meaning in key
    ]
    return wrap_side_by_side(entries, room, 14)


def lay_out_bracket_key(painter: Painter, brackets: Mapping[int, Bracket], room: float) -> Drawable:
    """Lay out the label of each column's bracket, after a small bracket and the holes that it spans."""

    def draw_small_bracket(is_dashed: bool, centre: Coords, size: float) -> None:
        x, y = centre
        _draw_bracket(painter, x - size * 0.5, x + size * 0.4, [y - size * 0.35, y + size * 0.35], is_dashed)

    entries = []
    for column, bracket in sorted(brackets.items()):
        draw_sign = partial(draw_small_bracket, bracket.is_supposed)
        entries.append(lay_out_key_entry(painter, draw_sign, say_bracket(column, bracket), room))
    return wrap_side_by_side(entries, room, 24)


def lay_out_sign_key(painter: Painter, block: SignKey, width: float, size: float) -> Drawable:
    """Lay out every badge with its meaning, and then a bracket beside some pegs with its meaning."""
    holes, indent, rows = len(block.bracket.holes), 110 + LABEL_WIDTH, []
    for badge, meaning in block.badges:
        draw_sign = partial(_draw_badge, painter, badge, block.is_lettered)
        rows.append(lay_out_key_entry(painter, draw_sign, meaning, width, size))
    text = lay_out_text(painter, block.bracket_meaning, width - indent, size, painter.scheme.bright)

    def draw_bracket_and_meaning(box: FRect) -> None:
        levels = [box.centery + offset_in_row(hole, holes, 36) for hole in range(holes)]
        for y in levels:
            painter.draw_dot((box.left + 21, y), 30, painter.scheme.edge)
        _draw_bracket(painter, box.left + 40, box.left + 66, levels, block.bracket.is_supposed)
        tag = centred_box((box.left + 84 + LABEL_WIDTH / 2, box.centery), LABEL_WIDTH, 82)
        _draw_stroke(painter, (box.left + 66, box.centery), tag.midleft, is_dashed=False)
        _draw_label(painter, block.bracket.label, tag)
        text.draw(FRect(box.left + indent, box.top, width - indent, box.height))

    return stack([*rows, Drawable(max(holes * 36, text.height, 82), draw_bracket_and_meaning)], 6)
