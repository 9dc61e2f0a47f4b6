"""Works out who the players of an imported file are on this device, and whose games the file may change."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pegwise.coach.values.progress import LessonPart
from pegwise.core.game import AssistedGame
from pegwise.core.match import Level
from pegwise.core.names import name_key
from pegwise.core.players import Player, computer_player
from pegwise.store.attempts import SavedMatch
from pegwise.store.challenges import ReceivedResult
from pegwise.store.players import PlayerRow
from pegwise.store.tables import Tables

Copies = Mapping[
    str, list[SavedMatch]
]  # by the id of a match in the file: those here that have all its moves


class Contents(NamedTuple):
    """All of a device's saved data that can't be worked out from the rest."""

    players: list[PlayerRow]
    matches: list[SavedMatch]
    finished_parts: set[tuple[str, LessonPart]]  # each with its player's id
    results: list[ReceivedResult]
    assisted_games: list[AssistedGame]
    settings: dict[str, str]


class _Person(NamedTuple):
    """Somebody in a file: the row that stands for them, and all their rows."""

    main: PlayerRow
    rows: list[PlayerRow]

    @property
    def ids(self) -> set[str]:
        return {row.id for row in self.rows}


def _people_in(theirs: Contents) -> Iterator[_Person]:
    """Yield each person in a file, starting with the one who was playing, and then its device's others."""
    for main in sorted(theirs.players, key=lambda row: (not row.is_own, not row.is_playing)):
        if main.id == main.person:
            yield _Person(main, [row for row in theirs.players if row.person == main.id])


def copies_in(tables: Tables, theirs: Contents) -> Copies:
    """Find the file's matches that are here already, under any player."""
    ours, copies = defaultdict(list), {}
    for saved in tables.matches.all():
        ours[saved.shared_id].append(saved)
    for saved in theirs.matches:
        # Two people can make the same guesses at a daily, but not in the same millisecond.
        alike = (
            each for each in ours[saved.shared_id] if each.saved_at == saved.saved_at or not saved.is_daily
        )
        if found := [each for each in alike if each.has_all_moves_of(saved)]:
            copies[saved.id] = found
    return copies


def strangers_in(tables: Tables, theirs: Contents) -> list[Player]:
    """Return the players of the file's own device who could be "mine" or a friend, and so are asked about."""
    copies = copies_in(tables, theirs)
    return [
        Player(person.main.id, person.main.name)
        for person in _people_in(theirs)
        if person.main.is_own
        and not person.ids <= tables.players.by_id.keys()
        and not _known_friend(tables, theirs, person, copies)
        and _brings_anything(tables, theirs, person, copies)
    ]


def adopt_players(
    tables: Tables, theirs: Contents, copies: Copies, newcomer: Player, answers: Mapping[str, bool]
) -> list[Player]:
    """Add the file's players as this device's own or as friends. Return those that a friend was joined to.

    A stranger who isn't in `answers` is the player here with the same name or, if nothing is saved here, the
    player who is playing. Anyone else is a friend, so no stranger's games are taken for somebody's own unasked.
    """
    players, is_new_device, joined = tables.players, tables.is_empty(), []
    for person in _people_in(theirs):
        main, new = person.main, [row for row in person.rows if row.id not in players.by_id]
        friend, answer = _known_friend(tables, theirs, person, copies), answers.get(main.id)
        namesake = players.named(main.name) if main.name else None
        is_mine = main.is_own and (
            bool(not friend and (namesake or is_new_device)) if answer is None else answer
        )
        if new and not (is_mine or _brings_anything(tables, theirs, person, copies)):
            continue
        if is_mine:
            target = _own_player_for(tables, theirs, person, newcomer)
        else:
            target = friend
        for row in new:
            stands_for = target.id if target else main.id if main in new else new[0].id
            players.put(row._replace(person=stands_for, is_own=is_mine, is_playing=False))
        if is_mine and friend:
            players.join(friend, target := target or players.add_own(newcomer))
            joined.append(target)
        _take_later_name(tables, theirs, person)
    return joined


def _own_player_for(tables: Tables, theirs: Contents, person: _Person, newcomer: Player) -> Player | None:
    """Return the player here that a person in a file of "mine" is, or None for another member of the family."""
    players = tables.players
    known = (players.by_id[row.id] for row in person.rows if row.id in players.by_id)
    if own := next((player for player in known if not player.is_friend), None):
        return own
    if person.main.name and (namesake := players.named(person.main.name)):
        return namesake
    if person == next(_people_in(theirs)):
        return players.playing() or players.add_own(newcomer)
    return None if person.main.name else players.named("")


def _known_friend(tables: Tables, theirs: Contents, person: _Person, copies: Copies) -> Player | None:
    """Return the friend that a person is known to be: by an id or, in a file that had none, by name and games."""
    by_id = tables.players.by_id
    known = [by_id[row.id] for row in person.rows if row.id in by_id]
    if not known:
        same_games = (copy for saved in _matches_of(theirs, person) for copy in copies.get(saved.id, ()))
        namesakes = (player for copy in same_games for player in copy.match.players)
        known = [player for player in namesakes if name_key(player.name) == name_key(person.main.name)]
    return next((player for player in known if player.is_friend), None)


def _matches_of(theirs: Contents, person: _Person) -> Iterator[SavedMatch]:
    return (saved for saved in theirs.matches if not person.ids.isdisjoint(saved.player_ids))


def _brings_anything(tables: Tables, theirs: Contents, person: _Person, copies: Copies) -> bool:
    """Return whether a person has a game, a lesson or a challenge that isn't here under any player."""
    ids, parts_here = person.ids, {part for _, part in tables.finished_lesson_parts()}
    return (
        any(saved.id not in copies for saved in _matches_of(theirs, person))
        or any(player in ids and part not in parts_here for player, part in theirs.finished_parts)
        or any(not ids.isdisjoint((each.receiver, each.sender)) for each in theirs.results)
        or (person.main.is_playing and not {*theirs.assisted_games} <= {*tables.assistant.all()})
    )


def _take_later_name(tables: Tables, theirs: Contents, person: _Person) -> None:
    """Call a person what the file does, if that name is the later one and the file speaks for them."""
    main, players = person.main, tables.players
    if speaks_for(tables, theirs)(main.id):
        here = players.rows[players.by_id[main.id].id]
        if (main.name and (main.named_at, main.name) > (here.named_at, here.name)) or not here.name:
            players.put(here._replace(name=main.name, named_at=main.named_at))


def speaks_for(tables: Tables, theirs: Contents) -> Callable[[str], bool]:
    """Return a test of whether the file may add to, or change, what belongs to the player with some id.

    Any file may for a friend. For a player of this device, only a file from a device of theirs may, so nothing
    that a friend does with a copy of somebody's games finds its way back.
    """
    by_id = tables.players.by_id
    trusted = {player_id for player_id, player in by_id.items() if player.is_friend}
    trusted |= {computer_player(level).id for level in Level}
    for person in _people_in(theirs):
        here = {by_id.get(player_id) for player_id in person.ids}
        if person.main.is_own and len(here) == 1 and None not in here:
            trusted |= person.ids
    return trusted.__contains__
