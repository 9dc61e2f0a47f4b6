"""`pegwise stats`."""

import json
from argparse import Namespace

from pegwise.app.screens.results.progress_blocks import (
    CHARTED,
    good_guesses_blocks,
    guesses_blocks,
    headline_figures,
    say_no_games,
    say_streaks,
    what_to_work_on,
)
from pegwise.app.view.page import lines_of
from pegwise.cli.parser import chosen_board
from pegwise.cli.saved_data import query_store
from pegwise.coach.values.progress import costliest_weakness
from pegwise.core.record import Record
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.engine import solver


def run_stats(args: Namespace) -> int:
    """Print each player's record on a board, as text or JSON."""
    rules = chosen_board(args)
    records = query_store(lambda store: store.records(rules))
    if args.json:
        print(json.dumps([_record_as_json(record) for record in records]))
    else:
        texts = [_player_statistics_as_text(rules, record) for record in records]
        print("\n\n".join(texts) or f"{title_of(rules)}: {say_no_games()}")
    return 0


def _record_as_json(record: Record) -> dict[str, object]:
    return {
        "name": record.player.reported_name,
        "played": record.played,
        "won": record.won,
        "mean": record.mean,
        "distribution": record.wins,
        "unranked": record.unranked,
        "aborted": record.aborted,
        "streak": record.streak,
    }


def _player_statistics_as_text(rules: Rules, record: Record) -> str:
    reviews = query_store(lambda store: store.reviews(record, CHARTED))
    blocks = (
        headline_figures(record, solver.par(rules)),
        *guesses_blocks(record),
        *good_guesses_blocks(reviews),
        say_streaks(record),
    )
    lines = [line for block in blocks if block for line in lines_of(block)]
    if weakness := costliest_weakness(reviews):
        lines.append(what_to_work_on(weakness).words)
    return "\n".join([f"{record.player.label} on {title_of(rules)}", *lines])
