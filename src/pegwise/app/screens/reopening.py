"""Opens the screens that a bookmark names, after a browser has reloaded the page."""

from contextlib import suppress

from pegwise.app.flow.bookmarks import read_bookmark
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, ScreenAddress
from pegwise.app.screens.friends.class_results import tables_screen
from pegwise.app.screens.friends.comparison import ComparisonScreen
from pegwise.app.screens.learn.lessons.navigation import LessonMenuScreen
from pegwise.app.screens.learn.lessons.part_screens import lesson_screen
from pegwise.app.screens.learn.puzzle_menu import PuzzleMenuScreen, PuzzleSheetScreen
from pegwise.app.screens.new_games import restart_unsaved_match
from pegwise.app.screens.referee import Phase, Referee
from pegwise.app.screens.results.calendar import CalendarScreen
from pegwise.app.screens.results.progress import ProgressScreen
from pegwise.app.screens.standings import Standings
from pegwise.app.screens.start.send_code import SendCodeScreen
from pegwise.app.screens.wiring import assistant_screen, friends_screen
from pegwise.core.match import Difficulty, Rival
from pegwise.core.rules import Rules
from pegwise.formats.challenges.messages import find_links


def open_bookmark(flow: Flow, bookmark: str) -> None:
    """Go back to where `Flow.bookmark` was taken, or as near as the saved games still allow."""
    addresses, events = read_bookmark(bookmark)
    flow.go_to_title()
    with suppress(ValueError, TypeError, LookupError):  # another version may have written the address
        if all(_open_address(flow, address) for address in addresses):
            flow.replay_events(events)


def _open_address(flow: Flow, address: ScreenAddress) -> bool:
    """Open the screen at an address. Return False if another opened, as when a game has moved on."""
    match address:
        case ["match", phase, match_id, rival, start]:
            if match := flow.store.match(match_id):
                referee = Referee(flow, match, match_id)
                referee.rival = Rival(*rival) if rival else None
                referee.restore_phase(Phase(phase))
            elif start:
                restart_unsaved_match(flow, *start)
        case ["send", text]:
            if sent := find_links(text)[0].result:
                flow.show(SendCodeScreen(flow, sent._replace(player=flow.store.player)))
        case ["comparison", challenge, friend_id]:
            standings = Standings(flow.store)
            if standings.mine(challenge) and standings.others_at(challenge):
                flow.show(ComparisonScreen(flow, challenge, friend_id))
        case _:
            if screen := _screen_at(flow, address):
                flow.show(screen)
    # Matches' ids aren't compared: a game that was never saved starts again under a new one.
    return [*flow.top_screen.address[:2]] == [*address[:2]]


def _screen_at(flow: Flow, address: ScreenAddress) -> Screen | None:
    """Return the screen at an address that depends on no saved game."""
    match address:
        case ["lessons"]:
            return LessonMenuScreen(flow)
        case ["lessons", name, part]:
            return lesson_screen(flow, name, part)
        case ["puzzles", board]:
            return PuzzleMenuScreen(flow, Rules.named(board))
        case ["puzzles", board, level, seed]:
            return PuzzleSheetScreen(flow, Rules.named(board), Difficulty(level), int(seed))
        case ["calendar", board, months_back]:
            return CalendarScreen(flow, Rules.named(board), max(int(months_back), 0))
        case ["progress"]:
            return ProgressScreen(flow)
        case ["friends"]:
            return friends_screen(flow)
        case ["results", tables, warnings]:
            return tables_screen(flow, tables, warnings)
        case ["assistant"]:
            return assistant_screen(flow)
        case _:
            return None
