"""`pegwise scores`."""

import csv
import json
import sys
from argparse import Namespace

from pegwise.cli.saved import look_up
from pegwise.core.rules import AMIGA
from pegwise.screens.results.scores import NO_SCORES, table_of
from pegwise.ui.plain.lines import table_lines

_COLUMNS = ("place", "name", "score", "games", "date")


def run(args: Namespace) -> int:
    rules = args.board or AMIGA
    scores = look_up(lambda store: store.table(rules))
    rows = [
        (place, _defused(score.name) if args.csv else score.name, score.average, score.games, str(score.day))
        for place, score in enumerate(scores, 1)
    ]
    if args.json:
        print(json.dumps([dict(zip(_COLUMNS, row, strict=True)) for row in rows]))
    elif args.csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows([_COLUMNS, *rows])
    else:
        print(f"Score table ({rules.name})", *(list(table_lines(table_of(scores))) or [NO_SCORES]), sep="\n")
    return 0


def _defused(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name
