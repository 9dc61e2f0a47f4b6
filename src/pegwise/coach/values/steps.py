"""Reasoning as people do it: one technique at a time. Turns, holes and steps count from 1."""

from enum import StrEnum
from typing import NamedTuple

from pegwise.coach.values.cards import Card
from pegwise.core.facts import Fact
from pegwise.core.match import Difficulty


class Technique(StrEnum):
    """A way of reasoning from marks. The easiest comes first."""

    NO_MARKS = "no-marks"
    NO_EXACT = "no-exact"
    NO_MISPLACED = "no-misplaced"
    USED_UP = "used-up"
    STILL_OWED = "still-owed"
    FULL_HOUSE = "full-house"
    LAST_PLACE = "last-place"
    COMPARE = "compare"
    ADD_UP = "add-up"
    SUPPOSE = "suppose"
    SEARCH = "search"

    @property
    def difficulty(self) -> Difficulty:
        return _HARDER_LEVELS.get(self, Difficulty.EASY)

    @property
    def label(self) -> str:
        """The technique's name on a screen."""
        return _LABELS[self]

    @property
    def idea(self) -> str:
        """A sentence or two that teach the technique."""
        return _IDEAS[self]


_LABELS = {
    Technique.NO_MARKS: "No marks",
    Technique.NO_EXACT: "No exact marks",
    Technique.NO_MISPLACED: "No misplaced marks",
    Technique.USED_UP: "Used up",
    Technique.STILL_OWED: "Still owed",
    Technique.FULL_HOUSE: "Full house",
    Technique.LAST_PLACE: "Last place",
    Technique.COMPARE: "Compare",
    Technique.ADD_UP: "Add up",
    Technique.SUPPOSE: "Suppose",
    Technique.SEARCH: "Search",
}

_IDEAS = {
    Technique.NO_MARKS: "If a guess earns no marks, nothing in it is in the code.",
    Technique.NO_EXACT: "If a guess has no exact marks, no peg of it is in the right hole.",
    Technique.NO_MISPLACED: "With no misplaced mark to spare, each peg of a guess is exact or earns nothing.",
    Technique.USED_UP: "If the pegs that you know earn all of a guess's marks, the rest earn none.",
    Technique.STILL_OWED: "If only just enough pegs are left to earn the marks, they all do.",
    Technique.FULL_HOUSE: (
        "The code has one peg for each hole: there is room for no more, and no hole stays empty."
    ),
    Technique.LAST_PLACE: "A symbol has only one hole left, or a hole has only one symbol.",
    Technique.COMPARE: "If two guesses differ in a few pegs, those pegs explain the change in marks.",
    Technique.ADD_UP: "The marks of different guesses, added up, can account for the whole code.",
    Technique.SUPPOSE: "Try an idea and follow it. If it leads to something impossible, it is wrong.",
    Technique.SEARCH: "When no short argument is left, check every code that could still fit.",
}

_HARDER_LEVELS = {
    Technique.COMPARE: Difficulty.MEDIUM,
    Technique.ADD_UP: Difficulty.MEDIUM,
    Technique.SUPPOSE: Difficulty.HARD,
    Technique.SEARCH: Difficulty.FIENDISH,
}


def techniques_up_to(level: Difficulty) -> tuple[Technique, ...]:
    """Return the techniques of this level and of every easier one."""
    levels = list(Difficulty)
    allowed = levels[: levels.index(level) + 1]
    return tuple(technique for technique in Technique if technique.difficulty in allowed)


class Step(NamedTuple):
    """One use of a technique. Its facts follow from only the rules, its turns and the steps that it uses."""

    text: str
    technique: Technique
    turns: tuple[int, ...]
    uses: tuple[int, ...]  # the numbers of the earlier steps that it rests on
    facts: tuple[Fact, ...]
    cards: tuple[Card, ...]  # the same argument as the text, a point at a time


class Explanation(NamedTuple):
    """The steps that some turns allow. If only one code fits, the last step names it."""

    steps: tuple[Step, ...]
