"""The player's settings and chosen board, as they are read from the store."""

from collections.abc import Mapping
from typing import NamedTuple

from pegwise.app.view.views import Look, OnPegs
from pegwise.core.match import Match, Origin
from pegwise.core.rules import Rules, has_custom_limit
from pegwise.store import Store

ON, OFF = "on", "off"


def remember_board(store: Store, rules: Rules) -> None:
    """Save the chosen board among the settings, with its guess limit if that isn't the usual one."""
    store.save_settings(board=f"{rules.name} {rules.guess_limit}" if has_custom_limit(rules) else rules.name)


def remembered_board(store: Store) -> Rules | None:
    """Return the board that the player last chose, or None if no readable one is saved."""
    name, _, limit = store.settings().get("board", "").partition(" ")
    try:
        return Rules.named(name, int(limit) if limit else None)
    except ValueError:
        return None


def remember_look(store: Store, rules: Rules, look: Look) -> None:
    """Save the look in which a game on this board was set up, for `look_of` to find."""
    name = f"look_on_{rules.name}"
    if look != store.settings(own_only=True).get(name, Look.SYSTEM):
        store.save_settings(**{name: look.value})


def look_of(store: Store, match: Match) -> Look:
    """Return a match's own look: the Amiga's or the Psion's, if that is how its board was last set up."""
    saved = store.settings(own_only=True).get(f"look_on_{match.rules.name}")
    could_be_original = match.origin in (Origin.DRAWN, Origin.PLAYERS) and not match.level
    return next((look for look in Look if look == saved and could_be_original), Look.SYSTEM)


class Settings(NamedTuple):
    """The settings. Each is saved under its field's name, so those names may not change."""

    look: Look
    on_pegs: OnPegs
    crosses_out: bool  # whether a guess that gets no marks crosses its symbols out
    counts_codes: bool  # whether a game shows how many codes are left
    warns: bool  # whether a game warns of a guess that can't be the code
    sound: bool  # whether pegs and marks make sounds, where the front end can
    language: str  # its code, or "" to follow the system or the browser

    @classmethod
    def read(cls, saved: Mapping[str, str]) -> "Settings":
        """Return the settings in these saved texts, with the default for any that is missing or unknown."""
        return cls(
            next((value for value in Look if value == saved.get("look")), Look.SYSTEM),
            next((value for value in OnPegs if value == saved.get("on_pegs")), OnPegs.KEYS),
            saved.get("crosses_out") != OFF,
            saved.get("counts_codes") == ON,
            saved.get("warns") == ON,
            saved.get("sound") == ON,
            saved.get("language", ""),
        )
