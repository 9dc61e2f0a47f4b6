"""Pages as HTML: text, examples, tables, charts, and the figures of a result.

Charts are SVG whose widths are percentages, so that the shapes stretch with the page and the text doesn't.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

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
    PuzzleSheet,
    SideBySide,
    SignKey,
    Trend,
    Verbatim,
    lines_of,
)
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import code_html, sentence_html, tray_html
from pegwise.ui.web.proofs import sign_key_html
from pegwise.ui.web.puzzle_sheet import sheet_html

SPARKS = 12  # how many fly out from a cracked code
_SHORTEST_BAR = 9  # per cent, which has room for its figure
_MOST_HOLES_BESIDE = 6  # on a phone, longer codes leave no room for a second board
_TREND_TOP, _TREND_BOTTOM = 8, 88  # pixels


def page_html(page: Page) -> Html:
    return tag("div", "page", map(_block_html, page.blocks))


def _block_html(block: Block) -> Content:
    """Return one block of a page, as paragraphs of its words if it has no markup of its own."""
    if to_html := _HTML_BY_BLOCK_TYPE.get(type(block)):
        return to_html(block)
    return [tag("p", "", sentence_html(line)) for line in lines_of(block)]


def _codes_html(block: Codes) -> Html:
    """Return a list of codes, each as a row of pegs."""
    return tag("ul", "codes", (tag("li", "", code_html(block.faces, code)) for code in block.codes))


def _pairs_html(pairs: Pairs) -> Content:
    """Return terms with their meanings, and a second list for touch screens if the block has one."""
    if pairs.touch_rows:
        return _terms_html(pairs.rows, "with-keys"), _terms_html(pairs.touch_rows, "with-touch")
    return _terms_html(pairs.rows, "")


def _terms_html(rows: tuple[tuple[str, str], ...], css: str) -> Html:
    """Return terms and their meanings as a definition list, with the extra classes `css`."""
    items = ((tag("dt", "", sentence_html(term)), tag("dd", "", sentence_html(text))) for term, text in rows)
    return tag("dl", f"pairs {css}", items)


def _example_html(example: Example) -> Html:
    """Return a worked example: a secret, and guesses at it with their marks explained."""
    code = tag("div", "sample secret", tag("span", "role", "Code"), code_html(example.faces, example.code))
    samples = []
    for turn, earned, text in example.samples:
        guess = code_html(example.faces, turn.guess, earned)
        explanation = tag("p", "", tag("b", "", str(turn.mark)), " ", sentence_html(text))
        samples.append(tag("div", "sample", tag("span", "role", "Guess"), guess, explanation))
    return tag("div", "example", code, samples)


def table_html(table: Table) -> Html:
    """Return a table, with an empty row for each place that is still to be won."""
    column_classes = ["numeric" if column.numeric else "" for column in table.columns]
    heads = (
        tag("th", css, column.label or spoken_only("Row"), scope="col")
        for css, column in zip(column_classes, table.columns, strict=True)
    )
    rows = []
    for index, row in enumerate(table.rows):
        cells = (tag("td", css, cell) for css, cell in zip(column_classes, row, strict=True))
        rows.append(tag("tr", classes(lit=index in table.highlighted), cells))
    vacant = [tag("tr", "vacant", tag("td", colspan=len(column_classes)), aria_hidden="true")] * table.vacant
    return tag("table", "table", tag("thead", "", tag("tr", "", heads)), tag("tbody", "", rows, vacant))


def _outcome_html(outcome: Outcome) -> Html:
    """Return how a game ended: its secret, a headline and a remark, with sparks for a win."""
    return tag(
        "div",
        classes("outcome", won=outcome.is_won),
        visual_only("sparks", [tag("i")] * SPARKS) if outcome.is_won else None,
        tag("p", "the-code", sentence_html(outcome.code)),
        tag("h2", "", outcome.headline),
        tag("p", "remark", outcome.remark),
    )


def _side_by_side_html(block: SideBySide) -> Html:
    """Return a small board for each game. A board of letters or digits has its marks as two counts."""
    spelling, holes = block.spelling, block.spelling.rules.holes
    boards = []
    for caption, turns in block.games:
        rows = (
            tag(
                "li",
                "",
                code_html(spelling.faces, guess),
                spoken_only(str(mark)),
                tray_html(mark, holes)
                if spelling.rules.colours
                else visual_only("in-counts", block.counts(mark)),
            )
            for guess, mark in turns
        )
        body = tag("ol", "", rows) if turns else tag("p", "", block.if_no_turns)
        boards.append(tag("figure", "", tag("figcaption", "", caption), body))
    return tag("div", classes("side-by-side", f"holes-{holes}", long=holes > _MOST_HOLES_BESIDE), boards)


def _figures_html(block: Figures) -> Content:
    """Return a row of large numbers with their labels, or None if there are none."""
    figures = (
        tag("div", "", tag("b", "", figure or "–"), " ", tag("span", "", label))
        for figure, label in block.figures
    )
    return tag("div", "figures", figures) if block.figures else None


def _distribution_html(block: Distribution) -> Html:
    """Return a bar chart. Each bar is SVG, because the page's security policy allows no style attributes."""
    most = max(bar.size for bar in block.bars) or 1
    rows = []
    for index, (label, size, text) in enumerate(block.bars):
        end = f"{_SHORTEST_BAR + (100 - _SHORTEST_BAR) * size / most if size else 1.5:.1f}%"
        shapes = tag("rect", width=end, height="100%", rx=5), tag("text", "", text, x=end, y="50%", dx=-7)
        bar = tag("svg", classes(lit=index == block.lit), shapes, role="img", aria_label=text or "0")
        rows.append((tag("b", "", label), bar))
    return tag("figure", "distribution", tag("figcaption", "", block.label), rows)


