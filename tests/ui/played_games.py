"""Games to play in a real front end, so that their columns can be read back from the screen."""

import pygame

from pegwise.app.view.events import Choose
from tests.clock import run_on_own_clock
from tests.support import Player
from tests.ui.drivers import open_window

# Each board's code, and guesses with the marks that they earn. No two counts of one guess are alike.
GAMES = {
    "amiga": ("12344", {"32155": (1, 2), "12678": (2, 0), "44123": (0, 5), "12443": (3, 2)}),
    "5x6": ("ABCDD", {"CBAEE": (1, 2), "ABFFF": (2, 0), "DDABC": (0, 5), "ABDDC": (3, 2)}),
    "9x8-colours": ("123445566", {"321777777": (1, 2), "128888888": (2, 0), "123447755": (5, 2)}),
}


def read_columns(open_front_end, home, board, read):
    """Play the board's game. For each guess, return `read(driver, boxes)`, where the boxes are its pegs'."""
    secret, guesses = GAMES[board]

    async def run():
        async with open_front_end(Player.playing(home, board, secret)) as driver:
            await driver.type("".join(guess + "{Enter}" for guess in guesses))
            await driver.click(Choose(len(guesses) - 1))  # puts away the marks' explanation
            if open_front_end is open_window:
                await driver.resize((1280, 800))
            driver.screen()
            boxes = [pygame.Rect(spot.box) for spot in driver.spots() if spot.symbol]
            holes = len(secret)
            return [read(driver, boxes[turn * holes : (turn + 1) * holes]) for turn in range(len(guesses))]

    return run_on_own_clock(run())
