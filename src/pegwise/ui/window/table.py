"""A table, whose headings stay while its rows scroll."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import CARD, card
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of
from pegwise.view.controls import Table
from pegwise.view.views import View

_HEADING, _CELL = 21, 25
_ROW, _GAP = 42, 4


def draw_table(easel: Easel, view: View, table: Table) -> None:
    widths = _column_widths(easel, table, CARD - 16)

    def line(cells: Sequence[str], row: FRect, size: float, colour: Colour, *, bold: bool) -> None:
        left = row.left + 8
        for cell, column, width in zip(cells, table.columns, widths, strict=True):
            at, align = (left + width - 18, "midright") if column.numeric else (left + 18, "midleft")
            easel.text(cell, (at, row.centery), size, colour, align=align, bold=bold, room=width - 24)
            left += width

    def filled(number: int, row: FRect) -> None:
        lit = number in table.highlighted
        easel.panel(row, easel.scheme.column, 10, edge=easel.scheme.gold if lit else None)
        line(table.rows[number], row, _CELL, easel.scheme.gold if lit else easel.scheme.bright, bold=lit)

    vacant = Sketch(
        _ROW, lambda row: easel.panel(row, paint.mix(easel.scheme.panel, easel.scheme.column, 0.4), 10)
    )
    sketches = [Sketch(_ROW, partial(filled, number)) for number in range(len(table.rows))]
    sketches += [vacant] * table.vacant
    body = card(easel, view, CARD, _ROW + height_of(sketches, _GAP), message_lines=1)
    labels = [column.label for column in table.columns]
    line(labels, FRect(body.topleft, (body.width, _ROW)), _HEADING, easel.scheme.soft, bold=False)
    rows = FRect(body.left, body.top + _ROW, body.width, body.height - _ROW)
    draw_scrolling(easel, sketches, rows, _GAP, chosen=min(table.highlighted, default=0))


def _column_widths(easel: Easel, table: Table, room: float) -> list[float]:
    """Each as wide as it needs; the first column of words takes what is left."""
    widths = [
        max(
            [
                easel.width(column.label, _HEADING),
                *(easel.width(row[at], _CELL, bold=True) for row in table.rows),
            ]
        )
        + 40
        for at, column in enumerate(table.columns)
    ]
    widths[next((at for at, column in enumerate(table.columns) if not column.numeric), 0)] += room - sum(
        widths
    )
    return widths
