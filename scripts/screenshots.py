"""Redraw docs/images by playing the real game, with the real coach: python scripts/screenshots.py"""

import asyncio
import os
import re
import tempfile
import time
from pathlib import Path

import pygame

from pegwise import Rules
from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.wiring import build_wiring
from pegwise.app.view.events import Press, TypedLine
from pegwise.coach.worker.client import WorkerProcess
from pegwise.store import Store
from pegwise.ui.terminal.app import TerminalApp
from pegwise.ui.window import sprites
from pegwise.ui.window.app import WindowApp

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def start_game(home: str, worker: WorkerProcess, board: str, secret: str, guesses: str) -> Flow:
    """Start a solo game with this secret, and play the guesses, which are separated by spaces."""
    flow = Flow(Store(Path(home)), worker, build_wiring())
    flow.new_secret = lambda rules: secret  # type: ignore[method-assign]
    flow.begin(lambda flow: new_games.start_solo(flow, Rules.named(board), "Zoë"))
    for guess in guesses.split():
        flow.send(TypedLine(guess))
    return flow


def press_and_wait(flow: Flow, *keys: str) -> None:
    """Press each key in turn, and wait for the coach to answer it."""
    for key in keys:
        flow.send(Press(key))
        flow.tick()
        while flow.view.busy:
            flow.tick(0.1)


def save_window_picture(flow: Flow, name: str) -> None:
    """Save a picture of the window once it has stopped moving, and the icon as well."""
    app = WindowApp(flow)
    app.window.size = (1280, 800)
    while app.step():
        time.sleep(0.02)
    pygame.image.save(app.window.get_surface(), IMAGES / name)
    pygame.image.save(sprites.app_icon(256), IMAGES / "icon.png")
    app.close()


async def save_terminal_picture(flow: Flow, name: str) -> None:
    app = TerminalApp(flow)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(1)
        picture = app.export_screenshot(simplify=True)
    # Without its web fonts, the picture needs no network.
    (IMAGES / name).write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.pop("NO_COLOR", None)
    worker = WorkerProcess(tempfile.gettempdir())
    with tempfile.TemporaryDirectory() as home:
        flow = start_game(home, worker, "amiga", "54470", "11234 88833 55066 55076")
        flow.store.save_settings(look="light")
        flow.load_settings()
        # The three question marks bring up the warning, a nudge and its step.
        press_and_wait(flow, *"54???")
        save_window_picture(flow, "game.png")
        for guess in ("54770", "54470"):
            flow.send(TypedLine(guess))
        press_and_wait(flow, "Enter", "v")
        save_window_picture(flow, "review.png")
        flow = start_game(home, worker, "6x9", "CHAFED", "AABBCC DDEEFF GGHHII ADGBEH CEAFHD")
        press_and_wait(flow, *"CHA")
        asyncio.run(save_terminal_picture(flow, "terminal.svg"))
    worker.close()


if __name__ == "__main__":
    main()
