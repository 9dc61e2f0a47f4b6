"""Nothing is lost: closing, two tabs, storage that fails, copies, updates and failed downloads."""

import pytest

from pegwise.store import Store
from tests.support import MATCH_KEYS, Player
from tests.web.tab import challenge

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge("amiga", "12344")
FIRST, SECOND = "1. 11234: 2 exact, 2 misplaced", "2. 56784: 1 exact, 0 misplaced"


# Stages a disk that fails with the named error from when the page says so, until it says "".
# It tells the page of each write that it is asked for.
FAILING_DISK = """
    let failure = "";
    const channel = new BroadcastChannel("disk"), writes = new BroadcastChannel("writes");
    const {put} = IDBObjectStore.prototype;
    channel.onmessage = ({data}) => channel.postMessage((failure = data));
    IDBObjectStore.prototype.put = function (...parts) {
        writes.postMessage(null);
        if (failure) throw new DOMException("", failure);
        return put.apply(this, parts);
    };"""


def fail_with(tab, failure):
    tab.page.evaluate(
        """failure => new Promise((resolve) => {
            Object.assign(new BroadcastChannel("disk"), {onmessage: () => resolve()}).postMessage(failure);
        })""",
        failure,
    )


def play_here(tab):
    """Takes over in a second tab, which first waits a little for the other to close."""
    tab.expire_timeouts().page.get_by_role("button", name="Play here").click()


def test_a_second_tab_takes_over_and_a_reload_returns_to_the_game(new_tab):
    first = new_tab().open(GAME).guess("11234")
    second = new_tab()
    second.page.goto(second.address)
    play_here(second)
    first.page.get_by_role("heading", name="open in another tab").wait_for()
    assert second.settle().type("r").guess("56784").turns == [FIRST, SECOND]
    first.page.get_by_role("button", name="Play here").click()
    second.page.get_by_role("heading", name="open in another tab").wait_for()
    assert first.settle().turns == [FIRST, SECOND]


def test_marks_wait_for_the_write_and_full_storage_loses_nothing_once_there_is_room(host, new_tab):
    host.start_workers_with(FAILING_DISK)
    tab = new_tab().open(GAME)
    # While the page holds a transaction open, the game's own has to wait.
    tab.page.evaluate("""() => new Promise((resolve) => {
        new BroadcastChannel("writes").onmessage = () => (window.isWriting = true);
        indexedDB.open("pegwise").onsuccess = ({target}) => {
            const store = target.result.transaction("files", "readwrite").objectStore("files");
            const spin = () => { if (!window.letGo) store.count().onsuccess = spin };
            resolve(spin());
        };
    })""")
    tab.type("11234").page.keyboard.press("Enter")
    assert tab.wait("window.isWriting").turns == []
    tab.page.evaluate("window.letGo = true")
    assert tab.settle().turns == [FIRST]

    fail_with(tab, "QuotaExceededError")
    assert tab.guess("56784").turns == [FIRST, SECOND]
    assert tab.alert == "Nothing is being saved: the browser's storage is full."
    fail_with(tab, "")
    tab.wait("document.querySelector('main .alert').hidden").page.reload()
    assert tab.settle().turns == [FIRST, SECOND]


def test_a_second_tab_is_warned_of_moves_that_full_storage_could_not_take(host, new_tab):
    host.start_workers_with(FAILING_DISK)
    first = new_tab().open(GAME)
    fail_with(first, "QuotaExceededError")
    first.guess("11234")
    second = new_tab()
    second.page.goto(second.address)
    play_here(second)
    second.page.get_by_role("heading", name="moves that aren't saved").wait_for()
    assert first.guess("56784").turns == [FIRST, SECOND]

    fail_with(first, "")
    first.wait("document.querySelector('main .alert').hidden")
    second.page.reload()
    play_here(second)
    assert second.settle().type("r").turns == [FIRST, SECOND]


