"""`pegwise scores`."""

import json
import re
from argparse import Namespace
from typing import BinaryIO

from pegwise.app.screens.results.scores import say_no_scores, score_table
from pegwise.cli.commands import counted
from pegwise.cli.output import OutputFile, as_csv
from pegwise.cli.parser import BadUsage
from pegwise.cli.saved_data import query_store
from pegwise.core.rules import AMIGA
from pegwise.ui.text_table import table_lines

_COLUMNS = ("place", "name", "score", "games", "date")
_ROW = re.compile(r"\d+,.+,\d+\.\d+,\d,\d{4}-\d\d-\d\d")
_LARGEST_TABLE = 10_000  # bytes, which is far more than ten rows take


def run_scores(args: Namespace) -> int:
    """Print a board's score table as text, JSON or CSV, or write it to a CSV file."""
    rules = args.board or AMIGA
    scores = query_store(lambda store: store.score_table(rules))
    rows = [
        (place, score.player.reported_name, score.average, score.games, str(score.day))
        for place, score in enumerate(scores, 1)
    ]
    if args.json:
        print(json.dumps([dict(zip(_COLUMNS, row, strict=True)) for row in rows]))
    elif args.csv == "-":
        print(as_csv(_COLUMNS, rows), end="")
    elif args.csv is not None:
        file = OutputFile(args.csv, "score table", _is_earlier_table, (".csv", ".txt"))
        if not rows:  # Most likely the board was forgotten, and another board's table would be lost.
            raise BadUsage(f"There are no scores on {rules.name}.", "Name another board with --board.")
        # Without a byte order mark, Excel reads the file in a local code page and garbles the names.
        file.write(as_csv(_COLUMNS, rows).encode("utf-8-sig"))
        print(f"Wrote {counted(len(rows), 'score')} on {rules.name} to {file.name}.")
    else:
        print(f"Score table ({rules.name})")
        print("\n".join(table_lines(score_table(scores))) or say_no_scores())
    return 0


def _is_earlier_table(file: BinaryIO) -> bool:
    """Return whether an open file is a CSV table from this command, to which nobody has added anything."""
    heading, *rows = file.read(_LARGEST_TABLE).decode("utf-8-sig", "replace").splitlines() or [""]
    return heading == ",".join(_COLUMNS) and all(map(_ROW.fullmatch, rows))
