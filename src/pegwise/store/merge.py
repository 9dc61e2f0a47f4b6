"""Merges one device's saved data into another's, and says what that changed.

Copies of a match are merged only by unions and by least or greatest values, so the order of imports can't
matter.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import count
from typing import NamedTuple

from pegwise.core.players import Player
from pegwise.store.attempts import SavedMatch, group_attempts, with_ranking_flags, without_ranking_flags
from pegwise.store.encoding import as_json, encode_match
from pegwise.store.identities import Contents, adopt_players, copies_in, speaks_for
from pegwise.store.tables import Tables
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced


class ImportSummary(NamedTuple):
    """How many things a merge added and changed. A match counts as one game."""

    games: int = 0
    friends_games: int = 0
    changed: int = 0  # games that were played further, reviewed or taken off the score table
    unranked: int = 0  # games that no longer count, for a hint or an earlier finish on the other device
    finished_parts: int = 0  # of lessons
    results: int = 0  # of challenges
    assisted_games: int = 0

    @property
    def text(self) -> str:
        """The sentences that tell the player what the import did."""
        sentences = (
            ngettext("Added 1 game.", "Added {count} games.", self.games),
            ngettext("Added 1 game of a friend's.", "Added {count} games of friends.", self.friends_games),
            ngettext("Brought 1 game up to date.", "Brought {count} games up to date.", self.changed),
            ngettext(
                "1 game no longer counts, because of a hint or an earlier try on the other device.",
                "{count} games no longer count, because of a hint or an earlier try on the other device.",
                self.unranked,
            ),
            ngettext("Added 1 part of a lesson.", "Added {count} parts of lessons.", self.finished_parts),
            ngettext("Added 1 result of a challenge.", "Added {count} results of challenges.", self.results),
            ngettext(
                "Added 1 game for the assistant.",
                "Added {count} games for the assistant.",
                self.assisted_games,
            ),
        )
        said = spaced(*(sentence for sentence, number in zip(sentences, self, strict=True) if number))
        return said or _("Nothing was added: all of that file is here already.")


def merge(tables: Tables, theirs: Contents, newcomer: Player, answers: Mapping[str, bool]) -> ImportSummary:
    """Merge another device's contents into the tables, and return what that added and changed.

    `answers` says, by id, whether a stranger in the file is "mine". `newcomer` is the player if there is none.
    """
    copies = copies_in(tables, theirs)
    joined = adopt_players(tables, theirs, copies, newcomer, answers)
    players, is_trusted = tables.players.by_id, speaks_for(tables, theirs)
    incoming = []
    for saved in theirs.matches:
        if all(map(is_trusted, saved.player_ids)):
            saved = tables.matches.with_players(saved)
            # Before there were ids, devices that swapped files each came to hold the other's games.
            if saved.id not in copies or saved.match.players in (
                tables.matches.with_players(copy).match.players for copy in copies[saved.id]
            ):
                incoming.append(saved)
    summary = merge_matches(tables, incoming, joined)
    parts = {(player, part) for player, part in theirs.finished_parts if is_trusted(player)}
    new_parts = {
        (player, part) for player, part in parts if part not in tables.finished_parts_of(players[player])
    }
    for player, part in sorted(new_parts):
        tables.put_lesson_part(player, part)
    results = [each for each in theirs.results if is_trusted(each.receiver) and each.sender in players]
    summary = summary._replace(
        finished_parts=sum(not players[player].is_friend for player, _part in new_parts),
        results=sum(map(tables.challenges.add, results)),
    )
    if not any(row.is_own and is_trusted(row.id) and not players[row.id].is_friend for row in theirs.players):
        return summary
    tables.settings.merge(theirs.settings)
    return summary._replace(assisted_games=tables.assistant.merge(theirs.assisted_games))


def merge_matches(
    tables: Tables, incoming: list[SavedMatch], changed: Iterable[Player] = ()
) -> ImportSummary:
    """Merge some copies into the saved matches. The matches of the `changed` players are written afresh."""
    ours, used_ids, rewritten = group_attempts(tables.matches.all()), tables.matches.ids(), set(changed)
    theirs, changes = group_attempts(incoming), [ImportSummary()]
    for key in ours | theirs:
        before = {saved.id: saved for saved in ours.get(key, ())}
        if (is_stale := not rewritten.isdisjoint(key[1])) or key in theirs:
            merged = _with_ids(
                _merge_copies([*before.values(), *theirs.get(key, ())]), [*before.values()], used_ids
            )
            for match_id in before.keys() - {saved.id for saved in merged}:
                tables.delete_match(match_id)
            for saved in with_ranking_flags(merged):
                if is_stale or saved != before.get(saved.id):
                    tables.put_match(saved)
                changes.append(_summarise_change(before.get(saved.id), saved))
    return ImportSummary(*map(sum, zip(*changes, strict=True)))


def _summarise_change(old: SavedMatch | None, new: SavedMatch) -> ImportSummary:
    """Return a summary that counts 1 for the way in which the import added or changed this one match."""
    after = new.match
    if old is None:
        is_friends = any(player.is_friend for player in after.players)
        return ImportSummary(games=not is_friends, friends_games=is_friends)
    if not after.hinted <= old.match.hinted or (
        after.is_replay and not (old.match.is_replay or after.aborted)
    ):
        return ImportSummary(unranked=1)
    return ImportSummary(changed=(old.match, old.history) != (after, new.history))


def _merge_copies(copies: list[SavedMatch]) -> list[SavedMatch]:
    """Return one attempt for each way in which a match was played: the copy that went furthest that way.

    Its notes and hints are its own. Of equal copies, the one saved last is kept or, if they are over, the first.
    """
    attempts: list[SavedMatch] = []
    for copy in sorted(copies, key=_precedence, reverse=True):
        if not any(attempt.has_all_moves_of(copy) for attempt in attempts):
            attempts.append(copy)
    return [reduce(_with_history_of, copies, attempt) for attempt in attempts]


def _precedence(saved: SavedMatch) -> tuple[object, ...]:
    """Return a sort key that is greatest for the copy to keep. Its last parts only make every device agree."""
    time = -saved.saved_at if saved.match.over else saved.saved_at
    moves = encode_match(without_ranking_flags(saved.match))
    return len(saved.actions), not saved.history.ended_as_replay, time, saved.day, moves, saved.player_ids


def _with_history_of(saved: SavedMatch, other: SavedMatch) -> SavedMatch:
    """Return an attempt with another copy's hinted players, removed scores, and reviews of the same games."""
    ours, theirs = saved.history, other.history
    same_games = {
        number
        for number, game in enumerate(other.match.games)
        if (game,) == saved.match.games[number : number + 1]
    }
    reviews = [*ours.reviews.items(), *(item for item in theirs.reviews.items() if item[0] in same_games)]
    ours = ours._replace(
        # Two reviews of a game can differ, as estimates do. Either will do, if every device picks the same.
        reviews=dict(sorted(reviews, key=as_json)),
        practised=ours.practised | {(game, turn) for game, turn in theirs.practised if game in same_games},
    )
    if saved.has_all_moves_of(other):
        ours = ours._replace(
            hinted_players=ours.hinted_players | theirs.hinted_players,
            off_table=ours.off_table | theirs.off_table,
        )
    return saved._replace(history=ours)


def _with_ids(attempts: list[SavedMatch], ours: list[SavedMatch], used_ids: set[str]) -> list[SavedMatch]:
    """Give each attempt the id of the one here that it equals or continues, or else an id that isn't in use."""
    free, found = sorted(ours, key=lambda saved: -len(saved.actions)), []
    for attempt in attempts:
        if earlier := next((saved for saved in free if attempt.has_all_moves_of(saved)), None):
            free.remove(earlier)
            found.append(attempt._replace(id=earlier.id))
        else:
            ids = (attempt.id.partition("~")[0] + f"~{number}" * (number > 1) for number in count(1))
            found.append(attempt._replace(id=next(match_id for match_id in ids if match_id not in used_ids)))
            used_ids.add(found[-1].id)
    return found
