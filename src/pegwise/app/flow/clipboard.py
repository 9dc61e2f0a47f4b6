"""What the player is told after pressing a button that shares text. Only the front end knows how it went."""

from enum import Enum

from pegwise.app.view.controls import Message, Tone


class Delivery(Enum):
    """How an attempt to share a text went. Each value is the message for the player."""

    SHARED = Message("Shared.", Tone.GOOD)
    COPIED = Message("Copied. Paste it into a message.", Tone.GOOD)
    # A terminal is asked to copy, and never answers.
    UNKNOWN = Message("Try pasting it. If your terminal didn't copy it, select it here.")
    FAILED = Message("It couldn't be copied for you. Select it here, and copy it yourself.")
