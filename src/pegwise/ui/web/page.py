"""Pages as HTML: text, examples, tables, charts, and the figures of a result.

Charts are SVG whose widths are percentages, so that the shapes stretch with the page and the text doesn't.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pegwise.app.view.board import Board
from pegwise.app.view.controls import MEDALS, Icon, Table
from pegwise.app.view.page import (
    MOST_STARS,
    Block,
    Codes,
    Distribution,
    Figures,
    Heading,
    Month,
    Outcome,
    Page,
    Pairs,
    PuzzleSheet,
    Section,
    SideBySide,
    SignKey,
    Trend,
    Verbatim,
    lines_of,
)
from pegwise.ui import icons
from pegwise.ui.web.board import board_picture_html
from pegwise.ui.web.controls import icon_html, key_cap_html
from pegwise.ui.web.days import small_month_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, aria_bool, classes, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import peg_row_html, sentence_html
from pegwise.ui.web.proofs import sign_key_html
from pegwise.ui.web.puzzle_sheet import sheet_html
from pegwise.wording.messages import pgettext
from pegwise.wording.numbers import format_percent

SPARKS = 12  # how many fly out from a cracked code
_TALLEST_BAR = 72  # per cent, which leaves room for its figure
_MOST_HOLES_BESIDE = 5  # on a phone, longer codes leave no room for a second board
_TREND_TOP, _TREND_BOTTOM = 8, 88  # pixels


def page_html(page: Page) -> Html:
    return tag("div", "page", map(_group_html, page.groups))


def _group_html(blocks: list[Block]) -> Content:
    """Return a section as a card, figures that stand alone as a banner, and any other block as it is."""
    drawn = map(_block_html, blocks)
    if isinstance(blocks[0], Section):
        return tag("section", "part", drawn)
    return tag("div", "banner on-board slab", drawn) if isinstance(blocks[0], Figures) else drawn


def _section_html(section: Section) -> Html:
    """Return the top of a card: its title, and its links."""
    links = (
        tag("button", "onward", link.label, key_cap_html(link.key), data_spot=spot_name("key", link.key))
        for link in section.links
    )
    return tag("div", "part-head", tag("h2", "", sentence_html(section.title)), tag("span", "", links))


def _block_html(block: Block) -> Content:
    """Return one block of a page, as paragraphs of its words if it has no markup of its own."""
    if to_html := _HTML_BY_BLOCK_TYPE.get(type(block)):
        return to_html(block)
    return [tag("p", "", sentence_html(line)) for line in lines_of(block)]


def _codes_html(block: Codes) -> Html:
    """Return a list of codes, each as a row of pegs."""
    items = []
    for code in block.codes:
        faces = [block.faces[key] for key in code]
        words = spoken_only(" ".join(face.label for face in faces))
        items.append(tag("li", f"holes-{len(code)}", words, peg_row_html(faces)))
    return tag("ul", "codes", items)


def _pairs_html(pairs: Pairs) -> Content:
    """Return terms with their meanings, and a second list for touch screens if the block has one."""
    if pairs.touch_rows:
        return _terms_html(pairs.rows, "with-keys"), _terms_html(pairs.touch_rows, "with-touch")
    return _terms_html(pairs.rows, "")


def _terms_html(rows: tuple[tuple[str, str], ...], css: str) -> Html:
    """Return terms and their meanings as a definition list, with the extra classes `css`."""
    items = ((tag("dt", "", sentence_html(term)), tag("dd", "", sentence_html(text))) for term, text in rows)
    return tag("dl", f"pairs {css}", items)


def table_html(table: Table) -> Html:
    """Return a table, with an empty row for each place that is still to be won."""
    column_classes = ["numeric" if column.numeric else "" for column in table.columns]
    heads = (
        tag("th", css, column.label or spoken_only(pgettext("of a table", "Row")), scope="col")
        for css, column in zip(column_classes, table.columns, strict=True)
    )
    rows = []
    for index in range(len(table.rows) + table.vacant):
        is_vacant = index >= len(table.rows)
        texts: list[str] = (
            [str(index + 1), *[""] * (len(table.columns) - 1)] if is_vacant else [*table.rows[index]]
        )
        if table.has_places and index < MEDALS:
            texts[0] = tag("span", "medal", texts[0])
        cells = (tag("td", css, text) for css, text in zip(column_classes, texts, strict=True))
        css = classes(lit=index in table.highlighted, vacant=is_vacant)
        rows.append(tag("tr", css, cells, aria_hidden=aria_bool(is_vacant or None)))
    head = tag("thead", classes(spoken=not table.rows), tag("tr", "", heads))
    return tag("table", classes("table", places=table.has_places), head, tag("tbody", "", rows))


def _outcome_html(outcome: Outcome) -> Html:
    """Return how a game ended: its secret, a headline and a remark, with sparks for a win."""
    stars = (
        tag("span", classes(earned=star < (outcome.stars or 0)), icon_html(icons.STAR))
        for star in range(MOST_STARS)
    )
    return tag(
        "div",
        classes("outcome on-board slab", won=outcome.is_won),
        visual_only("sparks", [tag("i")] * SPARKS) if outcome.is_won else None,
        None if outcome.stars is None else (spoken_only(outcome.stars_in_words), visual_only("stars", stars)),
        visual_only("cup", icon_html(icons.PATHS[Icon.CUP])) if outcome.is_won and not outcome.code else None,
        tag("p", "the-code", sentence_html(outcome.code)),
        tag("h2", "", outcome.headline),
        tag("p", "remark", sentence_html(outcome.remark)),
    )


def _side_by_side_html(block: SideBySide) -> Html:
    """Return games under their captions."""
    boards = [game.board for game in block.games]
    rules, is_pair = boards[0].spelling.rules, len(boards) > 1
    rows = [len(board.turns) + board.has_code_row for board in boards]
    figures = (
        tag(
            "figure",
            classes(f"turns-{used}", winner=is_winner),
            tag("figcaption", "", sentence_html(caption)),
            board_picture_html(board) if board.turns else tag("p", "", block.if_no_turns),
        )
        for (caption, board, is_winner), used in zip(block.games, rows, strict=True)
    )
    css = classes(f"side-by-side turns-{max(rows)}", pair=is_pair, stacked=rules.holes > _MOST_HOLES_BESIDE)
    return tag("div", css, figures)


def _figures_html(block: Figures) -> Html:
    """Return a row of large numbers with their labels."""
    figures = (
        tag("div", "", tag("b", "", figure or "–"), " ", tag("span", "", label))
        for figure, label in block.figures
    )
    return tag("div", "figures", figures)


def _distribution_html(block: Distribution) -> Html:
    """Return a bar chart. Each bar is SVG, because the page's security policy allows no style attributes."""
    most = max(bar.size for bar in block.bars) or 1
    bars = []
    for index, (label, size, text) in enumerate(block.bars):
        top = f"{100 - max(_TALLEST_BAR * size / most, 3):.1f}%"
        shapes = (
            tag("rect", y=top, width="100%", height="110%", rx=6),
            tag("text", "", text, x="50%", y=top, dy=-4),
        )
        bar = tag("svg", "", shapes, role="img", aria_label=text or "0")
        bars.append(tag("div", classes(lit=index == block.lit), tag("span", "", label), bar))
    caption = block.label and tag("figcaption", "", block.label)
    return tag("figure", "distribution", caption, tag("div", "bars", bars))


