"""Pages of text, with examples and figures."""

from collections.abc import Callable
from typing import Any

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.controls import Table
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
from pegwise.app.view.puzzle_sheet import PuzzleSheet
from pegwise.ui.web.charts import draw_split, draw_trend
from pegwise.ui.web.markup import Content, Html, tag
from pegwise.ui.web.pegs import peg_row
from pegwise.ui.web.puzzle_sheet import draw_sheet
from pegwise.ui.web.results import draw_distribution, draw_figures, draw_outcome
from pegwise.ui.web.sentences import draw_sentence
from pegwise.ui.web.table import draw_table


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
        ((tag("dt", "", draw_sentence(term)), tag("dd", "", draw_sentence(text))) for term, text in rows),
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


# Any other block is shown as its words.
_DRAWINGS: dict[type, Callable[[Any], Content]] = {
    Codes: _codes,
    Distribution: draw_distribution,
    Example: _example,
    Figures: draw_figures,
    Heading: _heading,
    Outcome: draw_outcome,
    Pairs: _terms,
    PuzzleSheet: draw_sheet,
    SplitBar: draw_split,
    Table: draw_table,
    Trend: draw_trend,
    Verbatim: lambda block: tag("p", "verbatim", block.text),
}
