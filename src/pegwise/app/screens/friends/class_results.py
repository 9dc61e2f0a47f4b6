"""The form that takes a whole class's messages, and the tables that it makes of them."""

from collections.abc import Sequence

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormScreen
from pegwise.app.flow.screen import NoticeScreen, back_button
from pegwise.app.screens.common.received import keep_results
from pegwise.app.screens.friends import words
from pegwise.app.screens.standings import Standings
from pegwise.app.view.page import Block, Section
from pegwise.core.errors import BadInput
from pegwise.formats.challenges.results import ClassResults, group_results, rank, read_chat
from pegwise.store import Store
from pegwise.wording.messages import _


def paste_form(flow: Flow) -> FormScreen:
    def show_tables(text: str) -> None:
        """Show a table for each challenge in the text."""
        sightings, damaged = read_chat(text)
        groups = group_results(sightings)
        if not groups:
            raise BadInput(words.damaged_line(damaged[0]) if damaged else words.no_results())
        tables = [_keep_and_complete(flow.store, group) for group in groups]
        flow.replace(_screen_of_groups(flow, tables, [*map(words.damaged_line, damaged)]))

    field = FormField(_("Messages"), "", str, is_for_pasting=True)
    tip = _("Paste one message, or a whole chat. All the results in it go into one table.")
    return FormScreen(flow, _("Paste results"), [field], show_tables, action=_("Show results"), tip=tip)


def saved_results_screen(flow: Flow, challenge: str) -> NoticeScreen:
    """Return the table for a code that the player set. At least one result must have come."""
    results = sorted(Standings(flow.store).others_at(challenge), key=rank)
    return _screen_of_groups(flow, [ClassResults(results, None)], [])


def _keep_and_complete(store: Store, group: ClassResults) -> ClassResults:
    """Keep the pasted results if their challenge is known here, and add those that were saved before."""
    # A daily's bare headline may be the player's own, so it is shown but not kept.
    bare = [each for each in group.results if group.day and not each.player.id]
    kept = keep_results(store, [each for each in group.results if each not in bare], only_known=True)
    standings, challenge = Standings(store), (kept or group.results)[0].challenge
    saved, own = standings.others_at(challenge), standings.sent.get(challenge)
    if own and own.score and not any((each.score, each.hinted) == (own.score, own.hinted) for each in bare):
        saved.append(own)
    senders, named = {each.player for each in saved}, {each.outcome for each in saved if each.player.name}
    players = {player.id: player for player in store.players()}
    unsaved = [
        each._replace(player=players.get(each.player.id, each.player))
        for each in ([*kept, *bare] if kept else group.results)
        if each.player not in senders and (each.player.id or each.outcome not in named)
    ]
    return group._replace(results=sorted([*saved, *unsaved], key=rank))


def _screen_of_groups(flow: Flow, groups: list[ClassResults], warnings: list[str]) -> NoticeScreen:
    return tables_screen(
        flow, [(words.class_heading(each), words.class_table(each).rows) for each in groups], warnings
    )


def tables_screen(
    flow: Flow, tables: Sequence[tuple[str, Sequence[Sequence[str]]]], warnings: Sequence[str]
) -> NoticeScreen:
    """Return the screen that shows each heading over its rows. Its address holds them, for a reload."""
    blocks: list[Block] = [*warnings]
    for heading, rows in tables:
        blocks += Section(heading), words.table_of(rows)
    screen = NoticeScreen(_("Results"), blocks, back_button(), flow.back)
    screen.address = "results", tables, warnings
    return screen
