"""Puzzles as they are set: which boards have them, and at which levels."""

from typing import NamedTuple

from pegwise.coach.values.steps import Step
from pegwise.core.errors import BadBoard
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules

SEEDS = 1_000_000  # to draw one from: few enough to pass on by word of mouth
LARGEST_PUZZLE = 10_000_000  # codes; beyond this, proving that one code is left takes too long


class WorkedPuzzle(NamedTuple):
    """Turns that leave exactly one code, and the steps that find it. Its level and seed give it again."""

    turns: Turns
    answer: str
    level: Difficulty
    seed: int
    steps: tuple[Step, ...]


class NoPuzzle(NamedTuple):
    level: Difficulty

    @property
    def error(self) -> BadBoard:
        return BadBoard(
            f"This board is too small for {self.level} puzzles.", "Choose another level or board."
        )


def levels_on(rules: Rules) -> list[Difficulty]:
    """The levels that the board has room for, the easiest first. Raises `BadBoard` if it is too large.

    On a small board the easier techniques all but always find the code. The tiniest lack some of these too.
    """
    if rules.size > LARGEST_PUZZLE:
        raise BadBoard(
            f"Puzzles need a board of up to {LARGEST_PUZZLE:,} codes, and this one has more.",
            "Choose a smaller board.",
        )
    has_room = {
        Difficulty.HARD: rules.holes >= 3,
        Difficulty.FIENDISH: (rules.holes, len(rules.symbols)) >= (4, 3 if rules.repeats else 9),
    }
    return [level for level in Difficulty if has_room.get(level, True)]
