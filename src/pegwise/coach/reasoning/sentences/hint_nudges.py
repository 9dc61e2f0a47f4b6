"""The words of a nudge: the hint that says where to look for a deduction, without giving its answer."""

from pegwise.coach.reasoning.claims import claim_table
from pegwise.coach.reasoning.clues import MisplacedClue, SumKind
from pegwise.coach.reasoning.deductions import Deduction
from pegwise.coach.reasoning.inferences import SearchedClaim, Supposition, is_about_exact_marks
from pegwise.coach.reasoning.sentences.phrases import say_claims, say_count, say_holes, symbol_noun
from pegwise.coach.reasoning.sentences.signs import ghosts_of
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.english import guess_numbers
from pegwise.wording.sentence import worded

_QUESTIONS = {
    Technique.NO_MARKS: "It has no marks. What does that tell you?",
    Technique.NO_EXACT: "It has no exact marks. What can't each hole be?",
    Technique.USED_UP: "It has {marks}. Which pegs use that up, and which go without?",
    Technique.STILL_OWED: "It has {marks}. Which pegs could have earned that?",
    Technique.FULL_HOUSE: "It has {marks}. So which of its pegs must be in the code, or what must it lack?",
}


def nudge_card(spelling: Spelling, turns: Turns, deduction: Deduction) -> Card:
    """Return the card that says where to look for a deduction, and asks a leading question."""
    inference, table, cited = deduction.inference, claim_table(spelling.rules), deduction.inference.turns
    if isinstance(inference, SearchedClaim):
        return Card("No short argument goes further", "Ask again for a fact that the computer has checked.")
    rows = guess_numbers(cited) if cited else "the holes that are left"
    if isinstance(inference, Supposition):
        heading = "Suppose " + say_claims(spelling, table.decode(inference.supposed))
        ghosts = ghosts_of(table, inference.supposed)
        return Card(heading, worded("Does that fit {}?", rows), cited)
    if isinstance(inference, MisplacedClue):
        marks = say_count(inference.mark.misplaced, "misplaced mark")
        other = "other " if inference.mark.misplaced else ""
        return Card("Look at " + rows, f"It has {marks}. What can its {other}pegs be?", cited)
    claim = table.decode(deduction.found)[0]
    noun = "exact mark" if is_about_exact_marks(inference) else "mark"
    match inference.kind:
        case SumKind.HOLE:
            question = f"Which {symbol_noun(spelling)} is left for it?"
            return Card("Look at " + say_holes([claim.number]), question)
        case SumKind.PLACES:
            return Card("Think about " + spelling.say(claim.symbol), "Which holes are left for it?")
        case SumKind.PEGS:
            return Card("Count the pegs that you know of", "What else could fill the code?")
        case SumKind.TOGETHER:
            return Card("Add up the marks of " + rows, "How much of the code do they cover?", cited)
        case SumKind.EXACT_CHANGE | SumKind.MARKS_CHANGE:
            return Card("Compare " + rows, f"What changed, and what happened to the {noun}s?", cited)
        case _:
            mark = turns[cited[0] - 1].mark
            marks = say_count(mark.exact if is_about_exact_marks(inference) else sum(mark), noun)
            return Card("Look at " + rows, _QUESTIONS[deduction.technique].format(marks=marks), cited)
