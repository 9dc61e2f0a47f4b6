"""The base class of every screen, the buttons that many share, and screens that are only read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Event, Key, Press, TypedLine
from pegwise.app.view.page import Block, Page
from pegwise.app.view.views import Look, View, WaitsFor
from pegwise.coach.values.questions import Answer
from pegwise.core.rules import Rules
from pegwise.wording.messages import _

CLOSE_KEYS = (Key.ENTER, Key.ESC)
ARROW_STEPS: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1}

# A screen's address is the JSON values from which it is opened again after a reload. Most have none.
ScreenAddress = Sequence[Any]


def back_link() -> Button:
    return back_button()._replace(weight=Weight.LINK)


def back_button() -> Button:
    # Translators: This button goes back to the screen before.
    return Button(_("Back"), Key.ESC)


def leave_link() -> Button:
    # Translators: This button leaves a game or a lesson.
    return Button(_("Leave"), Key.ESC, Weight.LINK)


def continue_button() -> Button:
    return Button(_("Continue"), Key.ENTER, Weight.MAIN)


def instructions_link() -> Button:
    return Button(_("Instructions"), Key.HELP, Weight.LINK)


def try_again_button() -> Button:
    return Button(_("Try again"), Key.ENTER, Weight.MAIN)


class Screen(ABC):
    """One screen of the game. It returns a view, and ignores any event that means nothing to it."""

    message = Message()
    rules: Rules | None = None  # the board that the screen is about, if any
    own_instructions: tuple[Block, ...] = ()  # for a screen where the game's keys and scores don't apply
    look: Look | None = None  # its own, unless the player has chosen one. None is that of the screen under it
    is_instructions = False
    takes_tab = False  # otherwise Tab opens the instructions
    takes_links = False  # whether a challenge or daily link may be pasted or typed here
    awaits_games = False  # it stays open under a game that is started from it, and Back returns to it
    address: ScreenAddress = ()
    can_be_reopened = True  # after a reload, by the event that opened it
    opened_by: Event | None = None

    @property
    def rules_to_explain(self) -> Rules | None:
        """The rules that the instructions give while this screen is open."""
        return self.rules

    def replayable_event(self, event: Event) -> Event:
        """Return the event to put in a bookmark for this one: the same act, whatever was selected."""
        return event

    def events_to_restore(self) -> list[Event]:
        """Return the events that would restore this screen's state after a reload, and save nothing."""
        return []

    @abstractmethod
    def view(self) -> View:
        """Return what a front end should draw for this screen now."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Act on a key press. `key` is a `Key`, or a character in upper case."""

    def handle(self, event: Event) -> None:
        """Act on any event, or raise `BadInput` for the flow to show. By default a key goes to `press`."""
        match event:
            case Press(key):
                self.press(key.upper() if len(key) == 1 and key.isascii() else key)
            case TypedLine():
                self.message = Message(_("That isn't a choice. Type one of the keys in the list."), Tone.BAD)
            case _:
                pass

    def on_show(self) -> None:  # noqa: B027
        """React to this screen's coming to the top of the stack, for the first time or again."""

    def on_close(self) -> None:  # noqa: B027
        """React to this screen's having left the stack, by whatever route."""

    def on_shared(self) -> None:  # noqa: B027
        """React to the player's having sent a challenge or a result from this screen."""

    def tick(self) -> bool:
        """Do whatever is due as time passes, and return whether that changed anything."""
        return False

    def on_answer(self, answer: Answer) -> None:  # noqa: B027
        """Take the coach's answer to this screen's question."""

    def show_error(self, error: Exception) -> None:
        self.message = Message(str(error), Tone.BAD)


class StaticScreen(Screen):
    """A page that is only read. Enter or Esc calls `close`. With `over`, it is drawn over that screen."""

    def __init__(
        self,
        title: str,
        blocks: Sequence[Block],
        button: Button,
        close: Callable[[], None],
        over: Screen | None = None,
    ) -> None:
        self._view = View(title, Page(tuple(blocks)), (button,), waits_for=WaitsFor.READING)
        self._close, self._over = close, over

    def view(self) -> View:
        return self._view._replace(message=self.message, behind=self._over.view() if self._over else None)

    def press(self, key: str) -> None:
        if key in CLOSE_KEYS:
            self._close()


class NoticeScreen(StaticScreen):
    """A report of something that has just happened. A reload mustn't reopen it by doing that thing again."""

    can_be_reopened = False
