"""Screens on which a code is entered, peg by peg or as a line."""

from abc import abstractmethod

from pegwise.app.flow.entry.editor import DraftEditor
from pegwise.app.flow.screen import Screen
from pegwise.app.view.controls import Message, Tone
from pegwise.app.view.draft import EMPTY
from pegwise.app.view.events import Event, Fill, Key, Press, TypedLine
from pegwise.core.errors import BadCode
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, read_guess

NOT_A_COMMAND = Message("That is not a command. Type :help to see them.", Tone.BAD)
_FULL = Message("The row is full. Tap a peg in it to take it out.")


class CodeEntryScreen(Screen):
    """A screen that takes a code. Its editor goes when it does, so a secret's entry leaves no trace."""

    editor: DraftEditor
    rules: Rules

    @property
    def turns(self) -> Turns:
        """The turns on the board. The Left key copies the last one's guess."""
        return ()

    def read_code(self, text: str) -> str:
        """Return the guess that this text stands for, or raise `BadCode`. A subclass may read a secret."""
        return read_guess(self.rules, text)

    @abstractmethod
    def submit(self, code: str) -> None:
        """Use a code that the player has finished entering, and that has been checked."""

    def events_to_restore(self) -> list[Event]:
        return self.editor.events_to_restore()

    def submit_draft(self) -> None:
        """Check the draft and submit it as a code, because the player has pressed Done."""
        self.submit(self.read_code(self.editor.read_code()))

    def handle(self, event: Event) -> None:
        self.message = Message()
        try:
            match event:
                case Press(Key.ENTER):
                    self.submit_draft()
                case Fill() if EMPTY not in self.editor.draft.holes:
                    self.message = _FULL
                case TypedLine(text) if text.startswith(":"):
                    self.message = NOT_A_COMMAND
                case TypedLine(text):
                    self.submit(self.read_code(text))
                case _:
                    if not self.editor.edit(event, self.turns):
                        super().handle(event)
        except BadCode as error:
            self.show_error(error)
            if event == Press(Key.ENTER) and not any(self.editor.draft.holes):
                self.message = Message(self.message.text)  # most likely a double tap, so it isn't scolded
