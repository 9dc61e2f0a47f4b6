"""How the window and the terminal UI must both answer keys and the mouse."""

import functools

import pytest

from pegwise.app.view.controls import Table
from pegwise.app.view.events import Jot, MoveCaret, Nudge, Pick, Place
from tests.clock import run_on_own_clock
from tests.sizes import sized
from tests.support import MATCH_KEYS, Player
from tests.ui.drivers import open_terminal, open_window
from tests.ui.random_input import send_random_input


def on_both(test):
    """Make an asynchronous test run once in the window and once in the terminal UI."""

    @pytest.mark.parametrize("open_front_end", [open_window, open_terminal], ids=["window", "terminal"])
    @functools.wraps(test)
    def run(**fixtures):
        run_on_own_clock(test(**fixtures))

    return run


@on_both
async def test_a_match_by_keys(open_front_end, home):
    player = Player(home)
    async with open_front_end(player) as driver:
        await driver.type(MATCH_KEYS.removesuffix("{Enter}"))
        assert (player.body.rows[0][1:3], player.body.highlighted) == (("Bob", "2"), (0,))
        await driver.type("{Enter}")
        assert player.is_at_title


@on_both
async def test_a_game_by_mouse_alone(open_front_end, home):
    player = Player(home, secret="33070")
    async with open_front_end(player) as driver:
        await driver.choose("One player")
        await driver.choose("Start")
        for target in (Pick("3"), Place(0), Place(1), Place(2)):
            await driver.click(target)
        await driver.click(Place(2), right=True)
        await driver.drag(driver.centre_of(Pick("7")), driver.centre_of(Place(4)))
        assert player.draft_text == "33..7"
        await driver.choose("Done")
        assert player.body.turns == (("33007", (3, 2)),)

        await driver.click(driver.centre_of(Pick("3"), 0))  # in the first guess
        await driver.click(Place(0))
        await driver.drag(driver.centre_of(Pick("3"), 0), driver.centre_of(Place(1)))
        await driver.drag(driver.centre_of(Pick("7"), 0), driver.centre_of(Place(4)))
        await driver.drag(driver.centre_of(Place(4)), driver.centre_of(Place(3)))
        await driver.choose("Done")
        assert player.body.code == "33070"
        await driver.click((60, 8))  # the background
        assert any(isinstance(block, Table) for block in player.body.blocks)
        await driver.click((2, 0))
        assert player.is_at_title
        assert player.score_table() == [("Player 1", 2)]


@on_both
async def test_a_form_by_mouse_alone(open_front_end, home):
    player = Player(home)
    async with open_front_end(player) as driver:
        await driver.choose("Psion game")
        for arrow in (Nudge(0, 1), Nudge(1, -1), Nudge(1, -1)):
            await driver.click(arrow)
        await driver.choose("Start")
        assert player.body.spelling.rules.name == "5x4"


@on_both
async def test_a_double_click_costs_no_guess_and_does_not_dismiss_the_board(open_front_end, home):
    player = Player.playing(home, "amiga", "20000")
    async with open_front_end(player) as driver:
        done = driver.centre_of(player.events_by_label()["Done"])
        for guess in "12":
            await driver.type(guess)
            await driver.click(done)
            await driver.click(done, pause=0.15)
        assert (len(player.body.turns), player.body.code) == (2, "20000")


@pytest.mark.parametrize("board", sized(quick=["amiga", "12x26"], soak=["amiga", "bulls", "3x2", "12x26"]))
@on_both
async def test_the_palette_is_bottom_left_done_bottom_right_and_guesses_run_rightwards(
    open_front_end, home, board
):
    player = Player(home, board).choose("One player", "Start")
    rules = player.flow.board
    async with open_front_end(player) as driver:
        top, bottom, palette = (
            driver.centre_of(event) for event in (Place(0), Place(rules.holes - 1), Pick(rules.symbols[0]))
        )
        done, (width, height) = driver.centre_of(player.events_by_label()["Done"]), driver.size()
        assert top[0] == bottom[0] < width / 8
        assert top[1] < bottom[1] < palette[1] <= done[1] + 20
        assert palette[0] < width / 8 < width * 3 / 4 < done[0]
        assert all(0 < driver.centre_of(Pick(key))[0] < width and done[1] < height for key in rules.symbols)


