"""Previews: frames that are drawn ahead, for the page to show while Python starts on the next visit."""

from collections.abc import Iterator
from datetime import date, timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common.daily_outcomes import game_that_keeps_streak
from pegwise.app.screens.new_games import open_daily
from pegwise.app.screens.play.early_game import early_game
from pegwise.app.screens.play.mark_explainer import is_beginner
from pegwise.app.screens.referee import Phase, Referee
from pegwise.app.view.board import Board
from pegwise.app.view.events import Key, Press
from pegwise.core.match import Match, Origin
from pegwise.core.rules import NAMED, code_at
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.screens import view_html
from pegwise.wording.languages import language_in_use

_KEYS_TO_A_BOARD = (Key.ENTER, "G", "R")  # the title's keys that may open a board at once


class Previews:
    """Draws the previews. It keeps the empty boards, which are most of the work and seldom change."""

    def __init__(self) -> None:
        self._empty_boards: dict[str, object] = {}
        self._drawn_for: object = None  # all that changes how those look

    def draw(self, flow: Flow) -> dict[str, object]:
        """Return the `frames` with which a visit may begin, by route. This changes the flow's saved data.

        A route is "" for the title screen, and `key:G` for what that key opens from there. `daily classic`
        and `challenge classic` are empty boards, for a code that is new to the player. A code that isn't new
        has a route of its own in `known`, such as `daily classic 2026-03-29` or `challenge classic 1234`. Of
        those, only today's dailies have frames.
        """
        store, today = flow.store, flow.today()
        # While a streak hangs on an unfinished daily, the title leads to that game, today or tomorrow.
        is_hanging = any(game_that_keeps_streak(flow, today - timedelta(days=ago)) for ago in (0, 1))
        daily_board, known = "" if is_hanging else flow.board.name, sorted(set(_known_routes(flow)))
        frames = _frames_of(flow, _visit_games(flow))
        situation = store.player.label, is_beginner(store), flow.settings, language_in_use()
        if situation != self._drawn_for:
            self._drawn_for, self._empty_boards = situation, _frames_of(flow, _visit_empty_boards(flow))
        return {"known": known, "daily_board": daily_board, "frames": frames | self._empty_boards}


def _frames_of(flow: Flow, routes: Iterator[str]) -> dict[str, object]:
    """Return the frame of each screen that `routes` opens, with the game that the page may mark on it."""
    app, frames = WebApp(flow), dict[str, object]()
    for route in routes:
        flow.do(lambda _flow: None)
        game = early_game(flow)
        early = game and game._asdict() | {"next_turn": game.next_turn and view_html(game.next_turn)}
        frames[route] = app.build_frame()._asdict() | {"early": early}
    return frames


def _route_to(board: str, day: date | str | None, code: str) -> str:
    return f"daily {board} {day}" if day else f"challenge {board} {code}"


def _known_routes(flow: Flow) -> Iterator[str]:
    """Yield the route of each daily that the player has begun, and of each code that a link could answer."""
    for board, day, code in flow.store.codes_met():
        yield from (_route_to(board, day, code), _route_to(board, None, code))
    for result in flow.store.challenge_results():
        yield _route_to(result.rules.name, None, result.code)


def _visit_games(flow: Flow) -> Iterator[str]:
    """Open the title, the boards that it leads to and today's dailies. Yield each route while it shows."""
    today = flow.today()
    flow.do(Flow.go_to_title)
    yield ""
    for key in _KEYS_TO_A_BOARD:
        flow.do(Flow.go_to_title)
        flow.send(Press(key))
        if isinstance(flow.view.body, Board):
            yield spot_name("key", key)
    for rules in {saved.match.rules for saved in flow.store.daily_attempts(today, today)}:
        open_daily(flow, rules)
        yield _route_to(rules.name, today, "")


def _visit_empty_boards(flow: Flow) -> Iterator[str]:
    """Open an empty daily and an empty challenge on each named board. Yield each route while it shows."""
    for rules in NAMED.values():
        for origin, day in (Origin.DAILY, flow.today()), (Origin.CHALLENGE, None):
            empty = Match(rules, (flow.store.player,), origin, day=day).with_secret(code_at(rules, 0))
            Referee(flow, empty).go_to(Phase.CRACKING)
            yield f"{origin} {rules.name}"
