"""Keys, on any layout. SDL tells of a key going down, and then of the text that it types, if any."""

from string import ascii_lowercase

import pygame

from pegwise.app.view.controls import Button
from pegwise.app.view.events import Key, Press
from pegwise.app.view.views import View
from pegwise.ui.keys import meaning, takes_text
from pegwise.ui.scroll import Gesture

PASTE = Button("Paste", "Ctrl-V")  # only the window can read the clipboard; a terminal pastes by itself

# What each place on the keyboard, or scancode, has on it in the American layout.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_SHIFTED_DIGITS = dict(enumerate("!@#$%^&*()", pygame.KSCAN_1))
_KEYPAD = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
# Held down, any other named key would run through screen after screen, or past a warning.
_REPEATING = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE, " ")


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._is_repeating = False
        self._down: pygame.Event | None = None  # the key whose text may come next

    def down(self, event: pygame.Event) -> Gesture | None:
        self._down, self._is_repeating = event, event.scancode in self._held
        self._held.add(event.scancode)
        # With Num Lock off, the keypad types no text.
        if digit := _keypad_digit(event):
            return Press(digit)
        chord = _chord(event)
        return self._unless_held(Press(PASTE.key) if chord in ("ctrl+v", "shift+insert") else meaning(chord))

    def up(self, event: pygame.Event) -> None:
        self._held.discard(event.scancode)
        self._down, self._is_repeating = None, False

    def typed(self, char: str, view: View) -> Gesture | None:
        down, self._down = self._down, None
        # Under X11, Ctrl with a Cyrillic or a Greek letter types the letter too.
        if down and (_keypad_digit(down) or _has_control(down)):
            return None
        if takes_text(view):
            return Press(char)
        return self._unless_held(Press(_as_meant(char, down, view) if down else char))

    def _unless_held(self, meant: Gesture | None) -> Gesture | None:
        if self._is_repeating and isinstance(meant, Press):
            return meant if meant.key in _REPEATING or (len(meant.key) == 1 and meant.key.isalnum()) else None
        return meant


def _keypad_digit(down: pygame.Event) -> str:
    # With Alt, the keypad spells a character by its number on Windows.
    return "" if down.mod & _ALT else _KEYPAD.get(down.scancode, "")


def _has_control(down: pygame.Event) -> bool:
    # AltGr arrives as Ctrl with Alt on Windows, and types text.
    return bool(down.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not down.mod & _ALT


def _chord(down: pygame.Event) -> str:
    name = pygame.key.name(down.key).replace(" ", "")
    if name not in _LETTERS.values():
        name = _LETTERS.get(down.scancode, name)
    if _has_control(down):
        return f"ctrl+{name}"
    return f"shift+{name}" if down.mod & pygame.KMOD_SHIFT else name


def _as_meant(char: str, down: pygame.Event, view: View) -> str:
    """The letter, digit or sign that a key stands for, where its layout has put something else on it."""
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
