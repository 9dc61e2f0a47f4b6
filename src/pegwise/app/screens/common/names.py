"""The names of this device's players: who has which, and giving one."""

from contextlib import suppress

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormScreen, name_field
from pegwise.core.errors import BadName
from pegwise.core.names import is_given
from pegwise.core.players import Player
from pegwise.wording.messages import _


def own_players(flow: Flow) -> list[Player]:
    return [player for player in flow.store.players() if not player.is_friend]


def ask_for_name(flow: Flow, player: Player) -> None:
    """Open the form that gives a player a name, or changes it."""

    def rename(name: str) -> None:
        flow.store.rename(player, name)
        flow.back()

    fields, tip = [name_field(_("Name"), player.name)], _("Your games and your streak stay yours.")
    flow.show(
        FormScreen(flow, _("Your name"), fields, rename, action=_("Save"), tip=tip, over=flow.top_screen)
    )


def name_if_nameless(flow: Flow, name: str) -> None:
    """Give a typed name to whoever is playing, if they have none and no other player here has this one."""
    if is_given(name) and not flow.store.player.name:
        with suppress(BadName):
            flow.store.rename(flow.store.player, name)
