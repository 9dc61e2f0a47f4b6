"""A proved claim as a fact that stands alone, in words."""

from pegwise.advice.facts import CountFact, Fact, HoleFact, proof
from pegwise.coach.evidence import Cited
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import Claim, Holds, Occurs
from pegwise.reasoning.wording.phrases import kind_of_symbol
from pegwise.wording.english import capital, in_words, times


def as_fact(spelling: Spelling, turns: Turns, claim: Claim, cited: Cited) -> Fact:
    text = f"{capital(_statement(spelling, claim))}. {proof(cited)}{_clue(turns, claim, cited)}."
    if isinstance(claim, Occurs):
        return CountFact(text, cited, claim.symbol, claim.at_least, claim.at_most)
    return HoleFact(text, cited, claim.symbol, claim.hole + 1, claim.truth)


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


def _statement(spelling: Spelling, claim: Claim) -> str:
    """`green (4) is in the code`."""
    symbol = spelling.say(claim.symbol)
    if isinstance(claim, Occurs):
        # Alone, the letters A and I would read as words.
        subject = (
            symbol if spelling.names or spelling.rules.colours else f"{kind_of_symbol(spelling)} {symbol}"
        )
        return f"{subject} {_how_often(spelling.rules, claim)}"
    return f"hole {claim.hole + 1} is{'' if claim.truth else ' not'} {symbol}"


def _how_often(rules: Rules, claim: Occurs) -> str:
    at_least, at_most = claim.at_least, claim.at_most
    is_open = at_most >= most_of_a_symbol(rules)
    if at_most == 0:
        return "is not in the code"
    if at_least == 1 and is_open:
        return "is in the code"
    if at_least == at_most:
        return f"is in the code exactly {times(at_least)}"
    if is_open:
        return f"is in the code at least {times(at_least)}"
    if at_least == 0:
        return f"is in the code at most {times(at_most)}"
    if at_most == 2:
        return "is in the code once or twice"
    joint = "or" if at_most == at_least + 1 else "to"
    return f"is in the code {in_words(at_least)} {joint} {times(at_most)}"
