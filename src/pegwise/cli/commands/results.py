"""`pegwise results`."""

import sys
from argparse import Namespace

from pegwise.app.screens.friends import words
from pegwise.cli.commands import counted
from pegwise.cli.parser import BadUsage, errors_about
from pegwise.cli.tables import TableFormat
from pegwise.cli.text_files import read_text, source_name
from pegwise.formats.challenges.results import Sighting, group_results, read_chat
from pegwise.ui.text_table import aligned_lines

_TABLE = TableFormat(
    "table of results",
    ("challenge", "board", "name", "score", "hinted"),
    r"[0-9a-f]{12},[-\w]+,.+,\d+,(yes|no)",
)
_LARGEST_CHAT = 20 << 20  # bytes


def run_results(args: Namespace) -> int:
    """Print the results in a class's messages as tables, JSON or CSV, or write them to a CSV file."""
    groups = group_results([sighting for file in args.files for sighting in _read_file(file)])
    rows = [
        (result.challenge, result.rules.name, result.player.reported_name, result.score, result.hinted)
        for group in groups
        for result in group.results
    ]
    if args.json or args.csv is not None:
        _TABLE.output(args, rows, counted(len(rows), "result"), if_empty=BadUsage(words.no_results()))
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
        raise BadUsage("That is more than 20 MB.", "Give only the part of the chat that has the results.")
