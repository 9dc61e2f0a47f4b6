"""All the tables within one transaction, and the changes that touch more than one of them."""

from datetime import date
from sqlite3 import Connection

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core.match import Match, Origin, PlayedGame
from pegwise.core.ranking import Score
from pegwise.store.attempts import (
    SavedMatch,
    daily_shared_id,
    review_of,
    with_move,
    with_ranking_flags,
    with_review,
)
from pegwise.store.challenges import ChallengesTable
from pegwise.store.device import AssistantTable, SettingsTable
from pegwise.store.lessons import LessonsTable
from pegwise.store.matches import MatchesTable
from pegwise.store.players import PlayersTable
from pegwise.store.results import ResultsTable, ScoresTable
from pegwise.store.sql import Sql


class Tables:
    def __init__(self, db: Connection, playing_id: str = "") -> None:
        self.sql = Sql(db)
        self.players = PlayersTable(self.sql, playing_id)
        self.matches = MatchesTable(self.sql, self.players)
        self.results = ResultsTable(self.sql, self.players)
        self.scores = ScoresTable(self.sql, self.players)
        self.challenges = ChallengesTable(self.sql, self.players)
        self.lessons = LessonsTable(self.sql, self.players)
        self.settings = SettingsTable(self.sql)
        self.assistant = AssistantTable(self.sql)

    def is_empty(self) -> bool:
        """Return whether no game, lesson or challenge is saved."""
        return not any(
            self.sql.run(f"SELECT 1 FROM {table} LIMIT 1") for table in ("matches", "lessons", "challenges")
        )

    def save(self, match_id: str, match: Match, today: date, now: int) -> None:
        """Save a match after a move here, and update the replay and hint flags of others on its secrets."""
        old = self.matches.get(match_id) or self._new_attempt(match_id, match, today, now)
        moved = with_move(old, match, today, now, self.matches.time_for_next_move(now))
        saved = self.matches.with_players(moved)
        others = self.matches.other_attempts(saved)
        for attempt in with_ranking_flags([saved, *others]):
            if attempt not in others:
                self.put_match(attempt)

    def _new_attempt(self, match_id: str, match: Match, today: date, now: int) -> SavedMatch:
        """Return a `SavedMatch` with no moves for a match not yet on file, and add any new player of it."""
        for seat, player in enumerate(match.players):
            if not match.is_computer(seat):
                self.players.add_own(player, now)
        is_daily = match.origin is Origin.DAILY
        shared_id = daily_shared_id(match.rules, match.day) if match.day and is_daily else match_id
        player_ids = tuple(player.id for player in match.players)
        return SavedMatch(
            match_id, Match(match.rules, match.players, match.origin), today, 0, shared_id, player_ids
        )

    def put_match(self, saved: SavedMatch) -> None:
        """Write a match as it is, with its results and its scores."""
        self.matches.put(saved)
        self.results.put(saved)
        self.scores.put(saved)

    def delete_match(self, match_id: str) -> None:
        """Delete a copy of a match that another has taken the place of."""
        self.sql.run("DELETE FROM matches WHERE id = ?", match_id)
        for table in ("results", "scores"):
            self.sql.run(f"DELETE FROM {table} WHERE match_id = ?", match_id)

    def remove_score(self, score: Score) -> None:
        """Delete a score, and record the removal with its saved match so that it never comes back."""
        if saved := self.matches.get(score.match_id):
            history = saved.history._replace(off_table=saved.history.off_table | {score.seat})
            self.put_match(saved._replace(history=history))
        else:  # Its match is damaged.
            self.sql.run("DELETE FROM scores WHERE match_id = ?", score.match_id)

    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save a game's review with its match."""
        if saved := self._holder_of(played):
            self.put_match(with_review(saved, played.number, summary))

    def mark_practised(self, played: PlayedGame, turn: int) -> None:
        """Flag the mistake at this turn of a reviewed game as practised."""
        if (saved := self._holder_of(played)) and (summary := review_of(saved, played.number)):
            turns = summary.with_practised_turns({turn}).practised_turns
            practised = saved.history.practised | {(played.number, each) for each in turns}
            self.put_match(saved._replace(history=saved.history._replace(practised=practised)))

    def _holder_of(self, played: PlayedGame) -> SavedMatch | None:
        """Return a game's match, if the match on file still has that very game."""
        saved = self.matches.get(played.match_id)
        return (
            saved if saved and played.game in saved.match.games[played.number : played.number + 1] else None
        )
