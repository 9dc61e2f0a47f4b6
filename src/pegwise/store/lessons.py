"""The table of the parts of lessons that each player has finished."""

from pegwise.coach.values.progress import LessonPart
from pegwise.core.players import Player
from pegwise.store.checks import COUNTS, read_int, read_label
from pegwise.store.players import TableWithPlayers


class LessonsTable(TableWithPlayers):
    def all(self) -> set[tuple[str, LessonPart]]:
        """Return each finished part, with the id of the player who finished it."""
        return set(self._sql.read(_decode_row, "SELECT player, lesson, part FROM lessons"))

    def finished_by(self, player: Player) -> set[LessonPart]:
        return {part for player_id, part in self.all() if self._players.by_id.get(player_id) == player}

    def add(self, player_id: str, part: LessonPart) -> None:
        self._sql.insert_if_new("lessons", player_id, *part)


def _decode_row(player_id: str, lesson: str, part: int) -> tuple[str, LessonPart]:
    return read_label(player_id), LessonPart(read_label(lesson), read_int(part, COUNTS))
