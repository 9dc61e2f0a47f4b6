"""Works out who the people in an imported file are on this device. It changes nothing: `admission` does.

docs/internals/data-format.md has these rules as a table, under "Who is who".
"""

from collections.abc import Mapping
from typing import NamedTuple

from pegwise.core.names import is_given, name_key
from pegwise.core.players import Player
from pegwise.store.attempts import SavedMatch
from pegwise.store.contents import Contents
from pegwise.store.players import Person, PlayersTable
from pegwise.store.tables import Tables

# By the id of a match in the file, the copies of it here. Before there were players' ids, devices that
# swapped files each came to hold the other's games.
OldCopies = Mapping[str, list[SavedMatch]]


class Visitor(NamedTuple):
    """A person in an imported file, with what this device knew of them before the import."""

    person: Person
    known_as: Player | None  # the player or friend here that they are beyond doubt
    own_player: Player | None  # a player of this device who has one of their ids
    old_friend: Player | None  # the friend here who has their name and one of their old games
    brings_first_games: bool  # whether they are a friend who has no games here, and has some in the file
    has_news: bool  # whether they have a game, a lesson or a result that isn't here under anybody

    @property
    def is_stranger(self) -> bool:
        """Whether they are a player of the file's own device, and only an answer can settle who they are."""
        is_unknown = not self.known_as and bool(self.own_player or self.has_news)
        # A link makes a friend without asking, and it may have been the player's own, from another device.
        return self.person.main.is_own and (is_unknown or self.brings_first_games)


def find_old_copies(theirs: Contents, tables: Tables) -> OldCopies:
    return {saved.id: tables.matches.old_copies_of(saved) for saved in theirs.matches}


def strangers_in(theirs: Contents, tables: Tables) -> list[Player]:
    """Return the players of a file to ask about: are these your games, or a friend's?"""
    old_copies = find_old_copies(theirs, tables)
    visitors = (recognise(person, theirs, old_copies, tables) for person in theirs.own_people)
    return [visitor.person.player for visitor in visitors if visitor.is_stranger]


def recognise(person: Person, theirs: Contents, old_copies: OldCopies, tables: Tables) -> Visitor:
    """Return what this device knows of one person in a file."""
    ids, holders = set(person.ids), tables.players.holders_of(person)
    copies = [old_copies[saved.id] for saved in theirs.matches if not ids.isdisjoint(saved.player_ids)]
    own_player = next((player for player in holders if not player.is_friend), None)
    # Each device made its own ids on upgrading, so an old game is all that can tie two of them together.
    friends = (each for found in copies for copy in found for each in copy.match.players if each.is_friend)
    old_friend = next((each for each in friends if name_key(each.name) == name_key(person.player.name)), None)
    if own_player:
        # Only the main id settles it: a friend who answered "mine" by mistake has a player's id too.
        known_as = tables.players.by_id.get(person.main.id)
    else:
        known_as = holders[0] if holders else old_friend
    friend = None if own_player else known_as
    brings_first_games = bool(friend and not all(copies) and not tables.matches.shared_ids_with(friend.id))
    has_news = not all(copies) or _has_news_besides_games(person, theirs, tables)
    return Visitor(person, known_as, own_player, old_friend, brings_first_games, has_news)


def _has_news_besides_games(person: Person, theirs: Contents, tables: Tables) -> bool:
    ids = set(person.ids)
    parts = {part for player_id, part in theirs.finished_parts if player_id in ids}
    assisted_games = {*theirs.assisted_games} if [person] == theirs.own_people[:1] else set()
    return (
        any(each.receiver in ids or each.sender in ids for each in theirs.results)
        or not parts <= {part for _, part in tables.lessons.all()}
        or not assisted_games <= {*tables.assistant.all()}
    )


def choose_mine(visitors: list[Visitor], answers: Mapping[str, bool], tables: Tables) -> list[Visitor]:
    """Return which of the players of a file's own device are players here, given any answers by main id."""
    mine = []
    for visitor in visitors:
        is_player_here = visitor.known_as and not visitor.known_as.is_friend
        if is_player_here or answers.get(visitor.person.main.id, _is_likely_mine(visitor, tables)):
            mine.append(visitor)
        elif visitor.own_player:
            return []  # A friend has taken this device's games for their own.
    return mine


def _is_likely_mine(visitor: Visitor, tables: Tables) -> bool:
    """Return the answer that is taken for a person when none is given."""
    if tables.is_empty():
        return not visitor.known_as
    if not visitor.is_stranger:
        return False
    if holders := tables.players.holders_of(visitor.person):
        return not any(player.is_friend for player in holders)
    return is_given(visitor.person.player.name) and bool(namesake_of(visitor.person, tables.players))


def namesake_of(person: Person, players: PlayersTable) -> Player | None:
    """Return the player of this device who has a person's name. Two people without one aren't namesakes."""
    return players.named(name) if (name := person.player.name) else None
