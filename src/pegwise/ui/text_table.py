"""Lays a table out as lines of text, for the terminal and for plain mode."""

from rich.cells import cell_len

from pegwise.app.view.controls import Table


def aligned_lines(table: Table) -> list[str]:
    """Return a table's heading line and a line for each row, aligned whatever script the names are in."""
    rows = [tuple(column.label for column in table.columns), *table.rows]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]

    def pad_cell(cell: str, width: int, numeric: bool) -> str:
        space = " " * (width - cell_len(cell))
        return space + cell if numeric else cell + space

    numeric = [column.numeric for column in table.columns]
    return ["  ".join(map(pad_cell, row, widths, numeric)) for row in rows]


def table_lines(table: Table) -> list[str]:
    """Return a table's lines for printing, or none at all if it has no rows."""
    return [line.rstrip() for line in aligned_lines(table)] if table.rows else []
