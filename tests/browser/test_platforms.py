"""Other people's phones. Chromium is given each one's documented behaviour."""

import re
from urllib.request import urlopen

import pytest

from pegwise.store import Store
from tests.browser.tab import build_site, challenge_link, serve_folder

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge_link("amiga", "12344")
EXPORT = "pegwise-2030-06-15.pegwise"


def test_an_ipad_is_spared_the_webassembly_that_crashes_it(host, new_tab):
    """Its workers have a Mac's user agent. Pyodide compiles two small modules that use garbage collection."""
    host.lost = ()
    host.start_workers_with("""
        Object.defineProperties(WorkerNavigator.prototype, {
            userAgent: {get: () => "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605"},
            platform: {get: () => "iPad"},
        });
        const crash = () => { throw new Error("iOS 18 has crashed") }, {Instance} = WebAssembly;
        WebAssembly.compile = crash;
        WebAssembly.Instance = function (...parts) {
            const instance = new Instance(...parts);
            return instance.exports.trampoline_call ? crash() : instance;
        };""")
    tab = new_tab()
    tab.page.goto(tab.address + GAME)
    tab.wait_for_element("main[data-settled], dialog[open]")
    assert tab.errors == []
    assert tab.guess("11234").choose("Hint").wait_for_coach().find(".message.hint").count() == 1


def test_a_browser_inside_an_android_app_is_not_said_to_have_saved_a_file(phone):
    """It has no share sheet, and ignores a download and a file chooser without a word."""
    phone.patch("navigator.share", "undefined").patch("HTMLElement.prototype.click", "() => {}")
    phone.follow(challenge_link("amiga", "12341")).guess("11234").go_to_title()
    phone.choose("Settings", "Export and import", "Export")
    phone.wait_for_text("that file is your backup")
    assert phone.message.startswith(f"Look for {EXPORT} in your downloads:")
    assert phone.find(".message.good").count() == 0
    assert "If nothing opened" in phone.choose("Import").message


def test_an_export_goes_to_the_share_sheet_and_is_downloaded_only_if_that_refuses_it(phone, tmp_path):
    def export(error):
        """Press Export, with a share sheet that fails with the error of this name, if there is one."""
        phone.page.evaluate("error => { window.shared = undefined; window.error = error }", error)
        return phone.choose("Export").wait("window.shared").settle()

    phone.patch("window.downloads", "0").patch(
        "HTMLAnchorElement.prototype.click", "() => window.downloads++"
    )
    phone.patch(
        "navigator.share",
        """async ({files}) => {
            window.shared = files[0];
            if (window.error) throw new DOMException("", window.error);
        }""",
    )
    other_device = Store(tmp_path / "other")
    for secret in ("12342", "12346"):
        phone.follow(challenge_link("amiga", secret)).guess("11234").go_to_title()
        phone.choose("Settings", "Export and import")
        assert export("").message.startswith(f"{EXPORT} was passed to the app")  # as on an iPhone
        contents = phone.page.evaluate("async () => [...new Uint8Array(await shared.arrayBuffer())]")
        imported = other_device.import_file(bytes(contents))
    assert imported.games == 1  # the first export brought any games of other tests
    assert export("AbortError").message.startswith("This browser could")  # the player closes the sheet
    assert phone.page.evaluate("downloads") == 0
    assert export("NotAllowedError").message.startswith("Look for")  # Chrome shares only common kinds of file
    assert phone.page.evaluate("downloads") == 1


def test_a_double_tap_does_not_get_past_a_warning_where_taps_are_not_counted(phone):
    """On iOS every click's `detail` is 1."""
    phone.follow("#daily").guess("11234").patch("UIEvent.prototype.detail", "1")
    assert "score table" in phone.double_tap(*phone.middle_of("key:?")).settle().message
    assert "score table" not in phone.choose("Hint").message


def test_the_footer_stays_above_a_keyboard_that_is_laid_over_the_page(phone):
    """As it is on iOS, where only the visual viewport shrinks."""
    phone.choose("Friends", "Two players")
    phone.find("input").first.tap()
    phone.settle().patch("visualViewport.height", "340")
    phone.page.evaluate("visualViewport.dispatchEvent(new Event('resize'))")
    button = phone.find("footer button").last.bounding_box()
    assert 280 < button["y"] + button["height"] <= 340


def test_an_app_on_an_iphones_home_screen_offers_the_import_until_it_has_games(new_tab):
    def open_from_home_screen():
        tab = new_tab()
        tab.page.add_init_script("navigator.standalone = true")
        return tab.open()

    tab = open_from_home_screen()
    assert "Played in Safari before?" in tab.message
    assert tab.button("Import").is_visible()
    tab.follow(GAME).guess("11234").close()
    assert open_from_home_screen().is_at_title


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


def test_a_link_has_a_title_and_a_picture_for_a_chat(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PEGWISE_URL", "https://example.org/play")
    page = (build_site(tmp_path / "published") / "index.html").read_text("utf-8")
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', page))
    assert (tags["image"], tags["title"][:7]) == ("https://example.org/play/picture.png", "Pegwise")
    with serve_folder(site) as address, urlopen(f"{address}picture.png") as picture:
        assert picture.read(24)[16:] == (1200).to_bytes(4) + (630).to_bytes(4)


def test_a_sideways_drag_is_not_taken_for_the_browsers_swipe_back(phone):
    """Safari and older browsers heed overscroll-behavior only along an axis that has something to scroll."""

    def history_index_after_swipe():
        # The browser heeds a new style only once it has been painted.
        phone.page.screenshot()
        phone.drag_by_touch((215, 238), (681, 301))
        return phone.history_index

    phone.choose("Progress").wait("history.state.depth").resize(844, 390)
    phone.page.evaluate("""() => {
        const root = document.documentElement;
        if (root.scrollWidth <= root.clientWidth) root.style.overscrollBehaviorX = "auto";
    }""")
    before = phone.history_index
    assert history_index_after_swipe() == before
    # Without the guard, the same swipe does go back.
    phone.page.evaluate("document.documentElement.style.overscrollBehavior = 'auto'")
    history_index_after_swipe()
    phone.wait("document.querySelector('.live .title')")


def test_the_page_itself_has_a_pixel_to_scroll_each_way_which_moves_nothing_in_it(phone):
    """Pull-to-reload can't be staged, so this checks what the browsers need in order to switch it off."""
    phone.follow(challenge_link("amiga", "12347")).wait_for_coach()
    before = phone.page.screenshot()
    assert phone.page.evaluate("""() => {
        const root = document.documentElement, {overscrollBehavior, overflow} = getComputedStyle(root);
        scrollTo(99, 99);
        return [overscrollBehavior, overflow, scrollX, scrollY];
    }""") == ["none", "scroll", 1, 1]
    assert phone.page.screenshot() == before
    assert phone.page.locator("main").bounding_box() == {"x": 0, "y": 0, **phone.page.viewport_size}
