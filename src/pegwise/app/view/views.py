"""The `View`, which is all that a front end needs to draw a screen, and the looks that it can have."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Day, Entry, Form, Menu, Message, Side, Table
from pegwise.app.view.page import Page
from pegwise.wording.messages import labelled


class Title(NamedTuple):
    """The title screen's buttons, by where they stand. Each is pressed by its entry's key."""

    play: Entry  # Play or Continue. Its detail says what `picture` shows
    board: Entry  # beside Play: the chosen board; or beside Continue, a new game
    daily: Entry
    originals: tuple[Entry, ...]  # the Amiga game and the Psion game
    sections: tuple[Entry, ...]  # each leads to a menu
    settings: Entry
    week: tuple[Day, ...]  # of daily codes, ending with today's
    selected: str  # the key of the entry that Enter presses
    amiga_keys: tuple[Entry, ...]  # the Amiga's own menu, to show where there is a keyboard
    listed_entries: tuple[Entry, ...]  # all entries, submenus' too, for a front end that prints lines
    player: Entry | None = None  # its detail is who is playing; None while one nameless person plays here
    picture: Board | None = None  # the latest unfinished game and a row to come, or the empty chosen board

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The title screen's buttons, in the order in which the arrow keys visit them."""
        player = [self.player] if self.player else []
        return self.play, self.board, self.daily, *self.originals, *self.sections, *player, self.settings

    @property
    def menu(self) -> Menu:
        """The title screen as an ordinary menu, for a front end that has no better way to draw it."""
        return Menu(self.entries, [entry.key for entry in self.entries].index(self.selected))


class Look(StrEnum):
    """A theme. Settings are saved by these values, and by those of `OnPegs`."""

    SYSTEM = "system"  # light or dark, as the device is set
    LIGHT = "light"
    DARK = "dark"
    AMIGA = "amiga"
    PSION = "psion"


class OnPegs(StrEnum):
    """What a coloured peg shows besides its colour. Letters and digits always show themselves."""

    KEYS = "keys"
    SHAPES = "shapes"
    NOTHING = "nothing"


Body = Title | Menu | Form | Board | Table | Page


class WaitsFor(Enum):
    """What a screen waits for. Plain mode uses this to decide whether to stop for input."""

    CHOICE = auto()  # something that only the player can decide
    OPTIONAL_CHOICE = auto()  # a person is asked, but a script is not
    READING = auto()  # there is nothing to choose, and Enter goes on
    HAND_OVER = auto()  # Enter goes on, and the screen is only there to hide the one before it


class View(NamedTuple):
    """What a front end draws. Every decision is made, and a secret is here only while it may be seen."""

    title: str
    body: Body
    buttons: tuple[Button, ...] = ()
    status: str = ""
    message: Message = Message()
    waits_for: WaitsFor = WaitsFor.CHOICE
    click_goes_on: bool = False  # a click on the background is Enter
    busy: bool = False  # the view will change without any input
    behind: "View | None" = None  # the view under this one, if this is a dialog
    printed_lines: tuple[str, ...] = ()  # what plain mode adds for a program that reads it through a pipe
    alert: str = ""  # a warning about the saved data
    scene: int = 0  # a counter that goes up whenever another screen comes to the top
    look: Look = Look.SYSTEM
    on_pegs: OnPegs = OnPegs.KEYS
    scoreboard: tuple[Side, ...] = ()  # in a match, it stands with the title

    @property
    def title_with_scores(self) -> str:
        """The title and any scoreboard as one line, for a front end that doesn't draw the scoreboard."""
        totals = ", ".join(labelled(side.name, side.total) for side in self.scoreboard)
        return f"{self.title}. {totals}" if totals else self.title
