"""Remembers how far each long part of a screen is scrolled. Only a front end knows how much fits."""

import math
from dataclasses import dataclass, field

from pegwise.app.view.events import Event, Key, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View

SCREENFUL = math.inf
WHEEL_ROWS = 3


@dataclass(frozen=True)
class ScrollBy:
    """A request to scroll by some rows, or back if they are negative."""

    rows: float
    pane: str = ""  # its name; with none, the last pane drawn that overflows


Action = Event | ScrollBy  # what an input does: it goes to the flow, or it only scrolls
# These keys scroll a page, which has no other use for them, by so many rows.
_PAGE_SCROLL_KEYS = {Key.UP: -1, Key.DOWN: 1, Key.LEFT: -SCREENFUL, Key.RIGHT: SCREENFUL, " ": SCREENFUL}


@dataclass
class Pane:
    """A part of a screen that scrolls, in whatever units it is drawn in."""

    name: str
    row_size: float = 1
    visible: float = 0  # how much is in sight at once
    overflow: float = 0  # how much doesn't fit
    offset: float = 0  # how much has been scrolled past
    _followed: dict[str, object] = field(default_factory=dict)

    def keep_in_view(self, subject: str, state: object, start: float, end: float) -> None:
        """Scroll the stretch from `start` to `end` into sight, if `state` has changed since the last call.

        `subject` names what is being followed. While its state stays the same, the player can scroll away.
        """
        if self._followed.get(subject) != (state, self.visible):
            self._followed[subject] = state, self.visible
            self._scroll_to(min(max(self.offset, end - self.visible), start))

    def scroll_by(self, rows: float) -> None:
        """Scroll on by some rows, or back if `rows` is negative, but never by more than a screenful."""
        # A row stays in sight, for the eye to go on from.
        screenful = max(self.visible - self.row_size, self.row_size)
        self._scroll_to(self.offset + max(-screenful, min(rows * self.row_size, screenful)))

    @property
    def arrow_actions(self) -> tuple[ScrollBy | None, ScrollBy | None]:
        """The actions that scroll a screenful back and a screenful on. Each is None if there is no more."""
        return (
            ScrollBy(-SCREENFUL, self.name) if self.offset > 0 else None,
            ScrollBy(SCREENFUL, self.name) if self.offset < self.overflow else None,
        )

    def _scroll_to(self, offset: float) -> None:
        self.offset = max(0, min(offset, self.overflow))


class ScrollState:
    """The panes of the present screen, with how far each is scrolled."""

    def __init__(self) -> None:
        self._scene = -1
        self._panes: dict[str, Pane] = {}
        self._overflowing: dict[str, Pane] = {}  # as last drawn

    def begin_frame(self, view: View) -> None:
        """Get ready for a view to be drawn. A new screen starts at its top."""
        if view.scene != self._scene:
            self._scene, self._panes = view.scene, {}
        self._overflowing = {}

    def measure_pane(self, name: str, total: float, visible: float, row_size: float = 1) -> Pane:
        """Record a pane's sizes as it is drawn, and return the pane. A new name makes a new pane."""
        pane = self._panes.setdefault(name, Pane(name))
        pane.row_size, pane.visible, pane.overflow = row_size, visible, max(total - visible, 0)
        pane.scroll_by(0)
        if pane.overflow:
            self._overflowing[name] = pane
        return pane

    def handle(self, action: Action, view: View) -> Event | None:
        """Carry out an action that scrolls, and return None. Return any other, as an event for the flow."""
        panes = self._overflowing if view.scene == self._scene else {}
        if panes:
            action = scroll_for_page_key(action, view)
        if not isinstance(action, ScrollBy):
            return action
        if pane := panes.get(action.pane or next(reversed(panes), "")):
            pane.scroll_by(action.rows)
        return None


def scroll_for_page_key(action: Action, view: View) -> Action:
    """Return a scroll for an arrow key or Space on a page, unless a button has it; or else the action."""
    if not (isinstance(view.body, Page) and isinstance(action, Press) and action.key in _PAGE_SCROLL_KEYS):
        return action
    is_taken = any(button.key == action.key for button in view.buttons)
    return action if is_taken else ScrollBy(_PAGE_SCROLL_KEYS[action.key])
