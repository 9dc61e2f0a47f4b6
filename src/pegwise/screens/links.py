"""Opening straight on a game: from a link, or on coming back after a restart."""

from pegwise.challenges.links import Daily, read_link
from pegwise.challenges.texts import Challenge
from pegwise.core.errors import BadInput
from pegwise.flow.flow import Flow
from pegwise.screens import destinations
from pegwise.screens.new_games import accept_challenge, open_daily, resume


def follow_link(flow: Flow, link: str) -> None:
    """A link, or its fragment alone. One that opens nothing leads to the title."""
    try:
        target = read_link(link)
    except BadInput as error:
        flow.go_to_title()
        flow.showing.complain(error)
        return
    match target:
        case Daily(rules):
            open_daily(flow, rules)
        case Challenge():
            accept_challenge(flow, target)
        case None:
            flow.go_to_title()


def return_to(flow: Flow, bookmark: str) -> None:
    """Go back to where `Flow.bookmark` was taken, or else to the title."""
    if (match := flow.store.match(bookmark)) and not match.over:
        resume(flow, bookmark, match)
    elif bookmark == flow.store.daily(flow.board).id:
        open_daily(flow, flow.board)
    elif bookmark == destinations.Assistant.BOOKMARK:
        flow.go(destinations.Assistant())
    else:
        flow.go_to_title()
