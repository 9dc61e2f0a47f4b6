"""The small pictures of menus and of the title screen: pegs that stand for something, and sample games."""

from pegwise.app.view.board import Board
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Face

_NAME_COLOURS = ("red", "orange", "green", "blue", "purple", "magenta")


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
