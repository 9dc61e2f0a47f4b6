"""A seeded random walk through the real page, which must equal Python's frame after each step.

On some visits Python is held back. Each board that the page draws by itself must then equal Python's too.
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from pegwise.core.game import random_code
from pegwise.core.rules import NAMED, Rules
from tests.browser.tab import (
    PHONE,
    Tab,
    build_site,
    challenge_link,
    launch_chromium,
    new_context,
    serve_folder,
)

WATCHER = Path(__file__).with_name("watcher.js")
_STEPS_PER_SEED = 2000
_SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (1280, 800)]
_BOARDS = ("classic", "amiga", "3x3", "3x3", "5x6", "12x26")
_KEYS = [
    *"123ABC?*#",
    "Enter",
    "Enter",
    "Backspace",
    "Escape",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
]


class Walker:
    """A player who acts at random. Each move returns its details, for the report of a failure.

    Presses come in through the browser's own input, so they move the focus as a player's would.
    """

    def __init__(self, context, address, seed):
        context.add_init_script(path=WATCHER)
        self.tab, self.random = Tab(context, address).open(), Random(seed)
        self.page = self.tab.page
        self.page.on("filechooser", lambda _: None)  # or it would stay open
        self.headings, self.recent_moves, self.early_guesses = set(), [], 0
        self.size, self.targets = PHONE["viewport"], []

    def walk(self, steps, reloads, late_visits):
        """Make random moves, checking the page after each.

        Reloads and late visits are counted out, since each takes as long as a hundred other steps.
        """
        weights = {
            self.tap: 40,
            self.click: 14,
            self.stray_tap: 12,
            self.double_tap: 4,
            self.drag: 3,
            self.tab_and_enter: 4,
            self.press_key: 14,
            self.guess: 4,
            self.go_back: 2,
            self.turn_the_phone: 1,
            self.follow_link: 1,
            self.go_home: 1,
        }
        slow_moves = [self.reload] * reloads + [self.visit_with_python_late] * late_visits
        slow_move_at = dict(zip(self.random.sample(range(steps), len(slow_moves)), slow_moves, strict=True))
        for step in range(steps):
            self._check_page()
            move = slow_move_at.get(step) or self.random.choices([*weights], [*weights.values()])[0]
            self.recent_moves = [*self.recent_moves[-9:], f"step {step}: {move.__name__} {move() or ''}"]
        self._check_page()
        return self

    def _check_page(self):
        """Assert that the page equals the game's latest frame, and note what can be pressed next."""
        try:
            seen = self.page.evaluate("inspectPage()")
        except Error as error:
            error.add_note("\n".join([f"at {self.page.url}, after", *self.recent_moves]))
            raise
        faults = seen["differences"] + self.tab.errors
        assert not faults, "\n".join([*faults, f"on {seen['heading']}, after", *self.recent_moves])
        self.headings.add(seen["heading"])
        self.targets = seen["targets"]

    def _random_target(self):
        """Return the x, y and name of something that can be pressed. All kinds of thing are as likely."""
        return self.random.choice(self.random.choice(self.targets)) if self.targets else self._random_point()

    def _random_point(self):
        """Return the x and y of any point on the screen, and an empty name."""
        return self.random.randrange(self.size["width"]), self.random.randrange(self.size["height"]), ""

    def tap(self, point=None):
        x, y, spot = point or self._random_target()
        self.page.touchscreen.tap(x, y)
        return x, y, spot

    def stray_tap(self):
        return self.tap(self._random_point())

    def double_tap(self):
        x, y, spot = self._random_target()
        self.tab.double_tap(x, y)
        return x, y, spot

    def click(self):
        x, y, spot = self.random.choice([self._random_target(), self._random_target(), self._random_point()])
        button, count = self.random.choice([("left", 1)] * 6 + [("left", 2), ("right", 1)])
        self.page.mouse.click(x, y, button=button, click_count=count)
        return x, y, spot, button, count

    def drag(self):
        start, end = self._random_target(), self._random_target()
        self.tab.drag_by_touch(start[:2], end[:2])
        return start, end

    def tab_and_enter(self):
        return self._press(*["Tab"] * self.random.randint(1, 9), "Enter")

    def press_key(self):
        return self._press(self.random.choice(_KEYS))

    def guess(self):
        """Type a guess ahead of the game. On the smallest board it often wins, which leads to the endings."""
        return self._press(*self.random.choices(self.random.choice(["ABC", "ABC", "123"]), k=5), "Enter")

    def _press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return keys

    def go_back(self):
        self.page.evaluate("goBack()")

    def reload(self):
        # A reload would race with the page's own move through the history.
        self.tab.wait("isHistoryInStep()").page.reload()
        self.tab.settle()

    def visit_with_python_late(self):
        """Come by a link, by the title or by a reload, and play on while Python is let go at any moment."""
        rules = self.random.choice([*NAMED.values()])
        challenge = challenge_link(rules.name, random_code(rules, self.random))
        way = self.random.choice([challenge, challenge, f"#daily={rules.name}", "g", "r", "d", "reload"])
        self.tab.wait("isHistoryInStep() && localStorage['pegwise previews are current'] === 'true'")
        self.page.evaluate("sessionStorage.holdPython = true")
        if way == "reload":
            self.page.reload()
        else:
            # Without a new query, a link would only change the fragment of the page that is open.
            query = f"?visit={self.random.getrandbits(32)}"
            self.page.goto(self.tab.address + query + (way if way.startswith("#") else ""))
        self.tab.wait("window.hasPosted && document.querySelector('.live, [data-waiting]')")
        if len(way) == 1:
            self._press(way)
        moves = [self.tap] * 6 + [self.click, self.drag, self.press_key, self.double_tap, self.stray_tap]
        moves += [self.guess_early] * 2
        made = []
        for step in range(-self.random.randrange(40), 20):
            if step == 0:
                self.page.evaluate("releasePython()")
            self.targets = self.page.evaluate("targets()")
            made.append(self.random.choice(moves)())
        self.early_guesses += self.page.evaluate("earlyGuesses")
        return way, made

    def guess_early(self):
        keys = self.page.locator(".live .symbol").all_text_contents() or "1"
        return self._press(*self.random.sample([*keys] * 5, k=5), "Enter")

    def turn_the_phone(self):
        self.size = dict(zip(("width", "height"), self.random.choice(_SIZES), strict=True))
        self.page.set_viewport_size(self.size)
        return self.size

    def follow_link(self):
        board = self.random.choice(_BOARDS)
        link = self.random.choice(
            [challenge_link(board, random_code(Rules.named(board), self.random)), "#daily"]
        )
        self.tab.follow(link)
        return link

    def go_home(self):
        self._press("Control+e")


def walk(browser, address, seed, steps, reloads, late_visits):
    """Take a walk as a new player, and return the walker, who knows what was seen."""
    with new_context(browser, accept_downloads=False) as context:
        return Walker(context, address, seed).walk(steps, reloads, late_visits)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.browser.walk", description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--late", type=int, default=10, help="visits with Python held back, for each seed")
    args, headings, early_guesses = parser.parse_args(), set(), 0
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_folder(build_site(Path(folder))) as site,
        launch_chromium() as browser,
    ):
        # Each seed is a new player, so a failure needs only that seed's steps to be run again.
        for seed, done in enumerate(range(0, args.steps, _STEPS_PER_SEED), args.seed):
            steps = min(_STEPS_PER_SEED, args.steps - done)
            print(f"--seed {seed} --steps {steps}", flush=True)
            walker = walk(browser, site, seed, steps, reloads=steps // 400, late_visits=args.late)
            headings, early_guesses = headings | walker.headings, early_guesses + walker.early_guesses
    print(f"{args.steps:,} steps, {len(headings)} headings seen, {early_guesses} guesses marked by the page")
    print("The page was always the game's frame.")


if __name__ == "__main__":
    main()
