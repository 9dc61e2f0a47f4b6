"""Gets changes into the file. Whatever can't be written waits in memory, and is read as if it had been."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from pegwise.core.match import Match
from pegwise.store.attempts import without_ranking_flags
from pegwise.store.data_file import DataFile, FileUnavailable
from pegwise.store.encoding import decode_match, encode_match
from pegwise.store.schema import empty_database
from pegwise.store.sql import DECODING_ERRORS, SkippedRows, copy_to_memory
from pegwise.store.tables import Tables
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced

T = TypeVar("T")

# Seconds to wait for a lock: long enough for other processes' moves, and then short enough to play through.
_USUAL_TIMEOUT, _SHORT_TIMEOUT, _LONG_TIMEOUT = 1.0, 0.02, 5.0


class MatchOutOfDate(Exception):
    """Another process has moved this match on to `latest`, so the move was not made."""

    def __init__(self, latest: Match) -> None:
        super().__init__()
        self.latest = latest


class News(NamedTuple):
    """Something about the saved data that the player is to be told once."""

    text: str
    is_serious: bool = False


class QueuedMove(NamedTuple):
    """One or more moves of a match, waiting to be saved."""

    before: Match  # what the file must still hold
    after: Match
    day: date
    time: int  # in milliseconds


class WriteQueue:
    """The data file, with the moves and other changes that are waiting to be written to it."""

    def __init__(self, folder: Path) -> None:
        self.file = DataFile(folder, self._report_rescue, self._report_skipped_rows)
        self.trouble = ""  # why the file can't be used just now
        self.news: list[News] = []
        self.playing_id = ""  # whom the queries are about, whoever another copy of Pegwise switches to
        self._moves: dict[str, QueuedMove] = {}
        self._changes: list[Callable[[Tables], object]] = []
        self._reported_rows: SkippedRows = set()
        self._ids_to_hide: set[object] = set()

    @property
    def has_changes(self) -> bool:
        return bool(self._moves or self._changes)

    def read(self, query: Callable[[Tables], T]) -> T:
        """Run a query on the file's tables, or empty ones if it is unreadable, as if the queue were saved."""
        try:
            result = self.file.read(lambda db: self._run_query(db, query), self._lock_timeout)
        except FileUnavailable as cause:
            self.trouble = str(cause)
            return self._run_query(empty_database(), query)
        if not self.has_changes:
            self.trouble = ""
        return result

    def _run_query(self, db: Connection, query: Callable[[Tables], T]) -> T:
        """Return a query's result, and report damaged rows. Any queue is applied first, to a copy of `db`."""
        with ExitStack() as stack:
            if self.has_changes:
                db = stack.enter_context(closing(copy_to_memory(db)))
                self._apply_queue(Tables(db, self.playing_id))
            result = query(tables := Tables(db, self.playing_id))
        self._report_skipped_rows(tables.sql.skipped)
        return result

    def add_change(self, change: Callable[[Tables], object]) -> None:
        """Queue a change to the tables, and try to write the queue."""
        self._changes.append(change)
        self.flush()

    def add_move(self, match_id: str, move: QueuedMove) -> None:
        """Queue a move, and try to write the queue. Raises `MatchOutOfDate` if another process has moved."""
        if waiting := self._moves.pop(match_id, None):
            move = move._replace(before=waiting.before)
        self._moves[match_id] = move
        latest = self._write_queue(self._lock_timeout, current_id=match_id)
        if self.has_changes:
            # A file that can't be written may still show that another process is ahead.
            with suppress(FileUnavailable):
                latest = self.file.read(lambda db: _conflict(Tables(db), match_id, move), self._lock_timeout)
        if latest:
            self._moves.pop(match_id, None)
            raise MatchOutOfDate(latest)

    def write_now(self, work: Callable[[Tables], T]) -> T:
        """Write the queue, and then do all of `work` on the file itself or raise `FileUnavailable`."""
        self.flush_patiently()
        if self.has_changes:
            raise FileUnavailable(self.trouble)
        return self.file.write(lambda db: work(Tables(db, self.playing_id)), _LONG_TIMEOUT)

    def flush(self) -> None:
        """Try to write whatever is queued."""
        if self.has_changes:
            self._write_queue(self._lock_timeout)

    def flush_patiently(self) -> None:
        """Try to write whatever is queued, waiting longer for a lock, and to flag damaged matches as such."""
        if self.has_changes:
            self._write_queue(_LONG_TIMEOUT)
        elif self._ids_to_hide:
            self._write_queue(_SHORT_TIMEOUT)

    @property
    def _lock_timeout(self) -> float:
        return _SHORT_TIMEOUT if self.trouble else _USUAL_TIMEOUT

    def _write_queue(self, timeout: float, current_id: str = "") -> Match | None:
        """Write the queue in one transaction. If another process moved `current_id` first, return its match.

        `current_id` is the match whose move is being made now, and which the player hasn't been shown yet.
        """
        try:
            conflicts = self.file.write(
                lambda db: self._apply_queue(Tables(db, self.playing_id), current_id), timeout
            )
        except FileUnavailable as cause:
            self.trouble = str(cause)
            return None
        self._moves, self._changes, self._ids_to_hide, self.trouble = {}, [], set(), ""
        if conflicts.keys() - {current_id}:
            # Translators: The other copy's moves are the ones that count.
            text = _(
                "Another copy of Pegwise played on in a game that this one couldn't save. Its moves stand."
            )
            self.news.append(News(text, is_serious=True))
        return conflicts.get(current_id)

    def _apply_queue(self, tables: Tables, current_id: str = "") -> dict[str, Match]:
        """Make the queued changes. Return, by id, the matches skipped because another process moved first."""
        conflicts = {}
        for match_id, move in self._moves.items():
            latest, was_shown = _conflict(tables, match_id, move), match_id != current_id
            if was_shown and latest == move.after:
                continue  # It is our own write, which Ctrl-C interrupted just after it had gone through.
            # Once its end has been shown, a match must not open again with its code known.
            if not latest or (was_shown and move.after.finished and not latest.over):
                tables.save(match_id, move.after, move.day, move.time)
            else:
                conflicts[match_id] = latest
        for change in self._changes:
            change(tables)
        for match_id_to_hide in self._ids_to_hide:
            tables.matches.hide_if_damaged(match_id_to_hide)
        return conflicts

    def _report_skipped_rows(self, rows: SkippedRows) -> None:
        """Warn the player of newly found damaged rows, and have the next write flag their matches damaged."""
        if new := rows - self._reported_rows:
            self._reported_rows |= new
            # A match's row starts with its id. Reading writes nothing, so hiding it has to wait.
            self._ids_to_hide |= {row[0] for row in new}
            skipped = News(_("A damaged record in the saved data was skipped. The rest is whole."))
            if skipped not in self.news:
                self.news.append(skipped)

    def _report_rescue(self, old_file: Path, rescued: int) -> None:
        """Tell the player that the file was damaged, how many games were rescued, and where it is kept."""
        text = spaced(
            _("The saved data was damaged."),
            ngettext("{count} game could be rescued.", "{count} games could be rescued.", rescued)
            if rescued
            else _("No game could be rescued."),
            # Translators: There is no full stop, since it could be taken for a part of the file's name.
            _("The old file is kept as {path}", path=str(old_file)),
        )
        self.news.append(News(text, is_serious=True))


def _conflict(tables: Tables, match_id: str, move: QueuedMove) -> Match | None:
    """Return the match on file if it isn't the one that the move was made in, and otherwise None."""
    saved = tables.matches.get(match_id)
    if not saved:
        return None
    on_file = without_ranking_flags(saved.match)
    before = without_ranking_flags(move.before)._replace(players=on_file.players)
    # Reading tidies a match's text, which is no sign that anyone has played on.
    with suppress(*DECODING_ERRORS):
        if on_file in (before, decode_match(encode_match(before), before.players)):
            return None
    return saved.match
