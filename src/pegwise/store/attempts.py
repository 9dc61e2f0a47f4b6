"""A match as it is on file, and which attempt counts when there are several.

A match that is played on two devices, in two ways, is kept as two *attempts* with one `shared_id`. Of the
same players' attempts at the same codes, one counts and the others are replays.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import reduce
from typing import NamedTuple
from zlib import crc32

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core.match import Match, Origin
from pegwise.core.names import name_key
from pegwise.core.rules import Rules
from pegwise.store.encoding import as_json

Actions = tuple[str, ...]


class History(NamedTuple):
    """What has happened to a match that its moves don't show."""

    hinted_players: frozenset[int] = frozenset()  # who took a hint while the match wasn't a replay
    ended_as_replay: bool = False
    off_table: frozenset[int] = frozenset()  # the players whose score was removed from the score table
    reviews: Mapping[int, ReviewSummary] = {}  # by the number of the game
    practised: frozenset[tuple[int, int]] = frozenset()  # the game and the turn of each position
    is_upgraded: bool = False  # it is older than players' ids, so another device may have it under other ids
    hinted_at: int = 0  # the time of the first hint, in milliseconds, or 0 if that isn't known
    outdated_reviews: frozenset[int] = frozenset()  # the games whose review an earlier release made


class SavedMatch(NamedTuple):
    """One attempt at a match, with its ids and its history."""

    id: str  # on this device
    match: Match
    day: date  # of the last move
    saved_at: int  # the last move's time, in milliseconds, which puts matches in one order on every device
    shared_id: str  # the same on every device; for a daily, the same for everyone who plays its code
    player_ids: tuple[str, ...]  # under which it was begun, which stay when players are joined
    history: History = History()

    @property
    def actions(self) -> Actions:
        """The match's settings, each secret and guess in order, and then how it ended."""
        match = without_ranking_flags(self.match)
        terms = match.rules.name, match.rules.guess_limit, match.origin, match.length, str(match.day)
        actions = [as_json([terms, match.level, match.rival, match.difficulty, match.lesson])]
        for game in match.games:
            actions += [f"code {game.secret}", *(turn.guess for turn in game.turns)]
        if match.over:
            actions.append("aborted" if match.aborted else "finished")
        return tuple(actions)

    @property
    def tiebreak(self) -> int:
        """A hash that orders matches saved at the same time. An `id` won't do: it may differ by device."""
        player_ids = () if self.history.is_upgraded else self.player_ids
        return crc32(as_json([self.shared_id, player_ids, self.actions]).encode())

    @property
    def is_daily(self) -> bool:
        """Whether the match was begun as the ranked try at a day's code, and not as a replay."""
        return self.shared_id.startswith("daily/")

    def has_all_moves_of(self, other: "SavedMatch") -> bool:
        """Return whether this attempt was played just as another was, as far as that one goes."""
        return self.actions[: len(earlier := other.actions)] == earlier

    def is_old_copy_of(self, other: "SavedMatch") -> bool:
        """Return whether this is the very game that another upgraded one is, whoever each is saved under."""
        # Two people can make the same guesses at a daily, but not in the same millisecond.
        name, other_name = (name_key(saved.match.players[0].name) for saved in (self, other))
        was_played_on = name == other_name and len(self.actions) > len(other.actions)
        is_same_game = not self.is_daily or self.saved_at == other.saved_at or was_played_on
        return self.history.is_upgraded and is_same_game and self.has_all_moves_of(other)


def daily_shared_id(rules: Rules, day: date) -> str:
    return f"daily/{rules.name}/{day}"


def with_move(old: SavedMatch, match: Match, today: date, now: int, saved_at: int) -> SavedMatch:
    """Return the saved match updated to `match` after a move here.

    A hint is timed by `now`, because a friend's fast clock can push `saved_at` past a game that came later.
    """
    before, history = old.match, old.history
    if before.over:
        return old._replace(match=match)
    if match.hinted and not before.is_replay:
        history = with_hints_of(history, History(match.hinted, hinted_at=now))
    history = history._replace(ended_as_replay=before.is_replay and match.over)
    return old._replace(match=match, day=today, saved_at=saved_at, history=history)


def with_hints_of(history: History, other: History) -> History:
    """Return a history with another's hinted players too, and the earlier of their first hints' times."""
    hinted_at = min((each.hinted_at for each in (history, other) if each.hinted_players), default=0)
    return history._replace(hinted_players=history.hinted_players | other.hinted_players, hinted_at=hinted_at)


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
    outdated = saved.history.outdated_reviews - {game}
    history = saved.history._replace(reviews=reviews, practised=practised, outdated_reviews=outdated)
    return saved._replace(history=history)


def without_reviews_or_removals(saved: SavedMatch) -> SavedMatch:
    """Return the saved match without what anyone who holds a copy of it could have added."""
    history = saved.history._replace(
        off_table=frozenset(), reviews={}, practised=frozenset(), outdated_reviews=frozenset()
    )
    return saved._replace(history=history)


def can_be_reviewed(match: Match, game: int, summary: ReviewSummary) -> bool:
    """Return whether this is a person's own finished game, with a turn for each mistake in the summary."""
    if match.origin is Origin.PUZZLE or game >= len(match.games) or match.is_computer(match.cracker_of(game)):
        return False
    played = match.games[game]
    return played.over and all(mistake.turn <= len(played.turns) for mistake in summary.mistakes)


def without_ranking_flags(match: Match) -> Match:
    """Return the match with `is_replay` and `hinted` cleared, since other saved matches can change those."""
    origin = Origin.DAILY if match.origin is Origin.DAILY_REPLAY else match.origin
    return match._replace(origin=origin, hinted=frozenset(), is_replay=False)


def with_ranking_flags(attempts: list[SavedMatch]) -> Iterator[SavedMatch]:
    """Yield the same players' matches on the same secrets, flagged as replays but for the one that counts.

    The first forfeit counts, or else the first to be finished. A hint holds in all of them but for one that
    was played another way, and was over before the hint was taken.
    """
    hints = reduce(with_hints_of, (saved.history for saved in attempts), History())
    ended = filter(_is_finished_or_forfeited, attempts)
    first = min(ended, key=lambda saved: (saved.match.finished, saved.saved_at, saved.tiebreak), default=None)
    for saved in attempts:
        match = saved.match
        is_replay = saved.history.ended_as_replay or (first is not None and saved is not first)
        if saved.is_daily:
            match = match._replace(origin=Origin.DAILY_REPLAY if is_replay else Origin.DAILY)
        came_too_late = len(attempts) > 1 and match.over and saved.saved_at < hints.hinted_at
        hinted = frozenset() if came_too_late else hints.hinted_players
        if match.hints:
            hinted |= {match.cracker}
        yield saved._replace(match=match._replace(hinted=hinted, is_replay=is_replay))


def _is_finished_or_forfeited(saved: SavedMatch) -> bool:
    """Return whether the match was finished, or was a daily or puzzle given up, and not as a replay."""
    is_forfeit = saved.match.aborted and (saved.is_daily or saved.match.origin is Origin.PUZZLE)
    return (saved.match.finished or is_forfeit) and not saved.history.ended_as_replay
