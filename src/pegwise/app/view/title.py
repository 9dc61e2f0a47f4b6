"""What the title screen shows."""

from typing import NamedTuple

from pegwise.app.view.controls import Day, Entry, Menu


class Title(NamedTuple):
    """The title screen's buttons, by where they stand. Each is pressed by its entry's key."""

    play: Entry  # Play or Continue. Its detail stands above the button, and its picture is the hidden code
    board: Entry  # beside Play: the chosen board; or beside Continue, a new game
    daily: Entry
    originals: tuple[Entry, ...]  # the Amiga game and the Psion game
    sections: tuple[Entry, ...]  # each leads to a menu
    settings: Entry
    week: tuple[Day, ...]  # of daily codes, ending with today's
    selected: str  # the key of the entry that Enter presses
    amiga_keys: tuple[Entry, ...]  # the Amiga's own menu, to show where there is a keyboard
    listed_entries: tuple[Entry, ...]  # all entries, submenus' too, for a front end that prints lines

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The title's buttons, in the order in which the arrow keys visit them."""
        return self.play, self.board, self.daily, *self.originals, *self.sections, self.settings

    @property
    def menu(self) -> Menu:
        """The title as an ordinary menu, for a front end that has no better way to draw it."""
        return Menu(self.entries, [entry.key for entry in self.entries].index(self.selected))
