"""Where to look for a deduction, without its answer."""

from pegwise.coach.reasoning.claims import sheet_of
from pegwise.coach.reasoning.deductions import Deduction
from pegwise.coach.reasoning.inferences import Searched, Supposition, counts_exact
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sentences.phrases import holes, kind_of_symbol, some, statement
from pegwise.coach.reasoning.sentences.signs import ghosts
from pegwise.coach.reasoning.sums import Counts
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


def nudge(spelling: Spelling, turns: Turns, deduction: Deduction) -> Card:
    inference, sheet = deduction.inference, sheet_of(spelling.rules)
    if isinstance(inference, Searched):
        return Card("No short argument goes further", "Ask again for a fact that the computer has checked.")
    rows = guess_numbers(inference.turns) if inference.turns else "the holes that are left"
    if isinstance(inference, Supposition):
        heading = "Suppose " + statement(spelling, sheet.read(inference.supposed))
        supposed = ghosts(sheet, inference.supposed)
        return Card(
            heading, worded("Does that fit {}?", rows), inference.turns, ghosts=supposed, is_supposing=True
        )
    if isinstance(inference, Misplaced):
        other = "other " if inference.mark.misplaced else ""
        question = f"It has {some(inference.mark.misplaced, 'misplaced mark')}. What can its {other}pegs be?"
        return Card("Look at " + rows, question, inference.turns)
    claim, mark = sheet.read(deduction.found)[0], "exact mark" if counts_exact(inference) else "mark"
    match inference.counts:
        case Counts.HOLE:
            return Card(
                "Look at " + holes([claim.number]), f"Which {kind_of_symbol(spelling)} is left for it?"
            )
        case Counts.PLACES:
            return Card("Think about " + spelling.say(claim.symbol), "Which holes are left for it?")
        case Counts.PEGS:
            return Card("Count the pegs that you know of", "What else could fill the code?")
        case Counts.TOGETHER:
            return Card("Add up the marks of " + rows, "How much of the code do they cover?", inference.turns)
        case Counts.EXACT_CHANGE | Counts.MARKS_CHANGE:
            return Card(
                "Compare " + rows, f"What changed, and what happened to the {mark}s?", inference.turns
            )
        case _:
            earned = turns[inference.turns[0] - 1].mark
            marks = some(earned.exact if counts_exact(inference) else sum(earned), mark)
            question = _QUESTIONS[deduction.technique].format(marks=marks)
            return Card("Look at " + rows, question, inference.turns)
