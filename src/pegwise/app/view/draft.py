"""A guess or a secret while it is being entered. Each edit returns a new draft, and holes count from 0."""

from typing import NamedTuple

from pegwise.core.rules import Rules

EMPTY = ""


class Draft(NamedTuple):
    """A column of holes, each with a symbol's key or `EMPTY`, and the hole that the cursor is on."""

    holes: tuple[str, ...]
    cursor: int = 0

    @classmethod
    def empty(cls, rules: Rules) -> "Draft":
        return cls((EMPTY,) * rules.holes)

    @classmethod
    def from_code(cls, code: str) -> "Draft":
        return cls(tuple(code))

    def with_cursor(self, hole: int) -> "Draft":
        """Return the draft with the cursor on this hole, or on the nearest hole that exists."""
        return self._replace(cursor=max(0, min(hole, len(self.holes) - 1)))

    def with_peg(self, hole: int, key: str) -> "Draft":
        """Return the draft with `key`, which may be `EMPTY`, in this hole, and the cursor there too."""
        return Draft((*self.holes[:hole], key, *self.holes[hole + 1 :]), hole)

    def after_typing(self, key: str) -> "Draft":
        """Return the draft with `key` in the cursor's hole, and the cursor on the next hole."""
        return self.with_peg(self.cursor, key).with_cursor(self.cursor + 1)

    def with_gap_filled(self, key: str) -> "Draft":
        """Return the draft with `key` in the next empty hole, if any, and the cursor on the gap after."""
        draft = self._with_cursor_on_gap()
        return self if draft.holes[draft.cursor] else draft.with_peg(draft.cursor, key)._with_cursor_on_gap()

    def _with_cursor_on_gap(self) -> "Draft":
        """Return the draft with the cursor on the next empty hole, wrapping round, if there is one."""
        onwards = (*range(self.cursor, len(self.holes)), *range(self.cursor))
        return self.with_cursor(next((hole for hole in onwards if not self.holes[hole]), self.cursor))

    def after_tap(self, hole: int) -> "Draft":
        """Return the draft with this hole empty and chosen. A row that loses its last peg starts afresh."""
        draft = self.with_peg(hole, EMPTY)
        return draft.with_cursor(0) if self.holes[hole] and not any(draft.holes) else draft

    def after_backspace(self) -> "Draft":
        """Return the draft without the peg under the cursor or, if that hole is empty, the peg before.

        From the first hole it takes the last peg, so that Erase empties any row, such as a suggested guess.
        """
        if self.cursor:
            return self.with_peg(self.cursor if self.holes[self.cursor] else self.cursor - 1, EMPTY)
        return self.with_peg(max((hole for hole, key in enumerate(self.holes) if key), default=0), EMPTY)

    def with_holes_swapped(self, one: int, other: int) -> "Draft":
        return self.with_peg(one, self.holes[other]).with_peg(other, self.holes[one])

    def with_gaps_filled_from(self, code: str) -> "Draft":
        holes = (placed or copied for placed, copied in zip(self.holes, code, strict=True))
        return Draft(tuple(holes), self.cursor)
