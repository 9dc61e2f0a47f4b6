"""Pages of text, with examples and figures."""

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
from pegwise.ui.window.buttons import button_rows
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import card, card_width
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of, stacked, words
from pegwise.ui.window.table import table_rows

_TEXT, _GAP = 25, 14
_PAIR_GAP = 7
_TALLEST_RESULT = 570  # that needn't scroll
_RESULT, _GUTTER = 1120, 48  # the width of a result card, and between its columns


def draw_page(easel: Easel, view: View, page: Page) -> None:
    if any(isinstance(block, Outcome) for block in page.blocks):
        _draw_result(easel, view, page)
        return
    width = card_width(easel, view)
    sketches = [_sketch(easel, block, width) for block in page.blocks]
    body = card(easel, view, width, height_of(sketches, _GAP), message_lines=int(view.behind is None))
    draw_scrolling(easel, sketches, body, _GAP, state=(view.title, view.status))


def _draw_result(easel: Easel, view: View, page: Page) -> None:
    """In two columns. The right has the score table, or else the chart, over the ways to look further."""
    half = (_RESULT - _GUTTER) / 2
    aside = [block for kind in (Table, Distribution) for block in page.blocks if isinstance(block, kind)][:1]
    left = [
        words(easel, block, half, 21, easel.scheme.soft, align="center")
        if isinstance(block, str)
        else _sketch(easel, block, half)
        for block in page.blocks
        if block not in aside
    ]
    follow_ups = [button for button in view.buttons if button.weight is Weight.FOLLOW_UP]
    right = [*(_sketch(easel, block, half) for block in aside), button_rows(easel, follow_ups, half)]
    gap = max(min((_TALLEST_RESULT - height_of(left, 0)) / len(left), 36), 6)
    columns = stacked(left, gap), stacked(right, gap)

    def draw(box: FRect) -> None:
        for x, column in zip((box.left, box.right - half), columns, strict=True):
            column.draw(FRect(x, box.centery - column.height / 2, half, column.height))

    both = Sketch(max(column.height for column in columns), draw)
    others = tuple(button for button in view.buttons if button not in follow_ups)
    draw_scrolling(easel, [both], card(easel, view._replace(buttons=others), _RESULT, both.height), 0)


def _sketch(easel: Easel, block: Block, width: float) -> Sketch:
    match block:
        case Heading(text):
            return words(easel, text, width, 28, easel.scheme.bright, bold=True)
        case Pairs():
            return _pairs(easel, block, width)
        case Verbatim():
            return _verbatim(easel, block, width)
        case Outcome():
            return results.outcome(easel, block, width)
        case Figures():
            return results.figures(easel, block)
        case Distribution():
            return results.distribution(easel, block, width)
        case Table():
            return stacked(table_rows(easel, block, width, 20))
        case Example():
            return figures.example(easel, block, width)
        case SplitBar():
            return figures.split_bar(easel, block, width)
        case Trend():
            return figures.trend(easel, block)
        case Codes():
            return figures.codes(easel, block, width)
        case _:
            return stacked(
                [words(easel, line, width, _TEXT, easel.scheme.bright) for line in lines_of(block)]
            )


def _pairs(easel: Easel, pairs: Pairs, width: float) -> Sketch:
    widest = max((easel.width(term, _TEXT, bold=True) for term, _ in pairs.rows), default=0)
    indent = min(widest + 36, width * 0.55)
    rows = [
        (
            words(easel, term, indent - 24, _TEXT, easel.scheme.cursor, bold=True),
            words(easel, meaning, width - indent, _TEXT, easel.scheme.bright),
        )
        for term, meaning in pairs.rows
    ]
    heights = [max(term.height, meaning.height) + _PAIR_GAP for term, meaning in rows]

    def draw(box: FRect) -> None:
        top = box.top
        for (term, meaning), height in zip(rows, heights, strict=True):
            term.draw(FRect(box.left, top, indent - 24, term.height))
            meaning.draw(FRect(box.left + indent, top, width - indent, meaning.height))
            top += height

    return Sketch(sum(heights), draw)


def _verbatim(easel: Easel, block: Verbatim, width: float) -> Sketch:
    size = 36 if len(block.lines) == 1 and easel.width(block.text, 36, bold=True) < width - 32 else _TEXT
    lines = stacked(
        [
            words(easel, line, width - 32, size, easel.scheme.bright, bold=True, align="center")
            for line in block.lines
        ]
    )

    def draw(box: FRect) -> None:
        easel.tile(box, easel.scheme.shield, sunken=True)
        lines.draw(box.inflate(-32, -18))

    return Sketch(lines.height + 18, draw)
