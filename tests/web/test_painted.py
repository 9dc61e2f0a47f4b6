"""The pegs and marks of a game, read back from a picture of the page."""

import io
import math

import pygame
import pytest

from pegwise.ui import paint
from tests.web.tab import Tab, challenge, new_context, serving

pytestmark = pytest.mark.xdist_group("browser")
BLACK, WHITE = (12, 12, 18), (255, 255, 255)


@pytest.fixture(scope="module")
def phone(browser, site):
    options = {"device_scale_factor": 2, "color_scheme": "dark", "service_workers": "block"}
    with serving(site) as address, new_context(browser, **options) as context:
        context.route("**/coach.js", lambda request: request.abort())
        yield Tab(context, address).open()


def picture(element):
    return pygame.image.load(io.BytesIO(element.screenshot()))


def colour_of(peg):
    """From beside its label, where it is neither lit nor in shadow."""
    drawn = picture(peg)
    pixel = drawn.get_at((drawn.width * 22 // 100, drawn.height // 2))[:3]
    return min(paint.PEG_COLOURS, key=lambda name: math.dist(paint.PEG_COLOURS[name], pixel))


def discs(drawn, colour):
    """The middles of the round patches of this colour, from left to right."""
    patches = pygame.mask.from_threshold(drawn, colour, (22, 22, 22, 255)).connected_components(100)
    return sorted(patch.centroid() for patch in patches)


def test_each_peg_has_its_colour_and_each_guess_its_black_and_white_marks(phone):
    phone.follow(challenge("amiga", "12344")).guess("11562", "43218", "12374").type("75")
    rows = phone.find(".played").all()
    assert [[colour_of(peg) for peg in row.locator(".peg").all()] for row in rows] == [
        ["red", "red", "blue", "purple", "orange"],
        ["green", "yellow", "orange", "red", "magenta"],
        ["red", "orange", "yellow", "cyan", "green"],
    ]
    assert [colour_of(peg) for peg in phone.find(".hole .peg").all()] == ["cyan", "blue"]
    trays = [picture(row.locator(".tray")) for row in rows]
    assert [(len(discs(tray, BLACK)), len(discs(tray, WHITE))) for tray in trays] == [(1, 1), (0, 4), (4, 0)]


def test_the_count_of_exact_marks_is_on_black_and_comes_first(phone):
    phone.follow(challenge("5x6", "ABCDE")).guess("ACDBF")
    counts = sorted(phone.find(".played .counts b").all(), key=lambda count: count.bounding_box()["x"])
    grounds = [min(BLACK, WHITE, key=lambda ground: _distance(picture(count), ground)) for count in counts]
    assert ([count.inner_text() for count in counts], grounds) == (["1", "3"], [BLACK, WHITE])


def _distance(drawn, colour):
    return math.dist(drawn.get_at((drawn.width // 6, drawn.height // 2))[:3], colour)


def test_a_press_on_a_screen_that_has_gone_does_nothing(phone):
    phone.follow(challenge("amiga", "43211")).guess("11562")
    # In one script, so that the game can't answer between them. The second would close the question.
    phone.spot("key:Esc").evaluate("leave => { leave.click(); leave.click() }")
    assert phone.settle().title.startswith("Leave")
