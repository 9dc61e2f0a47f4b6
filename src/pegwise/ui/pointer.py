"""Turns a mouse's presses, moves and releases into actions. Places are in pixels or in cells."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.app.view.events import Clear, Event, Key, Place, Press, Swap
from pegwise.app.view.views import View
from pegwise.ui.scroll import Action

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, width, height
DOUBLE_CLICK_SECONDS = 0.4
NOWHERE = (-1, -1)


class Hotspot(NamedTuple):
    """A box on the screen that can be clicked, and what a click on it does. `spot` for short."""

    box: Box
    click: Action
    symbol: str = ""  # the peg that a drag from here carries
    hole: int | None = None  # the hole of the draft that this is

    def contains(self, point: Point) -> bool:
        left, top, width, height = self.box
        return left <= point[0] < left + width and top <= point[1] < top + height


class _MouseDown(NamedTuple):
    """A press of the left button: on what, where, when, and the view that was showing."""

    spot: Hotspot | None
    point: Point
    time: float
    view: View


def _would_act_on_unseen_view(spot: Hotspot | None, earlier: View, view: View) -> bool:
    """Return whether a double click's second half would act on a screen or warning that its first opened."""
    has_new_message = bool(view.message.text) and view.message != earlier.message
    is_on_button = spot is not None and isinstance(spot.click, Press)
    return view.scene != earlier.scene or (has_new_message and is_on_button)


class Pointer:
    """Follows the mouse, and finds its clicks and drags. It may stray by `slack` within one click."""

    def __init__(self, seconds: Callable[[], float], slack: int) -> None:
        self.spots: list[Hotspot] = []  # as last drawn; later ones lie on top
        self.point: Point = NOWHERE
        self._seconds, self._slack = seconds, slack
        self._held: _MouseDown | None = None
        self._last_press: _MouseDown | None = None

    @property
    def hovered(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if spot.contains(self.point)), None)

    def is_pressing(self, box: Box) -> bool:
        """Return whether the button went down on the hotspot with this box, and is still held over it."""
        spot = self._held.spot if self._held else None
        return bool(spot and spot.box == box and spot.contains(self.point))

    def dragged_symbol(self, view: View) -> str:
        """Return the symbol being dragged, or an empty string."""
        held = self._held
        is_moving = held and held.view.scene == view.scene and not self._is_near(held.point)
        return held.spot.symbol if held and held.spot and is_moving else ""

    def press(self, point: Point, view: View, *, right: bool = False) -> Event | None:
        """Record that a mouse button went down, and return the event if it was a right click on a hole."""
        self.point, self._held = point, None
        spot = self.hovered
        if right:
            # Hovering would at once show the picked peg in the hole that has just been emptied.
            self.point = NOWHERE
            return Clear(spot.hole) if spot and spot.hole is not None else None
        press, last = _MouseDown(spot, point, self._seconds(), view), self._last_press
        self._last_press = press
        is_double = last and press.time - last.time < DOUBLE_CLICK_SECONDS and self._is_near(last.point)
        if not (last and is_double and _would_act_on_unseen_view(spot, last.view, view)):
            self._held = press
        return None

    def release(self, point: Point, view: View) -> Action | None:
        """Record that the left button came up, and return the action of the click or drag that this ends."""
        self.point = point
        held, self._held, target = self._held, None, self.hovered
        if not held or held.view.scene != view.scene:
            return None
        source = held.spot
        if source is None:
            return Press(Key.ENTER) if view.click_goes_on and target is None else None
        if target and target.box == source.box:
            return source.click
        if target and target.hole is not None and source.symbol:
            if source.hole is None:
                return Place(target.hole, source.symbol)
            return Swap(source.hole, target.hole)
        return None

    def _is_near(self, point: Point) -> bool:
        return max(abs(point[0] - self.point[0]), abs(point[1] - self.point[1])) <= self._slack
