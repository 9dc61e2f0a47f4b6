"""Facts about a code: how often a symbol is in it, and what is in a hole. Turns and holes count from 1."""

from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.core.notebook import Note


# The facts aren't named tuples, because "red is in hole 1" would then equal "there is exactly one red".
@dataclass(frozen=True)
class CountFact:
    """A symbol is in the code from `at_least` to `at_most` times."""

    symbol: str
    at_least: int
    at_most: int
    text: str = ""  # the fact as a sentence, once the coach has worded it
    turns: tuple[int, ...] = ()  # the turns that prove it, once they are known

    def is_true_of(self, code: str) -> bool:
        return self.at_least <= code.count(self.symbol) <= self.at_most


@dataclass(frozen=True)
class HoleFact:
    """A hole holds a symbol or, if `holds` is false, it doesn't."""

    symbol: str
    hole: int
    holds: bool
    text: str = ""
    turns: tuple[int, ...] = ()

    def is_true_of(self, code: str) -> bool:
        return (code[self.hole - 1] == self.symbol) == self.holds


Fact = CountFact | HoleFact


def implies(fact: Fact, other: Fact) -> bool:
    """Return whether a fact says all that another says, as "exactly two reds" says "at least one red"."""
    if isinstance(fact, HoleFact) and isinstance(other, HoleFact):
        return (fact.symbol, fact.hole, fact.holds) == (other.symbol, other.hole, other.holds)
    if isinstance(fact, CountFact) and isinstance(other, CountFact) and fact.symbol == other.symbol:
        return other.at_least <= fact.at_least and fact.at_most <= other.at_most
    return False


def notes_of(facts: Iterable[Fact]) -> tuple[Note, ...]:
    """Turn facts into notes, as far as a notebook can hold them: it can't say how often a symbol occurs."""
    notes = []
    for fact in facts:
        if isinstance(fact, HoleFact):
            notes.append(Note(fact.symbol, fact.holds, fact.hole))
            if fact.holds:
                notes.append(Note(fact.symbol, True))
        elif fact.at_least or not fact.at_most:
            notes.append(Note(fact.symbol, fact.at_least > 0))
    return tuple(dict.fromkeys(notes))
