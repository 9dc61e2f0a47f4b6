"""What the reviews of finished games found, for the record's chart and for practice."""

import json
from typing import NamedTuple

from pegwise.advice.progress import Mistake, Practice, Reviewed, ReviewSummary
from pegwise.advice.steps import Technique
from pegwise.core.marking import MOST_TURNS
from pegwise.core.match import Match, Origin, Played
from pegwise.core.names import identity
from pegwise.store import checks
from pegwise.store.checks import TURNS, checked, within
from pegwise.store.matches import Matches, Saved
from pegwise.store.moves import as_json
from pegwise.store.sql import Sql

_SELECT = "SELECT match_id, game, day, lost, mistakes FROM reviews"
_LATEST = "ORDER BY moment DESC, match_id DESC, game DESC LIMIT ?"


class _Row(NamedTuple):
    match_id: str
    game: int
    reviewed: Reviewed


class Reviews:
    def __init__(self, sql: Sql, matches: Matches) -> None:
        self._sql, self._matches = sql, matches

    def of_match(self, match_id: str) -> dict[int, ReviewSummary]:
        """By the number of the game."""
        rows = self._sql.read(_decode, f"{_SELECT} WHERE match_id = ?", match_id)
        return {row.game: row.reviewed.summary for row in rows}

    def put(self, saved: Saved, summaries: dict[int, ReviewSummary]) -> None:
        """These in place of the match's reviews, leaving out any that isn't of a person's finished game."""
        self._sql.run("DELETE FROM reviews WHERE match_id = ?", saved.id)
        for game, summary in summaries.items():
            if _fits(saved.match, game, summary):
                self._sql.run(
                    "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    *(saved.id, game, saved.match.rules.name),
                    identity(saved.match.players[saved.match.cracker_of(game)]),
                    *(saved.day.isoformat(), saved.moment, summary.lost, as_json(summary.mistakes)),
                    sum(not mistake.practised for mistake in summary.mistakes),
                )

    def keep(self, played: Played, summary: ReviewSummary) -> None:
        """A game that is reviewed again keeps the practice that has been done."""
        saved = self._matches.get(played.match_id)
        if saved and played.game in saved.match.games[played.number : played.number + 1]:
            summaries = self.of_match(saved.id)
            practised = summaries.get(played.number, summary).practised
            self.put(saved, summaries | {played.number: summary.practised_at(practised)})

    def mark_practised(self, played: Played, turn: int) -> None:
        if summary := self.of_match(played.match_id).get(played.number):
            self.keep(played, summary.practised_at({turn}))

    def latest(self, board: str, name: str, most: int) -> list[Reviewed]:
        """The earliest of them first."""
        statement = f"{_SELECT} WHERE board = ? AND player = ? {_LATEST}"
        rows = self._sql.read(_decode, statement, board, identity(name), most)
        return [row.reviewed for row in reversed(rows)]

    def to_practise(self, most: int) -> list[Practice]:
        found = []
        for match_id, game, (_, summary) in self._sql.read(
            _decode, f"{_SELECT} WHERE to_practise {_LATEST}", most
        ):
            saved = self._matches.get(match_id)
            if saved and _fits(saved.match, game, summary):
                played = Played(saved.match, game, match_id)
                found += [Practice(played, mistake) for mistake in summary.mistakes if not mistake.practised]
        return found[:most]


def _fits(match: Match, game: int, summary: ReviewSummary) -> bool:
    if match.origin is Origin.PUZZLE or game >= len(match.games) or match.is_computer(match.cracker_of(game)):
        return False
    played = match.games[game]
    return played.over and all(mistake.turn <= len(played.turns) for mistake in summary.mistakes)


@checked
def _decode(match_id: str, game: int, day: str, lost: float, mistakes: str) -> _Row:
    by_turn = {
        turn: Mistake(
            within(turn, TURNS), _loss(loss), Technique(missed) if missed else None, bool(practised)
        )
        for turn, loss, missed, practised in json.loads(checks.text(mistakes))
    }
    summary = ReviewSummary(_loss(lost), tuple(by_turn.values()))
    return _Row(match_id, within(game, checks.COUNTS), Reviewed(checks.day(day), summary))


def _loss(guesses: float) -> float:
    """The limit is far beyond any real loss. It keeps out infinities and NaN, which no chart can draw."""
    if not abs(guesses) < MOST_TURNS**2:
        raise ValueError(guesses)
    return float(guesses)
