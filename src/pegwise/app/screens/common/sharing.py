"""The Share button, which asks for the player's name before their first link goes out."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.app.flow.dialogs import Dialog, cancel_choice
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormScreen, name_field
from pegwise.app.screens.common.share_text import share_lines
from pegwise.app.screens.standings import result_of
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.core.challenges import ChallengeResult
from pegwise.core.match import PlayedGame
from pegwise.core.names import given_name
from pegwise.wording.messages import _

SHARE = Button("Share", "S")


class Outgoing(NamedTuple):
    """A result or a code that is ready to send."""

    flow: Flow
    result: ChallengeResult
    write: Callable[[], str]  # the whole message, with the name that the player has by then
    has_link: bool = True

    def button(self, button: Button = SHARE) -> Button:
        """Return the button that sends the message. While the name is still to be asked, it sends nothing."""
        return button if self.needs_name else button._replace(copies=self.write())

    def press(self) -> None:
        """Act on a press of `button`."""
        if not self.needs_name:
            self._note_as_sent()
            return
        flow, tip = self.flow, _("Your friend will see who the message is from. You can leave it empty.")
        fields, over = [name_field(_("Name"), "")], flow.top_screen
        form = FormScreen(
            flow, _("What is your name?"), fields, self._take_name, action=_("Next"), tip=tip, over=over
        )
        form.can_be_reopened = False
        flow.show(form)

    @property
    def needs_name(self) -> bool:
        player = self.flow.store.player
        is_signed = self.has_link and player == self.result.player
        return is_signed and not player.name and player.id not in self._nameless_ids()

    def _nameless_ids(self) -> list[str]:
        """Return the ids of the players who were asked for a name, and gave none."""
        return self.flow.store.settings().get("nameless", "").split()

    def _take_name(self, name: str) -> None:
        """Save the answer, and offer to send. A browser lets a page share only during a tap of its own."""
        flow, player = self.flow, self.flow.store.player
        if name := given_name(name):
            flow.store.rename(player, name)
            text = _("Your message will say that it is from {name}.", name=name)
        else:
            flow.store.save_settings(nameless=" ".join([*self._nameless_ids(), player.id]))
            text = _("Your message will have no name. You can add one later, in Settings.")
        flow.back()
        send = Button(_("Share"), Key.ENTER, Weight.MAIN, copies=self.write()), self._note_as_sent
        flow.show(Dialog(flow, _("Ready to send"), text, cancel_choice(_("Not now")), send))

    def _note_as_sent(self) -> None:
        """Remember the challenge, so that a reply to it is known for one."""
        player = self.flow.store.player
        setter = self.result._replace(player=player, score=None, hinted=False, guesses=())
        self.flow.store.add_challenge_results([self.result if self.result.player == player else setter])
        self.flow.top_screen.on_shared()


def outgoing_game(flow: Flow, played: PlayedGame) -> Outgoing:
    has_link = bool(flow.site) or played.match.day != flow.today()
    return Outgoing(
        flow, result_of(flow.store, played), lambda: "\n".join(share_lines(flow, played)), has_link
    )
