"""Keyboards with other layouts."""

import locale

import pytest
from textual import events

from pegwise.app.view.events import Key, Place, Press
from pegwise.ui.terminal.keyboard import key_action
from tests.clock import run_on_own_clock
from tests.support import Player
from tests.ui.drivers import open_terminal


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
def test_in_the_terminal_a_key_means_the_same_on_every_layout(home, monkeypatch, language, name, char, meant):
    monkeypatch.setattr(locale, "setlocale", lambda category: f"{language}.UTF-8")
    assert key_action(events.Key(name, char), Player(home).view) == Press(meant)


def test_in_the_terminal_a_name_is_as_typed_and_ctrl_click_removes_a_peg(home):
    async def run():
        async with open_terminal(player) as driver:
            await driver.type("Жора{Enter}12")
            await driver.post(
                events.MouseDown(None, *driver.centre_of(Place(0)), 0, 0, 1, False, False, True)
            )

    player = Player(home).choose("One player")
    run_on_own_clock(run())
    assert (player.view.status.split(",")[0], player.draft_text) == ("Жора", ".2...")
