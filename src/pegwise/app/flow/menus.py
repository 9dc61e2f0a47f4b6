"""Screens that offer a list."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ARROW_STEPS, Screen, back_button
from pegwise.app.view.controls import Button, Entry, Menu, Message
from pegwise.app.view.events import Choose, Event, Key, Press, TypedLine
from pegwise.app.view.views import View
from pegwise.wording.messages import _

T = TypeVar("T")
Option = tuple[Entry, Callable[[], object]]
ROW_KEYS = "1234567890"


class MenuScreen(Screen):
    """A menu. An entry is chosen by its key, by a click, or with the arrows and Enter."""

    def __init__(self, flow: Flow, title: str = "", tip: str = "") -> None:
        self.flow, self.title, self.tip = flow, title, tip
        self.selected = 0

    @abstractmethod
    def options(self) -> list[Option]:
        """Return each of the menu's entries, with the function to call when it is chosen."""

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        """Return the keys that work here though no entry shows them, each with its action."""
        return {}

    def menu(self) -> Menu:
        entries = tuple(entry for entry, _action in self.options())
        return Menu(entries, min(self.selected, len(entries) - 1))

    def view(self) -> View:
        return View(self.title, self.menu(), (back_button(),), message=self.message or Message(self.tip))

    def handle(self, event: Event) -> None:
        self.message = Message()
        match event:
            case Choose(index):
                self._choose(index)
            case TypedLine(text) if action := self._action_of_key(text.strip().upper()):
                action()
            case _:
                super().handle(event)

    def press(self, key: str) -> None:
        menu = self.menu()
        if key in (Key.UP, Key.DOWN):
            self.selected = (menu.selected + ARROW_STEPS[key]) % len(menu.entries)
        elif key == Key.ENTER:
            self._choose(menu.selected)
        elif key == Key.ESC:
            self.flow.back()
        elif action := self._action_of_key(key):
            action()

    def replayable_event(self, event: Event) -> Event:
        return Choose(self.selected) if event == Press(Key.ENTER) else event

    def _action_of_key(self, key: str) -> Callable[[], object] | None:
        keys = [entry.key for entry in self.menu().entries]
        return partial(self._choose, keys.index(key)) if key in keys else self.unlisted_keys().get(key)

    def _choose(self, index: int) -> None:
        options = self.options()
        if 0 <= index < len(options):
            self.selected = index
            _entry, action = options[index]
            action()


class Picker(MenuScreen, Generic[T]):
    """A menu of one or more items, ten to a page. `describe` returns an item's label and detail."""

    buttons: tuple[Button, ...] = ()

    def __init__(
        self,
        flow: Flow,
        title: str,
        items: Sequence[T],
        describe: Callable[[T], tuple[str, str]],
        choose: Callable[[T], object],
        tip: str = "",
    ) -> None:
        super().__init__(flow, title, tip)
        self.items, self._describe, self._on_choose = items, describe, choose
        self._page = 0

    @property
    def _page_count(self) -> int:
        return math.ceil(len(self.items) / len(ROW_KEYS))

    def options(self) -> list[Option]:
        first = min(self._page, self._page_count - 1) * len(ROW_KEYS)
        shown = zip(ROW_KEYS, self.items[first : first + len(ROW_KEYS)], strict=False)
        return [(self.entry_for(key, item), partial(self._on_choose, item)) for key, item in shown]

    def entry_for(self, key: str, item: T) -> Entry:
        return Entry(key, *self._describe(item))

    def view(self) -> View:
        has_pages = self._page_count > 1
        page = min(self._page + 1, self._page_count)
        # Translators: These buttons turn the pages of a list.
        previous, more = Button(_("Previous"), Key.LEFT), Button(_("More"), Key.RIGHT)
        paging = ([previous] if page > 1 else []) + ([more] if page < self._page_count else [])
        status = _("page {page} of {pages}", page=page, pages=self._page_count) if has_pages else ""
        return super().view()._replace(buttons=(*paging, *self.buttons, back_button()), status=status)

    def events_to_restore(self) -> list[Event]:
        return [Press(Key.RIGHT)] * self._page

    def press(self, key: str) -> None:
        if key in (Key.LEFT, Key.RIGHT):
            self._page = (self._page + ARROW_STEPS[key]) % self._page_count
        else:
            super().press(key)
