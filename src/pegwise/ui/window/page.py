"""Draws pages of text, with examples and figures."""

from pygame import FRect

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.controls import Table, Weight
from pegwise.app.view.page import (
    Block,
    Codes,
    Distribution,
    Example,
    Figures,
    Heading,
    Outcome,
    Page,
    Pairs,
    Verbatim,
    lines_of,
)
from pegwise.app.view.views import View
from pegwise.ui.window import figures, results
from pegwise.ui.window.buttons import lay_out_buttons
from pegwise.ui.window.drawables import Drawable, draw_scrolling, lay_out_text, stack, stack_height
from pegwise.ui.window.frames import body_width, draw_frame
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.table import lay_out_table

_TEXT_SIZE, _GAP = 25, 14
_PAIR_GAP = 7
_TALLEST_RESULT = 570  # the height beyond which a result has to scroll
_RESULT_WIDTH, _GUTTER = 1120, 48  # the gutter is between a result's two columns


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
    """Draw a game's result in two columns. The right has the scores or the chart, over the follow-ups."""
    half = (_RESULT_WIDTH - _GUTTER) / 2
    aside = [block for kind in (Table, Distribution) for block in page.blocks if isinstance(block, kind)][:1]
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

    def draw_columns(box: FRect) -> None:
        for x, column in zip((box.left, box.right - half), columns, strict=True):
            column.draw(FRect(x, box.centery - column.height / 2, half, column.height))

    both = Drawable(max(column.height for column in columns), draw_columns)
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
        case Outcome():
            return results.lay_out_outcome(painter, block, width)
        case Figures():
            return results.lay_out_figures(painter, block)
        case Distribution():
            return results.lay_out_distribution(painter, block, width)
        case Table():
            return stack(lay_out_table(painter, block, width, 20))
        case Example():
            return figures.lay_out_example(painter, block, width)
        case SplitBar():
            return figures.lay_out_split_bar(painter, block, width)
        case Trend():
            return figures.lay_out_trend(painter, block)
        case Codes():
            return figures.lay_out_codes(painter, block, width)
        case _:
            ink = painter.scheme.bright
            return stack([lay_out_text(painter, line, width, _TEXT_SIZE, ink) for line in lines_of(block)])


def _lay_out_pairs(painter: Painter, pairs: Pairs, width: float) -> Drawable:
    """Lay out terms, such as keys, in one column and their meanings in another."""
    widest = max((painter.text_width(term, _TEXT_SIZE, bold=True) for term, _ in pairs.rows), default=0)
    indent = min(widest + 36, width * 0.55)
    rows = [
        (
            lay_out_text(painter, term, indent - 24, _TEXT_SIZE, painter.scheme.cursor, bold=True),
            lay_out_text(painter, meaning, width - indent, _TEXT_SIZE, painter.scheme.bright),
        )
        for term, meaning in pairs.rows
    ]
    heights = [max(term.height, meaning.height) + _PAIR_GAP for term, meaning in rows]

    def draw_pairs(box: FRect) -> None:
        top = box.top
        for (term, meaning), height in zip(rows, heights, strict=True):
            term.draw(FRect(box.left, top, indent - 24, term.height))
            meaning.draw(FRect(box.left + indent, top, width - indent, meaning.height))
            top += height

    return Drawable(sum(heights), draw_pairs)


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
