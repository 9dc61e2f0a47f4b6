import shutil
import subprocess
import sys

import pygame
import pytest

from pegwise.app.view.events import Key, Press
from pegwise.ui import paint
from pegwise.ui.window import fonts
from tests.clock import run_on_own_clock
from tests.hands import window
from tests.support import Player, pegwise


def in_window(player, steps):
    async def run():
        async with window(player) as hands:
            await steps(hands)

    run_on_own_clock(run())


def test_a_held_enter_does_not_dismiss_the_finished_board(home):
    async def steps(hands):
        await hands.type("12344")
        for _ in range(5):
            await hands.key("enter", release=False)
        assert hands.player.body.code == "12344"

    in_window(Player.playing(home, "amiga", "12344"), steps)


def test_it_draws_only_on_a_change_and_buttons_answer_the_mouse(home):
    async def steps(hands):
        def shade():
            x, y = hands.find(Press(Key.ENTER))
            return tuple(hands.app.window.get_surface().get_at((x, y - 16)))

        assert not hands.app.step()
        resting = shade()
        await hands.move(hands.find(Press(Key.ENTER)))
        hovered = shade()
        await hands.mouse(hands.find(Press(Key.ENTER)), down=True)
        assert len({resting, hovered, shade()}) == 3

    in_window(Player.playing(home, "amiga", "12344"), steps)


def test_closing_the_window_keeps_the_game(home):
    async def steps(hands):
        hands.post(pygame.QUIT)

    player = Player.playing(home, "amiga", "12344").guess("11111")
    in_window(player, steps)
    assert player.flow.done
    assert len(player.store.unfinished()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="uses signals")
def test_sigterm_closes_the_real_window_which_never_loaded_the_engine():
    script = """if True:
        import signal, sys
        from pegwise import cli
        from pegwise.ui.window.app import WindowApp

        draw = WindowApp.draw
        WindowApp.draw = lambda app: (draw(app), signal.raise_signal(signal.SIGTERM))
        print(cli.main(["play", "--ui", "window"]), sorted({"numpy", "textual"} & set(sys.modules)))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("0 []\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_an_explicit_window_is_an_error(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = pegwise("--ui", "window")
    assert done.returncode == 2
    assert done.stderr.splitlines() == [
        "pegwise: No window can open: there is no display. Use --ui terminal or --ui plain."
    ]


@pytest.mark.parametrize("text", ["\0", "\u200b", "\u200d", "\u0301", "[/x]", "👩\u200d🚀", "\U000f0000", ""])
def test_any_text_can_be_drawn(text):
    pygame.font.init()
    assert fonts.render(text, 20, paint.WHITE).height == fonts.render("A", 20, paint.WHITE).height


@pytest.mark.parametrize("pair", ["ЖЩ", "李明", "مح", "🎉🚀"])
def test_other_scripts_are_not_drawn_as_boxes(pair):
    pygame.font.init()
    charset = " ".join(f"{ord(char):x}" for char in pair)
    if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", f":charset={charset}"])):
        pytest.skip("fontconfig knows of no font for the script")
    one, other = (pygame.image.tobytes(fonts.render(char, 24, paint.WHITE), "RGBA") for char in pair)
    assert one != other


def test_a_challenge_can_be_pasted_by_mouse(home):
    async def steps(hands):
        pygame.scrap.put_text("PWA-3TNK-KCWH-FRV")
        await hands.click(Press("Ctrl-V"))
        await hands.click(Press(""))
        assert hands.player.view.title == "Challenge"

    in_window(Player(home).type("f"), steps)
