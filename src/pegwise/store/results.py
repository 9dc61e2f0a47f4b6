"""The two tables that follow from the matches. Their first columns are the fields of `Result` and `Score`."""

import json
from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from pegwise.coach.values.progress import ReviewedGame
from pegwise.core.match import MATCH_LENGTHS
from pegwise.core.names import name_key
from pegwise.core.ranking import Score, scores_of
from pegwise.core.record import RECENT, Record, Result, Standing, results_of, streaks
from pegwise.core.rules import Rules
from pegwise.store.attempts import SavedMatch, review_of
from pegwise.store.checks import SCORES, TURNS, read_day, read_int, read_label, read_name, read_str
from pegwise.store.encoding import as_json, decode_review
from pegwise.store.sql import NO_LIMIT, SqlTable

_SELECT = "SELECT match_id, game, board, name, score, won, standing, day, daily FROM results"
_LATEST_FIRST = "ORDER BY moment DESC, tiebreak DESC, game DESC LIMIT ? OFFSET ?"
_BY_PLAYER = "board = ? AND player = ?"
_DAY_ORDINAL = "CAST(julianday(day) - julianday('0001-01-01') AS INTEGER) + 1"


class _Total(NamedTuple):
    """How many of a player's games on a board ended in one way."""

    board: str
    player: str
    standing: Standing
    score: int  # 0 if the games weren't played to the end
    won: bool
    games: int
    matches: int


class ResultsTable(SqlTable):
    """A row for each game that has ended. Players' records and streaks are added up from it."""

    def put(self, saved: SavedMatch) -> None:
        """Write the results that follow from a match, in place of those that it had."""
        self._sql.run("DELETE FROM results WHERE match_id = ?", saved.id)
        for result in () if saved.is_superseded else results_of(saved.id, saved.match, saved.day):
            review = review_of(saved, result.game)
            self._sql.insert_or_replace(
                "results",
                **result._asdict() | {"day": result.day.isoformat()},
                player=name_key(result.name),
                moment=saved.saved_at if saved.match.over else saved.history.game_ended_at,
                tiebreak=saved.tiebreak,
                review=review and as_json(review),
                to_practise=bool(review and not all(mistake.practised for mistake in review.mistakes)),
            )

    def all(self) -> list[Result]:
        """Return every result, the earliest first."""
        return self._select("TRUE")[::-1]

    def latest_finished(self, board: str | None, most: int, skip: int = 0) -> list[Result]:
        """Return a page of the games played to the end, on one board or on all, the latest first."""
        return self._select("board = coalesce(?, board) AND score NOTNULL", board, most=most, skip=skip)

    def count_finished(self) -> int:
        return int(self._sql.run("SELECT count(score) FROM results")[0][0])

    def latest_finished_by(self, board: str, name: str, most: int) -> list[Result]:
        """Return up to `most` games that a player played to the end on a board, the latest first."""
        return self._select(f"{_BY_PLAYER} AND score NOTNULL", board, name_key(name), most=most)

    def latest_to_practise(self, most: int) -> list[Result]:
        """Return up to `most` games with a mistake that hasn't been practised, the latest first."""
        return self._select("to_practise", most=most)

    def latest_reviews(self, board: str, name: str, most: int) -> list[ReviewedGame]:
        """Return the reviews of a player's latest `most` reviewed games on a board, in order of play."""
        select = f"SELECT day, review, score - NOT won FROM results WHERE {_BY_PLAYER} AND review NOTNULL"
        rows = self._sql.read(_decode_reviewed, f"{select} {_LATEST_FIRST}", board, name_key(name), most, 0)
        return rows[::-1]

    def streaks(self, board: str, players: set[str], today: date) -> tuple[int, int]:
        """Return the current daily streak and the best. A day counts if any of the players cracked it."""
        statement = f"""SELECT {_DAY_ORDINAL}, won AND standing = 'ranked' FROM results
            WHERE daily AND {_BY_PLAYER} AND julianday(day) NOTNULL"""
        tried = [row for player in players for row in self._sql.run(statement, board, player)]
        cracked_days = {day for day, is_cracked in tried if is_cracked}
        return streaks(cracked_days, today.toordinal(), today.toordinal() in dict(tried))

    def add_up_records(self, board: str | None, name: str | None, today: date) -> list[Record]:
        """Return a record for each board and player, or only those named. Whoever played last comes first."""
        where = _BY_PLAYER if name else "board = coalesce(?, board)"
        statement = f"""SELECT board, player, standing, coalesce(score, 0), won, count(*), sum(game < 2)
            FROM results WHERE {where} GROUP BY 4, 5, 3, 2, 1"""
        groups = defaultdict(list)
        for total in self._sql.read(_decode_total, statement, board, *([name_key(name)] if name else [])):
            groups[total.board, total.player].append(total)
        statement = f"""SELECT moment, tiebreak, game, name FROM results
            WHERE {_BY_PLAYER} AND standing != 'none' {_LATEST_FIRST}"""
        found = []
        for whose, totals in groups.items():
            for order, last_name in self._sql.read(_decode_order_and_name, statement, *whose, 1, 0):
                found.append((order, last_name, totals))
        return [self._add_up(last_name, totals, today) for _, last_name, totals in sorted(found)[::-1]]

    def _add_up(self, name: str, totals: list[_Total], today: date) -> Record:
        """Return one player's record on one board, from their totals, recent scores and streaks."""
        board, player = totals[0].board, totals[0].player
        ranked = [total for total in totals if total.standing is Standing.RANKED]
        recent = self._select(f"{_BY_PLAYER} AND standing = 'ranked'", board, player, most=2 * RECENT)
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

    def _select(self, where: str, *values: object, most: int = NO_LIMIT, skip: int = 0) -> list[Result]:
        """Return the results that meet an SQL condition, the latest first."""
        return self._sql.read(_decode_result, f"{_SELECT} WHERE {where} {_LATEST_FIRST}", *values, most, skip)


