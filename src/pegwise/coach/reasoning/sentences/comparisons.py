"""The reasons that compare two guesses.

The pegs that the guesses share earn the same marks in both. So one guess shows how many marks those pegs
earn, and that leaves so many for the rest of the other guess, which the findings are about.
"""

from collections import Counter
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claim, ClaimKind, Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import say_idea
from pegwise.coach.reasoning.sentences.one_guess import say_earned
from pegwise.coach.reasoning.sentences.signs import exact_signs, mark_signs
from pegwise.coach.values.cards import Card, PlayedPeg, Sign
from pegwise.core.mark_names import say_exact, say_marks
from pegwise.wording.messages import _, all_of, any_of, in_words, ngettext
from pegwise.wording.sentence import Sentence, spaced


class _Side(NamedTuple):
    """One of the two guesses."""

    turn: int
    guess: str
    marks: int  # of the kind that is compared
    claims: Claims  # that its pegs earn such marks, for the pegs that the other guess doesn't share


def is_single_swap(clue: SumClue, context: CardContext) -> bool:
    """Return whether the guesses differ in one peg, and the card needs no earlier fact."""
    return not context.known and clue.plus.bit_count() == clue.minus.bit_count() == 1


def needs_supposition(clue: SumClue, context: CardContext) -> bool:
    """Return whether the findings rest on this: where one guess's peg is right, the other guess's is wrong."""
    own, other, surplus = clue.sides_for(context.found)
    has_spare = len(context.possible_among(other)) + surplus > len(context.certain_among(own))
    is_about_holes = clue.kind is SumKind.EXACT_CHANGE and not is_single_swap(clue, context)
    return is_about_holes and has_spare and not context.found & own


def _sides(clue: SumClue, context: CardContext) -> tuple[_Side, _Side]:
    """Return the guess that the findings are about, and then the other."""
    sides = []
    for turn, claims in zip(clue.turns, (clue.minus, clue.plus), strict=True):
        guess, mark = context.turns[turn - 1]
        sides.append(
            _Side(turn, guess, mark.exact if clue.kind is SumKind.EXACT_CHANGE else sum(mark), claims)
        )
    earlier, later = sides
    return (later, earlier) if clue.sides_for(context.found)[0] == clue.plus else (earlier, later)


def _say_both_marks(first: _Side, first_marks: str, second: _Side, second_marks: str) -> Sentence:
    return spaced(say_earned([first.turn], first_marks), say_earned([second.turn], second_marks))


