"""Opens a screen directly: from a link or a pasted message, or from a bookmark after a reload."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from pegwise.app.flow.bookmarks import read_bookmark
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ScreenAddress
from pegwise.app.screens import destinations
from pegwise.app.screens.common import captions
from pegwise.app.screens.common.received import keep_results
from pegwise.app.screens.new_games import open_challenge, open_daily, restart_unsaved_match
from pegwise.app.screens.referee import Phase, Referee
from pegwise.app.screens.standings import Standings
from pegwise.app.view.controls import Message
from pegwise.core.challenges import ChallengeResult, id_from_day
from pegwise.core.errors import BadDate, BadInput
from pegwise.core.match import Difficulty, Rival
from pegwise.core.rules import Rules
from pegwise.formats.challenges.links import Link
from pegwise.formats.challenges.messages import find_links, read_link
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _

_DAYS_SEARCHED = 400  # for the daily that a kept result belongs to


def open_links(flow: Flow, links: Sequence[Link]) -> None:
    """Open the first of a message's links that isn't the player's own, and keep every result for its code.

    A reply often quotes what it answers. Raises `BadInput` for a daily whose day hasn't come here.
    """
    me = flow.store.player
    rules, result, day = min(links, key=lambda link: bool(link.result and link.result.player == me))
    if day and day > flow.today():
        cause = _("That is the code for {day}, which hasn't come here yet.", day=short_date(day))
        raise BadDate(cause, _("Open the link again on that day."))
    if not result:
        open_daily(flow, rules, day=day)
        return
    others = [link.result for link in links if link.result and link.result.challenge == result.challenge]
    open_result(flow, keep_results(flow.store, dict.fromkeys([result, *others]))[0])


def open_result(flow: Flow, result: ChallengeResult) -> None:
    """Show who won if the player has finished a result's challenge or set its code. Otherwise, play it."""
    standings, challenge = Standings(flow.store), result.challenge
    played, mine = flow.store.game_at_challenge(challenge), standings.mine(challenge)
    is_own = result.player == standings.me
    if is_own and mine and not played and standings.others_at(challenge):
        flow.jump_to(destinations.ToClassResults(challenge))
        return
    if mine and standings.others_at(challenge):
        flow.jump_to(destinations.ToComparison(challenge, result.player.id))
    elif played and len(played.match.players) == 1:
        Referee(flow, played.match, played.match_id).go_to(Phase.RESULT)
    elif mine:
        flow.jump_to(destinations.ToSendCode(mine))
    else:
        rival = Rival(result.player.reported_name, result.score, result.hinted) if result.score else None
        if day := _day_of(flow, result):
            open_daily(flow, result.rules, day=day)
            if rival:
                flow.top_screen.message = Message(captions.rivals_result(result.rules, rival))
        else:
            open_challenge(flow, result, rival)
    if is_own:
        flow.top_screen.message = Message(_("That is your own link. Send it to a friend."))


def _day_of(flow: Flow, result: ChallengeResult) -> date | None:
    """Return the day whose daily code a result is for, if it is for one."""
    days = (flow.today() - timedelta(days=ago) for ago in range(_DAYS_SEARCHED))
    return next((day for day in days if id_from_day(result.rules, day) == result.challenge), None)


def follow_link(flow: Flow, link: str) -> None:
    """Open a link, or its fragment alone. Go to the title screen if it is damaged or opens nothing."""
    flow.go_to_title()
    try:
        if target := read_link(link):
            open_links(flow, [target])
    except BadInput as error:
        flow.top_screen.show_error(error)


def open_bookmark(flow: Flow, bookmark: str) -> None:
    """Go back to where `Flow.bookmark` was taken, or as near as the saved games still allow."""
    addresses, events = read_bookmark(bookmark)
    flow.go_to_title()
    with suppress(ValueError, TypeError, LookupError):  # another version may have written the address
        if all(_open_address(flow, address) for address in addresses):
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
            if sent := find_links(text)[0].result:
                flow.jump_to(destinations.ToSendCode(sent._replace(player=flow.store.player)))
        case ["comparison", challenge, friend_id]:
            standings = Standings(flow.store)
            if standings.mine(challenge) and standings.others_at(challenge):
                flow.jump_to(destinations.ToComparison(challenge, friend_id))
        case _:
            _open_plain_address(flow, address)
    # Matches' ids aren't compared: a game that was never saved starts again under a new one.
    return [*flow.top_screen.address[:2]] == [*address[:2]]


def _open_plain_address(flow: Flow, address: ScreenAddress) -> None:
    """Open the screen at an address that depends on no saved game."""
    match address:
        case ["lessons"]:
            flow.show(destinations.ToLessons())
        case ["lessons", *part]:
            flow.show(destinations.ToLesson(*part))
        case ["puzzles", board]:
            flow.show(destinations.ToPuzzles(Rules.named(board)))
        case ["puzzles", board, level, seed]:
            flow.show(destinations.ToPuzzleSheet(Rules.named(board), Difficulty(level), int(seed)))
        case ["calendar", board, months_back]:
            flow.show(destinations.ToCalendar(Rules.named(board), max(int(months_back), 0)))
        case ["progress"]:
            flow.show(destinations.ToProgress())
        case ["friends"]:
            flow.show(destinations.ToFriends())
        case ["results", tables, warnings]:
            flow.jump_to(destinations.ToResultTables(tables, warnings))
        case ["assistant"]:
            flow.jump_to(destinations.ToAssistant())
        case _:
            pass
