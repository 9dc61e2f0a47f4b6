"""Pages of text, with examples and figures."""

from collections.abc import Callable
from typing import Any

from pegwise.ui.web.cards import draw_table
from pegwise.ui.web.markup import Content, Html, tag
from pegwise.ui.web.pegs import peg_row
from pegwise.ui.web.puzzle_sheet import draw_sheet
from pegwise.ui.web.results import draw_distribution, draw_figures, draw_outcome
from pegwise.ui.web.sentences import draw_sentence
from pegwise.view.controls import Table
from pegwise.view.page import (
    Block,
    Codes,
    Distribution,
    Example,
    Figures,
    Heading,
    Histogram,
    Outcome,
    Page,
    Pairs,
    Verbatim,
    lines_of,
)
from pegwise.view.puzzle_sheet import PuzzleSheet

_TALLEST_BAR, _FLOOR = 96, 118  # pixels
_MOST_LABELS = 13  # that fit under a chart on a phone


def draw_page(page: Page) -> Html:
    return tag("div", "page", map(_block, page.blocks))


def _block(block: Block) -> Content:
    if draw := _DRAWINGS.get(type(block)):
        return draw(block)
    return [tag("p", "", draw_sentence(line)) for line in lines_of(block)]


def _heading(heading: Heading) -> Html:
    return tag("h2", "", draw_sentence(heading.text))


def _codes(block: Codes) -> Html:
    return tag("ul", "codes", (tag("li", "", peg_row(block.faces, code)) for code in block.codes))


def _terms(pairs: Pairs) -> Content:
    if pairs.touched:
        return _pairs(pairs.rows, "with-keys"), _pairs(pairs.touched, "with-touch")
    return _pairs(pairs.rows, "")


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


# Any other block is shown as its words.
_DRAWINGS: dict[type, Callable[[Any], Content]] = {
    Codes: _codes,
    Distribution: draw_distribution,
    Example: _example,
    Figures: draw_figures,
    Heading: _heading,
    Histogram: _histogram,
    Outcome: draw_outcome,
    Pairs: _terms,
    PuzzleSheet: draw_sheet,
    Table: draw_table,
    Verbatim: lambda block: tag("p", "verbatim", block.text),
}
