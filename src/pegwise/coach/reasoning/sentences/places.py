"""The reasons why a hole has only one symbol left, or a symbol only so many holes."""

from pegwise.coach.reasoning.clues import SumClue
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import numbers_by_symbol
from pegwise.coach.reasoning.sentences.pictures import draw_pegs
from pegwise.coach.values.cards import Card, PegGroup
from pegwise.wording.messages import _, all_of, ngettext, pgettext
from pegwise.wording.sentence import spaced


def last_symbol_card(clue: SumClue, context: CardContext) -> Card:
    """Return the card on which every symbol but one is ruled out for a hole, or in a supposition all are."""
    table, spelling, hole = context.table, context.spelling, context.table.decode(clue.plus)[0].number
    placed, causes = numbers_by_symbol(context.certain_among(table.placements)), dict[str, str]()
    for symbol in numbers_by_symbol(table.decode(clue.plus & table.opposite(context.known))):
        copies = len(placed.get(symbol, ()))
        if copies == table.max_copies or context.known & table.at_most(symbol, copies):
            # Translators: Under an idea that is being tried, these pegs wouldn't be in the code.
            absent = _("would be out") if context.real is not None else _("not in the code")
            # Translators: The code's pegs of these kinds all have other holes already.
            cause = _("none to spare") if copies else absent
        else:
            cause = _("not in hole {hole}", hole=hole)
        causes[cause] = causes.get(cause, "") + symbol
    picture = [
        draw_pegs(spelling, symbols, caption, is_ruled_out=True) for caption, symbols in causes.items()
    ]
    if context.is_contradiction:
        reason = _("Every peg would be ruled out for *hole {hole}*. But no hole stays empty.", hole=hole)
        return Card("", reason, picture=tuple(picture))
    left = context.findings[0].symbol
    reason = _("Every peg but {peg} is ruled out for *hole {hole}*.", hole=hole, peg=spelling.say(left))
    # Translators: This caption is under the one peg that remains.
    return Card("", reason, picture=(*picture, draw_pegs(spelling, left, pgettext("caption", "left"))))


def last_holes_card(clue: SumClue, context: CardContext) -> Card:
    """Return the card on which few holes are left for a symbol: just enough, too few, or none."""
    symbol, left = context.table.decode(clue.plus)[0].symbol, context.possible_among(clue.plus)
    peg, holes = context.spelling.say(symbol), [claim.number for claim in left]
    if holes:
        room = ngettext(
            "Only *hole {holes}* is left for {peg}.",
            "Only *holes {holes}* are left for {peg}.",
            len(holes),
            holes=all_of(holes),
            peg=peg,
        )
    else:
        room = _("No hole is left for {peg}.", peg=peg)
    needed = len(context.certain_among(clue.minus))
    needs = ngettext(
        "The code's {peg} needs a hole.", "The code's {number} {peg} pegs each need a hole.", needed, peg=peg
    )
    if context.found & clue.plus:
        reason = spaced(needs, room)
    elif holes:
        reason = spaced(room, _("A hole has room for just one peg."))
    else:
        # Translators: "It" is a peg.
        reason = spaced(room, _("So it can't be in the code."))
    return Card("", reason, picture=tuple(_draw_hole(context, symbol, hole) for hole in context.table.holes))


def _draw_hole(context: CardContext, symbol: str, hole: int) -> PegGroup:
    """Return a hole as it stands for one symbol: taken by another peg, ruled out for it, or open to it."""
    taken = {claim.number: claim.symbol for claim in context.certain_among(context.table.placements)}
    is_denied = hole not in taken and bool(context.known & context.table.not_in_hole(symbol, hole))
    caption = _("hole {hole}", hole=hole)
    return draw_pegs(context.spelling, taken.get(hole, symbol), caption, is_ruled_out=is_denied)
