"""What every screen can do."""

from abc import ABC, abstractmethod

from pegwise.advice.questions import Answer
from pegwise.core.rules import Rules
from pegwise.view.controls import Button, Message, Tone, Weight
from pegwise.view.events import Event, Key, Line, Press
from pegwise.view.page import Block
from pegwise.view.views import View

BACK = Button("Back", Key.ESC)
CONTINUE = Button("Continue", Key.ENTER, Weight.MAIN)
INSTRUCTIONS = Button("Instructions", Key.HELP, Weight.LINK)
TRY_AGAIN = Button("Try again", Key.ENTER, Weight.MAIN)
LEAVING = (Key.ENTER, Key.ESC)


class Screen(ABC):
    """It gives a view, and ignores any event that means nothing to it."""

    message = Message()
    guide: tuple[Block, ...] = ()  # instructions of its own, where the game's keys and scores don't apply
    is_instructions = False
    takes_tab = False
    takes_challenges = False  # pasted, or typed as a line

    @property
    def rules(self) -> Rules | None:
        """The board that it is about, if any."""
        return None

    @property
    def rules_to_explain(self) -> Rules | None:
        """Those that the instructions give while it is open."""
        return self.rules

    @property
    def bookmark(self) -> str:
        """What leads back to it after a restart, if anything does."""
        return ""

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def press(self, key: str) -> None:
        """A `Key`, or a character in upper case."""

    def handle(self, event: Event) -> None:
        match event:
            case Press(key):
                self.press(key.upper() if len(key) == 1 and key.isascii() else key)
            case Line():
                self.message = Message("That isn't a choice. Type one of the keys in the list.", Tone.BAD)
            case _:
                pass

    def entered(self) -> None:  # noqa: B027
        """This screen has come to the top, for the first time or again."""

    def tick(self) -> bool:
        """Time has passed. True if that changed anything."""
        return False

    def answered(self, answer: Answer) -> None:  # noqa: B027
        """The coach has answered this screen's question."""

    def complain(self, error: Exception) -> None:
        self.message = Message(str(error), Tone.BAD)
