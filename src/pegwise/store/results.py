"""The two tables that follow from the matches. A row's `player` is that person's main id."""

import json
from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from pegwise.coach.values.progress import ReviewedGame
from pegwise.core.challenges import challenge_of
from pegwise.core.match import MATCH_LENGTHS, PlayedGame
from pegwise.core.players import Player
from pegwise.core.ranking import Score, scores_of
from pegwise.core.record import RECENT, Record, Result, Standing, results_of, streaks
from pegwise.core.rules import Rules
from pegwise.store.attempts import SavedMatch, review_of
from pegwise.store.checks import SCORES, TURNS, read_day, read_int, read_str
from pegwise.store.encoding import as_json, decode_review
from pegwise.store.players import TableWithPlayers
from pegwise.store.sql import NO_LIMIT

_SELECT = "SELECT match_id, game, board, player, score, won, standing, day, daily FROM results"
_LATEST_FIRST = "ORDER BY saved_at DESC, tiebreak DESC, game DESC LIMIT ? OFFSET ?"
_BY_PLAYER = "board = ? AND player = ?"
_DAY_ORDINAL = "CAST(julianday(day) - julianday('0001-01-01') AS INTEGER) + 1"


class _Total(NamedTuple):
    """How many of a player's games on a board ended in one way."""

    board: str
    player: Player
    standing: Standing
    score: int  # 0 if the games weren't played to the end
    won: bool
    games: int
    matches: int


