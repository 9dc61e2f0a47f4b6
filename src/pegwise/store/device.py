"""The tables of what belongs to one device: its settings and its assistant's game.

A row that was made on this device has `is_own` set, and comes before one that was imported.
"""

from collections.abc import Iterable, Mapping

from pegwise.core.game import AssistedGame
from pegwise.store.checks import read_label, read_text
from pegwise.store.encoding import decode_assisted_game, encode_assisted_game
from pegwise.store.sql import SqlTable


class SettingsTable(SqlTable):
    def all(self, *, own_only: bool = False) -> dict[str, str]:
        """Return the settings that aren't empty. With `own_only`, imported ones are left out."""
        statement = "SELECT name, value FROM settings WHERE value != '' AND is_own >= ?"
        return dict(self._sql.read(_decode_setting, statement, own_only))

    def put(self, settings: Mapping[str, str]) -> None:
        """Save these settings as this device's own, which no import overrides."""
        for name, value in settings.items():
            self._sql.insert_or_replace("settings", name=name, value=value, is_own=True)

    def merge(self, imported: Mapping[str, str]) -> None:
        """Add imported settings, but for those that this device has chosen for itself."""
        # Of two imported values the greater stays, so that the order of imports makes no difference.
        statement = """INSERT INTO settings VALUES (?, ?, FALSE) ON CONFLICT (name)
            DO UPDATE SET value = excluded.value WHERE NOT is_own AND excluded.value > value"""
        for name, value in imported.items():
            self._sql.run(statement, name, value)


def _decode_setting(name: str, value: str) -> tuple[str, str]:
    return read_label(name), read_text(value)


class AssistantTable(SqlTable):
    """The assistant's games. It takes one at a time, and imported ones wait until it has none."""

    def all(self) -> list[AssistedGame]:
        """Return the assistant's current game, and then those that are waiting."""
        return self._sql.read(decode_assisted_game, "SELECT game FROM assistant ORDER BY is_own DESC, game")

    def replace(self, old: AssistedGame | None, new: AssistedGame | None) -> None:
        """Delete `old` and this device's own game, and make `new`, if it is given, the current game."""
        self._sql.run("DELETE FROM assistant WHERE is_own OR game = ?", old and encode_assisted_game(old))
        if new:
            self._sql.insert_or_replace("assistant", game=encode_assisted_game(new), is_own=True)

    def merge(self, imported: Iterable[AssistedGame]) -> int:
        """Add imported games, drop any game that another continues, and return how many games are new."""
        ours = self.all()
        both = {*ours, *imported}
        kept = {game for game in both if not any(_is_continuation(other, game) for other in both)}
        for game in set(ours) - kept:
            self._sql.run("DELETE FROM assistant WHERE game = ?", encode_assisted_game(game))
        for game in (new := kept - set(ours)):
            self._sql.run("INSERT OR IGNORE INTO assistant VALUES (?, FALSE)", encode_assisted_game(game))
        return len(new)


def _is_continuation(game: AssistedGame, earlier: AssistedGame) -> bool:
    """Return whether `game` is `earlier` with more turns."""
    return game != earlier and game._replace(turns=game.turns[: len(earlier.turns)]) == earlier