def _trend_html(trend: Trend) -> Html:
    """Return a chart with a dot for each game, and a line for their running average. Its card names it."""
    xs = [f"{index / (len(trend.shares) - 1):.1%}" for index in range(len(trend.shares))]
    levels = (
        (
            tag("line", "level", x1=0, x2="100%", y1=_trend_y(share), y2=_trend_y(share)),
            tag("text", "scale", format_percent(share), x=-10, y=_trend_y(share) + 4),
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
    key = visual_only("chart-key", (tag("span", css, label) for css, label in labels))
    return tag("figure", "trend", chart, key)


def _trend_y(share: float) -> int:
    """Return the y, in pixels from the top of a trend chart, of a share from 0 to 1."""
    return round(_TREND_BOTTOM - share * (_TREND_BOTTOM - _TREND_TOP))


_HTML_BY_BLOCK_TYPE: dict[type, Callable[[Any], Content]] = {
    Board: board_picture_html,
    Codes: _codes_html,
    Distribution: _distribution_html,
    Figures: _figures_html,
    Heading: lambda block: tag("h2", "", sentence_html(block.text)),
    Month: small_month_html,
    Outcome: _outcome_html,
    Pairs: _pairs_html,
    PuzzleSheet: sheet_html,
    Section: _section_html,
    SideBySide: _side_by_side_html,
    SignKey: sign_key_html,
    Table: table_html,
    Trend: _trend_html,
    Verbatim: lambda block: tag("p", "verbatim", block.text),
}
