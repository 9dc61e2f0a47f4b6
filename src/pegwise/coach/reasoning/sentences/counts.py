"""The reasons that count the code's pegs, each with a picture of the count.

The marks of some guesses stand for so many of the code's pegs, and the rest of its pegs are "others".
"""

from collections.abc import Iterator
from typing import NamedTuple

from pegwise.coach.reasoning.claims import Claim, Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.pictures import draw_choices, draw_pegs
from pegwise.coach.reasoning.sentences.signs import mark_signs
from pegwise.coach.values.cards import Card, PegGroup
from pegwise.core.mark_names import say_marks
from pegwise.wording.messages import _, all_of, in_words, ngettext, pgettext
from pegwise.wording.sentence import Sentence, spaced

KINDS = SumKind.UNMATCHED, SumKind.PEGS, SumKind.TOGETHER


class MarkedPegs(NamedTuple):
    """The pegs of the code that some guesses' marks stand for."""

    number: int
    reason: str
    picture: tuple[PegGroup, ...]


def count_card(clue: SumClue, context: CardContext, marked: MarkedPegs | None = None) -> Card:
    """Return a card that counts up to the code's length. Unless `marked` says otherwise, a mark is a peg."""
    others = _other_pegs(clue)
    marked = marked or MarkedPegs(
        count_marks(clue, context), _say_marked(clue, context), draw_marks(clue, context)
    )
    if leaves_no_room(clue, context):
        sentences, groups = _explain_no_room(context, marked.number, others, clue.turns)
    else:
        sentences, groups = _explain_pegs_needed(context, marked.number, others)
    picture = tuple(group for group in (*marked.picture, *groups) if group.pegs)
    return with_marks_bracketed(Card("", spaced(marked.reason, *sentences), picture=picture), clue, context)


def leaves_no_room(clue: SumClue, context: CardContext) -> bool:
    """Return whether a count shows that the code is too full for some pegs, and not that it needs some."""
    if context.is_contradiction:
        return clue.is_exceeded(context.known)
    return not context.found & _other_pegs(clue)


def _other_pegs(clue: SumClue) -> Claims:
    """Return the claims for the code's pegs that earn the clue's guesses no mark."""
    return clue.minus if clue.kind is SumKind.TOGETHER else clue.plus


def with_marks_bracketed(card: Card, clue: SumClue, context: CardContext) -> Card:
    """Return the card with the clue's guesses lit, and with a sign over each that counts its marks."""
    bare = context._replace(known=0, found=0, real=None)
    signs = tuple(sign for turn in clue.turns for sign in mark_signs(bare, turn))
    return card._replace(turns=clue.turns, signs=signs)


def _explain_no_room(
    context: CardContext, marked: int, others: Claims, turns: tuple[int, ...]
) -> tuple[list[str], list[PegGroup]]:
    """Return the words and the picture in which the pegs that are known leave no room for some more."""
    spelling, certain = context.spelling, context.certain_among(others)
    room = spelling.rules.holes - marked - len(certain)
    sentences: list[str] = [_say_known_pegs(context, certain, is_first=not marked)] if certain else []
    if context.is_contradiction:
        sentences.append(
            ngettext(
                "That would make {pegs} pegs, but there is only one hole.",
                "That would make {pegs} pegs, but there are only {number} holes.",
                spelling.rules.holes,
                pegs=in_words(marked + len(certain)),
            )
        )
    elif context.findings[0].number:
        ((_kind, symbol, most),) = context.findings
        is_all_marked = marked and all(claim.symbol != symbol for claim in certain)
        sentences.append(
            _say_room_left(spelling.say(symbol), room, most - room, turns if is_all_marked else ())
        )
    elif len(context.findings) > 1:
        sentences.append(_("That leaves no room for anything else."))
    else:
        sentences.append(_("That leaves no room for {peg}.", peg=context.say_symbols(context.findings)))
    rest = draw_choices(spelling, room, spelling.rules.symbols, _("the rest"))
    return sentences, [*draw_known(context, others), rest]


def _say_room_left(peg: str, room: int, counted: int, turns: tuple[int, ...]) -> Sentence:
    """Say how many more of a peg would fit, when up to `counted` may be among the pegs counted so far.

    `turns` are the guesses that those would all come from, or are empty if some were found earlier.
    """
    if not counted:
        # Translators: "Those" are the pegs of the code that have been counted so far.
        return ngettext(
            "None of those is {peg}. So only one {peg} could fit.",
            "None of those is {peg}. So only {number} {peg} pegs could fit.",
            room,
            peg=peg,
        )
    included = ngettext(
        "Those pegs include at most one {peg}.",
        "Those pegs include at most {number} {peg} pegs.",
        counted,
        peg=peg,
    )
    if len(turns) == 1:
        included = ngettext(
            "*Guess {turn}* has only one {peg}.",
            "*Guess {turn}* has only {number} {peg} pegs.",
            counted,
            turn=turns[0],
            peg=peg,
        )
    # Translators: This counts pegs that the code has room for.
    left = ngettext("Only one more could fit.", "Only {number} more could fit.", room)
    return spaced(included, left if room else _("There is no room for another."))


