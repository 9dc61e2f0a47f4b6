"""What a player has written down about the code. It never affects a score, and only a hint checks it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pegwise.core.marking import Turn


class Note(NamedTuple):
    """A note that a symbol is in, or out of, one hole or the whole code."""

    symbol: str
    is_in: bool
    hole: int | None = None  # from 1; None for the whole code


@dataclass(frozen=True)
class Notebook:
    notes: frozenset[Note] = frozenset()

    def says(self, symbol: str, hole: int | None = None) -> bool | None:
        """Return True if the symbol is noted as in the hole or code, False if crossed out, or else None."""
        return next((is_in for is_in in (True, False) if Note(symbol, is_in, hole) in self.notes), None)

    def symbol_held_in(self, hole: int) -> str:
        """Return the symbol that is noted as in this hole, or "". It fills the hole in each new draft."""
        return next((note.symbol for note in self.notes if note.is_in and note.hole == hole), "")

    def with_notes(self, new: Iterable[Note]) -> "Notebook":
        """Return the notebook with these notes added, and without the old notes that they contradict."""
        notes = self.notes
        # Notes about holes go last, so that a new note that crosses a symbol out can't remove them.
        for note in sorted(new, key=lambda note: note.hole is not None):
            notes = frozenset(old for old in notes if not _replaces(note, old)) | {note}
        return Notebook(notes)

    def toggled(self, note: Note) -> "Notebook":
        """Return the notebook with this note added, or removed if it is already there."""
        return Notebook(self.notes - {note}) if note in self.notes else self.with_notes([note])

    def cycled(self, symbol: str, hole: int | None = None) -> "Notebook":
        """Return the notebook with a symbol's note one step on: unmarked, crossed out, in, unmarked."""
        return self.toggled(Note(symbol, self.says(symbol, hole) is not None, hole))

    def after_turn(self, turn: Turn) -> "Notebook":
        """Return the notebook after a turn: a guess with no marks crosses its symbols out."""
        return self if any(turn.mark) else self.with_notes(Note(symbol, False) for symbol in turn.guess)


def _replaces(new: Note, old: Note) -> bool:
    """Return whether adding the `new` note must remove the `old` one."""
    # A symbol has one note in each place, a hole holds one symbol, and a crossed-out symbol holds no hole.
    is_held = old.is_in and old.hole is not None
    if new.symbol != old.symbol:
        return is_held and new.is_in and new.hole == old.hole
    return new.hole == old.hole or (is_held and new == Note(old.symbol, False))
