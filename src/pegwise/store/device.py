"""What belongs to one device: its settings and its assistant's game. Its own come before imported ones."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from pegwise.core.assisted import AssistedGame
from pegwise.core.errors import BadName
from pegwise.core.match import Match, Origin
from pegwise.core.names import identity, read_name
from pegwise.store import checks
from pegwise.store.checks import checked
from pegwise.store.encoding import decode_assisted, encode_assisted
from pegwise.store.sql import Sql

_PLAYERS = "players"  # a setting: the names that have played a daily or a challenge here, one to a line
_EXPORTS = "exports"  # a setting: the checksums of the latest exports made here, one to a line
_EXPORTS_KEPT = 40  # enough for a backup under a different name on each day of a month


class SettingsTable:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def all(self, *, own_only: bool = False) -> dict[str, str]:
        statement = "SELECT name, value FROM settings WHERE value != '' AND is_own >= ? AND name != ?"
        return dict(self._sql.read(_decode_setting, statement, own_only, _EXPORTS))

    def exports(self) -> list[str]:
        """The checksums of this device's latest exports. They are left out of `all`, so they never travel."""
        statement = "SELECT name, value FROM settings WHERE is_own AND name = ?"
        return dict(self._sql.read(_decode_setting, statement, _EXPORTS)).get(_EXPORTS, "").splitlines()

    def add_export(self, checksum: str) -> None:
        if checksum not in (earlier := self.exports()):
            self.put({_EXPORTS: "\n".join([*earlier, checksum][-_EXPORTS_KEPT:])})

    def put(self, settings: Mapping[str, str]) -> None:
        for name, value in settings.items():
            self._sql.run("INSERT OR REPLACE INTO settings VALUES (?, ?, TRUE)", name, value)

    def merge(self, settings: Mapping[str, str]) -> None:
        """Of two imported values the greater stays, so that the order of imports makes no difference."""
        statement = """INSERT INTO settings VALUES (?, ?, FALSE) ON CONFLICT (name)
            DO UPDATE SET value = excluded.value WHERE NOT is_own AND excluded.value > value"""
        for name, value in settings.items():
            self._sql.run(statement, name, value)

    def name(self) -> str:
        """The one that a game is played under, if nobody is asked."""
        with suppress(BadName):
            return read_name(self.all().get("name", ""))
        return read_name("")

    def players(self) -> set[str]:
        """Whose dailies and challenges are this device's own, and not a friend's that came by import."""
        return {identity(self.name()), *self.all().get(_PLAYERS, "").splitlines()}

    def claim(self, played: Iterable[Match]) -> None:
        """Once a device has been played on, no import may change whose it is, even if it has no name."""
        settings = self.all()
        names = (match.players[0] for match in played if match.day or match.origin is Origin.CHALLENGE)
        players = {*settings.get(_PLAYERS, "").splitlines(), *map(identity, names)}
        self.put({"name": settings.get("name", ""), _PLAYERS: "\n".join(sorted(players))})


@checked
def _decode_setting(name: str, value: str) -> tuple[str, str]:
    return checks.label(name), checks.sentences(value)


class AssistedGames:
    """The assistant takes one game at a time. Imported ones wait until it has none."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def all(self) -> list[AssistedGame]:
        """The one at hand first."""
        return self._sql.read(decode_assisted, "SELECT game FROM assistant ORDER BY is_own DESC, game")

    def replace(self, old: AssistedGame | None, new: AssistedGame | None) -> None:
        self._sql.run("DELETE FROM assistant WHERE is_own OR game = ?", old and encode_assisted(old))
        if new:
            self._sql.run("INSERT OR REPLACE INTO assistant VALUES (?, TRUE)", encode_assisted(new))

    def merge(self, games: Iterable[AssistedGame]) -> int:
        """Gives how many are new. A game that another continues is no longer needed."""
        ours = self.all()
        both = {*ours, *games}
        kept = {game for game in both if not any(_continues(other, game) for other in both)}
        for game in set(ours) - kept:
            self._sql.run("DELETE FROM assistant WHERE game = ?", encode_assisted(game))
        for game in (new := kept - set(ours)):
            self._sql.run("INSERT OR IGNORE INTO assistant VALUES (?, FALSE)", encode_assisted(game))
        return len(new)


def _continues(game: AssistedGame, earlier: AssistedGame) -> bool:
    return game != earlier and game._replace(turns=game.turns[: len(earlier.turns)]) == earlier
