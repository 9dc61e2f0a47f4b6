"""`pegwise bench`: the engine plays, and reports how it did."""

import argparse
import json
import math

from pegwise.advice.bench import Bench
from pegwise.cli.interrupts import tidying_up_on_ctrl_c
from pegwise.core.rules import AMIGA, Rules
from pegwise.engine import KERNELS
from pegwise.engine.tools.cores import available_cores
from pegwise.engine.tools.progress import progress_bar
from pegwise.engine.tools.selfplay import bench
from pegwise.wording.english import counted, guesses

_LONGEST_BAR = 40


def run(args: argparse.Namespace) -> int:
    rules: Rules = args.board or AMIGA
    bar = progress_bar("Playing", args.games or rules.size)
    with tidying_up_on_ctrl_c(), bar as advance:
        report = bench(rules, args.strategy, args.games, args.seed, available_cores(), advance)
    print(json.dumps(report._asdict() | {"kernels": KERNELS}) if args.json else _as_text(report))
    return 0


def _as_text(report: Bench) -> str:
    lines = [
        f"{report.strategy} played {counted(report.games, 'game')} of {report.board} "
        f"in {report.seconds:.2f} s, with the {KERNELS} kernels.",
        f"{guesses(report.total)} in all: mean {report.mean:.4f}, worst {report.worst}.",
        "",
        "Guesses    Games",
    ]
    for taken in range(min(report.distribution), report.worst + 1):
        games = report.distribution.get(taken, 0)
        # Rounded up, so that even one game shows.
        bar = "#" * math.ceil(games * _LONGEST_BAR / max(report.distribution.values()))
        lines.append(f"{taken:7} {games:8,}  {bar}".rstrip())
    return "\n".join(lines)
