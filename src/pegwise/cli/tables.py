"""The tables that `scores` and `results` give as JSON or as CSV."""

import csv
import json
import re
from argparse import Namespace
from collections.abc import Sequence
from io import StringIO
from typing import BinaryIO, NamedTuple

from pegwise.cli.output import OutputFile
from pegwise.cli.parser import BadUsage

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_LARGEST_TABLE = 20 << 20  # bytes
Rows = Sequence[Sequence[object]]


class TableFormat(NamedTuple):
    kind: str  # what messages call such a table
    columns: tuple[str, ...]
    row_pattern: str  # which every line of its CSV matches, but for the heading

    def output(self, args: Namespace, rows: Rows, contents: str, if_empty: BadUsage) -> None:
        """Print the rows or write them to a file, as `--json` or `--csv` asks. `contents` describes them."""
        if args.json:
            print(json.dumps([dict(zip(self.columns, row, strict=True)) for row in rows]))
        elif args.csv == "-":
            print(self._as_csv(rows), end="")
        else:
            file = OutputFile(args.csv, self.kind, self._is_earlier, (".csv", ".txt"))
            if not rows:  # That is most likely a slip, and an earlier table would be lost.
                raise if_empty
            # Without a byte order mark, Excel reads the file in a local code page and garbles the names.
            file.write(self._as_csv(rows).encode("utf-8-sig"))
            print(f"Wrote {contents} to {file.name}.")

    def _as_csv(self, rows: Rows) -> str:
        lines = [self.columns, *(map(_as_cell, row) for row in rows)]
        csv.writer(text := StringIO(), lineterminator="\n").writerows(lines)
        return text.getvalue()

    def _is_earlier(self, file: BinaryIO) -> bool:
        """Return whether an open file is such a table, to which nobody has added anything."""
        heading, *rows = file.read(_LARGEST_TABLE).decode("utf-8-sig", "replace").splitlines() or [""]
        return heading == ",".join(self.columns) and all(re.fullmatch(self.row_pattern, row) for row in rows)


def _as_cell(value: object) -> object:
    """Return a value for a spreadsheet, with an apostrophe before any text that it would run."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if str(value).startswith(_FORMULA_SIGNS) else value
