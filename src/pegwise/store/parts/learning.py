"""Reviews, practice, puzzles and lessons."""

from pegwise.coach.values.progress import LessonPart, PracticePosition, ReviewedGame, ReviewSummary
from pegwise.core.match import Difficulty, PlayedGame
from pegwise.core.record import Record
from pegwise.store.attempts import review_of
from pegwise.store.parts.base import BaseStore
from pegwise.store.tables import Tables


class LearningStore(BaseStore):
    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save what a review found, if the game is a person's own: not a puzzle, nor the computer's."""
        self._change(lambda tables: tables.save_review(played, summary))

    def reviews(self, record: Record, most: int = 30) -> list[ReviewedGame]:
        """Return the reviews of the latest reviewed games in a player's record, in order of play."""
        return self._read(lambda tables: tables.results.latest_reviews(record.board, record.player, most))

    def unreviewed_games(self, record: Record, among: int) -> list[PlayedGame]:
        """Return those of a record's latest `among` finished games that have no review, the latest first."""

        def find_unreviewed_games(tables: Tables) -> list[PlayedGame]:
            return [
                PlayedGame(saved.match, result.game, saved.id)
                for result in tables.results.latest_finished_by(record.board, record.player, among)
                if (saved := tables.matches.get(result.match_id)) and not review_of(saved, result.game)
            ]

        return self._read(find_unreviewed_games)

    def positions_to_practise(self, most: int = 20) -> list[PracticePosition]:
        """Return the positions before mistakes that haven't been practised, from the latest game back."""

        def find_unpractised_mistakes(tables: Tables) -> list[PracticePosition]:
            positions = []
            for result in tables.results.latest_to_practise(most):
                saved = tables.matches.get(result.match_id)
                if saved and (review := review_of(saved, result.game)):
                    played = PlayedGame(saved.match, result.game, saved.id)
                    unpractised = (mistake for mistake in review.mistakes if not mistake.practised)
                    positions += [PracticePosition(played, mistake) for mistake in unpractised]
            return positions

        return self._read(find_unpractised_mistakes)[:most]

    def mark_practised(self, played: PlayedGame, turn: int) -> None:
        """Record that the position before this turn, counted from 1, has now been played well."""
        self._change(lambda tables: tables.mark_practised(played, turn))

    def practised_turns(self, played: PlayedGame) -> set[int]:
        """Return the turns of this game's mistakes whose positions have since been played well."""
        saved = self._read(lambda tables: tables.matches.get(played.match_id))
        return review.practised_turns if saved and (review := review_of(saved, played.number)) else set()

    def solved_puzzle_counts(self) -> dict[Difficulty, int]:
        """Return how many puzzles have been solved unaided at each level."""
        return dict.fromkeys(Difficulty, 0) | self._read(lambda tables: tables.matches.count_solved_puzzles())

    def finished_lesson_parts(self) -> set[LessonPart]:
        return self._read(lambda tables: tables.lessons.finished_by(self._playing(tables)))

    def finish_lesson_part(self, part: LessonPart) -> None:
        player = self.player
        self._change(lambda tables: tables.lessons.add(tables.players.add_own(player).id, part))
