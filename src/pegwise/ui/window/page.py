"""Draws pages of text, examples and charts. The blocks of a game's result are in `results`."""

import math

from pygame import FRect

from pegwise.app.view.controls import Table, Weight
from pegwise.app.view.page import (
    Block,
    Codes,
    Distribution,
    Figures,
    Heading,
    Outcome,
    Page,
    Pairs,
    SideBySide,
    SignKey,
    Trend,
    Verbatim,
    lines_of,
)
from pegwise.app.view.views import View
from pegwise.ui.window import results
from pegwise.ui.window.buttons import lay_out_buttons
from pegwise.ui.window.drawables import Drawable, draw_scrolling, lay_out_text, stack, stack_height
from pegwise.ui.window.frames import body_width, draw_frame
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.signs import lay_out_sign_key
from pegwise.ui.window.table import lay_out_table

_TEXT_SIZE, _GAP = 25, 14
_PAIR_GAP = 7
_STRIP_GAP = 6  # between two strips of pegs
_TALLEST_RESULT = 570  # the height beyond which a result has to scroll
_RESULT_WIDTH, _GUTTER = 1120, 48  # the gutter is between a result's two columns
_ASIDES = (SideBySide, Table, Distribution)  # the first that a result has goes in its right column


def draw_page(painter: Painter, view: View, page: Page) -> None:
    """Draw a page's whole screen. The result of a game is in two columns."""
    if any(isinstance(block, Outcome) for block in page.blocks):
        _draw_result(painter, view, page)
        return
    width = body_width(painter, view)
    blocks = [_lay_out_block(painter, block, width) for block in page.blocks]
    body = draw_frame(painter, view, width, stack_height(blocks, _GAP), message_lines=0 if view.behind else 1)
    draw_scrolling(painter, blocks, body, _GAP, state=(view.title, view.status))


def _draw_result(painter: Painter, view: View, page: Page) -> None:
    """Draw a game's result in two columns. The right has the scores or the chart, over some buttons."""
    half = (_RESULT_WIDTH - _GUTTER) / 2
    aside = [block for kind in _ASIDES for block in page.blocks if isinstance(block, kind)][:1]
    left = [
        lay_out_text(painter, block, half, 21, painter.scheme.soft, align="center")
        if isinstance(block, str)
        else _lay_out_block(painter, block, half)
        for block in page.blocks
        if block not in aside
    ]
    follow_ups = [button for button in view.buttons if button.weight is Weight.FOLLOW_UP]
    right = [_lay_out_block(painter, block, half) for block in aside]
    right.append(lay_out_buttons(painter, follow_ups, half))
    gap = max(min((_TALLEST_RESULT - stack_height(left, 0)) / len(left), 36), 6)
    columns = stack(left, gap), stack(right, gap)

    def draw_side_by_side(box: FRect) -> None:
        for x, column in zip((box.left, box.right - half), columns, strict=True):
            column.draw(FRect(x, box.centery - column.height / 2, half, column.height))

    both = Drawable(max(column.height for column in columns), draw_side_by_side)
    others = tuple(button for button in view.buttons if button not in follow_ups)
    body = draw_frame(painter, view._replace(buttons=others), _RESULT_WIDTH, both.height)
    draw_scrolling(painter, [both], body, 0)


def _lay_out_block(painter: Painter, block: Block, width: float) -> Drawable:
    """Lay out one block of a page, as paragraphs of its words if it has no picture of its own."""
    match block:
        case Heading(text):
            return lay_out_text(painter, text, width, 28, painter.scheme.bright, bold=True)
        case Pairs():
            return _lay_out_pairs(painter, block, width)
        case Verbatim():
            return _lay_out_verbatim(painter, block, width)
        case Outcome() | Figures() | Distribution():
            return results.lay_out_block(painter, block, width)
        case Table():
            return stack(lay_out_table(painter, block, width, 20))
        case SignKey():
            return lay_out_sign_key(painter, block, width, _TEXT_SIZE)
        case Trend():
            return _lay_out_trend(painter, block)
        case Codes():
            return _lay_out_codes(painter, block, width)
        case _:
            ink = painter.scheme.bright
            return stack([lay_out_text(painter, line, width, _TEXT_SIZE, ink) for line in lines_of(block)])


def _lay_out_pairs(painter: Painter, pairs: Pairs, width: float) -> Drawable:
    """Lay out terms, such as keys, in one column and their meanings in another."""
    widest = max((painter.text_width(term, _TEXT_SIZE, bold=True) for term, _ in pairs.rows), default=0)
    indent = min(widest + 36, width * 0.55)
    return stack([_lay_out_pair(painter, term, meaning, indent, width) for term, meaning in pairs.rows])


