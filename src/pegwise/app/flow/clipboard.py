"""What the player is told after pressing a button that shares text. Only the front end knows how it went."""

from collections.abc import Callable
from enum import Enum

from pegwise.app.flow.screen import BACK, LEAVING, Screen
from pegwise.app.view.controls import Message, Tone
from pegwise.app.view.page import Page, Verbatim
from pegwise.app.view.views import Pace, View


class Delivery(Enum):
    SHARED = Message("Shared.", Tone.GOOD)
    COPIED = Message("Copied. Paste it into a message.", Tone.GOOD)
    # A terminal is asked to copy, and never answers.
    UNKNOWN = Message("Try pasting it. If your terminal didn't copy it, select it here.")
    FAILED = Message("It couldn't be copied for you. Select it here, and copy it yourself.")

    @property
    def has_arrived(self) -> bool:
        return self in (Delivery.SHARED, Delivery.COPIED)


class CopyByHand(Screen):
    """Shows a text that didn't reach the clipboard, alone on its page so that it is easy to select."""

    can_be_reopened = False  # that would share it again, unasked

    def __init__(self, text: str, why: Message, close: Callable[[], None]) -> None:
        page = Page((Verbatim(text),))
        self._view, self._close = View("Text to send", page, (BACK,), message=why, pace=Pace.GLANCE), close

    def view(self) -> View:
        return self._view

    def press(self, key: str) -> None:
        if key in LEAVING:
            self._close()
