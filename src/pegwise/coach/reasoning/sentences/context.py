"""What the words, signs and picture of one card are written from."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claim, ClaimKind, Claims, ClaimTable
from pegwise.coach.reasoning.sentences.facts import name_pegs
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import all_of
from pegwise.wording.sentence import Sentence


class CardContext(NamedTuple):
    """One card's premises and findings. It knows nothing else, so the card says nothing needless."""

    spelling: Spelling
    table: ClaimTable
    turns: Turns  # all of the game's
    known: Claims  # the premises, and what goes without saying
    found: Claims  # or CONTRADICTION, on the card that ends a supposition
    real: Claims | None = None  # inside a supposition, the part of `known` that doesn't rest on it

    @property
    def is_contradiction(self) -> bool:
        return self.found == CONTRADICTION

    @property
    def findings(self) -> list[Claim]:
        """The claims that the card concludes. The list is empty if the card ends in a contradiction."""
        return [] if self.is_contradiction else self.table.decode(self.found)

    @property
    def known_after(self) -> Claims:
        """The premises together with the findings."""
        # Inside a supposition they may conflict, and `learn` would then give every claim.
        return self.known if self.is_contradiction else self.known | self.table.with_implied(self.found)

    def certain_among(self, claims: Claims) -> list[Claim]:
        """Return those of the claims that are known to be true."""
        return self.table.decode(claims & self.known)

    def possible_among(self, claims: Claims) -> list[Claim]:
        """Return those of the claims that aren't known to be false."""
        return self.table.decode(claims & ~self.table.opposite(self.known))

    def of_other_symbols(self, claims: Iterable[Claim]) -> list[Claim]:
        """Return those of the claims that are about none of the findings' symbols."""
        found = {claim.symbol for claim in self.findings}
        return [claim for claim in claims if claim.symbol not in found]

    def say_pegs(self, claims: Iterable[Claim]) -> Sentence:
        """List the pegs that some "at least" claims stand for: `red (1) and two green (4) pegs`."""
        return all_of(name_pegs(self.spelling, claims))

    def say_symbols(self, claims: Iterable[Claim]) -> Sentence:
        """List the symbols that some claims are about, each once: `red (1) and green (4)`."""
        return all_of(map(self.spelling.say, dict.fromkeys(claim.symbol for claim in claims)))

    def name_pegs_ruled_out(self, candidates: Claims) -> list[Sentence]:
        """Name the pegs, among some "at least" claims, that the findings rule out: `a second blue`."""
        most = {symbol: number for kind, symbol, number in self.findings if kind is ClaimKind.AT_MOST}
        undecided = self.table.decode(candidates & ~self.known)
        pegs = [peg for peg in undecided if peg.symbol in most and peg.number <= most[peg.symbol] + 1]
        return list(name_pegs(self.spelling, pegs))
