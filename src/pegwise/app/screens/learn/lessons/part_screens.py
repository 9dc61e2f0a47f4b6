"""The screens for each kind of lesson part but puzzles, which are played as matches."""

from abc import abstractmethod
from collections import Counter
from functools import partial

from pegwise.app.flow.entry.editor import ERASE, CodeEntryScreen, DraftEditor, read_only_board, with_turns_lit
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK_LINK, TRY_AGAIN, Screen
from pegwise.app.screens.common.walkthrough import WalkthroughScreen
from pegwise.app.screens.destinations import ToExercise
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.app.screens.learn.lessons.navigation import ALL_PLACES, PlaceInCourse, open_part
from pegwise.app.screens.learn.lessons.parts import (
    FirstGame,
    GuessToFind,
    Scenario,
    Tasks,
    WorkedExample,
    cards_of_points,
    with_pegs,
)
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Tone
from pegwise.app.view.events import Event, Key
from pegwise.app.view.views import View
from pegwise.coach.values.progress import LessonPart
from pegwise.core.game import Game
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Earned, Mark, Turn, Turns, earnings, mark, ruled_out_by
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise, listed, number_word
from pegwise.wording.sentence import Sentence, spaced, worded

_COLUMNS = 6  # for tries at the tasks; older tries make way for new ones


def lesson_screen(flow: Flow, name: str, number: int) -> Screen:
    """Return the screen for a lesson's part. Raise `LookupError` for a puzzle, which is played as a match."""
    place = {place.saved_as: place for place in ALL_PLACES}[LessonPart(name, number)]
    screen: Screen
    match part := place.part:
        case Tasks():
            screen = MarkTasksScreen(flow, place, part)
        case FirstGame():
            screen = FirstGameScreen(flow, place, part)
        case WorkedExample():
            screen = _WorkedExampleScreen(flow, place, part)
        case GuessToFind(scenario, opening):
            exercise = ToExercise(
                Spelling(scenario.rules),
                scenario.turns,
                place.title,
                opening,
                leave=partial(open_part, flow, place.following),
                on_success=partial(flow.store.finish_lesson_part, place.saved_as),
                status=f"position {number} of {len(place.lesson.parts) - 1}",
                leave_label=place.next_button.label,
            )
            screen = ExerciseScreen(flow, exercise)
        case Scenario():
            raise LookupError(f"{place.saved_as} is a puzzle.")
    screen.address = "lessons", name, number
    return screen


class _WorkedExampleScreen(WalkthroughScreen):
    def __init__(self, flow: Flow, place: PlaceInCourse, example: WorkedExample) -> None:
        scenario, points, finds_code = example
        spelling, code = Spelling(scenario.rules), scenario.code if finds_code else ""
        cards = list(cards_of_points(spelling, points))
        super().__init__(flow, place.title, spelling, scenario.turns, cards, code)
        self._place, self.last_button = place, place.next_button
        self._has_grid = any(note.hole for point in points for note in point.notes)

    def finish(self) -> None:
        """Save this part of the lesson as done, and open the next part."""
        self.flow.store.finish_lesson_part(self._place.saved_as)
        open_part(self.flow, self._place.following)


class _LessonGuessScreen(CodeEntryScreen):
    """A lesson's screen that takes guesses until it has an `end_button`."""

    def __init__(self, flow: Flow, place: PlaceInCourse, board: str) -> None:
        self.flow, self.place = flow, place
        self.rules = Rules.named(board)
        self.spelling = Spelling(self.rules)
        self.editor = DraftEditor(self.spelling)
        self.feedback = Message()  # stays in view while the next guess is entered

    @property
    @abstractmethod
    def end_button(self) -> Button | None:
        """The button that takes the place of Done once this part is over, or None until then."""

    @abstractmethod
    def play(self, guess: str) -> None:
        """Mark a guess, and set the `feedback` on it."""

    def view_of(self, board: Board, status: str) -> View:
        """Return the screen's view of this board, with the buttons and the message that apply now."""
        buttons = (self.end_button,) if self.end_button else (ERASE, self.editor.done_button)
        # An error message leaves the task in sight, as its heading.
        message = self.message._replace(heading=self.feedback.heading) if self.message else self.feedback
        return View(self.place.title, board, (BACK_LINK, *buttons), status, message)

    def handle(self, event: Event) -> None:
        """Handle the event as the entry of a guess or, once this part is over, as any screen does."""
        if self.end_button:
            self.message = Message()
            Screen.handle(self, event)
        else:
            super().handle(event)

    def submit(self, code: str) -> None:
        """Play the guess, and save this part of the lesson as done if the guess completes it."""
        self.editor.clear()
        self.play(code)
        if self.end_button == self.place.next_button:
            self.flow.store.finish_lesson_part(self.place.saved_as)
        if self.end_button:
            # A new scene keeps the second half of a double tap on Done from pressing what replaces it.
            self.flow.replace(self)

    def press(self, key: str) -> None:
        """Go back on Esc or `:abort`, or open the course's next part on Enter."""
        if key in (Key.ESC, Key.ABORT):
            self.flow.back()
        elif key == Key.ENTER:
            open_part(self.flow, self.place.following)


