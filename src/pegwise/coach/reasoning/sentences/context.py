"""What the words and signs of one card are written from."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claim, Claims, ClaimTable
from pegwise.coach.reasoning.sentences.phrases import numbers_by_symbol, say_pegs, say_symbols
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Sentence


class CardContext(NamedTuple):
    """One card's premises and findings. It knows nothing else, so the card says nothing needless."""

    spelling: Spelling
    table: ClaimTable
    turns: Turns  # all of the game's
    known: Claims  # the premises, and what goes without saying
    found: Claims  # or CONTRADICTION, on the card that ends a supposition
    is_supposing: bool  # inside a supposition, where nothing is really known

    @property
    def is_contradiction(self) -> bool:
        return self.found == CONTRADICTION

    @property
    def findings(self) -> list[Claim]:
        """The claims that the card concludes. The list is empty if the card ends in a contradiction."""
        return [] if self.is_contradiction else self.table.decode(self.found)

    @property
    def found_symbols(self) -> list[str]:
        """The symbols that the findings are about."""
        return list(numbers_by_symbol(self.findings))

    def certain_among(self, claims: Claims) -> list[Claim]:
        """Return those of the claims that are known to be true."""
        return self.table.decode(claims & self.known)

    def possible_among(self, claims: Claims) -> list[Claim]:
        """Return those of the claims that aren't known to be false."""
        return self.table.decode(claims & ~self.table.opposite(self.known))

    def say_pegs(self, claims: Iterable[Claim]) -> Sentence:
        """List the pegs that some "at least" claims stand for: `red (1) and two greens (4)`."""
        return say_pegs(self.spelling, claims)

    def say_known_pegs(self, claims: Iterable[Claim]) -> Sentence:
        """List pegs that the code has: `the known two reds (1)`, or in a supposition `the code's red (1)`."""
        start = "the code's " if self.is_supposing else "the known "
        return start + say_pegs(self.spelling, claims, "extra ")

    def say_found_symbols(self, conjunction: str = "and") -> Sentence:
        """List the symbols that the findings are about: `red (1) and blue (5)`."""
        return say_symbols(self.spelling, self.found_symbols, conjunction)
