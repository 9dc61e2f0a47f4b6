"""A board, with its pegs, its marks and the player's notes. Columns and holes count from 0."""

from collections.abc import Mapping
from typing import NamedTuple

from pegwise.app.view.proofs import Badge, Bracket, KnownCode
from pegwise.coach.values.reviews import Verdict
from pegwise.core.marking import Earned, Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _
from pegwise.wording.sentence import Face

EXACT_ROW, MISPLACED_ROW = "O", "X"  # what the Psion called the two rows of counts


class Notes(NamedTuple):
    """The player's notes by symbol: True is in, False is crossed out, and a missing symbol has no note."""

    code: Mapping[str, bool]  # about the whole code
    holes: tuple[Mapping[str, bool], ...]
    has_grid: bool = False  # whether the grid of holes by symbols is unfolded
    is_writing: bool = False  # the palette and the keys make notes, about the cursor's hole or the whole code


class Bubble(NamedTuple):
    """A speech bubble beside one column, which says what that column's marks mean."""

    column: int
    lines: tuple[str, ...]
    is_asked_for: bool  # a beginner also gets a bubble without asking


class Board(NamedTuple):
    """A board to draw, with a column for each guess. The column numbered `columns` holds the code."""

    spelling: Spelling
    turns: Turns
    columns: int
    draft: tuple[str, ...] = ()  # a symbol for each hole, or an empty string
    draft_column: int | None = None
    editable: bool = False  # there is a palette, and the draft and the earlier pegs can be clicked
    cursor: int | None = None
    picked: str = ""  # the symbol that a click on a hole would place
    picks: bool = False  # a click on a symbol picks it, and doesn't fill the next hole
    plays_gaps: bool = False  # Done would take the draft's empty holes for blanks, and not ask
    may_doubt_gaps: bool = False  # it would ask after all, once a tap had placed a peg
    code: str = ""  # the secret, once the player may see it
    has_code_row: bool = True  # a picture leaves it out where a banner above has the code
    winning_column: int | None = None
    clickable_columns: tuple[int, ...] = ()
    lit_columns: tuple[int, ...] = ()
    lit_pegs: frozenset[tuple[int, int]] = frozenset()  # each a column and a hole
    dimmed_columns: tuple[int, ...] = ()
    badges: Mapping[tuple[int, int], Badge] = {}  # by column and hole
    brackets: Mapping[int, Bracket] = {}  # by column
    known: KnownCode = KnownCode()  # stands in the code's row for as long as the code is hidden
    verdicts: tuple[Verdict, ...] = ()  # in a review, one for each turn that has been judged so far
    is_judged: bool = False  # each turn has a verdict, or keeps room for one that is coming
    codes_left: tuple[str, ...] = ()  # beside each verdict: `256 codes`, `cracked`
    draft_caption: str = ""  # stands where the draft's marks would, if the draft is a review's better guess
    chosen_column: int | None = None  # the column that a review is speaking of
    earned: tuple[tuple[Earned, ...], ...] = ()  # the mark that each peg of each turn earned
    notes: Notes | None = None
    explains_marks: bool = False  # a click on a column's marks is `Choose`, and brings a bubble
    bubble: Bubble | None = None
    prompt: str = ""  # what to type, for a front end that reads lines
    commands: tuple[str, ...] = ()  # what else can be typed at the prompt, and has no button
    game: str = ""  # identifies the game, so that a front end can tell when another begins

    @property
    def faces(self) -> Mapping[str, Face]:
        return self.spelling.faces

    @property
    def guess_to_copy(self) -> int | None:
        """The number, from 1, of the guess that the Left key would copy into the draft, if any."""
        if not (self.editable and self.turns) or is_making_notes(self):
            return None
        return self.bubble.column + 1 if self.bubble else len(self.turns)

    @property
    def is_setting_secret(self) -> bool:
        """Whether the draft is a secret that is being set, and not a guess."""
        return self.draft_column == self.columns

    @property
    def is_lettered(self) -> bool:
        """Whether the symbols are letters or digits, whose marks are drawn as O and X."""
        return not self.spelling.rules.colours

    def is_dimmed(self, column: int, hole: int) -> bool:
        """Return whether a played peg is faint, because the card that is showing says nothing of it."""
        if column not in self.dimmed_columns or (column, hole) in {*self.badges, *self.lit_pegs}:
            return False
        return column not in self.brackets or hole not in self.brackets[column].holes


def is_making_notes(board: Board) -> bool:
    """Return whether the palette and the keys are making notes, and not placing pegs."""
    return bool(board.notes and board.notes.is_writing)


def shows_grid(board: Board) -> bool:
    """Return whether the notebook's grid of holes by symbols is unfolded."""
    return bool(board.notes and board.notes.has_grid)


def mark_meanings() -> tuple[str, str]:
    """Return what the row of exact counts means, and what the row of misplaced counts means."""
    # Translators: Each of these stands beside a picture of a mark, to say what that mark means.
    return _("right hole"), _("wrong hole")


def grid_headings() -> tuple[str, str]:
    """Return the headings in the notebook's grid: over the holes' rows, and over the whole code's row."""
    # Translators: This heads the player's notes on each hole. It has room for about 16 letters.
    return _("in each hole"), _("in the code")


def note_on(board: Board, symbol: str, hole: int | None = None) -> bool | None:
    """Return the note on a symbol, for a hole or else the whole code: True (in), False (out) or None."""
    if board.notes is None:
        return None
    return (board.notes.code if hole is None else board.notes.holes[hole]).get(symbol)


def palette_note(board: Board, symbol: str) -> bool | None:
    """Return the note that the palette shows on a symbol: True (in), False (out) or None.

    While notes are being made on a hole, the palette shows that hole's, since the grid may be folded away.
    """
    of_code = note_on(board, symbol)
    if not is_making_notes(board) or board.cursor is None:
        return of_code
    of_hole = note_on(board, symbol, board.cursor)
    return False if of_hole is None and of_code is False else of_hole


def notes_caption(board: Board) -> str:
    """Return the label that says whether notes are being made on one hole or on the whole code."""
    hole = board.cursor
    return _("Notes on the whole code") if hole is None else _("Notes on hole {hole}", hole=hole + 1)
