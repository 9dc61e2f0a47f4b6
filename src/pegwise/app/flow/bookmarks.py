"""Bookmarks, which lead back to the current screen after a browser reloads the page.

A bookmark starts with the address of a screen that can be opened directly, such as a saved game. Then come
the events that opened each screen above that one, and that turned its pages. None of those events changes
saved data. Last come the addresses of the screens under it that await games, to which Back leads.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import get_args

from pegwise.app.flow.screen import Screen, ScreenAddress
from pegwise.app.view.events import Event

_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_UNDER = "under"


def write_bookmark(stack: Sequence[Screen]) -> str:
    """Return JSON for the topmost screen that has an address, and the events that lead on from it."""
    start = max((depth for depth, screen in enumerate(stack) if screen.address), default=0)
    events = stack[start].events_to_restore()
    for screen in stack[start + 1 :]:
        if screen.opened_by is None:
            break
        events += [screen.opened_by, *screen.events_to_restore()]
    steps = [[type(event).__name__, *astuple(event)] for event in events]
    under = [[_UNDER, screen.address] for screen in stack[:start] if screen.awaits_games and screen.address]
    return json.dumps([stack[start].address, *steps, *under])


def read_bookmark(text: str) -> tuple[list[ScreenAddress], list[Event]]:
    """Return a bookmark's addresses, from the lowest, and its events. If it is unreadable, both are empty."""
    try:
        address, *steps = json.loads(text)
        under = [fields[0] for kind, *fields in steps if kind == _UNDER]
        return [*under, address], [_EVENTS[kind](*fields) for kind, *fields in steps if kind != _UNDER]
    except (ValueError, TypeError, LookupError):  # another version may have written it
        return [], []
