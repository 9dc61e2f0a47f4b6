"""Merging one device's saved data into another's. Both end up alike, whichever way the files travel."""

from typing import NamedTuple

from pegwise.advice.progress import LessonPart, ReviewSummary
from pegwise.core.assisted import AssistedGame
from pegwise.store.matches import Saved
from pegwise.store.moves import as_json, encode_match
from pegwise.store.tables import Tables
from pegwise.wording.english import counted, listed


class Entry(NamedTuple):
    """A match, with what can't be worked out from its moves."""

    saved: Saved
    on_table: set[int]  # the players whose scores are still on the table
    reviews: dict[int, ReviewSummary]


class Contents(NamedTuple):
    entries: list[Entry]
    lesson_parts: set[LessonPart]
    assisted: AssistedGame | None
    settings: dict[str, str]


class Added(NamedTuple):
    """What a merge changed. A match counts as one game."""

    games: int = 0
    updated: int = 0  # games here that were played on, renamed, reviewed or taken off the score table there
    lesson_parts: int = 0
    assisted: bool = False

    @property
    def text(self) -> str:
        new = [counted(self.games, "game")] if self.games else []
        new += (
            [counted(self.lesson_parts, "part of a lesson", "parts of lessons")] if self.lesson_parts else []
        )
        new += ["the assistant's game"] if self.assisted else []
        said = [f"Added {listed(new)}."] if new else []
        said += [f"Brought {counted(self.updated, 'game')} up to date."] if self.updated else []
        return " ".join(said) or "Nothing was added: all of that file is here already."


def entry_of(tables: Tables, saved: Saved) -> Entry:
    return Entry(
        saved, tables.scores.players_of(saved.match.rules.name, saved.id), tables.reviews.of_match(saved.id)
    )


def merge(tables: Tables, theirs: Contents) -> Added:
    games = updated = 0
    for entry in theirs.entries:
        if saved := tables.matches.get(entry.saved.id):
            updated += _update(tables, entry_of(tables, saved), entry)
        else:
            _put(tables, entry)
            games += 1
    for rules in tables.scores.boards():
        tables.scores.trim(rules.name)
    new_parts = theirs.lesson_parts - tables.lesson_parts()
    for part in sorted(new_parts):
        tables.put_lesson_part(part)
    # These two belong to the device, so they only fill a gap.
    if assisted := None if tables.assisted_game() else theirs.assisted:
        tables.put_assisted_game(assisted)
    known = tables.settings()
    tables.put_settings({name: value for name, value in theirs.settings.items() if name not in known})
    return Added(games, updated, len(new_parts), bool(assisted))


def _update(tables: Tables, ours: Entry, theirs: Entry) -> bool:
    """Whether anything changed that a player could see."""
    both = ours if ours == theirs else _combined(ours, theirs)
    if both == ours:
        return False
    tables.scores.put(ours.saved.match.rules.name, ours.saved.id, [], 0)
    _put(tables, both)
    return (both.saved.match, *both[1:]) != (ours.saved.match, *ours[1:])


def _put(tables: Tables, entry: Entry) -> None:
    tables.put(entry.saved, entry.on_table)
    tables.reviews.put(entry.saved, entry.reviews)


def _combined(one: Entry, other: Entry) -> Entry:
    behind, ahead = sorted((one, other), key=lambda entry: _progress(entry.saved))
    games, their_games = ahead.saved.match.games, behind.saved.match.games
    # A line that either device has removed, or pushed off, stays off.
    on_table = ahead.on_table & behind.on_table if games == their_games else ahead.on_table
    reviews = dict(ahead.reviews)
    for game, summary in behind.reviews.items():
        if games[game : game + 1] == their_games[game : game + 1]:
            reviews[game] = _combined_review(summary, reviews.get(game, summary))
    return Entry(ahead.saved, on_table, reviews)


def _progress(saved: Saved) -> tuple[object, ...]:
    """The greater copy wins. No two different copies tie, so every device picks the same."""
    match, last_resort = saved.match, (saved.day, encode_match(saved.match))
    if match.finished:
        # Whoever finished first had not yet seen the code.
        return (True, -saved.moment, saved.saves, last_resort)
    guesses = sum(len(game.turns) for game in match.games)
    return (
        False,
        guesses,
        len(match.games),
        match.aborted,
        len(match.hints),
        saved.moment,
        saved.saves,
        last_resort,
    )


def _combined_review(one: ReviewSummary, other: ReviewSummary) -> ReviewSummary:
    """Two reviews of a game can differ, as estimates do. Either will do, if every device picks the same."""
    chosen = max(
        one, other, key=lambda each: as_json([each.lost, [mistake[:3] for mistake in each.mistakes]])
    )
    return chosen.practised_at(one.practised | other.practised)
