"""The assistant's main screen, for a game on a real board, in another program, or in the player's head."""

from pegwise.app.flow.entry.editor import DraftEditor, erase_button, not_a_command
from pegwise.app.flow.entry.notes import GRID_KEY, grid_button, notes_on_board
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.kept_drafts import keep_draft, take_draft
from pegwise.app.flow.screen import Screen, instructions_link, leave_link, try_again_button
from pegwise.app.screens import destinations
from pegwise.app.screens.assistant import messages
from pegwise.app.screens.assistant.other_board import OtherBoardScreen, last_spelling
from pegwise.app.screens.assistant.paste_reader import OLD_PASTE_KEY, PasteReader, paste_button
from pegwise.app.screens.assistant.turn_editor import TurnEditor
from pegwise.app.screens.common.walkthrough import WalkthroughScreen, cards_of_steps
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.draft import Draft
from pegwise.app.view.events import HINT_KEY, Choose, Event, Key, Paste, Press, TypedLine
from pegwise.app.view.pictures import FEWEST_COLUMNS, with_turns_lit
from pegwise.app.view.proofs import known_code
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.questions import Answer, AskNextGuess, AskSteps, Diagnosis, SuggestedGuess
from pegwise.coach.values.steps import Explanation, Step
from pegwise.core.designs import MOST_GUESSES
from pegwise.core.facts import Fact, notes_of
from pegwise.core.game import AssistedGame
from pegwise.core.marking import Turns, ends_in_win
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.formats.reader import read_turn
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced


def assistant_screen(flow: Flow) -> Screen:
    """Return the assistant on its saved game or, if there is none, the form that describes a board."""
    if game := flow.store.assisted_game():
        return AssistantScreen(flow, game)

    def open_new_game(spelling: Spelling, turns: Turns = ()) -> None:
        assistant = AssistantScreen(flow, AssistedGame(spelling, turns))
        assistant.save_game(is_over=not turns)
        flow.jump_to(assistant)

    return OtherBoardScreen(flow, open_new_game, PasteReader(flow, last_spelling(flow), (), open_new_game))


def _new_editor(spelling: Spelling) -> DraftEditor:
    editor = DraftEditor(spelling)
    editor.trusts_gaps = True  # the form for the marks shows any blanks before they count
    return editor


