"""Merging one device's saved data into another's, and saying what that changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.values.progress import LessonPart
from pegwise.core.assisted import AssistedGame
from pegwise.store.attempts import Saved, judged
from pegwise.store.joining import joined
from pegwise.store.tables import Tables
from pegwise.wording.english import counted, listed


class Contents(NamedTuple):
    """All of the saved data that can't be worked out from the rest."""

    matches: list[Saved]
    lesson_parts: set[LessonPart]
    assisted: list[AssistedGame]
    settings: dict[str, str]


class Imported(NamedTuple):
    """What a merge added and changed. A match counts as one game."""

    games: int = 0
    lesson_parts: int = 0
    assisted: int = 0
    beside: int = 0  # of the new games, those that are here too, played in another way
    played_on: int = 0
    renamed: int = 0
    noted: int = 0  # games with new notes or hints
    reviewed: int = 0
    hinted: int = 0  # games that no longer count, for a hint taken elsewhere
    replays: int = 0  # games that no longer count, for having ended elsewhere
    off_table: int = 0

    @property
    def text(self) -> str:
        new = [
            counted(self.games, "game"),
            counted(self.lesson_parts, "part of a lesson", "parts of lessons"),
            counted(self.assisted, "game for the assistant", "games for the assistant"),
        ]
        added = (
            listed([words for words, number in zip(new, self, strict=False) if number])
            if any(self[:3])
            else ""
        )
        changes = (
            (self.beside, "Kept both versions of {} that had been played in two ways."),
            (self.played_on, "Added later moves to {}."),
            (self.renamed, "Changed the name on {}."),
            (self.noted, "Added notes or hints to {}."),
            (self.reviewed, "Added a review or practice to {}."),
            (self.hinted, "Marked {} as unranked, because of a hint on the other device."),
            (self.replays, "Kept {} as a replay, since the other device's attempt is the one that counts."),
            (self.off_table, "Took {} off the score table, as the other device had."),
        )
        said = [f"Added {added}."] if added else []
        said += [words.format(counted(number, "game")) for number, words in changes if number]
        return " ".join(said) or "Nothing was added: all of that file is here already."


def merge(tables: Tables, theirs: Contents) -> Imported:
    before = {saved.id: saved for saved in tables.matches.all()}
    lineages, ids = _by_lineage(before.values()), tables.matches.ids()
    for lineage, attempts in _by_lineage(theirs.matches).items():
        lineages[lineage] = joined(lineages[lineage], attempts, ids)
    attempts = [saved for each in lineages.values() for saved in each]
    shown = judged(saved for saved in attempts if not saved.is_continued)
    for saved in [*shown, *(saved for saved in attempts if saved.is_continued)]:
        if saved != before.get(saved.id):
            tables.put(saved)
    new_parts = theirs.lesson_parts - tables.lesson_parts()
    for part in sorted(new_parts):
        tables.put_lesson_part(part)
    tables.settings.merge(theirs.settings)
    known = {saved.lineage for saved in before.values()}
    changes = Counter(change for saved in shown for change in _changes(before.get(saved.id), saved, known))
    return Imported(**changes, lesson_parts=len(new_parts), assisted=tables.assisted.merge(theirs.assisted))


def _by_lineage(attempts: Iterable[Saved]) -> dict[str, list[Saved]]:
    lineages = defaultdict(list)
    for saved in attempts:
        lineages[saved.lineage].append(saved)
    return lineages


def _changes(old: Saved | None, new: Saved, known_lineages: set[str]) -> list[str]:
    """The fields of `Imported` that this attempt adds one to."""
    if old is None:
        return ["games", "beside"] if new.lineage in known_lineages else ["games"]
    before, after = old.match, new.match
    is_played_on = (before.games, before.aborted) != (after.games, after.aborted)
    has_new_notes = not {*after.notebook.notes} <= {*before.notebook.notes}
    changes = {
        "played_on": is_played_on,
        "renamed": before.players != after.players,
        "noted": not is_played_on and (has_new_notes or len(after.hints) > len(before.hints)),
        "reviewed": (old.history.reviews.keys(), old.history.practised)
        != (new.history.reviews.keys(), new.history.practised),
        "hinted": not after.hinted <= before.hinted,
        "replays": after.is_replay and not (before.is_replay or after.aborted),
        "off_table": old.history.off_table != new.history.off_table,
    }
    return [change for change, happened in changes.items() if happened]
