"""Draws pages of text, examples and charts. The blocks of a game's result are in `results`."""

import math
from functools import partial
from itertools import chain, groupby

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Table
from pegwise.app.view.page import (
    Block,
    Codes,
    Distribution,
    Figures,
    Heading,
    Month,
    Outcome,
    Page,
    Pairs,
    Section,
    SideBySide,
    SignKey,
    Trend,
    Verbatim,
    lines_of,
)
from pegwise.app.view.views import View
from pegwise.ui.window import results
from pegwise.ui.window.buttons import draw_links
from pegwise.ui.window.days import lay_out_month
from pegwise.ui.window.drawables import (
    CARD_PADDING,
    Drawable,
    draw_scrolling,
    lay_out_key_entry,
    lay_out_text,
    stack,
    stack_height,
    stand_abreast,
    wrap_side_by_side,
)
from pegwise.ui.window.frames import WIDEST_BODY, body_width, draw_frame, tallest_body
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box
from pegwise.ui.window.signs import lay_out_sign_key
from pegwise.ui.window.table import lay_out_table
from pegwise.wording.numbers import format_percent

_TEXT_SIZE, _GAP = 23, 14
_PAIR_GAP = 7
_STRIP_GAP = 6  # between two strips of pegs
_PICTURES = (Outcome, Board, SideBySide)  # these need no card under them
_LONGEST_IN_A_COLUMN, _LEAST_BOARDS_HEIGHT = 7, 300  # the first is a number of guesses
_LEAST_RESULT_HEIGHT, _LONE_WIDTH = 500, 800  # the width is that of a result with no board


def draw_page(painter: Painter, view: View, page: Page) -> None:
    """Draw a page's whole screen. A game's result, or a page with a chart over time, is in two columns."""
    # A link that stands by its section's title needs no button.
    view = view._replace(buttons=tuple(button for button in view.buttons if button not in page.links))
    groups, kinds = _merge_loose_blocks(page.groups), set(map(type, page.blocks))
    width: float = WIDEST_BODY
    tallest = tallest_body(painter, view, width)
    if Outcome in kinds and any(map(_needs_whole_width, page.blocks)):
        rows = _lay_out_wide_result(painter, groups, tallest)
    elif Outcome in kinds and kinds & {Board, SideBySide}:
        rows = [_lay_out_result(painter, groups, tallest)]
    elif len(groups) > 2 and kinds & {Month, Trend}:
        rows = [_lay_out_in_two_columns(painter, groups)]
    elif view.behind and not kinds & {Section, *_PICTURES}:
        width = body_width(painter, view)
        rows = [_lay_out_block(painter, block, width) for block in page.blocks]
    else:
        width = _LONE_WIDTH if Outcome in kinds and not view.behind else body_width(painter, view)
        rows = [_lay_out_group(painter, group, width) for group in groups]
    body = draw_frame(painter, view, width, stack_height(rows, _GAP))
    draw_scrolling(painter, rows, body, _GAP, state=(view.title, view.status))


def _merge_loose_blocks(groups: list[list[Block]]) -> list[list[Block]]:
    """Return the groups, with each run of blocks that belong to no section joined, to share a card."""
    merged: list[list[Block]] = []
    for is_loose, run in groupby(groups, lambda group: not isinstance(group[0], (Section, *_PICTURES))):
        alike = list(run)
        merged += [[group[0] for group in alike]] if is_loose else alike
    return merged


def _lay_out_in_two_columns(painter: Painter, groups: list[list[Block]]) -> Drawable:
    """Put each group in turn at the foot of the shorter column."""
    columns: list[list[Drawable]] = [[], []]
    for group in groups:
        shorter = min(columns, key=partial(stack_height, gap=_GAP))
        shorter.append(_lay_out_group(painter, group, (WIDEST_BODY - _GAP) / 2))
    return stand_abreast([stack(column, _GAP) for column in columns], _GAP)


def _needs_whole_width(block: Block) -> bool:
    """Return whether a block is a pair of games whose pegs would be too small in one column of a result."""
    games = block.games if isinstance(block, SideBySide) else ()
    return len(games) > 1 and any(len(game.board.turns) > _LONGEST_IN_A_COLUMN for game in games)


