"""`pegwise bench`, which measures a strategy or a bot."""

import json
import math
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

from pegwise.cli.commands import counted
from pegwise.cli.exits import raise_on_ctrl_c
from pegwise.cli.parser import BadUsage, chosen_board
from pegwise.core.marking import Turns, ends_in_win, turns_as_json
from pegwise.core.names import strip_invisible
from pegwise.core.rules import Rules
from pegwise.engine.solver import kernels_in_use
from pegwise.engine.tools.bots import Bot
from pegwise.engine.tools.parallel import available_cores
from pegwise.engine.tools.progress import progress_bar
from pegwise.engine.tools.selfplay import bench
from pegwise.engine.values import Bench

_USUAL_TIMEOUT = 60  # seconds
_LONGEST_BAR = 40
_LOG_LINE = re.compile(rb'{"board": "[-\w]+", "guess_limit": \d+, "secret": .*\]}\s*')


def run_bench(args: Namespace) -> int:
    """Have a strategy or a bot crack every code, or some, and print how many guesses it took."""
    rules = chosen_board(args)
    bot = None if args.bot is None else Bot(args.bot, args.timeout or _USUAL_TIMEOUT)
    if args.timeout and not bot:
        raise BadUsage("--timeout is for a bot's answers.", "Give --bot too, or leave it out.")
    with raise_on_ctrl_c(), ExitStack() as stack:
        log = None if args.log is None else _make_game_logger(args.log, rules, stack)
        advance = stack.enter_context(progress_bar("Playing", args.games or rules.size))
        if bot:
            stack.callback(bot.close)
        report = bench(rules, bot or args.strategy, args.games, args.seed, available_cores(), advance, log)
    if args.json:
        extra = {"bad_answers": bot.bad_answers} if bot else {}
        print(json.dumps(report._asdict() | extra | {"kernels": kernels_in_use()}))
    else:
        failures = _bot_failure_lines(bot) if bot else []
        lines = *_summary_lines(rules, report), *failures, "", *_histogram_lines(report)
        print(*lines, sep="\n", file=sys.stderr if args.log == "-" else sys.stdout)
    return 0


def _make_game_logger(name: str, rules: Rules, stack: ExitStack) -> Callable[[str, Turns], None]:
    """Return a function that writes a game as a line of JSON, in this file or, for `-`, standard output."""
    from pegwise.cli.output import OutputFile  # It brings the store, which would slow every other run.

    file = None if name == "-" else OutputFile(name, "log", lambda old: all(map(_LOG_LINE.fullmatch, old)))
    stdout = sys.stdout  # The progress bar will put a stream of its own there.
    # The file is opened when the first game ends, so that a run that is refused spares an earlier log.
    open_once = cache(lambda: stack.enter_context(file.open()) if file else stdout.buffer)

    def log_game(secret: str, turns: Turns) -> None:
        won = ends_in_win(turns[: rules.guess_limit])
        game = {"board": rules.name, "guess_limit": rules.guess_limit, "secret": secret, "won": won}
        open_once().write(f"{json.dumps(game | {'turns': turns_as_json(turns)})}\n".encode())
        open_once().flush()

    return log_game


def _summary_lines(rules: Rules, report: Bench) -> list[str]:
    return [
        f"{strip_invisible(report.strategy)} played {counted(report.games, 'game')} of {report.board} "
        f"in {report.seconds:.2f} s, with the {kernels_in_use()} kernels.",
        f"{counted(report.total, 'guess')} in all: mean {report.mean:.4f}, worst {report.worst}.",
        f"It won {report.won:,} within {counted(rules.guess_limit, 'guess')}.",
    ]


def _bot_failure_lines(bot: Bot) -> list[str]:
    """Return a sentence for each reason that a bot forfeited games, and one about its bad answers."""
    lines = [f"It lost {counted(games, 'game')} because it {why}." for why, games in bot.forfeits.items()]
    if bot.bad_answers:
        bad_answers = counted(bot.bad_answers, "bad answer")
        lines.append(f"It gave {bad_answers}. The first was {bot.first_bad_answer}")
    return lines


def _histogram_lines(report: Bench) -> list[str]:
    """Return a bar chart, as lines of text, of how many games took each number of guesses."""
    lines = ["Guesses    Games"]
    for taken in range(min(report.distribution), report.worst + 1):
        games = report.distribution.get(taken, 0)
        # The bar is rounded up, so that even one game shows.
        bar = "#" * math.ceil(games * _LONGEST_BAR / max(report.distribution.values()))
        lines.append(f"{taken:7} {games:8,}  {bar}".rstrip())
    return lines
