"""Puzzles as they are set: which boards have them, and at which levels."""

from typing import NamedTuple

from pegwise.coach.values.steps import Step
from pegwise.core.errors import BadBoard
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, pgettext

SEED_LIMIT = 1_000_000  # a random seed is below this, so that it is short enough to pass on by word of mouth
LARGEST_PUZZLE = 10_000_000  # codes; beyond this, proving that one code is left takes too long


class Puzzle(NamedTuple):
    """Turns that leave exactly one code."""

    turns: Turns
    answer: str


class WorkedPuzzle(NamedTuple):
    """A puzzle with the steps that solve it. The same board, level and seed give it again."""

    turns: Turns
    answer: str
    level: Difficulty
    seed: int
    steps: tuple[Step, ...]


class NoPuzzle(NamedTuple):
    """The coach's answer when the board is too small for a puzzle of this level."""

    level: Difficulty

    @property
    def error(self) -> BadBoard:
        """The error that tells a player to choose another level or board."""
        # Translators: {level} is a level's name, such as "Hard".
        cause = _("This board is too small for the {level} level.", level=level_name(self.level))
        return BadBoard(cause, _("Choose another level or board."))


def level_name(level: Difficulty) -> str:
    """Return a level's name on a screen."""
    return {
        Difficulty.EASY: pgettext("puzzle level", "Easy"),
        Difficulty.MEDIUM: pgettext("puzzle level", "Medium"),
        Difficulty.HARD: pgettext("puzzle level", "Hard"),
        Difficulty.FIENDISH: pgettext("puzzle level", "Fiendish"),
    }[level]


def puzzle_levels_of(rules: Rules) -> list[Difficulty]:
    """Return the puzzle levels that a board has, the easiest first. Raise `BadBoard` if it is too large.

    On a small board the easier techniques nearly always find the code, so the hard levels are left out. The
    tiniest boards may turn out to lack even some of the levels returned.
    """
    if rules.size > LARGEST_PUZZLE:
        cause = _("Puzzles need a board of up to {most} codes, and this board has more.", most=LARGEST_PUZZLE)
        raise BadBoard(cause, _("Choose a smaller board."))
    has_room = {
        Difficulty.HARD: rules.holes >= 3,
        Difficulty.FIENDISH: (rules.holes, len(rules.symbols)) >= (4, 3 if rules.repeats else 9),
    }
    return [level for level in Difficulty if has_room.get(level, True)]