def _lay_out_wide_result(painter: Painter, groups: list[list[Block]], tallest: float) -> list[Drawable]:
    """Lay out a result's banner and cards in a row over its boards, if that leaves the boards in sight."""
    [boards] = [group for group in groups if isinstance(group[0], SideBySide)]
    others = [group for group in groups if group is not boards]
    width = (WIDEST_BODY + _GAP) / len(others) - _GAP
    row = [_lay_out_group(painter, group, width) for group in others]
    height = max(each.height for each in row)
    if (room := tallest - _GAP - height) < _LEAST_BOARDS_HEIGHT:
        return [_lay_out_result(painter, groups, tallest)]
    return [
        stand_abreast([each._replace(height=height) for each in row], _GAP),
        _lay_out_group(painter, boards, WIDEST_BODY)._replace(height=room),
    ]


def _lay_out_result(painter: Painter, groups: list[list[Block]], tallest: float) -> Drawable:
    """Lay out a result's board on the left and its cards on the right, with its banner over one of them."""
    # A table of many columns needs room for its names.
    has_wide_table = any(isinstance(block, Table) and len(block.columns) > 3 for block in chain(*groups))
    left_width = 540 if has_wide_table else 660
    right_width = WIDEST_BODY - _GAP - left_width
    [banner] = [group for group in groups if isinstance(group[0], Outcome)]
    lay_out = partial(_lay_out_group, painter)
    left = [lay_out(group, left_width) for group in groups if isinstance(group[0], Board | SideBySide)]
    cards = [lay_out(group, right_width) for group in groups if not isinstance(group[0], _PICTURES)]
    right = [lay_out(banner, right_width), *cards]
    if cards and stack_height(right, _GAP) > tallest:
        left, right = [lay_out(banner, left_width), *left], cards
    height = max(stack_height(right, _GAP), min(stack_height(left, _GAP), tallest), _LEAST_RESULT_HEIGHT)
    # The board, and whatever is first beside it, take up the slack, so that the two columns end level.
    for column, index in ((left, -1), (right, 0)):
        slack = height - stack_height(column, _GAP)
        column[index] = column[index]._replace(height=column[index].height + slack)
    return stand_abreast([stack(left, _GAP), stack(right, _GAP)], _GAP)


def _lay_out_group(painter: Painter, group: list[Block], width: float) -> Drawable:
    """Lay out a picture by itself, or other blocks on a card."""
    if isinstance(group[0], _PICTURES):
        return _lay_out_block(painter, group[0], width)._replace(width=width)
    content = stack([_lay_out_block(painter, block, width - 2 * CARD_PADDING) for block in group], 10)

    def draw_on_card(box: FRect) -> None:
        painter.draw_card(box)
        content.draw(centred_box(box.center, box.width - 2 * CARD_PADDING, content.height))

    return Drawable(content.height + 28, draw_on_card, width)


def _lay_out_block(painter: Painter, block: Block, width: float) -> Drawable:  # noqa: C901
    """Lay out one block of a page, as paragraphs of its words if it has no picture of its own."""
    match block:
        case Heading(text):
            return lay_out_text(painter, text, width, 26, painter.scheme.bright, bold=True)
        case Section():
            return _lay_out_section(painter, block, width)
        case Pairs():
            return _lay_out_pairs(painter, block, width)
        case Verbatim():
            return _lay_out_verbatim(painter, block, width)
        case Board():
            return results.lay_out_board(painter, block)
        case Outcome():
            return results.lay_out_outcome(painter, block, width)
        case SideBySide():
            return results.lay_out_side_by_side(painter, block)
        case Figures():
            return results.lay_out_figures(painter, block, width)
        case Distribution():
            return results.lay_out_distribution(painter, block, width)
        case Month(days):
            return lay_out_month(painter, days, 50)
        case Table():
            return stack(lay_out_table(painter, block, width, 21))
        case SignKey():
            return lay_out_sign_key(painter, block, width, _TEXT_SIZE)
        case Trend():
            return _lay_out_trend(painter, block, width)
        case Codes():
            return _lay_out_codes(painter, block, width)
        case _:
            ink = painter.scheme.bright
            return stack([lay_out_text(painter, line, width, _TEXT_SIZE, ink) for line in lines_of(block)])


