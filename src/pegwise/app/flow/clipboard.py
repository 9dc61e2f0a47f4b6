"""What the player is told after pressing a button that shares text. Only the front end knows how it went."""

from enum import Enum

from pegwise.app.flow.screen import BACK
from pegwise.app.view.controls import Message, Tone
from pegwise.app.view.page import Page, Verbatim
from pegwise.app.view.views import View, WaitsFor


class Delivery(Enum):
    """How an attempt to share a text went. Each value is the message for the player."""

    SHARED = Message("Shared.", Tone.GOOD)
    COPIED = Message("Copied. Paste it into a message.", Tone.GOOD)
    # A terminal is asked to copy, and never answers.
    UNKNOWN = Message("Try pasting it. If your terminal didn't copy it, select it here.")
    FAILED = Message("It couldn't be copied for you. Select it here, and copy it yourself.")

    @property
    def has_succeeded(self) -> bool:
        return self in (Delivery.SHARED, Delivery.COPIED)


def copy_by_hand_view(text: str, delivery: Delivery) -> View:
    """Return a page with only a text that didn't reach the clipboard, so that the text is easy to select."""
    page = Page((Verbatim(text),))
    return View("Text to send", page, (BACK,), message=delivery.value, waits_for=WaitsFor.READING)
