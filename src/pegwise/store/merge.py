"""Merges one device's saved data into another's, and says what that changed.

Attempts are merged only by unions and by least or greatest values, so the order of imports can't matter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.values.hints import Hint, hints_given
from pegwise.coach.values.progress import LessonPart
from pegwise.core.game import AssistedGame
from pegwise.core.notebook import Note, Notebook
from pegwise.store.attempts import Actions, SavedMatch, count_ended_games, with_ranking_flags
from pegwise.store.encoding import as_json, encode_hint
from pegwise.store.tables import Tables
from pegwise.wording.english import counted, listed


class Contents(NamedTuple):
    """All of the saved data that can't be worked out from the rest."""

    matches: list[SavedMatch]
    finished_parts: set[LessonPart]
    assisted_games: list[AssistedGame]
    settings: dict[str, str]


class ImportSummary(NamedTuple):
    """How many things a merge added and changed. A match counts as one game."""

    games: int = 0
    finished_parts: int = 0  # of lessons
    assisted_games: int = 0
    diverged: int = 0  # of the new games, those that are here too, played in another way
    played_on: int = 0
    renamed: int = 0
    noted: int = 0  # games with new notes or hints
    reviewed: int = 0
    hinted: int = 0  # games that no longer count, for a hint taken elsewhere
    replays: int = 0  # games that no longer count, for having ended elsewhere
    off_table: int = 0

    @property
    def text(self) -> str:
        """The sentences that tell the player what the import did."""
        additions = (
            (self.games, "game", "games"),
            (self.finished_parts, "part of a lesson", "parts of lessons"),
            (self.assisted_games, "game for the assistant", "games for the assistant"),
        )
        changes = (
            (self.diverged, "Kept both versions of {} that had been played in two ways."),
            (self.played_on, "Added later moves to {}."),
            (self.renamed, "Changed the name on {}."),
            (self.noted, "Added notes or hints to {}."),
            (self.reviewed, "Added a review or practice to {}."),
            (self.hinted, "Marked {} as unranked, because of a hint on the other device."),
            (self.replays, "Kept {} as a replay, since the other device's attempt is the one that counts."),
            (self.off_table, "Took {} off the score table, as the other device had."),
        )
        added = [counted(number, singular, plural) for number, singular, plural in additions if number]
        sentences = [f"Added {listed(added)}."] if added else []
        sentences += [words.format(counted(number, "game")) for number, words in changes if number]
        return " ".join(sentences) or "Nothing was added: all of that file is here already."


def merge(tables: Tables, theirs: Contents) -> ImportSummary:
    """Merge another device's contents into the tables, and return what that added and changed."""
    before = {saved.id: saved for saved in tables.matches.all()}
    groups, used_ids = _group_copies_of_each_match(before.values()), tables.matches.ids()
    known_shared_ids = set(groups)
    for shared_id, attempts in _group_copies_of_each_match(theirs.matches).items():
        groups[shared_id] = _merge_attempts(groups[shared_id], attempts, used_ids)
    attempts = [saved for group in groups.values() for saved in group]
    shown = with_ranking_flags(saved for saved in attempts if not saved.is_superseded)
    for saved in [*shown, *(saved for saved in attempts if saved.is_superseded)]:
        if saved != before.get(saved.id):
            tables.put_match(saved)
    new_parts = theirs.finished_parts - tables.finished_lesson_parts()
    for part in sorted(new_parts):
        tables.put_lesson_part(part)
    tables.settings.merge(theirs.settings)
    new_assisted_games = tables.assistant.merge(theirs.assisted_games)
    changes = [_summarise_change(before.get(saved.id), saved, known_shared_ids) for saved in shown]
    totals = ImportSummary(*map(sum, zip(*changes, strict=True)))
    return totals._replace(finished_parts=len(new_parts), assisted_games=new_assisted_games)


def _group_copies_of_each_match(attempts: Iterable[SavedMatch]) -> dict[str, list[SavedMatch]]:
    groups = defaultdict(list)
    for saved in attempts:
        groups[saved.shared_id].append(saved)
    return groups


def _summarise_change(old: SavedMatch | None, new: SavedMatch, known_shared_ids: set[str]) -> ImportSummary:
    """Return a summary that counts 1 for each way in which the import added or changed this one match."""
    if old is None:
        return ImportSummary(games=1, diverged=new.shared_id in known_shared_ids)
    before, after = old.match, new.match
    is_played_on = (before.games, before.aborted) != (after.games, after.aborted)
    has_new_notes = not {*after.notebook.notes} <= {*before.notebook.notes}
    has_new_review = old.history.reviews.keys() != new.history.reviews.keys()
    return ImportSummary(
        played_on=is_played_on,
        renamed=before.players != after.players,
        noted=not is_played_on and (has_new_notes or len(after.hints) > len(before.hints)),
        reviewed=has_new_review or old.history.practised != new.history.practised,
        hinted=not after.hinted <= before.hinted,
        replays=after.is_replay and not (before.is_replay or after.aborted),
        off_table=old.history.off_table != new.history.off_table,
    )