class AssistantScreen(Screen):
    """Takes the turns of a game played elsewhere, says what they prove, and suggests a guess if asked."""

    address = ("assistant",)

    def __init__(self, flow: Flow, game: AssistedGame) -> None:
        self.flow, self.own_instructions = flow, messages.instructions()
        self._spelling, self._turns = game
        self.rules: Rules = self._spelling.rules
        self._editor = _new_editor(self._spelling)
        self.advice: SuggestedGuess | Diagnosis | None = None
        self._steps: tuple[Step, ...] | None = None
        self._is_guess_wanted = self._has_grid = False

    @property
    def _is_solved(self) -> bool:
        return ends_in_win(self._turns) and isinstance(self.advice, SuggestedGuess)

    @property
    def _can_add_turn(self) -> bool:
        return not ends_in_win(self._turns) and len(self._turns) < MOST_GUESSES

    @property
    def _is_waiting(self) -> bool:
        return self.flow.coach.is_answering(self)

    @property
    def _is_stalled(self) -> bool:
        """Whether the coach has failed, and the player has no guess of their own under way."""
        return not (self.advice or self._is_waiting or any(self._editor.draft.holes))

    @property
    def _only_code(self) -> str | None:
        """The code, if the coach has found that exactly one fits the turns."""
        best = self.advice.suggestion if isinstance(self.advice, SuggestedGuess) else None
        return best.guess if best and (best.remaining, best.remaining_is_exact) == (1, True) else None

    @property
    def wants_guess(self) -> bool:
        """Whether to suggest a guess now. A subclass may suggest each one unasked."""
        return self._is_guess_wanted

    @property
    def _suggested_guess(self) -> str | None:
        """The coach's guess, once it has been asked for or is the only code left."""
        if isinstance(self.advice, SuggestedGuess) and self.wants_guess:
            return self.advice.suggestion.guess
        return self._only_code

    @property
    def _proven_facts(self) -> list[Fact]:
        return [fact for step in self._steps or () for fact in step.facts]

    @property
    def _proven_notes(self) -> Notebook:
        return Notebook().with_notes(notes_of(self._proven_facts))

    @property
    def _turn_editor(self) -> TurnEditor:
        return TurnEditor(self.flow, self._spelling, self._turns, self._replace_game)

    def save_game(self, *, is_over: bool) -> None:
        """Save the game for the next visit or, if it `is_over`, forget it."""
        self.flow.store.save_assisted_game(None if is_over else AssistedGame(self._spelling, self._turns))

    @property
    def _draft_place(self) -> str:
        """A name for this turn, under which a half-entered guess is kept."""
        return "/".join(["assistant", *(turn.guess for turn in self._turns)])

    def on_close(self) -> None:
        """Forget a cracked game, which is kept till now for the sake of a reload. Keep any other's draft."""
        if self._is_solved:
            self.save_game(is_over=True)
        elif self._turns:
            keep_draft(self.flow.store, self._draft_place, self._editor.draft)

    def events_to_restore(self) -> list[Event]:
        asking = [Press(HINT_KEY)] if self._is_guess_wanted else []
        return [*asking, *self._editor.events_to_restore()]

    def on_show(self) -> None:
        """Ask the coach for whatever is still missing: first its advice, and then its reasoning."""
        self._editor.draft = take_draft(self.flow.store, self._draft_place, self.rules) or self._editor.draft
        if self._is_waiting:
            return
        is_under_way = self._turns and self._can_add_turn
        if not self.advice:
            self.flow.coach.ask(self, AskNextGuess(self._spelling, self._turns))
        elif is_under_way and isinstance(self.advice, SuggestedGuess) and self._steps is None:
            self.flow.coach.ask(self, AskSteps(self._spelling, self._turns))

    def on_answer(self, answer: Answer) -> None:
        """Keep the coach's advice or reasoning. If no code fits the turns, offer corrections."""
        if isinstance(answer, Explanation):
            self._steps = answer.steps
            return
        assert isinstance(answer, SuggestedGuess | Diagnosis)
        self.advice = answer
        self._place_suggestion()
        if isinstance(answer, SuggestedGuess):
            self.on_show()
        elif answer.suspects and self.flow.top_screen is self:
            self._turn_editor.offer_corrections(answer)

    def view(self) -> View:
        links = instructions_link(), Button(_("Change"), Key.CHANGE, Weight.LINK), leave_link()
        status = title_of(self.rules)
        if self._can_add_turn:
            status = _("{board}, guess {guess}", board=status, guess=len(self._turns) + 1)
        return View(
            _("The assistant"),
            self._board(),
            (*links, *self._buttons()),
            status,
            self._current_message(),
            WaitsFor.READING if self._is_solved else WaitsFor.CHOICE,
            busy=self._is_waiting,
        )

    def _board(self) -> Board:
        turns = self._turns
        board = self._editor.board(turns, self._prompt())._replace(
            columns=max(FEWEST_COLUMNS, len(turns) + 1 if self._can_add_turn else len(turns)),
            clickable_columns=tuple(range(len(turns))),
            notes=notes_on_board(self.rules, self._proven_notes, has_grid=self._has_grid),
            known=known_code(self.rules, self._proven_facts),
            commands=(":correct", ":remove"),
            game="assistant",
        )
        if not self._can_add_turn:
            board = board._replace(draft=(), draft_column=None, editable=False, cursor=None)
        if self._is_solved:
            return board._replace(code=turns[-1].guess, winning_column=len(turns) - 1)
        if self._only_code:
            return board._replace(code=self._only_code)
        suspects = self.advice.suspects if isinstance(self.advice, Diagnosis) else ()
        return with_turns_lit(board, [suspect.turn for suspect in suspects])

    def _buttons(self) -> list[Button]:
        if self._is_stalled:
            return [try_again_button()]
        if isinstance(self.advice, Diagnosis):
            return [Button(_("Find the mistake"), Key.ENTER, Weight.MAIN)]
        if self._is_solved:
            return [Button(_("Review"), Key.ENTER, Weight.MAIN)]
        if not self._can_add_turn:
            return []
        why = Button(_("Why"), messages.REASONING_KEY, Weight.FOLLOW_UP)
        reasoning = [why, grid_button(is_on=self._has_grid)] if self._steps else []
        pasting = [] if self._turns else [paste_button()]
        return [
            *pasting,
            *reasoning,
            erase_button(),
            Button(_("Suggest"), HINT_KEY),
            self._editor.done_button._replace(label=_("Enter marks")),
        ]

    def _prompt(self) -> str:
        """Return what plain mode asks the player to type."""
        if self._suggested_guess:
            guess = self._spelling.write(self._suggested_guess)
            return _("Marks for {guess}, or your guess and its marks", guess=guess)
        has_slip = isinstance(self.advice, Diagnosis)
        return _("Correct or remove a turn") if has_slip else _("Your guess and its marks")

    def _current_message(self) -> Message:
        if self._is_waiting and not (self.message or self._only_code):
            return self.flow.coach.waiting_message()
        if self.message or not self.advice:
            return self.message
        if isinstance(self.advice, Diagnosis):
            return Message(self.advice.text, Tone.BAD)
        if self._is_solved:
            text = ngettext(
                "Cracked in {count} guess. The code is {code}.",
                "Cracked in {count} guesses. The code is {code}.",
                len(self._turns),
                code=self._spelling.write(self._turns[-1].guess),
            )
            return Message(text, Tone.GOOD)
        if self._only_code:
            heading = _("The code is {code}", code=self._spelling.write(self._only_code))
            return Message(_("Only one code fits these marks."), Tone.GOOD, heading)
        if self.wants_guess:
            return Message(self.advice.text, Tone.HINT)
        if not self._turns:
            return Message(_("Give the first guess played on the other board, and then its marks."))
        return messages.known_facts_message(self._spelling, self.advice.suggestion, self._proven_notes)

    def handle(self, event: Event) -> None:
        """Edit the draft, add a typed turn, read a pasted game, or offer to correct a clicked turn."""
        self.message = Message()
        if self._can_add_turn and self._editor.edit(event, self._turns):
            return
        match event:
            case TypedLine(text) if text.startswith(":"):
                self.message = not_a_command()
            case TypedLine(text) if text == OLD_PASTE_KEY:
                self.press(text)
            case TypedLine(text) if self._can_add_turn:
                turn = read_turn(self._spelling, text, self._suggested_guess)
                self._replace_game(self._spelling, (*self._turns, turn))
            case TypedLine():
                why = _("The last guess won.") if ends_in_win(self._turns) else _("The board is full.")
                # Translators: Keep :correct and :remove, which are typed so in every language.
                cure = _("You can't add a turn, but you can type :correct or :remove to change a turn.")
                self.message = Message(spaced(why, cure), Tone.BAD)
            case Paste(text):
                self._turn_editor.paste_reader.read(text)
            case Choose(index) if 0 <= index < len(self._turns):
                self._turn_editor.ask_for_correction(index)
            case _:
                super().handle(event)

    def press(self, key: str) -> None:
        if key == Key.ENTER:
            self._press_main_button()
        elif key in (Key.ESC, Key.ABORT):
            self.flow.back()
        elif key == HINT_KEY:
            self._is_guess_wanted = True
            self._editor.clear()
            self._place_suggestion()
        elif key == messages.REASONING_KEY and self._steps:
            title, cards = _("The reasoning so far"), cards_of_steps(self._steps)
            self.flow.show(WalkthroughScreen(self.flow, title, self._spelling, self._turns, cards))
        elif key == GRID_KEY:
            self._has_grid = not self._has_grid
        else:
            self._turn_editor.press(key)

    def _press_main_button(self) -> None:
        """Do what Enter offers now: ask the coach again, correct a wrong mark, enter marks, or review."""
        if self._is_stalled:
            self.on_show()
        elif isinstance(self.advice, Diagnosis):
            self._turn_editor.offer_corrections(self.advice)
        elif self._can_add_turn:
            self._turn_editor.ask_for_marks(self._editor.read_code())
        elif self._is_solved:
            self.flow.replace(destinations.ToReviewOfWrittenGame(self._spelling, self._turns))

    def _place_suggestion(self) -> None:
        """Put the suggested guess, if there is one, in the draft, unless the player has begun their own."""
        if self._suggested_guess and not any(self._editor.draft.holes):
            self._editor.draft = Draft.from_code(self._suggested_guess)

    def _replace_game(self, spelling: Spelling, turns: Turns) -> None:
        """Switch to this board and these turns, save them, and ask the coach afresh."""
        self._spelling, self._turns, self._editor = spelling, turns, _new_editor(spelling)
        self.rules, self.advice, self._steps, self._is_guess_wanted = spelling.rules, None, None, False
        self.save_game(is_over=not turns)
        self.flow.coach.cancel()
        self.flow.return_to(self)
