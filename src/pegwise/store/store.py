"""What the game saves and looks up."""

import time
from collections.abc import Callable
from datetime import date
from os import PathLike
from pathlib import Path

from pegwise.advice.progress import LessonPart, Practice, Reviewed, ReviewSummary
from pegwise.core.assisted import AssistedGame
from pegwise.core.match import Difficulty, Match, Played
from pegwise.core.ranking import Score
from pegwise.core.record import Daily, Record, Result, daily_id
from pegwise.core.rules import Rules
from pegwise.store.copies import BadCopy, adds_nothing, contents_of, read_copy, write_copy
from pegwise.store.file import Unavailable
from pegwise.store.keeper import Keeper, Move, News
from pegwise.store.matches import Saved
from pegwise.store.merging import Added, merge
from pegwise.store.sql import ALL
from pegwise.store.streaks import ANYONE
from pegwise.store.tables import Tables


class Store:
    """Nothing that is wrong with the file is raised: it shows in `trouble` and `take_news`."""

    def __init__(
        self,
        folder: str | PathLike[str],
        today: Callable[[], date] = date.today,
        seconds: Callable[[], float] = time.time,
    ) -> None:
        # For a browser, where the file itself has to be stored: why that fails, or nothing if it works.
        self.storage_trouble = ""
        self._keeper = Keeper(Path(folder))
        self._read, self._change = self._keeper.read, self._keeper.change
        self._today, self._seconds = today, seconds

    # How saving is going

    @property
    def trouble(self) -> str:
        """Why nothing is being saved just now, in a few words."""
        return self._keeper.trouble or self.storage_trouble

    @property
    def writes(self) -> int:
        """How often this store has changed the file. When it rises, a browser has something new to keep."""
        return self._keeper.file.writes

    @property
    def has_unsaved(self) -> bool:
        return self._keeper.has_unsaved

    def retry(self) -> None:
        """Write whatever is waiting."""
        self._keeper.retry()

    def close(self) -> None:
        """A last and more patient `retry`."""
        self._keeper.close()

    def take_news(self) -> list[News]:
        news, self._keeper.news = self._keeper.news, []
        return news

    # Matches

    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Move a match on. Raises `Behind` if the file holds something other than `before`."""
        self._keeper.move(match_id, Move(before, after, self._today(), round(1000 * self._seconds())))

    def match(self, match_id: str) -> Match | None:
        saved = self._read(lambda tables: tables.matches.get(match_id))
        return saved.match if saved else None

    def unfinished(self, most: int = ALL) -> list[Saved]:
        """The latest first."""
        return self._read(lambda tables: tables.matches.unfinished(most))

    def ended(self, most: int) -> list[Match]:
        """Those that were finished or given up, the latest first."""
        return [saved.match for saved in self._read(lambda tables: tables.matches.ended(most))]

    def daily(self, rules: Rules) -> Daily:
        """Today's."""
        today = self._today()
        streak = self._read(lambda tables: tables.results.streak(rules, ANYONE, today))
        match_id = daily_id(rules, today)
        return Daily(match_id, self.match(match_id), streak)

    def last_finished(self, rules: Rules | None = None) -> Played | None:
        def search(tables: Tables) -> Played | None:
            # Nearly always the very latest will do. The rest are read only if it is damaged.
            for most in (1, ALL):
                for result in tables.results.finished(rules.name if rules else None, most):
                    if played := _game_behind(tables, result):
                        return played
            return None

        return self._read(search)

    def has_finished(self) -> bool:
        return self.last_finished() is not None

    def finished_game(self, result: Result) -> Played | None:
        """The game behind a result, if it was played to the end and can still be read."""
        return self._read(lambda tables: _game_behind(tables, result))

    # Score tables and records

    def table(self, rules: Rules) -> list[Score]:
        return self._read(lambda tables: tables.scores.table(rules.name))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, rules: Rules, score: Score) -> None:
        self._change(lambda tables: tables.scores.remove(rules.name, score))

    def records(self, rules: Rules | None = None) -> list[Record]:
        """One for each player on this board, or on each board. Whoever played last comes first."""
        return self._read(lambda tables: tables.results.records(rules.name if rules else None, self._today()))

    def finished_games(self, record: Record, most: int, skip: int = 0) -> list[Result]:
        """A page of the `record.finished` games behind a record, the latest first."""
        return self._read(lambda tables: tables.results.finished_by(record.board, record.name, most, skip))

    def results(self) -> list[Result]:
        """Every one, the earliest first."""
        return self._read(lambda tables: tables.results.all())

    # Learning

    def keep_review(self, played: Played, summary: ReviewSummary) -> None:
        """Only a person's own saved game is kept: not a puzzle, nor the computer's game."""
        self._change(lambda tables: tables.reviews.keep(played, summary))

    def reviews(self, record: Record, most: int = 30) -> list[Reviewed]:
        """The latest reviewed games behind a record, in the order that they were played."""
        return self._read(lambda tables: tables.reviews.latest(record.board, record.name, most))

    def unreviewed(self, record: Record, among: int) -> list[Played]:
        """Those of a record's latest `among` finished games that have no review yet, the latest first."""

        def search(tables: Tables) -> list[Played]:
            latest = tables.results.finished_by(record.board, record.name, among, skip=0)
            new = (result for result in latest if result.game not in tables.reviews.of_match(result.match_id))
            return [played for result in new if (played := _game_behind(tables, result))]

        return self._read(search)

    def to_practise(self, most: int = 20) -> list[Practice]:
        """Positions that haven't been played well yet, from the latest game back."""
        return self._read(lambda tables: tables.reviews.to_practise(most))

    def mark_practised(self, played: Played, turn: int) -> None:
        """The position before this turn, counted from 1, has been played well."""
        self._change(lambda tables: tables.reviews.mark_practised(played, turn))

    def tally(self) -> dict[Difficulty, int]:
        """How many puzzles have been solved unaided at each level."""
        return dict.fromkeys(Difficulty, 0) | self._read(lambda tables: tables.matches.tally())

    def lesson_parts(self) -> set[LessonPart]:
        """Those that are done."""
        return self._read(Tables.lesson_parts)

    def finish_lesson_part(self, part: LessonPart) -> None:
        self._change(lambda tables: tables.put_lesson_part(part))

    # Copies, for other devices

    def export_copy(self) -> bytes:
        """A data file with all that is saved or waiting to be. Raises `BadCopy` if nothing can be read."""
        contents = self._read(contents_of)
        if self._keeper.trouble and not self.has_unsaved:
            raise BadCopy(f"Nothing was exported: {self._keeper.trouble}. Mend that, and try again.")
        return write_copy(contents)

    def import_copy(self, data: bytes) -> Added:
        """Merge in a copy, or a data file of any format. Raises `BadCopy`, and has then changed nothing."""
        contents = read_copy(data)
        try:
            return self._keeper.write_now(lambda tables: merge(tables, contents))
        except Unavailable as cause:
            raise BadCopy(f"Nothing was imported: {cause}. Mend that, and try again.") from None

    def holds_all_of(self, data: bytes) -> bool:
        """Whether a copy could be thrown away with no loss. Raises `BadCopy` if it isn't a sound one."""
        return adds_nothing(data, self._read(contents_of))

    # The assistant, and settings

    def assisted_game(self) -> AssistedGame | None:
        return self._read(Tables.assisted_game)

    def keep_assisted_game(self, game: AssistedGame | None) -> None:
        """There is one at a time, and None clears it."""
        self._change(lambda tables: tables.put_assisted_game(game))

    def settings(self) -> dict[str, str]:
        return self._read(Tables.settings)

    def remember(self, **settings: str) -> None:
        if not settings.items() <= self.settings().items():
            self._change(lambda tables: tables.put_settings(settings))


def _game_behind(tables: Tables, result: Result) -> Played | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return Played(saved.match, result.game, saved.id)
    return None
