"""The title screen and its doors. `wiring` gives them their entries."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import BACK, Screen
from pegwise.app.screens.dailies import week_of
from pegwise.app.view.controls import Entry
from pegwise.app.view.events import Key
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.core.errors import BadInput

_STEPS: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1}
_AMIGA_KEYS = "12SIQ"
_LEFT_OUT_OF_FLAT = "WOH"  # all that they lead to is in the flat list already


class Item(NamedTuple):
    """An entry, and what it does. An entry whose words change is a function, and None leaves it out."""

    entry: Entry | Callable[[Flow], Entry | None]
    act: Callable[[Flow], Screen | None]  # gives the screen to show, unless it has gone somewhere itself


class Door(MenuScreen):
    """A list of items, each of which leads somewhere else."""

    def __init__(self, flow: Flow, title: str, items: Sequence[Item]) -> None:
        super().__init__(flow)
        self._title, self._items = title, items
        self._options: list[Option] = []

    def entered(self) -> None:
        entries = (entry if isinstance(entry, Entry) else entry(self.flow) for entry, _ in self._items)
        pairs = zip(entries, self._items, strict=True)
        self._options = [(entry, partial(self._act, item)) for entry, item in pairs if entry]

    def _act(self, item: Item) -> None:
        try:
            if screen := item.act(self.flow):
                self.flow.show(screen)
        except BadInput as error:
            self.complain(error)

    def options(self) -> list[Option]:
        return self._options

    def view(self) -> View:
        return View(self._title, self.menu(), (BACK,), message=self.message)


class TitleScreen(Door):
    """Every item's key works here, though only those named in `_in_sight` are shown."""

    takes_links = True

    def __init__(self, flow: Flow, items: Sequence[Item]) -> None:
        super().__init__(flow, "Pegwise", items)
        self._day = flow.today()

    def entered(self) -> None:
        super().entered()
        by_key: dict[str, Option] = {}
        for entry, act in self._options:
            by_key.setdefault(entry.key, (entry, act))  # the title's own entry wins over one behind a door
        self._flat = tuple(entry for entry, _ in by_key.values() if entry.key not in _LEFT_OUT_OF_FLAT)
        self._in_sight = ("RW" if "R" in by_key else "GB") + "DKLPNOHE"
        # Those in sight come first, so that a place means the same here as in the view.
        self._options = [by_key[key] for key in dict.fromkeys([*self._in_sight, *by_key])]
        self._day, self._week, self.selected = self.flow.today(), week_of(self.flow), 0

    def tick(self) -> bool:
        # Left open overnight, it would still give yesterday's daily result.
        is_stale = self._day != self.flow.today()
        if is_stale:
            self.entered()
        return is_stale

    def view(self) -> View:
        entries = self.menu().entries
        play, board, daily, amiga, psion, *doors, settings = entries[: len(self._in_sight)]
        selected = entries[self.selected % len(self._in_sight)].key
        amiga_keys = tuple(entry for key in _AMIGA_KEYS for entry in entries if entry.key == key)
        title = Title(
            play,
            board,
            daily,
            (amiga, psion),
            tuple(doors),
            settings,
            self._week,
            selected,
            amiga_keys,
            self._flat,
        )
        return View(self._title, title, message=self.message)

    def press(self, key: str) -> None:
        if key in _STEPS:
            self.selected = (self.selected + _STEPS[key]) % len(self._in_sight)
        elif key != Key.ESC:
            super().press(key)
