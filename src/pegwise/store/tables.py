"""All the tables, within one transaction."""

from datetime import date
from sqlite3 import Connection

from pegwise.advice.progress import LessonPart
from pegwise.core.assisted import AssistedGame
from pegwise.core.match import Match
from pegwise.core.ranking import scores_of
from pegwise.store import checks
from pegwise.store.checks import COUNTS, checked, within
from pegwise.store.matches import Matches, Saved
from pegwise.store.moves import decode_assisted, encode_assisted
from pegwise.store.results import Results
from pegwise.store.reviews import Reviews
from pegwise.store.scores import Scores
from pegwise.store.sql import Sql


class Tables:
    def __init__(self, db: Connection) -> None:
        self.sql = Sql(db)
        self.matches = Matches(self.sql)
        self.results = Results(self.sql, self.matches)
        self.reviews = Reviews(self.sql, self.matches)
        self.scores = Scores(self.sql)

    def save(self, match_id: str, match: Match, today: date, now: int) -> None:
        """A step of a match, with all that follows from it."""
        board, old = match.rules.name, self.matches.get(match_id)
        if old and old.match.over:
            # Only a name can change now. The match keeps its place, and a removed score stays removed.
            saved = old._replace(match=match, saves=old.saves + 1)
            self.put(saved, on_table=self.scores.players_of(board, match_id))
        else:
            saved = Saved(match_id, match, today, self.matches.next_moment(now), old.saves + 1 if old else 1)
            self.put(saved, on_table={0, 1})
        if match.finished:
            self.scores.trim(board)

    def put(self, saved: Saved, on_table: set[int]) -> None:
        """A match, with its results and the scores of the players `on_table`."""
        self.results.put(saved)
        self.matches.put(saved)
        self.reviews.put(saved, self.reviews.of_match(saved.id))
        scores = [score for score in scores_of(saved.id, saved.match, saved.day) if score.player in on_table]
        self.scores.put(saved.match.rules.name, saved.id, scores, saved.moment)

    def recount(self) -> None:
        self.results.recount()
        self.matches.recount()

    def settings(self) -> dict[str, str]:
        return dict(self.sql.read(_decode_setting, "SELECT name, value FROM settings"))

    def put_settings(self, settings: dict[str, str]) -> None:
        for name, value in settings.items():
            self.sql.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def lesson_parts(self) -> set[LessonPart]:
        return set(self.sql.read(_decode_lesson_part, "SELECT lesson, part FROM lessons"))

    def put_lesson_part(self, part: LessonPart) -> None:
        self.sql.run("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *part)

    def assisted_game(self) -> AssistedGame | None:
        return next(iter(self.sql.read(decode_assisted, "SELECT game FROM assistant LIMIT 1")), None)

    def put_assisted_game(self, game: AssistedGame | None) -> None:
        self.sql.run("DELETE FROM assistant")
        if game:
            self.sql.run("INSERT INTO assistant VALUES (?)", encode_assisted(game))


@checked
def _decode_setting(name: str, value: str) -> tuple[str, str]:
    return checks.label(name), checks.sentences(value)


@checked
def _decode_lesson_part(lesson: str, part: int) -> LessonPart:
    return LessonPart(checks.label(lesson), within(part, COUNTS))
