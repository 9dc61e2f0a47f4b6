"""The reasons that add up the marks of two guesses which have pegs in common.

A peg of the code that is in both guesses earns a mark in each, so the marks may stand for fewer pegs than
their number. One card settles how many pegs are marked twice, or how many are marked at all, and the next
card draws the conclusion.
"""

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.clues import SumClue
from pegwise.coach.reasoning.sentences import counts
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.pictures import draw_choices
from pegwise.coach.values.cards import Card, PegGroup
from pegwise.core.mark_names import say_marks
from pegwise.wording.messages import _, all_of, any_of, ngettext
from pegwise.wording.sentence import Sentence, spaced, without_stop


def overlap_cards(clue: SumClue, context: CardContext) -> list[tuple[Card, Claims]]:
    """Return one or two cards, each with the known claims that it leans on. The last has no heading yet."""
    opposite, shared, others = context.table.opposite, clue.plus, clue.minus
    if context.found & shared:
        cards = [(_marked_twice_card(clue, context), others | opposite(shared))]
    elif context.found & opposite(shared):
        cards = [*zip(_not_marked_twice_cards(clue, context), (opposite(others), shared), strict=True)]
    else:
        used = (shared, opposite(others)) if context.found & others else (opposite(shared), others)
        cards = [*zip(_cards_on_other_pegs(clue, context), used, strict=True)]
    return [
        (counts.with_marks_bracketed(card, clue, context), claims & context.known) for card, claims in cards
    ]


def _marked_twice_card(clue: SumClue, context: CardContext) -> Card:
    """Return the card on which the guesses have more marks than there is room for, so they share a peg."""
    certain, possible = context.certain_among(clue.minus), context.possible_among(clue.plus)
    twice, rest = len(certain) + clue.total, context.of_other_symbols(possible)
    holes = context.table.rules.holes
    if len(possible) > twice and rest:
        found, pegs = context.say_symbols(context.findings), context.say_pegs(rest)
        which = _("Apart from {found}, both guesses can mark only {pegs}.", found=found, pegs=pegs)
    else:
        which = _("Both guesses can mark only {pegs}.", pegs=context.say_symbols(possible))
    reason = spaced(
        counts.say_total(clue, context),
        _("The code also has {pegs}.", pegs=context.say_pegs(certain)) if certain else "",
        ngettext(
            "But the code has only one peg to mark.", "But the code has only {number} pegs to mark.", holes
        ),
        ngettext("So one peg was counted twice.", "So {number} pegs were counted twice.", twice),
        which,
    )
    picture = *counts.draw_marks(clue, context), *counts.draw_known(context, clue.minus)
    return Card("", reason, picture=picture)


def _not_marked_twice_cards(clue: SumClue, context: CardContext) -> tuple[Card, Card]:
    """Return the cards on which the guesses have too few marks to spend two of them on the same peg."""
    possible, twice = context.possible_among(clue.minus), context.certain_among(clue.plus)
    marked = context.table.rules.holes - len(possible)
    if possible:
        # Translators: "It" is the code, here and in the next message.
        besides = _(
            "Apart from the pegs in those guesses, it can have only {pegs}.", pegs=context.say_pegs(possible)
        )
    else:
        besides = _("It can have only pegs that are in those guesses.")
    length = ngettext("The code has one peg.", "The code has {number} pegs.", context.table.rules.holes)
    claim, picture = _say_at_least(clue, marked), (_draw_marked(clue, context, marked),)
    reason = spaced(
        claim,
        _("They earned only {marks} together.", marks=say_marks(counts.count_marks(clue, context))),
        _("Both guesses spend marks on {pegs}.", pegs=context.say_pegs(twice)) if twice else "",
        _(
            "That leaves too few for both to mark {pegs}.",
            pegs=any_of(context.name_pegs_ruled_out(clue.plus)),
        ),
    )
    first = Card(without_stop(claim), spaced(length, besides), picture=picture)
    return first, Card("", reason, picture=picture)


def _cards_on_other_pegs(clue: SumClue, context: CardContext) -> tuple[Card, Card]:
    """Return a card on how many pegs the marks stand for, and a card that counts on from there."""
    is_ruling_in = context.found & clue.minus
    twice = context.certain_among(clue.plus) if is_ruling_in else context.possible_among(clue.plus)
    marked = counts.count_marks(clue, context) - len(twice)
    if twice:
        pegs = context.say_pegs(twice)
        why = spaced(
            # Translators: "Both" is two guesses. To mark a peg of the code is to earn a mark for it.
            _("Both earn a mark for {pegs}.", pegs=pegs)
            if is_ruling_in
            else _("Only {pegs} can earn a mark in both.", pegs=pegs),
            # Translators: This and "That leaves one." count the guesses' marks.
            ngettext(
                "Each peg counts only once, so take away one.",
                "Each peg counts only once, so take away {number}.",
                len(twice),
            ),
            ngettext("That leaves one.", "That leaves {number}.", marked),
        )
    else:
        why = _("Each mark is for one peg.") if is_ruling_in else _("No peg can be marked in both.")
    claim = (_say_at_most if is_ruling_in else _say_at_least)(clue, marked)
    picture = (_draw_marked(clue, context, marked),)
    reason = spaced(counts.say_total(clue, context), why)
    first = Card(without_stop(claim), reason, picture=counts.draw_marks(clue, context))
    return first, counts.count_card(clue, context, counts.MarkedPegs(marked, claim, picture))


def _say_at_least(clue: SumClue, pegs: int) -> Sentence:
    return ngettext(
        "*Guesses {turns}* found at least one of the code's pegs.",
        "*Guesses {turns}* found at least {number} of the code's pegs.",
        pegs,
        turns=all_of(clue.turns),
    )


def _say_at_most(clue: SumClue, pegs: int) -> Sentence:
    return ngettext(
        "*Guesses {turns}* found at most one of the code's pegs.",
        "*Guesses {turns}* found at most {number} of the code's pegs.",
        pegs,
        turns=all_of(clue.turns),
    )


def _draw_marked(clue: SumClue, context: CardContext, pegs: int) -> PegGroup:
    """Return the pegs that the marks of both guesses stand for together."""
    played = "".join(context.turns[turn - 1].guess for turn in clue.turns)
    return draw_choices(context.spelling, pegs, played, _("guesses {turns}", turns=all_of(clue.turns)))
