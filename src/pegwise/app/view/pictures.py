"""Boards that are only looked at, and the pegs that stand for a board or a person in a menu."""

from collections.abc import Iterable

from pegwise.app.view.board import Board
from pegwise.core.marking import Turn, Turns, ends_in_win, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Face

FEWEST_COLUMNS = 10  # where the guess limit doesn't matter, more empty ones would only shrink the pegs
_NAME_COLOURS = ("red", "orange", "green", "blue", "purple", "magenta")


def read_only_board(spelling: Spelling, turns: Turns, code: str = "") -> Board:
    """Return a board with these turns and no draft. Pass the `code` only once the player may see it."""
    columns = max(spelling.rules.guess_limit, len(turns))
    winning_column = len(turns) - 1 if code and ends_in_win(turns) else None
    return Board(spelling, turns, columns, code=code, winning_column=winning_column)


def picture_of(spelling: Spelling, turns: Turns) -> Board:
    """Return a finished game's guesses and marks alone, as a picture for a page."""
    winning_column = len(turns) - 1 if ends_in_win(turns) else None
    return Board(spelling, turns, len(turns), has_code_row=False, winning_column=winning_column)


def with_turns_lit(board: Board, turns: Iterable[int]) -> Board:
    """Return the board with these turns highlighted. They count from 1, as the coach speaks of them."""
    return board._replace(lit_columns=tuple(turn - 1 for turn in turns))


def sample_pegs(rules: Rules) -> tuple[Face, ...]:
    """Return pegs that picture a board: one for each hole, spread from its first symbol to its last."""
    faces = list(Spelling(rules).faces.values())
    return tuple(faces[hole * (len(faces) - 1) // (rules.holes - 1)] for hole in range(rules.holes))


def name_peg(name: str) -> tuple[Face]:
    """Return one peg that stands for a person. It has their initial, and always the same colour."""
    return (Face(name[:1], _NAME_COLOURS[sum(map(ord, name)) % len(_NAME_COLOURS)]),)


def sample_game(rules: Rules, code: str, *guesses: str) -> Board:
    """Return a board with only these guesses on it, marked against a code that stays hidden."""
    spelling, turns = Spelling(rules), tuple(Turn(guess, mark(code, guess)) for guess in guesses)
    return Board(spelling, turns, len(turns))
