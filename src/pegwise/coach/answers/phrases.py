"""Symbols and counts of codes, in the words that hints and reviews share."""

from pegwise.coach.reasoning.sentences.phrases import kind_of_symbol, some
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count
from pegwise.wording.english import amount

TWO_LINES = 150  # characters, as the screens wrap them


def symbols(spelling: Spelling, number: int) -> str:
    """`two colours`, `one letter`."""
    return some(number, kind_of_symbol(spelling))


def codes_left(count: Count) -> str:
    """A sentence without its full stop."""
    if count == (1, True):
        return "Only one code fits"
    if count.codes <= 1:
        return "Only one code was found that fits"
    return f"{amount(*count).capitalize()} codes fit"