class MarkTasksScreen(_LessonGuessScreen):
    """Asks for certain marks against a code that is in view. Each peg shows the mark that it earned."""

    def __init__(self, flow: Flow, place: PlaceInCourse, part: Tasks) -> None:
        super().__init__(flow, place, part.board)
        self._code, self._tasks, self._tasks_done = part.code, part.tasks, 0
        self._turns: Turns = ()
        self.feedback = self._task_message()

    @property
    def end_button(self) -> Button | None:
        return self.place.next_button if self._tasks_done == len(self._tasks) else None

    def view(self) -> View:
        turns, is_over = self._turns, self.end_button is not None
        board = read_only_board(self.spelling, turns) if is_over else self.editor.board(turns, "Your guess")
        board = board._replace(
            columns=_COLUMNS,
            code=self._code,
            earned=tuple(earnings(self._code, turn.guess) for turn in turns),
            game=f"tasks/{self._code}",
        )
        count = len(self._tasks)
        return self.view_of(board, f"task {min(self._tasks_done + 1, count)} of {count}")

    def play(self, guess: str) -> None:
        """Mark a guess, and go on to the next task if it got the marks that this task asks for."""
        task, marks = self._tasks[self._tasks_done], mark(self._code, guess)
        self._turns = (*self._turns, Turn(guess, marks))[-(_COLUMNS - 1) :]
        earned = self._explain_marks(guess)
        if marks != task.goal or Counter(task.pegs) - Counter(guess):
            self.feedback = Message("Not yet. " + earned, Tone.HINT, with_pegs(self.spelling, task.heading))
            return
        self._tasks_done += 1
        why = with_pegs(self.spelling, task.explanation) or earned
        self.feedback = Message(why, Tone.GOOD, "Yes!") if self.end_button else self._task_message(why)

    def _task_message(self, praise: str = "") -> Message:
        """Return the message that sets the current task, after any `praise` for the task before."""
        task = self._tasks[self._tasks_done]
        ask, idea = with_pegs(self.spelling, task.heading), with_pegs(self.spelling, task.idea)
        if praise:
            return Message(spaced(praise, idea), Tone.GOOD, "Yes! Next: " + ask)
        return Message(idea, Tone.HINT, ask)

    def _explain_marks(self, guess: str) -> Sentence:
        """Return sentences that say which pegs of the guess earned which marks."""
        say, earned = self.spelling.say, earnings(self._code, guess)
        pegs = [worded("the {} in hole {}", say(key), hole) for hole, key in enumerate(guess, 1)]
        sentences = [
            worded("{} {} {}.", capitalise(listed(earners)), "is" if len(earners) == 1 else "are", kind.value)
            for kind in (Earned.EXACT, Earned.MISPLACED)
            if (earners := [peg for peg, got in zip(pegs, earned, strict=True) if got is kind])
        ]
        unmarked = [key for key, got in zip(guess, earned, strict=True) if got is Earned.NOTHING]
        if spare := next((key for key in unmarked if key in self._code), None):
            sentences.append(worded("The code has no more {} to mark.", say(spare)))
        return spaced(*sentences) or Sentence("None of those colours is in the code.")


class FirstGameScreen(_LessonGuessScreen):
    """A beginner's first game, with advice after each guess. It isn't saved, so it spoils no record."""

    def __init__(self, flow: Flow, place: PlaceInCourse, part: FirstGame) -> None:
        super().__init__(flow, place, part.board)
        self._opening = part.opening
        self._start_game()

    def _start_game(self) -> None:
        self._game = Game(self.rules, self.flow.new_secret(self.rules))
        self._overlooked_turn: int | None = None  # the turn, from 1, that had ruled the last guess out
        self.feedback = Message(self._opening, Tone.HINT, "Now a real game: play any guess")

    @property
    def end_button(self) -> Button | None:
        if not self._game.over:
            return None
        return self.place.next_button if self._game.won else TRY_AGAIN

    def view(self) -> View:
        game, spelling = self._game, self.spelling
        number = min(len(game.turns) + (not game.won), game.rules.guess_limit)
        if game.over:
            earned = tuple(earnings(game.secret, turn.guess) for turn in game.turns)
            board = read_only_board(spelling, game.turns, game.secret)._replace(earned=earned)
        else:
            board = self.editor.board(game.turns, f"Guess {number}")
            board = with_turns_lit(board, [self._overlooked_turn] if self._overlooked_turn else [])
        return self.view_of(board._replace(game="first game"), f"guess {number} of {game.rules.guess_limit}")

    def play(self, guess: str) -> None:
        earlier, game = self._game.turns, self._game.play(guess)
        self._game, self._overlooked_turn = game, ruled_out_by(earlier, guess)
        if game.won:
            text = "That is the whole game. The next lessons show how to need fewer guesses."
            self.feedback = Message(text, Tone.GOOD, "You cracked it!")
        elif game.over:
            heading = "The code was " + self.spelling.write(game.secret)
            self.feedback = Message("That was the last guess. Try another?", Tone.HINT, heading)
        else:
            self.feedback = Message(self._advice_on(guess), Tone.HINT, _marks_in_words(game.turns[-1].mark))

    def _advice_on(self, guess: str) -> str:
        """Return why an earlier turn had ruled this guess out or, if none had, what to try next."""
        if not self._overlooked_turn:
            return "Now try a code that would have earned all the marks so far."
        number, code = self._overlooked_turn, self.spelling.write(guess)
        would = say_mark(self.rules, mark(guess, self._game.turns[number - 1].guess))
        return worded("Look at guess {}: if {} were the code, it would have got {}.", number, code, would)

    def press(self, key: str) -> None:
        """Start a new game on Enter after a loss, and otherwise act as a lesson's other screens do."""
        if key == Key.ENTER and not self._game.won:
            self._start_game()
        else:
            super().press(key)


def _marks_in_words(marks: Mark) -> str:
    """Return what the marks say, such as `One peg is in the right hole`."""
    kinds = (marks.exact, "in the right hole"), (marks.misplaced, "in the code but in the wrong hole")
    parts = [f"{number_word(n)} {'peg is' if n == 1 else 'pegs are'} {where}" for n, where in kinds if n]
    return capitalise(", and ".join(parts) or "none of those colours is in the code")
