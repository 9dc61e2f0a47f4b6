"""Opens what a link or a pasted message leads to: a daily code, a challenge, or who won it."""

from collections.abc import Sequence
from datetime import date, timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import destinations
from pegwise.app.screens.common import captions
from pegwise.app.screens.common.received import keep_results
from pegwise.app.screens.new_games import open_challenge, open_daily
from pegwise.app.screens.referee import Phase, Referee
from pegwise.app.screens.standings import Standings
from pegwise.app.view.controls import Message
from pegwise.core.challenges import ChallengeResult, id_from_day
from pegwise.core.errors import BadDate, BadInput
from pegwise.core.match import Rival
from pegwise.formats.challenges.links import Link
from pegwise.formats.challenges.messages import read_link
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
