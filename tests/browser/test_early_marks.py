"""The page marks guesses until Python has started, and Python then takes the game over."""

import pytest

from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import NAMED
from pegwise.formats.challenges.texts import write_challenge
from tests.browser.conftest import NOON
from tests.browser.host import COACH, GAME_CODE, OFFLINE_COPY, PYTHON
from tests.browser.previews import (
    close_with_previews,
    guess_on_preview,
    let_game_start,
    open_preview,
    tap_preview,
    wait_for_previews,
)
from tests.browser.tab import challenge_link
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")
CLASSIC = challenge_link("classic", "1234")
# Each element's classes are sorted, since their order doesn't matter.
READ_SCREEN = """() => {
    const screen = document.querySelector(".live .screen").cloneNode(true);
    for (const each of screen.querySelectorAll("[class]")) {
        each.setAttribute("class", [...each.classList].sort().join(" "));
    }
    return screen.innerHTML.split("<");
}"""


def guesses_of(tab):
    return [turn.split()[1].rstrip(":") for turn in tab.turns]


def assert_no_jump(host, tab):
    """Let Python start, and assert that it draws just what the page had, in the very same elements."""
    drawn = tab.page.evaluate(READ_SCREEN)
    row = tab.find(".latest").element_handle()
    assert let_game_start(host, tab).page.evaluate(READ_SCREEN) == drawn
    assert row.evaluate("row => row.isConnected")


def test_a_stranger_is_greeted_and_has_marks_explained_with_nothing_but_the_page(host, new_tab):
    link = f"#challenge={write_challenge(NAMED['classic'], '1234', Rival('<i>Kim $&', 4))}"
    tab = open_preview(host, new_tab(), link, without="game.js")
    assert tab.message.startswith("<i>Kim $& took 4 guesses. Find the hidden code.")
    assert tap_preview(tab, "blue 5", "Done").message == "Fill every hole first."
    assert tap_preview(tab, "blue 5", "purple 6", "purple 6").message == "Now press Done."
    tap_preview(tab, "Done", "red 1", "red 1", "orange 2", "orange 2", "Done")
    assert tab.turns == ["1. 5566: 0 exact, 0 misplaced", "2. 1122: 1 exact, 1 misplaced"]
    assert "one white mark for a right peg in the wrong hole" in tab.find(".stage .bubble").text_content()
    assert tab.page.locator("#news").text_content().count("2. 1122") == 1
    assert tap_preview(tab, "Copy", "Done").message.startswith("You have already played that guess.")
    tap_preview(tab, "Erase", "Erase", "Erase", "Erase")
    assert_no_jump(host, tab)
    assert tab.page.locator("#news").text_content().count("2. 1122") == 1
    assert tab.page.evaluate("localStorage['pegwise journal']") == "[]"


@pytest.mark.parametrize("board", sized(quick=["bulls"], soak=[*NAMED]))
def test_a_daily_is_drawn_just_as_python_draws_it(host, new_tab, board):
    rules = NAMED[board]
    guesses = [rules.symbols[start : start + rules.holes] for start in (0, 1)]
    tab = guess_on_preview(open_preview(host, new_tab(), f"#daily={board}"), *guesses)
    assert guesses_of(tab) == guesses
    assert_no_jump(host, tab)


def test_a_reload_a_closed_tab_and_a_second_tab_neither_give_a_guess_nor_lose_one(host, new_tab):
    tab = new_tab()
    tab.page.add_init_script("crypto.getRandomValues = () => [100n]")  # so that no guess here wins
    guess_on_preview(tap_preview(open_preview(host, tab, without=PYTHON), "Play"), "1111")
    tab.page.reload()
    marked = guess_on_preview(tab, "2222").turns
    tab.close()
    first = guess_on_preview(open_preview(host, new_tab(), without=PYTHON), "3333")
    second = new_tab()
    second.page.goto(second.address)
    guess_on_preview(first, "4444")
    second.expire_timeouts().page.get_by_role("button", name="Play here").click()
    first.page.get_by_role("button", name="Play here").wait_for()
    assert second.wait_for_element(".live .hole").find(".bubble").count() == 0
    assert len(guess_on_preview(second, "5555").turns) == 5
    let_game_start(host, second)
    assert second.turns[:2] == marked
    assert guesses_of(second) == ["1111", "2222", "3333", "4444", "5555"]


