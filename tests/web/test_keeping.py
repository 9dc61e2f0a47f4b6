"""Nothing is lost: closing, two tabs, storage that fails, copies, updates and failed downloads."""

import shutil

import pytest

from pegwise.store import Store
from tests.support import MATCH, Player
from tests.web.tab import PHONE, Tab, challenge, serving
from web.builder.server import Handler

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge("amiga", "12344")
FIRST, SECOND = "1. 11234: 2 exact, 2 misplaced", "2. 56784: 1 exact, 0 misplaced"


class Host:
    """A copy of the site, on a server that can lose files. It starts without the coach, which is slow."""

    def __init__(self, site, folder):
        self.folder = shutil.copytree(site, folder)
        self.lost = ("coach.js",)
        host = self

        class Unreliable(Handler):
            def send_head(self):
                return self.send_error(503) if self.path.endswith(host.lost) else super().send_head()

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        self.handler = Unreliable

    @property
    def version(self):
        return next(self.folder.glob("app-*"))

    def start_worker_with(self, script):
        """For the browser's own failures, which have to be staged inside the worker."""
        storage = self.version / "workers" / "storage.js"
        storage.write_text(script + storage.read_text("utf-8"), "utf-8")

    def publish_new_version(self):
        old = self.version.name
        self.version.rename(self.folder / "app-new")
        for file in ("index.html", "service-worker.js", "app-new/page.txt"):
            path = self.folder / file
            path.write_text(path.read_text("utf-8").replace(old, "app-new"), "utf-8")


@pytest.fixture
def host(site, tmp_path):
    return Host(site, tmp_path / "site")


@pytest.fixture
def new_tab(browser, host):
    with serving(host.folder, host.handler) as address, browser.new_context(**PHONE) as context:
        yield lambda: Tab(context, address)


def test_a_second_tab_takes_over_and_a_reload_returns_to_the_game(new_tab):
    first = new_tab().open(GAME).guess("11234")
    second = new_tab()
    second.page.goto(second.address)
    second.page.get_by_role("button", name="Play here").click()
    first.page.get_by_role("heading", name="open in another tab").wait_for()
    assert second.settle().type("r").guess("56784").turns == [FIRST, SECOND]
    first.page.get_by_role("button", name="Play here").click()
    second.page.get_by_role("heading", name="open in another tab").wait_for()
    assert first.settle().turns == [FIRST, SECOND]


def test_marks_wait_for_the_write_and_full_storage_loses_nothing_once_there_is_room(host, new_tab):
    host.start_worker_with("""
        let isFull = false;
        const channel = new BroadcastChannel("disk"), put = IDBObjectStore.prototype.put;
        channel.onmessage = ({data}) => channel.postMessage((isFull = data));
        IDBObjectStore.prototype.put = function (...parts) {
            if (isFull) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, parts);
        };""")
    tab = new_tab().open(GAME)
    # While the page holds a transaction open, the game's own has to wait.
    tab.page.evaluate("""() => new Promise((resolve) => {
        indexedDB.open("pegwise").onsuccess = ({target}) => {
            const store = target.result.transaction("files", "readwrite").objectStore("files");
            const spin = () => { if (!window.letGo) store.count().onsuccess = spin; window.spins++ };
            resolve(spin());
        };
    })""")
    tab.type("11234").page.keyboard.press("Enter")
    tab.page.evaluate("window.spins = 0")
    assert tab.wait("window.spins > 500").turns == []
    tab.page.evaluate("window.letGo = true")
    assert tab.settle().turns == [FIRST]

    fill = """isFull => new Promise((resolve) => {
        Object.assign(new BroadcastChannel("disk"), {onmessage: () => resolve()}).postMessage(isFull);
    })"""
    tab.page.evaluate(fill, True)
    assert tab.guess("56784").turns == [FIRST, SECOND]
    assert tab.alert == "Nothing is being saved: the browser's storage is full."
    tab.page.evaluate(fill, False)
    tab.wait("document.querySelector('main .alert').hidden").page.reload()
    assert tab.settle().turns == [FIRST, SECOND]


def test_play_goes_on_with_storage_blocked_and_no_coach(host, new_tab):
    host.start_worker_with("indexedDB.open = () => { throw new DOMException('', 'SecurityError') };")
    tab = new_tab().open(GAME).guess("11234")
    assert tab.turns == [FIRST]
    assert tab.alert == "Nothing is being saved: the browser blocks storage for this page."
    assert "check your connection" in tab.type("?").wait_for_coach().says
    host.lost = ()
    assert tab.type("?").wait_for_coach().find(".message.hint").count() == 1


def test_copies_travel_both_ways_and_a_wrong_file_changes_nothing(new_tab, home, tmp_path):
    def take(data):
        with tab.page.expect_file_chooser() as chooser:
            tab.button("Import").click()  # taps in quick succession would be one double tap
        chooser.value.set_files({"name": "copy", "mimeType": "application/octet-stream", "buffer": data})
        return tab.wait("!document.querySelector('.message.silent')").says

    copy = Player(home).type(MATCH).store.export()
    tab = new_tab().open(GAME).guess("11234").type("{Ctrl-E}").tap("Export and import")
    assert take(copy) == "Added 1 game."
    assert take(copy).startswith("Nothing was added")
    assert take(b"shopping list").startswith("That file is not Pegwise's")
    with tab.page.expect_download() as download:
        tab.tap("Export")
    assert Store(tmp_path / "other").import_file(download.value.path().read_bytes()).games == 2


def test_it_works_offline_and_an_update_comes_whole_at_the_next_start(host, new_tab):
    def version():
        return tab.page.evaluate("document.querySelector('script').src").split("/")[3]

    host.lost, old = (), host.version.name
    tab = new_tab().open(GAME).guess("11234").wait("navigator.serviceWorker.controller")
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


def test_a_failed_download_offers_to_try_again_and_an_early_tap_is_kept(host, new_tab):
    tab = new_tab()
    again = tab.page.get_by_role("button", name="Try again")
    for lost in ("input.js", "python.js", "library.pack", "pyodide.asm.wasm"):
        host.lost = (lost,)
        tab.page.goto(tab.address)
        again.wait_for()
    host.lost = ("coach.js",)
    with tab.page.expect_navigation():
        again.click()
    tab.button("Letter game").tap()
    assert tab.settle().find(".form").count() == 1
