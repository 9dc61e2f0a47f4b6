"""What the words for one deduction are drawn from: only its premises, so that they say nothing idle."""

from typing import NamedTuple

from pegwise.core.marking import Turn
from pegwise.reasoning.claims import CLASH, Claim, Claims, Sheet
from pegwise.reasoning.wording.phrases import by_symbol, clauses, joined, pegs, slot
from pegwise.wording.english import listed


class Grounds(NamedTuple):
    sheet: Sheet
    turns: tuple[Turn, ...]  # those that it cites
    known: Claims  # its premises, and what goes without saying
    to_say: Claims  # the premises that there is room for, and that weren't said a moment ago
    says_all: bool
    minds_repeats: bool  # whether a guess has repeats that the code can't, and that bears on its marks
    found: Claims
    kind: str  # of symbol: colour, letter, digit
    is_supposed: bool  # inside a supposition, where nothing is really known

    @property
    def is_broken(self) -> bool:
        return self.found == CLASH

    @property
    def findings(self) -> list[Claim]:
        return [] if self.is_broken else self.sheet.read(self.found)

    def certain(self, claims: Claims) -> list[Claim]:
        return self.sheet.read(claims & self.known)

    def possible(self, claims: Claims) -> list[Claim]:
        return self.sheet.read(claims & ~self.sheet.opposite(self.known))

    def premises(self, without: Claims = 0) -> list[str]:
        sheet, claims = self.sheet, self.to_say & ~without
        rules = [f"the code can't start with {slot('0')}"] if claims & sheet.given else []
        if self.minds_repeats:
            rules.append("the code has no repeats")
        return rules + clauses(sheet.read(claims & ~sheet.given))

    def since(self, without: Claims = 0, first: str = "") -> str:
        """`, since there is no red`, or nothing. `first` stands for the premises that it goes `without`."""
        reasons = [first, *self.premises(without)] if first else self.premises(without)
        return f", {'since' if self.says_all else 'given also that'} {joined(reasons)}" if reasons else ""

    def known_pegs(self, claims: list[Claim]) -> str:
        """`the blue and the second red that we know of`."""
        each = (
            pegs([claim for claim in claims if claim.symbol == symbol]).removeprefix("a ").removeprefix("an ")
            for symbol in by_symbol(claims)
        )
        return listed(f"the {phrase}" for phrase in each) + ("" if self.is_supposed else " that we know of")
