"""The screens for each kind of lesson part but puzzles, which are played as matches."""

from abc import abstractmethod
from collections import Counter
from functools import partial

from pegwise.app.flow.entry.editor import CodeEntryScreen, DraftEditor, erase_button
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, back_link, try_again_button
from pegwise.app.screens.common.captions import guess_prompt
from pegwise.app.screens.common.walkthrough import WalkthroughScreen
from pegwise.app.screens.destinations import ToExercise
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.app.screens.learn.lessons.navigation import PlaceInCourse, all_places, open_part
from pegwise.app.screens.learn.lessons.parts import FirstGame, GuessToFind, Scenario, Tasks, WorkedExample
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Tone
from pegwise.app.view.events import Event, Key
from pegwise.app.view.pictures import read_only_board, with_turns_lit
from pegwise.app.view.views import View
from pegwise.coach.values.progress import LessonPart
from pegwise.core.facts import HoleFact
from pegwise.core.game import Game
from pegwise.core.mark_names import say_mark, say_why_ruled_out
from pegwise.core.marking import Earned, Mark, Turn, Turns, earnings, mark, ruled_out_by
from pegwise.core.rules import Rules
from pegwise.core.rules_in_words import say_what_marks_mean
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _
from pegwise.wording.sentence import Sentence, spaced

_COLUMNS = 6  # for tries at the tasks; older tries make way for new ones


def lesson_screen(flow: Flow, name: str, number: int) -> Screen:
    """Return the screen for a lesson's part. Raise `LookupError` for a puzzle, which is played as a match."""
    place = {place.saved_as: place for place in all_places()}[LessonPart(name, number)]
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
                # Translators: A position is a board with some guesses already played, as in chess.
                status=_(
                    "position {position} of {positions}",
                    position=number,
                    positions=len(place.lesson.parts) - 1,
                ),
                leave_label=place.next_button.label,
            )
            screen = ExerciseScreen(flow, exercise)
        case Scenario():
            raise LookupError(f"{place.saved_as} is a puzzle.")
    screen.address = "lessons", name, number
    return screen


class _WorkedExampleScreen(WalkthroughScreen):
    def __init__(self, flow: Flow, place: PlaceInCourse, example: WorkedExample) -> None:
        scenario, cards = example.scenario, example.cards
        spelling, code = Spelling(scenario.rules), scenario.code if example.finds_code else ""
        super().__init__(flow, place.title, spelling, scenario.turns, cards, code)
        self._place, self.last_button = place, place.next_button
        # The grid is open in the examples that begin by crossing pegs out of single holes.
        self._has_grid = any(isinstance(fact, HoleFact) and not fact.holds for fact in cards[0].facts)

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
    def is_passed(self) -> bool:
        """Whether the player has done what this part asks."""

    @property
    def end_button(self) -> Button | None:
        """The button that takes the place of Done once this part is over, or None until then."""
        return self.place.next_button if self.is_passed else None

    @abstractmethod
    def play(self, guess: str) -> None:
        """Mark a guess, and set the `feedback` on it."""

    def view_of(self, board: Board, status: str) -> View:
        """Return the screen's view of this board, with the buttons and the message that apply now."""
        buttons = (self.end_button,) if self.end_button else (erase_button(), self.editor.done_button)
        # An error message leaves the task in sight, as its heading.
        message = self.message._replace(heading=self.feedback.heading) if self.message else self.feedback
        return View(self.place.title, board, (back_link(), *buttons), status, message)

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
        if self.is_passed:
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
    def is_passed(self) -> bool:
        return self._tasks_done == len(self._tasks)

    def view(self) -> View:
        turns, prompt = self._turns, _("Your guess")
        board = read_only_board(self.spelling, turns) if self.is_passed else self.editor.board(turns, prompt)
        board = board._replace(
            columns=_COLUMNS,
            code=self._code,
            earned=tuple(earnings(self._code, turn.guess) for turn in turns),
            game=f"tasks/{self._code}",
        )
        # The count runs through the whole lesson, so that no task but its last seems to be the end.
        counts = [len(part.tasks) if isinstance(part, Tasks) else 0 for part in self.place.lesson.parts]
        number = sum(counts[: self.place.number]) + min(self._tasks_done + 1, len(self._tasks))
        return self.view_of(board, _("task {task} of {tasks}", task=number, tasks=sum(counts)))

    def play(self, guess: str) -> None:
        """Mark a guess, and go on to the next task if it got the marks that this task asks for."""
        task, marks = self._tasks[self._tasks_done], mark(self._code, guess)
        self._turns = (*self._turns, Turn(guess, marks))[-(_COLUMNS - 1) :]
        earned = self._explain_marks(guess)
        if marks != task.goal or Counter(task.pegs) - Counter(guess):
            self.feedback = Message(spaced(_("Not yet."), earned), Tone.HINT, task.heading)
            return
        self._tasks_done += 1
        why = task.explanation or earned
        self.feedback = Message(why, Tone.GOOD, _("Yes!")) if self.is_passed else self._task_message(why)

    def _task_message(self, praise: str = "") -> Message:
        """Return the message that sets the current task, after any `praise` for the task before."""
        task = self._tasks[self._tasks_done]
        if praise:
            # Translators: The slot holds a whole instruction, such as "Earn one white mark".
            return Message(spaced(praise, task.idea), Tone.GOOD, _("Yes! Next: {task}", task=task.heading))
        return Message(task.idea, Tone.HINT, task.heading)

    def _explain_marks(self, guess: str) -> Sentence:
        """Return sentences that say which pegs of the guess earned which marks."""
        sentences, spare = [], {}
        for hole, (key, got) in enumerate(zip(guess, earnings(self._code, guess), strict=True), 1):
            peg = self.spelling.say(key)
            if got is not Earned.NOTHING:
                marks = say_mark(self.rules, Mark(1, 0) if got is Earned.EXACT else Mark(0, 1))
                sentences.append(
                    _("The {peg} in *hole {hole}* earned {marks}.", peg=peg, hole=hole, marks=marks)
                )
            elif key in self._code:
                spare[key] = _("The code has no more {peg} pegs, so an extra {peg} earns nothing.", peg=peg)
        return spaced(*sentences, *spare.values()) or _("None of those colours is in the code.")


