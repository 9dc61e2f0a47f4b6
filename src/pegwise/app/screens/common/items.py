"""The items that `wiring` gives to the title screen and to the menus behind it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import Screen
from pegwise.app.view.controls import Entry


class Slot(Enum):
    """Where the title screen shows an item."""

    PLAY = auto()
    BOARD = auto()
    CONTINUE = auto()  # replaces PLAY while it has an entry
    NEW_GAME = auto()  # replaces BOARD at the same time
    DAILY = auto()
    ORIGINALS = auto()
    SECTIONS = auto()
    SETTINGS = auto()
    PLAYER = auto()
    AMIGA_MENU = auto()


class Item(NamedTuple):
    """A menu item: an entry and its action. An entry that varies is a function; None leaves it out."""

    entry: Entry | Callable[[Flow], Entry | None]
    act: Callable[[Flow], Screen | None]  # returns the screen to show, unless it has opened one itself
    slot: Slot | None = None  # with None the title doesn't show the item, though its key works there
    is_listed: bool = True  # whether plain mode's list of the title's entries has it


class ItemMenuScreen(MenuScreen):
    """A menu of items, each of which leads somewhere else."""

    def __init__(self, flow: Flow, title: str, items: Sequence[Item]) -> None:
        super().__init__(flow, title)
        self._items = items
        self._options: list[Option] = []

    def on_show(self) -> None:
        """Rebuild the menu's entries, whose words may have changed."""
        self._set_options(self._current_entries())

    def _set_options(self, entries: Iterable[tuple[Entry, Item]]) -> None:
        self._options = [(entry, partial(self._open_item, item)) for entry, item in entries]

    def _current_entries(self) -> Iterator[tuple[Entry, Item]]:
        """Yield each item's present entry together with the item, leaving out items that have none."""
        for item in self._items:
            entry = item.entry if isinstance(item.entry, Entry) else item.entry(self.flow)
            if entry:
                yield entry, item

    def _open_item(self, item: Item) -> None:
        if screen := item.act(self.flow):
            self.flow.show(screen)

    def options(self) -> list[Option]:
        return self._options
