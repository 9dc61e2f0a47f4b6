"""`pegwise results`."""

import json
import re
import sys
from argparse import Namespace
from typing import BinaryIO

from pegwise.app.screens.friends import words
from pegwise.cli.output import OutputFile, as_csv
from pegwise.cli.parser import BadUsage, errors_about
from pegwise.cli.text_files import read_text, source_name
from pegwise.formats.challenges.results import Sighting, group_results, read_chat
from pegwise.ui.text_table import aligned_lines
from pegwise.wording.messages import _, ngettext

_COLUMNS = ("challenge", "board", "name", "score", "hinted")
_ROW = re.compile(r"[0-9a-f]{12},[-\w]+,.+,\d+,(yes|no)")
_LARGEST_CHAT = 20 << 20  # bytes


def run_results(args: Namespace) -> int:
    """Print the results in a class's messages as tables, JSON or CSV, or write them to a CSV file."""
    is_for_file = args.csv not in (None, "-")
    output = OutputFile(args.csv, "table of results", _is_earlier, (".csv", ".txt")) if is_for_file else None
    groups = group_results([sighting for file in args.files for sighting in _read_file(file)])
    rows = [
        (result.challenge, result.rules.name, result.player.reported_name, result.score, result.hinted)
        for group in groups
        for result in group.results
    ]
    sheet = as_csv(_COLUMNS, [(*cells, "yes" if hinted else "no") for *cells, hinted in rows])
    if args.json:
        print(json.dumps([dict(zip(_COLUMNS, row, strict=True)) for row in rows]))
    elif args.csv == "-":
        print(sheet, end="")
    elif output:
        if not rows:  # An earlier table would be lost.
            raise BadUsage(words.no_results(), "")
        # Without a byte order mark, Excel reads the file in a local code page and garbles the names.
        output.write(sheet.encode("utf-8-sig"))
        print(
            ngettext(
                "Wrote 1 result to {file}.", "Wrote {count} results to {file}.", len(rows), file=output.name
            )
        )
    else:
        tables = (
            "\n".join([words.class_heading(each), *aligned_lines(words.class_table(each))]) for each in groups
        )
        print("\n\n".join(tables) or words.no_results())
    return 0


def _read_file(file: str) -> list[Sighting]:
    """Return what a file has of challenges, and name its damaged lines on standard error."""
    with errors_about(source_name(file)):
        sightings, damaged = read_chat(read_text(file, _LARGEST_CHAT, _check_size))
    for damage in damaged:
        print(f"pegwise: {source_name(file)}: {words.damaged_line(damage)}", file=sys.stderr)
    return sightings


def _check_size(size: int) -> None:
    if size > _LARGEST_CHAT:
        raise BadUsage(
            _("That is more than 20 MB."), _("Give only the part of the chat that has the results.")
        )


def _is_earlier(file: BinaryIO) -> bool:
    """Return whether an open file is a CSV table from this command, to which nobody has added anything."""
    heading, *rows = file.read(_LARGEST_CHAT).decode("utf-8-sig", "replace").splitlines() or [""]
    return heading == ",".join(_COLUMNS) and all(map(_ROW.fullmatch, rows))
