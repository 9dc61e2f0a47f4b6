"""Nothing is lost: closing, two tabs, storage that fails, copies, updates and failed downloads."""

import pytest

from pegwise.store import Store
from tests.browser.host import COACH, EVERY_FILE, OFFLINE_COPY
from tests.browser.tab import challenge_link
from tests.sizes import sized
from tests.support import Player

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge_link("amiga", "12344")
SOAK_ONLY = pytest.mark.skipif(sized(quick=True, soak=False), reason="a slow variant, which --soak runs")
FIRST, SECOND = "1. 11234: 2 exact, 2 misplaced", "2. 56784: 1 exact, 0 misplaced"


# Stages a disk that fails with the named error from when the page says so, until it says "".
# It tells the page of each write that it is asked for. Each change also moves the worker's clock on by a
# minute, so that the game needn't pause before it tries to save again.
FAILING_DISK = """
    let failure = "", skipped = 0;
    const channel = new BroadcastChannel("disk"), writes = new BroadcastChannel("writes");
    const {put} = IDBObjectStore.prototype, {now} = Date;
    Date.now = () => now() + skipped;
    channel.onmessage = ({data}) => {
        skipped += 60000;
        channel.postMessage((failure = data));
    };
    IDBObjectStore.prototype.put = function (...parts) {
        writes.postMessage(null);
        if (failure) throw new DOMException("", failure);
        return put.apply(this, parts);
    };"""
# Firefox 140 fails a worker's every fetch while offline, without asking the service worker.
# A cache named "offline" switches that on here.
FIREFOX_FETCH = """
    const online = fetch;
    self.fetch = async (...parts) => {
        if (await caches.has("offline")) throw new TypeError("NetworkError");
        return online(...parts);
    };"""


def set_disk_failure(tab, failure):
    """Make FAILING_DISK fail with the error of this name, or work again if the name is empty."""
    tab.page.evaluate(
        """failure => new Promise((resolve) => {
            Object.assign(new BroadcastChannel("disk"), {onmessage: () => resolve()}).postMessage(failure);
        })""",
        failure,
    )


def play_here(tab):
    """Take over in a second tab, skipping the time for which it waits for the first tab to close."""
    tab.expire_timeouts().page.get_by_role("button", name="Play here").click()


@pytest.mark.parametrize("storage", sized(quick=["full"], soak=["full", "working"]))
def test_a_second_tab_is_warned_of_unsaved_moves_and_either_tab_can_take_over(host, new_tab, storage):
    host.start_workers_with(FAILING_DISK)
    first = new_tab().open(GAME)
    set_disk_failure(first, "QuotaExceededError" if storage == "full" else "")
    first.guess("11234")
    second = new_tab()
    second.page.goto(second.address)
    play_here(second)
    turns = [FIRST]
    if storage == "full":
        second.page.get_by_role("heading", name="moves that aren't saved").wait_for()
        turns = [FIRST, SECOND]
        assert first.guess("56784").turns == turns
        set_disk_failure(first, "")
        first.wait("document.querySelector('main .alert').hidden")
        second.page.reload()
        play_here(second)

    first.page.get_by_role("heading", name="open in another tab").wait_for()
    turns.append(f"{len(turns) + 1}. 77777: 0 exact, 0 misplaced")
    assert second.settle().choose("Continue").guess("77777").turns == turns
    first.page.get_by_role("button", name="Play here").click()
    second.page.get_by_role("heading", name="open in another tab").wait_for()
    assert first.settle().turns == turns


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

    set_disk_failure(tab, "QuotaExceededError")
    assert tab.guess("56784").turns == [FIRST, SECOND]
    assert tab.alert == "Nothing is being saved. The browser's storage is full."
    set_disk_failure(tab, "")
    tab.wait("document.querySelector('main .alert').hidden").page.reload()
    assert tab.settle().turns == [FIRST, SECOND]


def test_storage_that_is_lost_in_mid_game_stops_it_before_the_marks_and_a_restart_cures_it(host, new_tab):
    """As WebKit's can be after the phone has slept."""
    host.start_workers_with(FAILING_DISK)
    tab = new_tab().open(GAME).guess("11234")
    set_disk_failure(tab, "UnknownError")
    tab.type("56784").page.keyboard.press("Enter")
    again = tab.page.get_by_role("button", name="Start again")
    again.wait_for()
    assert tab.turns == [FIRST]
    with tab.page.expect_navigation():
        again.click()
    assert (tab.settle().turns, tab.draft) == ([FIRST], "56784")

    # If the restart was no cure, there is no sense in another.
    set_disk_failure(tab, "UnknownError")
    assert tab.type("{Enter}").turns == [FIRST, SECOND]
    assert tab.alert == "Nothing is being saved. The browser blocks storage for this page."


