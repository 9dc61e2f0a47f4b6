"""What the game saves and looks up."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from os import PathLike
from pathlib import Path

from pegwise.coach.values.progress import LessonPart, PracticePosition, ReviewedGame, ReviewSummary
from pegwise.core import ranking
from pegwise.core.game import AssistedGame
from pegwise.core.match import Difficulty, Match, Origin, PlayedGame
from pegwise.core.names import name_key
from pegwise.core.ranking import Score
from pegwise.core.record import DailyOutcome, DailyStatus, Record, Result, calendar_of
from pegwise.core.rules import Rules
from pegwise.store import exports
from pegwise.store.attempts import SavedMatch, review_of
from pegwise.store.data_file import FileUnavailable
from pegwise.store.merge import ImportSummary, merge
from pegwise.store.sql import NO_LIMIT
from pegwise.store.tables import Tables
from pegwise.store.write_queue import News, QueuedMove, WriteQueue

_MEND = "Mend that, and try again."


class Store:
    """The saved data in one folder. A fault in the file isn't raised: see `trouble` and `take_news`."""

    def __init__(
        self,
        folder: str | PathLike[str],
        today: Callable[[], date] = date.today,
        seconds: Callable[[], float] = time.time,
    ) -> None:
        """Keep the saved data in `folder`. `today` and `seconds` are the clocks that date each move."""
        self.storage_trouble = ""  # why a browser can't store the file itself, if it can't
        self._queue = WriteQueue(Path(folder))
        self._read, self._change = self._queue.read, self._queue.add_change
        self._today, self._seconds = today, seconds
        self._assisted_game: AssistedGame | None = None  # the game that the assistant was last given

    # How saving is going

    @property
    def trouble(self) -> str:
        """The reason that nothing is being saved just now, in a few words. It is empty if all is well."""
        return self._queue.trouble or self.storage_trouble

    @property
    def write_count(self) -> int:
        """How often this store has changed the file. When it rises, a browser has something new to keep."""
        return self._queue.file.write_count

    @property
    def has_unsaved_changes(self) -> bool:
        return self._queue.has_changes

    def retry_writes(self) -> None:
        """Try again to write any changes that couldn't be saved."""
        self._queue.flush()

    def close(self) -> None:
        """Make a last and more patient try at writing any unsaved changes."""
        self._queue.flush_patiently()

    def take_news(self) -> list[News]:
        """Return and clear the warnings for the player: damaged data, or moves another process overrode."""
        news, self._queue.news = self._queue.news, []
        return news

    # Matches

    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Save a match as it is `after` a move. Raises `MatchOutOfDate` unless the file holds `before`."""
        move = QueuedMove(before, after, self._today(), round(1000 * self._seconds()))
        self._queue.add_move(match_id, move)

    def match(self, match_id: str) -> Match | None:
        saved = self._read(lambda tables: tables.matches.get(match_id))
        return saved.match if saved else None

    def unfinished_matches(self, most: int = NO_LIMIT) -> list[SavedMatch]:
        """Return the matches that can be resumed, the latest first."""
        return self._read(lambda tables: tables.matches.latest_unfinished(most))

    def ended_matches(self, most: int) -> list[Match]:
        """Return the matches that were finished or given up, the latest first."""
        return [saved.match for saved in self._read(lambda tables: tables.matches.latest_ended(most))]

    def challenge_attempt(self, rules: Rules, code: str) -> SavedMatch | None:
        """Return this device's match on a challenge's code: the first to be finished, or else the latest."""
        found = self._read(lambda tables: tables.matches.at_challenge(rules.name, code, _players(tables)))
        games = [saved for saved in found if saved.match.rules == rules]
        return next(iter([saved for saved in reversed(games) if saved.match.finished] or games), None)

    def last_finished_game(self, rules: Rules | None = None) -> PlayedGame | None:
        """Return the latest game that was played to the end, on this board or on any."""

        def find_latest_readable_game(tables: Tables) -> PlayedGame | None:
            # Nearly always the very latest will do. The rest are read only if it is damaged.
            for most in (1, NO_LIMIT):
                for result in tables.results.latest_finished(rules.name if rules else None, most):
                    if played := _find_finished_game(tables, result):
                        return played
            return None

        return self._read(find_latest_readable_game)

    def has_finished_game(self) -> bool:
        """Return whether any game has been played to the end."""
        return self.last_finished_game() is not None

    def finished_game(self, result: Result) -> PlayedGame | None:
        """Return the game that a result came from, if it was played to the end and can still be read."""
        return self._read(lambda tables: _find_finished_game(tables, result))

    # Daily codes. With no `name` they are this device's: a friend's, which came by import, are left out.

    def todays_daily(self, rules: Rules, name: str | None = None) -> DailyStatus:
        """Return today's ranked daily match, or the id for a new one, and the current and best streaks."""

        def find_todays_daily(tables: Tables) -> DailyStatus:
            today, players = self._today(), _players(tables, name)
            preferred = name or tables.settings.default_name()
            streaks = tables.results.streaks(rules.name, players, today)
            dailies = tables.matches.on_days(today, today, rules.name, players)
            if attempts := [saved for saved in dailies if saved.match.origin is Origin.DAILY]:
                own = max(attempts, key=lambda saved: name_key(saved.match.players[0]) == name_key(preferred))
                return DailyStatus(own.id, own.match, *streaks)
            return DailyStatus(tables.matches.unused_daily_id(rules, today, preferred), None, *streaks)

        return self._read(find_todays_daily)

    def daily_attempts(
        self, first: date, last: date, rules: Rules | None = None, name: str | None = None
    ) -> list[SavedMatch]:
        """Return the games at those days' codes, replays too, on this board or on any, the latest first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.matches.on_days(first, last, board, _players(tables, name)))

    def calendar(
        self, first: date, last: date, rules: Rules | None = None, name: str | None = None
    ) -> dict[date, DailyOutcome]:
        """Return how the daily went on each day from `first` to `last` on which it was played."""
        return calendar_of(saved.match for saved in self.daily_attempts(first, last, rules, name))

    # Score tables and records

    def score_table(self, rules: Rules) -> list[Score]:
        """Return a board's ten best scores, the best first."""
        return self._read(lambda tables: tables.scores.best(rules.name, ranking.TABLE_SIZE))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, score: Score) -> None:
        """Take a score off its table for good. The next best score, if any, takes the tenth place."""
        self._change(lambda tables: tables.remove_score(score))

    def records(self, rules: Rules | None = None) -> list[Record]:
        """Return each player's record on this board, or on each board. Whoever played last comes first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.results.add_up_records(board, None, self._today()))

    def record(self, rules: Rules, name: str) -> Record | None:
        """Return one player's record on a board, or None if no game of theirs has ended there."""
        found = self._read(lambda tables: tables.results.add_up_records(rules.name, name, self._today()))
        return found[0] if found else None

    def past_games(self, most: int, skip: int = 0) -> list[Result]:
        """Return a page of the finished games of every board and player, the latest first."""
        return self._read(lambda tables: tables.results.latest_finished(None, most, skip))

    def past_game_count(self) -> int:
        return self._read(lambda tables: tables.results.count_finished())

    def results(self) -> list[Result]:
        """Return the result of every game that has ended, the earliest first."""
        return self._read(lambda tables: tables.results.all())

    # Learning

    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save what a review found, if the game is a person's own: not a puzzle, nor the computer's."""
        self._change(lambda tables: tables.save_review(played, summary))

    def reviews(self, record: Record, most: int = 30) -> list[ReviewedGame]:
        """Return the reviews of the latest reviewed games in a player's record, in order of play."""
        return self._read(lambda tables: tables.results.latest_reviews(record.board, record.name, most))

    def unreviewed_games(self, record: Record, among: int) -> list[PlayedGame]:
        """Return those of a record's latest `among` finished games that have no review, the latest first."""

        def find_unreviewed_games(tables: Tables) -> list[PlayedGame]:
            return [
                PlayedGame(saved.match, result.game, saved.id)
                for result in tables.results.latest_finished_by(record.board, record.name, among)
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
        return self._read(Tables.finished_lesson_parts)

    def finish_lesson_part(self, part: LessonPart) -> None:
        self._change(lambda tables: tables.put_lesson_part(part))

    # Export and import

    def export(self) -> bytes:
        """Return an export of all that is saved or waiting, and note its checksum. Raises `BadExport`."""
        contents = self._read(exports.read_contents)
        if self._queue.trouble and not self.has_unsaved_changes:
            raise exports.BadExport(f"Nothing was exported: {self._queue.trouble}.", _MEND)
        export = exports.encode_export(contents)
        if not self._queue.trouble:
            checksum = exports.short_checksum(export)
            # A folder that can't be written must not stop the export that rescues its games.
            with suppress(FileUnavailable):
                self._queue.write_now(lambda tables: tables.settings.add_export_checksum(checksum))
        return export

    def import_file(self, data: bytes) -> ImportSummary:
        """Merge in an export or a data file. Raises `BadExport`, and has then changed nothing."""
        contents = exports.decode_export(data)
        try:
            return self._queue.write_now(lambda tables: merge(tables, contents))
        except FileUnavailable as cause:
            raise exports.BadExport(f"Nothing was imported: {cause}.", _MEND) from None

    def is_already_imported(self, export: bytes) -> bool:
        """Return whether an export could be deleted with no loss. Raises `BadExport` and `OlderFormat`."""
        own_checksums = self._read(lambda tables: tables.settings.export_checksums())
        is_own = exports.short_checksum(export) in own_checksums
        return exports.is_already_imported(export, self._read(exports.read_contents), was_made_here=is_own)

    # The assistant, and settings

    def assisted_game(self) -> AssistedGame | None:
        """Return the assistant's current game, if it has one."""
        self._assisted_game = next(iter(self._read(lambda tables: tables.assistant.all())), None)
        return self._assisted_game

    def save_assisted_game(self, game: AssistedGame | None) -> None:
        """Save a game in place of the assistant's current one. None only clears that."""
        old, self._assisted_game = self._assisted_game, game
        self._change(lambda tables: tables.assistant.replace(old, game))

    def settings(self, *, own_only: bool = False) -> dict[str, str]:
        """Return the remembered choices, but for empty ones and, with `own_only`, imported ones."""
        return self._read(lambda tables: tables.settings.all(own_only=own_only))

    def save_settings(self, **settings: str) -> None:
        """Save these choices as this device's own. Nothing is written if none of them has changed."""
        if not settings.items() <= self.settings(own_only=True).items():
            self._change(lambda tables: tables.settings.put(settings))


def _players(tables: Tables, name: str | None = None) -> set[str]:
    """Return the `name_key` of the named player or, with no name, of each of this device's own players."""
    return {name_key(name)} if name else tables.settings.own_players()


def _find_finished_game(tables: Tables, result: Result) -> PlayedGame | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return PlayedGame(saved.match, result.game, saved.id)
    return None
