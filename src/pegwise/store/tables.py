"""All the tables within one transaction, and the changes that touch more than one of them."""

from datetime import date
from sqlite3 import Connection

from pegwise.coach.values.progress import LessonPart, ReviewSummary
from pegwise.core.match import Match, Origin, PlayedGame
from pegwise.core.ranking import Score
from pegwise.store.attempts import SavedMatch, review_of, with_move, with_ranking_flags, with_review
from pegwise.store.checks import COUNTS, read_int, read_label
from pegwise.store.device import AssistantTable, SettingsTable
from pegwise.store.matches import MatchesTable
from pegwise.store.results import ResultsTable, ScoresTable
from pegwise.store.sql import Sql


class Tables:
    def __init__(self, db: Connection) -> None:
        self.sql = Sql(db)
        self.matches = MatchesTable(self.sql)
        self.results = ResultsTable(self.sql)
        self.scores = ScoresTable(self.sql)
        self.settings = SettingsTable(self.sql)
        self.assistant = AssistantTable(self.sql)

    def save(self, match_id: str, match: Match, today: date, now: int) -> None:
        """Save a match after a move here, and update the replay and hint flags of others on its secrets."""
        old = self.matches.get(match_id) or self._new_attempt(match_id, match, today)
        saved = with_move(old, match, today, self.matches.time_for_next_move(now))
        others = self.matches.other_attempts(saved)
        for attempt in with_ranking_flags([saved, *others]):
            if attempt not in others:
                self.put_match(attempt)
        self.settings.add_own_players([match])

    def _new_attempt(self, match_id: str, match: Match, today: date) -> SavedMatch:
        """Return a `SavedMatch` with no moves, and with its shared id, for a match not yet on file."""
        shared_id = match_id
        if match.day and match.origin is Origin.DAILY:
            shared_id = self.matches.unused_daily_id(match.rules, match.day, match.players[0])
        return SavedMatch(match_id, Match(match.rules, match.players, match.origin), today, 0, shared_id)

    def put_match(self, saved: SavedMatch) -> None:
        """Write a match as it is, with its results and its scores."""
        self.matches.put(saved)
        self.results.put(saved)
        self.scores.put(saved)

    def remove_score(self, score: Score) -> None:
        """Delete a score, and record the removal with its saved match so that it never comes back."""
        if saved := self.matches.get(score.match_id):
            history = saved.history._replace(off_table=saved.history.off_table | {score.player})
            self.put_match(saved._replace(history=history))
        else:  # Its match is damaged.
            self.sql.run("DELETE FROM scores WHERE match_id = ?", score.match_id)

    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save a game's review with its match, if the match on file still has that very game."""
        saved = self.matches.get(played.match_id)
        if saved and played.game in saved.match.games[played.number : played.number + 1]:
            self.put_match(with_review(saved, played.number, summary))

    def mark_practised(self, played: PlayedGame, turn: int) -> None:
        """Flag the mistake at this turn of a reviewed game as practised."""
        if (saved := self.matches.get(played.match_id)) and (summary := review_of(saved, played.number)):
            self.save_review(played, summary.with_practised_turns({turn}))

    def finished_lesson_parts(self) -> set[LessonPart]:
        return set(self.sql.read(_decode_lesson_part, "SELECT lesson, part FROM lessons"))

    def put_lesson_part(self, part: LessonPart) -> None:
        """Record that a part of a lesson is finished."""
        self.sql.run("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *part)


def _decode_lesson_part(lesson: str, part: int) -> LessonPart:
    return LessonPart(read_label(lesson), read_int(part, COUNTS))