def test_play_goes_on_with_storage_blocked_and_no_coach(host, new_tab):
    host.start_workers_with("indexedDB.open = () => { throw new DOMException('', 'SecurityError') };")
    tab = new_tab().open(GAME).guess("11234")
    assert tab.turns == [FIRST]
    assert tab.alert == "Nothing is being saved. The browser blocks storage for this page."
    assert "check your connection" in tab.choose("Hint", "Give me a hint").wait_for_coach().message
    host.lost = (OFFLINE_COPY,)
    assert tab.choose("Hint").wait_for_coach().find(".message.hint").count() == 1


def test_copies_travel_both_ways_and_a_wrong_file_changes_nothing(new_tab, home, tmp_path):
    def import_file(data, *answers):
        """Choose a file with these contents, answer its questions, and return what the game says."""
        with tab.page.expect_file_chooser() as chooser:
            tab.choose("Import")
        chooser.value.set_files({"name": "copy", "mimeType": "application/octet-stream", "buffer": data})
        tab.choose(*answers)
        return tab.wait("document.querySelector('.message:is(.good, .bad)')").message

    copy = Player(home).play_match().store.export()
    tab = new_tab().open(GAME).guess("11234").go_to_title().choose("Settings", "Export and import")
    assert import_file(copy, "Mine", "Mine").startswith("Added 1 game.")
    assert import_file(copy).startswith("Nothing was added")
    assert import_file(b"shopping list").startswith("That file is not Pegwise's")
    with tab.page.expect_download() as download:
        tab.choose("Export")
    assert Store(tmp_path / "other").import_file(download.value.path().read_bytes()).games == 2


@pytest.mark.parametrize("fetch", sized(quick=["Firefox's"], soak=["Firefox's", "Chromium's"]))
def test_it_works_offline_and_an_update_comes_whole_at_the_next_start(host, new_tab, fetch):
    def running_version():
        return tab.page.evaluate("document.querySelector('script[src]').src").split("/")[3]

    if fetch == "Firefox's":
        host.start_workers_with(FIREFOX_FETCH)
    host.lost, old = (), host.version_folder.name
    real_coach = host.replace_coach("")  # only the new version will be able to give a hint
    tab = new_tab().open(GAME).guess("11234").wait("navigator.serviceWorker.controller")
    # The page's own check for an update must be over, or it would race with the ones below.
    tab.page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
    host.publish_new_version()
    host.replace_coach(real_coach)
    for lost, outcome in ((("numpy.pack",), "redundant"), ((), "installed")):
        host.lost = lost
        tab.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            window.fetched = undefined;
            registration.onupdatefound = () => (window.fetched = registration.installing);
            registration.update();
        }""")
        tab.wait(f"window.fetched?.state === '{outcome}'")
    assert (tab.guess("56784").turns, running_version()) == ([FIRST, SECOND], old)

    tab.page.evaluate("caches.open('offline')")
    host.lost = EVERY_FILE
    tab.page.reload()
    tab.wait_for_element("main[data-settled], dialog[open]")
    assert tab.page.locator("dialog[open] h2").all_text_contents() == []
    assert (tab.turns, running_version()) == ([FIRST, SECOND], "app-new")
    assert len(tab.guess("77777").turns) == 3
    assert tab.choose("Hint").wait_for_coach().find(".message.hint").count() == 1


@SOAK_ONLY
def test_the_offline_copy_is_fetched_again_after_another_app_has_deleted_it(host, new_tab):
    host.lost = ()
    host.replace_coach("")  # the offline copy needs the file, but nothing here needs the coach
    tab = new_tab().open(GAME).guess("11234").wait("navigator.serviceWorker.controller")
    tab.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    tab.page.reload()
    tab.settle().page.evaluate(
        "async page => { while (!await caches.match(page)) await new Promise((on) => setTimeout(on, 50)) }",
        f"{host.version_folder.name}/page.txt",
    )
    host.lost = EVERY_FILE
    tab.page.reload()
    assert tab.settle().turns == [FIRST]


def test_a_failed_download_offers_to_try_again(host, new_tab):
    tab = new_tab()
    again = tab.page.get_by_role("button", name="Try again")
    files = ("page.js", "pyodide.asm.wasm", "game.pack", "game.js", "library.pack", "pyodide.asm.js")
    for lost in sized(quick=files[:3], soak=files):
        host.lost = (lost,)
        tab.page.goto(tab.address)
        again.wait_for()
    host.lost = (COACH, OFFLINE_COPY)
    with tab.page.expect_navigation():
        again.click()
    assert tab.settle().is_at_title
