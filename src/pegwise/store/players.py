"""The table of players: this device's own, one of whom is playing, and their friends.

A person who has played on two devices has two ids. Each id keeps its row and its games, and its `person` is
the id that stands for both. So joining two players can be undone.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from pegwise.core.match import Level
from pegwise.core.names import name_key
from pegwise.core.players import COMPUTER, Player, computer_player, with_labels
from pegwise.store.checks import COUNTS, read_given_name, read_int, read_label
from pegwise.store.sql import Sql, SqlTable


class PlayerRow(NamedTuple):
    """A row of the table. The fields after `person` count only in the row of the id that stands for it."""

    id: str
    person: str
    name: str = ""
    named_at: int = 0  # in milliseconds; of two devices' names for a person, the later stays
    is_own: bool = False
    is_playing: bool = False


class PlayersTable(SqlTable):
    @cached_property
    def rows(self) -> Mapping[str, PlayerRow]:
        """Every row, by its id, in the order in which this device came to know them."""
        statement = f"SELECT {', '.join(PlayerRow._fields)} FROM players ORDER BY rowid"
        return {row.id: row for row in self._sql.read(_decode_row, statement)}

    @cached_property
    def by_id(self) -> Mapping[str, Player]:
        """The player that each id belongs to, labelled."""
        people = (
            Player(row.id, row.name, not row.is_own) for row in self.rows.values() if row.id == row.person
        )
        labelled = {player.id: player for player in with_labels(people)}
        return {row.id: labelled[row.person] for row in self.rows.values() if row.person in labelled}

    def get(self, player_id: str) -> Player:
        """Return the person or the computer that an id belongs to. Raises `KeyError` or `ValueError`."""
        kind, _, level = player_id.partition("/")
        return computer_player(Level(level)) if kind == COMPUTER else self.by_id[player_id]

    def all(self) -> list[Player]:
        """Return each person once, this device's own first."""
        return sorted(dict.fromkeys(self.by_id.values()), key=lambda player: player.is_friend)

    def own(self) -> list[Player]:
        return [player for player in self.all() if not player.is_friend]

    def playing(self) -> Player | None:
        """Return the player who is playing now, or None if nobody has played here."""
        return max(self.own(), key=lambda player: self.rows[player.id].is_playing, default=None)

    def named(self, name: str) -> Player | None:
        """Return this device's player of this name, in any case. An empty name finds one who has none."""
        return next((player for player in self.own() if name_key(player.name) == name_key(name)), None)

    def ids_of(self, player: Player) -> list[str]:
        """Return every id that belongs to a player."""
        return [player_id for player_id, person in self.by_id.items() if person == self.by_id.get(player.id)]

    def put(self, row: PlayerRow) -> None:
        """Add a row, or change the one with its id."""
        statement = """INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)
            DO UPDATE SET person = ?2, name = ?3, named_at = ?4, is_own = ?5, is_playing = ?6"""
        self._sql.run(statement, *row)
        for cache in ("rows", "by_id"):
            vars(self).pop(cache, None)

    def add_own(self, player: Player, now: int = 0) -> Player:
        """Add a player of this device, unless their id is known, and return them as they are saved."""
        if player.id not in self.by_id:
            # Two copies of Pegwise that start together each make an id for the same newcomer.
            person = self.named(player.name) or player
            self.put(PlayerRow(player.id, person.id, player.name, now if player.name else 0, is_own=True))
        return self.by_id[player.id]

    def switch_to(self, player: Player) -> None:
        """Make this player the one who is playing now."""
        chosen = self.by_id[player.id].id
        for row in self.rows.values():
            if row.is_playing != (row.id == chosen):
                self.put(row._replace(is_playing=row.id == chosen))

    def rename(self, player: Player, name: str, now: int) -> None:
        row = self.rows[self.by_id[player.id].id]
        self.put(row._replace(name=name, named_at=max(now, row.named_at + 1)))

    def join(self, player: Player, into: Player) -> None:
        """Give all of one player's ids to another, who takes that player's name if they have none."""
        gone, kept = (self.rows[self.by_id[each.id].id] for each in (player, into))
        for player_id in self.ids_of(player):
            self.put(self.rows[player_id]._replace(person=kept.id))
        named = kept if kept.name else gone
        is_playing = kept.is_playing or gone.is_playing
        self.put(kept._replace(name=named.name, named_at=named.named_at, is_playing=is_playing))


class TableWithPlayers(SqlTable):
    """The base of the tables whose rows name players by id."""

    def __init__(self, sql: Sql, players: PlayersTable) -> None:
        super().__init__(sql)
        self._players = players


def _decode_row(player_id: str, person: str, name: str, named_at: int, *flags: object) -> PlayerRow:
    texts = read_label(player_id), read_label(person), read_given_name(name)
    return PlayerRow(*texts, read_int(named_at, COUNTS), *map(bool, flags))
