"""All of a device's saved data as plain values, which is how it is exported and merged."""

import sqlite3
from typing import NamedTuple

from pegwise.coach.values.progress import LessonPart
from pegwise.core.daily import daily_code
from pegwise.core.game import AssistedGame
from pegwise.store import schema
from pegwise.store.attempts import SavedMatch
from pegwise.store.challenges import ReceivedResult
from pegwise.store.players import Person
from pegwise.store.sql import Progress
from pegwise.store.tables import Tables

_LATEST_TIME = 2**48  # in the year 10889: a later time could leave no room for the moves to come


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


def read_contents(tables: Tables, on_progress: Progress | None = None) -> Contents:
    """Return all that an export would hold. Rows that make no sense go into `tables.sql.skipped` instead."""
    matches = []
    for saved in tables.matches.all(on_progress):
        if _is_daily_with_wrong_code(saved):
            tables.sql.skipped.add((saved.id,))
        else:
            matches.append(saved._replace(saved_at=min(saved.saved_at, _LATEST_TIME)))
    people, parts, results = [*tables.players.people.values()], tables.lessons.all(), tables.challenges.all()
    return Contents(people, matches, parts, results, tables.assistant.all(), tables.settings.all())


def _is_daily_with_wrong_code(saved: SavedMatch) -> bool:
    """Return whether a daily's secret isn't its day's code, which replaying its moves can't show."""
    match = saved.match
    return bool(saved.is_daily and match.day and match.game.secret != daily_code(match.rules, match.day))


def build_database(contents: Contents) -> sqlite3.Connection:
    """Return a new database in memory that holds these contents."""
    tables = Tables(db := schema.new_database())
    db.execute("BEGIN")
    for row in (row for person in contents.people for row in (person.main, *person.joined)):
        tables.players.put(row)
    for player_id, part in sorted(contents.finished_parts):
        tables.lessons.add(player_id, part)
    for result in contents.results:
        tables.challenges.add(result)
    tables.settings.merge(contents.settings)
    tables.assistant.merge(contents.assisted_games)
    for saved in contents.matches:
        tables.put_match(saved)
    db.execute("COMMIT")
    return db
