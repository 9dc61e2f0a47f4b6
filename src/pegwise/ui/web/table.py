"""A table."""

from pegwise.app.view.controls import Table
from pegwise.ui.web.markup import Html, classes, spoken, tag


def draw_table(table: Table) -> Html:
    looks = ["numeric" if column.numeric else "" for column in table.columns]
    heads = (
        tag("th", look, column.label or spoken("Row"), scope="col")
        for look, column in zip(looks, table.columns, strict=True)
    )
    rows = [
        tag(
            "tr",
            classes(lit=place in table.highlighted),
            (tag("td", look, cell) for look, cell in zip(looks, row, strict=True)),
        )
        for place, row in enumerate(table.rows)
    ]
    vacant = [tag("tr", "vacant", tag("td", colspan=len(looks)), aria_hidden="true")] * table.vacant
    return tag("table", "table", tag("thead", "", tag("tr", "", heads)), tag("tbody", "", rows, vacant))
