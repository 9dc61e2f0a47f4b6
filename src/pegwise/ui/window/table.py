"""A table, whose headings stay while its rows scroll."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Table
from pegwise.app.view.views import View
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import CARD, card
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, height_of


def draw_table(easel: Easel, view: View, table: Table) -> None:
    labels, *rows = table_rows(easel, table, CARD)
    body = card(easel, view, CARD, labels.height + height_of(rows, 0), message_lines=1)
    labels.draw(FRect(body.topleft, (body.width, labels.height)))
    under = FRect(body.left, body.top + labels.height, body.width, body.height - labels.height)
    draw_scrolling(easel, rows, under, 0, chosen=min(table.highlighted, default=0))


def table_rows(easel: Easel, table: Table, width: float, size: float = 25) -> list[Sketch]:
    """The headings first. `size` is that of the text."""
    scheme, widths = easel.scheme, _column_widths(easel, table, width, size)

    def line(cells: Sequence[str], row: FRect, size: float, colour: Colour, *, bold: bool) -> None:
        left = row.left
        for cell, column, width in zip(cells, table.columns, widths, strict=True):
            at, align = (
                (left + width - size * 0.7, "midright") if column.numeric else (left + size * 0.7, "midleft")
            )
            easel.text(cell, (at, row.centery), size, colour, align=align, bold=bold, room=width - size)
            left += width

    def filled(number: int, row: FRect) -> None:
        lit = number in table.highlighted
        easel.panel(
            row.inflate(0, -4), scheme.lit if lit else scheme.column, 10, scheme.gold_edge if lit else None
        )
        line(table.rows[number], row, size, scheme.bright, bold=lit)

    draws: list[Callable[[FRect], None]] = [
        lambda row: line([column.label for column in table.columns], row, size - 3, scheme.soft, bold=False),
        *(partial(filled, number) for number in range(len(table.rows))),
        *[lambda row: easel.panel(row.inflate(0, -4), paint.mix(scheme.panel, scheme.column, 0.5), 10)]
        * table.vacant,
    ]
    return [Sketch(size * 1.8, draw) for draw in draws]


def _column_widths(easel: Easel, table: Table, room: float, size: float) -> list[float]:
    """Each as wide as it needs; the first column of words takes what is left."""
    widths = [
        max(
            [
                easel.width(column.label, size - 3),
                *(easel.width(row[at], size, bold=True) for row in table.rows),
            ]
        )
        + size * 1.4
        for at, column in enumerate(table.columns)
    ]
    widths[next((at for at, column in enumerate(table.columns) if not column.numeric), 0)] += room - sum(
        widths
    )
    return widths
