"""Merges one device's saved data into another's, and says what that changed.

Copies of a match are merged only by unions and by least or greatest values, so the order of imports can't
matter.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from pegwise.core.players import Player
from pegwise.store.admission import admit
from pegwise.store.attempts import SavedMatch, with_hints_of, with_ranking_flags, without_ranking_flags
from pegwise.store.contents import Contents
from pegwise.store.encoding import as_json, encode_match
from pegwise.store.sql import Progress, with_progress
from pegwise.store.tables import Tables
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced


class ImportSummary(NamedTuple):
    """How many things a merge added and changed. A match counts as one game."""

    games: int = 0
    friends_games: int = 0
    changed: int = 0  # games that were played further, reviewed or taken off the score table
    replaced_notes: int = 0  # unfinished games that lost a note to the other device's copy
    unranked: int = 0  # games that no longer count, for a hint or an earlier finish on the other device
    finished_parts: int = 0  # of lessons
    results: int = 0  # that were sent or received in a link
    assisted_games: int = 0

    @property
    def text(self) -> str:
        """The sentences that tell the player what the import did."""
        sentences = (
            ngettext("Added 1 game.", "Added {count} games.", self.games),
            ngettext(
                "Added 1 game that a friend played.",
                "Added {count} games that friends played.",
                self.friends_games,
            ),
            ngettext("Brought 1 game up to date.", "Brought {count} games up to date.", self.changed),
            ngettext(
                "In 1 game, the other device's notes replaced those made here.",
                "In {count} games, the other device's notes replaced those made here.",
                self.replaced_notes,
            ),
            ngettext(
                "1 game no longer counts, because of a hint or an earlier try on the other device.",
                "{count} games no longer count, because of a hint or an earlier try on the other device.",
                self.unranked,
            ),
            ngettext("Added 1 part of a lesson.", "Added {count} parts of lessons.", self.finished_parts),
            ngettext("Added 1 shared result.", "Added {count} shared results.", self.results),
            ngettext(
                "Added 1 game for the assistant.",
                "Added {count} games for the assistant.",
                self.assisted_games,
            ),
        )
        said = spaced(*(sentence for sentence, number in zip(sentences, self, strict=True) if number))
        return said or _("Nothing was added: all of that file is here already.")


def merge(
    tables: Tables,
    theirs: Contents,
    newcomer: Player,
    answers: Mapping[str, bool],
    on_progress: Progress | None = None,
) -> ImportSummary:
    """Merge another device's contents into the tables, and return what that added and changed.

    `answers` says, by main id, whether a person in the file is "mine". `newcomer` plays if nobody here does.
    """
    theirs, moved_ids = admit(theirs, answers, newcomer, tables)
    summary, new_parts = merge_matches(tables, theirs.matches, moved_ids, on_progress), 0
    for player_id, part in sorted(theirs.finished_parts):
        if part not in tables.lessons.finished_by(player := tables.players.by_id[player_id]):
            tables.lessons.add(player_id, part)
            new_parts += not player.is_friend
    tables.settings.merge(theirs.settings)
    return summary._replace(
        finished_parts=new_parts,
        results=sum(map(tables.challenges.add, theirs.results)),
        assisted_games=tables.assistant.merge(theirs.assisted_games),
    )


def merge_matches(
    tables: Tables, incoming: list[SavedMatch], moved_ids: list[str], on_progress: Progress | None = None
) -> ImportSummary:
    """Merge copies into the saved matches, and write afresh those of ids that have a new player."""
    stale = {shared_id for player_id in moved_ids for shared_id in tables.matches.shared_ids_with(player_id)}
    by_shared_id: dict[str, list[SavedMatch]] = {shared_id: [] for shared_id in sorted(stale)}
    for saved in incoming:
        by_shared_id.setdefault(saved.shared_id, []).append(saved)
    changes = [ImportSummary()]
    for shared_id, theirs in with_progress(by_shared_id.items(), on_progress):
        ours = tables.matches.attempts(shared_id)
        # Everyone's daily has one id, and a friend's must leave the others' attempts as they are.
        affected = (*ours, *theirs) if shared_id in stale else theirs
        for players in dict.fromkeys(saved.match.players for saved in affected):
            our_copies = [saved for saved in ours if saved.match.players == players]
            their_copies = [saved for saved in theirs if saved.match.players == players]
            changes += _save_merged(tables, our_copies, their_copies, is_stale=shared_id in stale)
    return ImportSummary(*map(sum, zip(*changes, strict=True)))


def _save_merged(
    tables: Tables, ours: list[SavedMatch], theirs: list[SavedMatch], *, is_stale: bool
) -> Iterator[ImportSummary]:
    """Save the merged copies of the same players' match in place of ours, and yield what became of each."""
    unclaimed = sorted(ours, key=_precedence, reverse=True)
    # The attempts here may not yet share their history, and sharing it is no news from the other device.
    known = {saved.id: saved for saved in _merge_copies(ours)}
    for attempt in with_ranking_flags(_merge_copies([*ours, *theirs])):
        if old := next((saved for saved in unclaimed if _replaces(attempt, saved)), None):
            unclaimed.remove(old)
            new = attempt._replace(id=old.id, player_ids=old.player_ids)
        else:
            new = attempt._replace(id=tables.matches.unused_id(attempt.id))
        if is_stale or new != old:
            tables.put_match(new)
        yield _summarise_change(old and known.get(old.id, old), new)
    for saved in unclaimed:
        tables.delete_match(saved.id)


