"""The marks of a real game, read back from the window's pixels."""

import pygame

from pegwise.app.view.events import Choose
from pegwise.app.view.views import Look
from pegwise.ui.looks import SCHEMES
from pegwise.ui.window import fonts
from tests.clock import run_on_own_clock
from tests.support import Player
from tests.ui.drivers import open_window
from tests.ui.played_games import GAMES, read_columns


def pixels_under(driver, pegs):
    """Return the part of the window under a column of pegs, where the column's marks are."""
    return driver.app.window.get_surface().subsurface((pegs[-1].bottomleft, (pegs[-1].width, 72)))


def mask_of_colour(picture, colour, within):
    return pygame.mask.from_threshold(picture, colour, (within, within, within, 255))


def read_digit(mask, box):
    """Return the digit whose shape is most like the part of the mask in the box."""

    def shape(ink, box):
        part = pygame.Mask(box.size)
        part.draw(ink, (-box.left, -box.top))
        return part.scale((24, 32))

    def likeness(digit, bold):
        ink = pygame.mask.from_surface(fonts.render(str(digit), 60, (0, 0, 0), bold))
        model, drawn = shape(ink, ink.get_bounding_rects()[0]), shape(mask, box)
        shared = model.overlap_area(drawn, (0, 0))
        return shared / (model.count() + drawn.count() - shared)

    return max(range(10), key=lambda digit: max(likeness(digit, True), likeness(digit, False)))


def test_in_the_window_exact_marks_are_black_and_misplaced_ones_white(home):
    def read(driver, pegs):
        under = pixels_under(driver, pegs)
        tray = under.subsurface(
            mask_of_colour(under, SCHEMES[Look.DARK].tray, 4).connected_component().get_bounding_rects()[0]
        )
        # A mark's thin rim is of the other colour, and far smaller than a mark.
        return tuple(
            len(mask_of_colour(tray, colour, 70).connected_components(70)) for colour in ("black", "white")
        )

    assert read_columns(open_window, home, "amiga", read) == list(GAMES["amiga"][1].values())


def test_in_the_window_the_exact_count_stands_over_the_misplaced(home):
    def read(driver, pegs):
        ink = mask_of_colour(pixels_under(driver, pegs), "white", 110)
        return tuple(
            read_digit(ink, box) for box in sorted(ink.get_bounding_rects(), key=lambda box: box.top)
        )

    assert read_columns(open_window, home, "5x6", read) == list(GAMES["5x6"][1].values())


def test_a_bubble_points_at_no_marks_once_its_own_are_scrolled_out_of_sight(home):
    player = Player.playing(home, "12x26", "AAAAAAAAAAAZ").guess(*["ZAAAAAAAAAAA"] * 20).type("#")

    def top_of_gold(driver):
        driver.screen()
        gold = mask_of_colour(driver.app.window.get_surface(), SCHEMES[Look.DARK].gold_edge, 1)
        return max(gold.get_bounding_rects(), key=lambda box: box.width).top

    async def run():
        async with open_window(player.send(Choose(19))) as driver:
            with_stem = top_of_gold(driver)
            await driver.press_key("pageup")
            assert top_of_gold(driver) > with_stem

    run_on_own_clock(run())
