"""The words of a nudge: the hint that says where to look for a deduction, without giving its answer."""

from pegwise.coach.reasoning.claims import ClaimKind, single_bits
from pegwise.coach.reasoning.clues import MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.inferences import Inference, SearchedClaim, Supposition
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import say_idea
from pegwise.coach.reasoning.sentences.signs import exact_signs, mark_signs
from pegwise.coach.values.cards import Card
from pegwise.core.mark_names import say_earned, say_exact, say_marks, say_misplaced
from pegwise.wording.messages import _, all_of, any_of, ngettext
from pegwise.wording.sentence import Sentence, spaced, without_stop


def nudge_card(inference: Inference, context: CardContext) -> Card:
    """Return the card that says where to look for an inference's findings, and asks a leading question."""
    table, turns = context.table, inference.turns
    if isinstance(inference, SearchedClaim):
        return _search_nudge(context)
    if isinstance(inference, Supposition):
        heading = without_stop(say_idea(context.spelling, table.decode(inference.supposed)[0]))
        first = next((clue.turns for clue in inference.clues if clue.turns), ())
        question = _("What would follow? Could the code still be filled?")
        if first:
            question = _("Start with *guess {turn}*. What would its marks mean then?", turn=first[0])
        return Card(heading, question, turns, supposed=tuple(table.to_facts(inference.supposed)))
    if len(turns) != 1:
        assert isinstance(inference, SumClue)
        return Card(*_heading_and_question(inference, context), turns)
    heading = _("Look at *guess {turn}*", turn=turns[0])
    if isinstance(inference, MisplacedClue):
        seen = say_earned(turns, say_misplaced(table.rules, inference.mark.misplaced))
        return Card(heading, spaced(seen, _ask_about_misplaced_marks(context)), turns)
    mark, bare = context.turns[turns[0] - 1].mark, context._replace(known=0, found=0)
    if inference.kind is SumKind.EXACT:
        marks, signs = say_exact(table.rules, mark.exact), exact_signs(bare, turns[0]) if mark.exact else ()
    else:
        marks, signs = say_marks(sum(mark)), mark_signs(bare, turns[0])
    question = _ask_about_one_guess(inference, context)
    return Card(heading, spaced(say_earned(turns, marks), question), turns, signs)


def _search_nudge(context: CardContext) -> Card:
    """Return the nudge for a finding that only a search proves. With nowhere to look, it names a topic."""
    kind, symbol, number = context.findings[0]
    if kind is ClaimKind.IN_HOLE:
        heading = _("The marks already show what is in *hole {hole}*", hole=number)
    else:
        heading = _("The marks already show something about {peg}", peg=context.spelling.say(symbol))
    return Card(heading, _("That is hard to see. The computer can try every code to show you why."))


def _ask_about_misplaced_marks(context: CardContext) -> Sentence:
    """Return a question on the first thing that follows from having no misplaced mark to spare."""
    kind, symbol, number = context.findings[0]
    peg = context.spelling.say(symbol)
    if kind is ClaimKind.IN_HOLE:
        return _("Which kind of mark must its {peg} earn?", peg=peg)
    if kind is ClaimKind.NOT_IN_HOLE:
        return _("Could *hole {hole}* be {peg}?", hole=number, peg=peg)
    if number:
        return _("How many {peg} pegs can the code have?", peg=peg)
    return _("Could {peg} be anywhere in the code?", peg=peg)


def _ask_about_one_guess(clue: SumClue, context: CardContext) -> Sentence:
    """Return the question whose answer is what a clue from one guess's marks finds."""
    rules_in = context.found & clue.plus
    if clue.kind is SumKind.EXACT:
        if not clue.total:
            return _("What does that tell you about each hole?")
        if rules_in:
            return _("Which of its pegs must be in the right hole?")
        return _("Which of its pegs can't be in the right hole?")
    if rules_in and clue.kind is SumKind.MARKS:
        if len(context.possible_among(clue.plus)) > clue.total and context.findings[0].number == 1:
            peg = context.say_symbols(context.findings[:1])
            return _("Could it earn that many with no {peg} in the code?", peg=peg)
        return _("Which of its pegs must be in the code?")
    if rules_in:
        return _("Each mark stands for one peg of the code. What can the code's other pegs be?")
    first = context._replace(found=next(single_bits(context.found)))
    pegs = any_of(first.name_pegs_ruled_out(clue.plus))
    if clue.kind is not SumKind.MARKS:
        marks, known = context.table.rules.holes - clue.total, context.certain_among(clue.plus)
        return spaced(
            ngettext("So one of its pegs is in the code.", "So {number} of its pegs are in the code.", marks),
            _("The code also has {pegs}.", pegs=context.say_pegs(known)) if known else "",
            _("Is there room for {pegs}?", pegs=pegs),
        )
    if len(context.certain_among(clue.plus)) == clue.total:
        return _("Which known pegs earn marks? Is a mark left for {pegs}?", pegs=pegs)
    return _("Could the code have {pegs}?", pegs=pegs)


def _heading_and_question(clue: SumClue, context: CardContext) -> tuple[Sentence, Sentence]:
    """Return the words of a nudge towards a clue that needs several guesses, or none."""
    claim = context.findings[0]
    match clue.kind:
        case SumKind.HOLE:
            return _("Look at *hole {hole}*", hole=claim.number), _("Which peg is left for that hole?")
        case SumKind.PLACES:
            peg = context.spelling.say(claim.symbol)
            return _("Think about {peg}", peg=peg), _("Which holes are left for {peg}?", peg=peg)
        case SumKind.PEGS:
            return _("Count the code's pegs"), _("Each hole has one peg. Which pegs can fill the holes?")
        case SumKind.TOGETHER:
            heading = _("Add up the marks of *guesses {turns}*", turns=all_of(clue.turns))
            return heading, _("Each mark stands for a peg of the code. How many pegs does the code have?")
        case SumKind.EXACT_CHANGE:
            question = _("In which holes do they differ? Which guess has more pegs in the right hole?")
        case _:
            question = _("Which pegs do they share, in any hole? Which guess earned more marks?")
    return _("Compare *guesses {turns}*", turns=all_of(clue.turns)), question
