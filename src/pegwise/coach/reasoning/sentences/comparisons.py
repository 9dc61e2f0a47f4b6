"""The reasons that compare two guesses.

The pegs that the guesses share earn the same marks in both. So a first card shows from one guess how many
marks those pegs earn, and a second shows what that leaves for the rest of the other guess. Where just one peg
was swapped, one card will do.
"""

from collections import Counter
from typing import NamedTuple

from pegwise.coach.reasoning.claims import CONTRADICTION, Claim, Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import holes_in, peg_claims, say_idea
from pegwise.coach.reasoning.sentences.pictures import draw_pegs
from pegwise.coach.reasoning.sentences.signs import exact_signs, mark_signs
from pegwise.coach.values.cards import Card
from pegwise.core.mark_names import as_none, say_earned, say_exact, say_marks
from pegwise.wording.messages import _, all_of, any_of, in_words, ngettext, none_of, pgettext
from pegwise.wording.sentence import Sentence, spaced, without_stop

KINDS = SumKind.EXACT_CHANGE, SumKind.MARKS_CHANGE


class _Side(NamedTuple):
    """One of the two guesses."""

    turn: int
    guess: str
    marks: int  # of the kind that is compared
    claims: Claims  # that its pegs earn such marks, for the pegs that the other guess doesn't share


def is_single_swap(clue: SumClue, context: CardContext) -> bool:
    """Return whether two compared guesses differ in one peg, and the card needs no earlier fact."""
    return clue.kind in KINDS and not context.known and clue.plus.bit_count() == clue.minus.bit_count() == 1


def needs_supposition(clue: SumClue, context: CardContext) -> bool:
    """Return whether the findings rest on this: where one guess's peg is right, the other's is wrong."""
    own, other, surplus = clue.sides_for(context.found)
    has_spare = len(context.possible_among(other)) + surplus > len(context.certain_among(own))
    return clue.kind is SumKind.EXACT_CHANGE and has_spare and not context.found & own


