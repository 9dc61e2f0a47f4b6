"""The way into the two original games, each of which has its machine's look."""

from collections.abc import Sequence

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, back_button
from pegwise.app.screens.common.items import Item, ItemMenuScreen
from pegwise.app.view.pictures import sample_game
from pegwise.app.view.views import Look, View
from pegwise.core.rules import AMIGA
from pegwise.core.titles import describe_size
from pegwise.wording.messages import _


def in_look(look: Look, screen: Screen) -> Screen:
    """Give a screen its own look, which the screens that open over it share, and return it."""
    screen.look = look
    return screen


class AmigaMenuScreen(ItemMenuScreen):
    """The Amiga game's own menu, under a picture of a game."""

    look, rules = Look.AMIGA, AMIGA

    def __init__(self, flow: Flow, items: Sequence[Item]) -> None:
        super().__init__(flow, _("Amiga game"), items)

    def view(self) -> View:
        menu = self.menu()._replace(picture=sample_game(AMIGA, "15382", "12477", "53660", "15832"))
        return View(self._title, menu, (back_button(),), describe_size(AMIGA), self.message)