def marks_comparison_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that compares all the marks of two guesses, whichever holes their pegs are in."""
    own, other = _sides(clue, context)
    shared = Counter(own.guess) & Counter(other.guess)
    only_in = {side.turn: Counter(side.guess) - shared for side in (own, other)}
    first, second = (
        context.draw_pegs(sorted(only_in[turn].elements()), _("only in guess {turn}", turn=turn))
        for turn in clue.turns
    )
    picture = first, context.draw_pegs(sorted(shared.elements()), _("in both")), second
    signs = _badges([sign for turn in clue.turns for sign in mark_signs(context, turn)])
    if is_single_swap(clue, context):
        loser, winner = sorted((own, other), key=lambda side: side.marks)
        lost, won = (context.say_pegs(context.table.decode(side.claims)) for side in (loser, winner))
        reason = _(
            "*Guess {winner}* has {won} where *guess {loser}* has {lost}. Their other pegs are the same. "
            "*Guess {winner}* earned one more mark. So {won} earns a mark, and {lost} doesn't.",
            winner=winner.turn,
            loser=loser.turn,
            won=won,
            lost=lost,
        )
        return Card("", reason, clue.turns, signs, picture=picture)
    pegs = [Claim(ClaimKind.AT_LEAST, key, nth + 1) for key in sorted(shared) for nth in range(shared[key])]
    both = _("Both guesses have {pegs}.", pegs=context.say_pegs(pegs))
    if context.found & own.claims:
        certain = context.certain_among(other.claims)
        sentences = [
            say_earned([other.turn], say_marks(other.marks)),
            _say_own_earners(context, certain),
            _say_shared_at_most(other.marks - len(certain)),
            _(
                "*Guess {turn}* earned {marks}, so it needs {pegs} too.",
                turn=own.turn,
                marks=say_marks(own.marks),
                pegs=context.say_pegs(
                    claim
                    for claim in context.table.decode(own.claims & context.table.with_implied(context.found))
                ),
            ),
        ]
    else:
        sentences = [
            _say_shared_at_least(
                other.turn, say_marks(other.marks), other.marks - len(context.possible_among(other.claims))
            ),
            say_earned([own.turn], say_marks(own.marks)),
            _say_own_earners(context, context.certain_among(own.claims)),
            _("That leaves no marks for {pegs}.", pegs=context.say_pegs_ruled_out(own.claims)),
        ]
    return Card("", spaced(both, *sentences), clue.turns, signs, picture=picture)


def _say_own_earners(context: CardContext, pegs: list[Claim]) -> str:
    """Say which pegs of a guess are known to earn marks, or return "" if none is."""
    if not pegs:
        return ""
    return ngettext(
        "One mark is for {pegs}.",
        "Of those, {number} are for {pegs}.",
        len(pegs),
        pegs=context.say_pegs(pegs),
    )


def _say_shared_at_least(turn: int, marks: str, least: int) -> Sentence:
    return ngettext(
        "*Guess {turn}* earned {marks}, so at least one came from the shared pegs.",
        "*Guess {turn}* earned {marks}, so at least {number} came from the shared pegs.",
        least,
        turn=turn,
        marks=marks,
    )


def _say_shared_at_most(most: int) -> Sentence:
    if not most:
        return _("So the shared pegs earn none.")
    return ngettext("So the shared pegs earn at most one.", "So the shared pegs earn at most {number}.", most)


def exact_comparison_card(clue: SumClue, context: CardContext) -> Card:
    """Return a card that compares the exact marks of two guesses, which are alike in some holes."""
    (own, other), rules = _sides(clue, context), context.table.rules
    own_marks, other_marks = say_exact(rules, own.marks), say_exact(rules, other.marks)
    signs = _badges([sign for turn in clue.turns for sign in exact_signs(context, turn)])
    found = sorted(claim.number for claim in context.findings)
    if is_single_swap(clue, context):
        winner, hole = max(own, other, key=lambda side: side.marks), found[0]
        differ = _("*Guesses {turns}* differ only in *hole {hole}*.", turns=all_of(clue.turns), hole=hole)
        if clue.total:
            follows = _(
                "*Guess {turn}* earned one more, so it has the right peg in that hole.", turn=winner.turn
            )
            follows = spaced(
                say_earned([own.turn if winner is other else other.turn], say_exact(rules, winner.marks - 1)),
                follows,
            )
        else:
            follows = _(
                "Each earned {marks}. If one had the right peg in that hole, it would have earned more.",
                marks=own_marks,
            )
        return Card("", spaced(differ, follows), clue.turns, signs, _rings(clue, [hole]))
    if context.found & own.claims:
        certain = context.certain_among(other.claims)
        sentences = [
            say_earned([other.turn], other_marks),
            _say_right_holes(certain),
            _say_shared_at_most(other.marks - len(certain)),
            ngettext(
                "*Guess {turn}* earned {marks}, so it needs *hole {holes}* too.",
                "*Guess {turn}* earned {marks}, so it needs *holes {holes}* too.",
                len(found),
                turn=own.turn,
                marks=own_marks,
                holes=all_of(found),
            ),
        ]
    else:
        sentences = [
            _say_shared_at_least(
                other.turn, other_marks, other.marks - len(context.possible_among(other.claims))
            ),
            say_earned([own.turn], own_marks),
            _say_right_holes(context.certain_among(own.claims)),
            _("That leaves none for *hole {holes}*.", holes=any_of(found)),
        ]
    shared = _shared_holes(own, other)
    return Card(
        "", spaced(_say_shared_holes(clue, shared), *sentences), clue.turns, signs, _rings(clue, shared)
    )


def supposed_comparison_cards(clue: SumClue, context: CardContext) -> list[Card]:
    """Return two cards that rule a peg out of a hole: it is supposed, and then its guess earns too much."""
    (own, other), table = _sides(clue, context), context.table
    idea = table.opposite(context.found)
    tried = context._replace(known=table.learn(context.known, idea), found=0, real=context.known)
    (claim,), shared = table.decode(idea), _shared_holes(own, other)
    least = other.marks - len(tried.possible_among(other.claims))
    suppose, rings = say_idea(context.spelling, claim), _rings(clue, shared)
    first = spaced(
        _("Then *guess {turn}* is wrong in that hole.", turn=other.turn),
        _say_shared_holes(clue, shared),
        _say_shared_at_least(other.turn, say_exact(table.rules, other.marks), least),
    )
    right = [claim.number for claim in tried.certain_among(own.claims)]
    second = spaced(
        suppose,
        _("Then the shared pegs earn at least {marks}.", marks=say_exact(table.rules, least)),
        ngettext(
            "With *hole {holes}*, *guess {turn}* would earn at least {total}.",
            "With *holes {holes}*, *guess {turn}* would earn at least {total}.",
            len(right),
            holes=all_of(sorted(right)),
            turn=own.turn,
            total=in_words(least + len(right)),
        ),
        _("But it earned only {marks}.", marks=in_words(own.marks)),
    )
    broken, supposed = tried._replace(found=CONTRADICTION), tuple(table.to_facts(idea))
    return [
        Card(suppose, first, clue.turns, exact_signs(broken, other.turn), rings, supposed=supposed),
        Card("", second, clue.turns, exact_signs(broken, own.turn), rings, supposed=supposed),
    ]


def _say_right_holes(certain: list[Claim]) -> str:
    """Say in which holes a guess is known to be right, or return "" if in none."""
    if not certain:
        return ""
    holes = all_of(sorted(claim.number for claim in certain))
    return ngettext(
        "One is for *hole {holes}*.", "Of those, {number} are for *holes {holes}*.", len(certain), holes=holes
    )


def _shared_holes(own: _Side, other: _Side) -> list[int]:
    return [hole for hole, (one, two) in enumerate(zip(own.guess, other.guess, strict=True), 1) if one == two]


def _say_shared_holes(clue: SumClue, holes: list[int]) -> Sentence:
    return ngettext(
        "*Guesses {turns}* share their peg in *hole {holes}*.",
        "*Guesses {turns}* share their pegs in *holes {holes}*.",
        len(holes),
        turns=all_of(clue.turns),
        holes=all_of(holes),
    )


def _rings(clue: SumClue, holes: list[int]) -> tuple[PlayedPeg, ...]:
    return tuple((turn, hole) for turn in clue.turns for hole in holes)


def _badges(signs: list[Sign]) -> tuple[Sign, ...]:
    """Return the signs that aren't brackets, since a bracket would span shared pegs and others alike."""
    return tuple(sign for sign in signs if not sign.is_bracket)
