"""The screen that makes a sheet of puzzles to print, on a front end that can print."""

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK, Screen
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Page
from pegwise.app.view.puzzle_sheet import PuzzleSheet
from pegwise.app.view.views import View
from pegwise.coach.values.puzzles import SEED_LIMIT, NoPuzzle, Puzzle, WorkedPuzzle
from pegwise.coach.values.questions import Answer, AskPuzzle, AskSteps
from pegwise.coach.values.steps import Explanation
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of

_PUZZLES = 6
_PRINT = Button("Print", "P", Weight.MAIN, prints=True)
# A browser inside an app may ignore the request to print, and the page is never told.
_ASKED_TO_PRINT = Message("If nothing opened, print from a browser such as Chrome, not inside a chat app.")


class PuzzleSheetScreen(Screen):
    """Asks the coach for each puzzle in turn and then for its steps, and shows them all as a sheet."""

    def __init__(self, flow: Flow, rules: Rules, level: Difficulty) -> None:
        self.flow, self._spelling, self._level = flow, Spelling(rules), level
        self._first_seed = flow.random.randrange(SEED_LIMIT)
        self._puzzles: list[WorkedPuzzle] = []
        self._latest_puzzle: Puzzle

    @property
    def _current_puzzle_seed(self) -> int:
        return self._first_seed + len(self._puzzles)

    def on_show(self) -> None:
        """Ask for the next puzzle, unless the sheet is full or the coach is busy or has failed."""
        if len(self._puzzles) < _PUZZLES and not (self.flow.coach.is_answering(self) or self.message):
            self.flow.coach.ask(self, AskPuzzle(self._spelling.rules, self._current_puzzle_seed, self._level))

    def on_answer(self, answer: Answer) -> None:
        """Ask for a new puzzle's steps or, given those, add the puzzle to the sheet and ask for another."""
        match answer:
            case NoPuzzle():
                self.show_error(answer.error)
            case Puzzle(turns):
                self._latest_puzzle = answer
                self.flow.coach.ask(self, AskSteps(self._spelling, turns))
            case Explanation(steps):
                self._puzzles.append(
                    WorkedPuzzle(*self._latest_puzzle, self._level, self._current_puzzle_seed, steps)
                )
                self.on_show()
            case _:
                raise TypeError(answer)

    def view(self) -> View:
        waiting, status = self.flow.coach.is_answering(self), title_of(self._spelling.rules)
        view = View(f"{self._level.capitalize()} puzzles to print", Page(()), (BACK,), status, self.message)
        if waiting:
            progress = f"Making puzzle {len(self._puzzles) + 1} of {_PUZZLES}..."
            return view._replace(message=self.flow.coach.waiting_message(progress), busy=True)
        if len(self._puzzles) < _PUZZLES:
            return view
        return view._replace(
            body=Page((PuzzleSheet(self._spelling, tuple(self._puzzles)),)),
            buttons=(BACK, _PRINT),
            message=self.message or Message("The answers come last, on pages of their own."),
        )

    def press(self, key: str) -> None:
        if key == Key.ESC:
            self.flow.back()
        elif key == _PRINT.key and len(self._puzzles) == _PUZZLES:
            self.message = _ASKED_TO_PRINT
