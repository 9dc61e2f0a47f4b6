"""The simple things that can be said of a code, and what goes without saying once one is known.

Each claim is one bit, next to the bit of its opposite. So all that is known is one integer, and counting
the known claims among some others takes two operations.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.rules import Rules, most_of_a_symbol

Claims = int  # a set of claims, as bits
CLASH: Claims = -1  # every claim and its opposite: what is "known" after a contradiction


class Says(IntEnum):
    """What a claim says of its symbol. The most telling kind comes first."""

    IN_HOLE = 0
    AT_LEAST = 1
    AT_MOST = 2
    NOT_IN_HOLE = 3


class Claim(NamedTuple):
    says: Says
    symbol: str
    number: int  # the hole, from 1, or how many times

    def is_true_of(self, code: str) -> bool:
        match self.says:
            case Says.AT_LEAST:
                return code.count(self.symbol) >= self.number
            case Says.AT_MOST:
                return code.count(self.symbol) <= self.number
            case Says.IN_HOLE | Says.NOT_IN_HOLE:
                return (code[self.number - 1] == self.symbol) == (self.says is Says.IN_HOLE)


def each(claims: Claims) -> Iterator[Claims]:
    """The claims of a set, one at a time, lowest bit first."""
    while claims:
        lowest = claims & -claims
        yield lowest
        claims ^= lowest


def union(sets: Iterable[Claims]) -> Claims:
    everything = 0
    for claims in sets:
        everything |= claims
    return everything


class ClaimSheet:
    """Every claim about one board's code. Get one from `sheet_of`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.holes = range(1, rules.holes + 1)
        self.most = most_of_a_symbol(rules)
        claims = []
        for symbol in rules.symbols:
            for hole in self.holes:
                claims += [Claim(Says.IN_HOLE, symbol, hole), Claim(Says.NOT_IN_HOLE, symbol, hole)]
            for times in range(1, self.most + 1):
                claims += [Claim(Says.AT_LEAST, symbol, times), Claim(Says.AT_MOST, symbol, times - 1)]
        self._claims = claims
        self._bits = {claim: 1 << place for place, claim in enumerate(claims)}
        self.all: Claims = (1 << len(claims)) - 1
        self.affirmations = self.all // 3  # every other bit: "in the hole" and "at least"
        self._implied = [self._implied_by(claim) for claim in claims]
        self._placings = {
            symbol: union(self.in_hole(symbol, hole) for hole in self.holes) for symbol in rules.symbols
        }
        self.placings = union(self._placings.values())
        self.given = 0 if rules.leading_zero else self.not_in_hole("0", 1)

    def in_hole(self, symbol: str, hole: int) -> Claims:
        return self._bits[Claim(Says.IN_HOLE, symbol, hole)]

    def not_in_hole(self, symbol: str, hole: int) -> Claims:
        return self._bits[Claim(Says.NOT_IN_HOLE, symbol, hole)]

    def at_least(self, symbol: str, times: int) -> Claims:
        """No claim, where there is nothing to say or the board doesn't allow so many."""
        return self._bits.get(Claim(Says.AT_LEAST, symbol, times), 0)

    def at_most(self, symbol: str, times: int) -> Claims:
        return self._bits.get(Claim(Says.AT_MOST, symbol, times), 0)

    def placings_of(self, symbol: str) -> Claims:
        return self._placings[symbol]

    def about(self, symbol: str) -> Claims:
        return union(bit for claim, bit in self._bits.items() if claim.symbol == symbol)

    def opposite(self, claims: Claims) -> Claims:
        return (claims & self.affirmations) << 1 | claims >> 1 & self.affirmations

    def read(self, claims: Claims) -> list[Claim]:
        return [self._claims[claim.bit_length() - 1] for claim in each(claims)]

    def true_of(self, codes: Sequence[str]) -> Claims:
        """The claims that are true of them all."""
        return union(bit for claim, bit in self._bits.items() if all(map(claim.is_true_of, codes)))

    def learn(self, known: Claims, new: Claims) -> Claims:
        """What is known with `new`, and with all that then goes without saying."""
        known |= self.implied(new)
        return CLASH if self.clashes(known := self.counted(known, new)) else known

    def implied(self, claims: Claims) -> Claims:
        """The claims, with what each implies by itself."""
        if claims == CLASH:
            return CLASH
        return union(self._implied[claim.bit_length() - 1] for claim in each(claims))

    def counted(self, known: Claims, new: Claims) -> Claims:
        """Red in two holes is two reds; and if that is the most there can be, no other hole is red."""
        if known == CLASH or not known & self.placings:
            return known
        for symbol in dict.fromkeys(claim.symbol for claim in self.read(new)):
            if placed := (known & self._placings[symbol]).bit_count():
                known |= self.implied(self.at_least(symbol, placed))
                if known & self.at_most(symbol, placed):
                    known |= self.opposite(self._placings[symbol] & ~known)
        return known

    def clashes(self, known: Claims) -> Claims:
        """The claims that are known together with their opposites."""
        return known & known >> 1 & self.affirmations

    def _implied_by(self, claim: Claim) -> Claims:
        says, symbol, number = claim
        implied = [self._bits[claim]]
        if says is Says.IN_HOLE:
            implied.append(self.at_least(symbol, 1))
            implied += [self.not_in_hole(other, number) for other in self.rules.symbols if other != symbol]
            if not self.rules.repeats:
                implied += [self.not_in_hole(symbol, hole) for hole in self.holes if hole != number]
        elif says is Says.AT_LEAST:
            implied += [self.at_least(symbol, times) for times in range(number)]
        elif says is Says.AT_MOST:
            implied += [self.at_most(symbol, times) for times in range(number, self.most)]
            if number == 0:
                implied += [self.not_in_hole(symbol, hole) for hole in self.holes]
        return union(implied)

    def is_solved(self, known: Claims) -> bool:
        return known != CLASH and (known & self.placings).bit_count() == self.rules.holes

    def code(self, known: Claims) -> str:
        """The symbols of the holes that are known, in order."""
        placed = sorted(self.read(known & self.placings), key=lambda claim: claim.number)
        return "".join(claim.symbol for claim in placed)

    def telling(self, known: Claims) -> Claims:
        """Without what a hole isn't, and loose bounds such as "at most three reds"."""
        limits = union(
            self.at_most(symbol, times)
            for symbol in self.rules.symbols
            for times in range(self.most)
            if times == 0 or known & self.at_least(symbol, times)
        )
        return known & (self.affirmations | limits)

    def pinned(self, claims: Claims, known: Claims) -> Claims:
        """With the other bound of each count among them that is known exactly."""
        for says, symbol, number in self.read(claims):
            if says in (Says.AT_LEAST, Says.AT_MOST):
                claims |= known & (self.at_least(symbol, number) | self.at_most(symbol, number))
        return claims

    def of_facts(self, facts: Iterable[Fact]) -> Claims:
        return union(map(self._of_fact, facts))

    def _of_fact(self, fact: Fact) -> Claims:
        if isinstance(fact, CountFact):
            return self.at_least(fact.symbol, fact.at_least) | self.at_most(fact.symbol, fact.at_most)
        return (self.in_hole if fact.holds else self.not_in_hole)(fact.symbol, fact.hole)

    def as_facts(self, claims: Claims) -> list[Fact]:
        """Without words or turns. A symbol's bounds are joined into one fact."""
        read = sorted(self.read(claims), key=lambda claim: claim.says)
        facts: dict[object, Fact] = {}
        for says, symbol, number in read:
            if says in (Says.IN_HOLE, Says.NOT_IN_HOLE):
                facts[says, symbol, number] = HoleFact(symbol, number, says is Says.IN_HOLE)
            else:
                least = max((n for n in range(self.most + 1) if claims & self.at_least(symbol, n)), default=0)
                most = next((n for n in range(self.most) if claims & self.at_most(symbol, n)), self.most)
                facts[symbol] = CountFact(symbol, least, most)
        return list(facts.values())


@lru_cache(8)
def sheet_of(rules: Rules) -> ClaimSheet:
    return ClaimSheet(rules)
