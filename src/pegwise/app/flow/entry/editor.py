"""Entering a guess or a secret by keys, mouse or touch: the draft's editor, and screens that have one."""

from abc import abstractmethod
from collections.abc import Callable

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ARROW_STEPS, Screen
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.draft import EMPTY, Draft
from pegwise.app.view.events import (
    Clear,
    Event,
    Fill,
    Key,
    MoveCaret,
    Paste,
    Pick,
    Place,
    Press,
    Swap,
    Tap,
    TypedLine,
)
from pegwise.app.view.pictures import read_only_board
from pegwise.core.errors import BadCode
from pegwise.core.marking import Turns
from pegwise.core.notebook import Notebook
from pegwise.core.rules import AMIGA, BLANK, Rules, as_keys, has_blanks, read_guess
from pegwise.core.symbols import Spelling, colours_as_keys
from pegwise.wording.messages import _, ngettext


def erase_button() -> Button:
    # Translators: This small button takes the last peg out of the guess.
    return Button(_("Erase"), Key.BACKSPACE, Weight.TOOL)


def not_a_command() -> Message:
    return Message(_("That is not a command. Type :help to see the commands."), Tone.BAD)


def _as_tap(event: Event) -> Event:
    """Return the tap that stands for a click on a symbol or a hole. Any other event is returned as it is."""
    match event:
        case Pick(symbol):
            return Fill(symbol)
        case Place(hole, ""):
            return Tap(hole)
        case _:
            return event


class DraftEditor:
    """Holds the draft, and changes it for each key, click or tap."""

    def __init__(self, spelling: Spelling, read: Callable[[Rules, str], str] = read_guess) -> None:
        """Begin with an empty draft. `read` checks a finished one, as a guess or as a secret."""
        self._spelling, self.read = spelling, read
        # On the Amiga's board a click picks a colour, and another places it. Elsewhere a click is a tap.
        self._picks = spelling.rules.name == AMIGA.name
        self._keys_by_label = {face.label: key for key, face in spelling.faces.items()}
        self.draft = self._starting_draft = Draft.empty(spelling.rules)
        self.picked = ""
        self.is_touched = False  # by a finger, which is more likely than a key to miss a hole
        self.trusts_gaps: bool | None = None  # whether empty holes are meant as blanks, if that is settled

    def board(self, turns: Turns, prompt: str) -> Board:
        """Return an editable board with these turns, and the guess being entered in the next column."""
        return read_only_board(self._spelling, turns)._replace(
            draft=self.draft.holes,
            draft_column=len(turns),
            editable=True,
            cursor=self.draft.cursor,
            picked=self.picked,
            picks=self._picks,
            plays_gaps=self._gaps_are_blanks and self._trusts_gaps,
            may_doubt_gaps=self.trusts_gaps is None,
            prompt=prompt,
        )

    @property
    def _gaps_are_blanks(self) -> bool:
        # Under other names, the blank's key is just another symbol.
        rules, names = self._spelling
        return has_blanks(rules) and not names

    @property
    def _trusts_gaps(self) -> bool:
        # Somebody who types or clicks means a gap, as on the Amiga. A finger may only have missed.
        return not self.is_touched if self.trusts_gaps is None else self.trusts_gaps

    @property
    def has_doubtful_gaps(self) -> bool:
        """Whether the player should be asked before the draft's empty holes are taken for blanks."""
        return EMPTY in self.draft.holes and not self._trusts_gaps

    @property
    def done_button(self) -> Button:
        """The button that plays the draft. It looks ready only if the draft can be played as it stands."""
        try:
            is_ready = bool(self.read_code()) and not self.has_doubtful_gaps
        except BadCode:
            is_ready = False
        # Translators: This button plays the guess, or accepts what was entered.
        return Button(_("Done"), Key.ENTER, Weight.MAIN, is_ready=is_ready)

    def guide(self, task: str) -> Message:
        """Return the message for a new board: its task, or else the next thing to click."""
        if EMPTY not in self.draft.holes:
            task = _("Now press Done.")
        elif self.picked and not any(self.draft.holes):
            task = _("Now click a hole to put {peg} in it.", peg=self._spelling.say(self.picked))
        elif self._picks and not self.is_touched:
            tip = _("With a mouse, click a colour and then a hole.")
            return Message(task, Tone.GUIDE, mouse_tip=tip)
        return Message(task, Tone.GUIDE)

    def events_to_restore(self) -> list[Event]:
        """Return the events that would enter this draft again after a reload, by touch only if it was."""
        events: list[Event] = []
        if self.draft.holes != self._starting_draft.holes:
            # Every hole is set, since the screen may reopen with a suggested guess in them.
            for hole, key in enumerate(self.draft.holes):
                events += Clear(hole), Tap(hole), Fill(key) if self.is_touched else Place(hole, key)
        # The page takes pegs before the game has restarted, by the cursor and the colour that it last showed.
        events += [MoveCaret(self.draft.cursor)] if events or self.draft.cursor else []
        return [*events, Pick(self.picked)] if self.picked else events

    def board_for_secret(self, prompt: str) -> Board:
        """Return an editable board with no turns, and the draft in the code's column."""
        board = self.board((), prompt)
        return board._replace(draft_column=board.columns)

    def read_code(self) -> str:
        """Return the draft as a code, or raise `BadCode` if it may not be played."""
        rules, gaps = self._spelling.rules, self.draft.holes.count(EMPTY)
        if gaps and not self._gaps_are_blanks:
            cause = ngettext("{count} hole is still empty.", "{count} holes are still empty.", gaps)
            # Translators: The slot holds the number of holes.
            raise BadCode(cause, _("Fill all {holes} first.", holes=rules.holes))
        # Otherwise a double click on Done would play a guess of blanks.
        if gaps and self.draft.holes in (self._starting_draft.holes, Draft.empty(rules).holes):
            raise BadCode(_("Nothing is placed yet."), _("If you mean blanks, place a {key}.", key=BLANK))
        return self.read(rules, "".join(key or BLANK for key in self.draft.holes))

    def overflows(self, event: Event) -> bool:
        """Return whether the event would fill the next empty hole, and there is none."""
        return isinstance(event if self._picks else _as_tap(event), Fill) and EMPTY not in self.draft.holes

    def clear(self, notebook: Notebook | None = None) -> None:
        """Begin a new draft, which is empty but for any peg that the notebook notes as being in a hole."""
        self.draft = self._starting_draft = self._draft_of_held_pegs(notebook or Notebook())

    def _draft_of_held_pegs(self, notebook: Notebook) -> Draft:
        holes = range(1, self._spelling.rules.holes + 1)
        return Draft(tuple(map(notebook.symbol_held_in, holes)))

    def update_held_pegs(self, before: Notebook, after: Notebook) -> None:
        """Update the draft where the pegs noted as in a hole have changed, but keep the player's own."""
        self._starting_draft = self._draft_of_held_pegs(after)
        was_held, holes = self._draft_of_held_pegs(before).holes, list(self.draft.holes)
        for hole, held in enumerate(self._starting_draft.holes):
            if held != was_held[hole] and holes[hole] in (EMPTY, was_held[hole]):
                holes[hole] = held
        self.draft = self.draft._replace(holes=tuple(holes))

    def edit(self, event: Event, turns: Turns = ()) -> bool:
        """Apply the event to the draft if it is an edit, and return whether it was."""
        holes = range(self._spelling.rules.holes)
        labels, symbols = self._keys_by_label.keys(), self._keys_by_label.values()
        match event if self._picks else _as_tap(event):
            case Press(key):
                return self._edit_by_key(key, turns)
            case Paste(text) if len(keys := as_keys(text)) <= len(holes) and set(keys) <= labels:
                for key in keys:
                    self._edit_by_key(key, turns)
            case Fill(symbol) if symbol in symbols:
                self.draft, self.is_touched = self.draft.with_gap_filled(symbol), True
            case Tap(hole) | Clear(hole) if hole in holes:
                self.draft = self.draft.after_tap(hole)
            case Pick(symbol) if symbol in symbols:
                self.picked = symbol
            case Place(hole, symbol) if hole in holes and (symbol or self.picked) in symbols:
                self.draft = self.draft.with_cursor(hole).after_typing(symbol or self.picked)
            case Place(hole) | MoveCaret(hole):
                self.draft = self.draft.with_cursor(hole)
            case Swap(one, other) if one in holes and other in holes:
                self.draft = self.draft.with_holes_swapped(one, other)
            case _:
                return False
        return True

    def _edit_by_key(self, key: str, turns: Turns) -> bool:
        """Apply the key to the draft if it is a symbol or an editing key, and return whether it was."""
        draft = self.draft
        if symbol := self._keys_by_label.get(as_keys(key)):
            self.draft = draft.after_typing(symbol)
        elif key == " ":
            self.draft = draft.after_typing(EMPTY)
        elif key == Key.BACKSPACE:
            self.draft = draft.after_backspace()
        elif key == Key.DELETE:
            self.draft = draft.with_peg(draft.cursor, EMPTY)
        elif key in (Key.UP, Key.DOWN):
            self.draft = draft.with_cursor(draft.cursor + ARROW_STEPS[key])
        elif key == Key.LEFT and turns:
            # A finger goes on with Erase, from the end. A typist goes on from where they were.
            cursor = len(draft.holes) if self.is_touched else draft.cursor
            self.draft = draft.with_gaps_filled_from(turns[-1].guess).with_cursor(cursor)
        else:
            return False
        return True


