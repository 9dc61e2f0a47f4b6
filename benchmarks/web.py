"""The web app in Chromium, at a phone's size. Times are taken by the page's own clock."""

import os
import random
import signal
import statistics
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.report import report
from pegwise.core.game import random_code
from pegwise.core.rules import AMIGA, Rules
from tests.browser.tab import PHONE, Tab, build_site, challenge_link, launch_chromium, serve_folder

# Notes how long it takes from each click until a new peg, or else the game's answer, has been painted.
_STOPWATCH = """
    window.waits = [];
    let clicked, pegs;
    const countPegs = () => document.querySelectorAll(".placed").length;
    addEventListener("click", (event) => ([clicked, pegs] = [event.timeStamp, countPegs()]), true);
    new MutationObserver(() => {
        const since = clicked;
        const isAnswered = document.querySelector("main[data-settled] .live:not([data-busy])");
        if (since === undefined || !(window.timesPegs ? countPegs() > pegs : isAnswered)) return;
        clicked = undefined;
        requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - since)));
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-settled", "data-busy"]});
"""
# The least that a page can do in answer to a tap.
BARE_BUTTON = """<meta name="viewport" content="width=device-width">
    <main class="live" data-settled><button class="symbol" data-spot="bare" onclick="
        this.insertAdjacentHTML('afterend', '<i class=placed>o</i> ')
    ">Peg</button></main>"""


@contextmanager
def _served_site():
    """Build and serve the web app, and yield a browser, the site's address and its folder."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_folder(build_site(Path(folder))) as address,
        launch_chromium() as browser,
    ):
        yield browser, address, Path(folder)


def _tab_with_stopwatch(browser, address, **options):
    context = browser.new_context(**PHONE, **options)
    context.add_init_script(_STOPWATCH)
    return Tab(context, address)


def _p95(figures):
    return statistics.quantiles(figures, n=20)[-1]


def _time_press(tab, press):
    """Call `press`, and return the milliseconds until the page has painted its answer."""
    done = tab.page.evaluate("waits.length")
    press()
    return tab.wait(f"waits.length > {done}").page.evaluate("waits.at(-1)")


def _tap_milliseconds(tab, spot):
    wait = _time_press(tab, tab.spot(spot).tap)
    tab.settle()
    return wait


def _click_seconds(tab, spot):
    """Time a click. A tap so soon after the last would be a double tap, which doesn't choose from a menu."""
    return _time_press(tab, tab.spot(spot).click) / 1000


def _warmed_up_tab(browser, address):
    """Return a tab in which the coach has answered, and the app is kept for offline play."""
    tab = _tab_with_stopwatch(browser, address).open(challenge_link("amiga", "12345"))
    return tab.type("?]").wait_for_coach().wait("navigator.serviceWorker.controller")


def tapping(taps=100):
    """Time taps from the click until the peg is painted, beside a page with a bare button."""
    rng, large = random.Random(0), Rules.named("12x26")
    with _served_site() as (browser, address, folder):
        (folder / "bare.html").write_text(BARE_BUTTON)
        bare = _tab_with_stopwatch(browser, address).open("bare.html")
        bare.page.evaluate("window.timesPegs = true")
        floor = _p95([_tap_milliseconds(bare, "bare") for _ in range(taps)])
        bare.page.context.close()
        tab = _warmed_up_tab(browser, address)
        tab.page.evaluate("window.timesPegs = true")
        for what, rules, is_coach_busy in (
            ("amiga", AMIGA, False),
            ("12x26", large, False),
            ("12x26, coach busy", large, True),
        ):
            waits = []
            while len(waits) < (taps // 5 if is_coach_busy else taps):
                tab.follow(challenge_link(rules.name, random_code(rules, rng)))
                tab.paste_guesses(*(random_code(rules, rng) for _ in range(9)))
                if is_coach_busy:
                    tab.type("!]")  # the second key accepts what a hint costs
                # The coach's guess soon fills the holes, so there is time for only one tap.
                for _ in range(1 if is_coach_busy else rules.holes):
                    wait = _tap_milliseconds(tab, f"symbol:{rng.choice(rules.symbols)}")
                    if is_coach_busy and not tab.page.locator(".live[data-busy]").count():
                        break
                    waits.append(wait)
            figure = f"{_p95(waits):.0f} ms at p95, median {statistics.median(waits):.0f}, of {len(waits)}"
            beside = f"a bare button {floor:.0f} ms; target 10 more"
            report(f"tap to peg: {what}", figure, beside, _p95(waits) <= floor + 10)


def asking(games=12):
    """Time clicks until a hint, and then a puzzle of each level, is shown."""
    rng, waits = random.Random(0), []
    with _served_site() as (browser, address, _):
        tab = _warmed_up_tab(browser, address)
        for _ in range(games):
            tab.follow(challenge_link("amiga", random_code(AMIGA, rng)))
            tab.type("?")  # which only warns of what a hint costs
            for _ in range(3):
                tab.guess(random_code(AMIGA, rng))
                waits += [_click_seconds(tab, "key:?") for _ in range(2)]
        figure = f"{_p95(waits):.2f} s at p95, median {statistics.median(waits):.2f}, of {len(waits)}"
        report("click to hint: amiga", figure, "target 0.5 s", _p95(waits) <= 0.5)
        for number, level in enumerate(("easy", "medium", "hard", "fiendish")):
            waits = [_click_seconds(tab.type("{Ctrl-E}p"), f"choice:{number}") for _ in range(20)]
            figure = f"{_p95(waits):.2f} s at p95, median {statistics.median(waits):.2f}, of {len(waits)}"
            report(f"click to puzzle: {level}", figure, "target 2 s", _p95(waits) <= 2)


def killing(kills=200):
    """Kill tabs just after a guess is marked, with more on the way, and count the marked guesses lost."""
    rng, rules = random.Random(0), Rules.named("8x26")
    shown = answered = lost = 0
    with _served_site() as (browser, address, folder):
        next(folder.glob("*/coach.js")).unlink()  # it would only slow each start down
        context = browser.new_context(**PHONE, service_workers="block")
        for kill in range(kills + 1):
            tab = Tab(context, address).open()
            if kill:
                tab.type("r")
                if tab.find(".card .menu").count():
                    tab.type("1")
                lost += max(0, shown - len(tab.turns))
            if not kill or len(tab.turns) > 20:
                tab.follow(challenge_link(rules.name, random_code(rules, rng)))
            before = len(tab.turns)
            # All at once, so that the kill finds the game in the middle of the next guess or its write.
            shown = tab.page.evaluate(
                """([keys, wanted]) => new Promise((resolve) => {
                    const count = () => document.querySelectorAll(".live .played").length;
                    new MutationObserver(() => count() >= wanted && resolve(count()))
                        .observe(document.body, {subtree: true, childList: true});
                    for (const key of keys)
                        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
                })""",
                [
                    [key for _ in range(3) for key in (*random_code(rules, rng), "Enter")],
                    before + rng.randint(1, 2),
                ],
            )
            answered += (shown - before) * (kill < kills)
            _kill_renderers(browser)
            tab.page.close()
    report(f"{kills} tabs killed", f"{lost} of {answered} answered guesses lost", "target none", not lost)


def _kill_renderers(browser):
    devtools = browser.new_browser_cdp_session()
    for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
    devtools.detach()
