"""Redraw docs/images/phone*.png by playing the web app in Chromium: python -m scripts.phone_pictures"""

import base64
import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from pegwise import Game, Rules, suggest
from pegwise.core.daily import daily_code
from tests.browser.tab import PHONE, Tab, build_site, challenge_link, launch_chromium, serve_folder

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN = {"width": 375, "height": 720}
FRAME = """<body style="margin: 0"><img src="data:image/png;base64,{}"
    style="width: 375px; border: 10px solid #05060b; border-radius: 30px; background: #05060b">"""
CLASSIC = Rules.named("classic")


def visit_screens(tab: Tab) -> Iterator[str]:
    """Play through to each screen that is pictured, and yield its name while it is showing."""
    yield "title"
    tab.follow(challenge_link("classic", "2551")).guess("1234", "2156")
    yield "marks"
    tab.follow(challenge_link("classic", "1145")).guess("1111", "1123", "4611")
    for _ in range(5):
        tab.type("?").wait_for_coach()  # quick taps on Hint would count as double taps
    yield "hint"
    tab.follow(challenge_link("classic", "4645")).guess("1123", "4456", "4521", "4564", "4645")
    tab.wait_for_coach().type("v")
    yield "review"
    game = Game(CLASSIC, daily_code(CLASSIC, date.today()))
    tab.follow("#daily=classic")
    while not game.over:
        game = game.play(suggest(CLASSIC, game.turns).guess)
        tab.guess(game.turns[-1].guess)
    tab.wait_for_element(".live .pictured .played:last-child .verdict .word")
    yield "result"
    tab.go_to_title().choose("Settings", "Amiga")
    tab.follow(challenge_link("amiga", "62035")).guess("11223", "44556", "77884").type("62")
    yield "looks"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_folder(build_site(Path(folder))) as site,
        launch_chromium() as browser,
    ):
        phone = browser.new_context(
            **PHONE | {"viewport": SCREEN}, device_scale_factor=2, reduced_motion="reduce"
        )
        tab, page = Tab(phone, site).open(), browser.new_page(device_scale_factor=1.5)
        for name in visit_screens(tab):
            screenshot = tab.wait_for_coach().page.screenshot()
            page.set_content(FRAME.format(base64.b64encode(screenshot).decode()))
            page.locator("img").screenshot(path=IMAGES / f"phone-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
