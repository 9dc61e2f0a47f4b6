"""The pegs and marks of a real game, read back from the window's pixels and the terminal's cells."""

import math

import pygame
import pytest

from pegwise.app.view.events import Choose
from pegwise.app.view.looks import Look
from pegwise.ui.looks import SCHEMES
from pegwise.ui.paint import PEGS
from pegwise.ui.window import fonts
from tests.clock import run_on_own_clock
from tests.hands import terminal, window
from tests.support import Player

COLOURS = dict(
    zip("12345678", ("red", "orange", "yellow", "green", "blue", "purple", "cyan", "magenta"), strict=True)
)
# Each board's code, and guesses with the marks that they earn. No two counts of one guess are alike.
GAMES = {
    "amiga": ("12344", {"32155": (1, 2), "12678": (2, 0), "44123": (0, 5), "12443": (3, 2)}),
    "5x6": ("ABCDD", {"CBAEE": (1, 2), "ABFFF": (2, 0), "DDABC": (0, 5), "ABDDC": (3, 2)}),
    "9x8-colours": ("123445566", {"321777777": (1, 2), "128888888": (2, 0), "123447755": (5, 2)}),
}


def seen(front_end, home, board, read):
    """What `read` makes of each played column, given the boxes of its pegs."""
    secret, guesses = GAMES[board]

    async def run():
        async with front_end(Player.playing(home, board, secret)) as hands:
            await hands.type("".join(guess + "{Enter}" for guess in guesses))
            await hands.click(Choose(len(guesses) - 1))  # puts away the marks' explanation
            if front_end is window:
                await hands.resize((1280, 800))
            hands.screen()
            boxes = [pygame.Rect(spot.box) for spot in hands.spots() if spot.symbol]
            holes = len(secret)
            return [read(hands, boxes[at * holes : (at + 1) * holes]) for at in range(len(guesses))]

    return run_on_own_clock(run())


def nearest_peg(colour):
    return next(
        key
        for key, name in COLOURS.items()
        if name == min(PEGS, key=lambda each: math.dist(PEGS[each], colour))
    )


def pixels_under(hands, pegs):
    return hands.app.window.get_surface().subsurface((pegs[-1].bottomleft, (pegs[-1].width, 72)))


def where(picture, colour, within):
    return pygame.mask.from_threshold(picture, colour, (within, within, within, 255))


def digit_in(mask, box):
    """The digit whose shape is most like that part of the mask."""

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


@pytest.mark.parametrize("board", ["amiga", "9x8-colours"])
def test_each_peg_has_the_colour_that_was_played(home, board):
    def in_pixels(hands, pegs):
        beside_the_key = [(peg.centerx + min(peg.size) // 5, peg.centery - 2) for peg in pegs]
        return "".join(nearest_peg(hands.app.window.get_surface().get_at(at)[:3]) for at in beside_the_key)

    def in_cells(hands, pegs):
        rows = hands.cells()
        cells = [rows[peg.top][peg.centerx] for peg in pegs]
        assert all(key == nearest_peg(style.bgcolor.get_truecolor()) for key, style in cells)
        return "".join(key for key, _ in cells)

    assert (
        seen(window, home, board, in_pixels) == seen(terminal, home, board, in_cells) == list(GAMES[board][1])
    )


def test_in_the_window_exact_marks_are_black_and_misplaced_ones_white(home):
    def read(hands, pegs):
        under = pixels_under(hands, pegs)
        tray = under.subsurface(
            where(under, SCHEMES[Look.DARK].tray, 4).connected_component().get_bounding_rects()[0]
        )
        # A mark's thin rim is of the other colour, and far smaller than a mark.
        return tuple(len(where(tray, colour, 70).connected_components(70)) for colour in ("black", "white"))

    assert seen(window, home, "amiga", read) == list(GAMES["amiga"][1].values())


def test_in_the_window_the_exact_count_stands_over_the_misplaced(home):
    def read(hands, pegs):
        ink = where(pixels_under(hands, pegs), "white", 110)
        return tuple(digit_in(ink, box) for box in sorted(ink.get_bounding_rects(), key=lambda box: box.top))

    assert seen(window, home, "5x6", read) == list(GAMES["5x6"][1].values())


@pytest.mark.parametrize("board", GAMES)
def test_in_the_terminal_marks_are_filled_then_hollow_or_exact_over_misplaced(home, board):
    def read(hands, pegs):
        last = pegs[-1]
        under = "\n".join(
            line[last.left : last.right] for line in hands.screen()[last.bottom : last.bottom + 4]
        )
        counts = tuple(int(word) for word in under.split() if word.isdigit())
        assert "○●" not in under
        return counts or (under.count("●"), under.count("○"))

    assert seen(terminal, home, board, read) == list(GAMES[board][1].values())
