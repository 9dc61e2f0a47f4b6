"""The bubble that says what a row's marks mean. It adds nothing to what the board shows, so it is no hint."""

from collections.abc import Iterator

from pegwise.app.view.board import Board, Bubble
from pegwise.app.view.events import Choose, Event, Key, Press, TypedLine
from pegwise.core.mark_names import say_exact, say_misplaced
from pegwise.core.marking import Mark, Turns
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import Sentence

MARKS_COMMAND = ":marks"


def explain_mark(rules: Rules, mark: Mark) -> tuple[str, ...]:
    """Return the lines of the bubble that says what this mark means."""
    lines = tuple(say_what_marks_mean(rules, mark))
    return (*lines, _("The marks don't say which pegs.")) if 0 < max(mark) < rules.holes else lines


def say_what_marks_mean(rules: Rules, mark: Mark) -> Iterator[Sentence]:
    """Yield a sentence for each kind of mark that a guess earned, or one for no marks."""
    if mark.exact:
        yield ngettext(
            "You earned {marks} for a peg in the right hole.",
            "You earned {marks} for {number} pegs in the right holes.",
            mark.exact,
            marks=say_exact(rules, mark.exact),
        )
    if mark.misplaced:
        yield ngettext(
            "You earned {marks} for a right peg in the wrong hole.",
            "You earned {marks} for {number} right pegs in the wrong holes.",
            mark.misplaced,
            marks=say_misplaced(rules, mark.misplaced),
        )
    if not any(mark):
        yield _("You earned no marks, so none of these pegs is in the code.")


class MarkExplainer:
    """Explains a row's marks in a bubble when asked and, for a beginner, each new row's unasked."""

    def __init__(self, rules: Rules, *, is_beginner: bool = False) -> None:
        self._rules, self._is_beginner = rules, is_beginner
        self.column: int | None = None
        self._is_asked = False

    def decorate(self, board: Board) -> Board:
        """Return the board with its marks made clickable, and with the bubble if one is open."""
        board = board._replace(explains_marks=True)
        if self.column is None:
            return board
        lines = explain_mark(self._rules, board.turns[self.column].mark)
        return board._replace(bubble=Bubble(self.column, lines, self._is_asked))

    def on_guess_played(self, turns: Turns) -> None:
        """Open the bubble on the new row for a beginner, and close it for anybody else."""
        self.column = len(turns) - 1 if self._is_beginner else None
        self._is_asked = False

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
