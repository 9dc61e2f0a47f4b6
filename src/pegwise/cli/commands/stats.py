"""`pegwise stats`."""

import json
from argparse import Namespace

from pegwise import engine
from pegwise.cli.saved import look_up
from pegwise.core.record import Record
from pegwise.core.rules import AMIGA, Rules
from pegwise.screens.results.record_blocks import CHARTED, NO_RECORD, record_blocks
from pegwise.view.page import lines_of


def run(args: Namespace) -> int:
    rules = args.board or AMIGA
    found = look_up(lambda store: store.records(rules))
    if args.json:
        print(json.dumps([_as_json(record) for record in found]))
    else:
        print("\n\n".join(_as_text(rules, record) for record in found) or f"{rules.name}: {NO_RECORD}")
    return 0


def _as_json(record: Record) -> dict[str, object]:
    return {
        "name": record.name,
        "played": record.played,
        "won": record.won,
        "mean": record.mean,
        "distribution": record.wins,
        "unranked": record.unranked,
        "aborted": record.aborted,
        "streak": record.streak,
    }


def _as_text(rules: Rules, record: Record) -> str:
    reviews = look_up(lambda store: store.reviews(record, CHARTED))
    lines = (line for block in record_blocks(record, engine.par(rules), reviews) for line in lines_of(block))
    return "\n".join([f"{record.name} on {rules.name}", *lines])
