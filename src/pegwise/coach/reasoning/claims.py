"""The simple statements that can be made about a code, and what each of them implies.

A claim is only one bit of the reasoner's bit sets, next to the bit of its opposite. So all that is known is
one integer, and counting the known claims among some others takes two operations. The rest of the program
uses the `Fact` of `core.facts`, and `ClaimTable` converts between the two.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.rules import Rules, most_of_a_symbol

Claims = int  # a set of claims, as bits
CONTRADICTION: Claims = -1  # every claim and its opposite: what is "known" once two claims conflict


class ClaimKind(IntEnum):
    """What a claim says about its symbol. The most informative kind comes first."""

    IN_HOLE = 0
    AT_LEAST = 1
    AT_MOST = 2
    NOT_IN_HOLE = 3


class Claim(NamedTuple):
    """The meaning of one bit of a `Claims`, such as "red is in hole 2" or "there is at most one blue"."""

    kind: ClaimKind
    symbol: str
    number: int  # the hole, from 1, or how many times

    def is_true_of(self, code: str) -> bool:
        match self.kind:
            case ClaimKind.AT_LEAST:
                return code.count(self.symbol) >= self.number
            case ClaimKind.AT_MOST:
                return code.count(self.symbol) <= self.number
            case ClaimKind.IN_HOLE | ClaimKind.NOT_IN_HOLE:
                return (code[self.number - 1] == self.symbol) == (self.kind is ClaimKind.IN_HOLE)


def single_bits(claims: Claims) -> Iterator[Claims]:
    """Yield each claim of a set as a set of its own, lowest bit first."""
    while claims:
        lowest = claims & -claims
        yield lowest
        claims ^= lowest


def union(sets: Iterable[Claims]) -> Claims:
    return reduce(or_, sets, 0)


class ClaimTable:
    """Every claim about one board's code, each with its bit. Get one from `claim_table`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.holes = range(1, rules.holes + 1)
        self.max_copies = most_of_a_symbol(rules)
        claims: list[Claim] = []
        for symbol in rules.symbols:
            for hole in self.holes:
                claims += Claim(ClaimKind.IN_HOLE, symbol, hole), Claim(ClaimKind.NOT_IN_HOLE, symbol, hole)
            for times in range(self.max_copies):
                claims.append(Claim(ClaimKind.AT_LEAST, symbol, times + 1))
                claims.append(Claim(ClaimKind.AT_MOST, symbol, times))
        self._claims = claims
        self._bits = {claim: 1 << index for index, claim in enumerate(claims)}
        self.all: Claims = (1 << len(claims)) - 1
        self.positive = self.all // 3  # every other bit: "in the hole" and "at least"
        self._implied = [self._implied_by(claim) for claim in claims]
        self.placements_of = {
            symbol: union(self.in_hole(symbol, hole) for hole in self.holes) for symbol in rules.symbols
        }
        self.placements = union(self.placements_of.values())  # every "in the hole"
        self.denials = self.opposite(self.placements)  # every "not in the hole"
        self.given_by_rules = 0 if rules.leading_zero else self.not_in_hole("0", 1)

    def in_hole(self, symbol: str, hole: int) -> Claims:
        return self._bits[Claim(ClaimKind.IN_HOLE, symbol, hole)]

    def not_in_hole(self, symbol: str, hole: int) -> Claims:
        return self._bits[Claim(ClaimKind.NOT_IN_HOLE, symbol, hole)]

    def at_least(self, symbol: str, times: int) -> Claims:
        """Return the bit for "at least `times` of the symbol", or 0 if that is always or never true."""
        return self._bits.get(Claim(ClaimKind.AT_LEAST, symbol, times), 0)

    def at_most(self, symbol: str, times: int) -> Claims:
        """Return the bit for "at most `times` of the symbol", or 0 if that is always or never true."""
        return self._bits.get(Claim(ClaimKind.AT_MOST, symbol, times), 0)

    def opposite(self, claims: Claims) -> Claims:
        """Return the set that holds the negation of each of the claims."""
        return (claims & self.positive) << 1 | claims >> 1 & self.positive

    def decode(self, claims: Claims) -> list[Claim]:
        return [self._claims[bit.bit_length() - 1] for bit in single_bits(claims)]

    def true_of_all(self, codes: Sequence[str]) -> Claims:
        """Return the claims that are true of every one of these codes."""
        return union(bit for claim, bit in self._bits.items() if all(map(claim.is_true_of, codes)))

    def learn(self, known: Claims, new: Claims) -> Claims:
        """Return `known` plus `new` and all that it plainly implies, or CONTRADICTION if they conflict."""
        known = self._with_placements_counted(known | self.with_implied(new), new)
        has_opposite_claims = known & known >> 1 & self.positive
        return CONTRADICTION if has_opposite_claims else known

    def with_implied(self, claims: Claims) -> Claims:
        """Return the claims, with what each of them implies by itself."""
        if claims == CONTRADICTION:
            return CONTRADICTION
        return union(self._implied[bit.bit_length() - 1] for bit in single_bits(claims))

    def _with_placements_counted(self, known: Claims, new: Claims) -> Claims:
        """Return `known` with what follows from counting the holes that each symbol of `new` is known in.

        Red in two holes is at least two reds. If that is the most there can be, no other hole is red.
        """
        if known == CONTRADICTION or not known & self.placements:
            return known
        for symbol in dict.fromkeys(claim.symbol for claim in self.decode(new)):
            if placed := (known & self.placements_of[symbol]).bit_count():
                known |= self.with_implied(self.at_least(symbol, placed))
                if known & self.at_most(symbol, placed):
                    known |= self.opposite(self.placements_of[symbol] & ~known)
        return known

    def _implied_by(self, claim: Claim) -> Claims:
        kind, symbol, number = claim
        implied = [self._bits[claim]]
        if kind is ClaimKind.IN_HOLE:
            implied.append(self.at_least(symbol, 1))
            implied += [self.not_in_hole(other, number) for other in self.rules.symbols if other != symbol]
            if not self.rules.repeats:
                implied += [self.not_in_hole(symbol, hole) for hole in self.holes if hole != number]
        elif kind is ClaimKind.AT_LEAST:
            implied += [self.at_least(symbol, times) for times in range(number)]
        elif kind is ClaimKind.AT_MOST:
            implied += [self.at_most(symbol, times) for times in range(number, self.max_copies)]
            if number == 0:
                implied += [self.not_in_hole(symbol, hole) for hole in self.holes]
        return union(implied)

    def is_solved(self, known: Claims) -> bool:
        """Return whether the known claims give the symbol in every hole, with no contradiction."""
        return known != CONTRADICTION and (known & self.placements).bit_count() == self.rules.holes

    def informative(self, known: Claims) -> Claims:
        """Return the known claims, less what a hole isn't and loose bounds such as "at most three reds"."""
        tight_bounds = union(
            self.at_most(symbol, times)
            for symbol in self.rules.symbols
            for times in range(self.max_copies)
            if times == 0 or known & self.at_least(symbol, times)
        )
        return known & (self.positive | tight_bounds)

    def with_exact_counts(self, claims: Claims, known: Claims) -> Claims:
        """Return the claims, adding to "at least two reds" a known "at most two reds", and the reverse."""
        for kind, symbol, number in self.decode(claims):
            if kind in (ClaimKind.AT_LEAST, ClaimKind.AT_MOST):
                claims |= known & (self.at_least(symbol, number) | self.at_most(symbol, number))
        return claims

    def from_fact(self, fact: Fact) -> Claims:
        if isinstance(fact, CountFact):
            return self.at_least(fact.symbol, fact.at_least) | self.at_most(fact.symbol, fact.at_most)
        return (self.in_hole if fact.holds else self.not_in_hole)(fact.symbol, fact.hole)

    def to_facts(self, claims: Claims) -> list[Fact]:
        """Convert claims to facts that have no text or turns yet. A symbol's bounds become one fact."""
        facts: dict[object, Fact] = {}
        counts = range(self.max_copies + 1)
        for kind, symbol, number in sorted(self.decode(claims), key=lambda claim: claim.kind):
            if kind in (ClaimKind.IN_HOLE, ClaimKind.NOT_IN_HOLE):
                facts[kind, symbol, number] = HoleFact(symbol, number, kind is ClaimKind.IN_HOLE)
            else:
                least = max((n for n in counts if claims & self.at_least(symbol, n)), default=0)
                most = min((n for n in counts if claims & self.at_most(symbol, n)), default=self.max_copies)
                facts[symbol] = CountFact(symbol, least, most)
        return list(facts.values())


@lru_cache(8)
def claim_table(rules: Rules) -> ClaimTable:
    return ClaimTable(rules)