class Comparison:
    """Writes the cards of one comparison. The findings are about its `own` guess, and not the `other`."""

    def __init__(self, clue: SumClue, context: CardContext) -> None:
        self._clue, self._context, self._is_exact = clue, context, clue.kind is SumKind.EXACT_CHANGE
        sides = []
        for turn, claims in zip(clue.turns, (clue.minus, clue.plus), strict=True):
            guess, mark = context.turns[turn - 1]
            sides.append(_Side(turn, guess, mark.exact if self._is_exact else sum(mark), claims))
        self._own, self._other = sides[::-1] if clue.sides_for(context.found)[0] == clue.plus else sides
        pairs = enumerate(zip(self._own.guess, self._other.guess, strict=True), 1)
        self._shared_holes = [hole for hole, (own, other) in pairs if own == other]
        self._shared_pegs = Counter(self._own.guess) & Counter(self._other.guess)

    def cards(self) -> list[tuple[Card, Claims]]:
        """Return the cards, each with the known claims that it leans on. The last one has no heading yet."""
        context, own, other = self._context, self._own.claims, self._other.claims
        if is_single_swap(self._clue, context):
            return [(self._swapped_hole_card() if self._is_exact else self._swapped_peg_card(), 0)]
        if context.found & own:
            cards, used = self._cards_that_rule_in(), (other, context.table.opposite(own))
        else:
            is_supposed = needs_supposition(self._clue, context)
            cards = self._cards_that_suppose() if is_supposed else self._cards_that_rule_out()
            used = context.table.opposite(other), own
        return [(card, claims & context.known) for card, claims in zip(cards, used, strict=True)]

    def _swapped_peg_card(self) -> Card:
        context = self._context
        loser, winner = sorted((self._own, self._other), key=lambda side: side.marks)
        lost, won = (context.say_symbols(context.table.decode(side.claims)) for side in (loser, winner))
        # Translators: {won} and {lost} are pegs.
        swap = _(
            "Order aside, *guess {loser}* is *guess {winner}* with one {won} swapped for {lost}.",
            winner=winner.turn,
            loser=loser.turn,
            won=won,
            lost=lost,
        )
        if loser.marks:
            # Translators: {more} is a bare number, from "two" up.
            fall = ngettext(
                "The marks fall from {more} to one.",
                "The marks fall from {more} to {number}.",
                loser.marks,
                more=in_words(winner.marks),
            )
        else:
            fall = _("The marks fall from one to zero.")
        follows = _("So that {won} earns a mark, and that {lost} doesn't.", won=won, lost=lost)
        return self._card("", spaced(swap, fall, follows), context, self._clue.turns)

    def _swapped_hole_card(self) -> Card:
        loser, winner = sorted((self._own, self._other), key=lambda side: side.marks)
        turns, hole = self._clue.turns, self._context.findings[0].number
        differ = _("*Guesses {turns}* differ only in *hole {hole}*.", turns=all_of(turns), hole=hole)
        if winner.marks > loser.marks:
            follows = _("So *guess {turn}* has the right peg in that hole.", turn=winner.turn)
            reason = spaced(differ, self._say_earned(loser), self._say_earned(winner), follows)
        else:
            marks = self._say_marks(winner.marks)
            none = as_none(marks)
            each = _("Each earned {none}.", none=none) if none else _("Each earned {marks}.", marks=marks)
            reason = spaced(differ, each, _("A right peg in that hole would have put one guess ahead."))
        rings = tuple((turn, hole) for turn in turns)
        return self._card("", reason, self._context, turns)._replace(rings=rings)

    def _cards_that_rule_in(self) -> list[Card]:
        """Return cards on which the shared pegs earn so few marks that the found pegs are needed."""
        context, own, other = self._context, self._own, self._other
        certain = context.certain_among(other.claims)
        most = self._say_marks(other.marks - len(certain))
        if none := as_none(most):
            # Translators: The shared part is the pegs that two guesses have in common.
            heading = _("The shared part earns {none}", none=none)
            recalled = _("We saw that this part earns {none}.", none=none)
            left = _("That leaves {none} for the rest.", none=none)
        else:
            heading = _("The shared part earns at most {marks}", marks=most)
            recalled = _("We saw that this part earns at most {marks}.", marks=most)
            left = _("That leaves {marks} for the rest.", marks=most)
        limit = left if certain else _("The shared part can't earn more than the whole guess.")
        first = spaced(self._say_earned(other), self._say_earners(certain), limit)
        found = context.table.decode(own.claims & context.known_after & ~context.known)
        if self._is_exact:
            holes = all_of(holes_in(found))
            # Translators: The guess's pegs in those holes must earn so many exact marks.
            needs = ngettext(
                "So *hole {holes}* must earn one.",
                "So *holes {holes}* must earn {number}.",
                len(found),
                holes=holes,
            )
        else:
            # Translators: "It" is the guess, and "that many" is its marks.
            needs = _("To earn that many, it needs {pegs}.", pegs=context.say_pegs(found))
        return self._two_cards(heading, first, spaced(recalled, self._say_earned(own), needs))

    def _cards_that_rule_out(self) -> list[Card]:
        """Return cards on which the shared pegs earn so many marks that none is left for the found pegs."""
        context, own, other = self._context, self._own, self._other
        unshared = len(context.possible_among(other.claims))
        least = other.marks - unshared
        # Translators: This counts marks.
        rest = ngettext(
            "Its other pegs can earn at most one.", "Its other pegs can earn at most {number}.", unshared
        )
        first = spaced(self._say_earned(other), rest if unshared else _("Its other pegs can't earn any."))
        if self._is_exact:
            holes = any_of(holes_in(context.findings))
            # Translators: "None" is no exact mark.
            none_left = _("That leaves none for *hole {hole}*.", hole=holes)
            if len(context.findings) > 1:
                # Translators: "None" is no exact mark.
                none_left = _("None is left over.")
        elif spare := own.marks - least - len(context.certain_among(own.claims)):
            peg = context.say_symbols(context.findings)
            none_left = _(
                "That leaves at most {marks} for its other {peg} pegs.", marks=say_marks(spare), peg=peg
            )
        else:
            pegs = none_of(context.name_pegs_ruled_out(own.claims))
            none_left = _("That leaves no mark for {pegs}.", pegs=pegs)
        second = spaced(
            _("We saw that this part earns at least {marks}.", marks=self._say_marks(least)),
            self._say_earned(own),
            self._say_earners(context.certain_among(own.claims)),
            none_left,
        )
        heading = _("The shared part earns at least {marks}", marks=self._say_marks(least))
        opening, last = self._two_cards(heading, first, second)
        if self._is_exact and len(context.findings) > 1:
            last = last._replace(
                heading=_("*Guess {turn}* isn't right in *hole {holes}*", turn=own.turn, holes=holes)
            )
        return [opening, last]

    def _cards_that_suppose(self) -> list[Card]:
        """Return cards that rule a peg out of a hole: if it were there, its guess would earn too much."""
        context, table, own, other = self._context, self._context.table, self._own, self._other
        idea = table.opposite(context.found)
        tried = context._replace(
            known=table.learn(context.known, idea), found=CONTRADICTION, real=context.known
        )
        suppose, shared = say_idea(context.spelling, table.decode(idea)[0]), all_of(self._shared_holes)
        unshared = holes_in(tried.possible_among(other.claims))
        least = other.marks - len(unshared)
        right = holes_in(tried.certain_among(own.claims))
        # Translators: This counts exact marks.
        can_earn = unshared and ngettext(
            "*Hole {holes}* could earn only one.",
            "*Holes {holes}* could earn only {number}.",
            len(unshared),
            holes=all_of(unshared),
        )
        first = spaced(
            self._say_earned(other),
            _("Its peg in that hole would be wrong."),
            can_earn or "",
            # Translators: Those holes are the same in both guesses. This counts exact marks.
            ngettext(
                "So *holes {shared}*, the same in *guess {own}*, would earn at least one.",
                "So *holes {shared}*, the same in *guess {own}*, would earn at least {number}.",
                least,
                shared=shared,
                own=own.turn,
            ),
        )
        # Translators: {least} is like "two black marks".
        second = ngettext(
            "We saw that *guess {own}* would earn at least {least} in *holes {shared}*. "
            "Its *hole {holes}* would earn one more.",
            "We saw that *guess {own}* would earn at least {least} in *holes {shared}*. "
            "Its *holes {holes}* would earn {number} more.",
            len(right),
            own=own.turn,
            least=self._say_marks(least),
            shared=shared,
            holes=all_of(right),
        )
        # Translators: This counts exact marks. {total} is a bare number, from "two" up.
        too_many = ngettext(
            "That makes {total}, but it earned only one.",
            "That makes {total}, but it earned only {number}.",
            own.marks,
            total=in_words(least + len(right)),
        )
        cards = (
            self._card(without_stop(suppose), first, tried, (other.turn,)),
            self._card("", spaced(suppose, second, too_many), tried, (own.turn,)),
        )
        return [card._replace(supposed=tuple(table.to_facts(idea))) for card in cards]

    def _two_cards(self, heading: str, first: str, second: str) -> list[Card]:
        """Return a card for each guess, the `other` first. Both open with the part that is shared."""
        before, shared = self._context._replace(found=0), self._say_shared()
        return [
            self._card(heading, spaced(shared, first), before, (self._other.turn,)),
            self._card("", spaced(shared, second), self._context, (self._own.turn,)),
        ]

    def _card(self, heading: str, reason: str, context: CardContext, signed: tuple[int, ...]) -> Card:
        """Return a card with badges on the `signed` guesses, and the shared pegs ringed or in a picture."""
        turns, write_signs = self._clue.turns, exact_signs if self._is_exact else mark_signs
        # A bracket would span shared pegs and others alike.
        signs = tuple(sign for turn in signed for sign in write_signs(context, turn) if not sign.is_bracket)
        if self._is_exact:
            rings = tuple((turn, hole) for turn in turns for hole in self._shared_holes)
            return Card(heading, reason, turns, signs, rings)
        first, second = (
            draw_pegs(
                context.spelling,
                sorted((Counter(context.turns[turn - 1].guess) - self._shared_pegs).elements()),
                _("rest of guess {turn}", turn=turn),
            )
            for turn in turns
        )
        # Translators: A caption has very little room, under one peg or several. These are in both guesses.
        caption = pgettext("caption", "shared")
        shared = draw_pegs(context.spelling, sorted(self._shared_pegs.elements()), caption)
        return Card(heading, reason, turns, signs, picture=(first, shared, second))

    def _say_marks(self, count: int) -> Sentence:
        return say_exact(self._context.table.rules, count) if self._is_exact else say_marks(count)

    def _say_earned(self, side: _Side) -> Sentence:
        return say_earned([side.turn], self._say_marks(side.marks))

    def _say_shared(self) -> Sentence:
        turns = all_of(self._clue.turns)
        if not self._is_exact:
            pegs = self._context.say_pegs(peg_claims(self._shared_pegs))
            return _("*Guesses {turns}* share {pegs}.", turns=turns, pegs=pegs)
        return ngettext(
            "*Guesses {turns}* share the peg in *hole {holes}*.",
            "*Guesses {turns}* share pegs in *holes {holes}*.",
            len(self._shared_holes),
            turns=turns,
            holes=all_of(self._shared_holes),
        )

    def _say_earners(self, certain: list[Claim]) -> str:
        """Say which of a guess's unshared pegs are known to earn marks, or return "" if none is."""
        if not certain:
            return ""
        if self._is_exact:
            holes = all_of(holes_in(certain))
            # Translators: This counts exact marks.
            return ngettext(
                "*Hole {holes}* earns one.", "*Holes {holes}* earn {number}.", len(certain), holes=holes
            )
        count, pegs = len(certain), self._context.say_pegs(certain)
        return ngettext("One mark is for {pegs}.", "There are {number} marks for {pegs}.", count, pegs=pegs)
