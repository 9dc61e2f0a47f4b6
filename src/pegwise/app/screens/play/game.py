"""The main screen of the game, on which a person cracks a code."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.entry.editor import CodeEntryScreen, DraftEditor, erase_button
from pegwise.app.flow.entry.notes import NOTE_COMMANDS, NoteEditor, close_notes_button, notes_in_words
from pegwise.app.flow.kept_drafts import keep_draft, take_draft
from pegwise.app.flow.screen import instructions_link, leave_link
from pegwise.app.screens.common import captions, puzzle_captions
from pegwise.app.screens.common.walkthrough import show_why
from pegwise.app.screens.play import hints
from pegwise.app.screens.play.aids import Aids
from pegwise.app.screens.play.mark_explainer import MARKS_COMMAND, MarkExplainer, is_beginner
from pegwise.app.screens.referee import MatchScreen, Referee
from pegwise.app.view.cards import card_message
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.draft import Draft
from pegwise.app.view.events import GUESS_HINT_KEY, HINT_KEY, NEXT_CARD_KEY, WHY_KEY, Event, Key, Press
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.hints import Hint, HintKind, hints_given
from pegwise.coach.values.questions import Answer, AskHint
from pegwise.core.errors import BadCode
from pegwise.core.marking import Turns
from pegwise.core.match import Origin
from pegwise.core.notebook import Note, Notebook
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _
from pegwise.wording.sentence import first_to_fit, spaced

_LONGEST_NOTED = 150  # characters


class _GuessDoubt(NamedTuple):
    key: str  # once the player has dismissed a doubt, none with its key is raised again in this game
    question: str
    reason: str


class GameScreen(CodeEntryScreen, MatchScreen):
    """Takes a person's guesses, notes and requests for hints, in any kind of game or puzzle."""

    takes_links = True

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.editor, self._note_editor = DraftEditor(Spelling(self.rules)), NoteEditor(Spelling(self.rules))
        self._warned_key = ""  # of the request for a hint that was answered with what it would cost
        self._own_game = self.game_key  # another copy of Pegwise may move the match on to its next game
        self._aids = Aids(referee)
        self._dismissed_doubts: set[str] = set()
        self._explainer = MarkExplainer(self.rules, is_beginner=is_beginner(self.flow.store))
        self.editor.clear(self.match.notebook)
        if self.match.origin is Origin.PUZZLE:
            self.editor.trusts_gaps = False
        self._show_hint()

    @property
    def turns(self) -> Turns:
        return self.match.game.turns

    @property
    def _draft_place(self) -> str:
        """A name for this turn, under which a half-entered guess is kept."""
        return f"{self.game_key}/{len(self.turns)}"

    def on_close(self) -> None:
        """Keep the half-entered guess, if the game can be continued."""
        if self.match.playing and self.referee.is_worth_saving and self.game_key == self._own_game:
            keep_draft(self.flow.store, self._draft_place, self.editor.draft)

    def on_show(self) -> None:
        """Bring back any guess that was left half entered, and update the optional help during play."""
        if kept := take_draft(self.flow.store, self._draft_place, self.rules):
            self.editor.draft, self.editor.is_touched = kept, True  # its gaps may not be meant as blanks
        self._aids.update()

    def events_to_restore(self) -> list[Event]:
        return self._hint_display.events_to_restore(self.editor.draft, super().events_to_restore())

    def view(self) -> View:
        match, waiting = self.match, self.flow.coach.is_answering(self)
        codes_left = self._aids.codes_left_text
        guess = (
            _("One guess")
            if match.origin is Origin.PUZZLE
            else captions.guess_prompt(self.rules, len(self.turns))
        )
        prompt = ", ".join(filter(None, [guess, codes_left]))
        board = self._note_editor.decorate(self.editor.board(match.game.turns, prompt), match.notebook)
        board = self._explainer.decorate(board)._replace(
            game=self.game_key, commands=(*hints.hint_keys(match), MARKS_COMMAND, *NOTE_COMMANDS, Key.ABORT)
        )
        links = instructions_link(), Button(_("Cancel"), Key.ESC, Weight.LINK) if waiting else leave_link()
        is_warning = self._warned_key and self.message.text == hints.cost_warning(match) != ""
        follow_ups = hints.warning_buttons() if is_warning else self._hint_display.follow_up_buttons(match)
        main, is_writing = self.editor.done_button, self._note_editor.is_writing
        if is_writing:  # the hint waits until the notes are closed
            main, follow_ups = close_notes_button(), []
        return View(
            captions.heading(match, self.flow.today()),
            self._hint_display.decorate(board, has_card=not is_writing),
            (
                *links,
                *follow_ups,
                *self._note_editor.buttons,
                erase_button(),
                Button(_("Hint"), HINT_KEY),
                main,
            ),
            " · ".join(filter(None, [captions.status_line(match, self.flow.today()), codes_left])),
            self.flow.coach.waiting_message() if waiting and not self.message else self._current_message(),
            busy=waiting or self.flow.coach.is_answering(self._aids),
            scoreboard=captions.scoreboard(match, match.cracker),
        )

    def _current_message(self) -> Message:
        """Return the most pressing message: a reply, the help for notes, a hint's card, or the goal."""
        match = self.match
        if self.message:
            return self.message
        if self._note_editor.is_writing:
            return self._note_editor.guide_message()
        if card := self._hint_display.card:
            return card_message(self.rules, card)
        if match.origin is Origin.PUZZLE:
            return Message(puzzle_captions.task_text(match))
        if match.game.turns:
            return Message()
        guide = self.editor.guide(captions.goal_text(self.rules))
        if match.origin is Origin.CHALLENGE:
            rival = self.referee.rival
            sent = captions.rivals_result(self.rules, rival) if rival else self._sender_text
            return Message(spaced(sent, guide.text), mouse_tip=guide.mouse_tip)
        return guide

    @cached_property
    def _sender_text(self) -> str:
        """A sentence on who sent this challenge, for one that came without a score."""
        store = self.flow.store
        senders = (
            each.player for each in store.challenge_results() if each.challenge == self.match.challenge
        )
        sender = next((player for player in senders if player != store.player), None)
        return captions.sent_by(sender.label if sender and sender.name else "")

    def handle(self, event: Event) -> None:
        """Give the event to the notes, to the marks' explainer, or else to the draft and the keys."""
        if notebook := self._note_editor.edit(event, self.match.notebook):
            self.message = self._note_editor.message
            self._save_notebook(notebook)
        elif self._explainer.handle(event, self.turns):
            self.message = Message()
        elif event == Press(Key.LEFT) and (explained := self._explainer.column) is not None:
            self.editor.edit(event, self.turns[: explained + 1])  # copy the row that is being explained
        else:
            holes = self.editor.draft.holes
            super().handle(event)
            if self.editor.draft.holes != holes and not isinstance(event, Press):
                self._explainer.on_peg_placed()

    def press(self, key: str) -> None:
        """Act on the keys for hints and for giving up, and pass on the keys for leaving."""
        hint = hints.latest_hint(self.match)
        if self._hint_display.turn_card(key, self.editor.draft):
            return
        if key == GUESS_HINT_KEY and self.match.origin is Origin.PUZZLE:
            text = _("You will see how to solve the puzzle, step by step.")
            confirm(self.flow, _("Give up?"), text, (_("Show me"), _("Play on")), self.referee.abort)
        elif key in (HINT_KEY, GUESS_HINT_KEY):
            self._ask_for_hint(key)
        elif key == NEXT_CARD_KEY and (hint or self._warned_key):
            self._ask_for_hint(HINT_KEY if hint else self._warned_key)
        elif key == hints.PREVIOUS_KEY:
            self._warned_key = ""
        elif key == WHY_KEY and (card := self._hint_display.card):
            show_why(self.flow, Spelling(self.rules), self.turns, card, self._hint_display.seen)
        elif key == hints.NOTE_KEY and hint and hint.notes:
            self._add_notes(hint.notes)
        elif key == hints.REREAD_KEY and hints.fact_hints(self.match):
            self.flow.show(hints.PastHintsScreen(self.flow, self.match, self._add_notes))
        elif key == Key.ESC and self.flow.coach.is_answering(self):
            self.flow.coach.cancel()
            self.message = Message(_("The hint is cancelled, and costs nothing."))
            self._aids.update()
        else:
            super().press(key)

    def submit_draft(self) -> None:
        """Play the draft, after any question about it, such as whether its empty holes mean blanks."""
        self.submit(self.editor.read_code(), self.editor.has_doubtful_gaps)

    def submit(self, code: str, has_gaps: bool = False) -> None:
        """Ask the player to confirm each thing that looks wrong with the guess, and then play it."""
        doubts = self._find_doubts(code, has_gaps)
        doubt = next((found for found in doubts if found.key not in self._dismissed_doubts), None)
        if doubt is None:
            self.play_guess(code)
            return

        def play_anyway() -> None:
            """Silence this warning for the rest of the game, and show the next one or play the guess."""
            self._dismissed_doubts.add(doubt.key)
            if doubt.key == "gaps":
                self.editor.trusts_gaps = True
            self.submit(code, has_gaps)

        # Translators: These answer a question about a guess: play that guess, or change it first.
        labels = _("Play it"), _("Go back") if doubt.key == "gaps" else _("Change it")
        confirm(self.flow, doubt.question, doubt.reason, labels, play_anyway, WaitsFor.OPTIONAL_CHOICE)

    def _find_doubts(self, guess: str, has_gaps: bool) -> Iterator[_GuessDoubt]:
        """Yield a warning for each likely mistake in a guess: empty holes, a repeat, or a code ruled out."""
        pegs, played = Spelling(self.rules).write(guess), [turn.guess for turn in self.turns]
        if has_gaps:
            reason = _("You would play {guess}. A blank counts as one more colour.", guess=pegs)
            if self.match.origin is Origin.PUZZLE:
                reason = _("Your answer would be {guess}.", guess=pegs)
                if puzzle_captions.could_count_as_solved(self.match):
                    reason = spaced(reason, _("If it is wrong, this puzzle won't count as solved."))
            yield _GuessDoubt("gaps", _("Blanks in the empty holes?"), reason)
        if guess in played:
            reason = _(
                "{pegs} was *guess {guess}*. It would get the same marks, and use a turn.",
                pegs=pegs,
                guess=played.index(guess) + 1,
            )
            yield _GuessDoubt(f"{guess} again", _("The same guess again?"), reason)
        elif warning := self._aids.warning_for(guess):
            yield _GuessDoubt(f"{guess} ruled out", _("That can't be the code"), warning)

    def play_guess(self, guess: str) -> None:
        """Play the guess and, if the game goes on, make the screen ready for the next guess."""
        self.flow.coach.cancel()
        if self.referee.play_guess(guess):
            self.editor.clear(self.match.notebook)
            self._warned_key = ""
            self._show_hint()
            self._explainer.on_guess_played(self.turns)
            self._aids.update()

    def _save_notebook(self, notebook: Notebook) -> None:
        """Save the notebook if it has changed, and put pegs newly noted as in a hole into the draft."""
        before = self.match.notebook
        if notebook != before and self.referee.try_to_save(self.match.with_notebook(notebook)):
            self.editor.update_held_pegs(before, notebook)

    def _add_notes(self, notes: Iterable[Note]) -> None:
        """Add a hint's notes to the player's notebook, and say what was noted."""
        new = Notebook().with_notes(notes)
        self._save_notebook(self.match.notebook.with_notes(new.notes))
        text = notes_in_words(Spelling(self.rules), new)
        self.message = Message(first_to_fit(_LONGEST_NOTED, text, ""), Tone.GOOD, _("Added to your notes"))

    def _ask_for_hint(self, key: str) -> None:
        """Ask the coach for a hint or a guess. If that would cost something, the first request only warns."""
        match, hint = self.match, hints.latest_hint(self.match)
        self._explainer.close_bubble()
        self._note_editor.is_writing = False  # or the help for notes would hide the hint's card
        if (cost := hints.cost_warning(match)) and not self._warned_key:
            self._warned_key = key
            self.flow.coach.warm_up()
            self.message = Message(cost, Tone.HINT)
        elif hint and hint.kind is HintKind.GUESS:
            self._show_hint()
        elif not self.flow.coach.is_answering(self):
            is_puzzle, wants_guess = match.origin is Origin.PUZZLE, key == GUESS_HINT_KEY
            draft, given = self._complete_draft(), hints_given(match)
            question = AskHint(self.rules, self.turns, draft, given, is_puzzle, match.notebook, wants_guess)
            self.flow.coach.ask(self, question)

    def _complete_draft(self) -> str:
        """Return the draft as a code if every hole is filled and it may be played, or else nothing."""
        try:
            return self.read_code("".join(self.editor.draft.holes))
        except BadCode:
            return ""

    def on_answer(self, answer: Answer) -> None:
        """Save the coach's hint in the match, and show it."""
        assert isinstance(answer, Hint)
        self.message = Message()
        if answer == hints.latest_hint(self.match) or self.referee.try_to_save(self.match.with_hint(answer)):
            self._show_hint()
            self._aids.update()

    def _show_hint(self) -> None:
        """Show this turn's hint, if any, from its first card, and put any guess it gives in the draft."""
        if (hint := hints.latest_hint(self.match)) and hint.guess:
            self.editor.draft = Draft.from_code(hint.guess)
        self._hint_display = hints.HintDisplay(self.match, self.editor.draft)
