"""Runs the reasoner, lending it the engine's list of codes for a position that no technique can finish."""

from pegwise.coach import reasoning
from pegwise.coach.values.steps import Step
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver

_MOST_LISTED = 1000  # codes; so many have hardly anything in common that a technique wouldn't find


def explain(spelling: Spelling, turns: Turns) -> tuple[Step, ...]:
    """Return the steps of reasoning that the turns allow, or () if no code fits: anything would follow."""
    if not solver.some_codes_that_fit(spelling.rules, turns, 1).codes:
        return ()
    return reasoning.explain(spelling, turns, lambda: list_codes_if_few(spelling.rules, turns))


def list_codes_if_few(rules: Rules, turns: Turns) -> tuple[str, ...]:
    """Return every code that fits, or no codes if they are too many."""
    codes, is_complete = solver.some_codes_that_fit(rules, turns, _MOST_LISTED)
    return codes if is_complete else ()
