"""Reasoning as people do it: one technique at a time. Turns, holes and steps count from 1."""

from enum import StrEnum
from typing import NamedTuple

from pegwise.coach.values.cards import Card
from pegwise.core.facts import Fact
from pegwise.core.match import Difficulty
from pegwise.wording.messages import _, pgettext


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
        """The technique's name on a screen. It suits any board, so it names no kind of mark."""
        return {
            # Translators: These name ways of reasoning, and their lessons. Each is explained by a message
            # below.
            Technique.NO_MARKS: pgettext("technique", "No marks"),
            Technique.NO_EXACT: pgettext("technique", "Wrong holes"),
            # Translators: Each peg is in the right hole, or earns no mark.
            Technique.NO_MISPLACED: pgettext("technique", "Right or nothing"),
            Technique.USED_UP: pgettext("technique", "Used up"),
            Technique.STILL_OWED: pgettext("technique", "Just enough"),
            # Translators: All the code's pegs are known. It is nothing to do with cards.
            Technique.FULL_HOUSE: pgettext("technique", "Full house"),
            # Translators: Only one hole is left for a peg.
            Technique.LAST_PLACE: pgettext("technique", "Last place"),
            Technique.COMPARE: pgettext("technique", "Compare"),
            Technique.ADD_UP: pgettext("technique", "Add up"),
            Technique.SUPPOSE: pgettext("technique", "Suppose"),
            Technique.SEARCH: pgettext("technique", "Search"),
        }[self]

    @property
    def idea(self) -> str:
        """A sentence or two that teach the technique, on any board."""
        return {
            Technique.NO_MARKS: _("If a guess earns no marks, none of its pegs is in the code."),
            Technique.NO_EXACT: _(
                "If a guess has no peg in the right hole, don't put those pegs in the same holes again."
            ),
            Technique.NO_MISPLACED: _(
                "If all of a guess's marks are for pegs in the right holes, its other pegs earn nothing."
            ),
            Technique.USED_UP: _(
                "If the pegs that you know earn all of a guess's marks, its other pegs earn nothing."
            ),
            Technique.STILL_OWED: _(
                "If a guess has just enough pegs left to earn its marks, each of those pegs earns a mark."
            ),
            Technique.FULL_HOUSE: _(
                "The code has one peg for each hole. Once you know that many pegs, there is no room for more."
            ),
            Technique.LAST_PLACE: _(
                "If a peg of the code has only one hole left, it goes there. "
                "If a hole has only one peg left, that peg fills it."
            ),
            Technique.COMPARE: _(
                "If two guesses are nearly the same, the pegs that changed explain why the marks changed."
            ),
            Technique.ADD_UP: _(
                "Add up the marks of guesses with different pegs. Together they may find the whole code."
            ),
            Technique.SUPPOSE: _(
                "Try an idea and follow it. If it leads to something impossible, the idea is wrong."
            ),
            Technique.SEARCH: _("List the codes that fit one guess. Test each code on the other guesses."),
        }[self]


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
