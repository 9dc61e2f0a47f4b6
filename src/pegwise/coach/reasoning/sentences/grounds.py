"""What the words and signs of one card are drawn from: only its premises, so that they say nothing idle."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CLASH, Claim, Claims, ClaimSheet
from pegwise.coach.reasoning.sentences.phrases import by_symbol, named, pegs
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Sentence


class Grounds(NamedTuple):
    spelling: Spelling
    sheet: ClaimSheet
    turns: Turns  # all of the game's
    known: Claims  # the premises, and what goes without saying
    found: Claims  # or CLASH, on the card that ends a supposition
    is_supposed: bool  # inside a supposition, where nothing is really known

    @property
    def is_broken(self) -> bool:
        return self.found == CLASH

    @property
    def findings(self) -> list[Claim]:
        return [] if self.is_broken else self.sheet.read(self.found)

    @property
    def symbols(self) -> list[str]:
        """The symbols that the findings are about."""
        return list(by_symbol(self.findings))

    def certain(self, claims: Claims) -> list[Claim]:
        return self.sheet.read(claims & self.known)

    def possible(self, claims: Claims) -> list[Claim]:
        return self.sheet.read(claims & ~self.sheet.opposite(self.known))

    def pegs(self, claims: Iterable[Claim]) -> Sentence:
        return pegs(self.spelling, claims)

    def ours(self, claims: Iterable[Claim]) -> Sentence:
        """Pegs that the code is known to have."""
        return ("the code's " if self.is_supposed else "the known ") + pegs(self.spelling, claims, "extra ")

    def named(self, last: str = "and") -> Sentence:
        return named(self.spelling, self.symbols, last)
