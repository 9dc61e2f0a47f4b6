"""The screen that shows, on its row, a guess whose marks may have been entered wrongly."""

from collections.abc import Callable

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import ROW_KEYS
from pegwise.app.flow.screen import ARROW_STEPS, Screen, back_link
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Choose, Event, Key
from pegwise.app.view.pictures import FEWEST_COLUMNS
from pegwise.app.view.views import View
from pegwise.coach.values.questions import Diagnosis
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Mark, Turn, Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _
from pegwise.wording.sentence import MarkPegs, Sentence


class SlipScreen(Screen):
    """Goes through the suspect guesses, with a button for each mark that would make the game possible."""

    def __init__(
        self,
        flow: Flow,
        spelling: Spelling,
        turns: Turns,
        diagnosis: Diagnosis,
        set_turn: Callable[[int, Turn], None],
        ask_for_correction: Callable[[int], None],
    ) -> None:
        """Show the first suspect. Both functions take a turn's index."""
        self.flow, self._spelling, self._turns, self._diagnosis = flow, spelling, turns, diagnosis
        self._set_turn, self._ask_for_correction = set_turn, ask_for_correction
        self._rows = [suspect.turn - 1 for suspect in diagnosis.suspects]
        self._row = self._rows[0]

    @property
    def _corrections(self) -> dict[str, tuple[int, Mark]]:
        """Each key's row and mark. The keys run through all the suspects, if there are enough of them."""
        found = [(turn - 1, mark) for turn, marks in self._diagnosis.suspects for mark in marks]
        if len(found) > len(ROW_KEYS):
            found = [(row, mark) for row, mark in found if row == self._row]
        return dict(zip(ROW_KEYS, found, strict=False))

    def _show_mark(self, mark: Mark) -> str:
        """Return a mark for a button or a question: as pegs alone, if it has any."""
        rules = self._spelling.rules
        words = say_mark(rules, mark)
        return Sentence(MarkPegs(words, *mark)) if rules.colours and any(mark) else words

    def view(self) -> View:
        spelling, turns, row = self._spelling, self._turns, self._row
        board = Board(spelling, turns, max(len(turns), FEWEST_COLUMNS), game="assistant")
        marks = {key: self._show_mark(mark) for key, (at, mark) in self._corrections.items() if at == row}
        if len(marks) == 1:
            [(key, shown)] = marks.items()
            question = _("Should *guess {guess}* have {marks} instead?", guess=row + 1, marks=shown)
            fixes = [Button(_("Change it to {marks}", marks=shown), key, Weight.MAIN)]
        else:
            question = _("What did *guess {guess}* really earn?", guess=row + 1)
            fixes = [
                Button(_("It earned {marks}", marks=shown), key, Weight.FOLLOW_UP)
                for key, shown in marks.items()
            ]
        others = [Button(_("Check the next guess"), Key.RIGHT)] if len(self._rows) > 1 else []
        given = _(
            "You gave *guess {guess}* {marks}.",
            guess=row + 1,
            marks=say_mark(spelling.rules, turns[row].mark),
        )
        return View(
            _("Find the mistake"),
            board._replace(lit_columns=(row,), clickable_columns=tuple(range(len(turns)))),
            (back_link(), Button(_("Change it myself"), Key.CORRECT), *others, *fixes),
            message=self.message or Message(self._diagnosis.text, Tone.HINT, question, shown=given),
        )

    def events_to_restore(self) -> list[Event]:
        return [Choose(self._row)]

    def handle(self, event: Event) -> None:
        """Turn to a suspect row that was clicked, or open any other row for correcting."""
        self.message = Message()
        match event:
            case Choose(row) if row in self._rows:
                self._row = row
            case Choose(row) if 0 <= row < len(self._turns):
                self._ask_for_correction(row)
            case _:
                super().handle(event)

    def press(self, key: str) -> None:
        """Make a correction, which on Enter is the first in view, or turn to another suspect, or go back."""
        corrections = self._corrections
        if key == Key.ENTER:
            key = next((key for key, fix in corrections.items() if fix[0] == self._row), Key.CORRECT)
        if key in corrections:
            row, mark = corrections[key]
            self._set_turn(row, Turn(self._turns[row].guess, mark))
        elif key in ARROW_STEPS:
            self._row = self._rows[(self._rows.index(self._row) + ARROW_STEPS[key]) % len(self._rows)]
        elif key == Key.CORRECT:
            self._ask_for_correction(self._row)
        elif key == Key.ESC:
            self.flow.back()
