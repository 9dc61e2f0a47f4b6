"""The reasons that come from a guess's having no misplaced mark to spare."""

from collections import Counter
from collections.abc import Iterator

from pegwise.coach.reasoning.claims import ClaimKind
from pegwise.coach.reasoning.clues import MisplacedClue
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import numbers_by_symbol, peg_claims
from pegwise.coach.reasoning.sentences.signs import exact_signs, holes_of, merge_signs
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.core.mark_names import as_none, drawn_mark, say_earned, say_exact, say_misplaced
from pegwise.wording.messages import _, any_of, ngettext
from pegwise.wording.sentence import Sentence, spaced


def misplaced_marks_card(clue: MisplacedClue, context: CardContext) -> Card:
    """Return a card on a guess that has no misplaced mark to spare. The findings must be of one kind."""
    (turn,), rules, earners = clue.turns, context.table.rules, clue.misplaced_by_symbol(context.known)
    earned, signs = say_misplaced(rules, clue.mark.misplaced), _misplaced_signs(clue, context)
    pegs = peg_claims(earners)
    if context.is_contradiction:
        would = _(
            "In *guess {turn}*, {pegs} would earn {marks}.",
            turn=turn,
            pegs=context.say_pegs(pegs),
            marks=say_misplaced(rules, len(pegs)),
        )
        if none := as_none(earned):
            but = _("But that guess earned {none}.", none=none)
        else:
            but = _("But that guess earned {marks}.", marks=earned)
        return Card("", spaced(would, but), clue.turns, signs)
    if context.findings[0].kind is ClaimKind.NOT_IN_HOLE:
        if pegs:
            # Translators: "It" is the misplaced mark that the guess earned, and those pegs use it up.
            but = ngettext(
                "But {pegs} takes it.", "But {pegs} take those.", len(pegs), pegs=context.say_pegs(pegs)
            )
        else:
            # Translators: The guess earned no misplaced mark.
            but = _("None was earned.")
        return Card("", spaced(_say_would_be_misplaced(clue, context), but), clue.turns, signs)
    # Translators: The guess's pegs, such as "red (1) and two green (4) pegs", use up its misplaced marks.
    taken = pegs and ngettext(
        "Its {pegs} is in a wrong hole, so takes it.",
        "Its {pegs} are in wrong holes, so take them.",
        len(pegs),
        pegs=context.say_pegs(pegs),
    )
    reason = spaced(say_earned(clue.turns, earned), taken or "", *_say_exact_or_nothing(clue, context))
    return Card("", reason, clue.turns, signs)


def _say_exact_or_nothing(clue: MisplacedClue, context: CardContext) -> Iterator[Sentence]:
    """Yield the sentences that say what follows when the found symbols can earn no misplaced mark."""
    table, guess = context.table, context.turns[clue.turns[0] - 1].guess
    (kind, _symbol, number), symbols = context.findings[0], numbers_by_symbol(context.findings)
    peg = any_of(map(context.spelling.say, symbols))
    mark = say_misplaced(table.rules, 1)
    if kind is ClaimKind.IN_HOLE:
        # Translators: These are the guess's pegs, such as "red (1) and two green (4) pegs".
        yield ngettext(
            "Its {pegs} is in the code, so the mark for it must be {mark}.",
            "Its {pegs} are in the code, so the mark for each must be {mark}.",
            len(context.findings),
            mark=drawn_mark(table.rules, is_exact=True),
            pegs=context.say_pegs(peg_claims(Counter(claim.symbol for claim in context.findings))),
        )
    elif number == 0:
        pegs = context.say_symbols(context.findings)
        yield ngettext(
            "Its {pegs} isn't in the right hole.",
            "Its {pegs} pegs aren't in the right holes.",
            len(holes_of(guess, symbols)),
            pegs=pegs,
        )
        if clue.mark.misplaced:
            # Translators: Here and below, "another" is one more misplaced mark.
            yield _("Any {peg} in the code would have earned another.", peg=peg)
        else:
            yield _("Any {peg} in the code would have earned {mark}.", peg=peg, mark=mark)
    else:
        yield ngettext(
            "Only one of its {peg} pegs can be in the right hole.",
            "Only {number} of its {peg} pegs can be in the right holes.",
            number,
            peg=peg,
        )
        if clue.mark.misplaced:
            yield _("One more {peg} would have earned another.", peg=peg)
        else:
            yield _("One more {peg} would have earned {mark}.", peg=peg, mark=mark)


def _say_would_be_misplaced(clue: MisplacedClue, context: CardContext) -> Sentence:
    """Say why a guess would have earned a misplaced mark if a symbol were in the holes that are ruled out."""
    table, (turn,), symbol = context.table, clue.turns, context.findings[0].symbol
    peg, mark = context.spelling.say(symbol), say_misplaced(table.rules, 1)
    holes = any_of(claim.number for claim in context.findings)
    played = holes_of(context.turns[turn - 1].guess, symbol)
    wrong = [hole for hole in played if context.known & table.not_in_hole(symbol, hole)]
    if table.rules.repeats and not wrong:
        return _(
            "*Guess {turn}* earned {marks}, so at least one {peg} is wrong. "
            "If the code had {peg} in *hole {holes}*, that peg would earn {mark}.",
            turn=turn,
            peg=peg,
            marks=say_exact(table.rules, clue.mark.exact),
            holes=holes,
            mark=mark,
        )
    return spaced(
        _("In *guess {turn}*, the {peg} in *hole {hole}* isn't right.", turn=turn, peg=peg, hole=wrong[0])
        if wrong
        else _("*Guess {turn}* has {peg}.", turn=turn, peg=peg),
        # Translators: "It" is that peg of the guess.
        _("If the code had {peg} in *hole {holes}*, it would earn {mark}.", holes=holes, peg=peg, mark=mark),
    )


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
