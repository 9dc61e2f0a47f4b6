"""The way back to the screen that is showing, for when a browser reloads the page.

It starts at a landmark, which is a screen that can be opened by name, such as a saved game. From there it
is the events that opened each screen above, and that turned its pages. None of them changes saved data.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import NamedTuple, get_args

from pegwise.app.flow.screen import Landmark, Screen
from pegwise.app.view.events import Event

_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


class Bookmark(NamedTuple):
    landmark: Landmark = ()  # an empty address means the title
    events: tuple[Event, ...] = ()


def write_bookmark(stack: Sequence[Screen]) -> str:
    start = max((at for at, screen in enumerate(stack) if screen.landmark), default=0)
    events = stack[start].retrace()
    for screen in stack[start + 1 :]:
        if screen.opened_by is None:
            break
        events += [screen.opened_by, *screen.retrace()]
    return json.dumps([stack[start].landmark, *([type(event).__name__, *astuple(event)] for event in events)])


def read_bookmark(text: str) -> Bookmark:
    """One that another version wrote may mean nothing here, and then leads to the title."""
    try:
        landmark, *events = json.loads(text)
        return Bookmark(landmark, tuple(_EVENTS[kind](*fields) for kind, *fields in events))
    except (ValueError, TypeError, KeyError):
        return Bookmark()
