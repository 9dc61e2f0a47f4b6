"""The Share button, which asks for the player's name before their first link goes out."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormScreen, name_field
from pegwise.app.flow.screen import back_button
from pegwise.app.screens.common.names import own_players
from pegwise.app.screens.common.share_text import share_lines
from pegwise.app.screens.standings import result_of
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.views import View
from pegwise.core.challenges import ChallengeResult
from pegwise.core.errors import BadInput
from pegwise.core.match import PlayedGame
from pegwise.core.names import given_name, name_key
from pegwise.wording.messages import _


def share_button() -> Button:
    return Button(_("Share"), "S")


class _NameForm(FormScreen):
    """Asks for a name. Its button holds the whole message, since a browser shares only during a tap."""

    can_be_reopened = False

    def __init__(self, flow: Flow, write: Callable[[str], str], send: Callable[[str], None]) -> None:
        tip = _("Your friend will see who the message is from. You can leave it empty.")
        fields = [name_field(_("Name"), "")]
        super().__init__(flow, _("What is your name?"), fields, send, tip=tip, over=flow.top_screen)
        self._write = write

    def view(self) -> View:
        message = ""
        with suppress(BadInput):  # a name that will be refused sends nothing
            name = given_name(self._texts[0])
            taken = {name_key(player.name) for player in own_players(self.flow)}
            if not name or name_key(name) not in taken:
                message = self._write(name)
        send = Button(_("Share"), Key.ENTER, Weight.MAIN, copies=message)
        return super().view()._replace(buttons=(back_button(), send))


class Outgoing(NamedTuple):
    """A result or a code that is ready to send."""

    flow: Flow
    result: ChallengeResult
    write: Callable[[str], str]  # the whole message, from a name that isn't saved yet, or else from ""
    has_link: bool = True

    def button(self, button: Button | None = None) -> Button:
        """Return the button that sends the message. While the name is still to be asked, it sends nothing."""
        button = button or share_button()
        return button if self.needs_name else button._replace(copies=self.write(""))

    def press(self) -> None:
        """Act on a press of `button`."""
        if self.needs_name:
            self.flow.show(_NameForm(self.flow, self.write, self._send_with_name))
        else:
            self._note_as_sent()

    @property
    def needs_name(self) -> bool:
        player = self.flow.store.player
        is_signed = self.has_link and player == self.result.player
        return is_signed and not player.name and player.id not in self._nameless_ids()

    def _nameless_ids(self) -> list[str]:
        """Return the ids of the players who were asked for a name, and gave none."""
        return self.flow.store.settings().get("nameless", "").split()

    def _send_with_name(self, name: str) -> None:
        """Save the name, or that the player gave none, and then close its form and send the message."""
        flow, player = self.flow, self.flow.store.player
        if name := given_name(name):
            flow.store.rename(player, name)
        else:
            flow.store.save_settings(nameless=" ".join([*self._nameless_ids(), player.id]))
        flow.back()
        flow.copy(self.write(""))
        self._note_as_sent()

    def _note_as_sent(self) -> None:
        """Remember the challenge, so that a reply to it is known for one."""
        player = self.flow.store.player
        setter = self.result._replace(player=player, score=None, hinted=False, guesses=())
        self.flow.store.add_challenge_results([self.result if self.result.player == player else setter])
        self.flow.top_screen.on_shared()


def outgoing_game(flow: Flow, played: PlayedGame) -> Outgoing:
    has_link = bool(flow.site) or played.match.day != flow.today()
    return Outgoing(
        flow, result_of(flow.store, played), lambda name: "\n".join(share_lines(flow, played, name)), has_link
    )
