"""The table of players: this device's own, one of whom is playing, and their friends.

A person who has played on two devices has two ids, and one is joined to the other. Each id keeps its name and
its games, so a join can be undone. The id that is joined to no other is the person's main id.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from pegwise.core.match import Level
from pegwise.core.names import name_key
from pegwise.core.players import COMPUTER, Player, computer_player, with_labels
from pegwise.store.checks import COUNTS, read_given_name, read_int, read_label
from pegwise.store.sql import Sql, SqlTable


class PlayerRow(NamedTuple):
    """A row of the table. `is_own` and `is_playing` count only in the row of a main id."""

    id: str
    name: str = ""
    named_at: int = 0  # in milliseconds
    is_own: bool = False
    is_playing: bool = False
    joined_to: str | None = None


class Person(NamedTuple):
    """A player or a friend, with all their ids."""

    main: PlayerRow
    joined: tuple[PlayerRow, ...]  # each comes after the row that it is joined to

    @property
    def ids(self) -> list[str]:
        return [row.id for row in (self.main, *self.joined)]

    @property
    def last_named(self) -> PlayerRow:
        """The row with the name that was given last, which is what the person is called."""
        return max((self.main, *self.joined), key=lambda row: (row.named_at, row.name))

    @property
    def player(self) -> Player:
        return Player(self.main.id, self.last_named.name, is_friend=not self.main.is_own)


class PlayersTable(SqlTable):
    def __init__(self, sql: Sql, playing_id: str = "") -> None:
        """`playing_id` is who plays in this copy of Pegwise. The table says only who a new copy starts as."""
        super().__init__(sql)
        self._playing_id = playing_id

    @cached_property
    def rows(self) -> dict[str, PlayerRow]:
        """Every row, by its id, in the order in which this device came to know them."""
        statement = f"SELECT {', '.join(PlayerRow._fields)} FROM players ORDER BY rowid"
        return {row.id: row for row in self._sql.read(_decode_row, statement)}

    @cached_property
    def people(self) -> Mapping[str, Person]:
        """Every person, by their main id."""
        joined_to, people = defaultdict(list), {}
        for row in self.rows.values():
            joined_to[row.joined_to if row.joined_to in self.rows else None].append(row)
        for main in joined_to[None]:
            rows = [main]
            for row in rows:  # The list grows as it is read, and so takes in the ids joined to those.
                rows += joined_to[row.id]
            people[main.id] = Person(main, tuple(rows[1:]))
        return people

    @cached_property
    def by_id(self) -> Mapping[str, Player]:
        """The labelled player that each id belongs to, with this device's own first."""
        labelled = with_labels(person.player for person in self.people.values())
        return {player_id: player for player in labelled for player_id in self.people[player.id].ids}

    def get(self, player_id: str) -> Player:
        """Return the person or the computer that an id belongs to. Raises `KeyError` or `ValueError`."""
        kind, _, level = player_id.partition("/")
        return computer_player(Level(level)) if kind == COMPUTER else self.by_id[player_id]

    def own(self) -> list[Player]:
        return [player for player in dict.fromkeys(self.by_id.values()) if not player.is_friend]

    def playing(self) -> Player | None:
        """Return the player who is playing now, or None if nobody has played here."""
        if (player := self.by_id.get(self._playing_id)) and not player.is_friend:
            return player
        return max(self.own(), key=lambda player: self.rows[player.id].is_playing, default=None)

    def named(self, name: str) -> Player | None:
        """Return this device's player of this name, in any case. An empty name finds one who has none.

        Whoever is playing comes first, since an import can leave two players with one name.
        """
        players = self.playing(), *self.own()
        return next((each for each in players if each and name_key(each.name) == name_key(name)), None)

    def holders_of(self, person: Person) -> list[Player]:
        """Return the players and friends here who have any of the ids of a person in another file."""
        return [self.by_id[player_id] for player_id in person.ids if player_id in self.by_id]

    def put(self, row: PlayerRow) -> None:
        """Add a row, or change the one with its id."""
        if row != self.rows.get(row.id):
            statement = """INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)
                DO UPDATE SET name = ?2, named_at = ?3, is_own = ?4, is_playing = ?5, joined_to = ?6"""
            self._sql.run(statement, *row)
            self.rows[row.id] = row
            for cache in ("people", "by_id"):
                vars(self).pop(cache, None)

    def add_own(self, player: Player, now: int = 0) -> Player:
        """Add a player of this device, unless their id is known, and return them as they are saved."""
        if player.id not in self.by_id:
            # Two copies of Pegwise that start together each make an id for the same newcomer.
            twin = self.named(player.name)
            row = PlayerRow(player.id, player.name, now if player.name else 0, is_own=True)
            self.put(row._replace(is_playing=not self.own(), joined_to=twin.id if twin else None))
        return self.by_id[player.id]

    def switch_to(self, player: Player) -> None:
        """Make this player the one who is playing now."""
        self._playing_id = player.id
        for row in [*self.rows.values()]:
            self.put(row._replace(is_playing=row.id == player.id))

    def rename(self, player: Player, name: str, now: int = 0) -> None:
        """Give a person a name that is later than any they have had, whatever the clock says."""
        person = self.people[self.by_id[player.id].id]
        if name != person.last_named.name:
            self.put(person.main._replace(name=name, named_at=max(now, person.last_named.named_at + 1)))

    def join(self, player: Player, into: Player, *, keeps_name: bool = True) -> None:
        """Join one person to another. With `keeps_name`, the other's name stays, if they have one."""
        gone, kept = self.by_id[player.id], self.by_id[into.id]
        if gone == self.playing():
            self.switch_to(kept)
        if gone != kept:
            self.put(self.rows[gone.id]._replace(joined_to=kept.id))
        if keeps_name and kept.name:
            self.rename(kept, kept.name)

    def set_apart(self, player: Player, *, is_friend: bool) -> None:
        """Make an id the main id of a friend or of a player here. The ids joined to it go with it."""
        self.put(self.rows[player.id]._replace(is_own=not is_friend, is_playing=False, joined_to=None))


def with_joined(ids: str = "?") -> str:
    """Return SQL for the set of some ids, by default one parameter, and all the ids joined to them."""
    joined = "SELECT id FROM players, found WHERE joined_to = found_id"
    return f"(WITH RECURSIVE found (found_id) AS (SELECT {ids} UNION {joined}) SELECT found_id FROM found)"


class TableWithPlayers(SqlTable):
    """The base of the tables whose rows name players by id."""

    def __init__(self, sql: Sql, players: PlayersTable) -> None:
        super().__init__(sql)
        self._players = players


def _decode_row(*row: object) -> PlayerRow:
    player_id, name, named_at, is_own, is_playing, joined_to = row
    return PlayerRow(
        read_label(player_id),
        read_given_name(name),
        read_int(named_at, COUNTS),
        bool(is_own),
        bool(is_playing),
        None if joined_to is None else read_label(joined_to),
    )
