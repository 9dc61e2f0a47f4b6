"""The command line's grammar and its help."""

import argparse
import re
from contextlib import suppress
from typing import Any, NoReturn

from pegwise import __version__
from pegwise.core.errors import BadInput
from pegwise.core.match import Difficulty
from pegwise.core.names import visible
from pegwise.core.rules import Rules
from pegwise.wording.english import quoted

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


class _Once(argparse.Action):
    """Stores a value. Of two that differ, argparse would quietly keep the last."""

    def __call__(
        self, parser: Any, namespace: argparse.Namespace, value: Any, option: str | None = None
    ) -> None:
        if parser.given.setdefault(self.dest, value) != value:
            parser.error(f"{option} is given twice, with different values. Keep one")
        setattr(namespace, self.dest, value)


class _Parser(argparse.ArgumentParser):
    def __init__(self, given: dict[str, object], **settings: Any) -> None:
        super().__init__(**settings, formatter_class=_formatter, allow_abbrev=False)
        self.given = given  # shared with the commands' parsers
        self.register("action", None, _Once)

    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{visible(message)[:200].rstrip('.')}.", f"See '{self.prog} --help'.")

    def add_board(self, default: object = argparse.SUPPRESS) -> None:
        text = "amiga, classic, super, bulls, lock, junior, or a size: 4x6, 4x8-colours, 3x10-digits-norepeat"
        self.add_argument("--board", metavar="B", type=_board, default=default, help=text)

    def add_ui(self, default: object = argparse.SUPPRESS) -> None:
        self.add_argument("--ui", choices=FRONT_ENDS, type=str.lower, default=default, help="where to play")

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print one JSON value")

    def add_limit(self) -> None:
        self.add_argument(
            "--limit", metavar="N", type=_positive, help="the guess limit (default: the board's)"
        )

    def add_written_game(self) -> None:
        self.add_argument("file", metavar="FILE", nargs="?", help="a written game; - for standard input")
        self.add_argument(
            "--symbols", metavar="S", help="your names for the symbols: RGBYKW, 0-5 or red,green,..."
        )
        self.add_argument("--marks", metavar="M", help="what two numbers mean, such as total,exact")
        self.add_argument(
            "--key-pegs", metavar="K", help="the exact peg, then the misplaced: white,black or RW"
        )
        self.add_json()


def refuse_flags_for_files(args: argparse.Namespace, *others: str) -> None:
    """With no file to read they would be ignored, and typed marks would not mean what was asked."""
    for flag in (*others, "--marks", "--key-pegs"):
        if getattr(args, flag.removeprefix("--").replace("-", "_")) not in (None, False):
            raise BadUsage(f"{flag} needs a written game.", "Name a file, or give - for standard input.")


def _formatter(prog: str) -> argparse.HelpFormatter:
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28)


def _board(name: str) -> Rules:
    try:
        return Rules.named(name)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to 999999999")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a time. Give a number of seconds above 0")


def _play_options(play: _Parser) -> None:
    play.add_ui()
    play.add_argument("--name", metavar="N", help="the player (default: the last name used)")
    code = play.add_mutually_exclusive_group()
    code.add_argument("--secret", metavar="CODE", help="crack this code; not ranked")
    code.add_argument("--resume", action="store_true", help="go on with the latest unfinished game or match")
    code.add_argument("--daily", metavar="DATE", nargs="?", const=TODAY, help="the code of today, or of DATE")
    code.add_argument("--challenge", metavar="TEXT", help="a friend's code; not ranked")


def _scores_options(scores: _Parser) -> None:
    form = scores.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON value")
    text = "print CSV, or write it to FILE for a spreadsheet"
    form.add_argument("--csv", metavar="FILE", nargs="?", const="-", help=text)


def _solve_options(solve: _Parser) -> None:
    solve.add_written_game()
    solve.add_limit()
    solve.add_argument("--steps", action="store_true", help="show the reasoning, step by step")
    text = "list the codes that fit, up to N of them (default: 50)"
    solve.add_argument("--list", metavar="N", type=_positive, nargs="?", const=50, help=text)


def _review_options(review: _Parser) -> None:
    review.add_written_game()
    review.add_argument("--secret", metavar="CODE", help="the code, to show which peg earned which mark")


