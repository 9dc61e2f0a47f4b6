"""Draws a table, whose headings stay while its rows scroll."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Table
from pegwise.app.view.views import Look, View
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.drawables import CARD_PADDING, Drawable, draw_scrolling, stack_height
from pegwise.ui.window.frames import FULL_WIDTH, draw_frame
from pegwise.ui.window.painter import Painter

_MEDAL_COLOURS = {"1": (246, 200, 70), "2": (204, 208, 218), "3": (226, 166, 116)}


def draw_table(painter: Painter, view: View, table: Table) -> None:
    """Draw a table's whole screen, scrolled so that its first highlighted row is in sight."""
    headings, *rows = lay_out_table(painter, table, FULL_WIDTH - 2 * CARD_PADDING)
    card = draw_frame(painter, view, FULL_WIDTH, stack_height([headings, *rows], 0) + 24, message_lines=1)
    painter.draw_card(card)
    body = card.inflate(-2 * CARD_PADDING, -24)
    headings.draw(body.move_to(height=headings.height))
    under = FRect(body.left, body.top + headings.height, body.width, body.height - headings.height)
    draw_scrolling(painter, rows, under, 0, chosen=min(table.highlighted, default=0))


def lay_out_table(painter: Painter, table: Table, width: float, size: float = 25) -> list[Drawable]:
    """Lay out a table's headings, and then each of its rows. `size` is the size of the text."""
    scheme, widths = painter.scheme, _column_widths(painter, table, width, size)

    def draw_cells(cells: Sequence[str], size: float, colour: Colour, row: FRect, bold: bool = False) -> None:
        left = row.left
        for cell, column, width in zip(cells, table.columns, widths, strict=True):
            x = left + width - size * 0.7 if column.numeric else left + size * 0.7
            align = "right" if column.numeric else "left"
            painter.draw_text(cell, (x, row.centery), size, colour, align=align, bold=bold, room=width - size)
            left += width

    def draw_row(number: int, row: FRect) -> None:
        is_lit = number in table.highlighted
        background, edge = (scheme.lit, scheme.gold_edge) if is_lit else (scheme.column, None)
        painter.draw_rect(row.inflate(0, -4), background, 10, edge)
        cells = table.rows[number]
        if table.has_places and cells[0] in _MEDAL_COLOURS and painter.look is not Look.PSION:
            medal = row.left + widths[0] - size * 0.95, row.centery
            painter.draw_dot(medal, size * 1.25, _MEDAL_COLOURS[cells[0]])
            painter.draw_text(cells[0], medal, size * 0.85, paint.BLACK, align="center", bold=True)
            cells = ("", *cells[1:])
        draw_cells(cells, size, scheme.bright, row, bold=is_lit)

    def draw_vacant_row(row: FRect) -> None:
        painter.draw_rect(row.inflate(0, -4), paint.mix(scheme.panel, scheme.column, 0.5), 10)

    labels, height = [column.label if table.rows else "" for column in table.columns], size * 1.7
    headings = Drawable(height, partial(draw_cells, labels, size - 3, scheme.soft))
    rows = [Drawable(height, partial(draw_row, number)) for number in range(len(table.rows))]
    return [headings, *rows, *[Drawable(height, draw_vacant_row)] * table.vacant]


def _column_widths(painter: Painter, table: Table, room: float, size: float) -> list[float]:
    """Return the width that each column needs. The first column of words takes the rest of `room`."""
    widths = []
    for index, column in enumerate(table.columns):
        cells = [painter.text_width(row[index], size, bold=True) for row in table.rows]
        widths.append(max([painter.text_width(column.label, size - 3), *cells]) + size * 1.4)
    stretched = next((index for index, column in enumerate(table.columns) if not column.numeric), 0)
    widths[stretched] += room - sum(widths)
    return widths
