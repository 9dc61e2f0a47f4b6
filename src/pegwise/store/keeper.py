"""Getting changes into the file. Whatever can't be written waits in memory, and is read as if it had been."""

from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from pegwise.core.match import Match
from pegwise.store.attempts import unjudged
from pegwise.store.checks import Damaged
from pegwise.store.connection import DataFile, Unavailable
from pegwise.store.encoding import decode_match, encode_match
from pegwise.store.formats import in_memory, new_database
from pegwise.store.sql import Skipped
from pegwise.store.tables import Tables
from pegwise.wording.english import counted

T = TypeVar("T")

# Seconds to wait for a lock: long enough for other copies' moves, and then short enough to play through.
_USUAL_WAIT, _TROUBLED_WAIT, _LAST_WAIT = 1.0, 0.02, 5.0


class Behind(Exception):
    """Another copy has moved this match on, so the move was not made."""

    def __init__(self, latest: Match) -> None:
        super().__init__()
        self.latest = latest


class News(NamedTuple):
    """Something to tell the player once."""

    text: str
    grave: bool = False


class Advance(NamedTuple):
    """One or more moves of a match, to be saved."""

    before: Match  # what the file must still hold
    after: Match
    day: date
    now: int


_SKIPPED = News("A damaged record in the saved data was skipped. The rest is whole.")
_OVERTAKEN = News(
    "Another copy of Pegwise played on in a game that this one couldn't save. Its moves stand.", grave=True
)


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.file = DataFile(folder, self._report_set_aside, self._report_skipped)
        self.trouble = ""  # why the file can't be used just now
        self.news: list[News] = []
        self._moves: dict[str, Advance] = {}
        self._changes: list[Callable[[Tables], object]] = []
        self._damaged: Skipped = set()  # rows that have been reported
        self._to_shelve: set[object] = set()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._moves or self._changes)

    def read(self, query: Callable[[Tables], T]) -> T:
        """With no file, or none that can be read, the query sees only what is waiting."""

        def with_waiting(db: Connection) -> T:
            with closing(db):
                self._write_waiting(Tables(db))
                return self._ask(db, query)

        def on_file(db: Connection) -> tuple[T]:
            return (with_waiting(in_memory(db)) if self.has_unsaved else self._ask(db, query),)

        try:
            found = self.file.read(on_file, self._wait)
        except Unavailable as cause:
            self.trouble, found = str(cause), None
        else:
            self.trouble = self.trouble if self.has_unsaved else ""
        return found[0] if found else with_waiting(new_database())

    def _ask(self, db: Connection, query: Callable[[Tables], T]) -> T:
        tables = Tables(db)
        found = query(tables)
        self._report_skipped(tables.sql.skipped)
        return found

    def change(self, change: Callable[[Tables], object]) -> None:
        self._changes.append(change)
        self.retry()

    def move(self, match_id: str, move: Advance) -> None:
        """Raises `Behind` if the file holds something other than the match before the move."""
        if waiting := self._moves.pop(match_id, None):
            move = move._replace(before=waiting.before)
        self._moves[match_id] = move
        latest = self._flush(self._wait, unshown=match_id)
        if self.has_unsaved:
            # A file that can't be written may still show that another copy is ahead.
            with suppress(Unavailable):
                latest = self.file.read(lambda db: _overtaking(Tables(db), match_id, move), self._wait)
        if latest:
            self._moves.pop(match_id, None)
            raise Behind(latest)

    def write_now(self, work: Callable[[Tables], T]) -> T:
        """For work that can't wait in memory: it is done in full, or `Unavailable` is raised."""
        self.close()
        if self.has_unsaved:
            raise Unavailable(self.trouble)
        return self.file.write(lambda db: work(Tables(db)), _LAST_WAIT)

    def retry(self) -> None:
        if self.has_unsaved:
            self._flush(self._wait)

    def close(self) -> None:
        if self.has_unsaved:
            self._flush(_LAST_WAIT)
        elif self._to_shelve:
            self._flush(_TROUBLED_WAIT)

    @property
    def _wait(self) -> float:
        return _TROUBLED_WAIT if self.trouble else _USUAL_WAIT

    def _flush(self, wait: float, unshown: str = "") -> Match | None:
        """Write all that is waiting, in one transaction. Gives the match `unshown`, if it was overtaken."""
        try:
            overtaken = self.file.write(lambda db: self._write_waiting(Tables(db), unshown), wait)
        except Unavailable as cause:
            self.trouble = str(cause)
            return None
        self._moves, self._changes, self._to_shelve, self.trouble = {}, [], set(), ""
        if overtaken.keys() - {unshown}:
            self.news.append(_OVERTAKEN)
        return overtaken.get(unshown)

    def _write_waiting(self, tables: Tables, unshown: str = "") -> dict[str, Match]:
        overtaken = {}
        for match_id, move in self._moves.items():
            latest = _overtaking(tables, match_id, move)
            if latest == move.after and match_id != unshown:
                continue  # our own write, which Ctrl-C interrupted just after it had gone through
            # Once its end has been shown, a match must not open again with its code known.
            if not latest or (match_id != unshown and move.after.finished and not latest.over):
                tables.save(match_id, move.after, move.day, move.now)
            else:
                overtaken[match_id] = latest
        for change in self._changes:
            change(tables)
        for damaged_id in self._to_shelve:
            tables.matches.shelve(damaged_id)
        return overtaken

    def _report_skipped(self, rows: Skipped) -> None:
        if new := rows - self._damaged:
            self._damaged |= new
            # A match's row starts with its id. Reading writes nothing, so this waits for the next write.
            self._to_shelve |= {row[0] for row in new}
            if _SKIPPED not in self.news:
                self.news.append(_SKIPPED)

    def _report_set_aside(self, aside: Path, kept: int) -> None:
        outcome = f"{counted(kept, 'game')} could be rescued" if kept else "No game could be rescued"
        self.news.append(
            News(f"The saved data was damaged. {outcome}. The old file is kept as {aside}", True)
        )


def _overtaking(tables: Tables, match_id: str, move: Advance) -> Match | None:
    """The match on file, if it isn't the one that the move was made in."""
    saved = tables.matches.get(match_id)
    if not saved or unjudged(saved.match) == unjudged(move.before):
        return None
    # Reading tidies a match's text, which is no sign that anyone has played on.
    with suppress(Damaged):
        if unjudged(saved.match) == unjudged(decode_match(encode_match(move.before))):
            return None
    return saved.match
