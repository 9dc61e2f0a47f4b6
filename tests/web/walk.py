"""A seeded random walk through the real page, which must equal Python's frame after each step."""

import argparse
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from pegwise.core.game import random_code
from pegwise.core.rules import Rules
from tests.web.tab import PHONE, Tab, build, challenge, chromium, new_context, serving

WATCHER = Path(__file__).with_name("watcher.js")
_LEG = 2000  # steps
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
    """Presses come in through the browser's own input, so they move the focus as a player's would."""

    def __init__(self, context, address, seed):
        context.add_init_script(path=WATCHER)
        self.tab, self.random = Tab(context, address).open(), Random(seed)
        self.page, self.address = self.tab.page, address
        self.page.on("filechooser", lambda _: None)  # or it would stay open
        self.headings, self.latest = set(), []
        self.size, self.targets = PHONE["viewport"], []

    def walk(self, steps, reloads):
        """The `reloads` are counted out, since each takes as long as a hundred other steps."""
        moves = {
            self.tap: 40,
            self.click: 14,
            self.stray_tap: 12,
            self.double_tap: 4,
            self.drag: 3,
            self.tab_and_enter: 4,
            self.key: 14,
            self.guess: 4,
            self.back: 2,
            self.turn_the_phone: 1,
            self.follow_link: 1,
            self.go_home: 1,
        }
        reload_at = self.random.sample(range(steps), reloads)
        for step in range(steps):
            self._look()
            move = self.reload if step in reload_at else self.random.choices([*moves], [*moves.values()])[0]
            self.latest = [*self.latest[-9:], f"step {step}: {move.__name__} {move() or ''}"]
        self._look()
        return self.headings

    def _look(self):
        try:
            seen = self.page.evaluate("look()")
        except Error as error:
            error.add_note("\n".join([f"at {self.page.url}, after", *self.latest]))
            raise
        faults = seen["differences"] + self.tab.errors
        assert not faults, "\n".join([*faults, f"on {seen['heading']}, after", *self.latest])
        self.headings.add(seen["heading"])
        self.targets = seen["targets"]

    def _point(self):
        """The middle of something that can be pressed. Each kind of thing is as likely as each other kind."""
        return self.random.choice(self.random.choice(self.targets)) if self.targets else self._anywhere()

    def _anywhere(self):
        return self.random.randrange(self.size["width"]), self.random.randrange(self.size["height"]), ""

    def tap(self, point=None):
        x, y, spot = point or self._point()
        self.page.touchscreen.tap(x, y)
        return x, y, spot

    def stray_tap(self):
        return self.tap(self._anywhere())

    def double_tap(self):
        x, y, spot = self._point()
        self.tab.double_tap(x, y)
        return x, y, spot

    def click(self):
        x, y, spot = self.random.choice([self._point(), self._point(), self._anywhere()])
        button, count = self.random.choice([("left", 1)] * 6 + [("left", 2), ("right", 1)])
        self.page.mouse.click(x, y, button=button, click_count=count)
        return x, y, spot, button, count

    def drag(self):
        start, end = self._point(), self._point()
        self.tab.drag_by_touch(start[:2], end[:2])
        return start, end

    def tab_and_enter(self):
        return self._press(*["Tab"] * self.random.randint(1, 9), "Enter")

    def key(self):
        return self._press(self.random.choice(_KEYS))

    def guess(self):
        """Typed ahead of the game. On the smallest board it often wins, and so leads to the endings."""
        return self._press(*self.random.choices(self.random.choice(["ABC", "ABC", "123"]), k=5), "Enter")

    def _press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return keys

    def back(self):
        self.page.evaluate("goBack()")

    def reload(self):
        # A reload would race with the page's own move through the history.
        self.tab.wait("hasKeptPlace()").page.reload()
        self.tab.settle()

    def turn_the_phone(self):
        self.size = dict(zip(("width", "height"), self.random.choice(_SIZES), strict=True))
        self.page.set_viewport_size(self.size)
        return self.size

    def follow_link(self):
        board = self.random.choice(_BOARDS)
        link = self.random.choice([challenge(board, random_code(Rules.named(board), self.random)), "#daily"])
        self.tab.follow(link)
        return link

    def go_home(self):
        self._press("Control+e")


def walk(browser, address, seed, steps, reloads):
    """Gives the headings that were seen."""
    with new_context(browser, accept_downloads=False) as context:
        return Walker(context, address, seed).walk(steps, reloads)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.web.walk", description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args, headings = parser.parse_args(), set()
    with tempfile.TemporaryDirectory() as folder, serving(build(Path(folder))) as site, chromium() as browser:
        # Each leg is a new player with a seed of its own, so a failure needs only that leg to be run again.
        for seed, done in enumerate(range(0, args.steps, _LEG), args.seed):
            steps = min(_LEG, args.steps - done)
            print(f"--seed {seed} --steps {steps}", flush=True)
            headings |= walk(browser, site, seed, steps, reloads=steps // 400)
    print(f"{args.steps:,} steps, {len(headings)} headings seen, and the page was always the game's frame")


if __name__ == "__main__":
    main()
