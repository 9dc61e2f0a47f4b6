"""Short animations. They only decorate a view that is already true, so input never waits for them."""

from collections.abc import Callable

from pegwise.app.view.board import Board
from pegwise.app.view.views import View

ARRIVAL, MARKS, CODE = "arrival", "marks", "code"


def peg_placed(hole: int) -> str:
    """Return the name of the animation of a peg dropping into this hole of the draft."""
    return f"peg {hole}"


class Animations:
    """Remembers when each named animation began, and tells how far it has got."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self.is_running = False  # whether the last frame was drawn mid-animation
        self._seconds = seconds
        self._now = 0.0
        self._started: dict[str, float] = {}
        self._last_view: View | None = None

    def begin_frame(self, view: View) -> None:
        """Begin a frame, and start an animation for whatever has changed since the last."""
        self._now, self.is_running = self._seconds(), False
        last, self._last_view = self._last_view, view
        if last is None or type(last.body) is not type(view.body):
            self._started[ARRIVAL] = self._now
        elif isinstance(last.body, Board) and isinstance(view.body, Board):
            self._started |= dict.fromkeys(_animations_between(last.body, view.body), self._now)

    def progress(self, name: str, seconds: float, delay: float = 0, *, is_even: bool = False) -> float:
        """Return an animation's progress from 0 to 1, slowing as it ends unless it `is_even`.

        One that never began gives 1.
        """
        share = (self._now - self._started[name] - delay) / seconds if name in self._started else 1
        self.is_running |= share < 1
        return 1 - (1 - min(max(share, 0), 1)) ** (1 if is_even else 3)


def _animations_between(old: Board, new: Board) -> list[str]:
    """Return the names of the animations that the change from the old board to the new one starts."""
    changes = [MARKS] if len(new.turns) == len(old.turns) + 1 else []
    if new.code and not old.code:
        changes.append(CODE)
    for hole, (before, after) in enumerate(zip(old.draft, new.draft, strict=False)):
        if after and after != before:
            changes.append(peg_placed(hole))
    return changes
