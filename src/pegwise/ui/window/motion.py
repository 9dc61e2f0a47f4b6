"""Short animations. They only decorate a view that is already true, so input never waits for them."""

from collections.abc import Callable

from pegwise.app.view.board import Board
from pegwise.app.view.views import View

ARRIVAL, MARKS, CODE = "arrival", "marks", "code"


def peg(hole: int) -> str:
    return f"peg {hole}"


class Motion:
    def __init__(self, seconds: Callable[[], float]) -> None:
        self.running = False  # whether the last frame was drawn mid-animation
        self._seconds = seconds
        self._now = 0.0
        self._started: dict[str, float] = {}
        self._seen: View | None = None

    def watch(self, view: View) -> None:
        """Begin a frame, and start an animation for whatever has changed since the last."""
        self._now, self.running = self._seconds(), False
        seen, self._seen = self._seen, view
        if seen is None or type(seen.body) is not type(view.body):
            self._started[ARRIVAL] = self._now
        elif isinstance(seen.body, Board) and isinstance(view.body, Board):
            self._started |= dict.fromkeys(_changes(seen.body, view.body), self._now)

    def progress(self, name: str, seconds: float, delay: float = 0) -> float:
        """From 0 to 1, slowing as it ends; 1 for an animation that never began."""
        share = (self._now - self._started[name] - delay) / seconds if name in self._started else 1
        self.running |= share < 1
        return 1 - (1 - min(max(share, 0), 1)) ** 3


def _changes(old: Board, new: Board) -> list[str]:
    changes = [MARKS] if len(new.turns) == len(old.turns) + 1 else []
    if new.code and not old.code:
        changes.append(CODE)
    if old.draft and new.draft:
        pairs = zip(old.draft, new.draft, strict=False)
        changes += [peg(hole) for hole, (before, after) in enumerate(pairs) if after and after != before]
    return changes
