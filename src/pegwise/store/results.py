"""How each game ended, and the records that add up from that. The table follows from the matches."""

import json
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from pegwise.coach.values.progress import Reviewed
from pegwise.core.match import MATCH_LENGTHS
from pegwise.core.names import identity
from pegwise.core.record import RECENT, Record, Result, Standing, results_of, streaks
from pegwise.core.rules import Rules
from pegwise.store import checks
from pegwise.store.attempts import Saved
from pegwise.store.checks import SCORES, TURNS, checked, one_of
from pegwise.store.encoding import as_json
from pegwise.store.reviews import decode_review, review_of
from pegwise.store.sql import ALL, Sql

_SELECT = "SELECT match_id, game, board, name, score, won, standing, day, daily FROM results"
_LATEST = "ORDER BY moment DESC, tiebreak DESC, game DESC LIMIT ? OFFSET ?"
_WHOSE = "board = ? AND player = ?"
_ORDINAL = "CAST(julianday(day) - julianday('0001-01-01') AS INTEGER) + 1"


class _Total(NamedTuple):
    """How many of a player's games on a board ended in one way."""

    board: str
    player: str
    standing: Standing
    score: int  # 0 if they weren't played to the end
    won: bool
    games: int
    matches: int


class Results:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def put(self, saved: Saved) -> None:
        """The results that follow from a match, in place of those that it had."""
        self._sql.run("DELETE FROM results WHERE match_id = ?", saved.id)
        moment = saved.moment if saved.match.over else saved.history.ended
        for result in () if saved.is_continued else results_of(saved.id, saved.match, saved.day):
            review = review_of(saved, result.game)
            self._sql.run(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *result[:7],
                *(result.day.isoformat(), result.daily, identity(result.name), moment, saved.tiebreak),
                review and as_json(review),
                bool(review and not all(mistake.practised for mistake in review.mistakes)),
            )

    def all(self) -> list[Result]:
        """The earliest first."""
        return self._latest("TRUE")[::-1]

    def finished(self, board: str | None, most: int, skip: int = 0) -> list[Result]:
        """The latest first. Without a board, those of every board."""
        return self._latest("board = coalesce(?, board) AND score NOTNULL", board, most=most, skip=skip)

    def count_finished(self) -> int:
        return int(self._sql.run("SELECT count(score) FROM results")[0][0])

    def finished_by(self, board: str, name: str, most: int) -> list[Result]:
        return self._latest(f"{_WHOSE} AND score NOTNULL", board, identity(name), most=most)

    def to_practise(self, most: int) -> list[Result]:
        """The latest games with a mistake that hasn't been practised."""
        return self._latest("to_practise", most=most)

    def reviews(self, board: str, name: str, most: int) -> list[Reviewed]:
        """The latest, with the earliest of them first."""
        statement = (
            f"SELECT day, review, score - NOT won FROM results WHERE {_WHOSE} AND review NOTNULL {_LATEST}"
        )
        return self._sql.read(_decode_reviewed, statement, board, identity(name), most, 0)[::-1]

    def streaks(self, board: str, players: set[str], today: date) -> tuple[int, int]:
        """The current one and the best. A day counts if any of the players cracked its code."""
        statement = f"""SELECT {_ORDINAL}, won AND standing = 'ranked' FROM results
            WHERE daily AND {_WHOSE} AND julianday(day) NOTNULL"""
        tried = [row for player in players for row in self._sql.run(statement, board, player)]
        now = today.toordinal()
        return streaks({day for day, is_cracked in tried if is_cracked}, now, now in dict(tried))

    def records(self, board: str | None, name: str | None, today: date) -> list[Record]:
        """One for each board and player, or only for those that are named. Whoever played last is first."""
        statement = f"""SELECT board, player, standing, coalesce(score, 0), won, count(*), sum(game < 2)
            FROM results WHERE {_WHOSE if name else "board = coalesce(?, board)"} GROUP BY 4, 5, 3, 2, 1"""
        grouped = defaultdict(list)
        for total in self._sql.read(_decode_total, statement, board, *([identity(name)] if name else [])):
            grouped[total.board, total.player].append(total)
        statement = f"SELECT moment, tiebreak, game, name FROM results WHERE {_WHOSE} AND standing != 'none'"
        latest = [
            (last, totals)
            for whose, totals in grouped.items()
            for last in self._sql.read(_decode_last, f"{statement} {_LATEST}", *whose, 1, 0)
        ]
        return [self._record(last[-1], totals, today) for last, totals in sorted(latest, reverse=True)]

    def _record(self, name: str, totals: list[_Total], today: date) -> Record:
        board, player = totals[0][:2]
        ranked = [total for total in totals if total.standing is Standing.RANKED]
        recent = self._latest(f"{_WHOSE} AND standing = 'ranked'", board, player, most=2 * RECENT)
        streak, best_streak = self.streaks(board, {player}, today)
        return Record(
            board,
            name,
            played=sum(total.games for total in ranked),
            total=sum(total.games * total.score for total in ranked),
            scores=tuple(result.score for result in reversed(recent) if result.score),
            wins=dict(sorted((total.score, total.games) for total in ranked if total.won)),
            unranked=sum(total.games for total in totals if total.standing is Standing.UNRANKED),
            # Each player's first game stands for the match.
            aborted=sum(total.matches for total in totals if total.standing is Standing.ABORTED),
            streak=streak,
            best_streak=best_streak,
        )

    def _latest(self, where: str, *values: object, most: int = ALL, skip: int = 0) -> list[Result]:
        return self._sql.read(_decode, f"{_SELECT} WHERE {where} {_LATEST}", *values, most, skip)


@checked
def _decode(
    match_id: str,
    game: int,
    board: str,
    name: str,
    score: int | None,
    won: int,
    standing: str,
    day: str,
    daily: int,
) -> Result:
    return Result(
        checks.text(match_id),
        one_of(game, range(2 * MATCH_LENGTHS[-1])),
        Rules.named(board).name,
        checks.name(name),
        None if score is None else one_of(score, SCORES),
        bool(won),
        Standing(standing),
        checks.day(day),
        bool(daily),
    )


@checked
def _decode_total(
    board: str, player: str, standing: str, score: int, won: int, games: int, matches: int
) -> _Total:
    whose = Rules.named(board).name, checks.label(player)
    scores = SCORES if won or standing == Standing.RANKED else range(SCORES.stop)
    return _Total(*whose, Standing(standing), one_of(score, scores), bool(won), games, matches)


@checked
def _decode_last(moment: int, tiebreak: int, game: int, name: str) -> tuple[int, int, int, str]:
    return int(moment), int(tiebreak), int(game), checks.name(name)


@checked
def _decode_reviewed(day: str, review: str, guesses: int) -> Reviewed:
    return Reviewed(checks.day(day), decode_review(*json.loads(review)), one_of(guesses, TURNS))
