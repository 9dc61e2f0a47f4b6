"""Everything that a player can do, with any device. Holes count from 0.

Bookmarks in browsers' history hold events by class name and field order, so neither may change.
"""

from dataclasses import dataclass
from enum import StrEnum

from pegwise.wording.messages import once_per_language, pgettext


class Key(StrEnum):
    """Keys that type nothing. The values are ids, and `key_label` gives what a player reads."""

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
    CHANGE = "F4"
    QUIT = "Ctrl-E"
    ABORT = ":abort"  # typing a word is deliberate enough, so unlike Esc it asks no question


HINT_KEY, GUESS_HINT_KEY, WHY_KEY = "?", "!", "%"
NEXT_CARD_KEY = "]"
# What a player types in plain mode in place of these keys.
COMMANDS = {
    ":help": Key.HELP,
    ":correct": Key.CORRECT,
    ":remove": Key.REMOVE,
    ":abort": Key.ABORT,
    ":quit": Key.QUIT,
}
BOARD_COMMAND = ":board"  # prints the board again in plain mode


def key_label(key: str) -> str:
    """Return what a key is called on the player's keyboard. A character, or a key such as F1, is itself."""
    return _key_labels().get(key, key)


@once_per_language
def _key_labels() -> dict[str, str]:
    return {
        # Translators: Keys' names stand on small key caps, so abbreviate them as your keyboards do.
        Key.ENTER: pgettext("key", "Enter"),
        Key.ESC: pgettext("key", "Esc"),
        Key.UP: pgettext("key", "Up"),
        Key.DOWN: pgettext("key", "Down"),
        Key.LEFT: pgettext("key", "Left"),
        Key.RIGHT: pgettext("key", "Right"),
        Key.BACKSPACE: pgettext("key", "Backspace"),
        Key.DELETE: pgettext("key", "Delete"),
        Key.TAB: pgettext("key", "Tab"),
        Key.QUIT: pgettext("key", "Ctrl-E"),
    }


@dataclass(frozen=True)
class Press:
    """A press of a `Key` or of one character. Clicking a button presses its key."""

    key: str


@dataclass(frozen=True)
class TypedLine:
    """A line typed in plain mode: a whole guess, field, choice or command at once."""

    text: str


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class Choose:
    """A choice of a menu's entry, a form's field or a board's column, counted from 0."""

    index: int


@dataclass(frozen=True)
class Nudge:
    """A step of a form's field to its next value (`by` is 1) or its previous value (-1)."""

    field: int
    by: int


@dataclass(frozen=True)
class SetField:
    """A change of all of a field's text at once, from a front end that does its own typing."""

    field: int
    text: str


@dataclass(frozen=True)
class MoveCaret:
    """A move of the caret to just after this many characters of the focused field, or holes of the draft."""

    position: int


@dataclass(frozen=True)
class Fill:
    """A tap on a symbol, which fills the next empty hole."""

    symbol: str


@dataclass(frozen=True)
class Tap:
    """A tap on a hole of the draft: the cursor goes there, and any peg comes out."""

    hole: int


@dataclass(frozen=True)
class Jot:
    """A click or a tap on a square of the notebook's grid. Without a hole, it is about the whole code."""

    symbol: str
    hole: int | None = None


@dataclass(frozen=True)
class Pick:
    """A click on a symbol. On the Amiga's board it picks one for `Place`. Elsewhere it is a `Fill`."""

    symbol: str


@dataclass(frozen=True)
class Place:
    """A click or a drop on a hole of the draft. It puts `symbol` there, or else the picked symbol.

    On a board where nothing is picked, a click is a `Tap`.
    """

    hole: int
    symbol: str = ""


@dataclass(frozen=True)
class Swap:
    """A drag of a peg from one hole of the draft to another."""

    one: int
    other: int


@dataclass(frozen=True)
class Clear:
    """A request to empty a hole of the draft, such as a right click."""

    hole: int


Event = (
    Press
    | TypedLine
    | Paste
    | Choose
    | Nudge
    | SetField
    | MoveCaret
    | Fill
    | Tap
    | Jot
    | Pick
    | Place
    | Swap
    | Clear
)
