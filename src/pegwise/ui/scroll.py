"""How far the long parts of a screen are scrolled. Only a front end knows how much of them fits."""

import math
from dataclasses import dataclass, field

from pegwise.app.view.events import Event, Key, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View

SCREENFUL = math.inf
WHEEL_ROWS = 3


@dataclass(frozen=True)
class Slide:
    """Scroll on by some rows, or back. If no pane is named, it is the last drawn that has more to show."""

    rows: float
    pane: str = ""


Gesture = Event | Slide
# On a page, which has no other use for them.
_READING_KEYS = {Key.UP: -1, Key.DOWN: 1, Key.LEFT: -SCREENFUL, Key.RIGHT: SCREENFUL, " ": SCREENFUL}


@dataclass
class Pane:
    """A part of a screen that scrolls, in whatever units it is drawn in."""

    name: str
    row: float = 1
    room: float = 0
    hidden: float = 0  # how much doesn't fit
    top: float = 0  # how much of that comes before the room
    _followed: dict[str, object] = field(default_factory=dict)

    def follow(self, what: str, state: object, start: float = 0, end: float = 0) -> None:
        """Bring a stretch into sight whenever its state changes. In between, it can be scrolled away."""
        if self._followed.get(what) != (state, self.room):
            self._followed[what] = state, self.room
            self._move_to(min(max(self.top, end - self.room), start))

    def slide(self, rows: float) -> None:
        # A row stays in sight, for the eye to go on from.
        screenful = max(self.room - self.row, self.row)
        self._move_to(self.top + max(-screenful, min(rows * self.row, screenful)))

    @property
    def ways(self) -> tuple[Slide | None, Slide | None]:
        """The way back and the way on, where there is more to see."""
        return (
            Slide(-SCREENFUL, self.name) if self.top > 0 else None,
            Slide(SCREENFUL, self.name) if self.top < self.hidden else None,
        )

    def _move_to(self, top: float) -> None:
        self.top = max(0, min(top, self.hidden))


class Scroll:
    def __init__(self) -> None:
        self._scene = -1
        self._panes: dict[str, Pane] = {}
        self._overfull: dict[str, Pane] = {}  # as last drawn

    def begin(self, view: View) -> None:
        """Called before a view is drawn. A new screen starts at its top."""
        if view.scene != self._scene:
            self._scene, self._panes = view.scene, {}
        self._overfull = {}

    def pane(self, name: str, whole: float, room: float, row: float = 1) -> Pane:
        """Called as a pane is drawn."""
        pane = self._panes.setdefault(name, Pane(name))
        pane.row, pane.room, pane.hidden = row, room, max(whole - room, 0)
        pane.slide(0)
        if pane.hidden:
            self._overfull[name] = pane
        return pane

    def take(self, gesture: Gesture, view: View) -> Event | None:
        """Scroll, if that is what the gesture is for. If not, it is an event for the flow."""
        panes = self._overfull if view.scene == self._scene else {}
        if panes:
            gesture = as_read(gesture, view)
        if not isinstance(gesture, Slide):
            return gesture
        if pane := panes.get(gesture.pane or next(reversed(panes), "")):
            pane.slide(gesture.rows)
        return None


def as_read(gesture: Gesture, view: View) -> Gesture:
    """On a page, the arrows and Space scroll, unless a button has them."""
    if not (isinstance(view.body, Page) and isinstance(gesture, Press) and gesture.key in _READING_KEYS):
        return gesture
    is_taken = any(button.key == gesture.key for button in view.buttons)
    return gesture if is_taken else Slide(_READING_KEYS[gesture.key])
