"""What the window and the terminal UI must both do."""

import functools

import pytest

from pegwise.app.flow.forms import SUBMIT
from pegwise.app.view.controls import Table
from pegwise.app.view.events import Jot, Key, MoveCaret, Nudge, Pick, Place, Press
from tests.clock import run_on_own_clock
from tests.hands import monkey, terminal, window
from tests.support import MATCH, Player

DONE = Press(Key.ENTER)


def on_both(test):
    @pytest.mark.parametrize("front_end", [window, terminal])
    @functools.wraps(test)
    def run(**fixtures):
        run_on_own_clock(test(**fixtures))

    return run


@on_both
async def test_a_match_by_keys(front_end, home):
    player = Player(home)
    async with front_end(player) as hands:
        await hands.type(MATCH.removesuffix("{Enter}"))
        assert (player.body.rows[0][1:3], player.body.highlighted) == (("Bob", "2"), (0,))
        await hands.type("{Enter}")
        assert player.at_title


@on_both
async def test_a_game_by_mouse_alone(front_end, home):
    player = Player(home, secret="33070")
    async with front_end(player) as hands:
        for target in (Press("1"), Press(SUBMIT), Pick("3"), Place(0), Place(1), Place(2)):
            await hands.click(target)
        await hands.click(Place(2), right=True)
        await hands.drag(hands.find(Pick("7")), hands.find(Place(4)))
        assert player.column == "33..7"
        await hands.click(DONE)
        assert player.body.turns == (("33007", (3, 2)),)

        await hands.click(hands.find(Pick("3"), 0))  # in the first guess
        await hands.click(Place(0))
        await hands.drag(hands.find(Pick("3"), 0), hands.find(Place(1)))
        await hands.drag(hands.find(Pick("7"), 0), hands.find(Place(4)))
        await hands.drag(hands.find(Place(4)), hands.find(Place(3)))
        await hands.click(DONE)
        assert player.body.code == "33070"
        await hands.click((40, 8))
        assert any(isinstance(block, Table) for block in player.body.blocks)
        await hands.click((2, 0))
        assert player.at_title
        assert player.table() == [("Player 1", 2)]


@on_both
async def test_a_form_by_mouse_alone(front_end, home):
    player = Player(home)
    async with front_end(player) as hands:
        for target in (
            Press("L") if front_end is window else hands.entry("L"),
            Nudge(0, 1),
            Nudge(1, -1),
            Nudge(1, -1),
            Press(SUBMIT),
        ):
            await hands.click(target)
        assert player.body.spelling.rules.name == "5x4"


@on_both
async def test_a_double_click_costs_no_guess_and_does_not_dismiss_the_board(front_end, home):
    player = Player.playing(home, "amiga", "20000")
    async with front_end(player) as hands:
        done = hands.find(DONE)
        for guess in "12":
            await hands.type(guess)
            await hands.click(done)
            await hands.click(done, pause=0.15)
        assert (len(player.body.turns), player.body.code) == (2, "20000")


@pytest.mark.parametrize("board", ["amiga", "bulls", "3x2", "12x26"])
@on_both
async def test_the_palette_is_bottom_left_done_bottom_right_and_guesses_run_rightwards(
    front_end, home, board
):
    player = Player(home, board).type("1{Enter}")
    rules = player.flow.board
    async with front_end(player) as hands:
        top, bottom, palette = (
            hands.find(each) for each in (Place(0), Place(rules.holes - 1), Pick(rules.symbols[0]))
        )
        done, (width, height) = hands.find(DONE), hands.size()
        assert top[0] == bottom[0] < width / 8
        assert top[1] < bottom[1] < palette[1] <= done[1] + 20
        assert palette[0] < width / 8 < width * 3 / 4 < done[0]
        assert all(0 < hands.find(Pick(key))[0] < width and done[1] < height for key in rules.symbols)


@on_both
async def test_ctrl_i_and_ctrl_e(front_end, home):
    player = Player.playing(home, "4x6", "ABCD")
    async with front_end(player) as hands:
        await hands.key("ctrl+i")
        assert player.view.title == "How to play: 4 letters, A-F"
        await hands.type("{Esc}aaaa{Enter}{Ctrl-E}")
    assert player.flow.done
    assert len(player.store.unfinished()) == 1


@on_both
async def test_random_input_is_safe(front_end, home):
    assert len(await monkey(front_end, home, seed=1, count=900 if front_end is window else 400)) > 8


@on_both
async def test_a_double_click_on_hint_does_not_get_past_the_warning(front_end, home):
    player = Player.playing(home, "amiga", "12344")
    async with front_end(player) as hands:
        await hands.click(Press("?"))
        await hands.click(Press("?"), pause=0.15)
        assert player.coach.asked == []
        await hands.click(Press("?"))
        assert len(player.coach.asked) == 1


@on_both
async def test_notes_by_mouse_alone(front_end, home):
    player = Player.playing(home, "amiga", "12344")
    async with front_end(player) as hands:
        await hands.click(Press("*"))
        for target in (Pick("3"), Place(1), Pick("4"), Jot("5", 4), Jot("5", 4), Jot("6")):
            await hands.click(hands.find(target))
        notes = player.body.notes
        assert (notes.code["3"], notes.code["6"]) == (False, False)
        assert notes.holes == ({}, {"4": False}, {}, {}, {"5": True})


@on_both
async def test_a_long_page_scrolls_by_wheel_and_by_keys(front_end, home):
    async with front_end(Player(home).type("i")) as hands:
        top = hands.screen()
        for forth, back in (
            (lambda: hands.wheel(down=True), lambda: hands.wheel(down=False)),
            (lambda: hands.key("pagedown"), lambda: hands.key("pageup")),
            (lambda: hands.key("down"), lambda: hands.key("up")),
        ):
            await forth()
            assert hands.screen() != top
            await back()
            assert hands.screen() == top


@on_both
async def test_a_field_has_a_caret_that_keys_and_clicks_move(front_end, home):
    player = Player(home).type("2")
    async with front_end(player) as hands:
        await hands.type("abc{Left}{Left}X")
        assert player.body.fields[0].text == "aXbc"
        await hands.key("home")
        await hands.type("{Delete}{Right}{Right}{Backspace}Y")
        await hands.key("end")
        await hands.type("Z")
        await hands.click(MoveCaret(1))
        await hands.type("-")
        assert player.body.fields[0].text == "X-YcZ"


@on_both
async def test_a_paste_of_several_lines_reaches_the_flow_whole(front_end, home, monkeypatch):
    player, sent = Player(home), []
    monkeypatch.setattr(player.flow, "send", sent.append)
    async with front_end(player) as hands:
        await hands.paste("1122\t1 0\n3344\t0 1\n")
    assert [event.text for event in sent] == ["1122\t1 0\n3344\t0 1\n"]
