"""Previews: frames that are drawn ahead, for the page to show while Python starts on the next visit."""

from collections.abc import Iterator
from datetime import date, timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common.daily_outcomes import DAILY_KEY, game_that_keeps_streak
from pegwise.app.screens.new_games import open_daily, resume
from pegwise.app.screens.play.early_game import early_game
from pegwise.app.screens.referee import Phase, Referee
from pegwise.app.view.board import Board
from pegwise.app.view.events import Key, Press
from pegwise.core.match import Match, Origin
from pegwise.core.rules import NAMED, Rules, code_at
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.screens import view_html

_KEYS_TO_A_BOARD = (Key.ENTER, "G", "R")  # the title's keys that may open a board at once
_MOST_RESUMED = 3  # unfinished games whose links get a preview


def draw_previews(flow: Flow) -> dict[str, object]:
    """Return a preview for each route by which a visit may begin. This changes the flow's saved data.

    | Route | Leads to |
    | "" | the title screen |
    | `key:G` | what that key opens from the title. For the daily's key it is the name of a board |
    | `daily classic`, `challenge classic` | an empty board, for a code that is new to the player |
    | `daily classic 2026-03-29`, `challenge classic 1234` | a code that isn't. With None, only Python knows |
    """
    app, board = WebApp(flow), flow.board
    previews: dict[str, object] = dict.fromkeys(_routes_to_known_codes(flow))
    # While a streak hangs on an unfinished daily, its key leads to that game, today or tomorrow.
    if not any(game_that_keeps_streak(flow, flow.today() - timedelta(days=ago)) for ago in (0, 1)):
        previews[spot_name("key", DAILY_KEY)] = board.name
    for route in _visit_routes(flow, {*NAMED.values(), Rules.named(board.name)}):
        flow.do(lambda _flow: None)
        game = early_game(flow)
        early = game and game._asdict() | {"next_turn": game.next_turn and view_html(game.next_turn)}
        previews[route] = app.build_frame()._asdict() | {"early": early}
    return previews


def _route_to(board: str, day: date | str | None, code: str) -> str:
    return f"daily {board} {day}" if day else f"challenge {board} {code}"


def _routes_to_known_codes(flow: Flow) -> Iterator[str]:
    """Yield the route of each daily that the player has begun, and of each code that a link could answer."""
    for board, day, code in flow.store.codes_met():
        yield from (_route_to(board, day, code), _route_to(board, None, code))
    for result in flow.store.challenge_results():
        yield _route_to(result.rules.name, None, result.code)


def _visit_routes(flow: Flow, boards: set[Rules]) -> Iterator[str]:
    """Open each screen that gets a preview, and yield its route while it is showing."""
    today = flow.today()
    yield ""
    for key in _KEYS_TO_A_BOARD:
        flow.do(Flow.go_to_title)
        flow.send(Press(key))
        if isinstance(flow.view.body, Board):
            yield spot_name("key", key)
    for saved in flow.store.unfinished_matches(_MOST_RESUMED):
        match = saved.match
        if match.origin is Origin.CHALLENGE or match.day not in (None, today):
            resume(flow, saved.id, match)
            yield _route_to(match.rules.name, match.day, match.game.secret)
    for rules in {saved.match.rules for saved in flow.store.daily_attempts(today, today)}:
        open_daily(flow, rules)
        yield _route_to(rules.name, today, "")
    for rules in sorted(boards):
        for origin, day in (Origin.DAILY, today), (Origin.CHALLENGE, None):
            empty = Match(rules, (flow.store.player,), origin, day=day).with_secret(code_at(rules, 0))
            Referee(flow, empty).go_to(Phase.CRACKING)
            yield f"{origin} {rules.name}"
