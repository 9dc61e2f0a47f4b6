"""`pegwise scores`."""

from argparse import Namespace

from pegwise.app.screens.results.scores import say_no_scores, score_table
from pegwise.cli.commands import counted
from pegwise.cli.parser import BadUsage, chosen_board
from pegwise.cli.saved_data import query_store
from pegwise.cli.tables import TableFormat
from pegwise.ui.text_table import table_lines

_TABLE = TableFormat(
    "score table", ("place", "name", "score", "games", "date"), r"\d+,.+,\d+\.\d+,\d,\d{4}-\d\d-\d\d"
)


def run_scores(args: Namespace) -> int:
    """Print a board's score table as text, JSON or CSV, or write it to a CSV file."""
    rules = chosen_board(args)
    scores = query_store(lambda store: store.score_table(rules))
    rows = [
        (place, score.player.reported_name, score.average, score.games, str(score.day))
        for place, score in enumerate(scores, 1)
    ]
    if args.json or args.csv is not None:
        if_empty = BadUsage(f"There are no scores on {rules.name}.", "Name another board with --board.")
        _TABLE.output(args, rows, f"{counted(len(rows), 'score')} on {rules.name}", if_empty)
    else:
        print(f"Score table ({rules.name})")
        print("\n".join(table_lines(score_table(scores))) or say_no_scores())
    return 0