def _lay_out_pair(painter: Painter, term: str, meaning: str, indent: float, width: float) -> Drawable:
    """Lay out one term, with its meaning beside it at `indent` from the left."""
    left = lay_out_text(painter, term, indent - 24, _TEXT_SIZE, painter.scheme.cursor, bold=True)
    right = lay_out_text(painter, meaning, width - indent, _TEXT_SIZE, painter.scheme.bright)

    def draw_term_and_meaning(box: FRect) -> None:
        left.draw(FRect(box.left, box.top, indent - 24, left.height))
        right.draw(FRect(box.left + indent, box.top, width - indent, right.height))

    return Drawable(max(left.height, right.height) + _PAIR_GAP, draw_term_and_meaning)


def _lay_out_verbatim(painter: Painter, block: Verbatim, width: float) -> Drawable:
    """Lay out a text to be copied, centred in a sunken box, and large if it is short."""
    room, ink = width - 32, painter.scheme.bright
    is_short = len(block.lines) == 1 and painter.text_width(block.text, 36, bold=True) < room
    size = 36 if is_short else _TEXT_SIZE
    lines = [lay_out_text(painter, line, room, size, ink, bold=True, align="center") for line in block.lines]

    def draw_boxed_text(box: FRect) -> None:
        painter.draw_tile(box, painter.scheme.shield, sunken=True)
        stack(lines).draw(box.inflate(-32, -18))

    return Drawable(stack_height(lines, 0) + 18, draw_boxed_text)


def _lay_out_trend(painter: Painter, block: Trend) -> Drawable:
    """Lay out a chart with a dot for each game, a line for their running average, and a key."""
    scheme = painter.scheme

    def draw_trend_chart(box: FRect) -> None:
        painter.draw_rect(box, scheme.column)
        painter.draw_text(block.label, (box.left + 18, box.top + 24), 21, scheme.soft, room=box.width - 36)
        plot = FRect(box.left + 84, box.top + 60, box.width - 114, box.height - 134)
        for share in (0, 0.5, 1):
            level = plot.bottom - share * plot.height
            painter.draw_rect(FRect(plot.left, level, plot.width, 1.5), scheme.hole, 0)
            painter.draw_text(f"{share:.0%}", (plot.left - 16, level), 18, scheme.soft, align="right")
        painter.draw_text(block.first, (plot.left, plot.bottom + 22), 18, scheme.soft)
        painter.draw_text(block.last, (plot.right, plot.bottom + 22), 18, scheme.soft, align="right")

        pitch, average_line = plot.width / (len(block.shares) - 1), []
        for index, (share, average) in enumerate(zip(block.shares, block.average, strict=True)):
            x = plot.left + index * pitch
            painter.draw_dot((x, plot.bottom - share * plot.height), 10, scheme.edge)
            average_line.append((x, plot.bottom - average * plot.height))
        painter.draw_line(average_line, scheme.bar)

        dot, y = plot.left + 5, box.bottom - 22
        line = dot + painter.text_width(block.share_label, 19) + 48
        painter.draw_dot((dot, y), 10, scheme.edge)
        painter.draw_text(block.share_label, (dot + 14, y), 19, scheme.bright)
        painter.draw_line([(line, y), (line + 28, y)], scheme.bar)
        painter.draw_text(block.average_label, (line + 38, y), 19, scheme.bright)

    return Drawable(250, draw_trend_chart)


def _lay_out_codes(painter: Painter, block: Codes, width: float) -> Drawable:
    """Lay out codes as strips of pegs, as many to a row as fit."""
    holes = max(map(len, block.codes), default=1)
    pitch = 52 if len(block.codes) <= 3 else 35
    stride, row_height = holes * pitch + 22, pitch + 16
    per_row = max(int((width + 10) / stride), 1)

    def draw_codes(box: FRect) -> None:
        for index, code in enumerate(block.codes):
            row, position = divmod(index, per_row)
            corner = box.left + position * stride, box.top + row * row_height
            strip = FRect(corner, (stride - 10, row_height - _STRIP_GAP))
            painter.draw_rect(strip, painter.scheme.column)
            for hole, key in enumerate(code):
                centre = strip.left + 6 + (hole + 0.5) * pitch, strip.centery
                painter.draw_peg(block.faces[key], centre, pitch * 0.9)

    return Drawable(math.ceil(len(block.codes) / per_row) * row_height, draw_codes)
