"""The command line's grammar and its help."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NoReturn

from pegwise import __version__
from pegwise.core.errors import BadInput
from pegwise.core.match import Difficulty
from pegwise.core.names import strip_invisible
from pegwise.core.rules import AMIGA, Rules
from pegwise.wording.messages import quoted

FRONT_ENDS = ("window", "terminal", "plain")
TODAY = "today"
_EXAMPLES = """\
examples:
  pegwise                            the title screen
  pegwise play --board 4x6           a letter game: 4 long, letters A-F
  pegwise play --ui plain --daily    today's code, line by line
  pegwise scores --csv scores.csv    the score table, for a spreadsheet
  pegwise solve --board classic      help with a game on a real board
  pegwise review                     how your last game went

Run 'pegwise COMMAND --help' for a command's options.
PEGWISE_UI sets the default --ui, and PEGWISE_HOME the folder for saved data."""


class BadUsage(BadInput):
    """Arguments that make no sense, or nothing for them to open."""


class _StoreOnce(argparse.Action):
    """Stores an option's value, and refuses a second that differs. Argparse would quietly keep the last."""

    def __call__(self, parser: Any, args: argparse.Namespace, value: Any, option: str | None = None) -> None:
        if parser.given.setdefault(self.dest, value) != value:
            parser.error(f"{option} is given twice, with different values. Keep one")
        setattr(args, self.dest, value)


class _Parser(argparse.ArgumentParser):
    """A parser that raises `BadUsage` for an error. Its `add_` methods add options that commands share."""

    def __init__(self, given: dict[str, object], **settings: Any) -> None:
        formatter = partial(argparse.RawDescriptionHelpFormatter, max_help_position=28)
        super().__init__(**settings, formatter_class=formatter, allow_abbrev=False)
        self.given = given  # the options' values so far, shared with the commands' parsers
        self.register("action", None, _StoreOnce)

    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{strip_invisible(message)[:200].rstrip('.')}.", f"See '{self.prog} --help'.")

    def add_board(self, default: object = argparse.SUPPRESS) -> None:
        text = "amiga, classic, super, bulls, lock, junior, or a size: 4x6, 4x8-colours, 3x10-digits-norepeat"
        self.add_argument("--board", metavar="B", type=_parse_board, default=default, help=text)

    def add_ui(self, default: object = argparse.SUPPRESS) -> None:
        self.add_argument("--ui", choices=FRONT_ENDS, type=str.lower, default=default, help="where to play")

    def add_limit(self) -> None:
        text = "the guess limit (default: the board's)"
        self.add_argument("--limit", metavar="N", type=_parse_count, help=text)

    def add_written_game(self) -> None:
        """Add the argument that names a written game's file, the flags for reading it, and `--json`."""
        self.add_argument("file", metavar="FILE", nargs="?", help="a written game; - for standard input")
        text = "your names for the symbols: RGBYKW, 0-5 or red,green,..."
        self.add_argument("--symbols", metavar="S", help=text)
        self.add_argument("--marks", metavar="M", help="what two numbers mean, such as total,exact")
        text = "the exact peg, then the misplaced: white,black or RW"
        self.add_argument("--key-pegs", metavar="K", help=text)
        _add_json(self)


def chosen_board(args: argparse.Namespace) -> Rules:
    """Return the board that `--board` names, or else amiga, with the guess limit of any `--limit`."""
    return Rules.named((args.board or AMIGA).name, getattr(args, "limit", None))


def refuse_flags_for_files(args: argparse.Namespace, *others: str) -> None:
    """Raise `BadUsage` if `--marks`, `--key-pegs` or one of `others` is given, since there is no file."""
    # They would be ignored, and typed marks would not mean what was asked.
    for flag in (*others, "--marks", "--key-pegs"):
        if getattr(args, flag.removeprefix("--").replace("-", "_")) not in (None, False):
            raise BadUsage(f"{flag} needs a written game.", "Name a file, or give - for standard input.")


@contextmanager
def errors_about(subject: str) -> Iterator[None]:
    """Put an option's or a file's name before the message of any `BadInput` that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadUsage(f"{subject}: {error.cause}", error.cure) from None


def _parse_board(name: str) -> Rules:
    try:
        return Rules.named(name)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parse_count(text: str) -> int:
    """Return an argument as a whole number from 1 to 999,999,999, or raise argparse's error."""
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to 999999999")
    return int(text)


def _parse_seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a time. Give a number of seconds above 0")


def _add_json(options: argparse._ActionsContainer) -> None:
    options.add_argument("--json", action="store_true", help="print one JSON value")


def _add_play_args(play: _Parser) -> None:
    play.add_ui()
    play.add_argument(
        "--name", metavar="N", help="who plays; a new name makes a new player (default: no change)"
    )
    code = play.add_mutually_exclusive_group()
    code.add_argument("--secret", metavar="CODE", help="crack this code; not ranked")
    code.add_argument("--resume", action="store_true", help="go on with the latest unfinished game or match")
    code.add_argument("--daily", metavar="DATE", nargs="?", const=TODAY, help="the code of today, or of DATE")
    code.add_argument("--challenge", metavar="TEXT", help="a friend's code; not ranked")


def _add_table_forms(command: _Parser) -> None:
    form = command.add_mutually_exclusive_group()
    _add_json(form)
    text = "print CSV, or write it to FILE for a spreadsheet"
    form.add_argument("--csv", metavar="FILE", nargs="?", const="-", help=text)


