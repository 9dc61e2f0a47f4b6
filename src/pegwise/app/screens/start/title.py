"""The title screen, and the Amiga game's own. `wiring` gives them their items."""

from collections.abc import Sequence
from datetime import timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ARROW_STEPS
from pegwise.app.screens.common.daily_outcomes import days_between
from pegwise.app.screens.common.items import Item, ItemMenuScreen, Slot
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Day, Entry
from pegwise.app.view.events import Key
from pegwise.app.view.pictures import sample_game
from pegwise.app.view.views import Look, Title, View
from pegwise.core.rules import AMIGA
from pegwise.core.symbols import Spelling
from pegwise.core.titles import describe_size

_FEWEST_ROWS = 3  # in the title's picture


def _picture(flow: Flow) -> Board:
    """Return the latest unfinished game, or else the empty chosen board. The next guess's row is open."""
    match = next((saved.match for saved in flow.store.unfinished_matches(1)), None)
    spelling = Spelling(match.rules if match else flow.board)
    turns = match.game.turns if match and match.playing else ()
    rows = max(len(turns) + 1, min(_FEWEST_ROWS, spelling.rules.guess_limit))
    return Board(spelling, turns, rows, ("",) * spelling.rules.holes, len(turns))


def _lay_out_title(items: Sequence[tuple[Entry, Item]], week: tuple[Day, ...]) -> Title:
    """Return the title screen's layout, with each entry in its item's slot and nothing selected yet."""
    slots = {slot: tuple(entry for entry, item in items if item.slot is slot) for slot in Slot}
    can_continue = bool(slots[Slot.CONTINUE])
    return Title(
        play=slots[Slot.CONTINUE if can_continue else Slot.PLAY][0],
        board=slots[Slot.NEW_GAME if can_continue else Slot.BOARD][0],
        daily=slots[Slot.DAILY][0],
        originals=slots[Slot.ORIGINALS],
        sections=slots[Slot.SECTIONS],
        settings=slots[Slot.SETTINGS][0],
        week=week,
        selected="",
        amiga_keys=slots[Slot.AMIGA_MENU],
        listed_entries=tuple(entry for entry, item in items if item.is_listed),
        player=next(iter(slots[Slot.PLAYER]), None),
    )


class TitleScreen(ItemMenuScreen):
    """The first screen. Every item's key works here, though only items with a `Slot` are shown."""

    takes_links = True

    def on_show(self) -> None:
        """Rebuild the title screen's entries and its week of daily codes, and select the first entry."""
        by_key: dict[str, tuple[Entry, Item]] = {}
        for entry, item in self._current_entries():
            by_key.setdefault(entry.key, (entry, item))  # the title's own entry wins over a submenu's
        self._day, self.selected = self.flow.today(), 0
        week = days_between(self.flow, self._day - timedelta(days=6), self._day)
        self._layout = _lay_out_title([*by_key.values()], week)._replace(picture=_picture(self.flow))
        # The entries that are shown come first, so that an index means the same here as in the view.
        shown = [by_key.pop(entry.key) for entry in self._layout.entries]
        self._set_options([*shown, *by_key.values()])

    def tick(self) -> bool:
        """Rebuild the title screen if the date has changed, and return whether it has."""
        # Otherwise a title that was left open overnight would give yesterday's daily result.
        is_stale = self._day != self.flow.today()
        if is_stale:
            self.on_show()
        return is_stale

    def view(self) -> View:
        shown = self._layout.entries
        title = self._layout._replace(selected=shown[self.selected % len(shown)].key)
        return View(self.title, title, message=self.message)

    def press(self, key: str) -> None:
        if key in ARROW_STEPS:
            self.selected = (self.selected + ARROW_STEPS[key]) % len(self._layout.entries)
        elif key != Key.ESC:
            super().press(key)


class AmigaMenuScreen(ItemMenuScreen):
    """The Amiga game's own title menu, under a picture of a game."""

    look, rules = Look.AMIGA, AMIGA

    def view(self) -> View:
        menu = self.menu()._replace(picture=sample_game(AMIGA, "15382", "12477", "53660", "15832"))
        return super().view()._replace(body=menu, status=describe_size(AMIGA))
