"""How hard a position is. There is no wording here and no limit on the work, so it suits puzzles' boards."""

from collections.abc import Collection

from pegwise.coach.reasoning.reasoner import Reasoner
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules


def solves(rules: Rules, turns: Turns, techniques: Collection[Technique]) -> bool:
    """Whether these techniques alone fill every hole, which proves that no other code fits.

    A supposition may use only the easy techniques among them. `search` is ignored.
    """
    reasoner = Reasoner(rules, turns, techniques)
    return reasoner.sheet.is_solved(reasoner.reach(reasoner.start))


def difficulty(rules: Rules, turns: Turns) -> Difficulty:
    """The easiest level whose techniques fill every hole. It is also fiendish if several codes fit."""
    reasoner = Reasoner(rules, turns)
    for level, known in zip(Difficulty, reasoner.stages(reasoner.start), strict=False):
        if reasoner.sheet.is_solved(known):
            return level
    return Difficulty.FIENDISH
