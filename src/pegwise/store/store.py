"""What the game saves and looks up. Whatever can't be written waits in memory, and is read from there."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from os import PathLike
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from pegwise.core.match import Match, Played
from pegwise.core.ranking import Score, best_ten, scores_of
from pegwise.core.record import Result, results_of
from pegwise.core.rules import Rules
from pegwise.store.file import SaveFile, Unavailable
from pegwise.store.tables import ALL, Tables

T = TypeVar("T")

# Seconds to wait for a lock: long enough for other copies' moves, and then short enough to play through.
_USUAL_WAIT, _TROUBLED_WAIT, _LAST_WAIT = 1.0, 0.02, 5.0
_A_FEW = 20


class Behind(Exception):
    """Another copy has moved this match on, so the move was not made."""

    def __init__(self, latest: Match) -> None:
        super().__init__()
        self.latest = latest


class Saved(NamedTuple):
    id: str
    match: Match
    day: date  # of the last move


class News(NamedTuple):
    """Something to tell the player once."""

    text: str
    grave: bool = False


class _Unsaved(NamedTuple):
    before: Match  # what the file must still hold
    after: Match
    day: date


class Store:
    """Nothing that is wrong with the file is raised: it shows in `trouble` and `take_news`."""

    def __init__(self, folder: str | PathLike[str], today: Callable[[], date] = date.today) -> None:
        self.trouble = ""  # why the file can't be used just now
        self._file = SaveFile(folder, self._report_set_aside)
        self._today = today
        self._news: list[News] = []
        self._matches: dict[str, _Unsaved] = {}
        self._removals: list[tuple[str, Score]] = []
        self._settings: dict[str, str] = {}

    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Move a match on. Raises `Behind` if the file holds something other than `before`."""
        if waiting := self._matches.pop(match_id, None):
            before = waiting.before
        self._matches[match_id] = _Unsaved(before, after, self._today())
        latest = self._flush(self._wait, unshown=match_id)
        if self.has_unsaved:
            # A file that can't be written may still show that another copy is ahead.
            latest = self._read(lambda tables: tables.match(match_id))
        if latest and latest != before:
            self._matches.pop(match_id, None)
            raise Behind(latest)

    def remove_score(self, rules: Rules, score: Score) -> None:
        self._removals.append((rules.name, score))
        self.retry()

    def remember(self, **settings: str) -> None:
        if not settings.items() <= self.settings().items():
            self._settings.update(settings)
            self.retry()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._matches or self._removals or self._settings)

    def retry(self) -> None:
        """Write whatever is waiting."""
        if self.has_unsaved:
            self._flush(self._wait)

    def close(self) -> None:
        """A last and more patient `retry`."""
        if self.has_unsaved:
            self._flush(_LAST_WAIT)

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def settings(self) -> dict[str, str]:
        return (self._read(Tables.settings) or {}) | self._settings

    def match(self, match_id: str) -> Match | None:
        if waiting := self._matches.get(match_id):
            return waiting.after
        return self._read(lambda tables: tables.match(match_id))

    def unfinished(self, most: int = ALL) -> list[Saved]:
        """The latest first."""
        enough = most if most == ALL else most + len(self._matches)
        on_file, skipped = self._read(lambda tables: (tables.open_matches(enough), tables.skipped)) or ([], 0)
        if skipped:
            with suppress(Unavailable):
                self._file.write(lambda db: Tables(db).shelve_damaged_matches(), _TROUBLED_WAIT)
        waiting = [Saved(key, each.after, each.day) for key, each in reversed(self._matches.items())]
        found = waiting + [Saved(*row) for row in on_file if row[0] not in self._matches]
        return [saved for saved in found if not saved.match.over][: None if most == ALL else most]

    def table(self, rules: Rules) -> list[Score]:
        lines = {score[:2]: score for score in self._read(lambda tables: tables.scores(rules.name)) or []}
        for match_id, each in self._matches.items():
            if each.after.rules.name == rules.name:
                lines |= {score[:2]: score for score in scores_of(match_id, each.after, each.day)}
        return best_ten(score for score in lines.values() if (rules.name, score) not in self._removals)

    def boards_with_scores(self) -> set[Rules]:
        waiting = {each.after.rules for key, each in self._matches.items() if scores_of(key, *each[1:])}
        return waiting.union(self._read(Tables.boards_with_scores) or [])

    def results(self, rules: Rules | None = None, most: int = ALL) -> list[Result]:
        """The earliest first: of one board or of all, and all of them or only about the latest `most`."""
        board = rules.name if rules else None
        on_file = self._read(lambda tables: tables.results(board, most)) or []
        results = {result[:2]: result for result in reversed(on_file)}
        for match_id, each in self._matches.items():
            if board in (None, each.after.rules.name):
                results |= {result[:2]: result for result in results_of(match_id, each.after, each.day)}
        return list(results.values())

    def has_finished(self) -> bool:
        return next(self._finished(None), None) is not None

    def last_finished(self, rules: Rules | None = None) -> Played | None:
        return next(filter(None, map(self.finished_game, self._finished(rules))), None)

    def _finished(self, rules: Rules | None) -> Iterator[Result]:
        """The latest first. The title asks each time it is shown, so a few are read before all of them."""
        for most in (_A_FEW, ALL):
            yield from (result for result in reversed(self.results(rules, most)) if result.score)

    def finished_game(self, result: Result) -> Played | None:
        """The game behind a result, if it was played to the end and can still be read."""
        match = self.match(result.match_id) if result.score else None
        if match and result.game < len(match.games) and match.games[result.game].over:
            return Played(match, result.game)
        return None

    @property
    def _wait(self) -> float:
        return _TROUBLED_WAIT if self.trouble else _USUAL_WAIT

    def _read(self, query: Callable[[Tables], T]) -> T | None:
        def work(db: Connection) -> T:
            tables = Tables(db)
            found = query(tables)
            news = News("A damaged record in the saved data was skipped. The rest is whole.")
            if tables.skipped and news not in self._news:
                self._news.append(news)
            return found

        try:
            found = self._file.read(work, self._wait)
        except Unavailable as cause:
            self._report_trouble(cause)
            return None
        if not self.has_unsaved:
            self.trouble = ""
        return found

    def _flush(self, wait: float, unshown: str = "") -> Match | None:
        """Write all that is waiting, in one transaction. Gives the match `unshown`, if it was overtaken."""
        try:
            overtaken = self._file.write(lambda db: self._write_all(Tables(db), unshown), wait)
        except Unavailable as cause:
            self._report_trouble(cause)
            return None
        self._matches, self._removals, self._settings, self.trouble = {}, [], {}, ""
        if overtaken.keys() - {unshown}:
            text = "Another copy of Pegwise played on in a game that this one couldn't save. Its moves stand."
            self._news.append(News(text, grave=True))
        return overtaken.get(unshown)

    def _write_all(self, tables: Tables, unshown: str) -> dict[str, Match]:
        overtaken = {}
        for match_id, (before, after, day) in self._matches.items():
            latest = tables.match(match_id) or before
            # Once its end has been shown, a match must not open again with its code known.
            if latest == before or (match_id != unshown and after.finished and not latest.over):
                tables.put_match(match_id, after, day)
            else:
                overtaken[match_id] = latest
        for board, score in self._removals:
            tables.remove_score(board, score)
        for name, value in self._settings.items():
            tables.put_setting(name, value)
        return overtaken

    def _report_trouble(self, cause: Unavailable) -> None:
        self.trouble = str(cause)

    def _report_set_aside(self, aside: str) -> None:
        text = f"The saved data was corrupt, so Pegwise has started afresh. The old file is kept as {aside}"
        self._news.append(News(text, grave=True))
