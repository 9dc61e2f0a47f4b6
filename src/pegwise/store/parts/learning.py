"""Reviews, practice, puzzles and lessons."""

from pegwise.coach.values.progress import LessonPart, PracticePosition, ReviewedGame, ReviewSummary
from pegwise.core.match import Difficulty, PlayedGame
from pegwise.core.record import Record
from pegwise.store.attempts import review_of
from pegwise.store.matches import BY_PLAYER
from pegwise.store.parts.base import BaseStore, query
from pegwise.store.tables import Tables

_REVIEWS_SHOWN = 20  # by Progress, and by Practice


class LearningStore(BaseStore):
    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save what a review found, if the game is a person's own: not a puzzle, nor the computer's."""
        self._change(lambda tables: tables.save_review(played, summary))

    def reviews(self, record: Record, most: int = _REVIEWS_SHOWN) -> list[ReviewedGame]:
        """Return the reviews of the latest reviewed games in a player's record, in order of play."""
        return self._read(lambda tables: tables.results.latest_reviews(record.board, record.player, most))

    @query
    def unreviewed_games(self, tables: Tables, record: Record, among: int) -> list[PlayedGame]:
        """Return those of a record's latest `among` finished games that have no review, the latest first.

        An earlier release's review counts as none, however old its game, if Progress or Practice may show it.
        """
        where, whose = "board = ? AND player = ? AND", (record.board, record.player.id)
        results = [
            *tables.results.select(f"{where} score NOTNULL", *whose, most=among),
            *tables.results.select(f"{where} review NOTNULL", *whose, most=_REVIEWS_SHOWN),
            *tables.results.select(f"{where} to_practise", *whose, most=_REVIEWS_SHOWN),
        ]
        return [
            PlayedGame(saved.match, result.game, saved.id)
            for result in dict.fromkeys(results)
            if (saved := tables.matches.get(result.match_id))
            and result.game not in saved.history.reviews.keys() - saved.history.outdated_reviews
        ]

    @query
    def positions_to_practise(self, tables: Tables, most: int = _REVIEWS_SHOWN) -> list[PracticePosition]:
        """Return the positions before mistakes that haven't been practised, from the latest game back."""
        positions = []
        for result in tables.results.select(
            "to_practise AND player = ?", self._playing(tables).id, most=most
        ):
            saved = tables.matches.get(result.match_id)
            if saved and (review := review_of(saved, result.game)):
                played = PlayedGame(saved.match, result.game, saved.id)
                positions += [
                    PracticePosition(played, each) for each in review.mistakes if not each.practised
                ]
        return positions[:most]

    def mark_practised(self, played: PlayedGame, turn: int) -> None:
        """Record that the position before this turn, counted from 1, has now been played well."""
        self._change(lambda tables: tables.mark_practised(played, turn))

    def practised_turns(self, played: PlayedGame) -> set[int]:
        """Return the turns of this game's mistakes whose positions have since been played well."""
        saved = self._read(lambda tables: tables.matches.get(played.match_id))
        return review.practised_turns if saved and (review := review_of(saved, played.number)) else set()

    @query
    def solved_puzzle_counts(self, tables: Tables) -> dict[Difficulty, int]:
        """Return how many puzzles have been solved unaided at each level."""
        statement = f"SELECT solved, count(*) FROM matches WHERE solved NOTNULL AND {BY_PLAYER} GROUP BY 1"
        counts = dict(tables.sql.run(statement, self._playing(tables).id))
        return {level: counts.get(level, 0) for level in Difficulty}

    def finished_lesson_parts(self) -> set[LessonPart]:
        return self._read(lambda tables: tables.lessons.finished_by(self._playing(tables)))

    def finish_lesson_part(self, part: LessonPart) -> None:
        player = self.player
        self._change(lambda tables: tables.lessons.add(tables.players.add_own(player).id, part))