class FirstGameScreen(_LessonGuessScreen):
    """A beginner's first game, with advice after each guess. It isn't saved, so it spoils no record."""

    def __init__(self, flow: Flow, place: PlaceInCourse, part: FirstGame) -> None:
        super().__init__(flow, place, part.board)
        self._opening = part.opening
        self._start_game()

    def _start_game(self) -> None:
        self._game = Game(self.rules, self.flow.new_secret(self.rules))
        self._overlooked_turn: int | None = None  # the turn, from 1, that had ruled the last guess out
        self.feedback = Message(self._opening, Tone.HINT, _("Now a real game: play any guess"))

    @property
    def is_passed(self) -> bool:
        return self._game.won

    @property
    def end_button(self) -> Button | None:
        return try_again_button() if self._game.over and not self.is_passed else super().end_button

    def view(self) -> View:
        game, spelling = self._game, self.spelling
        number = min(len(game.turns) + (not game.won), game.rules.guess_limit)
        if game.over:
            earned = tuple(earnings(game.secret, turn.guess) for turn in game.turns)
            board = read_only_board(spelling, game.turns, game.secret)._replace(earned=earned)
        else:
            board = self.editor.board(game.turns, _("Guess {guess}", guess=number))
            board = with_turns_lit(board, [self._overlooked_turn] if self._overlooked_turn else [])
        return self.view_of(board._replace(game="first game"), guess_prompt(self.rules, number - 1))

    def play(self, guess: str) -> None:
        earlier, game = self._game.turns, self._game.play(guess)
        self._game, self._overlooked_turn = game, ruled_out_by(earlier, guess)
        if game.won:
            text = _("Now you know how to play. The next lessons show you how to win in fewer guesses.")
            self.feedback = Message(text, Tone.GOOD, _("You cracked it!"))
        elif game.over:
            heading = _("The code was {code}", code=self.spelling.write(game.secret))
            self.feedback = Message(_("That was your last guess. Try another game?"), Tone.HINT, heading)
        else:
            heading = spaced(*say_what_marks_mean(self.rules, game.turns[-1].mark))
            self.feedback = Message(self._advice_on(guess), Tone.HINT, heading)

    def _advice_on(self, guess: str) -> str:
        """Return why an earlier turn had ruled this guess out or, if none had, what to try next."""
        if not self._overlooked_turn:
            return _("Now think what the code could be, and play that.")
        why = say_why_ruled_out(self.spelling, self._game.turns, self._overlooked_turn, guess)
        return spaced(_("That guess couldn't have won."), why)

    def press(self, key: str) -> None:
        """Start a new game on Enter after a loss, and otherwise act as a lesson's other screens do."""
        if key == Key.ENTER and not self._game.won:
            self._start_game()
        else:
            super().press(key)