def _decode_result(*row: Any) -> Result:
    match_id, game, board, name, score, won, standing, day, daily = row
    return Result(
        read_str(match_id),
        read_int(game, range(2 * MATCH_LENGTHS[-1])),
        Rules.named(board).name,
        read_name(name),
        None if score is None else read_int(score, SCORES),
        bool(won),
        Standing(standing),
        read_day(day),
        bool(daily),
    )


def _decode_total(*row: Any) -> _Total:
    """Decode a row that counts one player's games on a board that ended alike, with the same score."""
    board, player, standing, score, won, games, matches = row
    board, player = Rules.named(board).name, read_label(player)
    allowed = SCORES if won or standing == Standing.RANKED else range(SCORES.stop)
    return _Total(board, player, Standing(standing), read_int(score, allowed), bool(won), games, matches)


def _decode_order_and_name(time: int, tiebreak: int, game: int, name: str) -> tuple[tuple[int, ...], str]:
    """Return the key that puts a result in order of play, and its player's name."""
    return (int(time), int(tiebreak), int(game)), read_name(name)


def _decode_reviewed(day: str, review: str, guesses: int) -> ReviewedGame:
    return ReviewedGame(read_day(day), decode_review(*json.loads(review)), read_int(guesses, TURNS))


class ScoresTable(SqlTable):
    """A row for each score that could enter a score table. The table that players see is the best ten."""

    def best(self, board: str, most: int) -> list[Score]:
        """Return up to `most` scores on a board, the best first. Of equal scores the earlier leads."""
        statement = """SELECT match_id, player, name, total, games, day FROM scores WHERE board = ?
            ORDER BY merit, moment, tiebreak, player LIMIT ?"""
        return self._sql.read(_decode_score, statement, board, most)

    def boards(self) -> set[Rules]:
        return set(self._sql.read(Rules.named, "SELECT DISTINCT board FROM scores"))

    def put(self, saved: SavedMatch) -> None:
        """Write the scores that follow from a match, unless they were removed, in place of those it had."""
        self._sql.run("DELETE FROM scores WHERE match_id = ?", saved.id)
        for score in () if saved.is_superseded else scores_of(saved.id, saved.match, saved.day):
            if score.player not in saved.history.off_table:
                self._sql.insert_or_replace(
                    "scores",
                    **score._asdict() | {"day": score.day.isoformat()},
                    board=saved.match.rules.name,
                    merit=score.sort_key,
                    moment=saved.saved_at,
                    tiebreak=saved.tiebreak,
                )


def _decode_score(match_id: str, player: int, name: str, total: int, games: int, day: str) -> Score:
    games = read_int(games, MATCH_LENGTHS)
    total = read_int(total, range(games, games * SCORES[-1] + 1))
    return Score(match_id, read_int(player, range(2)), read_name(name), total, games, read_day(day))