class ResultsTable(TableWithPlayers):
    """A row for each game that has ended. Players' records and streaks are added up from it."""

    def put(self, saved: SavedMatch) -> None:
        """Write the results that follow from a match, in place of those that it had."""
        self._sql.run("DELETE FROM results WHERE match_id = ?", saved.id)
        for result in results_of(saved.id, saved.match, saved.day):
            review = review_of(saved, result.game)
            self._sql.insert_or_replace(
                "results",
                **result._asdict() | {"day": result.day.isoformat(), "player": result.player.id},
                host=saved.match.players[0].id,
                saved_at=saved.saved_at,
                tiebreak=saved.tiebreak,
                challenge=challenge_of(PlayedGame(saved.match, result.game, saved.id)),
                review=review and as_json(review),
                to_practise=bool(review and not all(mistake.practised for mistake in review.mistakes)),
            )

    def latest_reviews(self, board: str, player: Player, most: int) -> list[ReviewedGame]:
        """Return the reviews of a player's latest `most` reviewed games on a board, in order of play."""
        select = f"SELECT day, review, score - NOT won FROM results WHERE {_BY_PLAYER} AND review NOTNULL"
        rows = self._sql.read(_decode_reviewed, f"{select} {_LATEST_FIRST}", board, player.id, most, 0)
        return rows[::-1]

    def streaks(self, board: str | None, player: Player, today: date) -> tuple[int, int]:
        """Return a player's current daily streak and their best, on one board or on any."""
        statement = f"""SELECT {_DAY_ORDINAL}, won AND standing = 'ranked' FROM results
            WHERE daily AND player = ? AND board = coalesce(?, board) AND julianday(day) NOTNULL"""
        tried = self._sql.run(statement, player.id, board)
        cracked_days = {day for day, is_cracked in tried if is_cracked}
        # After a miss on one board, another board's code can still keep the streak.
        is_settled = today.toordinal() in (dict(tried) if board else cracked_days)
        return streaks(cracked_days, today.toordinal(), is_settled)

    def add_up_records(self, board: str | None, player: Player | None, today: date) -> list[Record]:
        """Return a record for each board and player, or only those given. Whoever played last comes first."""
        where = _BY_PLAYER if player else "board = coalesce(?, board) AND standing != 'none'"
        statement = f"""SELECT board, player, standing, coalesce(score, 0), won, count(*), sum(game < 2)
            FROM results WHERE {where} GROUP BY 4, 5, 3, 2, 1"""
        groups = defaultdict(list)
        for total in self._sql.read(self._decode_total, statement, board, *([player.id] if player else [])):
            groups[total.board, total.player.id].append(total)
        statement = f"""SELECT saved_at, tiebreak, game FROM results
            WHERE {_BY_PLAYER} AND standing != 'none' {_LATEST_FIRST}"""
        latest = {
            whose: order
            for whose in groups
            for order in self._sql.read(lambda *row: tuple(map(int, row)), statement, *whose, 1, 0)
        }
        return [self._add_up(groups[whose], today) for whose in sorted(latest, key=latest.__getitem__)[::-1]]

    def _add_up(self, totals: list[_Total], today: date) -> Record:
        """Return one player's record on one board, from their totals, recent scores and streaks."""
        board, player = totals[0].board, totals[0].player
        ranked = [total for total in totals if total.standing is Standing.RANKED]
        recent = self.select(f"{_BY_PLAYER} AND standing = 'ranked'", board, player.id, most=2 * RECENT)
        streak, best_streak = self.streaks(board, player, today)
        return Record(
            board,
            player,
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

    def select(self, where: str, *values: object, most: int = NO_LIMIT, skip: int = 0) -> list[Result]:
        """Return the results that meet an SQL condition, the latest first."""
        statement = f"{_SELECT} WHERE {where} {_LATEST_FIRST}"
        return self._sql.read(self._decode_result, statement, *values, most, skip)

    def _decode_result(self, *row: Any) -> Result:
        match_id, game, board, player, score, won, standing, day, daily = row
        return Result(
            read_str(match_id),
            read_int(game, range(2 * MATCH_LENGTHS[-1])),
            Rules.named(board).name,
            self._players.get(player),
            None if score is None else read_int(score, SCORES),
            bool(won),
            Standing(standing),
            read_day(day),
            bool(daily),
        )

    def _decode_total(self, *row: Any) -> _Total:
        """Decode a row that counts one player's games on a board that ended alike, with the same score."""
        board, player, standing, score, won, games, matches = row
        allowed = SCORES if won or standing == Standing.RANKED else range(SCORES.stop)
        whose = Rules.named(board).name, self._players.get(player)
        return _Total(*whose, Standing(standing), read_int(score, allowed), bool(won), games, matches)


def _decode_reviewed(day: str, review: str, guesses: int) -> ReviewedGame:
    return ReviewedGame(read_day(day), decode_review(*json.loads(review)), read_int(guesses, TURNS))


class ScoresTable(TableWithPlayers):
    """A row for each score that could enter a score table. The table that players see is the best ten."""

    def best(self, board: str, most: int) -> list[Score]:
        """Return up to `most` scores on a board, the best first. Of equal scores the earlier leads."""
        statement = """SELECT match_id, seat, player, total, games, day FROM scores WHERE board = ?
            ORDER BY merit, saved_at, tiebreak, seat LIMIT ?"""
        return self._sql.read(self._decode_score, statement, board, most)

    def boards(self) -> set[Rules]:
        return set(self._sql.read(Rules.named, "SELECT DISTINCT board FROM scores"))

    def put(self, saved: SavedMatch) -> None:
        """Write the scores that follow from a match, unless they were removed, in place of those it had."""
        self._sql.run("DELETE FROM scores WHERE match_id = ?", saved.id)
        for score in scores_of(saved.id, saved.match, saved.day):
            if score.seat not in saved.history.off_table:
                self._sql.insert_or_replace(
                    "scores",
                    **score._asdict() | {"day": score.day.isoformat(), "player": score.player.id},
                    board=saved.match.rules.name,
                    merit=score.sort_key,
                    saved_at=saved.saved_at,
                    tiebreak=saved.tiebreak,
                )

    def _decode_score(self, match_id: str, seat: int, player: str, total: int, games: int, day: str) -> Score:
        games = read_int(games, MATCH_LENGTHS)
        total = read_int(total, range(games, games * SCORES[-1] + 1))
        return Score(
            match_id, read_int(seat, range(2)), self._players.get(player), total, games, read_day(day)
        )
