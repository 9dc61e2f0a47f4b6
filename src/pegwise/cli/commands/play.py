"""`pegwise play`."""

from argparse import Namespace
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.new_games import resume
from pegwise.cli.launch import launch
from pegwise.cli.parser import TODAY, BadUsage
from pegwise.cli.saved import look_up
from pegwise.core.daily import read_day
from pegwise.core.errors import BadInput
from pegwise.core.names import read_name
from pegwise.core.rules import AMIGA, Rules, read_secret
from pegwise.formats.challenges.texts import read_challenge

T = TypeVar("T")
Start = Callable[[Flow], None]


def run(args: Namespace) -> int:
    return launch(args.ui, args.board, _resumed(args) if args.resume else _new_game(args))


def _new_game(args: Namespace) -> Start:
    """Everything is checked here, before a window opens or anything is saved."""
    rules: Rules = args.board or AMIGA
    name = None if args.name is None else _option("--name", lambda: read_name(args.name))
    if args.secret is not None:
        secret = _option("--secret", lambda: read_secret(rules, args.secret))
        return lambda flow: new_games.start_given(flow, rules, secret, name)
    if args.daily == TODAY:
        return lambda flow: new_games.open_daily(flow, rules, name)
    if args.daily is not None:
        day = _option("--daily", lambda: read_day(args.daily, date.today()))
        return lambda flow: new_games.start_daily(flow, rules, day, name)
    if args.challenge is not None:
        challenge = _option("--challenge", lambda: read_challenge(args.challenge))
        board = challenge.rules
        if args.board not in (None, board):
            raise BadUsage(f"That challenge is on {board.name}, not {rules.name}.", "Leave --board out.")
        return lambda flow: new_games.open_challenge(flow, challenge, name)
    return lambda flow: new_games.start_solo(flow, rules, name)


def _resumed(args: Namespace) -> Start:
    if args.name is not None:
        raise BadUsage("A resumed game keeps its players' names.", "Leave out --name or --resume.")
    unfinished = look_up(lambda store: store.unfinished())
    board = args.board.name if args.board else None
    for saved in unfinished:
        if board in (None, saved.match.rules.name):
            return partial(resume, match_id=saved.id, match=saved.match)
    raise BadUsage(
        f"There is no unfinished game{f' on {board}' if board else ''}.", "Start one with 'pegwise play'."
    )


def _option(name: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except BadInput as error:
        raise BadUsage(f"{name}: {error.cause}", error.cure) from None
