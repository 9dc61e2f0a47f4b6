"""Tables as lines of text, aligned whatever script the names are in."""

from rich.cells import cell_len

from pegwise.app.view.controls import Table


def aligned(table: Table, gap: int = 2) -> list[str]:
    """The heading line, and then a line for each row."""
    rows = [tuple(column.label for column in table.columns), *table.rows]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]

    def pad(cell: str, width: int, numeric: bool) -> str:
        space = " " * (width - cell_len(cell))
        return space + cell if numeric else cell + space

    numeric = [column.numeric for column in table.columns]
    return [(" " * gap).join(map(pad, row, widths, numeric)) for row in rows]
