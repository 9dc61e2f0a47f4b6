"""What a player has written down about the code. It is never checked, and never affects a score."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pegwise.core.marking import Turn


class Note(NamedTuple):
    """That a symbol is in, or out of, one hole or the whole code."""

    symbol: str
    is_in: bool
    hole: int | None = None  # from 1


@dataclass(frozen=True)
class Notebook:
    notes: frozenset[Note] = frozenset()

    def says(self, symbol: str, hole: int | None = None) -> bool | None:
        """True if the symbol is noted as in, False if it is crossed out, and None if neither."""
        return next((is_in for is_in in (True, False) if Note(symbol, is_in, hole) in self.notes), None)

    def held(self, hole: int) -> str:
        """The symbol that fills this hole of each new draft, if any."""
        return next((note.symbol for note in self.notes if note.is_in and note.hole == hole), "")

    def with_notes(self, new: Iterable[Note]) -> "Notebook":
        notes = self.notes
        # Notes about holes go last, so that none of the new ones lets another go.
        for note in sorted(new, key=lambda note: note.hole is not None):
            notes = frozenset(old for old in notes if not _replaces(note, old)) | {note}
        return Notebook(notes)

    def toggled(self, note: Note) -> "Notebook":
        """Saying the same again takes it back."""
        return Notebook(self.notes - {note}) if note in self.notes else self.with_notes([note])

    def cycled(self, symbol: str, hole: int | None = None) -> "Notebook":
        """For one tap after another: crossed out, then in, then no note."""
        return self.toggled(Note(symbol, self.says(symbol, hole) is not None, hole))

    def after(self, turn: Turn) -> "Notebook":
        """The one thing that it writes by itself: a guess with no marks crosses its symbols out."""
        return self if any(turn.mark) else self.with_notes(Note(symbol, False) for symbol in turn.guess)


def _replaces(new: Note, old: Note) -> bool:
    """A symbol has one note in each place, a hole holds one symbol, and a crossed-out symbol is let go."""
    is_held = old.is_in and old.hole is not None
    if new.symbol != old.symbol:
        return is_held and new.is_in and new.hole == old.hole
    return new.hole == old.hole or (is_held and new == Note(old.symbol, False))
