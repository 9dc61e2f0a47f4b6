"""How soon the web app can be played, beside a page with one button, a rival and an earlier release.

A script in the page presses each thing as soon as it is there, and times are by the page's own clock.
"""

import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import report
from benchmarks.slow_network import SlowNetwork, response_body
from benchmarks.web import BARE_BUTTON
from tests.browser.tab import PHONE, Tab, build_site, find_chromium, serve_folder

_AUTO_PLAYER = """
    window.times = {};
    const note = (what) => (times[what] ??= performance.now() / 1000);
    const pressed = new Set();
    new MutationObserver(() => {
        const play = document.querySelector('.live [data-spot="key:G"]');
        const next = play ?? document.querySelector(".live .symbol");
        if (next && !pressed.has(next.dataset.spot)) {
            pressed.add(next.dataset.spot);
            requestAnimationFrame(() => setTimeout(() => next.click()));
        }
        if (document.querySelector(".placed")) requestAnimationFrame(() => setTimeout(note, 0, "peg"));
        if (document.querySelector("main[data-settled][aria-busy=false]")) note("ready");
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-settled", "aria-busy"]});
"""
_BROWSER_STARTS = 2  # seconds, in which it is busy with its own affairs
# The rival calls other hosts, and mustn't wait for them.
_ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"


@contextmanager
def _fresh_browser_tab(playwright, profile, address):
    """Start a browser, and yield a tab. A private one would keep no compiled code between visits."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=[_ONLY_THIS_MACHINE], **PHONE
    ) as context:
        context.add_init_script(_AUTO_PLAYER)
        time.sleep(_BROWSER_STARTS)
        tab = Tab(context, address)
        tab.page.set_default_timeout(180_000)
        yield tab


def _time_visit(tab, link, *wanted):
    """Open the link, wait for each of the `wanted` events, and return the events' times in seconds."""
    tab.page.goto(tab.address + link, wait_until="commit")
    return tab.wait(" && ".join(f"window.times?.{what}" for what in wanted)).page.evaluate("times")


def _time_three_visits(playwright, network, site, figures, name):
    """Add to `figures` a first visit by the daily's link, and two more once the site is kept offline."""
    with serve_folder(site, network.handler) as address, tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "second", "third"):
            with _fresh_browser_tab(playwright, profile, address) as tab:
                network.sent.clear()
                times = _time_visit(tab, "#daily", "peg", "ready")
                ready_at = tab.page.evaluate("performance.timeOrigin") / 1000 + times["ready"]
                # What is asked for in the last moments is the coach, or is for playing offline.
                times["bytes"] = sum(size for asked_at, size in network.sent if asked_at < ready_at - 0.2)
                for what, figure in times.items():
                    figures[name, visit, what].append(figure)
                tab.wait("navigator.serviceWorker.controller")


def _visit_once(playwright, network, folder, visit):
    """Serve the folder to a new browser profile, and return what `visit` returns for its tab."""
    with (
        serve_folder(folder, network.handler) as address,
        tempfile.TemporaryDirectory() as profile,
        _fresh_browser_tab(playwright, profile, address) as tab,
    ):
        return visit(tab)


def _rival_load_seconds(tab):
    tab.page.goto(f"{tab.address}game.html")
    return tab.page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart / 1000")


def loading(rival: Path | None = None, release: Path | None = None, players: int = 5) -> None:
    """Time first and later visits to the web app on two slow networks, and report the medians."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder))
        (site / "bare.html").write_text(BARE_BUTTON)
        for root in filter(None, (site, rival, release)):
            for path in root.rglob("*.*"):
                response_body(path)  # so that no request waits for the compressing
        for network in SlowNetwork(9, 60), SlowNetwork(1.6, 150):
            figures = defaultdict(list)
            for _ in range(players):
                _time_three_visits(playwright, network, site, figures, "ours")
                for name, link in ("play", ""), ("bare", "bare.html"):
                    times = _visit_once(
                        playwright, network, site, lambda tab, link=link: _time_visit(tab, link, "peg")
                    )
                    figures[name].append(times["peg"])
                if rival:
                    figures["rival"].append(_visit_once(playwright, network, rival, _rival_load_seconds))
                if release:
                    _time_three_visits(playwright, network, release, figures, "release")
            print(f"{network.name}; medians of {players}")
            _report_medians({name: statistics.median(values) for name, values in figures.items()})


def _report_medians(medians):
    rows = [
        ("first peg, from a link", ("ours", "first", "peg"), "bare", "a bare page", 4),
        ("first peg, from Play", "play", "bare", "a bare page", 4),
        ("ready, first visit", ("ours", "first", "ready"), "rival", "the rival", 3.5),
        ("ready, first visit", ("ours", "first", "ready"), ("release", "first", "ready"), "the release", 1),
    ]
    for visit in ("second", "third"):
        ours, release = ("ours", visit, "ready"), ("release", visit, "ready")
        rows.append((f"first peg, {visit} visit", ("ours", visit, "peg"), "bare", "a bare page", 3))
        rows.append((f"ready, {visit} visit", ours, release, "the release", 2 / 3))
    for what, ours, other, name, most in rows:
        if other in medians:
            times = medians[ours] / medians[other]
            figure = f"{medians[ours]:.2f} s; {name} {medians[other]:.2f} s"
            report(what, figure, f"{times:.2f} times; target {most:.2g}", times <= most)
        else:
            report(what, f"{medians[ours]:.2f} s", f"{name} wasn't given")
    megabytes = medians["ours", "first", "bytes"] / 1e6
    report("fetched before it is ready", f"{megabytes:.2f} MB", "target 5 MB", megabytes <= 5)
