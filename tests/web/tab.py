"""A player's hands on the web app, in Chromium. The benchmark and the pictures use them too."""

import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import sync_playwright

from pegwise.core.rules import Rules
from pegwise.formats.challenges.texts import write_challenge
from tests.support import parse_keys
from web.builder.server import Handler, server_for

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CLOCK = Path(__file__).with_name("clock.js")
PATIENCE = 60_000  # ms; only a failure waits this long
_NAMES = (
    {sign: f"Shift+{sign}" for sign in "*#!"}
    | {"Esc": "Escape", "Ctrl-E": "Control+e"}
    | {way: f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def build(folder):
    subprocess.run([sys.executable, ROOT / "run.py", "web", "--out", folder], check=True, stdout=sys.stderr)
    return folder


@contextmanager
def serving(folder, handler=Handler):
    with server_for(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


def new_context(browser, device=PHONE, **options):
    """Returns a device on which nothing is animated, and presses and timeouts follow the test's clock."""
    context = browser.new_context(**device, reduced_motion="reduce", **options)
    context.add_init_script(path=CLOCK)
    return context


def challenge(board, secret):
    return f"#challenge={write_challenge(Rules.named(board), secret)}"


class Tab:
    """Each thing that it does waits until the game has answered."""

    def __init__(self, context, address):
        self.address, self.errors = address, []
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, link=""):
        self.page.goto(self.address + link)
        return self.settle()

    def follow(self, link):
        """A link, with the app already open."""
        self.page.evaluate("link => { location.hash = link }", link)
        self.wait("!location.hash")
        return self.settle()

    def close(self):
        """Once it has let go of the saved games, so that the next tab isn't taken for a second one."""
        self.page.goto(f"{self.address}icon.svg")
        self.page.evaluate("navigator.locks.request('pegwise', () => {})")
        self.page.close()

    def wait(self, condition):
        # A function, because the page's policy doesn't let a text be run.
        self.page.wait_for_function(f"() => {condition}")
        return self

    def wait_for_text(self, text):
        self.page.locator(".live").get_by_text(text).first.wait_for()
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("main[data-settled]", state="attached")
        return self

    def wait_for_coach(self):
        self.page.wait_for_selector("main[data-settled] .live:not([data-busy])")
        return self

    def type(self, script):
        for key in parse_keys(script):
            self.page.keyboard.press(_NAMES.get(key, str(key)))
        return self.settle()

    def guess(self, *guesses):
        return self.type("".join(guess + "{Enter}" for guess in guesses))

    def find(self, selector):
        return self.page.locator(f".live {selector}")

    def spot(self, name):
        return self.find(f'[data-spot="{name}"]')

    def button(self, name):
        return self.page.locator(".live").get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
            self.settle()
        return self

    def double_tap(self, x, y):
        """Taps twice, a tenth of a second apart by the test's clock."""
        self.page.touchscreen.tap(x, y)
        usual = self.page.evaluate("testClock.betweenPresses")
        self.page.evaluate("testClock.betweenPresses = 100")
        self.page.touchscreen.tap(x, y)
        self.page.evaluate(f"testClock.betweenPresses = {usual}")
        return self

    def expire_timeouts(self):
        """Waits until the page has set a timeout, and makes it run out."""
        return self.wait("testClock.expireTimeouts()")

    def middle_of(self, spot):
        box = self.spot(spot).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag_by_touch(self, start, end):
        """Playwright's touch screen only taps."""
        halfway = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        for kind, points in ("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", []):
            touches = [{"x": x, "y": y} for x, y in points]
            self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    @property
    def place_in_history(self):
        """The browser's own count, which changes as soon as it starts to go back."""
        return self._devtools.send("Page.getNavigationHistory")["currentIndex"]

    @property
    def title(self):
        return self.find("h1").text_content()

    @property
    def says(self):
        return self.find(".message p").text_content()

    @property
    def alert(self):
        return self.page.locator("main .alert").text_content()

    @property
    def column(self):
        return "".join(
            label[-1] if "empty" not in label else "."
            for label in self.find(".hole").evaluate_all("holes => holes.map(hole => hole.ariaLabel)")
        )

    @property
    def turns(self):
        return self.find(".played > .spoken, .played > .cover").all_text_contents()

    @property
    def at_title(self):
        return self.find(".title").count() == 1