def _summarise_change(old: SavedMatch | None, new: SavedMatch) -> ImportSummary:
    """Return a summary that counts 1 for the way in which the import added or changed this one match."""
    after = new.match
    is_friends = any(player.is_friend for player in after.players)
    if old is None:
        return ImportSummary(games=not is_friends, friends_games=is_friends)
    is_same_game = not after.over and len(after.games) == len(old.match.games)
    has_lost_notes = is_same_game and not is_friends and not old.match.notebook.notes <= after.notebook.notes
    became_replay = after.is_replay and not (old.match.is_replay or after.aborted)
    if not is_friends and (became_replay or not after.hinted <= old.match.hinted):
        return ImportSummary(unranked=1, replaced_notes=has_lost_notes)
    return ImportSummary(
        changed=(old.match, old.history) != (after, new.history), replaced_notes=has_lost_notes
    )


def _merge_copies(copies: list[SavedMatch]) -> list[SavedMatch]:
    """Return one attempt for each way in which a match was played: the copy that went furthest that way.

    Its notes and hints are its own. Of equal copies the one saved last is kept or, if over, the first.
    """
    attempts: list[SavedMatch] = []
    for copy in sorted(copies, key=_precedence, reverse=True):
        if not any(_replaces(attempt, copy) for attempt in attempts):
            attempts.append(copy)
    return [reduce(_with_history_of, copies, attempt) for attempt in attempts]


def _replaces(attempt: SavedMatch, copy: SavedMatch) -> bool:
    return _have_one_beginning(attempt, copy) and attempt.has_all_moves_of(copy)


def _have_one_beginning(one: SavedMatch, other: SavedMatch) -> bool:
    """Return False for dailies begun under two ids. They stay two, so that joining the ids can be undone."""
    return one.player_ids == other.player_ids or (one.history.is_upgraded and other.history.is_upgraded)


def _precedence(saved: SavedMatch) -> tuple[object, ...]:
    """Return a sort key that is greatest for the copy to keep. Its last parts only make devices agree."""
    time = -saved.saved_at if saved.match.over else saved.saved_at
    moves = encode_match(without_ranking_flags(saved.match))
    return len(saved.actions), not saved.history.ended_as_replay, time, saved.day, moves, saved.player_ids


def _with_history_of(saved: SavedMatch, other: SavedMatch) -> SavedMatch:
    """Return an attempt with another copy's hinted players, removed scores, and reviews of the same games."""
    if not _have_one_beginning(saved, other):
        return saved
    ours, theirs = saved.history, other.history
    games = enumerate(zip(saved.match.games, other.match.games, strict=False))
    same_games = {number for number, (our_game, their_game) in games if our_game == their_game}
    reviews = [
        (game not in each.outdated_reviews, game, review)
        for each in (ours, theirs)
        for game, review in each.reviews.items()
        if each is ours or game in same_games
    ]
    up_to_date = {game for is_up_to_date, game, _review in reviews if is_up_to_date}
    history = with_hints_of(ours, theirs)._replace(
        off_table=ours.off_table | theirs.off_table if saved.has_all_moves_of(other) else ours.off_table,
        # Two reviews of a game can differ, as estimates do. Every device picks the same one of the newest.
        reviews={game: review for _is_up_to_date, game, review in sorted(reviews, key=as_json)},
        outdated_reviews=frozenset(game for _is_up_to_date, game, _review in reviews) - up_to_date,
        practised=ours.practised | {(game, turn) for game, turn in theirs.practised if game in same_games},
    )
    return saved._replace(history=history)
