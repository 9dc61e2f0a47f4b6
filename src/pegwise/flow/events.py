"""Everything that a player can do, whatever they do it with."""

from enum import StrEnum
from typing import NamedTuple


class Key(StrEnum):
    """Keys that type nothing. The values are what buttons and the instructions call them."""

    ENTER = "Enter"
    ESC = "Esc"
    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    BACKSPACE = "Backspace"
    DELETE = "Delete"
    TAB = "Tab"
    HELP = "F1"
    CORRECT = "F2"
    REMOVE = "F3"
    QUIT = "Ctrl-E"


HINT = "?"
# The window and the terminal both look their toolkit's name for a key up here.
KEY_MAP = {key.lower(): key for key in Key} | {
    "return": Key.ENTER,
    "escape": Key.ESC,
    "shift+tab": Key.UP,
    "ctrl+h": Key.BACKSPACE,
    "ctrl+i": Key.HELP,
    "ctrl+e": Key.QUIT,
}
# What plain mode types in place of those keys, and to see the board again.
COMMANDS = {
    ":help": Key.HELP,
    ":correct": Key.CORRECT,
    ":remove": Key.REMOVE,
    ":abort": Key.ESC,
    ":quit": Key.QUIT,
}
BOARD = ":board"


class Press(NamedTuple):
    """A `Key` or one typed character. Clicking a button presses its key."""

    key: str


class Line(NamedTuple):
    """A whole guess, field or choice at once."""

    text: str


class Paste(NamedTuple):
    text: str


class Choose(NamedTuple):
    """A menu's entry, a form's field or a board's column, counted from 0."""

    place: int


class Nudge(NamedTuple):
    """Step a form's field to the next or the previous value."""

    field: int
    by: int


class Pick(NamedTuple):
    symbol: str


class Place(NamedTuple):
    """Put a symbol in a hole: this one, or else the picked one."""

    hole: int
    symbol: str = ""


class Swap(NamedTuple):
    """Drag a peg from one hole of the column to another."""

    one: int
    other: int


class Clear(NamedTuple):
    hole: int


Event = Press | Line | Paste | Choose | Nudge | Pick | Place | Swap | Clear
