"""The form that takes a whole class's messages, and the tables that it makes of them."""

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormScreen
from pegwise.app.flow.screen import BACK, NoticeScreen
from pegwise.app.screens.common.received import keep_results
from pegwise.app.screens.friends import words
from pegwise.app.view.page import Block, Heading, Page
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.errors import BadInput
from pegwise.formats.challenges.results import group_results, read_chat
from pegwise.wording.messages import _


def paste_form(flow: Flow) -> FormScreen:
    def show_tables(text: str) -> None:
        """Show what `pegwise results` would, and keep the results for the player's own challenges."""
        sightings, damaged = read_chat(text)
        groups = group_results(sightings)
        if not groups:
            raise BadInput(words.damaged_line(damaged[0]) if damaged else words.no_results(), "")
        # A daily's bare headline may be the player's own.
        results = [each for group in groups for each in group.results if each.player.id or not group.day]
        keep_results(flow.store, results, only_known=True)
        blocks: list[Block] = [*map(words.damaged_line, damaged)]
        for group in groups:
            blocks += Heading(words.class_heading(group)), words.class_table(group)
        view = View(_("Results"), Page(tuple(blocks)), (BACK,), waits_for=WaitsFor.READING)
        flow.replace(NoticeScreen(view, flow.back))

    field = FormField(_("Messages"), "", str, is_for_pasting=True)
    tip = _("Paste one message, or a whole chat. All the results in it go into one table.")
    return FormScreen(flow, _("Paste results"), [field], show_tables, action=_("Show results"), tip=tip)
