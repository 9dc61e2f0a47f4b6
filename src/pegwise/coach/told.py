"""What a player knows: the facts of their hints, as saved games hold them, and of their notes."""

import re
from collections.abc import Iterable, Iterator

from pegwise.advice.facts import CountFact, Fact, HoleFact
from pegwise.advice.hints import Hint
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules, most_of_a_symbol

_JOINT = "; "


def write_facts(facts: Iterable[Fact]) -> str:
    """`4 occurs 1-2; 3 not in 1`. Saved games hold these, so the form must stay readable."""
    return _JOINT.join(map(_write_fact, facts))


def _write_fact(fact: Fact) -> str:
    if isinstance(fact, CountFact):
        return f"{fact.symbol} occurs {fact.at_least}-{fact.at_most}"
    return f"{fact.symbol} {'in' if fact.holds else 'not in'} {fact.hole}"


def told_facts(rules: Rules, told: Iterable[Hint]) -> Iterator[Fact]:
    """Any other part of a hint's record, such as a nudge's, is passed over."""
    for part in (part for hint in told for part in hint.claim.split(_JOINT)):
        if found := re.fullmatch(rf"([{rules.symbols}]) occurs (\d\d?)-(\d\d?)", part):
            yield CountFact("", (), found[1], int(found[2]), int(found[3]))
        found = re.fullmatch(rf"([{rules.symbols}]) (not )?in (\d\d?)", part)
        if found and 0 < int(found[3]) <= rules.holes:
            yield HoleFact("", (), found[1], int(found[3]), not found[2])


def fact_of(rules: Rules, note: Note) -> Fact:
    if note.hole is not None:
        return HoleFact("", (), note.symbol, note.hole, note.is_in)
    return CountFact("", (), note.symbol, *((1, most_of_a_symbol(rules)) if note.is_in else (0, 0)))