def _puzzle_options(puzzle: _Parser) -> None:
    levels = [level.value for level in Difficulty]
    puzzle.add_argument("--level", choices=levels, type=str.lower, help="the hardest step that it needs")
    puzzle.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same puzzle")
    puzzle.add_argument("--count", metavar="N", type=_positive, help="that many, from the seed upwards")
    puzzle.add_argument("--sheet", metavar="FILE", help="write them as a web page to print, with the answers")
    puzzle.add_json()


def _challenge_options(challenge: _Parser) -> None:
    challenge.add_argument("code", metavar="CODE", help="the code for your friend to crack")


def _bench_options(bench: _Parser) -> None:
    player = bench.add_mutually_exclusive_group()
    _add_strategy(player)
    text = "a program that is sent each position as a line of JSON, and answers with a guess"
    player.add_argument("--bot", metavar="COMMAND", help=text)
    bench.add_limit()
    bench.add_argument("--games", metavar="N", type=_positive, help="N random codes, instead of every code")
    bench.add_argument("--seed", metavar="N", type=int, default=0, help="picks those codes (default: 0)")
    bench.add_argument("--timeout", metavar="SECONDS", type=_seconds, help="for a bot's answer (default: 60)")
    bench.add_argument("--log", metavar="FILE", help="write each game there, as a line of JSON")
    bench.add_json()


def _tree_options(tree: _Parser) -> None:
    _add_strategy(tree)
    tree.add_limit()
    form = tree.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON value")
    form.add_argument("--dot", action="store_true", help="print a graph, for Graphviz")


def _add_strategy(options: argparse._ActionsContainer) -> None:
    strategies = ("first", "knuth", "parts", "best")
    options.add_argument(
        "--strategy", choices=strategies, type=str.lower, default="best", help="(default: best)"
    )


def _export_options(export: _Parser) -> None:
    export.add_argument("file", metavar="FILE", help="the file to write; - for standard output")


def _import_options(merge: _Parser) -> None:
    merge.add_argument("file", metavar="FILE", help="an exported file or a pegwise.db; - for standard input")


_OF_EVERY_BOARD = ("export", "import")
# Each command is run by the module of its name.
_COMMANDS = (
    ("play", "go straight into a one-player game", "--board classic --name Ann", _play_options),
    ("scores", "print the score table", "--board 4x6 --json", _scores_options),
    ("stats", "print each player's record", "--board classic", _Parser.add_json),
    ("solve", "what a game proves, and the best next guess", "game.txt --steps", _solve_options),
    ("review", "review a written game, or your last one", "game.txt --board classic", _review_options),
    ("learn", "open the lessons", "--ui terminal", _Parser.add_ui),
    ("puzzle", "print a deduction puzzle", "--board classic --level easy", _puzzle_options),
    (
        "challenge",
        "print a text that lets a friend crack your code",
        "3632 --board classic",
        _challenge_options,
    ),
    ("bench", "report how well the engine or your bot plays", "--board classic", _bench_options),
    (
        "tree",
        "print a strategy's guess after any marks",
        "--board classic --limit 5",
        _tree_options,
    ),
    ("export", "copy all saved data to a file, for another device", "games.pegwise", _export_options),
    ("import", "merge in a file from another device", "games.pegwise", _import_options),
)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(
        given={},
        prog="pegwise",
        description="Mastermind, as on the Amiga and the Psion, with a coach.",
        epilog=_EXAMPLES,
    )
    parser.add_argument("--version", action="version", version=f"pegwise {__version__}")
    parser.add_ui(default=None)
    parser.add_board(default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands", prog="pegwise")
    for name, summary, example, add_options in _COMMANDS:
        command = commands.add_parser(
            name,
            given=parser.given,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"example:\n  pegwise {name} {example}",
        )
        if name not in _OF_EVERY_BOARD:
            command.add_board()
        add_options(command)
    args = parser.parse_args(arguments)
    if args.ui and args.command not in (None, "play", "learn"):
        parser.error(f"{args.command} has no --ui: it always uses plain text")
    if args.board and args.command in _OF_EVERY_BOARD:
        parser.error(f"{args.command} has no --board: it takes every board's games")
    if args.command == "import":  # the one name that a module can't have
        args.command = "importing"
    return args
