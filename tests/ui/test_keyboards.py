"""Other layouts. The window's keys are as SDL reports them under X11."""

import locale

import pygame
import pytest
from textual import events

from pegwise.app.view.events import Key, Place, Press
from pegwise.ui.terminal.keyboard import key_meaning
from tests.clock import run_on_own_clock
from tests.hands import terminal, window
from tests.support import Player

SHIFT, CTRL, ALT_GR = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_MODE


def sent_by(player, *strokes):
    """Each stroke is a key's place, its plain character in the layout, its text, and the modifiers."""
    sent = []
    player.flow.send = lambda event: sent.append(event.key)

    async def run():
        async with window(player) as hands:
            for place, plain, text, mod, *held in strokes:
                scancode = getattr(pygame, f"KSCAN_{place}")
                hands.strike(scancode, ord(plain), text, mod=mod, release=not held)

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
    sent = sent_by(Player.playing(home, "4x6", "ABCD"), *strokes)
    assert list(zip(_STROKES, sent, strict=True)) == list(zip(_STROKES, meant, strict=True))


def test_a_name_takes_the_layouts_own_text_and_a_number_does_not(home):
    strokes = ("A", "ф", "ф", 0), ("2", "é", "é", 0), ("KP_4", "\0", "", 0)
    assert sent_by(Player(home).type("1"), *strokes) == ["ф", "é", "4"]
    assert sent_by(Player(home).type("l"), *strokes) == ["a", "2", "4"]


def test_a_held_sign_is_pressed_once_and_a_held_digit_repeats(home):
    strokes = [("1", "1", "!", SHIFT, "held")] * 3 + [("2", "2", "2", 0, "held")] * 2
    assert sent_by(Player.playing(home, "amiga", "12344"), *strokes) == ["!", "2", "2"]


@pytest.mark.parametrize(
    ("language", "name", "char", "meant"),
    [
        ("ru_RU", "ф", "ф", "a"),
        ("en_GB", "Ф", "Ф", "a"),
        ("ru_RU", "numero_sign", "№", "#"),
        ("ru_RU", "ctrl+с", None, Key.QUIT),
        ("el_GR", "σ", "σ", "s"),
        ("el_GR", "Σ", "Σ", "s"),
        ("el_GR", "semicolon", ";", "q"),
        ("fr_FR", "minus", "-", "6"),
        ("en_GB", "minus", "-", "-"),
        ("en_GB", "shift+enter", None, Key.ENTER),
        ("en_GB", "shift+backspace", None, Key.BACKSPACE),
        ("en_GB", "shift+space", None, " "),
        ("en_GB", "shift+tab", None, Key.UP),
        ("en_GB", "multiply", None, "*"),
    ],
)
def test_in_the_terminal_too(home, monkeypatch, language, name, char, meant):
    monkeypatch.setattr(locale, "setlocale", lambda category: f"{language}.UTF-8")
    assert key_meaning(events.Key(name, char), Player(home).view) == Press(meant)


def test_in_the_terminal_a_name_is_as_typed_and_ctrl_click_removes_a_peg(home):
    async def run():
        async with terminal(player) as hands:
            await hands.type("1Жора{Enter}12")
            await hands.post(events.MouseDown(None, *hands.find(Place(0)), 0, 0, 1, False, False, True))

    player = Player(home)
    run_on_own_clock(run())
    assert (player.view.status.split(",")[0], player.column) == ("Жора", ".2...")
