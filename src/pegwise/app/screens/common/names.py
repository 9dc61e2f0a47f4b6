"""The names of this device's players: who has which, and giving one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pegwise.app.flow.dialogs import Dialog, cancel_choice
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormScreen, name_field
from pegwise.app.view.controls import Button
from pegwise.app.view.events import Key
from pegwise.app.view.views import WaitsFor
from pegwise.core.errors import BadName
from pegwise.core.names import given_name, is_given, name_key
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


def offer_names_if_nameless(flow: Flow, names: Sequence[str], then: Callable[[], object]) -> None:
    """Find out which of a match's typed names belongs to whoever is playing, if they have none. Then go on.

    Somebody who has played nothing yet isn't asked, and gets the first name that is new here.
    """

    def go_on_as(name: str) -> None:
        name_if_nameless(flow, name)
        then()

    player, taken = flow.store.player, {name_key(each.name) for each in own_players(flow)}
    new_names = [name for name in names if is_given(name) and name_key(name) not in taken]
    has_seat = not all(map(given_name, names))  # "Player 1" is the player without a name
    if player.name or has_seat or not new_names:
        then()
    elif not flow.store.match_count(player):
        go_on_as(new_names[0])
    else:
        choices = [cancel_choice(_("Back"))]
        choices += [
            (Button(name, str(key)), partial(go_on_as, name)) for key, name in enumerate(new_names, 1)
        ]
        # Translators: This answers "Who has been playing here?", beside one or two names.
        choices.append((Button(_("Somebody else"), Key.ENTER), then))
        question = _("Who has been playing here?")
        text = _("The games played so far, and any streak, stay with that person.")
        flow.show(Dialog(flow, question, text, *choices, waits_for=WaitsFor.OPTIONAL_CHOICE))