def _lay_out_section(painter: Painter, section: Section, width: float) -> Drawable:
    """Lay out a card's title, with its links at the right."""
    links = max((painter.text_width(link.key + link.label, 20) + 30 for link in section.links), default=0)
    room = width - links * min(len(section.links), 2)
    is_beside = room >= min(painter.text_width(section.title, 24, bold=True), width / 2)
    scheme = painter.scheme
    title = lay_out_text(painter, section.title, room if is_beside else width, 24, scheme.bright, bold=True)

    def draw_section(box: FRect) -> None:
        title.draw_at(*box.topleft)
        draw_links(painter, section.links, FRect(box.left + 8, box.bottom - 30, width, 30), scheme.panel)

    return Drawable(title.height + 32 * (not is_beside), draw_section)


def _lay_out_pairs(painter: Painter, pairs: Pairs, width: float) -> Drawable:
    """Lay out terms, such as keys, in one column and their meanings in another."""
    widest = max((painter.text_width(term, _TEXT_SIZE, bold=True) for term, _ in pairs.rows), default=0)
    indent, rows = min(widest + 36, width * 0.55), []
    for term, meaning in pairs.rows:
        left = lay_out_text(painter, term, indent - 24, _TEXT_SIZE, painter.scheme.cursor, bold=True)
        right = lay_out_text(painter, meaning, width - indent, _TEXT_SIZE, painter.scheme.bright)
        row = stand_abreast([left, right], 24)
        rows.append(row._replace(height=row.height + _PAIR_GAP))
    return stack(rows)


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


def _lay_out_trend(painter: Painter, block: Trend, width: float) -> Drawable:
    """Lay out a chart with a dot for each game, a line for their running average, and a key."""
    scheme = painter.scheme

    def draw_sample_dot(centre: Coords, size: float) -> None:
        painter.draw_dot(centre, size / 2, scheme.edge)

    def draw_sample_line(centre: Coords, size: float) -> None:
        painter.draw_rect(centred_box(centre, size * 1.3, 4), scheme.bar, 0)

    samples = (draw_sample_dot, block.share_label), (draw_sample_line, block.average_label)
    entries = [lay_out_key_entry(painter, draw, label, width - 95) for draw, label in samples]
    legend = wrap_side_by_side(entries, width - 95, 18)

    def draw_trend_chart(box: FRect) -> None:
        painter.draw_rect(box, scheme.column)
        painter.draw_text(block.label, (box.left + 18, box.top + 24), 21, scheme.soft, room=box.width - 36)
        plot = FRect(box.left + 84, box.top + 60, box.width - 114, box.height - 104 - legend.height)
        for share in (0, 0.5, 1):
            level = plot.bottom - share * plot.height
            painter.draw_rect(FRect(plot.left, level, plot.width, 1.5), scheme.hole, 0)
            painter.draw_text(format_percent(share), (plot.left - 16, level), 18, scheme.soft, align="right")
        painter.draw_text(block.first, (plot.left, plot.bottom + 22), 18, scheme.soft)
        painter.draw_text(block.last, (plot.right, plot.bottom + 22), 18, scheme.soft, align="right")

        pitch, average_line = plot.width / (len(block.shares) - 1), []
        for index, (share, average) in enumerate(zip(block.shares, block.average, strict=True)):
            x = plot.left + index * pitch
            painter.draw_dot((x, plot.bottom - share * plot.height), 10, scheme.edge)
            average_line.append((x, plot.bottom - average * plot.height))
        painter.draw_line(average_line, scheme.bar)
        legend.draw_at(plot.left - 11, box.bottom - 7 - legend.height)

    return Drawable(220 + legend.height, draw_trend_chart)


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
            painter.draw_peg_row([block.faces[key] for key in code], strip.center, pitch)

    return Drawable(math.ceil(len(block.codes) / per_row) * row_height, draw_codes)
