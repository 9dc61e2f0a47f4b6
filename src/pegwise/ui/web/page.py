"""Pages of text, with examples and figures."""

from typing import assert_never

from pegwise.ui.web.markup import Content, Html, spoken, tag
from pegwise.ui.web.pegs import peg_row, tray
from pegwise.ui.web.puzzle_sheet import draw_sheet
from pegwise.ui.web.sentences import draw_sentence
from pegwise.view.page import Block, Codes, Example, Heading, Histogram, Marks, Page, Pairs, Verbatim
from pegwise.view.puzzle_sheet import PuzzleSheet

_TALLEST_BAR, _FLOOR = 96, 118  # pixels
_MOST_LABELS = 13  # that fit under a chart on a phone


def draw_page(page: Page) -> Html:
    return tag("div", "page", map(_block, page.blocks))


def _block(block: Block) -> Content:
    match block:
        case str():
            return tag("p", "", draw_sentence(block))
        case Heading(text):
            return tag("h2", "", draw_sentence(text))
        case Pairs(rows) if block.touched:
            return _pairs(rows, "with-keys"), _pairs(block.touched, "with-touch")
        case Pairs(rows):
            return _pairs(rows, "")
        case Example():
            return _example(block)
        case Histogram():
            return _histogram(block)
        case Verbatim(text):
            return tag("p", "verbatim", text)
        case Marks(marks, holes):
            lines = (tag("li", "", spoken(str(mark)), tray(mark, holes)) for mark in marks)
            return tag("ol", "marks", lines)
        case Codes(faces, codes):
            return tag("ul", "codes", (tag("li", "", peg_row(faces, code)) for code in codes))
        case PuzzleSheet():
            return draw_sheet(block)
        case _:
            assert_never(block)


def _pairs(rows: tuple[tuple[str, str], ...], looks: str) -> Html:
    return tag(
        "dl",
        f"pairs {looks}",
        ((tag("dt", "", term), tag("dd", "", draw_sentence(text))) for term, text in rows),
    )


def _example(example: Example) -> Html:
    code = tag("div", "sample secret", tag("span", "role", "Code"), peg_row(example.faces, example.code))
    samples = (
        tag(
            "div",
            "sample",
            tag("span", "role", "Guess"),
            peg_row(example.faces, turn.guess, earned),
            tag("p", "", tag("b", "", str(turn.mark)), " ", draw_sentence(text)),
        )
        for turn, earned, text in example.samples
    )
    return tag("div", "example", code, samples)


def _histogram(histogram: Histogram) -> Html:
    """Across, it is measured in shares of its width, so that the bars stretch and the figures don't."""
    bars = histogram.bars
    pitch, most = 100 / max(len(bars), 1), max((bar.size for bar in bars), default=0) or 1
    every = 1 + (len(bars) - 1) // _MOST_LABELS
    shapes = []
    for place, (label, size, text) in enumerate(bars):
        height, middle = round(2 + _TALLEST_BAR * max(size, 0) / most), f"{(place + 0.5) * pitch:.2f}%"
        left, width = f"{(place + 0.14) * pitch:.2f}%", f"{0.72 * pitch:.2f}%"
        shapes.append(tag("rect", x=left, y=_FLOOR - height, width=width, height=height, rx=3))
        if place % every == 0:
            shapes.append(tag("text", "name", label, x=middle, y=_FLOOR + 18))
        if every == 1 or size == most:
            shapes.append(tag("text", "", text, x=middle, y=_FLOOR - height - 6))
    words = "; ".join(f"{label}: {text or format(size, '.2g')}" for label, size, text in bars)
    chart = tag("svg", "", shapes, height=_FLOOR + 24, role="img", aria_label=words)
    return tag("figure", "histogram", tag("figcaption", "", histogram.label), chart)
