"""A match as it is on file, and which attempt counts when there are several.

A match that is played on two devices, in two ways, is kept as two attempts of one *lineage*. Attempts at
the same codes under the same names are *judged* together: one counts, and the others are replays.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import count
from typing import NamedTuple
from zlib import crc32

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core.match import Match, Origin
from pegwise.core.names import identity
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules
from pegwise.store.encoding import as_json


class History(NamedTuple):
    """What has happened to a match that its moves don't show."""

    ended: int = 0  # the moment at which a game of it last ended
    names: tuple[str, ...] = ()  # that it had after it was over, before the present one
    helped: frozenset[int] = frozenset()  # the players who took a hint while it wasn't a replay
    ended_as_replay: bool = False
    hint_moments: tuple[int, ...] = ()  # one for each hint of the match
    note_moments: Mapping[Note, int] = {}  # also of notes that an import found contradicted by later ones
    off_table: frozenset[int] = frozenset()  # the players whose score was removed
    reviews: Mapping[int, ReviewSummary] = {}  # by the number of the game
    practised: frozenset[tuple[int, int]] = frozenset()  # the game and the turn of each position


class Saved(NamedTuple):
    id: str  # on this device
    match: Match
    day: date  # of the last move
    moment: int  # of the last move, in milliseconds. It puts matches in the same order on every device
    lineage: str  # on every device
    history: History = History()
    is_continued: bool = False  # another attempt goes on from this one, so no screen shows it

    @property
    def play(self) -> tuple[str, ...]:
        """All that was done, in order. One attempt continues another if its play starts with the other's."""
        match = unjudged(self.match)
        terms = match.rules.name, match.rules.guess_limit, match.origin, match.length, str(match.day)
        play = [as_json([terms, match.level, match.rival, match.difficulty, match.lesson])]
        for game in match.games:
            play += [f"code {game.secret}", *(turn.guess for turn in game.turns)]
        if match.over:
            play += ["aborted" if match.aborted else "finished", *self.history.names, *match.players]
        return tuple(play)

    @property
    def tiebreak(self) -> int:
        """Orders matches of the same moment. An id won't do, since devices may give different ones."""
        return crc32(as_json([self.lineage, self.play]).encode())

    @property
    def contest(self) -> str:
        """What it is an attempt at: a day's code on a board, or else the codes of its lineage."""
        match = self.match
        return daily_contest(match.rules, match.day) if match.day and self.is_daily else self.lineage

    @property
    def is_daily(self) -> bool:
        """Whether it was begun as the attempt that counts at a day's code."""
        return self.lineage.startswith("daily/")


def daily_contest(rules: Rules, day: date) -> str:
    return f"daily/{rules.name}/{day}"


def daily_lineages(rules: Rules, day: date, name: str) -> Iterable[str]:
    """A daily takes the first of these that is free, so devices that begin it under one name share it.

    The first is taken only if an attempt that was begun under this name has been renamed.
    """
    return (f"{daily_contest(rules, day)}/{number}/{identity(name)}" for number in count(1))


def advanced(old: Saved, match: Match, today: date, moment: int) -> Saved:
    """The attempt after a move made on this device."""
    before, history = old.match, old.history
    if before.over and match.players != before.players:
        history = history._replace(names=(*history.names, *before.players))
    if games_ended(match) > games_ended(before):
        history = history._replace(ended=moment)
    if not (before.over or before.is_replay):
        history = history._replace(helped=history.helped | match.hinted)
    # An import brings moments from other clocks, and what is done here must come after them.
    later = count(1 + max(moment, *history.hint_moments, *history.note_moments.values(), 0))
    kept = history.hint_moments if match.hints[: len(before.hints)] == before.hints else ()
    history = history._replace(
        ended_as_replay=history.ended_as_replay if before.over else before.is_replay and match.over,
        hint_moments=(*kept, *(next(later) for _ in match.hints[len(kept) :])),
        note_moments={
            note: history.note_moments[note] if note in before.notebook.notes else next(later)
            for note in sorted(match.notebook.notes, key=lambda note: note.hole or 0)
        },
    )
    # A match that is over keeps its place among the others when it is renamed.
    saved = old if before.over else old._replace(day=today, moment=moment)
    return saved._replace(match=match, history=history)


def games_ended(match: Match) -> int:
    return sum(game.over for game in match.games)


def unjudged(match: Match) -> Match:
    """The match without what `judged` says of it."""
    origin = Origin.DAILY if match.origin is Origin.DAILY_REPLAY else match.origin
    return match._replace(origin=origin, hinted=frozenset(), is_replay=False)


def judged(attempts: Iterable[Saved]) -> list[Saved]:
    """The attempts, each saying whether it is a replay, and who had a hint in it or in one beside it."""
    rivals = defaultdict(list)
    for saved in attempts:
        rivals[saved.contest, *map(identity, saved.match.players)].append(saved)
    return [saved for group in rivals.values() for saved in _judged_together(group)]


def _judged_together(attempts: list[Saved]) -> Iterable[Saved]:
    helped = frozenset(player for saved in attempts for player in saved.history.helped)
    deciding = (saved for saved in attempts if _decides(saved))
    first = min(
        deciding, key=lambda saved: (saved.match.finished, saved.moment, saved.tiebreak), default=None
    )
    for saved in attempts:
        match = saved.match
        is_replay = saved.history.ended_as_replay or (first is not None and saved is not first)
        if saved.is_daily:
            match = match._replace(origin=Origin.DAILY_REPLAY if is_replay else Origin.DAILY)
        hinted = helped | {match.cracker} if match.hints else helped
        yield saved._replace(match=match._replace(hinted=hinted, is_replay=is_replay))


def _decides(saved: Saved) -> bool:
    """Whether it was finished or forfeited. Aborting a game that is no daily or puzzle only puts it away."""
    is_forfeit = saved.match.aborted and (saved.is_daily or saved.match.origin is Origin.PUZZLE)
    return (saved.match.finished or is_forfeit) and not saved.history.ended_as_replay