def test_storage_that_is_lost_in_mid_game_stops_it_before_the_marks_and_a_restart_cures_it(host, new_tab):
    """As WebKit's can be after the phone has slept."""
    host.start_workers_with(FAILING_DISK)
    tab = new_tab().open(GAME).guess("11234")
    fail_with(tab, "UnknownError")
    tab.type("56784").page.keyboard.press("Enter")
    again = tab.page.get_by_role("button", name="Start again")
    again.wait_for()
    assert tab.turns == [FIRST]
    with tab.page.expect_navigation():
        again.click()
    assert (tab.settle().turns, tab.column) == ([FIRST], "56784")

    # If the restart was no cure, there is no sense in another.
    fail_with(tab, "UnknownError")
    assert tab.type("{Enter}").turns == [FIRST, SECOND]
    assert tab.alert == "Nothing is being saved: the browser blocks storage for this page."


def test_play_goes_on_with_storage_blocked_and_no_coach(host, new_tab):
    host.start_workers_with("indexedDB.open = () => { throw new DOMException('', 'SecurityError') };")
    tab = new_tab().open(GAME).guess("11234")
    assert tab.turns == [FIRST]
    assert tab.alert == "Nothing is being saved: the browser blocks storage for this page."
    assert "check your connection" in tab.type("?").wait_for_coach().says
    host.lost = ()
    assert tab.type("?").wait_for_coach().find(".message.hint").count() == 1


def test_copies_travel_both_ways_and_a_wrong_file_changes_nothing(new_tab, home, tmp_path):
    def take(data):
        with tab.page.expect_file_chooser() as chooser:
            tab.tap("Import")
        chooser.value.set_files({"name": "copy", "mimeType": "application/octet-stream", "buffer": data})
        return tab.wait("document.querySelector('.message:is(.good, .bad)')").says

    copy = Player(home).type(MATCH_KEYS).store.export()
    tab = new_tab().open(GAME).guess("11234").type("{Ctrl-E}").tap("Settings", "Export and import")
    assert take(copy) == "Added 1 game."
    assert take(copy).startswith("Nothing was added")
    assert take(b"shopping list").startswith("That file is not Pegwise's")
    with tab.page.expect_download() as download:
        tab.tap("Export")
    assert Store(tmp_path / "other").import_file(download.value.path().read_bytes()).games == 2


def test_it_works_offline_and_an_update_comes_whole_at_the_next_start(host, new_tab):
    def version():
        return tab.page.evaluate("document.querySelector('script[src]').src").split("/")[3]

    host.lost, old = (), host.version.name
    tab = new_tab().open(GAME).guess("11234").wait("navigator.serviceWorker.controller")
    # The page's own check for an update must be over, or it would race with the ones below.
    tab.page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
    host.publish_new_version()
    for host.lost, outcome in ((("numpy.pack",), "redundant"), ((), "installed")):
        tab.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            window.fetched = undefined;
            registration.onupdatefound = () => (window.fetched = registration.installing);
            registration.update();
        }""")
        tab.wait(f"window.fetched?.state === '{outcome}'")
    assert (tab.guess("56784").turns, version()) == ([FIRST, SECOND], old)

    host.lost = ("",)
    tab.page.reload()
    assert (tab.settle().turns, version()) == ([FIRST, SECOND], "app-new")
    assert tab.type("?").wait_for_coach().find(".message.hint").count() == 1


def test_the_offline_copy_is_fetched_again_after_another_app_has_deleted_it(host, new_tab):
    host.lost = ()
    tab = new_tab().open(GAME).guess("11234").wait("navigator.serviceWorker.controller")
    tab.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    tab.page.reload()
    tab.settle().page.evaluate(
        "async page => { while (!await caches.match(page)) await new Promise((on) => setTimeout(on, 50)) }",
        f"{host.version.name}/page.txt",
    )
    host.lost = ("",)
    tab.page.reload()
    assert tab.settle().turns == [FIRST]


def test_a_failed_download_offers_to_try_again(host, new_tab):
    tab = new_tab()
    again = tab.page.get_by_role("button", name="Try again")
    for lost in ("page.js", "game.js", "library.pack", "pyodide.asm.js", "pyodide.asm.wasm", "game.pack"):
        host.lost = (lost,)
        tab.page.goto(tab.address)
        again.wait_for()
    host.lost = ("coach.js",)
    with tab.page.expect_navigation():
        again.click()
    assert tab.settle().at_title
