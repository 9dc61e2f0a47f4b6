"""What the game saves and looks up."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from os import PathLike
from pathlib import Path

from pegwise.coach.values.progress import LessonPart, Practice, Reviewed, ReviewSummary
from pegwise.core.assisted import AssistedGame
from pegwise.core.match import Difficulty, Match, Origin, Played
from pegwise.core.names import identity
from pegwise.core.ranking import Score
from pegwise.core.record import Daily, DailyOutcome, Record, Result, calendar_of
from pegwise.core.rules import Rules
from pegwise.store.attempts import Saved
from pegwise.store.connection import Unavailable
from pegwise.store.exports import BadExport, checksum_of, contents_of, is_spare, read_export, write_export
from pegwise.store.keeper import Advance, Keeper, News
from pegwise.store.merging import Imported, merge
from pegwise.store.reviews import review_of
from pegwise.store.sql import ALL
from pegwise.store.tables import Tables

_MEND = "Mend that, and try again."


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
        self._assisted: AssistedGame | None = None  # the game that the assistant was last given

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
        self._keeper.move(match_id, Advance(before, after, self._today(), round(1000 * self._seconds())))

    def match(self, match_id: str) -> Match | None:
        saved = self._read(lambda tables: tables.matches.get(match_id))
        return saved.match if saved else None

    def unfinished(self, most: int = ALL) -> list[Saved]:
        """The latest first."""
        return self._read(lambda tables: tables.matches.unfinished(most))

    def ended(self, most: int) -> list[Match]:
        """Those that were finished or given up, the latest first."""
        return [saved.match for saved in self._read(lambda tables: tables.matches.ended(most))]

    def challenge(self, rules: Rules, code: str) -> Saved | None:
        """This device's game at a challenge's code: the first that was finished, or else the latest."""
        found = self._read(
            lambda tables: tables.matches.challenges(rules.name, code, tables.settings.players())
        )
        games = [saved for saved in found if saved.match.rules == rules]
        return next(iter([saved for saved in reversed(games) if saved.match.finished] or games), None)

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

    # Daily codes. With no `name` they are this device's: a friend's, which came by import, are left out.

    def daily(self, rules: Rules, name: str | None = None) -> Daily:
        """Today's."""

        def search(tables: Tables) -> Daily:
            today, players, whose = self._today(), _players(tables, name), name or tables.settings.name()
            streaks = tables.results.streaks(rules.name, players, today)
            dailies = tables.matches.dailies(today, today, rules.name, players)
            if attempts := [saved for saved in dailies if saved.match.origin is Origin.DAILY]:
                saved = max(attempts, key=lambda each: identity(each.match.players[0]) == identity(whose))
                return Daily(saved.id, saved.match, *streaks)
            return Daily(tables.matches.new_daily(rules, today, whose), None, *streaks)

        return self._read(search)

    def dailies(
        self, first: date, last: date, rules: Rules | None = None, name: str | None = None
    ) -> list[Saved]:
        """The games at those days' codes, replays too, on this board or on any. The latest first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.matches.dailies(first, last, board, _players(tables, name)))

    def calendar(
        self, first: date, last: date, rules: Rules | None = None, name: str | None = None
    ) -> dict[date, DailyOutcome]:
        """How each of those days went, if it was played."""
        return calendar_of(saved.match for saved in self.dailies(first, last, rules, name))

    # Score tables and records

    def table(self, rules: Rules) -> list[Score]:
        return self._read(lambda tables: tables.scores.table(rules.name))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, score: Score) -> None:
        """The next best score, if there is one, takes the tenth place."""
        self._change(lambda tables: tables.remove_score(score))

    def records(self, rules: Rules | None = None) -> list[Record]:
        """One for each player on this board, or on each board. Whoever played last comes first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.results.records(board, None, self._today()))

    def record(self, rules: Rules, name: str) -> Record | None:
        found = self._read(lambda tables: tables.results.records(rules.name, name, self._today()))
        return found[0] if found else None

    def past_games(self, most: int, skip: int = 0) -> list[Result]:
        """A page of the finished games of every board and player, the latest first."""
        return self._read(lambda tables: tables.results.finished(None, most, skip))

    def past_game_count(self) -> int:
        return self._read(lambda tables: tables.results.count_finished())

    def results(self) -> list[Result]:
        """Every one, the earliest first."""
        return self._read(lambda tables: tables.results.all())

    # Learning

    def keep_review(self, played: Played, summary: ReviewSummary) -> None:
        """Only a person's own saved game is kept: not a puzzle, nor the computer's game."""
        self._change(lambda tables: tables.keep_review(played, summary))

    def reviews(self, record: Record, most: int = 30) -> list[Reviewed]:
        """The latest reviewed games behind a record, in the order that they were played."""
        return self._read(lambda tables: tables.results.reviews(record.board, record.name, most))

    def unreviewed(self, record: Record, among: int) -> list[Played]:
        """Those of a record's latest `among` finished games that have no review yet, the latest first."""

        def search(tables: Tables) -> list[Played]:
            latest = tables.results.finished_by(record.board, record.name, among)
            games = ((tables.matches.get(result.match_id), result.game) for result in latest)
            new = ((saved, game) for saved, game in games if saved and not review_of(saved, game))
            return [Played(saved.match, game, saved.id) for saved, game in new]

        return self._read(search)

    def to_practise(self, most: int = 20) -> list[Practice]:
        """Positions that haven't been played well yet, from the latest game back."""

        def search(tables: Tables) -> list[Practice]:
            return [
                Practice(Played(saved.match, result.game, saved.id), mistake)
                for result in tables.results.to_practise(most)
                if (saved := tables.matches.get(result.match_id))
                and (review := review_of(saved, result.game))
                for mistake in review.mistakes
                if not mistake.practised
            ]

        return self._read(search)[:most]

    def mark_practised(self, played: Played, turn: int) -> None:
        """The position before this turn, counted from 1, has been played well."""
        self._change(lambda tables: tables.mark_practised(played, turn))

    def practised(self, played: Played) -> set[int]:
        """The turns of this game's mistakes whose positions have been played well."""
        saved = self._read(lambda tables: tables.matches.get(played.match_id))
        return review.practised if saved and (review := review_of(saved, played.number)) else set()

    def tally(self) -> dict[Difficulty, int]:
        """How many puzzles have been solved unaided at each level."""
        return dict.fromkeys(Difficulty, 0) | self._read(lambda tables: tables.matches.tally())

    def lesson_parts(self) -> set[LessonPart]:
        """Those that are done."""
        return self._read(Tables.lesson_parts)

    def finish_lesson_part(self, part: LessonPart) -> None:
        self._change(lambda tables: tables.put_lesson_part(part))

    # Export and import

    def export(self) -> bytes:
        """Return all that is saved or waiting to be, and note that it was made here. Raises `BadExport`."""
        contents = self._read(contents_of)
        if self._keeper.trouble and not self.has_unsaved:
            raise BadExport(f"Nothing was exported: {self._keeper.trouble}.", _MEND)
        export = write_export(contents)
        if not self._keeper.trouble:
            # A folder that can't be written must not stop the export that rescues its games.
            with suppress(Unavailable):
                self._keeper.write_now(lambda tables: tables.settings.add_export(checksum_of(export)))
        return export

    def import_file(self, data: bytes) -> Imported:
        """Merge in an export or a data file. Raises `BadExport`, and has then changed nothing."""
        contents = read_export(data)
        try:
            return self._keeper.write_now(lambda tables: merge(tables, contents))
        except Unavailable as cause:
            raise BadExport(f"Nothing was imported: {cause}.", _MEND) from None

    def holds_all_of(self, export: bytes) -> bool:
        """Whether an export could be thrown away with no loss. Raises `BadExport` and `OlderFormat`."""
        was_made_here = checksum_of(export) in self._read(lambda tables: tables.settings.exports())
        return is_spare(export, self._read(contents_of), was_made_here=was_made_here)

    # The assistant, and settings

    def assisted_game(self) -> AssistedGame | None:
        self._assisted = next(iter(self._read(lambda tables: tables.assisted.all())), None)
        return self._assisted

    def keep_assisted_game(self, game: AssistedGame | None) -> None:
        """In place of the one that the assistant had. None clears it."""
        old, self._assisted = self._assisted, game
        self._change(lambda tables: tables.assisted.replace(old, game))

    def settings(self, *, own_only: bool = False) -> dict[str, str]:
        """An empty value is no choice, and is left out. With `own_only`, so is one that came by import."""
        return self._read(lambda tables: tables.settings.all(own_only=own_only))

    def remember(self, **settings: str) -> None:
        if not settings.items() <= self.settings(own_only=True).items():
            self._change(lambda tables: tables.settings.put(settings))


def _players(tables: Tables, name: str | None) -> set[str]:
    return {identity(name)} if name else tables.settings.players()


def _game_behind(tables: Tables, result: Result) -> Played | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return Played(saved.match, result.game, saved.id)
    return None
