"""The values that the coach's advice comes in. Turns and holes count from 1."""

from typing import NamedTuple

from pegwise.coach.values.puzzles import Puzzle as Puzzle
from pegwise.core.facts import Fact
from pegwise.core.marking import Mark
from pegwise.engine.values import Suggestion


class Solution(NamedTuple):
    """The guess to play next, and the reason for it."""

    suggestion: Suggestion
    text: str  # the codes left, the guess and its reason
    facts: tuple[Fact, ...]  # that the turns prove; only `answers.solve` fills this in


class Suspect(NamedTuple):
    """A turn whose marks could be the slip, and what they could have been."""

    turn: int  # from 1
    could_be: tuple[Mark, ...]


class Diagnosis(NamedTuple):
    """Why no code fits. With no suspects, no single correction was found to be enough."""

    proved: bool  # false if a search only failed to find a code
    text: str  # the finding, without the list of suspects
    suspects: tuple[Suspect, ...]