def _merge_attempts(ours: list[SavedMatch], theirs: list[SavedMatch], used_ids: set[str]) -> list[SavedMatch]:
    """Merge two devices' copies of one match, and return one copy for each way that it was played.

    Each gets the notes and hints of the copies that it continues. Those stay on file, superseded, since a
    copy that arrives later may continue them too. Any new id is added to `used_ids`.
    """
    attempts = _merge_duplicates([*ours, *theirs])
    if attempts == _merge_duplicates(ours):
        return ours
    furthest = [key for key in attempts if not any(_is_continuation(other, key) for other in attempts)]
    our_ids = {saved.actions: saved.id for saved in ours}
    # The id of an attempt that has just been superseded passes to an attempt that continues it.
    for actions in [saved.actions for saved in ours if not saved.is_superseded]:
        if heirs := [key for key in furthest if _is_continuation(key, actions) and key not in our_ids]:
            our_ids[heirs[0]] = our_ids.pop(actions)
    merged = []
    for actions in sorted(attempts, key=lambda actions: actions not in furthest):
        saved = attempts[actions]
        for earlier in attempts:
            if _is_continuation(actions, earlier):
                saved = _merge_history(saved, attempts[earlier])
        match_id = our_ids.get(actions) or _take_unused_id(saved.id, used_ids)
        merged.append(saved._replace(id=match_id, is_superseded=actions not in furthest))
    return merged


def _is_continuation(actions: Actions, earlier: Actions) -> bool:
    """Return whether `actions` starts with all of `earlier`, and goes further."""
    return len(actions) > len(earlier) and actions[: len(earlier)] == earlier


def _take_unused_id(wanted: str, used_ids: set[str]) -> str:
    """Return the wanted id, ending in `~2`, `~3` or the like if it is in use, and add that to `used_ids`."""
    stem, number = wanted.partition("~")[0], 1
    while wanted in used_ids:
        number += 1
        wanted = f"{stem}~{number}"
    used_ids.add(wanted)
    return wanted


def _merge_duplicates(attempts: Iterable[SavedMatch]) -> dict[Actions, SavedMatch]:
    """Merge the copies of a match that have the very same moves, and return the results by those moves."""
    merged: dict[Actions, SavedMatch] = {}
    for saved in attempts:
        first = merged.setdefault(saved.actions, saved)
        if not first.match.over:
            time, day, players = max((each.saved_at, each.day, each.match.players) for each in (first, saved))
            first = first._replace(saved_at=time, day=day, match=first.match._replace(players=players))
        merged[saved.actions] = _merge_history(first, saved)
    return merged


def _merge_history(saved: SavedMatch, other: SavedMatch) -> SavedMatch:
    """Return `saved` with the notes, hints, reviews and removed scores of an equal or earlier copy too."""
    ours, theirs = saved.history, other.history
    history = ours._replace(
        hinted_players=ours.hinted_players | theirs.hinted_players,
        off_table=ours.off_table | theirs.off_table,
        # Two reviews of a game can differ, as estimates do. Either will do, if every device picks the same.
        reviews=dict(sorted([*ours.reviews.items(), *theirs.reviews.items()], key=as_json)),
        practised=ours.practised | theirs.practised,
    )
    if count_ended_games(saved.match) == count_ended_games(other.match):
        history = history._replace(game_ended_at=min(ours.game_ended_at, theirs.game_ended_at))
    if other.match.over:
        endings = [(each.history.ended_as_replay, each.saved_at, each.day) for each in (saved, other)]
        as_replay, time, day = min(endings)
        saved, history = saved._replace(saved_at=time, day=day), history._replace(ended_as_replay=as_replay)
    saved = saved._replace(history=history)
    # Notes and hints are about the latest code.
    is_same_code = len(saved.match.games) == len(other.match.games)
    return _merge_hints(_merge_notes(saved, other), other) if is_same_code else saved


def _merge_notes(saved: SavedMatch, other: SavedMatch) -> SavedMatch:
    """Return `saved` with the notes of `other` too. Of two notes that clash, the notebook shows the later."""
    both = [*saved.history.note_times.items(), *other.history.note_times.items()]
    times = dict(sorted(both, key=lambda note_and_time: note_and_time[1]))
    if times == saved.history.note_times:
        return saved
    in_order = sorted(times, key=lambda note: (times[note], note.hole or 0, note.symbol, note.is_in))
    kept: list[Note] = []
    for note in reversed(in_order):
        if all(note in Notebook(frozenset({note})).with_notes([later]).notes for later in kept):
            kept.append(note)
    match = saved.match.with_notebook(Notebook(frozenset(kept)))
    return saved._replace(match=match, history=saved.history._replace(note_times=times))


def _merge_hints(saved: SavedMatch, other: SavedMatch) -> SavedMatch:
    """Return `saved` with the hints of `other` too, in order. A hint in both keeps its earlier time."""
    hints: dict[tuple[str, int], Hint] = {}
    times: dict[tuple[str, int], int] = {}
    for attempt in (saved, other):
        repeats: Counter[str] = Counter()  # the same hint can be given twice
        for time, hint in zip(attempt.history.hint_times, hints_given(attempt.match), strict=True):
            repeats[text := as_json(encode_hint(hint))] += 1
            if (key := (text, repeats[text])) not in times or time < times[key]:
                hints[key], times[key] = hint, time
    order = sorted(hints, key=lambda key: (hints[key].played, times[key], key))
    return saved._replace(
        match=saved.match._replace(hints=tuple(hints[key] for key in order)),
        history=saved.history._replace(hint_times=tuple(times[key] for key in order)),
    )
