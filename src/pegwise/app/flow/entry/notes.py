"""The notebook on screen: showing it, and writing in it by keys, by mouse, by touch or by typed commands."""

import re
from contextlib import suppress
from typing import NamedTuple

from pegwise.app.flow.screen import ARROW_STEPS
from pegwise.app.view.board import Board, Notes
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Clear, Event, Fill, Jot, Key, Pick, Place, Press, Swap, Tap, TypedLine
from pegwise.core.errors import BadInput
from pegwise.core.notebook import Note, Notebook
from pegwise.core.rules import Rules, as_keys, symbol_range
from pegwise.core.symbols import Spelling, colours_as_keys
from pegwise.wording.messages import _, all_of, any_of, none_of, quoted
from pegwise.wording.sentence import Sentence, spaced

NOTES_KEY, GRID_KEY = "*", "#"
NOTE_COMMANDS = (":out", ":in", ":hold", ":notes")
_WHOLE_CODE = 0  # the cursor's position above hole 1, where notes are about the whole code
_COMMAND = re.compile(r":(out|in|hold)\s+(\S+)(?:\s+(?:in\s+|at\s+|of\s+|from\s+)?(?:hole\s+)?([0-9]{1,2}))?")


def grid_button(*, is_on: bool) -> Button:
    # Translators: This small button unfolds the table of notes, with its holes and pegs.
    return Button(_("Grid"), GRID_KEY, Weight.TOOL, is_on)


def close_notes_button() -> Button:
    return Button(_("Close notes"), Key.ENTER, Weight.MAIN)  # in place of Done, while writing


def notes_on_board(rules: Rules, notebook: Notebook, *, has_grid: bool) -> Notes:
    """Return the notebook in the form that a `Board` shows it."""

    def notes_about_hole(hole: int | None) -> dict[str, bool]:
        return {note.symbol: note.is_in for note in sorted(n for n in notebook.notes if n.hole == hole)}

    holes = tuple(notes_about_hole(hole) for hole in range(1, rules.holes + 1))
    return Notes(notes_about_hole(None), holes, has_grid)


def notes_in_words(spelling: Spelling, notebook: Notebook, *, crosses: bool = True) -> Sentence:
    """Return the notebook as sentences. Without `crosses`, leave out what each hole is not."""
    say, symbols, holes = spelling.say, spelling.rules.symbols, range(1, spelling.rules.holes + 1)
    sentences = []
    if present := [say(key) for key in symbols if notebook.says(key) is True]:
        sentences.append(_("The code has {pegs}.", pegs=all_of(present)))
    if absent := [say(key) for key in symbols if notebook.says(key) is False]:
        # Translators: The slot holds one or more pegs, joined by "or".
        sentences.append(_("There is no {pegs} in the code.", pegs=none_of(absent)))
    held = {hole: notebook.symbol_held_in(hole) for hole in holes}
    sentences += (_("*Hole {hole}* is {peg}.", hole=hole, peg=say(key)) for hole, key in held.items() if key)
    for key in symbols if crosses else ():
        if denied := [hole for hole in holes if not held[hole] and notebook.says(key, hole) is False]:
            sentences.append(_("There is no {pegs} in *hole {holes}*.", pegs=say(key), holes=none_of(denied)))
    return spaced(*sentences)


def _say_new_note(spelling: Spelling, note: Note) -> Sentence:
    """Say what a note means, and what choosing its peg once more would do."""
    peg, hole = spelling.say(note.symbol), note.hole
    if hole and note.is_in:
        return _("Your note: *hole {hole}* is {peg}. Choose again to undo.", hole=hole, peg=peg)
    if hole:
        return _(
            "Your note: no {peg} in *hole {hole}*. Choose it again if it belongs there.", peg=peg, hole=hole
        )
    if note.is_in:
        return _("Your note: the code has {peg}. Choose again to undo.", peg=peg)
    return _("Your note: no {peg} in the code. Choose it again if the code has it.", peg=peg)


class _Change(NamedTuple):
    """What the player did to the notes about one peg and place, which Erase can undo."""

    added: frozenset[Note]
    removed: frozenset[Note]

    def undone(self, notebook: Notebook) -> Notebook:
        """Return the notebook without this change, or as it is if a later note has overruled the change."""
        if not self.added <= notebook.notes:
            return notebook
        return Notebook(notebook.notes - self.added).with_notes(self.removed)


