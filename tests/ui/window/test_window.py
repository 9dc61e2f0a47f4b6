import shutil
import subprocess
import sys

import pygame
import pytest

from pegwise.app.view.events import Press
from pegwise.ui import paint
from pegwise.ui.window import fonts
from tests.clock import run_on_own_clock
from tests.support import Player, run_pegwise
from tests.ui.drivers import open_window


def run_in_window(player, steps):
    """Show the player's game in a window, and await `steps(driver)`."""

    async def run():
        async with open_window(player) as driver:
            await steps(driver)

    run_on_own_clock(run())


def test_a_held_enter_does_not_dismiss_the_finished_board(home):
    async def steps(driver):
        await driver.type("12344")
        for _ in range(5):
            await driver.press_key("enter", release=False)
        assert driver.player.body.code == "12344"

    run_in_window(Player.playing(home, "amiga", "12344"), steps)


def test_it_draws_only_on_a_change_and_buttons_answer_the_mouse(home):
    async def steps(driver):
        x, y = done = driver.centre_of(driver.player.events_by_label()["Done"])

        def shade():
            return tuple(driver.app.window.get_surface().get_at((x, y - 16)))

        assert not driver.app.step()
        resting = shade()
        await driver.move_mouse(done)
        hovered = shade()
        await driver.use_button(done, down=True)
        assert len({resting, hovered, shade()}) == 3

    run_in_window(Player.playing(home, "amiga", "12344"), steps)


def test_a_peg_its_marks_and_the_code_move_for_less_than_half_a_second(home):
    async def steps(driver):
        for keys in ("1", "2344{Enter}"):
            driver.screen()
            await driver.type(keys)
            assert driver.app.step()
            driver.player.seconds += 0.49
            driver.app.step()
            assert not driver.app.step()

    run_in_window(Player.playing(home, "amiga", "12344"), steps)


def test_closing_the_window_keeps_the_game(home):
    async def steps(driver):
        driver.post(pygame.QUIT)

    player = Player.playing(home, "amiga", "12344").guess("11111")
    run_in_window(player, steps)
    assert player.flow.done
    assert len(player.store.unfinished_matches()) == 1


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
    done = run_pegwise("--ui", "window")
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
    async def steps(driver):
        pygame.scrap.put_text("PWA-3TNK-KCWH-FRV")
        await driver.click(Press("Ctrl-V"))  # the Paste button, which only the window has
        await driver.choose("Start")
        assert driver.player.view.title == "Challenge"

    run_in_window(Player(home).choose("Friends", "Friend's challenge"), steps)
