"""How soon the web app gives marks, beside the same taps on a bare page, and beside a rival's loading.

A script in the page makes the taps, and times are by the page's own clock.
"""

import json
import os
import signal
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import report
from benchmarks.slow_network import SlowNetwork, response_body
from benchmarks.web import BARE_BUTTON
from tests.browser.tab import PHONE, Tab, build_site, challenge_link, find_chromium, serve_folder

# Presses each of `spots` once it is painted, and no sooner than `pause` after the last press.
_AUTO_PLAYER = """({spots, pause}) => {
    window.times = {};
    const note = (what) => (times[what] ??= performance.now() / 1000);
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const shown = async (find) => {
        while (!find()) await new Promise(requestAnimationFrame);
        await painted();
        return find();
    };
    shown(() => document.querySelector("main[data-settled][aria-busy=false]")).then(() => note("python"));
    (async () => {
        await shown(() => document.querySelector(".live"));
        note("board");
        const rows = () => document.querySelectorAll(".stage .played, .live > .placed").length;
        let before;
        for (const [place, spot] of spots.entries()) {
            if (place) await new Promise((resolve) => setTimeout(resolve, 1000 * pause));
            const button = await shown(() => document.querySelector(`.live [data-spot="${spot}"]`));
            before = rows();
            button.click();
        }
        await shown(() => rows() > before);
        note("marks");
    })();
}"""
_GUESS = "symbol:1", "symbol:1", "symbol:2", "symbol:2", "key:Enter"
_OTHER_GUESS = "symbol:3", "symbol:3", "symbol:4", "symbol:4", "key:Enter"
# Each newcomer's visits, in order: a name, the link, and the taps.
_PLAYERS = (
    (
        ("a challenge", challenge_link("classic", "6543"), _GUESS),
        ("a challenge, on a return", challenge_link("classic", "6542"), _GUESS),
    ),
    (("a daily", "#daily=classic", _GUESS),),
    (("Play", "", ("key:G", *_GUESS)), ("Continue, on a return", "", ("key:R", *_OTHER_GUESS))),
)
_MARKED = "window.times?.marks"
_READY_FOR_RETURN = f"""{_MARKED} && times.python && navigator.serviceWorker.controller
    && localStorage['pegwise previews are current'] === 'true'"""
_BROWSER_STARTS = 2  # seconds, in which it is busy with its own affairs
# The rival calls other hosts, and mustn't wait for them.
_ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"


@contextmanager
def _quarter_of_a_core(context):
    """Hold all of a browser's processes to one core, and stop them for three quarters of the time."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group, is_done = os.getpgid(processes[0]["id"]), threading.Event()
    assert group != os.getpgrp()
    for thread in Path("/proc").glob("[0-9]*/task/*"):
        with suppress(OSError):  # it has ended
            if os.getpgid(int(thread.parents[1].name)) == group:
                os.sched_setaffinity(int(thread.name), {0})

    def throttle():
        while not is_done.wait(0.005):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.015)
            os.killpg(group, signal.SIGCONT)

    throttler = threading.Thread(target=throttle)
    throttler.start()
    try:
        yield
    finally:
        is_done.set()
        throttler.join()


class Trial:
    """Visits on one network, by one kind of phone. `figures` collects what was measured, by name."""

    def __init__(self, playwright, network, pause, locale, is_slow_phone=False):
        self._playwright, self._network, self._pause, self._locale = playwright, network, pause, locale
        self._slowed = _quarter_of_a_core if is_slow_phone else nullcontext
        self.name = network.name + (", a quarter of a core" if is_slow_phone else "")
        self.figures = defaultdict(list)

    @contextmanager
    def _new_browser(self, profile, address):
        """Start a browser, and yield a tab. A private one would keep no compiled code between visits."""
        with self._playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=[_ONLY_THIS_MACHINE], locale=self._locale, **PHONE
        ) as context:
            tab = Tab(context, address)
            tab.page.set_default_timeout(180_000)
            time.sleep(_BROWSER_STARTS)
            with self._slowed(context):
                yield tab

    def _visit(self, tab, link, spots, until):
        """Open a link and make the taps. Return the page's times, and the bytes sent before its board."""
        tab.page.add_init_script(f"({_AUTO_PLAYER})({json.dumps({'spots': spots, 'pause': self._pause})})")
        self._network.sent.clear()
        tab.page.goto(tab.address + link, wait_until="commit")
        times = tab.wait(until).page.evaluate("times")
        shown_at = tab.page.evaluate("performance.timeOrigin") / 1000 + times["board"]
        return times | {"bytes": sum(size for sent_at, size in self._network.sent if sent_at <= shown_at)}

    def time_visits(self, site, visits):
        """Make a newcomer's visits to the app, and then as many taps in as many visits to the bare page."""
        with serve_folder(site, self._network.handler) as address:
            for is_bare in False, True:
                with tempfile.TemporaryDirectory() as profile:
                    for name, link, spots in visits:
                        with self._new_browser(profile, address) as tab:
                            if is_bare:
                                times = self._visit(tab, "bare.html", ["bare"] * len(spots), _MARKED)
                                self.figures[name, "bare"].append(times["marks"])
                                continue
                            until = _READY_FOR_RETURN if len(visits) > 1 else _MARKED
                            for what, figure in self._visit(tab, link, spots, until).items():
                                self.figures[name, what].append(figure)

    def time_rival(self, folder):
        with (
            serve_folder(folder, self._network.handler) as address,
            tempfile.TemporaryDirectory() as profile,
            self._new_browser(profile, address) as tab,
        ):
            tab.page.goto(f"{address}game.html")
            loaded = tab.page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
            self.figures["rival"].append(loaded / 1000)


def loading(rival: Path | None = None, players: int = 3, pause: float = 0.2, locale: str = "en") -> None:
    """Time first and later visits on two slow networks and a slow phone. Taps are `pause` seconds apart."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder))
        (site / "bare.html").write_text(BARE_BUTTON)
        for root in filter(None, (site, rival)):
            for path in root.rglob("*.*"):
                response_body(path)  # so that no request waits for the compressing
        for megabits, delay, is_slow_phone in (9, 60, False), (1.6, 150, False), (9, 60, True):
            trial = Trial(playwright, SlowNetwork(megabits, delay), pause, locale, is_slow_phone)
            for _ in range(players):
                for visits in _PLAYERS:
                    trial.time_visits(site, visits)
                if rival:
                    trial.time_rival(rival)
            print(f"{trial.name}; medians of {players}")
            _report({name: statistics.median(values) for name, values in trial.figures.items()})


def _report(medians):
    for visits in _PLAYERS:
        for (name, *_), most in zip(visits, (1.75, 1.25), strict=False):
            ours, bare = medians[name, "marks"], medians[name, "bare"]
            beside = f"{ours / bare:.2f} times; target {most}"
            report(f"marks: {name}", f"{ours:.2f} s; a bare page {bare:.2f} s", beside, ours / bare <= most)
    board, rival = medians["a challenge", "board"], medians.get("rival")
    beside = f"the rival loads in {rival:.2f} s" if rival else "the rival wasn't given"
    report("the page can give marks", f"{board:.2f} s", beside, board < rival if rival else None)
    kilobytes = medians["a challenge", "bytes"] / 1000
    report("fetched by then", f"{kilobytes:.0f} kB", "target 120 kB", kilobytes <= 120)
    first, later = medians["a challenge", "python"], medians["a challenge, on a return", "python"]
    report("Python has started", f"{first:.1f} s", f"{later:.1f} s on a return")
