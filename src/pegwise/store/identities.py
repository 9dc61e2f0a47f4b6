"""Works out who the people in an imported file are on this device, and whose games the file may change.

A file may add to what any friend has. It may change what a player of this device has only if it comes from a
device of theirs, so that nothing which a friend does with a copy of somebody's games finds its way back.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pegwise.coach.values.progress import LessonPart
from pegwise.core.game import AssistedGame
from pegwise.core.match import Level
from pegwise.core.names import is_given, name_key
from pegwise.core.players import Player, computer_player
from pegwise.store.attempts import SavedMatch, without_reviews_or_removals
from pegwise.store.challenges import ReceivedResult
from pegwise.store.players import Person
from pegwise.store.tables import Tables


class Contents(NamedTuple):
    """All of a device's saved data that can't be worked out from the rest."""

    people: list[Person]
    matches: list[SavedMatch]
    finished_parts: set[tuple[str, LessonPart]]  # each with its player's id
    results: list[ReceivedResult]
    assisted_games: list[AssistedGame]
    settings: dict[str, str]

    @property
    def own_people(self) -> list[Person]:
        """The players of the file's own device, starting with the one who was playing."""
        own = (person for person in self.people if person.main.is_own)
        return sorted(own, key=lambda person: not person.main.is_playing)

    def answer_for_all(self, is_mine: bool) -> dict[str, bool]:
        return {person.main.id: is_mine for person in self.own_people}


