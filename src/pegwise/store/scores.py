"""Every score that could enter a table. A board's table is the best ten of them."""

from pegwise.core import ranking
from pegwise.core.match import MATCH_LENGTHS
from pegwise.core.ranking import Score, scores_of
from pegwise.core.rules import Rules
from pegwise.store import checks
from pegwise.store.attempts import Saved
from pegwise.store.checks import SCORES, checked, one_of
from pegwise.store.sql import Sql


class Scores:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def table(self, board: str) -> list[Score]:
        return self.best(board, ranking.TABLE_SIZE)

    def best(self, board: str, most: int) -> list[Score]:
        statement = """SELECT match_id, player, name, total, games, day FROM scores WHERE board = ?
            ORDER BY merit, moment, tiebreak, player LIMIT ?"""
        return self._sql.read(_decode, statement, board, most)

    def boards(self) -> set[Rules]:
        return set(self._sql.read(checked(Rules.named), "SELECT DISTINCT board FROM scores"))

    def put(self, saved: Saved) -> None:
        """The scores that follow from a match, in place of those that it had."""
        self._sql.run("DELETE FROM scores WHERE match_id = ?", saved.id)
        for score in () if saved.is_continued else scores_of(saved.id, saved.match, saved.day):
            if score.player not in saved.history.off_table:
                self._sql.run(
                    "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    *score[:5],
                    *(
                        score.day.isoformat(),
                        saved.match.rules.name,
                        score.merit,
                        saved.moment,
                        saved.tiebreak,
                    ),
                )


@checked
def _decode(match_id: str, player: int, name: str, total: int, games: int, day: str) -> Score:
    games = one_of(games, MATCH_LENGTHS)
    total = one_of(total, range(games, games * SCORES[-1] + 1))
    return Score(match_id, one_of(player, range(2)), checks.name(name), total, games, checks.day(day))
