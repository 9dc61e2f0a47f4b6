"""`pegwise bench`: the engine plays, and reports how it did."""

import argparse
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator

from pegwise.cli.compiling import say_if_compiling
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.seeded import draw_code
from pegwise.core.words import counted, guesses
from pegwise.engine import warm_up
from pegwise.engine.selfplay import Tally, play_all, play_each

_LONGEST_BAR = 40


def run(args: argparse.Namespace) -> int:
    rules: Rules = args.board or AMIGA
    if args.games:
        secrets = (draw_code(rules, "bench", args.seed, game) for game in range(args.games))
        finishing = play_each(rules, args.strategy, secrets)
    else:
        finishing = play_all(rules, args.strategy)
    say_if_compiling()
    warm_up()
    started = time.perf_counter()
    tally: Tally = Counter()
    for finished in _with_progress(finishing, args.games or rules.size) if sys.stderr.isatty() else finishing:
        tally.update(finished)
    seconds = time.perf_counter() - started
    print((_as_json if args.json else _as_text)(rules, args.strategy, tally, seconds))
    return 0


def _with_progress(finishing: Iterator[Tally], games: int) -> Iterator[Tally]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Playing", total=games)
        for finished in finishing:
            progress.advance(task, finished.total())
            yield finished


def _total(tally: Tally) -> int:
    return sum(taken * games for taken, games in tally.items())


def _as_json(rules: Rules, strategy: str, tally: Tally, seconds: float) -> str:
    report = {
        "board": rules.name,
        "strategy": strategy,
        "games": tally.total(),
        "total": _total(tally),
        "mean": _total(tally) / tally.total(),
        "worst": max(tally),
        "distribution": dict(sorted(tally.items())),
        "seconds": seconds,
    }
    return json.dumps(report)


def _as_text(rules: Rules, strategy: str, tally: Tally, seconds: float) -> str:
    lines = [
        f"{strategy} played {counted(tally.total(), 'game')} of {rules.name} in {seconds:.2f} s.",
        f"{guesses(_total(tally))} in all: mean {_total(tally) / tally.total():.4f}, worst {max(tally)}.",
        "",
        "Guesses    Games",
    ]
    for taken in range(min(tally), max(tally) + 1):
        # Rounded up, so that even one game shows.
        bar = "#" * math.ceil(tally[taken] * _LONGEST_BAR / max(tally.values()))
        lines.append(f"{taken:7} {tally[taken]:8,}  {bar}".rstrip())
    return "\n".join(lines)
