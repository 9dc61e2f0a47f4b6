"""Wires a flow up, and runs it in the right front end."""

import os
import stat
import sys
from collections.abc import Callable
from importlib import import_module

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.wiring import EXIT, wiring
from pegwise.cli.parser import FRONT_ENDS, BadUsage
from pegwise.coach.worker.client import WorkerProcess
from pegwise.core.rules import Rules
from pegwise.store import Store
from pegwise.store.folder import data_folder
from pegwise.ui import CannotOpen, has_display, has_terminal
from pegwise.wording.english import listed, quoted


def launch(ui: str | None, board: Rules | None, first: Callable[[Flow], None] | None = None) -> int:
    """Play until the player leaves. `first` shows a screen in place of the title."""
    name, play = _front_end(ui or _from_environment())
    folder = data_folder()
    store, worker = Store(folder), WorkerProcess(folder)
    try:
        flow = Flow(
            store, worker, wiring([EXIT]), board=board, site=os.environ.get("PEGWISE_URL", "").strip()
        )
        # A script that asked for one game gets one game.
        flow.begin(first, title=not (first and name == "plain"))
        play(flow)
    finally:
        worker.close()
        store.close()
    for news in store.take_news():
        print(f"pegwise: {news.text}", file=sys.stderr)
    if store.has_unsaved:
        print(f"pegwise: The latest play was not saved: {store.trouble}.", file=sys.stderr)
    return 0


def _front_end(chosen: str) -> tuple[str, Callable[[Flow], None]]:
    """The chosen front end, or else the best that works here. It is settled before anything is saved."""
    *hopes, last = [chosen] if chosen else _likely_front_ends()
    for name in hopes:
        try:
            play = _ready(name)
        except CannotOpen as reason:
            print(f"pegwise: {reason}", file=sys.stderr)
            continue
        if name == "window":
            print("Opening a window. To play in this terminal, add --ui terminal or --ui plain.", flush=True)
        return name, play
    return last, _ready(last)


def _ready(name: str) -> Callable[[Flow], None]:
    front_end = import_module(f"pegwise.ui.{name}")
    play: Callable[[Flow], None] = front_end.run
    if name != "plain":
        front_end.check()
    return play


def _from_environment() -> str:
    name = os.environ.get("PEGWISE_UI", "").strip().lower()
    if name and name not in FRONT_ENDS:
        raise BadUsage(
            f"PEGWISE_UI is {quoted(name)}.", f"Set it to {listed(FRONT_ENDS, 'or')}, or unset it."
        )
    return name


def _likely_front_ends() -> list[str]:
    """The best first; a display that is named may still refuse a window."""
    if _input_is_piped():
        return ["plain"]
    likely = {"window": has_display(), "terminal": has_terminal(), "plain": True}
    return [name for name in FRONT_ENDS if likely[name]]


def _input_is_piped() -> bool:
    """Not the same as having no terminal: a program started from an icon has no input at all."""
    try:
        mode = os.fstat(sys.stdin.fileno()).st_mode
    except (OSError, ValueError):
        return True
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)
