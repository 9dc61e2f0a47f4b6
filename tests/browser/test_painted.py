"""The pegs and marks of a game, read back from a picture of the page."""

import io
import json
import math

import pygame
import pytest

from pegwise.ui import paint
from tests.browser.tab import Tab, challenge_link, new_context, serve_folder

pytestmark = pytest.mark.xdist_group("browser")
BLACK, WHITE = (12, 12, 18), (255, 255, 255)
DENSITY = 2  # the screen's pixels to each of the page's


@pytest.fixture(scope="module")
def sharp_phone(browser, site):
    """Open the app, without its coach, on a phone that has a dark screen of double density."""
    options = {"device_scale_factor": DENSITY, "color_scheme": "dark", "service_workers": "block"}
    with serve_folder(site) as address, new_context(browser, **options) as context:
        context.route("**/coach.js", lambda request: request.abort())
        yield Tab(context, address).open()


def pictures_of(tab, selector):
    """Return a picture of each element that matches, all cut from one screenshot."""
    screen = pygame.image.load(io.BytesIO(tab.page.screenshot()))
    boxes = tab.find(selector).evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")
    return [
        screen.subsurface([DENSITY * box[name] for name in ("x", "y", "width", "height")]) for box in boxes
    ]


def colour_of(peg):
    """Return the name of a pictured peg's colour, from beside its label, where it isn't lit or shaded."""
    pixel = peg.get_at((peg.width * 22 // 100, peg.height // 2))[:3]
    return min(paint.PEG_COLOURS, key=lambda name: math.dist(paint.PEG_COLOURS[name], pixel))


def background_of(count):
    """Return BLACK or WHITE, whichever is nearer to the colour beside a pictured count's digit."""
    pixel = count.get_at((count.width // 6, count.height // 2))[:3]
    return min(BLACK, WHITE, key=lambda colour: math.dist(colour, pixel))


def count_discs(picture, colour):
    """Return how many separate patches of this colour have at least 100 pixels."""
    return len(pygame.mask.from_threshold(picture, colour, (22, 22, 22, 255)).connected_components(100))


def test_each_peg_has_its_colour_and_each_guess_its_black_and_white_marks(sharp_phone):
    sharp_phone.follow(challenge_link("amiga", "12344")).paste_guesses("11562", "43218", "12374").type("75")
    assert [colour_of(peg) for peg in pictures_of(sharp_phone, ".played .peg")] == [
        *("red", "red", "blue", "purple", "orange"),
        *("green", "yellow", "orange", "red", "magenta"),
        *("red", "orange", "yellow", "cyan", "green"),
    ]
    assert [colour_of(peg) for peg in pictures_of(sharp_phone, ".hole .peg")] == ["cyan", "blue"]
    trays = pictures_of(sharp_phone, ".played .tray")
    marks = [(count_discs(tray, BLACK), count_discs(tray, WHITE)) for tray in trays]
    assert marks == [(1, 1), (0, 4), (4, 0)]


def test_the_count_of_exact_marks_is_on_black_and_comes_first(sharp_phone):
    sharp_phone.follow(challenge_link("5x6", "ABCDE")).guess("ACDBF")
    selector = ".played .counts b"
    counts = zip(
        pictures_of(sharp_phone, selector), sharp_phone.find(selector).all_inner_texts(), strict=True
    )
    from_left = sorted(counts, key=lambda count: count[0].get_offset())
    assert [(digit, background_of(picture)) for picture, digit in from_left] == [("1", BLACK), ("3", WHITE)]


def test_a_tap_restyles_little_of_the_board(browser, phone):
    """A broad `:has()` rule, for any screen, would restyle every peg at each tap, and make taps slow."""
    guesses = (f"{first}1122" for first in range(9))
    phone.follow(challenge_link("amiga", "12345")).paste_guesses(*guesses).choose("red 1")
    browser.start_tracing(page=phone.page, categories=["devtools.timeline"])
    phone.choose("blue 5")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(counts) < 150
