"""The pegs and marks of a game, read back from a picture of the page."""

import io
import math

import pygame
import pytest

from pegwise.ui import paint
from tests.browser.tab import Tab, challenge, new_context, serving

pytestmark = pytest.mark.xdist_group("browser")
BLACK, WHITE = (12, 12, 18), (255, 255, 255)


@pytest.fixture(scope="module")
def sharp_phone(browser, site):
    """Open the app, without its coach, on a phone that has a dark screen of double density."""
    options = {"device_scale_factor": 2, "color_scheme": "dark", "service_workers": "block"}
    with serving(site) as address, new_context(browser, **options) as context:
        context.route("**/coach.js", lambda request: request.abort())
        yield Tab(context, address).open()


def screenshot_of(element):
    return pygame.image.load(io.BytesIO(element.screenshot()))


def colour_of(peg):
    """Return the name of a peg's colour, read from beside its label, where it is neither lit nor shaded."""
    picture = screenshot_of(peg)
    pixel = picture.get_at((picture.width * 22 // 100, picture.height // 2))[:3]
    return min(paint.PEGS, key=lambda name: math.dist(paint.PEGS[name], pixel))


def background_of(count):
    """Return BLACK or WHITE, whichever is nearer to the colour beside a count's digit."""
    picture = screenshot_of(count)
    pixel = picture.get_at((picture.width // 6, picture.height // 2))[:3]
    return min(BLACK, WHITE, key=lambda colour: math.dist(colour, pixel))


def count_discs(picture, colour):
    """Return how many separate patches of this colour have at least 100 pixels."""
    return len(pygame.mask.from_threshold(picture, colour, (22, 22, 22, 255)).connected_components(100))


def test_each_peg_has_its_colour_and_each_guess_its_black_and_white_marks(sharp_phone):
    sharp_phone.follow(challenge("amiga", "12344")).guess("11562", "43218", "12374").type("75")
    rows = sharp_phone.find(".played").all()
    assert [[colour_of(peg) for peg in row.locator(".peg").all()] for row in rows] == [
        ["red", "red", "blue", "purple", "orange"],
        ["green", "yellow", "orange", "red", "magenta"],
        ["red", "orange", "yellow", "cyan", "green"],
    ]
    assert [colour_of(peg) for peg in sharp_phone.find(".hole .peg").all()] == ["cyan", "blue"]
    trays = [screenshot_of(row.locator(".tray")) for row in rows]
    marks = [(count_discs(tray, BLACK), count_discs(tray, WHITE)) for tray in trays]
    assert marks == [(1, 1), (0, 4), (4, 0)]


def test_the_count_of_exact_marks_is_on_black_and_comes_first(sharp_phone):
    sharp_phone.follow(challenge("5x6", "ABCDE")).guess("ACDBF")
    counts = sorted(sharp_phone.find(".played .counts b").all(), key=lambda count: count.bounding_box()["x"])
    assert [(count.inner_text(), background_of(count)) for count in counts] == [("1", BLACK), ("3", WHITE)]
