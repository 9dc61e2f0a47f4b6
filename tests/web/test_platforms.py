"""Other people's phones. Chromium is given each one's documented behaviour."""

import re
from urllib.request import urlopen

import pytest

from tests.web.tab import Tab, build, challenge

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge("amiga", "12344")


def test_an_ipad_is_spared_the_webassembly_that_crashes_it(host, new_tab):
    """It calls itself a Mac. Pyodide compiles two small modules, both of which use garbage collection."""
    host.lost = ()
    host.start_workers_with("""
        Object.defineProperty(navigator, "platform", {value: "MacIntel"});
        const crash = () => { throw new Error("iOS 18 has crashed") }, {Instance} = WebAssembly;
        WebAssembly.compile = crash;
        WebAssembly.Instance = function (...parts) {
            const instance = new Instance(...parts);
            return instance.exports.trampoline_call ? crash() : instance;
        };""")
    tab = new_tab()
    tab.page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    tab.page.goto(tab.address + GAME)
    tab.page.wait_for_selector("main[data-settled], dialog[open]")
    assert tab.errors == []
    assert tab.guess("11234").type("?").wait_for_coach().find(".message.hint").count() == 1


def test_a_double_tap_does_not_get_past_a_warning_where_taps_are_not_counted(new_tab):
    """On iOS every click's `detail` is 1."""
    tab = new_tab().open("#daily").guess("11234")
    tab.page.evaluate("() => { Object.defineProperty(UIEvent.prototype, 'detail', {value: 1}) }")
    assert "Ask again" in tab.double_tap(*tab.middle_of("key:?")).settle().says
    assert "Ask again" not in tab.tap("Hint").says


def test_the_footer_stays_above_a_keyboard_that_is_laid_over_the_page(new_tab):
    """As it is on iOS, where only the visual viewport shrinks."""
    tab = new_tab().open().type("2")
    tab.find("input").first.tap()
    tab.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: 340});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    button = tab.find("footer button").last.bounding_box()
    assert 280 < button["y"] + button["height"] <= 340


def test_an_app_on_an_iphones_home_screen_offers_the_import_until_it_has_games(new_tab):
    def installed() -> Tab:
        tab = new_tab()
        tab.page.add_init_script("navigator.standalone = true")
        return tab.open()

    tab = installed()
    assert "Played in Safari before?" in tab.says
    assert tab.button("Import").is_visible()
    tab.follow(GAME).guess("11234").close()
    assert installed().at_title


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = (what) => !what.includes(':has')"]
)
def test_an_old_browser_gets_one_line(new_tab, lack):
    tab = new_tab()
    tab.page.add_init_script(lack)
    tab.page.goto(tab.address, wait_until="commit")
    assert re.fullmatch(
        r"This browser can't run Pegwise\. It needs Safari 16\.4, .*", tab.page.inner_text("body")
    )
    assert (tab.page.workers, tab.errors) == ([], [])


def test_a_link_has_a_title_and_a_picture_for_a_chat(new_tab, tmp_path, monkeypatch):
    monkeypatch.setenv("PEGWISE_URL", "https://example.org/play/")
    page = (build(tmp_path / "published") / "index.html").read_text("utf-8")
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', page))
    assert (tags["image"], tags["title"][:7]) == ("https://example.org/play/picture.png", "Pegwise")
    with urlopen(f"{new_tab().address}picture.png") as picture:
        assert picture.read(24)[16:] == (1200).to_bytes(4) + (630).to_bytes(4)


def test_a_sideways_drag_is_not_taken_for_the_browsers_swipe_back(new_tab):
    def place_after_swipe():
        # The browser heeds a new style only once it has been painted.
        tab.page.screenshot()
        tab.drag_by_touch((215, 238), (681, 301))
        return tab.place_in_history

    tab = new_tab().open().type("h")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    place = tab.place_in_history
    assert place_after_swipe() == place
    # Without the guard, the same swipe does go back.
    tab.page.evaluate("document.documentElement.style.overscrollBehavior = 'auto'")
    place_after_swipe()
    tab.wait("document.querySelector('.live .title')")
