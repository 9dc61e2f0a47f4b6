"""The words of a nudge: the hint that says where to look for a deduction, without giving its answer."""

from pegwise.coach.reasoning.clues import MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.inferences import Inference, SearchedClaim, Supposition
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import say_idea
from pegwise.coach.reasoning.sentences.one_guess import say_earned
from pegwise.coach.reasoning.sentences.signs import exact_signs, mark_signs
from pegwise.coach.values.cards import Card
from pegwise.core.mark_names import say_exact, say_marks, say_misplaced
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import Sentence, spaced, without_stop


def nudge_card(inference: Inference, context: CardContext) -> Card:
    """Return the card that says where to look for an inference's findings, and asks a leading question."""
    table, turns = context.table, inference.turns
    if isinstance(inference, SearchedClaim):
        return Card(
            _("No simple step is left"), _("The computer can try every code, and show what it finds.")
        )
    if isinstance(inference, Supposition):
        heading = without_stop(say_idea(context.spelling, table.decode(inference.supposed)[0]))
        question = _("Could the marks still be right?")
        if turns:
            question = ngettext(
                "Could *guess {turns}* still earn its marks?",
                "Could *guesses {turns}* still earn their marks?",
                len(turns),
                turns=all_of(turns),
            )
        return Card(heading, question, turns, supposed=tuple(table.to_facts(inference.supposed)))
    if len(turns) != 1:
        assert isinstance(inference, SumClue)
        return Card(*_heading_and_question(inference, context), turns)
    heading, bare = _("Look at *guess {turn}*", turn=turns[0]), context._replace(known=0, found=0)
    if isinstance(inference, MisplacedClue):
        seen = say_earned(turns, say_misplaced(table.rules, inference.mark.misplaced))
        question = _("What does that tell you about {pegs}?", pegs=context.say_symbols(context.findings))
        return Card(heading, spaced(seen, question), turns)
    mark = context.turns[turns[0] - 1].mark
    if inference.kind is SumKind.EXACT and not mark.exact:
        return Card(
            heading,
            spaced(
                say_earned(turns, say_exact(table.rules, 0)), _("What does that tell you about each hole?")
            ),
            turns,
        )
    if inference.kind is SumKind.EXACT:
        seen, question = (
            say_earned(turns, say_exact(table.rules, mark.exact)),
            _("Which of its pegs can be in the right hole?"),
        )
        return Card(heading, spaced(seen, question), turns, exact_signs(bare, turns[0]))
    if inference.kind is SumKind.MARKS:
        question = _("Which of its pegs can be in the code?")
    else:
        question = _("How many of its pegs are in the code? What else can the code have?")
    return Card(
        heading, spaced(say_earned(turns, say_marks(sum(mark))), question), turns, mark_signs(bare, turns[0])
    )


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
            question = _("Which pegs do they share? Which guess earned more marks?")
    return _("Compare *guesses {turns}*", turns=all_of(clue.turns)), question
