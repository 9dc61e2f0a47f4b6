"""The reasons that come from the marks of one guess: its exact marks, or all its marks.

A card's findings either rule pegs in, because too little else is possible, or rule them out, because enough
else is certain. On the last card of a supposition there is a contradiction to explain instead.
"""

from collections.abc import Iterator

from pegwise.coach.reasoning.claims import Claim, ClaimKind
from pegwise.coach.reasoning.clues import SumClue
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import holes_in, name_pegs, numbers_by_symbol
from pegwise.coach.reasoning.sentences.signs import exact_signs, holes_of, mark_signs
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.core.mark_names import say_but_earned, say_earned, say_exact, say_marks
from pegwise.wording.messages import _, all_of, any_of, ngettext, none_of
from pegwise.wording.sentence import Sentence, spaced


def no_marks_card(context: CardContext, turns: tuple[int, ...]) -> Card:
    """Return the card for one or more guesses that earned no marks."""
    # Translators: Unless a note says otherwise, "it" and "its" in a hint mean the guess just named.
    follows = ngettext(
        "So none of its pegs is in the code.", "So none of their pegs is in the code.", len(turns)
    )
    signs = tuple(Sign(turn, tuple(context.table.holes), MarkKind.ANY, 0) for turn in turns)
    return Card("", spaced(say_earned(turns, say_marks(0)), follows), turns, signs)


def no_exact_card(context: CardContext, turns: tuple[int, ...]) -> Card:
    """Return the card for one or more guesses that earned no exact marks."""
    rules = context.table.rules
    heading = ngettext(
        "No peg of *guess {turns}* is in the right hole",
        "No peg of *guesses {turns}* is in the right hole",
        len(turns),
        turns=all_of(turns),
    )
    rule = _("A peg in the right hole always earns {mark}.", mark=say_exact(rules, 1))
    signs = tuple(Sign(turn, tuple(context.table.holes), MarkKind.EXACT, 0) for turn in turns)
    return Card(heading, spaced(say_earned(turns, say_exact(rules, 0)), rule), turns, signs)


def exact_marks_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that shares out a guess's exact marks among its holes."""
    (turn,), earned, heading = clue.turns, say_exact(context.table.rules, clue.total), ""
    certain = holes_in(context.certain_among(clue.plus))
    possible = holes_in(context.possible_among(clue.plus))
    if context.is_contradiction:
        reason = spaced(_say_would_be_right(clue, context, certain, possible), say_but_earned(earned))
    elif context.found & clue.plus:
        reason = spaced(say_earned(clue.turns, earned), *_say_holes_left(context, possible))
    else:
        follows = ngettext(
            "Its peg in *hole {holes}* earns that mark. So no other peg is in the right hole.",
            "Its pegs in *holes {holes}* earn those marks. So no other peg is in the right hole.",
            len(certain),
            holes=all_of(certain),
        )
        reason = spaced(say_earned(clue.turns, earned), follows)
        if len(context.findings) > 1:
            heading = _say_right_only_in(turn, certain, is_supposed=context.real is not None)
    return Card(heading, reason, clue.turns, exact_signs(context, turn))


def _say_holes_left(context: CardContext, possible: list[int]) -> Iterator[Sentence]:
    """Yield the sentences that say in which holes a guess can't be right, and which holes that leaves."""
    if wrong := [hole for hole in context.table.holes if hole not in possible]:
        yield ngettext(
            "Its peg in *hole {holes}* can't be right.",
            "Its pegs in *holes {holes}* can't be right.",
            len(wrong),
            holes=all_of(wrong),
        )
    yield ngettext(
        "That leaves *hole {holes}*.", "That leaves *holes {holes}*.", len(possible), holes=all_of(possible)
    )


def _say_right_only_in(turn: int, holes: list[int], is_supposed: bool) -> Sentence:
    """Return the heading that sums up what each of a guess's other holes isn't."""
    if is_supposed:
        return ngettext(
            "Then *guess {turn}* would be right only in *hole {holes}*",
            "Then *guess {turn}* would be right only in *holes {holes}*",
            len(holes),
            turn=turn,
            holes=all_of(holes),
        )
    return ngettext(
        "*Guess {turn}* is right only in *hole {holes}*",
        "*Guess {turn}* is right only in *holes {holes}*",
        len(holes),
        turn=turn,
        holes=all_of(holes),
    )


def _say_would_be_right(
    clue: SumClue, context: CardContext, certain: list[int], possible: list[int]
) -> Sentence:
    """Say that under a supposition a guess would be right in too many holes, or in too few."""
    (turn,), rules = clue.turns, context.table.rules
    if clue.is_exceeded(context.known):
        return ngettext(
            "*Guess {turn}* would earn {marks}, in *hole {holes}*.",
            "*Guess {turn}* would earn {marks}, in *holes {holes}*.",
            len(certain),
            turn=turn,
            marks=say_exact(rules, len(certain)),
            holes=all_of(certain),
        )
    if not possible:
        return _("No peg of *guess {turn}* would be in the right hole.", turn=turn)
    return ngettext(
        "*Guess {turn}* could be right only in *hole {holes}*.",
        "*Guess {turn}* could be right only in *holes {holes}*.",
        len(possible),
        turn=turn,
        holes=all_of(possible),
    )


