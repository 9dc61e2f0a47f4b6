"""All the tables, within one transaction."""

from datetime import date
from sqlite3 import Connection

from pegwise.coach.values.progress import LessonPart, ReviewSummary
from pegwise.core.match import Match, Origin, Played
from pegwise.core.ranking import Score
from pegwise.store import checks
from pegwise.store.attempts import Saved, advanced, judged
from pegwise.store.checks import COUNTS, checked, one_of
from pegwise.store.device import AssistedGames, SettingsTable
from pegwise.store.matches import Matches
from pegwise.store.results import Results
from pegwise.store.reviews import review_of, with_review
from pegwise.store.scores import Scores
from pegwise.store.sql import Sql


class Tables:
    def __init__(self, db: Connection) -> None:
        self.sql = Sql(db)
        self.matches = Matches(self.sql)
        self.results = Results(self.sql)
        self.scores = Scores(self.sql)
        self.settings = SettingsTable(self.sql)
        self.assisted = AssistedGames(self.sql)

    def save(self, match_id: str, match: Match, today: date, now: int) -> None:
        """A move made on this device, with all that follows from it."""
        old = self.matches.get(match_id) or self._unbegun(match_id, match, today)
        saved = advanced(old, match, today, self.matches.next_moment(now))
        others = self.matches.beside(saved)
        for each in judged([saved, *others]):
            if each not in others:
                self.put(each)
        self.settings.claim([match])

    def _unbegun(self, match_id: str, match: Match, today: date) -> Saved:
        lineage = match_id
        if match.day and match.origin is Origin.DAILY:
            lineage = self.matches.new_daily(match.rules, match.day, match.players[0])
        return Saved(match_id, Match(match.rules, match.players, match.origin), today, 0, lineage)

    def put(self, saved: Saved) -> None:
        """A match, with its results and its scores."""
        self.matches.put(saved)
        self.results.put(saved)
        self.scores.put(saved)

    def remove_score(self, score: Score) -> None:
        if saved := self.matches.get(score.match_id):
            history = saved.history
            self.put(saved._replace(history=history._replace(off_table=history.off_table | {score.player})))
        else:  # its match is damaged
            self.sql.run("DELETE FROM scores WHERE match_id = ?", score.match_id)

    def keep_review(self, played: Played, summary: ReviewSummary) -> None:
        saved = self.matches.get(played.match_id)
        if saved and played.game in saved.match.games[played.number : played.number + 1]:
            self.put(with_review(saved, played.number, summary))

    def mark_practised(self, played: Played, turn: int) -> None:
        if (saved := self.matches.get(played.match_id)) and (summary := review_of(saved, played.number)):
            self.keep_review(played, summary.practised_at({turn}))

    def lesson_parts(self) -> set[LessonPart]:
        return set(self.sql.read(_decode_lesson_part, "SELECT lesson, part FROM lessons"))

    def put_lesson_part(self, part: LessonPart) -> None:
        self.sql.run("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *part)


@checked
def _decode_lesson_part(lesson: str, part: int) -> LessonPart:
    return LessonPart(checks.label(lesson), one_of(part, COUNTS))