class NoteEditor:
    """Turns events into changes to a notebook. While it `is_writing`, a symbol makes a note, not a peg."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling, self._rules = spelling, spelling.rules
        self.is_writing = self._has_grid = False
        self.message = Message()  # says what the latest event did to the notes
        self._cursor = _WHOLE_CODE
        self._changes: list[_Change] = []  # the latest last

    @property
    def _hole(self) -> int | None:
        """The hole, from 1, that new notes are about, or None if they are about the whole code."""
        return self._cursor or None

    @property
    def buttons(self) -> tuple[Button, ...]:
        """Notes, unless they are open already, and the Grid switch if they are or if the grid is."""
        notes, grid = Button(_("Notes"), NOTES_KEY, Weight.TOOL), grid_button(is_on=self._has_grid)
        if self.is_writing:
            return (grid,)
        return (notes, grid) if self._has_grid else (notes,)

    def decorate(self, board: Board, notebook: Notebook) -> Board:
        """Return the board with the notes on it and, while they are being written, the notes' cursor."""
        notes = notes_on_board(self._rules, notebook, has_grid=self._has_grid)
        board = board._replace(notes=notes._replace(is_writing=self.is_writing))
        if not self.is_writing:
            return board
        return board._replace(cursor=self._hole - 1 if self._hole else None, picked="")

    def guide_message(self) -> Message:
        """Return the message that tells the player how to make a note where the cursor is."""
        if hole := self._hole:
            text = _(
                "Notes on *hole {hole}*: choose a peg once to cross it out, or twice if it belongs there.",
                hole=hole,
            )
        else:
            text = _(
                "Notes: choose a peg to cross it out, or twice if the code has it. Or choose a hole first."
            )
        return Message(text, Tone.GUIDE)

    def edit(self, event: Event, notebook: Notebook) -> Notebook | None:
        """Apply the event and return the notebook after it, or None if the event isn't about notes."""
        self.message = Message()
        match event:
            case TypedLine(text):
                return self._run_command(text.lower().split(), notebook)
            case Press(key) if key == NOTES_KEY:
                self.is_writing, self._cursor = not self.is_writing, _WHOLE_CODE
            case Press(key) if key == GRID_KEY:
                self._has_grid = not self._has_grid
            case Jot(symbol, hole):
                if hole is None or hole in range(self._rules.holes):
                    return self._cycle_note(notebook, symbol, None if hole is None else hole + 1)
            case _:
                return self._edit_while_writing(event, notebook) if self.is_writing else None
        return notebook

    def _edit_while_writing(self, event: Event, notebook: Notebook) -> Notebook | None:
        """Apply a symbol, arrow or Erase to the notes, and return the notebook. Return None for others."""
        match event:
            case Pick(key) | Fill(key):
                return self._cycle_note(notebook, key, self._hole)
            case Press(key) if len(key) == 1 and key.isalnum():
                return self._cycle_note(notebook, as_keys(key), self._hole)
            case Press(Key.BACKSPACE | Key.DELETE | " "):
                return self._erase_latest_note(notebook)
            case Press(Key.UP | Key.DOWN as key):
                self._cursor = (self._cursor + ARROW_STEPS[key]) % (self._rules.holes + 1)
            case Place(hole) | Tap(hole) if hole in range(self._rules.holes):
                self._cursor = _WHOLE_CODE if self._cursor == hole + 1 else hole + 1
            case Press(Key.ESC | Key.ENTER):
                self.is_writing = False
            case Place() | Tap() | Swap() | Clear() | Press(Key.LEFT):
                pass  # the draft rests while notes are made
            case _:
                return None
        return notebook

    def _cycle_note(self, notebook: Notebook, symbol: str, hole: int | None) -> Notebook:
        """Return the notebook with a symbol's note one step on: unmarked, crossed out, in, unmarked."""
        if symbol not in tuple(self._rules.symbols):
            return notebook
        after = notebook.cycled(symbol, hole)
        self._has_grid |= hole is not None  # nothing else shows a cross in a hole
        # Noting a peg as in takes two taps, and one Erase undoes them both.
        if self._changes and self._changes[-1].added == {Note(symbol, False, hole)}:
            notebook = self._changes.pop().undone(notebook)
        self._changes.append(_Change(after.notes - notebook.notes, notebook.notes - after.notes))
        if self.is_writing and (is_in := after.says(symbol, hole)) is not None:
            self.message = Message(_say_new_note(self._spelling, Note(symbol, is_in, hole)))
        return after

    def _erase_latest_note(self, notebook: Notebook) -> Notebook:
        """Return the notebook without the player's latest change, and with any notes that it had replaced."""
        while self._changes:
            if (before := self._changes.pop().undone(notebook)) != notebook:
                return before
        self.message = Message(_("There is no new note to erase. To change an older note, choose its peg."))
        return notebook

    def _run_command(self, words: list[str], notebook: Notebook) -> Notebook | None:
        """Run a typed note command, report on it, and return the notebook. Return None for other lines."""
        if not words or words[0] not in NOTE_COMMANDS:
            return None
        try:
            notebook = self._notebook_after_command(words, notebook)
        except BadInput as error:
            self.message = Message(str(error), Tone.BAD)
        else:
            notes = notes_in_words(self._spelling, notebook)
            self.message = Message(spaced(_("Your notes:"), notes) if notes else _("Your notebook is empty."))
        return notebook

    def _notebook_after_command(self, words: list[str], notebook: Notebook) -> Notebook:
        """Return the notebook after a command such as `:out 3 in 2`, or raise `BadInput`."""
        if words in ([":notes"], [":notes", "clear"]):
            return Notebook() if "clear" in words else notebook
        parts = _COMMAND.fullmatch(" ".join(words))
        if not parts or (parts[1] == "hold" and not parts[3]):
            key = self._rules.symbols[1]
            commands = f":out {key}", f":in {key}", f":out {key} in 1", f":hold {key} in 1"
            raise BadInput(
                _("That is not a note."),
                _("Type {commands}.", commands=any_of([*commands, ":notes", ":notes clear"])),
            )
        hole = int(parts[3]) if parts[3] else None
        if hole is not None and not 1 <= hole <= self._rules.holes:
            raise BadInput(
                _("There is no hole {hole}.", hole=hole),
                _("Choose from 1 to {last}.", last=self._rules.holes),
            )
        return notebook.toggled(Note(self._read_symbol(parts[2]), parts[1] != "out", hole))

    def _read_symbol(self, word: str) -> str:
        """Return the key of the symbol that has this key or name, or raise `BadInput`."""
        name = word
        with suppress(BadInput):  # a colour may be named in any language
            name = word if self._spelling.names else colours_as_keys(self._rules, word)
        for key in self._rules.symbols:
            if name in (key.lower(), self._spelling.name(key).lower()):
                return key
        raise BadInput(
            _("{word} is not on this board.", word=quoted(word)),
            _("Use {keys}.", keys=symbol_range(self._rules)),
        )
