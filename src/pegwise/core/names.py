"""Cleaning and comparing players' names."""

import unicodedata

from pegwise.core.errors import BadName
from pegwise.wording.messages import _, ngettext

LONGEST_NAME = 20
# Control and format characters, lone surrogates, and line and paragraph breaks.
_UNSEEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian spelling and some emoji need these two format characters.
_JOINERS = "\u200c\u200d"


def strip_invisible(text: str) -> str:
    """Return `text` without the characters that would steer a terminal or hide in a table."""
    return "".join(char for char in text if char in _JOINERS or unicodedata.category(char) not in _UNSEEN)


def read_name(text: str, player: int = 0) -> str:
    """Clean a typed name for saving, or refuse a long one. An empty name becomes `Player 1` or `Player 2`."""
    name = unicodedata.normalize("NFC", strip_invisible(text))
    while name != (trimmed := name.strip().strip(_JOINERS)):
        name = trimmed
    if len(name) > LONGEST_NAME:
        cause = ngettext("That name has {count} character.", "That name has {count} characters.", len(name))
        raise BadName(cause, _("Use up to {most}.", most=LONGEST_NAME))
    return name or f"Player {player + 1}"


def shown_name(name: str) -> str:
    """Return a name for a screen. `Player 1` and `Player 2` are saved in English, and shown translated."""
    seat = {"Player 1": 1, "Player 2": 2}.get(name)
    # Translators: This stands for the name of somebody who gave none.
    return _("Player {seat}", seat=seat) if seat else name


def given_name(text: str) -> str:
    """Clean a name as `read_name` does, but return "" for none, or for the `Player 1` put for none."""
    name = read_name(text)
    return "" if name_key(name) == "player 1" else name


def is_given(name: str) -> bool:
    """Return whether somebody chose this name, which isn't so of "", `Player 1` or `Player 2`."""
    return name_key(read_name(name)) not in ("player 1", "player 2")


def name_key(name: str) -> str:
    """Return the form in which names are compared. Names that differ only in case are one player."""
    return name.casefold()


def read_opponents(first: str, second: str) -> tuple[str, str]:
    """Clean two players' typed names for saving, and refuse them if they are the same."""
    names = read_name(first, 0), read_name(second, 1)
    if name_key(names[0]) == name_key(names[1]):
        raise BadName(_("Both players have the same name."), _("Change one of the names."))
    return names
