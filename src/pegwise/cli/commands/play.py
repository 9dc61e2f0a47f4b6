"""The commands that open a screen: `pegwise` alone, `play` and `learn`."""

from argparse import Namespace
from collections.abc import Callable
from datetime import date
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.learn.lessons.navigation import LessonMenuScreen
from pegwise.app.screens.links import open_links
from pegwise.cli.launch import launch
from pegwise.cli.parser import TODAY, BadUsage, chosen_board, errors_about
from pegwise.cli.saved_data import query_store
from pegwise.core.daily import read_day
from pegwise.core.names import read_name
from pegwise.core.players import Player
from pegwise.core.rules import read_secret
from pegwise.formats.challenges.messages import find_links, read_whole_challenge
from pegwise.store import SavedMatch, Store


def run_title(args: Namespace) -> int:
    """Run the game from its title screen, as `pegwise` with no command does."""
    return launch(args.ui, args.board)


def run_learn(args: Namespace) -> int:
    """Run the game from the menu of lessons."""
    return launch(args.ui, args.board, lambda flow: flow.show(LessonMenuScreen(flow)))


def run_play(args: Namespace) -> int:
    """Run a new one-player game or, with `--resume`, the latest unfinished match."""
    return launch(args.ui, args.board, _prepare_resume(args) if args.resume else _prepare_new_game(args))


def _prepare_new_game(args: Namespace) -> Callable[[Flow], None]:
    """Check the options, before a window opens or anything is saved. Return what starts their game."""
    rules = chosen_board(args)
    with errors_about("--name"):
        name = None if args.name is None else read_name(args.name)
    if args.secret is not None:
        with errors_about("--secret"):
            secret = read_secret(rules, args.secret)
        return lambda flow: new_games.start_given(flow, rules, secret, name)
    if args.daily == TODAY:
        return lambda flow: new_games.open_daily(flow, rules, name)
    if args.daily is not None:
        with errors_about("--daily"):
            day = read_day(args.daily, date.today())
        return lambda flow: new_games.start_daily(flow, rules, day, name)
    if args.challenge is not None:
        with errors_about("--challenge"):
            links = find_links(args.challenge) or [read_whole_challenge(args.challenge)]
        board = links[0].rules
        if args.board not in (None, board):
            raise BadUsage(f"That challenge is on {board.name}, not {rules.name}.", "Leave --board out.")

        def open_challenge(flow: Flow) -> None:
            new_games.play_as(flow, name)
            open_links(flow, links)

        return open_challenge
    return lambda flow: new_games.start_solo(flow, rules, name)


def _prepare_resume(args: Namespace) -> Callable[[Flow], None]:
    """Return a function that resumes the latest unfinished match. Raises `BadUsage` if there is none."""
    if args.name is not None:
        raise BadUsage("A resumed game keeps its players' names.", "Leave out --name or --resume.")
    board = args.board.name if args.board else None
    if found := query_store(partial(_latest_unfinished, board=board)):
        player, saved = found

        def resume(flow: Flow) -> None:
            flow.store.switch_to(player)
            new_games.resume(flow, saved.id, saved.match)

        return resume
    where = f" on {board}" if board else ""
    raise BadUsage(f"There is no unfinished game{where}.", "Start one with 'pegwise play'.")


def _latest_unfinished(store: Store, board: str | None) -> tuple[Player, SavedMatch] | None:
    """Return the latest unfinished match of whoever is playing or, failing that, of another player here."""
    playing = store.player
    found = [
        (player, saved)
        for player in store.players()
        if not player.is_friend
        for saved in store.unfinished_matches(player=player)
        if board in (None, saved.match.rules.name)
    ]
    return max(found, key=lambda each: (each[0] == playing, each[1].saved_at), default=None)
