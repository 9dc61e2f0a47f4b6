"""The reasons that count the code's pegs, each with a picture of the count.

The marks of some guesses stand for so many of the code's pegs, and the rest of its pegs are "others". Where
two guesses have a peg in common, their marks may stand for that peg twice.
"""

from collections.abc import Iterator

from pegwise.coach.reasoning.claims import Claim, Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.pictures import draw_choices, draw_pegs
from pegwise.coach.reasoning.sentences.signs import mark_signs
from pegwise.coach.values.cards import Card, PegGroup
from pegwise.core.mark_names import say_marks
from pegwise.wording.messages import _, all_of, in_words, ngettext
from pegwise.wording.sentence import Sentence, spaced


def count_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that counts up to the code's length: from some guesses' marks, or from no guess."""
    shared, others = (clue.plus, clue.minus) if clue.kind is SumKind.TOGETHER else (0, clue.plus)
    if shared and clue.sides_for(context.found)[0] == shared:
        write = _too_many_marks_card if context.found & shared else _too_few_marks_card
        card = write(clue, context)
    elif clue.is_exceeded(context.known) if context.is_contradiction else not context.found & others:
        card = _no_room_card(clue, context, others, context.possible_among(shared))
    else:
        card = _pegs_needed_card(clue, context, others, context.certain_among(shared))
    bare = context._replace(known=0, found=0, real=None)
    return card._replace(
        turns=clue.turns, signs=tuple(sign for turn in clue.turns for sign in mark_signs(bare, turn))
    )


def _no_room_card(clue: SumClue, context: CardContext, others: Claims, twice: list[Claim]) -> Card:
    """Return the card on which the pegs that are known leave no room for some more."""
    covered, certain = _count_marks(clue, context) - len(twice), context.certain_among(others)
    room = context.table.rules.holes - covered - len(certain)
    sentences = list(_say_covered(clue, context, covered))
    if twice:
        sentences += [
            _("Only {pegs} can be marked in both guesses.", pegs=context.say_pegs(twice)),
            ngettext(
                "So the marks stand for at least one peg.",
                "So the marks stand for at least {number} pegs.",
                covered,
            ),
        ]
    if certain:
        sentences.append(_say_known_pegs(context, certain, is_first=not clue.turns))
    if context.is_contradiction:
        too_many, holes = in_words(covered + len(certain)), in_words(context.table.rules.holes)
        sentences.append(
            _("That would make {pegs} pegs, but there are only {holes} holes.", pegs=too_many, holes=holes)
        )
    elif room:
        ((_kind, symbol, most),) = context.findings
        if most > room:
            counted = ngettext(
                "Those include at most one {peg}.",
                "Those include at most {number} {peg} pegs.",
                most - room,
                peg=context.spelling.say(symbol),
            )
            sentences.append(counted)
        sentences.append(
            ngettext(
                "There is room for only one more peg.", "There is room for only {number} more pegs.", room
            )
        )
    elif len(context.findings) > 2:
        sentences.append(_("That fills the code, and leaves no room for anything else."))
    else:
        sentences.append(
            _("That fills the code, and leaves no room for {pegs}.", pegs=context.say_pegs_ruled_out(others))
        )
    marked = [_draw_covered(clue, context, covered)] if twice else _draw_marks(clue, context)
    spare = (
        [draw_choices(context.spelling, room, context.table.rules.symbols, _("room left"))]
        if room > 0
        else []
    )
    return Card("", spaced(*sentences), picture=(*marked, *_draw_known(context, others), *spare))


def _pegs_needed_card(clue: SumClue, context: CardContext, others: Claims, twice: list[Claim]) -> Card:
    """Return the card on which the marks leave holes to fill, and there is little to fill them with."""
    covered, possible = _count_marks(clue, context) - len(twice), context.possible_among(others)
    needed = context.table.rules.holes - covered
    sentences = list(_say_covered(clue, context, covered))
    if twice:
        sentences += [
            _("Both guesses earn a mark for {pegs}.", pegs=context.say_pegs(twice)),
            ngettext(
                "So the marks stand for at most one peg.",
                "So the marks stand for at most {number} pegs.",
                covered,
            ),
        ]
    if clue.turns:
        sentences.append(
            ngettext("The code needs one more peg.", "The code needs {number} more pegs.", needed)
        )
    else:
        sentences.append(_("The code needs {pegs} pegs.", pegs=in_words(needed)))
    rest = context.of_other_symbols(possible)
    if not possible:
        sentences.append(_("But every peg would be ruled out."))
    elif context.is_contradiction:
        sentences.append(_("But all that would be left is {pegs}.", pegs=context.say_pegs(possible)))
    elif len(possible) > needed and rest:
        found, pegs = context.say_symbols(context.findings), context.say_pegs(rest)
        sentences.append(
            _("Apart from {found}, all that is left to choose from is {pegs}.", found=found, pegs=pegs)
        )
    else:
        pegs = context.say_pegs(possible[:needed])
        sentences.append(_("All that is left to choose from is {pegs}.", pegs=pegs))
    symbols, caption = [claim.symbol for claim in possible], _("the rest")
    left = (
        draw_choices(context.spelling, needed, symbols, caption)
        if len(symbols) > needed
        else draw_pegs(context.spelling, symbols, caption)
    )
    marked = [_draw_covered(clue, context, covered)] if twice else _draw_marks(clue, context)
    return Card("", spaced(*sentences), picture=tuple(group for group in (*marked, left) if group.pegs))


def _too_many_marks_card(clue: SumClue, context: CardContext) -> Card:
    """Return the card on which two guesses have more marks than there is room for, so they share a peg."""
    certain, possible = context.certain_among(clue.minus), context.possible_among(clue.plus)
    twice, rest = len(certain) + clue.total, context.of_other_symbols(possible)
    sentences = [
        _say_total(clue, context),
        _("The code also has {pegs}.", pegs=context.say_pegs(certain)) if certain else "",
        _("But there are only {holes} holes.", holes=in_words(context.table.rules.holes)),
        ngettext(
            "So one peg was marked in both guesses.", "So {number} pegs were marked in both guesses.", twice
        ),
    ]
    if len(possible) > twice and rest:
        found, pegs = context.say_symbols(context.findings), context.say_pegs(rest)
        sentences.append(_("Apart from {found}, only {pegs} can be marked in both.", found=found, pegs=pegs))
    else:
        sentences.append(_("Only {pegs} can be marked in both.", pegs=context.say_symbols(possible)))
    return Card(
        "", spaced(*sentences), picture=(*_draw_marks(clue, context), *_draw_known(context, clue.minus))
    )


def _too_few_marks_card(clue: SumClue, context: CardContext) -> Card:
    """Return the card on which two guesses have too few marks to spend two of them on the same peg."""
    possible, twice = context.possible_among(clue.minus), context.certain_among(clue.plus)
    covered = context.table.rules.holes - len(possible)
    besides = context.say_pegs(possible) if possible else ""
    sentences = [
        _say_total(clue, context),
        _("Besides their pegs, the code can have only {pegs}.", pegs=besides)
        if besides
        else _("The code has no pegs besides theirs."),
        ngettext(
            "So the marks must stand for one peg.",
            "So the marks must stand for {number} different pegs.",
            covered,
        ),
        _("Two marks are spent on each of {pegs}.", pegs=context.say_pegs(twice)) if twice else "",
        _("That leaves too few for both guesses to mark {pegs}.", pegs=context.say_pegs_ruled_out(clue.plus)),
    ]
    rest = (
        [draw_pegs(context.spelling, (claim.symbol for claim in possible), _("the rest, at most"))]
        if possible
        else []
    )
    return Card("", spaced(*sentences), picture=(_draw_covered(clue, context, covered), *rest))


def _say_known_pegs(context: CardContext, certain: list[Claim], is_first: bool) -> Sentence:
    """Say which pegs the code is known to have: as the first thing said, or besides those of the guesses."""
    pegs = context.say_pegs(certain)
    if context.real is not None:
        return (
            _("The code would have {pegs}.", pegs=pegs)
            if is_first
            else _("The code would also have {pegs}.", pegs=pegs)
        )
    return (
        _("We know that the code has {pegs}.", pegs=pegs)
        if is_first
        else _("We know that the code also has {pegs}.", pegs=pegs)
    )


def _count_marks(clue: SumClue, context: CardContext) -> int:
    return sum(sum(context.turns[turn - 1].mark) for turn in clue.turns)


def _say_total(clue: SumClue, context: CardContext) -> Sentence:
    marks = say_marks(_count_marks(clue, context))
    return _("*Guesses {turns}* earned {marks} together.", turns=all_of(clue.turns), marks=marks)


def _say_covered(clue: SumClue, context: CardContext, covered: int) -> Iterator[Sentence]:
    """Yield sentences on the guesses' marks and, unless a peg may be marked twice, on what they stand for."""
    if clue.kind is SumKind.UNMATCHED and context.real is not None:
        yield ngettext(
            "*Guess {turn}*'s mark stands for one peg.",
            "*Guess {turn}*'s marks stand for {number} pegs.",
            covered,
            turn=clue.turns[0],
        )
    elif clue.kind is SumKind.UNMATCHED and not clue.total:
        yield _(
            "*Guess {turn}* earned {marks}, so all of its pegs are in the code.",
            turn=clue.turns[0],
            marks=say_marks(covered),
        )
    elif clue.kind is SumKind.UNMATCHED:
        yield ngettext(
            "*Guess {turn}* earned one mark, so one of its pegs is in the code.",
            "*Guess {turn}* earned {number} marks, so {number} of its pegs are in the code.",
            covered,
            turn=clue.turns[0],
        )
    elif clue.turns:
        yield _say_total(clue, context)
        if not clue.plus:
            yield _(
                "They have no peg in common, so {pegs} of their pegs are in the code.", pegs=in_words(covered)
            )
        elif covered < _count_marks(clue, context):
            return
        elif context.found & clue.minus:
            yield _("So at most {pegs} of their pegs are in the code.", pegs=in_words(covered))
        else:
            yield _(
                "No peg can be marked in both, so {pegs} of their pegs are in the code.",
                pegs=in_words(covered),
            )


def _draw_marks(clue: SumClue, context: CardContext) -> Iterator[PegGroup]:
    """Yield, for each guess, a peg for each of its marks."""
    for turn in clue.turns:
        guess, mark = context.turns[turn - 1]
        caption = _("from guess {turn}", turn=turn)
        yield (
            draw_pegs(context.spelling, sorted(guess), caption)
            if sum(mark) == len(guess)
            else draw_choices(context.spelling, sum(mark), guess, caption)
        )


def _draw_covered(clue: SumClue, context: CardContext, covered: int) -> PegGroup:
    """Return the pegs that the marks of several guesses stand for together."""
    played = "".join(context.turns[turn - 1].guess for turn in clue.turns)
    return draw_choices(
        context.spelling, covered, played, _("from guesses {turns}", turns=all_of(clue.turns))
    )


def _draw_known(context: CardContext, pegs: Claims) -> Iterator[PegGroup]:
    """Yield those of some pegs that were found earlier, and then those that are only supposed."""
    real = context.known if context.real is None else context.real
    for among, caption in (pegs & real, _("found earlier")), (pegs & ~real, _("supposed")):
        if certain := context.certain_among(among):
            yield draw_pegs(context.spelling, (claim.symbol for claim in certain), caption)