def _explain_pegs_needed(
    context: CardContext, marked: int, others: Claims
) -> tuple[list[str], list[PegGroup]]:
    """Return the words and the picture in which there are holes to fill, and little to fill them with."""
    spelling, possible = context.spelling, context.possible_among(others)
    needed, rest = spelling.rules.holes - marked, context.of_other_symbols(possible)
    if marked:
        needs = ngettext("The code needs one more peg.", "The code needs {number} more pegs.", needed)
    else:
        needs = ngettext("The code needs one peg.", "The code needs {number} pegs.", needed)
    if not possible:
        left = _("But every peg would be ruled out.")
    elif context.is_contradiction:
        left = _("But only {pegs} would be left.", pegs=context.say_pegs(possible))
    elif len(possible) > needed and rest:
        found, pegs = context.say_symbols(context.findings), context.say_pegs(rest)
        # Translators: "It" is the code, and {found} is one peg or more.
        left = _("All it can use, apart from {found}, is {pegs}.", found=found, pegs=pegs)
    else:
        # Translators: "It" is the code.
        left = _("All it can use is {pegs}.", pegs=context.say_pegs(possible[:needed]))
    symbols, caption = [claim.symbol for claim in possible], _("the rest")
    if len(symbols) > needed:
        return [needs, left], [draw_choices(spelling, needed, symbols, caption)]
    return [needs, left], [draw_pegs(spelling, symbols, caption)]


def _say_known_pegs(context: CardContext, certain: list[Claim], is_first: bool) -> Sentence:
    """Say which pegs the code is known to have: as the first thing said, or besides the marked ones."""
    pegs = context.say_pegs(certain)
    if context.real is not None:
        if is_first:
            return _("The code would have {pegs}.", pegs=pegs)
        return _("The code would also have {pegs}.", pegs=pegs)
    if is_first:
        return _("We know that the code has {pegs}.", pegs=pegs)
    return _("We know that the code also has {pegs}.", pegs=pegs)


def count_marks(clue: SumClue, context: CardContext) -> int:
    return sum(sum(context.turns[turn - 1].mark) for turn in clue.turns)


def say_total(clue: SumClue, context: CardContext) -> Sentence:
    marks = say_marks(count_marks(clue, context))
    return _("*Guesses {turns}* earned {marks} together.", turns=all_of(clue.turns), marks=marks)


def _say_marked(clue: SumClue, context: CardContext) -> str:
    """Say that each mark of the clue's guesses stands for a peg of the code, or return "" if it has none."""
    if not clue.turns:
        return ""
    turn, marks = clue.turns[0], count_marks(clue, context)
    if len(clue.turns) > 1:
        return spaced(
            say_total(clue, context),
            # Translators: "They" are guesses, and what they found is pegs of the code.
            ngettext(
                "They share no peg, so they found one peg.",
                "They share no peg, so they found {number} pegs.",
                marks,
            ),
        )
    if context.real is not None:
        return ngettext(
            "*Guess {turn}* found one of the code's pegs.",
            "*Guess {turn}* found {number} of the code's pegs.",
            marks,
            turn=turn,
        )
    if not clue.total:
        return _(
            "*Guess {turn}* earned {marks}, so its pegs fill the code.", turn=turn, marks=say_marks(marks)
        )
    return ngettext(
        "*Guess {turn}* earned one mark, so one of its pegs is in the code.",
        "*Guess {turn}* earned {number} marks, so {number} of its pegs are in the code.",
        marks,
        turn=turn,
    )


def draw_marks(clue: SumClue, context: CardContext) -> tuple[PegGroup, ...]:
    """Return a group for each of the clue's guesses, with a peg for each of its marks."""
    groups = []
    for turn in clue.turns:
        guess, mark = context.turns[turn - 1]
        # Translators: This caption counts the pegs of the code that a guess found.
        caption = ngettext("one from guess {turn}", "{number} from guess {turn}", sum(mark), turn=turn)
        if sum(mark) == len(guess):
            groups.append(draw_pegs(context.spelling, guess, caption))
        else:
            groups.append(draw_choices(context.spelling, sum(mark), guess, caption))
    return tuple(groups)


def draw_known(context: CardContext, pegs: Claims) -> Iterator[PegGroup]:
    """Yield those of some pegs that were found earlier, and then those that are only supposed."""
    real = context.known if context.real is None else context.real
    captions = pgettext("caption", "found earlier"), pgettext("caption", "supposed")
    for among, caption in zip((pegs & real, pegs & ~real), captions, strict=True):
        if certain := context.certain_among(among):
            yield draw_pegs(context.spelling, (claim.symbol for claim in certain), caption)