class CodeEntryScreen(Screen):
    """A screen that takes a code. Its editor goes when it does, so a secret's entry leaves no trace."""

    flow: Flow
    editor: DraftEditor
    rules: Rules

    @property
    def turns(self) -> Turns:
        """The turns on the board. The Left key copies the last one's guess."""
        return ()

    def read_code(self, text: str) -> str:
        """Return the code that this text stands for, or raise `BadCode`."""
        return self.editor.read(self.rules, text)

    @abstractmethod
    def submit(self, code: str) -> None:
        """Use a code that the player has finished entering, and that has been checked."""

    def events_to_restore(self) -> list[Event]:
        return self.editor.events_to_restore()

    def submit_draft(self) -> None:
        """Check the draft and submit it as a code, because the player has pressed Done."""
        code = self.editor.read_code()
        if self.editor.has_doubtful_gaps:
            reason = _("Each empty hole would hold a blank. A blank counts as one more colour.")
            labels = _("Use blanks"), _("Go back")
            confirm(self.flow, _("Blanks in the empty holes?"), reason, labels, lambda: self.submit(code))
        else:
            self.submit(code)

    def handle(self, event: Event) -> None:
        """Edit the code being entered, or submit it on Enter or as a typed line. Show why a bad one fails."""
        self.message = Message()
        try:
            match event:
                case Press(Key.ENTER):
                    self.submit_draft()
                case _ if self.editor.overflows(event):
                    self.message = Message(_("Every hole is full. Press a peg to take it out."))
                case TypedLine(text) if text.startswith(":"):
                    self.message = not_a_command()
                case TypedLine(text):
                    self.submit(self.read_code(colours_as_keys(self.rules, text)))
                case _:
                    if not self.editor.edit(event, self.turns):
                        super().handle(event)
        except BadCode as error:
            self.show_error(error)
            if event == Press(Key.ENTER) and not any(self.editor.draft.holes):
                self.message = Message(self.message.text)  # most likely a double tap, so it isn't scolded
