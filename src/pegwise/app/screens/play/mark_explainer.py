"""The bubble that says what a row's marks mean. It adds nothing to what the board shows, so it is no hint."""

from pegwise.app.view.board import Board, Bubble, shows_grid
from pegwise.app.view.events import Choose, Event, Key, Press, TypedLine
from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules
from pegwise.core.rules_in_words import say_what_marks_mean
from pegwise.store import Store
from pegwise.wording.messages import _

MARKS_COMMAND = ":marks"


def is_beginner(store: Store) -> bool:
    """Return whether whoever is playing has yet to finish a game."""
    return not (store.has_finished_game() and store.ended_matches(1))


def explain_mark(rules: Rules, mark: Mark) -> tuple[str, ...]:
    """Return the lines of the bubble that says what this mark means."""
    lines = tuple(say_what_marks_mean(rules, mark))
    return (*lines, _("The marks don't say which pegs.")) if 0 < max(mark) < rules.holes else lines


class MarkExplainer:
    """Explains a row's marks in a bubble when asked and, for a beginner, each new row's unasked."""

    def __init__(self, rules: Rules, *, is_beginner: bool = False) -> None:
        self._rules, self._is_beginner = rules, is_beginner
        self.column: int | None = None
        self._is_asked = False

    def decorate(self, board: Board) -> Board:
        """Return the board with its marks made clickable, and with the bubble if one is open."""
        board = board._replace(explains_marks=True)
        if shows_grid(board) and not self._is_asked:  # the rows need its room
            self.close_bubble()
        if self.column is None:
            return board
        lines = explain_mark(self._rules, board.turns[self.column].mark)
        return board._replace(bubble=Bubble(self.column, lines, self._is_asked))

    def on_guess_played(self, turns: Turns) -> None:
        """Open the bubble on the new row for a beginner, and close it for anybody else."""
        self.column = len(turns) - 1 if self._is_beginner else None
        self._is_asked = False

    def on_peg_placed(self) -> None:
        """Close a bubble that was asked for, after a tap or a click. A typist may still copy its row."""
        if self._is_asked:
            self.close_bubble()

    def close_bubble(self) -> None:
        self.column = None

    def handle(self, event: Event, turns: Turns) -> bool:
        """Open, move or close the bubble if the event asks about marks, and return whether it did."""
        match event:
            case Choose(column) if column in range(len(turns)):
                self.column = None if column == self.column else column
            case Press(Key.RIGHT) if turns:
                # The latest row, then each earlier one, and then none.
                following = (len(turns) if self.column is None else self.column) - 1
                self.column = following if following >= 0 else None
            case TypedLine(text) if turns and text.lower().split()[:1] == [MARKS_COMMAND]:
                rows = [str(number) for number in range(1, len(turns) + 1)]
                self.column = rows.index(last) if (last := text.split()[-1]) in rows else len(turns) - 1
            case _:
                return False
        self._is_asked = True
        return True
