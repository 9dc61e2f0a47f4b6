"""A proved claim as a fact that stands alone, in words."""

from pegwise.advice.facts import CountFact, Fact, HoleFact, proof
from pegwise.coach.evidence import Cited
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.engine import Claim, Holds, Occurs
from pegwise.reasoning.wording.phrases import fact_in_words
from pegwise.wording.sentence import spaced


def as_fact(spelling: Spelling, turns: Turns, claim: Claim, cited: Cited) -> Fact:
    if isinstance(claim, Occurs):
        fact: Fact = CountFact("", cited, claim.symbol, claim.at_least, claim.at_most)
    else:
        fact = HoleFact("", cited, claim.symbol, claim.hole + 1, claim.truth)
    return fact._replace(
        text=spaced(fact_in_words(spelling, fact), f"{proof(cited)}{_clue(turns, claim, cited)}.")
    )


def _clue(turns: Turns, claim: Claim, cited: Cited) -> str:
    """Where to look, when one glance at one turn is enough."""
    guess, mark = turns[cited[0] - 1]
    if len(cited) > 1:
        return ""
    if sum(mark) == 0:
        return ": it earned no marks"
    if isinstance(claim, Holds) and mark.exact == 0 and not claim.truth and guess[claim.hole] == claim.symbol:
        return ": it had no exact marks"
    if isinstance(claim, Holds) and not claim.truth and mark.misplaced == 0 and claim.symbol in guess:
        return ": it had no misplaced marks"
    return ": every peg earned a mark" if isinstance(claim, Occurs) and sum(mark) == len(guess) else ""
