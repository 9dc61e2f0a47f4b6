"""Joins a `Flow` to the store and the coach, and runs it in the right front end."""

import gc
import os
import stat
import sys
from collections.abc import Callable
from importlib import import_module

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.start.players import introduce_players
from pegwise.app.screens.wiring import EXIT, build_wiring
from pegwise.cli.language import language_in_environment, system_language
from pegwise.cli.parser import FRONT_ENDS, BadUsage
from pegwise.cli.saved_data import print_news
from pegwise.coach.worker.client import WorkerProcess
from pegwise.core.rules import Rules
from pegwise.store import Store
from pegwise.store.folder import data_folder
from pegwise.ui import CannotOpen, has_display, has_terminal
from pegwise.wording.languages import ENGLISH, use_language
from pegwise.wording.messages import _, any_of, quoted


def launch(ui: str | None, board: Rules | None, show_first: Callable[[Flow], None] | None = None) -> int:
    """Run the game until the player leaves, and return 0. `show_first` opens a screen to begin on."""
    # Starting makes many objects and little garbage, so collecting less often saves a tenth of its time.
    gc.set_threshold(20_000)
    asked_for = ui or _front_end_in_environment()
    name, play = _choose_front_end(asked_for)
    folder, site = data_folder(), os.environ.get("PEGWISE_URL", "").strip()
    is_scripted = name == "plain" and not (sys.stdin.isatty() and sys.stdout.isatty())
    fixed_language = language_in_environment() or (ENGLISH if is_scripted else "")
    usual_language = system_language()
    use_language(fixed_language or usual_language)  # news of the saved data comes before its settings
    store, worker = Store(folder), WorkerProcess(folder)
    try:
        flow = Flow(
            store,
            worker,
            build_wiring([EXIT]),
            board=board,
            site=site,
            has_looks=name == "window",
            fixed_language=fixed_language,
            usual_language=usual_language,
        )
        if name == "window" and not asked_for:
            print(
                _("Opening a window. To play in this terminal, add --ui terminal or --ui plain."), flush=True
            )
        # A script that asked for one game gets one game.
        flow.begin(show_first, title=not (show_first and name == "plain"))
        if not (show_first or is_scripted):
            flow.do(introduce_players)
        play(flow)
    finally:
        worker.close()
        store.close()
    print_news(store)
    if store.has_unsaved_changes:
        print("pegwise:", _("The latest play was not saved."), store.trouble, file=sys.stderr)
    return 0


def _choose_front_end(asked_for: str) -> tuple[str, Callable[[Flow], None]]:
    """Return the name and the `run` function of the front end asked for, or else of the best that works."""
    *preferred, fallback = [asked_for] if asked_for else _likely_front_ends()
    for name in preferred:
        try:
            return name, _load_front_end(name)
        except CannotOpen as reason:
            print(f"pegwise: {reason}", file=sys.stderr)
    return fallback, _load_front_end(fallback)


def _load_front_end(name: str) -> Callable[[Flow], None]:
    """Import a front end and return its `run` function. Raises `CannotOpen` if it can't work here."""
    front_end = import_module(f"pegwise.ui.{name}")
    play: Callable[[Flow], None] = front_end.run
    if name != "plain":
        front_end.check()
    return play


def _front_end_in_environment() -> str:
    """Return the front end that PEGWISE_UI names, or "" if it is unset. Raises `BadUsage` for any other."""
    name = os.environ.get("PEGWISE_UI", "").strip().lower()
    if name and name not in FRONT_ENDS:
        cure = f"Set it to {any_of(FRONT_ENDS)}, or unset it."
        raise BadUsage(f"PEGWISE_UI is {quoted(name)}.", cure)
    return name


def _likely_front_ends() -> list[str]:
    """Return the front ends that may work here, the best first. A display may still refuse a window."""
    if _input_is_piped():
        return ["plain"]
    likely = {"window": has_display(), "terminal": has_terminal(), "plain": True}
    return [name for name in FRONT_ENDS if likely[name]]


def _input_is_piped() -> bool:
    """Return whether standard input is a pipe, a file or a socket, or can't be examined."""
    try:
        mode = os.fstat(sys.stdin.fileno()).st_mode
    except (OSError, ValueError):
        return True
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)