def _add_solve_args(solve: _Parser) -> None:
    solve.add_written_game()
    solve.add_limit()
    solve.add_argument("--steps", action="store_true", help="show the reasoning, step by step")
    text = "list the codes that fit, up to N of them (default: 50)"
    solve.add_argument("--list", metavar="N", type=_parse_count, nargs="?", const=50, help=text)


def _add_review_args(review: _Parser) -> None:
    review.add_written_game()
    review.add_argument("--secret", metavar="CODE", help="the code, to show which peg earned which mark")


def _add_puzzle_args(puzzle: _Parser) -> None:
    levels = [level.value for level in Difficulty]
    puzzle.add_argument("--level", choices=levels, type=str.lower, help="the hardest step that it needs")
    puzzle.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same puzzle")
    puzzle.add_argument("--count", metavar="N", type=_parse_count, help="that many, from the seed upwards")
    text = "write them as a web page to print, with the answers; - for standard output"
    puzzle.add_argument("--sheet", metavar="FILE", help=text)
    _add_json(puzzle)


def _add_code_arg(challenge: _Parser) -> None:
    challenge.add_argument("code", metavar="CODE", help="the code for your friend to crack")


def _add_results_args(results: _Parser) -> None:
    results.add_argument("files", metavar="FILE", nargs="+", help="a chat or messages; - for standard input")
    _add_table_forms(results)


def _add_bench_args(bench: _Parser) -> None:
    player = bench.add_mutually_exclusive_group()
    _add_strategy_option(player)
    text = "a program that is sent each position as a line of JSON, and answers with a guess"
    player.add_argument("--bot", metavar="COMMAND", help=text)
    bench.add_limit()
    text = "N random codes, instead of every code"
    bench.add_argument("--games", metavar="N", type=_parse_count, help=text)
    bench.add_argument("--seed", metavar="N", type=int, default=0, help="picks those codes (default: 0)")
    text = "for a bot's answer (default: 60)"
    bench.add_argument("--timeout", metavar="SECONDS", type=_parse_seconds, help=text)
    text = "write each game there, as a line of JSON; - for standard output"
    bench.add_argument("--log", metavar="FILE", help=text)
    _add_json(bench)


def _add_tree_args(tree: _Parser) -> None:
    _add_strategy_option(tree)
    tree.add_limit()
    form = tree.add_mutually_exclusive_group()
    _add_json(form)
    form.add_argument("--dot", action="store_true", help="print a graph, for Graphviz")


def _add_strategy_option(options: argparse._ActionsContainer) -> None:
    names = ("first", "knuth", "parts", "best")
    options.add_argument("--strategy", choices=names, type=str.lower, default="best", help="(default: best)")


def _add_export_args(export: _Parser) -> None:
    export.add_argument("file", metavar="FILE", help="the file to write; - for standard output")


def _add_import_args(merge: _Parser) -> None:
    text = "an exported file or a pegwise.db; - for standard input"
    merge.add_argument("files", metavar="FILE", nargs="+", help=text)
    whose = merge.add_mutually_exclusive_group()
    whose.add_argument("--mine", action="store_true", help="the games are yours, whatever you said before")
    whose.add_argument("--friend", action="store_true", help="a new player in the file is a friend")


_WITHOUT_BOARD = ("export", "import", "results")
# Each command's name, its summary, the arguments of an example, and the function that adds its arguments.
_COMMANDS = (
    ("play", "go straight into a one-player game", "--board classic --name Ann", _add_play_args),
    ("scores", "print the score table", "--board 4x6 --json", _add_table_forms),
    ("stats", "print each player's record", "--board classic", _add_json),
    ("solve", "what a game proves, and the best next guess", "game.txt --steps", _add_solve_args),
    ("review", "review a written game, or your last one", "game.txt --board classic", _add_review_args),
    ("learn", "open the lessons", "--ui terminal", _Parser.add_ui),
    ("puzzle", "print a deduction puzzle", "--board classic --level easy", _add_puzzle_args),
    ("challenge", "print a text that lets a friend crack your code", "3632 --board classic", _add_code_arg),
    ("results", "turn a class's messages into one table", "chat.txt --csv class.csv", _add_results_args),
    ("bench", "report how well the engine or your bot plays", "--board classic", _add_bench_args),
    ("tree", "print a strategy's guess after any marks", "--board classic --limit 5", _add_tree_args),
    ("export", "copy all saved data to a file, for another device", "games.pegwise", _add_export_args),
    ("import", "merge in files from your other devices, or from friends", "games.pegwise", _add_import_args),
)


def parse(arguments: list[str]) -> argparse.Namespace:
    """Return the command and the options on a command line. Raises `BadUsage` if they make no sense."""
    description = "Mastermind, as on the Amiga and the Psion, with a coach."
    parser = _Parser(given={}, prog="pegwise", description=description, epilog=_EXAMPLES)
    parser.add_argument("--version", action="version", version=f"pegwise {__version__}")
    parser.add_ui(default=None)
    parser.add_board(default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands", prog="pegwise")
    for name, summary, example, add_arguments in _COMMANDS:
        command = commands.add_parser(
            name,
            given=parser.given,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"example:\n  pegwise {name} {example}",
        )
        if name not in _WITHOUT_BOARD:
            command.add_board()
        add_arguments(command)
    args = parser.parse_args(arguments)
    if args.ui and args.command not in (None, "play", "learn"):
        parser.error(f"{args.command} has no --ui: it always uses plain text")
    for option in ("sheet", "log"):
        if getattr(args, option, None) == "-" and args.json:
            parser.error(f"--{option} - and --json would both print. Name a file, or leave --json out")
    if args.board and args.command in _WITHOUT_BOARD:
        parser.error(f"{args.command} has no --board: it takes every board's games")
    return args
