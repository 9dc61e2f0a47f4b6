"""Pages of text, with examples and figures."""

from rich.cells import cell_len

from pegwise.ui import paint
from pegwise.ui.terminal import figures
from pegwise.ui.terminal.canvas import Canvas, Ink, wrap
from pegwise.ui.terminal.frames import card, card_width
from pegwise.ui.terminal.scrolling import Sketch, draw_scrolling, height_of, lines, words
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


def draw_page(canvas: Canvas, view: View, page: Page) -> None:
    width = card_width(view)
    sketches = [_sketch(canvas, block, width) for block in page.blocks]
    body = card(canvas, view, width, height_of(sketches, 1), message_lines=int(not view.behind))
    draw_scrolling(canvas, sketches, body, 1, state=(view.title, view.status))


def _sketch(canvas: Canvas, block: Block, width: int) -> Sketch:
    match block:
        case Heading(text):
            return words(canvas, text, width, Ink(paint.CURSOR, bold=True))
        case Pairs():
            return _pairs(canvas, block, width)
        case Verbatim(text):
            return words(canvas, text, width, Ink(paint.GOLD, bold=True))
        case Example():
            return figures.example(canvas, block, width)
        case Histogram():
            return figures.histogram(canvas, block, width)
        case Codes():
            return figures.codes(canvas, block, width)
        case Marks():
            return figures.marks(canvas, block)
        case _:
            wrapped = [row for line in lines_of(block) for row in wrap(line, width)]
            return lines(canvas, wrapped, Ink())


def _pairs(canvas: Canvas, pairs: Pairs, width: int) -> Sketch:
    terms = min(max((cell_len(term) for term, _ in pairs.rows), default=0), width * 5 // 9)
    rows = [
        (
            words(canvas, term, terms, Ink(paint.GOLD, bold=True)),
            words(canvas, meaning, width - terms - 3, Ink()),
        )
        for term, meaning in pairs.rows
    ]
    heights = [max(term.height, meaning.height) for term, meaning in rows]

    def draw(x: int, y: int) -> None:
        for (term, meaning), height in zip(rows, heights, strict=True):
            term.draw(x, y)
            meaning.draw(x + terms + 3, y)
            y += height

    return Sketch(sum(heights), draw)