def test_a_daily_won_before_a_failed_download_counts_and_is_not_started_again(host, new_tab):
    code = daily_code(NAMED["classic"], NOON.date())
    tab = tap_preview(open_preview(host, new_tab(), without=PYTHON), "Today's code")
    assert guess_on_preview(tab, "1122", code).message == "You cracked it! Your result is on its way."
    assert tab.find(".status").text_content() == "Classic"
    assert tab.find(".code.shown .spoken").text_content() == f"The code: {code}"
    host.lost = (PYTHON,)
    host.release()
    tab.page.get_by_role("button", name="Try again").wait_for()
    host.lost = (COACH, OFFLINE_COPY)
    tab.close()
    tab = open_preview(host, new_tab(), "#daily=classic")
    assert (len(tab.turns), tab.find(".hole").count()) == (2, 0)
    let_game_start(host, tab).wait_for_text("Cracked in 2")
    assert "1 day running" in tab.go_to_title().find(".daily").inner_text()
    close_with_previews(tab.follow(CLASSIC).guess("1234").go_to_title())
    for link in "#daily=classic", CLASSIC:
        tab = open_preview(host, new_tab(), link, without=PYTHON)
        assert tab.find(".hole").count() == 0
        tab.close()


def test_continue_goes_on_from_a_hint_and_notes_and_a_wish_is_kept(host, new_tab):
    host.lost = (OFFLINE_COPY,)
    tab = new_tab().open(CLASSIC).guess("1155").choose("Hint", "Give me a hint").wait_for_coach()
    close_with_previews(tab.type("*{Down}11{Enter}"))
    tab = tap_preview(open_preview(host, new_tab()), "Continue")
    assert tab.find(".message.hint").count() == 1
    tap_preview(tab, "Hint", "orange 2", "orange 2")
    assert (tab.message, tab.draft) == ("Your hint is on its way. You can go on guessing.", "122.")
    tap_preview(tab, "orange 2", "Done")
    assert (guesses_of(tab), tab.draft) == (["1155", "1222"], "1...")
    assert_no_jump(host, tab)

    wait_for_previews(tab.type("{Down}3"))
    host.hold_back(GAME_CODE)
    tab.page.reload()
    tap_preview(tab, "yellow 3", "yellow 3", "Done", "Instructions")
    assert (len(tab.turns), tab.message) == (3, "That button will work in a moment. You can go on guessing.")
    let_game_start(host, tab).wait_for_text("How to play")
    assert guesses_of(tab.choose("Back")) == ["1155", "1222", "1333"]


def test_a_picked_colour_stays_through_a_reload_and_an_early_guess(host, new_tab):
    tab = new_tab().open(challenge_link("amiga", "12345")).guess("11111")
    tab.spot("symbol:2").click()
    wait_for_previews(tab.settle())
    host.hold_back(GAME_CODE)
    tab.page.reload()
    tab.wait_for_element(".live .hole").spot("hole:1").click()
    assert tab.draft == ".2..."
    tab.spot("hole:0").tap()
    guess_on_preview(tab, "33333")
    assert tab.find(".symbol.picked").get_attribute("id") == "symbol-2"
    assert let_game_start(host, tab).find(".symbol.picked").get_attribute("id") == "symbol-2"


def test_another_link_with_the_same_code_and_a_damaged_journal_are_left_to_python(host, new_tab):
    tab = guess_on_preview(open_preview(host, new_tab(), CLASSIC, without=PYTHON), "1122")
    tab.page.goto(f"{tab.address}icon.svg")
    reply = f"#challenge={write_challenge(NAMED['classic'], '1234', Rival('Kim', 4))}"
    assert open_preview(host, tab, reply, without=PYTHON).find(".hole").count() == 0
    tab.page.evaluate("localStorage['pegwise journal'] = '[null, {\"link\": 5}]'")
    tab.page.reload()
    tab.page.get_by_role("status").get_by_text("Loading the game").wait_for()
    assert let_game_start(host, tab).message.startswith("Kim took 4 guesses.")


def test_stray_presses_before_python_neither_block_a_game_nor_break_into_it(host, new_tab):
    tab = tap_preview(open_preview(host, new_tab()), "Learn", "Play", "red 1", "Leave", "Today's code")
    guess_on_preview(tab, "1122")
    tap_preview(tab, "Notes", "yellow 3")
    assert (tab.title, tab.draft, tab.message) == ("Today's code", "3...", "")
    assert_no_jump(host, tab)
    assert tab.choose("Leave", "Save for later").is_at_title


def test_a_guess_that_cant_be_written_down_gets_no_marks_from_the_page(host, new_tab):
    tab = new_tab()
    tab.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    assert guess_on_preview(open_preview(host, tab, CLASSIC), "1122").turns == []
    assert guesses_of(let_game_start(host, tab)) == ["1122"]
