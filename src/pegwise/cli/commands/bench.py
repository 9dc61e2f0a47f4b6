"""`pegwise bench`: a strategy or a bot plays, and this reports how it did."""

import argparse
import json
import math
import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

from pegwise.cli.interrupts import tidying_up_on_ctrl_c
from pegwise.cli.parser import BadUsage
from pegwise.core.marking import Turns, ends_in_win, turns_as_json
from pegwise.core.names import visible
from pegwise.core.rules import AMIGA, Rules
from pegwise.engine.solver import kernels_in_use
from pegwise.engine.tools.bots import Bot
from pegwise.engine.tools.cores import available_cores
from pegwise.engine.tools.progress import progress_bar
from pegwise.engine.tools.selfplay import bench
from pegwise.engine.values import Bench
from pegwise.wording.english import counted, guesses

_USUAL_TIMEOUT = 60  # seconds
_LONGEST_BAR = 40
_LOG_LINE = re.compile(rb'{"board": "[-\w]+", "guess_limit": \d+, "secret": .*\]}\s*')


def run(args: argparse.Namespace) -> int:
    rules = Rules.named((args.board or AMIGA).name, args.limit)
    bot = None if args.bot is None else Bot(args.bot, args.timeout or _USUAL_TIMEOUT)
    if args.timeout and not bot:
        raise BadUsage("--timeout is for a bot's answers.", "Give --bot too, or leave it out.")
    with tidying_up_on_ctrl_c(), ExitStack() as stack:
        advance = stack.enter_context(progress_bar("Playing", args.games or rules.size))
        log = None if args.log is None else _log_to(args.log, rules, stack)
        if bot:
            stack.callback(bot.close)
        report = bench(rules, bot or args.strategy, args.games, args.seed, available_cores(), advance, log)
    if args.json:
        extra = {"bad_answers": bot.bad_answers} if bot else {}
        print(json.dumps(report._asdict() | extra | {"kernels": kernels_in_use()}))
    else:
        print(*_summary(rules, report), *(_troubles(bot) if bot else ()), "", *_histogram(report), sep="\n")
    return 0


def _log_to(name: str, rules: Rules, stack: ExitStack) -> Callable[[str, Turns], None]:
    """The file is opened when the first game ends, so that a run that is refused spares an earlier log."""
    from pegwise.cli.output import OutputFile  # it brings the store, which would slow every other run

    file = OutputFile(name, "log", lambda old: all(map(_LOG_LINE.fullmatch, old)))
    opened = cache(lambda: stack.enter_context(file.open()))

    def log(secret: str, turns: Turns) -> None:
        won = ends_in_win(turns[: rules.guess_limit])
        game = {"board": rules.name, "guess_limit": rules.guess_limit, "secret": secret, "won": won}
        opened().write(f"{json.dumps(game | {'turns': turns_as_json(turns)})}\n".encode())
        opened().flush()

    return log


def _summary(rules: Rules, report: Bench) -> list[str]:
    return [
        f"{visible(report.strategy)} played {counted(report.games, 'game')} of {report.board} "
        f"in {report.seconds:.2f} s, with the {kernels_in_use()} kernels.",
        f"{guesses(report.total)} in all: mean {report.mean:.4f}, worst {report.worst}.",
        f"It won {report.won:,} within {guesses(rules.guess_limit)}.",
    ]


def _troubles(bot: Bot) -> list[str]:
    lines = [f"It lost {counted(games, 'game')} because it {why}." for why, games in bot.forfeits.items()]
    if bot.bad_answers:
        lines.append(
            f"It gave {counted(bot.bad_answers, 'bad answer')}. The first was {bot.first_bad_answer}"
        )
    return lines


def _histogram(report: Bench) -> list[str]:
    lines = ["Guesses    Games"]
    for taken in range(min(report.distribution), report.worst + 1):
        games = report.distribution.get(taken, 0)
        # Rounded up, so that even one game shows.
        bar = "#" * math.ceil(games * _LONGEST_BAR / max(report.distribution.values()))
        lines.append(f"{taken:7} {games:8,}  {bar}".rstrip())
    return lines
