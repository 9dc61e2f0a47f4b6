"""The reasons that come from the marks of one guess: its exact marks, all its marks, or its misplaced ones.

A card's findings either rule pegs in, because too little else is possible, or rule them out, because enough
else is certain. On the last card of a supposition there is a contradiction to explain instead.
"""

from collections.abc import Iterator, Sequence

from pegwise.coach.reasoning.claims import Claim, ClaimKind
from pegwise.coach.reasoning.clues import MisplacedClue, SumClue
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import numbers_by_symbol
from pegwise.coach.reasoning.sentences.signs import exact_signs, holes_of, mark_signs, merge_signs
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.core.mark_names import say_exact, say_marks, say_misplaced
from pegwise.wording.messages import _, all_of, any_of, ngettext
from pegwise.wording.sentence import Sentence, spaced


def say_earned(turns: Sequence[int], marks: str) -> Sentence:
    """Say what can be seen beside one guess, or beside each of several: `Guess 2 earned two marks.`"""
    return ngettext(
        "*Guess {turns}* earned {marks}.",
        "*Guesses {turns}* earned {marks}.",
        len(turns),
        turns=all_of(turns),
        marks=marks,
    )


def no_marks_card(context: CardContext, turns: tuple[int, ...]) -> Card:
    """Return the card for one or more guesses that earned no marks."""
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
    (turn,), rules = clue.turns, context.table.rules
    certain, possible = (
        sorted(claim.number for claim in among(clue.plus))
        for among in (context.certain_among, context.possible_among)
    )
    card, earned = Card("", "", clue.turns, exact_signs(context, turn)), say_exact(rules, clue.total)
    if context.is_contradiction:
        is_exceeded = clue.is_exceeded(context.known)
        would = _say_would_earn(
            turn, say_exact(rules, len(certain if is_exceeded else possible)), is_exceeded, possible
        )
        return card._replace(reason=spaced(would, _("But it earned {marks}.", marks=earned)))
    if context.found & clue.plus:
        follows = ngettext(
            "Only its peg in *hole {holes}* can still be right.",
            "Only its pegs in *holes {holes}* can still be right.",
            len(possible),
            holes=all_of(possible),
        )
        return card._replace(reason=spaced(say_earned(clue.turns, earned), follows))
    follows = ngettext(
        "Its peg in *hole {holes}* earns that mark. So no other peg is in the right hole.",
        "Its pegs in *holes {holes}* earn those marks. So no other peg is in the right hole.",
        len(certain),
        holes=all_of(certain),
    )
    if len(context.findings) > 2 and context.real is None:
        heading = ngettext(
            "*Guess {turn}* is right only in *hole {holes}*",
            "*Guess {turn}* is right only in *holes {holes}*",
            len(certain),
            turn=turn,
            holes=all_of(certain),
        )
        card = card._replace(heading=heading)
    return card._replace(reason=spaced(say_earned(clue.turns, earned), follows))


def _say_would_earn(turn: int, marks: str, is_exceeded: bool, possible: Sequence[object]) -> Sentence:
    """Say that under a supposition a guess would earn too many marks, or too few."""
    if is_exceeded:
        return _("*Guess {turn}* would earn at least {marks}.", turn=turn, marks=marks)
    if possible:
        return _("*Guess {turn}* could earn at most {marks}.", turn=turn, marks=marks)
    return _("*Guess {turn}* would earn {marks}.", turn=turn, marks=marks)


def all_marks_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that shares out all of a guess's marks among its pegs."""
    (turn,), earned = clue.turns, say_marks(clue.total)
    certain, possible = context.certain_among(clue.plus), context.possible_among(clue.plus)
    sentences = [say_earned(clue.turns, earned)]
    if context.is_contradiction:
        is_exceeded = clue.is_exceeded(context.known)
        would = _say_would_earn(
            turn, say_marks(len(certain if is_exceeded else possible)), is_exceeded, possible
        )
        sentences = [would, _("But it earned {marks}.", marks=earned)]
    elif context.found & clue.plus:
        sentences += _say_needed(clue, context)
    else:
        if certain:
            pegs, marks = context.say_pegs(certain), say_marks(len(certain))
            sentences.append(
                ngettext(
                    "Its {pegs} earns {marks}.",
                    "Its {pegs} earn {marks}.",
                    len(certain),
                    pegs=pegs,
                    marks=marks,
                )
            )
        pegs = context.say_pegs_ruled_out(clue.plus)
        if len(certain) == clue.total:
            sentences.append(_("That leaves no mark for {pegs}.", pegs=pegs))
        else:
            sentences.append(_("With {pegs} in the code, the guess would have earned more marks.", pegs=pegs))
    return Card("", spaced(*sentences), clue.turns, mark_signs(context, turn))


