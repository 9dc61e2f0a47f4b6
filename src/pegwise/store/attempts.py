"""A match as it is on file, and which attempt counts when there are several.

A match that is played on two devices, in two ways, is kept as two *attempts* with one `shared_id`. Of the
attempts at the same codes under the same names, one counts and the others are replays.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import count
from typing import NamedTuple
from zlib import crc32

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core.match import Match, Origin
from pegwise.core.names import name_key
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules
from pegwise.store.encoding import as_json

Actions = tuple[str, ...]


class History(NamedTuple):
    """What has happened to a match that its moves don't show. Times are in milliseconds."""

    game_ended_at: int = 0  # when a game of the match last ended
    earlier_names: tuple[str, ...] = ()  # that the match had after it was over, before its present name
    hinted_players: frozenset[int] = frozenset()  # who took a hint while the match wasn't a replay
    ended_as_replay: bool = False
    hint_times: tuple[int, ...] = ()  # one for each hint of the match
    note_times: Mapping[Note, int] = {}  # also of notes that an import found contradicted by later ones
    off_table: frozenset[int] = frozenset()  # the players whose score was removed from the score table
    reviews: Mapping[int, ReviewSummary] = {}  # by the number of the game
    practised: frozenset[tuple[int, int]] = frozenset()  # the game and the turn of each position


class SavedMatch(NamedTuple):
    """One attempt at a match, with its ids and its history."""

    id: str  # on this device
    match: Match
    day: date  # of the last move
    saved_at: int  # the last move's time, in milliseconds, which puts matches in one order on every device
    shared_id: str  # the same on every device
    history: History = History()
    is_superseded: bool = False  # another attempt continues this one, so no screen shows it

    @property
    def actions(self) -> Actions:
        """The match's settings, each secret and guess in order, then how it ended and under which names."""
        match = without_ranking_flags(self.match)
        terms = match.rules.name, match.rules.guess_limit, match.origin, match.length, str(match.day)
        actions = [as_json([terms, match.level, match.rival, match.difficulty, match.lesson])]
        for game in match.games:
            actions += [f"code {game.secret}", *(turn.guess for turn in game.turns)]
        if match.over:
            ending = "aborted" if match.aborted else "finished"
            actions += [ending, *self.history.earlier_names, *match.players]
        return tuple(actions)

    @property
    def tiebreak(self) -> int:
        """A hash that orders matches saved at the same time. An `id` won't do: it may differ by device."""
        return crc32(as_json([self.shared_id, self.actions]).encode())

    @property
    def codes_id(self) -> str:
        """An id shared by all saved matches on the same secrets: a daily's board and day, or `shared_id`."""
        match = self.match
        return daily_code_id(match.rules, match.day) if match.day and self.is_daily else self.shared_id

    @property
    def is_daily(self) -> bool:
        """Whether the match was begun as the ranked try at a day's code, and not as a replay."""
        return self.shared_id.startswith("daily/")


def daily_code_id(rules: Rules, day: date) -> str:
    """Return the id of one day's code on a board, whoever plays it: `daily/<board>/<day>`."""
    return f"daily/{rules.name}/{day}"


def daily_shared_id(rules: Rules, day: date, name: str, number: int = 1) -> str:
    """Return the `shared_id` that every device gives to a daily begun under this name.

    `number` is above 1 only if an earlier attempt that was begun under this name has been renamed.
    """
    return f"{daily_code_id(rules, day)}/{number}/{name_key(name)}"


def with_move(old: SavedMatch, match: Match, today: date, now: int) -> SavedMatch:
    """Return the saved match updated to `match` after a move here, noting when hints and notes were added."""
    before, history = old.match, old.history
    if before.over and match.players != before.players:
        history = history._replace(earlier_names=(*history.earlier_names, *before.players))
    if count_ended_games(match) > count_ended_games(before):
        history = history._replace(game_ended_at=now)
    if not (before.over or before.is_replay):
        history = history._replace(hinted_players=history.hinted_players | match.hinted)
    # An import brings times from other clocks, and what is done here must come after them.
    new_times = count(1 + max(now, *history.hint_times, *history.note_times.values(), 0))
    old_hint_times = history.hint_times if match.hints[: len(before.hints)] == before.hints else ()
    history = history._replace(
        ended_as_replay=history.ended_as_replay if before.over else before.is_replay and match.over,
        hint_times=(*old_hint_times, *(next(new_times) for _ in match.hints[len(old_hint_times) :])),
        note_times={
            note: history.note_times[note] if note in before.notebook.notes else next(new_times)
            for note in sorted(match.notebook.notes, key=lambda note: note.hole or 0)
        },
    )
    # A match that is over keeps its place among the others when it is renamed.
    saved = old if before.over else old._replace(day=today, saved_at=now)
    return saved._replace(match=match, history=history)


