"""The pegs of a real game, read back from the window's pixels and the terminal's cells."""

import math

import pytest

from pegwise.ui.paint import PEG_COLOURS
from tests.sizes import sized
from tests.ui.drivers import open_terminal, open_window
from tests.ui.played_games import GAMES, read_columns

KEYS_BY_COLOUR = dict(
    zip(("red", "orange", "yellow", "green", "blue", "purple", "cyan", "magenta"), "12345678", strict=True)
)


def key_of_nearest_colour(colour):
    return KEYS_BY_COLOUR[min(PEG_COLOURS, key=lambda name: math.dist(PEG_COLOURS[name], colour))]


@pytest.mark.parametrize("board", sized(quick=["amiga"], soak=["amiga", "9x8-colours"]))
def test_each_peg_has_the_colour_that_was_played(home, board):
    def in_pixels(driver, pegs):
        beside_the_key = [(peg.centerx + min(peg.size) // 5, peg.centery - 2) for peg in pegs]
        return "".join(
            key_of_nearest_colour(driver.app.window.get_surface().get_at(point)[:3])
            for point in beside_the_key
        )

    def in_cells(driver, pegs):
        rows = driver.cells()
        cells = [rows[peg.top][peg.centerx] for peg in pegs]
        assert all(key == key_of_nearest_colour(style.bgcolor.get_truecolor()) for key, style in cells)
        return "".join(key for key, _ in cells)

    assert (
        read_columns(open_window, home, board, in_pixels)
        == read_columns(open_terminal, home, board, in_cells)
        == list(GAMES[board][1])
    )