class Identities:
    """The people in one file, set beside the players and friends of this device."""

    def __init__(self, tables: Tables, theirs: Contents) -> None:
        self._tables, self._players, self._theirs = tables, tables.players, theirs
        # Before there were ids, devices that swapped files each came to hold the other's games.
        self._old_copies = {saved.id: tables.matches.old_copies_of(saved) for saved in theirs.matches}

    def strangers(self) -> list[Person]:
        """Return the players of the file's own device who aren't known here, and so are to be asked about."""
        unknown = (person for person in self._theirs.own_people if not self.known_as(person))
        return [person for person in unknown if self._own_player_in(person) or self._has_anything_new(person)]

    def known_as(self, person: Person) -> Player | None:
        """Return the player or friend that a person is beyond doubt.

        An id of a player here settles it only as the main id: a friend may have answered "mine" by mistake.
        """
        if person.main.id in self._players.by_id or self._own_player_in(person):
            return self._players.by_id.get(person.main.id)
        return next(iter(self._players_in(person)), None) or self._old_friend(person)

    def choose_mine(self, answers: Mapping[str, bool]) -> list[Person]:
        """Return the people in the file who are players of this device, given any answers by main id."""
        strangers, is_new_device, mine = self.strangers(), self._tables.is_empty(), []
        for person in self._theirs.own_people:
            known = self.known_as(person)
            is_likely = is_new_device or (person in strangers and self._looks_like_mine(person))
            if (known and not known.is_friend) or answers.get(person.main.id, is_likely and not known):
                mine.append(person)
            elif self._own_player_in(person):
                return []  # A friend has taken this device's games for their own.
        return mine

    def add_people(self, mine: list[Person], answers: Mapping[str, bool], newcomer: Player) -> list[str]:
        """Save `mine` as players, and the file's other people as friends. Return the ids that have moved.

        The first of `mine` who is no other player here is whoever is playing, or `newcomer` if nobody is.
        """
        for person in self._theirs.people:
            if self._should_add(person, person in mine):
                self._add_rows(person, person in mine)
        matching = {person: self._own_player_in(person) or self._namesake(person) for person in mine}
        moved_ids = []
        for person in mine:
            # An id that was set apart as a friend's stays so, unless the answer "mine" is given again.
            for player_id in person.ids if answers.get(person.main.id) else [person.main.id]:
                if self._players.by_id[player_id].is_friend:
                    playing = self._players.playing() or self._players.add_own(newcomer)
                    unnamed = None if person.player.name else self._players.named("")
                    player = matching[person] or (unnamed if playing in matching.values() else playing)
                    moved_ids.append(self._take_from_friend(person, player_id, player))
                    matching[person] = self._players.by_id[player_id]
        return moved_ids

    def trusted_contents(self, mine: list[Person]) -> Contents:
        """Return the part of the file that may be merged, once its people have been added."""
        theirs, players = self._theirs, self._players.by_id
        ids = {player_id for person in mine for player_id in person.ids}
        ids |= {player_id for player_id, player in players.items() if player.is_friend}
        seats = ids | {computer_player(level).id for level in Level}
        first_hand = ids if mine else {player_id for person in theirs.own_people for player_id in person.ids}
        matches = [
            saved if saved.player_ids[0] in first_hand else without_reviews_or_removals(saved)
            for saved in theirs.matches
            if seats.issuperset(saved.player_ids) and not self._is_somebody_elses_here(saved)
        ]
        return Contents(
            theirs.people,
            list(map(self._tables.matches.with_players, matches)),
            {(player_id, part) for player_id, part in theirs.finished_parts if player_id in ids},
            [each for each in theirs.results if each.receiver in ids and each.sender in players],
            theirs.assisted_games if mine else [],
            theirs.settings if mine else {},
        )

    def _is_somebody_elses_here(self, saved: SavedMatch) -> bool:
        """Return whether an old game is here under others. A friend's copy can't keep out one's own."""
        copies = map(self._tables.matches.with_players, (saved, *self._old_copies[saved.id]))
        players, *holders = (copy.match.players for copy in copies)
        is_kept_out = any(players[0].is_friend or not others[0].is_friend for others in holders)
        return is_kept_out and players not in holders

    def _take_from_friend(self, person: Person, player_id: str, player: Player | None) -> str:
        """Join a person's id that is a friend's to a player, or make it one. Return the id that moved."""
        friend = self._players.by_id[player_id]
        if friend.id not in person.ids and friend != self._old_friend(person):
            friend = Player(player_id)  # The rest of that friend is somebody who answered "mine" by mistake.
        # A file that knows an id of the player's already may bring a later name for them.
        keeps_name = not self._own_player_in(person)
        self._players.set_apart(friend, is_friend=bool(player))
        if player:
            self._players.join(friend, player, keeps_name=keeps_name)
        return friend.id

    def _should_add(self, person: Person, is_mine: bool) -> bool:
        """Return False for the file's view of a player of this device, or a stranger with nothing new."""
        if is_mine or not self._own_player_in(person):
            return is_mine or bool(self.known_as(person)) or self._has_anything_new(person)
        known = self.known_as(person)
        return person.main.is_own and (not known or known.is_friend)

    def _add_rows(self, person: Person, is_mine: bool) -> None:
        """Save a person's new ids, for now as a friend's if the main one is new, and take any later names."""
        players, known = self._players, self.known_as(person)
        main = person.main._replace(joined_to=known.id if known else None)
        for row in (main, *person.joined):
            if old := players.rows.get(row.id):
                if (row.named_at, row.name) > (old.named_at, old.name) and self._may_change(row.id, is_mine):
                    players.put(old._replace(name=row.name, named_at=row.named_at))
            elif row.joined_to is None or self._may_change(row.joined_to, is_mine):
                players.put(row._replace(is_own=False, is_playing=False))

    def _may_change(self, player_id: str, is_mine: bool) -> bool:
        player = self._players.by_id.get(player_id)
        return player is not None and (is_mine or player.is_friend)

    def _looks_like_mine(self, stranger: Person) -> bool:
        """Return whether a stranger has the ids of players here and no friend's, or else a player's name."""
        if known := self._players_in(stranger):
            return not any(player.is_friend for player in known)
        return is_given(stranger.player.name) and bool(self._namesake(stranger))

    def _players_in(self, person: Person) -> list[Player]:
        """Return the players and friends here who have any of a person's ids."""
        return [player for player_id in person.ids if (player := self._players.by_id.get(player_id))]

    def _own_player_in(self, person: Person) -> Player | None:
        return next((player for player in self._players_in(person) if not player.is_friend), None)

    def _namesake(self, person: Person) -> Player | None:
        return self._players.named(name) if (name := person.player.name) else None

    def _old_friend(self, person: Person) -> Player | None:
        """Return the friend with a person's name and old games. Each device made its own ids on upgrading."""
        copies = (copy for saved in self._matches_of(person) for copy in self._old_copies[saved.id])
        friends = (player for copy in copies for player in copy.match.players if player.is_friend)
        return next((each for each in friends if name_key(each.name) == name_key(person.player.name)), None)

    def _matches_of(self, person: Person) -> list[SavedMatch]:
        ids = set(person.ids)
        return [saved for saved in self._theirs.matches if not ids.isdisjoint(saved.player_ids)]

    def _has_anything_new(self, person: Person) -> bool:
        """Return whether a person has a game, a lesson or a result that isn't here under any player."""
        theirs, ids = self._theirs, set(person.ids)
        parts = {part for player_id, part in theirs.finished_parts if player_id in ids}
        assisted_games = {*theirs.assisted_games} if [person] == theirs.own_people[:1] else set()
        return (
            any(not self._old_copies[saved.id] for saved in self._matches_of(person))
            or any(not ids.isdisjoint((each.receiver, each.sender)) for each in theirs.results)
            or not parts <= {part for _, part in self._tables.lessons.all()}
            or not assisted_games <= {*self._tables.assistant.all()}
        )