def _trend_html(trend: Trend) -> Html:
    """Return a chart with a dot for each game, and a line for their running average."""
    xs = [f"{index / (len(trend.shares) - 1):.1%}" for index in range(len(trend.shares))]
    levels = (
        (
            tag("line", "level", x1=0, x2="100%", y1=_trend_y(share), y2=_trend_y(share)),
            tag("text", "scale", f"{share:.0%}", x=-10, y=_trend_y(share) + 4),
        )
        for share in (0, 0.5, 1)
    )
    dots = (tag("circle", cx=x, cy=_trend_y(share), r=3.5) for x, share in zip(xs, trend.shares, strict=True))
    points = zip(xs, map(_trend_y, trend.average), strict=True)
    line = (tag("line", "average", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points))
    dates = (
        tag("text", "", trend.first, y=_TREND_BOTTOM + 20),
        tag("text", "scale", trend.last, x="100%", y=_TREND_BOTTOM + 20),
    )
    chart = tag(
        "svg", "", levels, dots, line, dates, height=_TREND_BOTTOM + 24, role="img", aria_label=trend.lines[0]
    )
    labels = ("dot", trend.share_label), ("stroke", trend.average_label)
    key = visual_only("chart-key", (tag("span", css, label) for css, label in labels if label))
    return tag("figure", "trend", tag("figcaption", "", trend.label), chart, key)


def _trend_y(share: float) -> int:
    """Return the y, in pixels from the top of a trend chart, of a share from 0 to 1."""
    return round(_TREND_BOTTOM - share * (_TREND_BOTTOM - _TREND_TOP))


_HTML_BY_BLOCK_TYPE: dict[type, Callable[[Any], Content]] = {
    Codes: _codes_html,
    Distribution: _distribution_html,
    Example: _example_html,
    Figures: _figures_html,
    Heading: lambda block: tag("h2", "", sentence_html(block.text)),
    Outcome: _outcome_html,
    Pairs: _pairs_html,
    PuzzleSheet: sheet_html,
    SideBySide: _side_by_side_html,
    SignKey: sign_key_html,
    Table: table_html,
    Trend: _trend_html,
    Verbatim: lambda block: tag("p", "verbatim", block.text),
}
