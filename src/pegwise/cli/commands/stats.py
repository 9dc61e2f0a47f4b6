"""`pegwise stats`."""

import json
from argparse import Namespace

from pegwise.app.screens.results.progress_blocks import CHARTED, NO_GAMES, progress_blocks, what_to_work_on
from pegwise.app.view.page import lines_of
from pegwise.cli.saved import look_up
from pegwise.coach.values.progress import weakness_in
from pegwise.core.record import Record
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.titles import title_of
from pegwise.engine import solver


def run(args: Namespace) -> int:
    rules = args.board or AMIGA
    found = look_up(lambda store: store.records(rules))
    if args.json:
        print(json.dumps([_as_json(record) for record in found]))
    else:
        print("\n\n".join(_as_text(rules, record) for record in found) or f"{title_of(rules)}: {NO_GAMES}")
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
    lines = [
        line for block in progress_blocks(record, solver.par(rules), reviews) for line in lines_of(block)
    ]
    if weakness := weakness_in(reviews):
        lines.append(what_to_work_on(weakness, len(reviews)).words)
    return "\n".join([f"{record.name} on {title_of(rules)}", *lines])
