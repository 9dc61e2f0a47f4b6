"""Adds the people in an imported file to this device, and picks out what the file may change.

A file may add to what any friend has. It may change what a player of this device has only if it comes from a
device of theirs, so that nothing which a friend does with a copy of somebody's games finds its way back.
"""

from collections.abc import Mapping

from pegwise.core.match import Level
from pegwise.core.players import Player, computer_player
from pegwise.store.attempts import SavedMatch, without_reviews_or_removals
from pegwise.store.contents import Contents
from pegwise.store.identities import OldCopies, Visitor, choose_mine, find_old_copies, namesake_of, recognise
from pegwise.store.players import PlayersTable
from pegwise.store.tables import Tables


def admit(
    theirs: Contents, answers: Mapping[str, bool], newcomer: Player, tables: Tables
) -> tuple[Contents, list[str]]:
    """Save a file's people. Return the part of it that may be merged, and the ids that have a new player."""
    old_copies = find_old_copies(theirs, tables)
    visitors = {person: recognise(person, theirs, old_copies, tables) for person in theirs.people}
    mine = choose_mine([visitors[person] for person in theirs.own_people], answers, tables)
    for visitor in visitors.values():
        if visitor in mine or _is_friend(visitor):
            _add_ids(visitor, visitor in mine, tables.players)
    moved_ids = _make_players(mine, answers, newcomer, tables.players)
    return _trusted_part(theirs, mine, old_copies, tables), moved_ids


def _is_friend(visitor: Visitor) -> bool:
    """Return False for the file's view of a player of this device, or an unknown person with nothing new."""
    if visitor.own_player:
        return visitor.person.main.is_own and (not visitor.known_as or visitor.known_as.is_friend)
    return bool(visitor.known_as) or visitor.has_news


def _add_ids(visitor: Visitor, is_mine: bool, players: PlayersTable) -> None:
    """Save a person's new ids, for now as a friend's if the main one is new, and take any later names."""

    def may_change(player_id: str) -> bool:
        player = players.by_id.get(player_id)
        return player is not None and (is_mine or player.is_friend)

    main = visitor.person.main._replace(joined_to=visitor.known_as.id if visitor.known_as else None)
    for row in (main, *visitor.person.joined):
        if old := players.rows.get(row.id):
            if (row.named_at, row.name) > (old.named_at, old.name) and may_change(row.id):
                players.put(old._replace(name=row.name, named_at=row.named_at))
        elif row.joined_to is None or may_change(row.joined_to):
            players.put(row._replace(is_own=False, is_playing=False))


def _make_players(
    mine: list[Visitor], answers: Mapping[str, bool], newcomer: Player, players: PlayersTable
) -> list[str]:
    """Give the ids of `mine` that are still a friend's to players of this device, and return those ids.

    Each person joins the player with their id or name. The first who has neither joins whoever is playing, or
    `newcomer` if nobody is, and the rest become further players.
    """
    matching = {each: each.own_player or namesake_of(each.person, players) for each in mine}
    moved_ids = []
    for visitor in mine:
        person = visitor.person
        # An id that was set apart as a friend's stays so, unless the answer "mine" is given again.
        for player_id in person.ids if answers.get(person.main.id) else [person.main.id]:
            if players.by_id[player_id].is_friend:
                playing = players.playing() or players.add_own(newcomer)
                unnamed = None if person.player.name else players.named("")
                player = matching[visitor] or (unnamed if playing in matching.values() else playing)
                moved_ids.append(_take_from_friend(visitor, player_id, player, players))
                matching[visitor] = players.by_id[player_id]
    return moved_ids


def _take_from_friend(visitor: Visitor, player_id: str, player: Player | None, players: PlayersTable) -> str:
    """Join a person's id that is a friend's to a player, or make it one. Return the id that moved."""
    friend = players.by_id[player_id]
    if friend.id not in visitor.person.ids and friend != visitor.old_friend:
        friend = Player(player_id)  # The rest of that friend is somebody who answered "mine" by mistake.
    # A file that knows an id of the player's already may bring a later name for them.
    keeps_name = all(holder.is_friend for holder in players.holders_of(visitor.person))
    players.set_apart(friend, is_friend=bool(player))
    if player:
        players.join(friend, player, keeps_name=keeps_name)
    return friend.id


def _trusted_part(theirs: Contents, mine: list[Visitor], old_copies: OldCopies, tables: Tables) -> Contents:
    """Return the part of a file that may be merged, once its people have been added."""
    players = tables.players.by_id
    ids = {player_id for visitor in mine for player_id in visitor.person.ids}
    ids |= {player_id for player_id, player in players.items() if player.is_friend}
    seats = ids | {computer_player(level).id for level in Level}
    first_hand = ids if mine else {player_id for person in theirs.own_people for player_id in person.ids}
    matches = [
        saved if saved.player_ids[0] in first_hand else without_reviews_or_removals(saved)
        for saved in theirs.matches
        if seats.issuperset(saved.player_ids) and not _is_somebody_elses(saved, old_copies[saved.id], tables)
    ]
    return Contents(
        theirs.people,
        list(map(tables.matches.with_players, matches)),
        {(player_id, part) for player_id, part in theirs.finished_parts if player_id in ids},
        [each for each in theirs.results if each.receiver in ids and each.sender in players],
        theirs.assisted_games if mine else [],
        theirs.settings if mine else {},
    )


def _is_somebody_elses(saved: SavedMatch, copies: list[SavedMatch], tables: Tables) -> bool:
    """Return whether an old game is here under other players. A friend's copy can't keep out one's own."""
    players, *holders = (tables.matches.with_players(copy).match.players for copy in (saved, *copies))
    is_kept_out = any(players[0].is_friend or not others[0].is_friend for others in holders)
    return is_kept_out and players not in holders
