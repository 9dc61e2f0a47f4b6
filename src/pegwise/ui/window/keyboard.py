"""Keys, on any layout. SDL tells of a key going down, and then of the text that it types, if any."""

from string import ascii_lowercase

import pygame

from pegwise.app.view.events import Key, Press
from pegwise.app.view.views import View
from pegwise.ui.keys import is_in_text_field, named_key_action
from pegwise.ui.scroll import Action

PASTE_KEY = "Ctrl-V"  # only the window can read the clipboard; a terminal pastes by itself

# These give what the American layout has at each scancode, or place on the keyboard.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_SHIFTED_DIGITS = dict(enumerate("!@#$%^&*()", pygame.KSCAN_1))
_KEYPAD = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
# Held down, any other named key would run through screen after screen, or past a warning.
_REPEATING = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE, " ")


class Keyboard:
    """Turns SDL's key and text events into actions, and ignores unwanted repeats of a held key."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._is_repeating = False
        self._last_down: pygame.Event | None = None  # the key whose text may come next

    def key_down(self, event: pygame.Event) -> Action | None:
        """Record that a key went down, and return its action unless that waits for the text that it types."""
        self._last_down, self._is_repeating = event, event.scancode in self._held
        self._held.add(event.scancode)
        # With Num Lock off, the keypad types no text.
        if digit := _keypad_digit(event):
            return Press(digit)
        chord = _chord_name(event)
        is_paste = chord in ("ctrl+v", "shift+insert")
        return self._drop_unsafe_repeat(Press(PASTE_KEY) if is_paste else named_key_action(chord))

    def key_up(self, event: pygame.Event) -> None:
        """Record that a key was released, so that its next press isn't taken for a repeat."""
        self._held.discard(event.scancode)
        self._last_down, self._is_repeating = None, False

    def text_typed(self, char: str, view: View) -> Action | None:
        """Return the action for a typed character, or None if `key_down` has dealt with its key."""
        down, self._last_down = self._last_down, None
        # Under X11, Ctrl with a Cyrillic or a Greek letter types the letter too.
        if down and (_keypad_digit(down) or _has_control(down)):
            return None
        if is_in_text_field(view):
            return Press(char)
        return self._drop_unsafe_repeat(Press(_intended_char(char, down, view) if down else char))

    def _drop_unsafe_repeat(self, action: Action | None) -> Action | None:
        """Return the action, or None if it comes from holding down a key that mustn't repeat."""
        if self._is_repeating and isinstance(action, Press):
            may_repeat = action.key in _REPEATING or (len(action.key) == 1 and action.key.isalnum())
            return action if may_repeat else None
        return action


def _keypad_digit(down: pygame.Event) -> str:
    """Return the digit of a keypad key, or an empty string for any other key."""
    # With Alt, the keypad spells a character by its number on Windows.
    return "" if down.mod & _ALT else _KEYPAD.get(down.scancode, "")


def _has_control(down: pygame.Event) -> bool:
    """Return whether Ctrl or Command was held with the key."""
    # AltGr arrives as Ctrl with Alt on Windows, and types text.
    return bool(down.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not down.mod & _ALT


def _chord_name(down: pygame.Event) -> str:
    """Return a key's name with its modifier, such as `ctrl+v`. A non-Latin letter goes by its position."""
    name = pygame.key.name(down.key).replace(" ", "")
    if name not in _LETTERS.values():
        name = _LETTERS.get(down.scancode, name)
    if _has_control(down):
        return f"ctrl+{name}"
    return f"shift+{name}" if down.mod & pygame.KMOD_SHIFT else name


def _intended_char(char: str, down: pygame.Event, view: View) -> str:
    """Return the letter, digit or sign that a key stands for, where its layout has something else on it."""
    if down.mod & _ALT:
        return char
    if down.scancode in _DIGITS:
        if not down.mod & pygame.KMOD_SHIFT:
            return _DIGITS[down.scancode]
        return char if char.isascii() else _SHIFTED_DIGITS[down.scancode]
    # AZERTY has its ? where the American layout has M.
    is_of_use = char.lower() in ascii_lowercase or any(button.key == char for button in view.buttons)
    is_shifted_sign = char.isascii() and down.mod & pygame.KMOD_SHIFT
    return char if is_of_use or is_shifted_sign else _LETTERS.get(down.scancode, char)
