"""What can be known about a code. Turns and holes count from 1."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.core.notebook import Note
from pegwise.wording.english import guess_numbers


class CountFact(NamedTuple):
    """How often a symbol is in the code, and the turns that prove it."""

    text: str
    turns: tuple[int, ...]
    symbol: str
    at_least: int
    at_most: int


class HoleFact(NamedTuple):
    """That a hole holds a symbol, or doesn't, and the turns that prove it."""

    text: str
    turns: tuple[int, ...]
    symbol: str
    hole: int
    holds: bool


Fact = CountFact | HoleFact


def proof(turns: tuple[int, ...]) -> str:
    """`Guesses 1 and 2 prove it`."""
    return f"{guess_numbers(turns).capitalize()} {'proves' if len(turns) == 1 else 'prove'} it"


def notes_of(facts: Iterable[Fact]) -> tuple[Note, ...]:
    """The facts, as far as a notebook can hold them: it has no place for how often a symbol occurs."""
    notes = []
    for fact in facts:
        if isinstance(fact, HoleFact):
            notes.append(Note(fact.symbol, fact.holds, fact.hole))
            if fact.holds:
                notes.append(Note(fact.symbol, True))
        elif fact.at_least or not fact.at_most:
            notes.append(Note(fact.symbol, fact.at_least > 0))
    return tuple(dict.fromkeys(notes))
