"""Where to look for a step, without its answer."""

from collections.abc import Sequence

from pegwise.advice.steps import Technique
from pegwise.core.symbols import Spelling
from pegwise.reasoning.claims import sheet_of
from pegwise.reasoning.deductions import Deduction
from pegwise.reasoning.moves import Supposition, counts_exact
from pegwise.reasoning.sums import Counts, Sum
from pegwise.reasoning.wording.phrases import clauses, kind_of_symbol, slot, spelled
from pegwise.wording.english import guess_numbers

_ASKING = {
    Technique.NO_MARKS: "Look at {guesses}. What do no marks at all tell you?",
    Technique.NO_EXACT: "Look at {guesses}. With no exact marks, what can't each hole be?",
    Technique.NO_MISPLACED: "Look at the misplaced marks of {guesses}. Which pegs can't be misplaced?",
    Technique.USED_UP: "Look at the {marks} of {guesses}. Which pegs use them up?",
    Technique.STILL_OWED: "Look at the {marks} of {guesses}. Which pegs could have earned them?",
    Technique.FULL_HOUSE: "Count the pegs that you know of. What else could fill the code?",
    Technique.COMPARE: "Compare {guesses}. What changed, and what happened to the {marks}?",
    Technique.ADD_UP: "Add up the marks of {guesses}. How much of the code do they account for?",
    Technique.SEARCH: "No short argument goes further. Ask again for a fact that the computer has checked.",
}


def nudge(spelling: Spelling, chain: Sequence[Deduction]) -> str:
    """How to start, and where to go on to."""
    text = _start(spelling, chain[0])
    later = sorted({number for link in chain[1:] for number in link.move.turns} - set(chain[0].move.turns))
    if later:
        text += f" Then try {guess_numbers(later)}."
    return spelled(spelling, text)


def _start(spelling: Spelling, deduction: Deduction) -> str:
    move, sheet = deduction.move, sheet_of(spelling.rules)
    guesses = guess_numbers(move.turns) if move.turns else "the holes that are left"
    if isinstance(move, Supposition):
        (supposed,) = clauses(sheet.read(move.supposed))
        return f"Suppose {supposed}. Does that fit {guesses}?"
    counts = move.counts if isinstance(move, Sum) else None
    claim = sheet.read(deduction.found)[0]
    if counts is Counts.HOLE:
        return f"Look at hole {claim.number}. Which {kind_of_symbol(spelling)}s are left for it?"
    if counts is Counts.PLACES:
        return f"Which holes are left for {slot(claim.symbol)}?"
    if counts is Counts.UNMATCHED:
        return f"Look at {guesses}. How many pegs of the code are missing from it, and which could they be?"
    return _ASKING[deduction.technique].format(
        guesses=guesses, marks="exact marks" if counts_exact(move) else "marks"
    )
