"""The values that the coach's advice comes in. Turns and holes count from 1."""

from typing import NamedTuple

from pegwise.core.facts import Fact
from pegwise.core.marking import Mark, Turns
from pegwise.engine.values import Suggestion


class Solution(NamedTuple):
    """What some turns prove, and what to play next."""

    suggestion: Suggestion
    text: str  # the codes left, the guess and its reason
    facts: tuple[Fact, ...]


class Suspect(NamedTuple):
    """A turn whose marks could be the slip, and what they could have been."""

    turn: int
    could_be: tuple[Mark, ...]


class Diagnosis(NamedTuple):
    """Why no code fits. With no suspects, no single correction was found to be enough."""

    proved: bool
    text: str  # the finding, without the list of suspects
    suspects: tuple[Suspect, ...]


class Puzzle(NamedTuple):
    """Turns that leave exactly one code."""

    turns: Turns
    answer: str
