"""Opens a screen directly: from a link or a pasted message, or from a bookmark after a reload."""

from contextlib import suppress

from pegwise.app.flow.bookmarks import read_bookmark
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ScreenAddress
from pegwise.app.screens import destinations
from pegwise.app.screens.new_games import open_challenge, open_daily, restart_unsaved_match
from pegwise.app.screens.referee import Phase, Referee
from pegwise.core.errors import BadInput
from pegwise.core.match import Rival
from pegwise.formats.challenges.links import Link, read_link
from pegwise.formats.challenges.texts import Challenge, read_challenge


def open_link(flow: Flow, link: Link) -> None:
    if isinstance(link, Challenge):
        open_challenge(flow, link)
    else:
        open_daily(flow, link.rules)


def follow_link(flow: Flow, link: str) -> None:
    """Open a link, or its fragment alone. Go to the title screen if it is damaged or opens nothing."""
    try:
        target = read_link(link)
    except BadInput as error:
        flow.go_to_title()
        flow.top_screen.show_error(error)
        return
    if target:
        open_link(flow, target)
    else:
        flow.go_to_title()


def open_bookmark(flow: Flow, bookmark: str) -> None:
    """Go back to where `Flow.bookmark` was taken, or as near as the saved games still allow."""
    address, events = read_bookmark(bookmark)
    flow.go_to_title()
    with suppress(ValueError, TypeError, LookupError):  # another version may have written the address
        if _open_address(flow, address):
            flow.replay_events(events)


def _open_address(flow: Flow, address: ScreenAddress) -> bool:
    """Open the screen at a bookmark's address. Return False if another opened, as when a game moved on."""
    match address:
        case ["match", phase, match_id, rival, start]:
            if match := flow.store.match(match_id):
                referee = Referee(flow, match, match_id)
                referee.rival = Rival(*rival) if rival else None
                referee.restore_phase(Phase(phase))
            elif start:
                restart_unsaved_match(flow, *start)
        case ["send", text]:
            flow.jump_to(destinations.ToSendCode(*read_challenge(text)[:2]))
        case ["lessons", *part]:
            flow.jump_to(destinations.ToLessons())
            if part:
                flow.show(destinations.ToLesson(*part))
        case ["assistant"]:
            flow.jump_to(destinations.ToAssistant())
        case _:
            pass
    # Matches' ids aren't compared: a game that was never saved starts again under a new one.
    return [*flow.top_screen.address[:2]] == [*address[:2]]
