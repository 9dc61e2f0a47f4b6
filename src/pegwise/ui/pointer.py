"""Turns a mouse's presses, moves and releases into events. Places are pixels or cells alike."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.events import Choose, Clear, Event, Key, Pick, Place, Press, Swap
from pegwise.app.view.views import View
from pegwise.ui.scroll import Gesture

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, width, height
DOUBLE_CLICK_SECONDS = 0.4
NOWHERE = (-1, -1)


class Spot(NamedTuple):
    """Something that was drawn, and can be clicked."""

    box: Box
    click: Gesture
    symbol: str = ""  # the peg that a drag from here carries
    hole: int | None = None  # of the column being entered

    def holds(self, point: Point) -> bool:
        left, top, width, height = self.box
        return left <= point[0] < left + width and top <= point[1] < top + height

    def moved(self, across: int, down: int) -> "Spot":
        left, top, width, height = self.box
        return self._replace(box=(left + across, top + down, width, height))

    def within(self, box: Box) -> "Spot | None":
        """As much of it as lies in the box."""
        x, y, width, height = self.box
        left, top = max(x, box[0]), max(y, box[1])
        right, bottom = min(x + width, box[0] + box[2]), min(y + height, box[1] + box[3])
        if right <= left or bottom <= top:
            return None
        return Spot((left, top, right - left, bottom - top), self.click, self.symbol, self.hole)


def symbol_spot(box: Box, symbol: str) -> Spot:
    return Spot(box, Pick(symbol), symbol)


def hole_spot(box: Box, board: Board, hole: int) -> Spot:
    return Spot(box, Place(hole), board.draft[hole], hole)


def column_spot(box: Box, column: int) -> Spot:
    return Spot(box, Choose(column))


class _Grip(NamedTuple):
    spot: Spot | None
    point: Point
    time: float
    view: View


def _is_too_soon(spot: Spot | None, seen: View, view: View) -> bool:
    """A double click must not act on a screen, or get past a warning, that its first half brought up."""
    is_news = bool(view.message.text) and view.message != seen.message
    return view.scene != seen.scene or (is_news and spot is not None and isinstance(spot.click, Press))


class Pointer:
    """`slack` is how far the mouse may stray within one click."""

    def __init__(self, seconds: Callable[[], float], slack: int) -> None:
        self.spots: list[Spot] = []  # as last drawn; later ones lie on top
        self.point: Point = NOWHERE
        self._seconds, self._slack = seconds, slack
        self._grip: _Grip | None = None
        self._last: _Grip | None = None

    @property
    def hovered(self) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.holds(self.point)), None)

    def is_pressing(self, box: Box) -> bool:
        spot = self._grip.spot if self._grip else None
        return bool(spot and spot.box == box and spot.holds(self.point))

    def dragged(self, view: View) -> str:
        """The symbol being dragged, if any."""
        grip = self._grip
        moving = grip and grip.view.scene == view.scene and not self._near(grip.point)
        return grip.spot.symbol if grip and grip.spot and moving else ""

    def press(self, point: Point, view: View, *, right: bool = False) -> Event | None:
        self.point, self._grip = point, None
        spot = self.hovered
        if right:
            # Hovering would at once show the picked peg in the hole that has just been emptied.
            self.point = NOWHERE
            return Clear(spot.hole) if spot and spot.hole is not None else None
        grip, last = _Grip(spot, point, self._seconds(), view), self._last
        self._last = grip
        is_double = last and grip.time - last.time < DOUBLE_CLICK_SECONDS and self._near(last.point)
        if last and is_double and _is_too_soon(spot, last.view, view):
            return None
        self._grip = grip
        return spot.click if spot and isinstance(spot.click, Pick) else None

    def release(self, point: Point, view: View) -> Gesture | None:
        self.point = point
        grip, self._grip, target = self._grip, None, self.hovered
        if not grip or grip.view.scene != view.scene:
            return None
        source = grip.spot
        if source is None:
            return Press(Key.ENTER) if view.click_goes_on and target is None else None
        if target and target.box == source.box:
            return None if isinstance(source.click, Pick) else source.click
        if target and target.hole is not None and source.symbol:
            return (
                Place(target.hole, source.symbol) if source.hole is None else Swap(source.hole, target.hole)
            )
        return None

    def _near(self, point: Point) -> bool:
        return max(abs(point[0] - self.point[0]), abs(point[1] - self.point[1])) <= self._slack
