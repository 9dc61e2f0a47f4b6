"""This device's players and their friends, and the results that friends have sent."""

from pegwise.core.challenges import ChallengeResult
from pegwise.core.errors import BadName
from pegwise.core.names import given_name
from pegwise.core.players import Player
from pegwise.store.challenges import ReceivedResult
from pegwise.store.merge import merge_matches
from pegwise.store.parts.base import BaseStore, query
from pegwise.store.players import PlayerRow
from pegwise.store.tables import Tables
from pegwise.wording.messages import _


class PlayerStore(BaseStore):
    @query
    def players(self, tables: Tables) -> list[Player]:
        """Return this device's own players, and then their friends."""
        own = tables.players.own() or [self._playing(tables)]
        return list(dict.fromkeys([*own, *tables.players.by_id.values()]))

    def player_named(self, name: str) -> Player:
        """Return this device's player of that name, making one if need be. "" is the one without a name."""
        new, now = self._new_player(name := given_name(name)), self._now()
        if not self._read(lambda tables: tables.players.named(name)):
            self._change(lambda tables: tables.players.add_own(new, now))
        return self._read(lambda tables: tables.players.named(name)) or new

    def switch_to(self, player: Player) -> None:
        """Make one of this device's players the one who is playing now."""
        if player != self.player:
            self._change(lambda tables: tables.players.switch_to(tables.players.add_own(player)))
            self._queue.playing_id = player.id

    def rename(self, player: Player, name: str) -> None:
        """Change what one of this device's players is called. Raises `BadName` if another has that name."""
        name, now = given_name(name), self._now()
        if self._read(lambda tables: tables.players.named(name)) not in (None, player):
            raise BadName(
                _("Somebody else here has that name."), _("Choose another, or join the two players.")
            )
        self._change(lambda tables: tables.players.rename(tables.players.add_own(player), name, now))

    def join(self, player: Player, into: Player) -> None:
        """Make all that belongs to a player or a friend belong to another."""

        def join_and_merge(tables: Tables) -> None:
            tables.players.join(tables.players.add_own(player), tables.players.add_own(into))
            merge_matches(tables, [], [player.id])

        self._change(join_and_merge)

    def joined_players(self, player: Player) -> list[Player]:
        """Return those who were joined to a player, by an import too, under the names that they had."""
        person = self._read(lambda tables: tables.players.people.get(player.id))
        return [Player(row.id, row.name) for row in person.joined] if person else []

    def set_apart(self, player: Player, *, is_friend: bool) -> None:
        """Make a player, a friend or one of `joined_players` a friend, or else a player of this device."""

        def set_apart_and_merge(tables: Tables) -> None:
            tables.players.add_own(player)
            tables.players.set_apart(player, is_friend=is_friend)
            merge_matches(tables, [], [player.id])

        self._change(set_apart_and_merge)
        if is_friend and player == self._newcomer:
            self._newcomer = self._new_player("")

    def match_count(self, player: Player) -> int:
        """Return how many matches a player, a friend or one of `joined_players` has played in."""
        return len(self._read(lambda tables: tables.matches.shared_ids_with(player.id)))

    @query
    def challenge_results(self, tables: Tables) -> list[ChallengeResult]:
        """Return each sender's first result for each challenge, and the codes set for friends, in order."""
        first: dict[tuple[str, str], ChallengeResult] = {}
        for receiver, _sender, result in tables.challenges.all():
            if tables.players.by_id.get(receiver) == self._playing(tables):
                first.setdefault((result.challenge, result.player.id), result)
        return list(first.values())

    def add_challenge_results(self, results: list[ChallengeResult]) -> None:
        """Save results, but for a second from the same sender. A sender who isn't known becomes a friend."""
        player, now = self.player, self._now()

        def add_results(tables: Tables) -> None:
            players, receiver = tables.players, tables.players.add_own(player)
            for result in results:
                sender = result.player
                is_new = tables.challenges.add(ReceivedResult(receiver.id, sender.id, result))
                if sender.id not in players.rows:
                    players.put(PlayerRow(sender.id, sender.name))
                elif is_new and sender.name and players.by_id[sender.id].is_friend:
                    players.rename(sender, sender.name, now)

        self._change(add_results)
