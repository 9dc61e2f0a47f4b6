"""Pages of text, with examples and figures."""

from pygame import FRect

from pegwise.ui.window import figures
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import card, card_width
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of, stacked, words
from pegwise.view.page import (
    Block,
    Codes,
    Example,
    Heading,
    Histogram,
    Marks,
    Page,
    Pairs,
    Verbatim,
    lines_of,
)
from pegwise.view.views import View

_TEXT, _GAP = 25, 14
_PAIR_GAP = 7


def draw_page(easel: Easel, view: View, page: Page) -> None:
    width = card_width(easel, view)
    sketches = [_sketch(easel, block, width) for block in page.blocks]
    body = card(easel, view, width, height_of(sketches, _GAP), message_lines=int(view.behind is None))
    draw_scrolling(easel, sketches, body, _GAP, state=(view.title, view.status))


def _sketch(easel: Easel, block: Block, width: float) -> Sketch:
    match block:
        case Heading(text):
            return words(easel, text, width, 28, easel.scheme.bright, bold=True)
        case Pairs():
            return _pairs(easel, block, width)
        case Verbatim():
            return _verbatim(easel, block, width)
        case Example():
            return figures.example(easel, block, width)
        case Histogram():
            return figures.histogram(easel, block)
        case Codes():
            return figures.codes(easel, block, width)
        case Marks():
            return figures.marks(easel, block)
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