def review_of(saved: SavedMatch, game: int) -> ReviewSummary | None:
    """Return a game's saved review, if it has one, with the mistakes that have been practised flagged."""
    summary = saved.history.reviews.get(game)
    turns = {turn for number, turn in saved.history.practised if number == game}
    return summary and summary.with_practised_turns(turns)


def with_review(saved: SavedMatch, game: int, summary: ReviewSummary) -> SavedMatch:
    """Return the saved match with this review of one of its games, or unchanged if that can't be reviewed."""
    if not can_be_reviewed(saved.match, game, summary):
        return saved
    # Practice is kept apart from the review, so that it survives reviewing the game again.
    mistakes = tuple(mistake._replace(practised=False) for mistake in summary.mistakes)
    reviews = {**saved.history.reviews, game: summary._replace(mistakes=mistakes)}
    practised = saved.history.practised | {(game, turn) for turn in summary.practised_turns}
    return saved._replace(history=saved.history._replace(reviews=reviews, practised=practised))


def can_be_reviewed(match: Match, game: int, summary: ReviewSummary) -> bool:
    """Return whether this is a person's own finished game, with a turn for each mistake in the summary."""
    if match.origin is Origin.PUZZLE or game >= len(match.games) or match.is_computer(match.cracker_of(game)):
        return False
    played = match.games[game]
    return played.over and all(mistake.turn <= len(played.turns) for mistake in summary.mistakes)


def count_ended_games(match: Match) -> int:
    return sum(game.over for game in match.games)


def without_ranking_flags(match: Match) -> Match:
    """Return the match with `is_replay` and `hinted` cleared, since other saved matches can change those."""
    origin = Origin.DAILY if match.origin is Origin.DAILY_REPLAY else match.origin
    return match._replace(origin=origin, hinted=frozenset(), is_replay=False)


def with_ranking_flags(attempts: Iterable[SavedMatch]) -> list[SavedMatch]:
    """Return the saved matches with `is_replay` and `hinted` set by comparing those on the same secrets."""
    groups = defaultdict(list)
    for saved in attempts:
        groups[saved.codes_id, *map(name_key, saved.match.players)].append(saved)
    return [saved for group in groups.values() for saved in _flag_group(group)]


def _flag_group(attempts: list[SavedMatch]) -> Iterator[SavedMatch]:
    """Yield the same players' matches on the same secrets, flagged as replays but for the one that counts.

    The first forfeit counts, or else the first to be finished. A hint in any of them holds in all.
    """
    hinted_in_any = frozenset(player for saved in attempts for player in saved.history.hinted_players)
    ended = filter(_is_finished_or_forfeited, attempts)
    first = min(ended, key=lambda saved: (saved.match.finished, saved.saved_at, saved.tiebreak), default=None)
    for saved in attempts:
        match = saved.match
        is_replay = saved.history.ended_as_replay or (first is not None and saved is not first)
        if saved.is_daily:
            match = match._replace(origin=Origin.DAILY_REPLAY if is_replay else Origin.DAILY)
        hinted = hinted_in_any | {match.cracker} if match.hints else hinted_in_any
        yield saved._replace(match=match._replace(hinted=hinted, is_replay=is_replay))


def _is_finished_or_forfeited(saved: SavedMatch) -> bool:
    """Return whether the match was finished, or was a daily or puzzle given up, and not as a replay."""
    is_forfeit = saved.match.aborted and (saved.is_daily or saved.match.origin is Origin.PUZZLE)
    return (saved.match.finished or is_forfeit) and not saved.history.ended_as_replay
