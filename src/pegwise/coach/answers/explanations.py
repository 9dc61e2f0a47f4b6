"""The reasoner's steps, with the engine at hand for a position that no technique can finish."""

from collections.abc import Collection
from functools import partial

from pegwise.coach import reasoning
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver

_MOST_LISTED = 1000  # codes; so many have hardly anything in common that a technique wouldn't find


def explain(
    spelling: Spelling, turns: Turns, techniques: Collection[Technique] = tuple(Technique)
) -> tuple[Step, ...]:
    """No steps if no code fits, since anything would follow."""
    if not solver.fitting(spelling.rules, turns, 1).codes:
        return ()
    search = partial(listed_codes, spelling.rules, turns) if Technique.SEARCH in techniques else tuple
    return reasoning.explain(spelling, turns, search, techniques)


def listed_codes(rules: Rules, turns: Turns) -> tuple[str, ...]:
    """Every code that fits, or none if they are too many."""
    codes, complete = solver.fitting(rules, turns, _MOST_LISTED)
    return codes if complete else ()
