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

from benchmarks.line import Line, as_sent
from benchmarks.report import report
from benchmarks.web import BARE_BUTTON
from tests.web.tab import PHONE, Tab, build, find_chromium, serving

_PLAYER = """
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
def _browser(playwright, profile, address):
    """Started afresh. Not a private window, which keeps no compiled code from one visit to the next."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=[_ONLY_THIS_MACHINE], **PHONE
    ) as context:
        context.add_init_script(_PLAYER)
        time.sleep(_BROWSER_STARTS)
        tab = Tab(context, address)
        tab.page.set_default_timeout(180_000)
        yield tab


def _visit(tab, link, *wanted):
    tab.page.goto(tab.address + link, wait_until="commit")
    return tab.wait(" && ".join(f"window.times?.{what}" for what in wanted)).page.evaluate("times")


def _visits(playwright, line, site, figures, name):
    """A first visit by the daily's link, and two more once the site has been kept for offline play."""
    with serving(site, line.handler) as address, tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "second", "third"):
            with _browser(playwright, profile, address) as tab:
                line.sent.clear()
                times = _visit(tab, "#daily", "peg", "ready")
                ready_at = tab.page.evaluate("performance.timeOrigin") / 1000 + times["ready"]
                # What is asked for in the last moments is the coach, or is for playing offline.
                times["bytes"] = sum(size for asked_at, size in line.sent if asked_at < ready_at - 0.2)
                for what, figure in times.items():
                    figures[name, visit, what].append(figure)
                tab.wait("navigator.serviceWorker.controller")


def _once(playwright, line, folder, visit):
    with (
        serving(folder, line.handler) as address,
        tempfile.TemporaryDirectory() as profile,
        _browser(playwright, profile, address) as tab,
    ):
        return visit(tab)


def _rivals_load(tab):
    tab.page.goto(f"{tab.address}game.html")
    return tab.page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart / 1000")


def loading(rival: Path | None = None, release: Path | None = None, players: int = 5) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(Path(folder))
        (site / "bare.html").write_text(BARE_BUTTON)
        for path in (path for each in (site, rival, release) if each for path in each.rglob("*.*")):
            as_sent(path)  # so that no request waits for the compressing
        for line in Line(9, 60), Line(1.6, 150):
            figures = defaultdict(list)
            for _ in range(players):
                _visits(playwright, line, site, figures, "ours")
                for name, link in ("play", ""), ("bare", "bare.html"):
                    times = _once(playwright, line, site, lambda tab, link=link: _visit(tab, link, "peg"))
                    figures[name].append(times["peg"])
                if rival:
                    figures["rival"].append(_once(playwright, line, rival, _rivals_load))
                if release:
                    _visits(playwright, line, release, figures, "release")
            print(f"{line.name}; medians of {players}")
            _report({name: statistics.median(each) for name, each in figures.items()})


def _report(medians):
    for what, ours, other, name, most in (
        ("first peg, from a link", ("ours", "first", "peg"), "bare", "a bare page", 4),
        ("first peg, from Play", "play", "bare", "a bare page", 4),
        ("ready, first visit", ("ours", "first", "ready"), "rival", "the rival", 3.5),
        ("ready, first visit", ("ours", "first", "ready"), ("release", "first", "ready"), "the release", 1),
        *(
            row
            for visit in ("second", "third")
            for row in (
                (f"first peg, {visit} visit", ("ours", visit, "peg"), "bare", "a bare page", 3),
                (
                    f"ready, {visit} visit",
                    ("ours", visit, "ready"),
                    ("release", visit, "ready"),
                    "the release",
                    2 / 3,
                ),
            )
        ),
    ):
        if other in medians:
            times = medians[ours] / medians[other]
            figure = f"{medians[ours]:.2f} s; {name} {medians[other]:.2f} s"
            report(what, figure, f"{times:.2f} times; target {most:.2g}", times <= most)
        else:
            report(what, f"{medians[ours]:.2f} s", f"{name} wasn't given")
    megabytes = medians["ours", "first", "bytes"] / 1e6
    report("fetched before it is ready", f"{megabytes:.2f} MB", "target 5 MB", megabytes <= 5)
