"""Keyboards with other layouts. The keys are as SDL reports them under X11."""

import pygame

from pegwise.app.view.events import Key
from tests.clock import run_on_own_clock
from tests.support import Player
from tests.ui.drivers import open_window

SHIFT, CTRL, ALT_GR = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_MODE


def keys_sent_by(player, *strokes):
    """Strike keys in the window, and return the keys that reach the flow.

    A stroke is a key's place, its plain character in the layout, its text, the modifiers, and perhaps "held".
    """
    sent = []
    player.flow.send = lambda event: sent.append(event.key)

    async def run():
        async with open_window(player) as driver:
            for place, plain, text, mod, *held in strokes:
                scancode = getattr(pygame, f"KSCAN_{place}")
                driver.strike_key(scancode, ord(plain), text, mod=mod, release=not held)

    run_on_own_clock(run())
    return sent


_STROKES = {
    "Russian letter": (("A", "ф", "ф", 0), "a"),
    "Russian capital": (("D", "в", "В", SHIFT), "d"),
    "Russian Ctrl-E": (("E", "у", "у", CTRL), Key.QUIT),
    "Russian ?": (("7", "7", "?", SHIFT), "?"),
    "Russian #": (("3", "3", "№", SHIFT), "#"),
    "Greek letter": (("B", "β", "β", 0), "b"),
    "Greek Q": (("Q", ";", ";", 0), "q"),
    "Greek Ctrl-I": (("I", "ι", "ι", CTRL), Key.HELP),
    "AZERTY letter": (("Q", "a", "a", 0), "a"),
    "AZERTY digit": (("2", "é", "é", 0), "2"),
    "AZERTY zero": (("0", "à", "à", 0), "0"),
    "AZERTY shifted digit": (("1", "&", "1", SHIFT), "1"),
    "AZERTY ?": (("M", ",", "?", SHIFT), "?"),
    "AZERTY !": (("SLASH", "!", "!", 0), "!"),
    "AZERTY *": (("BACKSLASH", "*", "*", 0), "*"),
    "AZERTY #": (("3", '"', "#", ALT_GR), "#"),
    "AZERTY # on Windows": (("3", '"', "#", CTRL | pygame.KMOD_RALT), "#"),
    "AZERTY +": (("EQUALS", "=", "+", SHIFT), "+"),
    "Dvorak Ctrl-E": (("D", "e", "", CTRL), Key.QUIT),
    "keypad, Num Lock off": (("KP_4", "\0", "", 0), "4"),
    "keypad, Num Lock on": (("KP_0", "\0", "0", pygame.KMOD_NUM), "0"),
}


def test_in_the_window_a_key_means_the_same_on_every_layout(home):
    strokes, meant = zip(*_STROKES.values(), strict=True)
    sent = keys_sent_by(Player.playing(home, "4x6", "ABCD"), *strokes)
    assert list(zip(_STROKES, sent, strict=True)) == list(zip(_STROKES, meant, strict=True))


def test_a_name_takes_the_layouts_own_text_and_a_number_does_not(home):
    strokes = ("A", "ф", "ф", 0), ("2", "é", "é", 0), ("KP_4", "\0", "", 0)
    assert keys_sent_by(Player(home).choose("One player"), *strokes) == ["ф", "é", "4"]
    assert keys_sent_by(Player(home).choose("Psion game"), *strokes) == ["a", "2", "4"]


def test_a_held_sign_is_pressed_once_and_a_held_digit_repeats(home):
    strokes = [("1", "1", "!", SHIFT, "held")] * 3 + [("2", "2", "2", 0, "held")] * 2
    assert keys_sent_by(Player.playing(home, "amiga", "12344"), *strokes) == ["!", "2", "2"]
