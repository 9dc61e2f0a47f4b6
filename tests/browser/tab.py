"""Build the web app, serve it, and play it in Chromium. The benchmarks and the pictures use this too."""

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
_PLAYWRIGHT_KEYS = (
    {sign: f"Shift+{sign}" for sign in "*#!"}
    | {"Esc": "Escape", "Ctrl-E": "Control+e"}
    | {way: f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
)
_PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def find_chromium():
    """Return the path of Chromium or Chrome, or None if neither is on the PATH."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def build_site(folder):
    """Write the site into this folder, and return the folder."""
    subprocess.run([sys.executable, ROOT / "run.py", "web", "--out", folder], check=True, stdout=sys.stderr)
    return folder


@contextmanager
def serve_folder(folder, handler=Handler):
    """Serve this folder on any free port, and yield its address."""
    with server_for(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def launch_chromium():
    """Launch a headless Chromium that runs scripts just as a player's does, and yield it."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


def new_context(browser, device=PHONE, **options):
    """Return a device on which nothing is animated, and presses and timeouts follow the test's clock."""
    context = browser.new_context(**device, reduced_motion="reduce", **options)
    context.add_init_script(path=CLOCK)
    return context


@contextmanager
def styled_tab(browser, site):
    """Yield a phone's tab that has the site's style sheet and an empty <main>, and starts no game."""
    styles = next(site.glob("*/style.css")).relative_to(site).as_posix()
    viewport = '<meta name="viewport" content="width=device-width, minimum-scale=1">'
    page = f'<!doctype html><html lang="en">{viewport}<link rel="stylesheet" href="{styles}"><main></main>'
    with serve_folder(site) as address, new_context(browser) as context:
        context.route(address, lambda request: request.fulfill(body=page, content_type="text/html"))
        tab = Tab(context, address)
        tab.page.goto(address)
        yield tab


def challenge_link(board, secret):
    """Return the fragment of a link that starts a game with this secret."""
    return f"#challenge={write_challenge(Rules.named(board), secret)}"


class Tab:
    """A browser tab with the app in it. Each step waits until the game has answered, and returns the tab."""

    def __init__(self, context, address):
        self.address, self.errors = address, []
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, link=""):
        """Load the app, and wait until Python has started."""
        self.page.goto(self.address + link)
        return self.settle()

    def follow(self, link):
        """Follow a link's fragment, with the app already open."""
        self.page.evaluate("link => { location.hash = link }", link)
        self.wait("!location.hash")
        return self.settle()

    def close(self):
        """Close the tab once it has let go of the saved games, so the next isn't taken for a second tab."""
        self.page.goto(f"{self.address}icon.svg")
        self.page.evaluate("navigator.locks.request('pegwise', () => {})")
        self.page.close()

    def wait(self, condition):
        """Wait until this JavaScript expression is true in the page."""
        # It goes as a function, because the page's security policy doesn't let a text be run.
        self.page.wait_for_function(f"() => {condition}")
        return self

    def wait_for_text(self, text):
        self.page.locator(".live").get_by_text(text).first.wait_for()
        return self.settle()

    def settle(self):
        """Wait until the game has answered all that the page has sent it."""
        return self.wait_for_element("main[data-settled]")

    def wait_for_coach(self):
        """Wait until the screen has stopped changing by itself, as it does while the coach thinks."""
        return self.wait_for_element("main[data-settled] .live:not([data-busy])")

    def wait_for_element(self, selector):
        # Playwright's own wait_for_selector looks less and less often, and so can be half a second late.
        self.page.wait_for_function(
            "selector => !!document.querySelector(selector)", arg=selector, polling=20
        )
        return self

    def type(self, script):
        """Press keys without waiting between them. `12{Enter}` is three keys."""
        for key in parse_keys(script):
            self.page.keyboard.press(_PLAYWRIGHT_KEYS.get(key, str(key)))
        return self.settle()

    def guess(self, *guesses):
        return self.type("".join(guess + "{Enter}" for guess in guesses))

    def paste_guesses(self, *guesses):
        """Play guesses by pasting them, which fills a long board in far fewer frames than typing does."""
        for guess in guesses:
            self.page.evaluate(_PASTE, guess)
            self.page.keyboard.press("Enter")
        return self.settle()

    def go_to_title(self):
        """Quit to the title, and wait until the page has gone back through the browser's history to match."""
        return self.type("{Ctrl-E}").wait("!history.state.depth")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def find(self, selector):
        """Return a locator for what matches on the screen, or in the dialog if one is open."""
        return self.page.locator(f".live {selector}")

    def spot(self, name):
        """Return a locator for what the game calls by this name, such as `hole:2` or `symbol:A`."""
        return self.find(f'[data-spot="{name}"]')

    def button(self, label):
        """Return a locator for the first button whose label starts with these words."""
        return self.page.locator(".live").get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first

    def choose(self, *labels):
        """Tap each button in turn, by its label. On a device with no touch screen, click it."""
        for label in labels:
            if self._has_touch:
                self.button(label).tap()
            else:
                self.button(label).click()
            self.settle()
        return self

    @cached_property
    def _has_touch(self):
        return self.page.evaluate("navigator.maxTouchPoints > 0")

    def start_match(self, first, second):
        """Start a match of one game from its form. Any games that earlier tests left go to the first name."""
        self.fill_in({"First player": first, "Second player": second, "Games": "1"}).choose("Start")
        return self.choose(first) if self.button("Somebody else").count() else self

    def fill_in(self, answers):
        """Set a form's fields, given as `{label: text}`. It doesn't submit the form."""
        for label, text in answers.items():
            field = self.page.locator(".live").get_by_label(label, exact=True)
            if field.get_attribute("role") == "group":
                field.locator(f'[data-spot$=":{text}"]').click()
                self.settle()
                continue
            # The game selects a field's text when the field gets the focus, which must not race the typing.
            field.focus()
            self.settle()
            field.fill(text)
        return self.settle()

    def double_tap(self, x, y):
        """Tap twice, a tenth of a second apart by the test's clock."""
        self.page.touchscreen.tap(x, y)
        usual = self.page.evaluate("testClock.betweenPresses")
        self.page.evaluate("testClock.betweenPresses = 100")
        self.page.touchscreen.tap(x, y)
        self.page.evaluate(f"testClock.betweenPresses = {usual}")
        return self

    def expire_timeouts(self):
        """Wait until the page has set a timeout, and make it run out."""
        return self.wait("testClock.expireTimeouts()")

    def middle_of(self, spot):
        box = self.spot(spot).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag_by_touch(self, start, end):
        """Drag a finger between two points, through DevTools, since Playwright's touch screen only taps."""
        halfway = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        for kind, points in ("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", []):
            touches = [{"x": x, "y": y} for x, y in points]
            self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    @property
    def history_index(self):
        """The tab's place in the browser's history, which changes as soon as it starts to go back."""
        return self._devtools.send("Page.getNavigationHistory")["currentIndex"]

    @property
    def title(self):
        return self.find("h1").text_content()

    @property
    def message(self):
        """The words of the message, after any heading."""
        return " ".join(self.find(".message :is(strong, p)").all_text_contents())

    @property
    def alert(self):
        return self.page.locator("main .alert").text_content()

    @property
    def draft(self):
        """The guess being entered, with a dot for each empty hole."""
        labels = self.find(".hole").evaluate_all("holes => holes.map(hole => hole.ariaLabel)")
        return "".join("." if "empty" in label else label.removesuffix(", held")[-1] for label in labels)

    @property
    def turns(self):
        """Each played row as a screen reader says it, such as `1. 1123: 2 exact, 0 misplaced`."""
        return self.find(".played > .spoken, .played > .cover").all_text_contents()

    @property
    def is_at_title(self):
        return self.find(".title").count() == 1
