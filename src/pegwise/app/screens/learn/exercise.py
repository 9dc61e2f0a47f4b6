"""Exercises: trying guesses in a fixed position. Each is graded and none is played, so no record changes."""

from functools import reduce

from pegwise.app.flow.entry.editor import DraftEditor, erase_button
from pegwise.app.flow.entry.notes import NOTE_COMMANDS, NoteEditor, close_notes_button
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, back_button
from pegwise.app.screens.destinations import ToExercise
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.draft import Draft
from pegwise.app.view.events import HINT_KEY, Event, Key, Press, TypedLine
from pegwise.app.view.page import Block, Heading
from pegwise.app.view.pictures import FEWEST_COLUMNS
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Card
from pegwise.coach.values.questions import Answer, AskGrade
from pegwise.coach.values.reviews import Critique
from pegwise.core.errors import BadInput
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, pgettext
from pegwise.wording.sentence import spaced


def _instructions() -> tuple[Block, ...]:
    return (
        Heading(_("Finding a better guess")),
        _(
            "Enter the guess that you would play here. Your guess earns no marks. Instead, the coach says "
            "if it is a good way to find the code. Any good guess will do."
        ),
        _("Try as often as you like, or ask to see an answer. Nothing here changes your scores."),
    )


class ExerciseScreen(Screen):
    """Has the coach grade the player's guesses in one position, until one is good or the player gives up."""

    def __init__(self, flow: Flow, exercise: ToExercise) -> None:
        self.flow, self.own_instructions = flow, _instructions()
        self._exercise = exercise
        self.rules: Rules = exercise.spelling.rules
        self._editor = DraftEditor(exercise.spelling)
        self._editor.trusts_gaps = True
        self._note_editor = NoteEditor(exercise.spelling)
        noted = exercise.turns if flow.settings.crosses_out else ()
        self._notebook = reduce(Notebook.after_turn, noted, Notebook())
        self._refused_draft: Draft | None = None  # the latest try, if it wasn't good enough
        self._last_try = exercise.guess_to_beat
        self._fault = Card("")  # what was wrong with the latest try, to draw on the board
        self._has_given_up = self._is_over = False
        self._verdict = Message(exercise.first_message)  # the verdict on the latest try, or at first the task

    def view(self) -> View:
        exercise, waiting = self._exercise, self.flow.coach.is_answering(self)
        turns = exercise.turns
        board = self._editor.board(turns, _("Guess {guess}", guess=len(turns) + 1))._replace(
            columns=max(len(turns) + 1, FEWEST_COLUMNS), game=f"exercise/{self.rules.name}/{turns}"
        )
        board = self._note_editor.decorate(board._replace(commands=NOTE_COMMANDS), self._notebook)
        skip = [Button(pgettext("exercise", "Skip"), Key.RIGHT, Weight.LINK)] if exercise.can_skip else []
        main = close_notes_button() if self._note_editor.is_writing else self._editor.done_button
        show = Button(_("Show answer"), HINT_KEY)
        buttons = (*self._note_editor.buttons, erase_button(), back_button(), *skip, show, main)
        if self._is_over:
            board = board._replace(editable=False, cursor=None, picked="", prompt="")
            buttons = (back_button(), Button(exercise.leave_label or _("Next"), Key.ENTER, Weight.MAIN))
        default_message = self._note_editor.guide_message() if self._note_editor.is_writing else self._verdict
        return View(
            exercise.title,
            with_card(board, self._fault_to_draw()),
            buttons,
            exercise.status,
            self.flow.coach.waiting_message() if waiting else self.message or default_message,
            busy=waiting,
        )

    def _fault_to_draw(self) -> Card:
        """Return the latest try's fault, without the signs on the try itself once its pegs have changed."""
        fault, played = self._fault, len(self._exercise.turns)
        if self._editor.draft.holes == tuple(self._last_try):
            return fault
        signs = tuple(sign for sign in fault.signs if sign.turn <= played)
        return fault._replace(signs=signs, rings=tuple(ring for ring in fault.rings if ring[0] <= played))

    def events_to_restore(self) -> list[Event]:
        return [] if self._is_over else self._editor.events_to_restore()

    def handle(self, event: Event) -> None:
        """Give the event to the notes or else to the guess being entered, unless the exercise is over."""
        self.message = Message()
        if self._is_over:
            super().handle(event)
        elif notebook := self._note_editor.edit(event, self._notebook):
            self._editor.update_held_pegs(self._notebook, notebook)
            self._notebook, self.message = notebook, self._note_editor.message
        else:
            self._handle_guess_entry(event)

    def _handle_guess_entry(self, event: Event) -> None:
        """Apply an event to the draft, or send a finished guess to be graded."""
        # A refused try fills the row, which would leave a tapped or clicked peg nowhere to go.
        if self._editor.overflows(event) and self._editor.draft == self._refused_draft:
            self._editor.clear(self._notebook)
            self._refused_draft = None
        try:
            match event:
                case Press(Key.ENTER):
                    self._ask_for_grade(self._editor.read_code())
                case TypedLine(text):
                    from pegwise.formats.reader import read_guess  # it is slow to load, and few games need it

                    self._ask_for_grade(read_guess(self._exercise.spelling, text))
                case _:
                    if not self._editor.edit(event, self._exercise.turns):
                        super().handle(event)
        except BadInput as error:
            self.show_error(error)

    def press(self, key: str) -> None:
        """Go back on Esc, go on with Enter once it is over, or else skip it or ask for its answer."""
        if key == Key.ESC:
            self.flow.back()
        elif self._is_over:
            if key == Key.ENTER:
                self._exercise.leave()
        elif key == Key.RIGHT and self._exercise.can_skip:
            self._exercise.leave()
        elif key == HINT_KEY:
            self._ask_for_grade(self._last_try, giving_up=True)

    def _ask_for_grade(self, guess: str, *, giving_up: bool = False) -> None:
        """Ask the coach to grade a guess. With `giving_up`, the answer will show the best guess."""
        self._last_try, self._has_given_up, self._fault = guess, giving_up, Card("")
        self._note_editor.is_writing = False
        self.flow.coach.ask(self, AskGrade(self._exercise.spelling, self._exercise.turns, guess))

    def on_answer(self, answer: Answer) -> None:
        """Show the coach's verdict, and end the exercise if the guess is no mistake or the player gave up."""
        assert isinstance(answer, Critique)
        self._is_over = self._has_given_up or answer.is_sound
        card, appraisal = answer.card, answer.appraisal
        self._fault = Card("") if self._is_over else card
        self._editor.draft = Draft.from_code(appraisal.best if self._has_given_up else appraisal.guess)
        if self._has_given_up:
            self._verdict = card_message(self.rules, self._solution_card(answer))
        elif answer.is_sound:
            self._verdict = card_message(
                self.rules, card._replace(heading=spaced(_("Yes!"), card.heading)), Tone.GOOD
            )
            self._exercise.on_success()
            self._retire_from_practice()
        else:
            self._refused_draft = self._editor.draft
            self._verdict = card_message(
                self.rules, card._replace(heading=spaced(_("Not yet."), card.heading)), Tone.BAD
            )

    def _retire_from_practice(self) -> None:
        """Mark this position as practised in every game where it was a mistake, so it doesn't come back."""
        for practice in self.flow.store.positions_to_practise():
            if practice.position == (self.rules.name, self._exercise.turns):
                self.flow.store.mark_practised(practice.played, practice.mistake.turn)

    def _solution_card(self, critique: Critique) -> Card:
        """Return the card that shows the best guess to a player who has given up."""
        if critique.better_card:
            return critique.better_card
        best = self._exercise.spelling.write(critique.appraisal.best)
        return Card(_("The coach would play {guess}", guess=best), critique.card.reason)
