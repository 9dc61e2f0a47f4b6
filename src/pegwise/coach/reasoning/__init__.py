"""Deduces as a person does, in named steps. docs/coach.md has the techniques and the method.

    explain      the chain of steps, as far as the turns allow
    difficulty   the easiest level whose techniques find the code
    solves       whether some techniques find the code
    overlooked   the shortest chain to a fact that one guess ignores and another respects
    Tutor        the most useful few steps from what a player already knows

All of it is plain Python and bounded by work, so the same turns always get the same steps.
"""

from pegwise.coach.reasoning.chains import Search, explain, overlooked
from pegwise.coach.reasoning.levels import difficulty, solves
from pegwise.coach.reasoning.tutor import Lead, Tutor

__all__ = ["Lead", "Search", "Tutor", "difficulty", "explain", "overlooked", "solves"]
