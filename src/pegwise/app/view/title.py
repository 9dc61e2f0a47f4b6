"""The title screen."""

from typing import NamedTuple

from pegwise.app.view.controls import Entry, Menu
from pegwise.app.view.days import Day


class Title(NamedTuple):
    """Ten things to press. Each is pressed by its entry's key."""

    play: Entry  # Play or Continue. Its detail stands above the button, and its picture is the hidden code
    board: Entry  # beside Play: the chosen board; or beside Continue, a new game
    daily: Entry
    originals: tuple[Entry, ...]  # the Amiga game and the Psion game
    doors: tuple[Entry, ...]  # each leads to a menu
    settings: Entry
    week: tuple[Day, ...]  # of daily codes, ending with today's
    selected: str  # the key of the entry that Enter presses
    amiga_keys: tuple[Entry, ...]  # the Amiga's own menu, to show where there is a keyboard
    flat: tuple[Entry, ...]  # all entries, submenus' too, for a front end that prints lines

    @property
    def entries(self) -> tuple[Entry, ...]:
        """In the order that the arrow keys take."""
        return self.play, self.board, self.daily, *self.originals, *self.doors, self.settings

    @property
    def menu(self) -> Menu:
        """For a front end that has no better way to draw it."""
        return Menu(self.entries, [entry.key for entry in self.entries].index(self.selected))
