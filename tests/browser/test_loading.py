"""The board is there, and takes pegs, before Python has come."""

from random import Random

import pytest

from pegwise.app.view.views import Look
from pegwise.ui.looks import SCHEMES
from tests.browser.host import GAME_CODE, PYTHON
from tests.browser.previews import close_with_previews, let_game_start, open_preview, tap_preview
from tests.browser.tab import challenge_link
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")
SOAK_ONLY = pytest.mark.skipif(sized(quick=True, soak=False), reason="a slow variant, which --soak runs")
READ_DRAFT = """() => [...document.querySelectorAll(".hole, .symbol.picked, .unready")]
    .map((one) => [one.ariaLabel, one.matches(".cursor"), one.querySelector(".placed")?.outerHTML])"""


def test_a_board_that_the_page_cant_mark_keeps_its_pegs_and_plays_them_once(host, new_tab):
    tab = new_tab().open(challenge_link("4x6", "ABCD")).guess("AABB").type("C")
    host.hold_back(GAME_CODE)
    tab.page.reload()
    assert tap_preview(tab, "D", "E", "F", "Done").draft == "CDEF"
    tab.page.get_by_role("status").get_by_text("Loading the game").wait_for()
    # Python itself has come, and the game hasn't.
    tab.wait("document.querySelector('progress').value > 0.8")
    assert tab.page.get_by_role("progressbar").evaluate("bar => bar.value") < 1
    tap_preview(tab, "A", "Done")  # the board is greyed out by now
    let_game_start(host, tab)
    assert ([turn[:7] for turn in tab.turns], tab.draft) == (["1. AABB", "2. CDEF"], "....")
    assert not tab.page.get_by_role("progressbar").is_visible()


def test_play_on_the_title_shows_a_board_that_takes_pegs_keys_and_clicks(host, new_tab):
    tab = tap_preview(open_preview(host, new_tab()), "Play", "red 1")
    tab.page.keyboard.press("6")
    tab.spot("symbol:3").click()
    tab.spot("hole:1").click()
    assert tab.draft == "1.3."
    assert let_game_start(host, tab).draft == "1.3."
    tab.page.go_back()
    tab.wait("!history.state.depth")


@SOAK_ONLY
def test_an_early_tap_that_needs_the_game_is_kept_and_done_once(host, new_tab):
    tab = open_preview(host, new_tab())
    for _ in range(2):
        tab.button("Puzzles").click()
    assert let_game_start(host, tab).title.startswith("Puzzle")


def test_the_chosen_look_is_there_before_anything_is_painted(host, new_tab):
    tab = new_tab().open().choose("Settings", "Psion", "Shapes")
    ground = "getComputedStyle(document.documentElement).backgroundColor"
    chosen = tab.page.evaluate(ground)
    assert chosen == f"rgb{SCHEMES[Look.PSION].night}"
    host.lost = ("page.js",)
    tab.page.reload()
    assert tab.page.evaluate(f"[{ground}, document.documentElement.dataset.pegs]") == [chosen, "shapes"]


def test_yesterdays_daily_is_not_shown_for_todays(host, new_tab):
    close_with_previews(new_tab().open("#daily").guess("11223"))
    tab = open_preview(host, new_tab(), "#daily", without=PYTHON)
    assert len(tap_preview(tab, "red 1").turns) == 1
    tab.close()
    tab = new_tab()
    tab.page.clock.set_fixed_time("2099-01-01")
    assert tap_preview(open_preview(host, tab, "#daily", without=PYTHON), "red 1").turns == []


def test_taps_on_a_preview_that_turns_out_wrong_are_dropped(host, new_tab):
    tab = new_tab().open(challenge_link("amiga", "12344")).guess("11234")
    tab.page.evaluate("""() => {
        const kept = JSON.parse(sessionStorage["pegwise frame"]);
        kept.frame.outline = kept.frame.turn = "another board";
        sessionStorage["pegwise frame"] = JSON.stringify(kept);
    }""")
    host.hold_back(GAME_CODE)
    tab.page.reload()
    tap_preview(tab, "blue 5", "Done")
    assert (let_game_start(host, tab).draft, len(tab.turns)) == (".....", 1)


def test_the_page_edits_a_guess_just_as_the_game_does(phone):
    random = Random(0)
    phone.follow(challenge_link("amiga", "12343")).guess("56781")
    phone.patch("window.readDraft", READ_DRAFT)
    # The page has drawn its own edit by the time that it tells the game.
    phone.patch(
        "Worker.prototype.postMessage",
        "((post) => function (message) { window.echoed = readDraft(); post.call(this, message) })"
        "(Worker.prototype.postMessage)",
    )
    holes, pegs = [f"hole:{hole}" for hole in range(5)], ["symbol:0", "symbol:3", "symbol:8", "peg:5"]
    edits = [
        lambda: phone.spot(random.choice(pegs)).tap(),
        lambda: phone.spot(random.choice(pegs)).tap(),
        lambda: phone.spot(random.choice([*holes, "key:Backspace"])).tap(),
        lambda: phone.spot(random.choice(holes + pegs)).click(),
        lambda: phone.spot(random.choice(holes)).click(button="right"),
        lambda: phone.spot(random.choice(holes + pegs)).drag_to(phone.spot(random.choice(holes))),
        lambda: phone.page.keyboard.press(
            random.choice(["2", "7", "Backspace", "Space", "Delete", "ArrowUp", "ArrowDown"])
        ),
    ]
    for step in range(sized(quick=40, soak=100)):
        random.choice(edits if step >= 15 else edits[2:])()  # the first tap changes what a gap means
        echoed, answered = phone.settle().page.evaluate("[echoed, readDraft()]")
        assert echoed == answered