@on_both
async def test_ctrl_i_and_ctrl_e(open_front_end, home):
    player = Player.playing(home, "4x6", "ABCD")
    async with open_front_end(player) as driver:
        await driver.press_key("ctrl+i")
        assert player.view.title == "How to play: 4 letters, A-F"
        await driver.type("{Esc}aaaa{Enter}{Ctrl-E}")
    assert player.flow.done
    assert len(player.store.unfinished_matches()) == 1


@on_both
async def test_random_input_is_safe(open_front_end, home):
    # The terminal is slow, so its quick run ends as soon as it has been round enough screens.
    enough = sized(quick=9, soak=None) if open_front_end is open_terminal else None
    assert len(await send_random_input(open_front_end, home, 1, sized(quick=250, soak=900), enough)) >= 9


@on_both
async def test_a_double_click_on_hint_does_not_get_past_the_warning(open_front_end, home):
    player = Player.playing(home, "amiga", "12344")
    async with open_front_end(player) as driver:
        await driver.choose("Hint")
        await driver.choose("Hint", pause=0.15)
        assert player.coach.asked == []
        await driver.choose("Hint")
        assert len(player.coach.asked) == 1


@on_both
async def test_notes_by_mouse_alone(open_front_end, home):
    player = Player.playing(home, "amiga", "12344")
    async with open_front_end(player) as driver:
        await driver.choose("Notes")
        for target in (Pick("3"), Place(1), Pick("4"), Jot("5", 4), Jot("5", 4), Jot("6")):
            await driver.click(driver.centre_of(target))
        notes = player.body.notes
        assert (notes.code["3"], notes.code["6"]) == (False, False)
        assert notes.holes == ({}, {"4": False}, {}, {}, {"5": True})


@on_both
async def test_a_long_page_scrolls_by_wheel_and_by_keys(open_front_end, home):
    async with open_front_end(Player(home).choose("Instructions")) as driver:
        top = driver.screen()
        for forth, back in (
            (lambda: driver.turn_wheel(down=True), lambda: driver.turn_wheel(down=False)),
            (lambda: driver.press_key("pagedown"), lambda: driver.press_key("pageup")),
            (lambda: driver.press_key("down"), lambda: driver.press_key("up")),
        ):
            await forth()
            assert driver.screen() != top
            await back()
            assert driver.screen() == top


@on_both
async def test_a_field_has_a_caret_that_keys_and_clicks_move(open_front_end, home):
    player = Player(home).choose("Two players")
    async with open_front_end(player) as driver:
        await driver.type("abc{Left}{Left}X")
        assert player.body.fields[0].text == "aXbc"
        await driver.press_key("home")
        await driver.type("{Delete}{Right}{Right}{Backspace}Y")
        await driver.press_key("end")
        await driver.type("Z")
        await driver.click(MoveCaret(1))
        await driver.type("-")
        assert player.body.fields[0].text == "X-YcZ"


@on_both
async def test_a_paste_of_several_lines_reaches_the_flow_whole(open_front_end, home, monkeypatch):
    player, sent = Player(home), []
    monkeypatch.setattr(player.flow, "send", sent.append)
    async with open_front_end(player) as driver:
        await driver.paste("1122\t1 0\n3344\t0 1\n")
    assert [event.text for event in sent] == ["1122\t1 0\n3344\t0 1\n"]


@on_both
async def test_keys_do_not_scroll_the_board_behind_a_dialog(open_front_end, home):
    player = Player.playing(home, "12x26", "AAAAAAAAAAAZ").guess(*["ZAAAAAAAAAAA"] * 20).type("#{Esc}")
    async with open_front_end(player) as driver:
        before = driver.screen()
        await driver.press_key("left")
        assert player.view.behind
        assert driver.screen() == before