def all_marks_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that shares out all of a guess's marks among its pegs."""
    (turn,), earned = clue.turns, say_marks(clue.total)
    signs = mark_signs(context, turn)
    if not context.is_contradiction:
        explain = _say_needed if context.found & clue.plus else _say_used_up
        return Card("", spaced(say_earned(clue.turns, earned), *explain(clue, context)), clue.turns, signs)
    # Equal pegs that would earn "at least" one mark can have no sign, so they get rings to be counted by.
    earners = holes_of(context.turns[turn - 1].guess, numbers_by_symbol(context.certain_among(clue.plus)))
    rings = tuple((turn, hole) for hole in earners if not any(hole in sign.holes for sign in signs))
    reason = spaced(_say_would_earn(clue, context), say_but_earned(earned))
    return Card("", reason, clue.turns, signs, rings)


def _say_would_earn(clue: SumClue, context: CardContext) -> Sentence:
    """Say that under a supposition a guess would earn too many marks, or too few."""
    (turn,) = clue.turns
    certain, possible = context.certain_among(clue.plus), context.possible_among(clue.plus)
    if clue.is_exceeded(context.known):
        marks, pegs = say_marks(len(certain)), context.say_pegs(certain)
        return _("*Guess {turn}* would earn {marks}, for {pegs}.", turn=turn, marks=marks, pegs=pegs)
    if not possible:
        return _("*Guess {turn}* would earn no marks.", turn=turn)
    marks, pegs = say_marks(len(possible)), context.say_pegs(possible)
    return _("*Guess {turn}* could earn at most {marks}, for {pegs}.", turn=turn, marks=marks, pegs=pegs)


def _say_used_up(clue: SumClue, context: CardContext) -> Iterator[Sentence]:
    """Yield the sentences that say why a guess has too few marks left for some pegs."""
    certain, ruled_out = context.certain_among(clue.plus), context.name_pegs_ruled_out(clue.plus)
    if len(certain) == clue.total:
        pegs = context.say_pegs(certain)
        yield ngettext("That mark is for {pegs}.", "Those marks are for {pegs}.", len(certain), pegs=pegs)
        yield _("That leaves no mark for {pegs}.", pegs=none_of(ruled_out))
        return
    if certain:
        pegs = context.say_pegs(certain)
        if len(certain) == 1:
            yield ngettext("One mark is for {pegs}.", "There are {number} marks for {pegs}.", 1, pegs=pegs)
        else:
            yield ngettext(
                "Of those marks, one is for {pegs}.",
                "Of those marks, {number} are for {pegs}.",
                len(certain),
                pegs=pegs,
            )
    yield _(
        "With {pegs} in the code, the guess would have earned {marks}. That is too many.",
        pegs=any_of(ruled_out),
        marks=say_marks(clue.total + 1),
    )


def _say_needed(clue: SumClue, context: CardContext) -> Iterator[Sentence]:
    """Yield the sentences that say why a guess couldn't have earned its marks without the found pegs."""
    possible, found = context.possible_among(clue.plus), context.say_symbols(context.findings)
    others, has_both_bounds = context.of_other_symbols(possible), context.found & ~clue.plus
    if clue.total == context.table.rules.holes:
        yield _("So every one of its pegs is in the code.")
    elif len(possible) == clue.total:
        if idle := numbers_by_symbol(context.table.decode(clue.plus & context.table.opposite(context.known))):
            first_idle = (Claim(ClaimKind.AT_LEAST, symbol, numbers[0]) for symbol, numbers in idle.items())
            yield _("No mark can be for {pegs}.", pegs=none_of(name_pegs(context.spelling, first_idle)))
        pegs = context.say_pegs(possible)
        yield ngettext("So the mark is for {pegs}.", "So the marks are for {pegs}.", len(possible), pegs=pegs)
    elif has_both_bounds or not others:
        if others:
            yield _(
                "Apart from {peg}, its pegs earn exactly {marks}.", peg=found, marks=say_marks(len(others))
            )
            yield _("That leaves {marks} for {peg}.", peg=found, marks=say_marks(clue.total - len(others)))
        else:
            yield _("Each of its marks can only be for {peg}.", peg=found)
        if has_both_bounds:
            # Translators: The guess would earn one more mark.
            yield _("Another {peg} in the code would earn one more.", peg=found)
    else:
        yield _(
            "Apart from {peg}, its pegs can earn at most {marks}.", peg=found, marks=say_marks(len(others))
        )
        # Translators: The rest is the guess's other marks.
        yield _("So {peg} must earn the rest.", peg=found)