def _say_needed(clue: SumClue, context: CardContext) -> Iterator[Sentence]:
    """Yield the sentences that say why a guess couldn't have earned its marks without the found pegs."""
    possible, found = context.possible_among(clue.plus), context.say_symbols(context.findings)
    others, is_exact = context.of_other_symbols(possible), context.found & ~clue.plus
    if len(possible) == clue.total:
        pegs = context.say_pegs(possible)
        yield ngettext(
            "Only its {pegs} can still earn a mark.",
            "Only its {pegs} can still earn marks.",
            len(possible),
            pegs=pegs,
        )
        return
    if not others:
        yield _("Only its {peg} pegs can earn marks.", peg=found)
    elif is_exact:
        yield _("Leaving out {peg}, its pegs earn exactly {marks}.", peg=found, marks=say_marks(len(others)))
    else:
        yield _(
            "Leaving out {peg}, its pegs can earn at most {marks}.", peg=found, marks=say_marks(len(others))
        )
    if is_exact or not others:
        yield _("Each {peg} in the code earns one mark.", peg=found)
    else:
        yield _("So {peg} must earn the rest.", peg=found)


def misplaced_marks_card(clue: MisplacedClue, context: CardContext) -> Card:
    """Return a card on a guess that has no misplaced mark to spare. The findings must be of one kind."""
    (turn,), rules, earners = clue.turns, context.table.rules, clue.misplaced_by_symbol(context.known)
    earned, signs = say_misplaced(rules, clue.mark.misplaced), _misplaced_signs(clue, context)
    pegs = [Claim(ClaimKind.AT_LEAST, key, nth + 1) for key, count in earners.items() for nth in range(count)]
    if context.is_contradiction:
        would = _(
            "In *guess {turn}*, {pegs} would earn {marks}.",
            turn=turn,
            pegs=context.say_pegs(pegs),
            marks=say_misplaced(rules, len(pegs)),
        )
        return Card("", spaced(would, _("But that guess earned {marks}.", marks=earned)), clue.turns, signs)
    used_up = pegs and ngettext(
        "Its {pegs} earns that mark.", "Its {pegs} earn those marks.", len(pegs), pegs=context.say_pegs(pegs)
    )
    reason = spaced(say_earned(clue.turns, earned), used_up or "", *_say_exact_or_nothing(clue, context))
    return Card("", reason, clue.turns, signs)


def _say_exact_or_nothing(clue: MisplacedClue, context: CardContext) -> Iterator[Sentence]:
    """Yield the sentences that say what follows when the found symbols can earn no misplaced mark."""
    table, guess = context.table, context.turns[clue.turns[0] - 1].guess
    (kind, symbol, number), symbols = context.findings[0], numbers_by_symbol(context.findings)
    peg, mark = any_of(map(context.spelling.say, symbols)), say_misplaced(table.rules, 1)
    if kind is ClaimKind.IN_HOLE:
        yield ngettext(
            "Its {pegs} earns a mark, since it is in the code. So it must be in the right hole.",
            "Its {pegs} earn marks, since they are in the code. So they must be in the right holes.",
            len(context.findings),
            pegs=context.say_pegs(
                Claim(ClaimKind.AT_LEAST, key, n + 1) for key in symbols for n in range(len(symbols[key]))
            ),
        )
    elif kind is ClaimKind.NOT_IN_HOLE:
        if table.rules.repeats:
            yield _("At least one of its {peg} pegs isn't in the right hole.", peg=peg)
        holes = any_of(symbols[symbol])
        yield _(
            "If *hole {holes}* were {peg}, that would have earned {mark}.", holes=holes, peg=peg, mark=mark
        )
    elif number == 0:
        pegs = context.say_symbols(context.findings)
        yield ngettext(
            "Its {pegs} isn't in the right hole.",
            "Its {pegs} pegs aren't in the right holes.",
            len(holes_of(guess, symbols)),
            pegs=pegs,
        )
        yield _("Any {peg} in the code would have earned {mark}.", peg=peg, mark=mark)
    else:
        yield ngettext(
            "Only one of its {peg} pegs can be in the right hole.",
            "Only {number} of its {peg} pegs can be in the right holes.",
            number,
            peg=peg,
        )
        yield _("One more {peg} in the code would have earned {mark}.", peg=peg, mark=mark)


def _misplaced_signs(clue: MisplacedClue, context: CardContext) -> tuple[Sign, ...]:
    """Return the signs of a guess's exact marks, but with a misplaced mark on each peg known to earn one."""
    (turn,), signs = clue.turns, []
    guess, earners = context.turns[turn - 1].guess, clue.misplaced_by_symbol(context.known)
    white = holes_of(guess, (symbol for symbol, count in earners.items() if count == guess.count(symbol)))
    for sign in exact_signs(context, turn):
        # Such a peg isn't exact, so a sign that loses it still counts the same exact marks.
        holes = tuple(hole for hole in sign.holes if hole not in white)
        signs.append(Sign(turn, holes, sign.mark, sign.count, sign.supposed))
    return merge_signs([*signs, Sign(turn, white, MarkKind.MISPLACED, len(white), context.real is not None)])
