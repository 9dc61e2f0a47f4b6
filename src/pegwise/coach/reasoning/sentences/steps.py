"""Writes a chain of deductions as steps, and shares each step among cards that have one reason each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pegwise.coach.reasoning.claims import CONTRADICTION, ClaimKind, Claims, claim_table, single_bits, union
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.deductions import (
    Deduction,
    as_supposition,
    conflicting_claims,
    narrowed_to,
    premises_behind,
    with_extra_findings,
)
from pegwise.coach.reasoning.inferences import SearchedClaim, Supposition
from pegwise.coach.reasoning.sentences import comparisons, counts, misplaced, one_guess, overlaps, places
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import Mood, holes_in, say_claims, say_fact, say_idea
from pegwise.coach.reasoning.sentences.nudges import nudge_card
from pegwise.coach.reasoning.sentences.pictures import draw_claims, draw_pegs
from pegwise.coach.reasoning.sentences.premises import names_its_premises, with_earlier_line, with_premises
from pegwise.coach.values.cards import LONGEST_CARD, Card, PegGroup
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, ngettext, pgettext
from pegwise.wording.sentence import Sentence, spaced, without_stop

_MOST_ROWS = 3  # that are told together; more might not all be in view
_LONGEST_NUDGE = 32  # words, which leaves room for a remark on where it leads
_TOLD_TOGETHER = {Technique.NO_MARKS: one_guess.no_marks_card, Technique.NO_EXACT: one_guess.no_exact_card}
_WRITERS: dict[SumKind, Callable[[SumClue, CardContext], Card]] = {
    SumKind.EXACT: one_guess.exact_marks_card,
    SumKind.MARKS: one_guess.all_marks_card,
    **dict.fromkeys(counts.KINDS, counts.count_card),
    SumKind.HOLE: places.last_symbol_card,
    SumKind.PLACES: places.last_holes_card,
}


class StepWriter:
    """Puts deductions from one game's turns into words."""

    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._table = spelling, turns, claim_table(spelling.rules)

    def write_steps(self, chain: Sequence[Deduction]) -> tuple[Step, ...]:
        steps: list[Step] = []
        findings: list[Claims] = []
        proofs: list[set[int]] = []  # the turns that each step rests on, through the steps that it uses too
        for group in _group_by_shared_reason(chain):
            first = group[0]._replace(found=union(link.found for link in group))
            turns = tuple(sorted(number for link in group for number in link.inference.turns))
            uses = tuple(number for number, found in enumerate(findings, 1) if found & first.premises)
            findings.append(first.found)
            proofs.append(set(turns).union(*(proofs[number - 1] for number in uses)))
            facts = tuple(
                replace(fact, text=say_fact(self._spelling, fact), turns=tuple(sorted(proofs[-1])))
                for fact in self._table.to_facts(first.found)
            )
            cards = tuple(self._cards_of(first, turns))
            text = spaced(*(card.words for card in cards))
            steps.append(Step(text, first.technique, turns, uses, facts, cards))
        return tuple(steps)

    def write_nudge(self, deduction: Deduction) -> Card:
        """Return the card that says where to look for a deduction, with the earlier facts that it needs."""
        context = self._context_of(deduction)
        nudge = nudge_card(deduction.inference, context)
        named = with_earlier_line(nudge, context, deduction.premises)
        if len(nudge.turns) == 1 and names_its_premises(deduction.inference, context):
            return named._replace(earlier="")
        if named.word_count <= _LONGEST_NUDGE or not named.premises:
            return named
        return named._replace(
            earlier=_("Found earlier:"),
            picture=self._draw(deduction.premises),
            picture_words=self._say(deduction.premises),
        )

    def write_cases(self, codes: Sequence[str], holes: Claims) -> Step:
        """Return a step that shows the few `codes` that fit, and the `holes` in which they all agree."""
        facts, turns = tuple(self._table.to_facts(holes)), tuple(range(1, len(self._turns) + 1))
        reason = ngettext(
            "The computer tried every code. Only these codes fit the marks. Look at *hole {holes}* in each.",
            "The computer tried every code. Only these codes fit the marks. Look at *holes {holes}* in each.",
            len(facts),
            holes=all_of(holes_in(self._table.decode(holes))),
        )
        # Translators: This caption is under a code that fits all the marks.
        picture = tuple(draw_pegs(self._spelling, code, pgettext("caption", "fits")) for code in codes)
        words = _("These codes fit: {codes}.", codes=all_of(map(self._spelling.write, codes)))
        card = Card(without_stop(self._say(holes)), reason, picture=picture, facts=facts, picture_words=words)
        return Step(card.words, Technique.SEARCH, turns, (), facts, (card,))

    def with_code_named(self, step: Step, known: Claims) -> Step:
        """Return the step with `The code is 1234.` at its end. Every hole must be `known`."""
        placed = sorted(self._table.decode(known & self._table.placements), key=lambda claim: claim.number)
        code = self._spelling.write("".join(claim.symbol for claim in placed))
        ending = _("The code is {code}.", code=code)
        last_card = step.cards[-1]._replace(shown=spaced(step.cards[-1].shown, ending))
        return step._replace(text=spaced(step.text, ending), cards=(*step.cards[:-1], last_card))

    def _say(self, claims: Claims, mood: Mood = Mood.FACT) -> Sentence:
        return say_claims(self._spelling, self._table.decode(claims), mood)

    def _context_of(self, deduction: Deduction, real: Claims | None = None) -> CardContext:
        """Return what a deduction's card is written from. In a supposition, only `real` premises hold."""
        known = self._table.learn(0, deduction.premises)
        real_known = None if real is None else self._table.learn(0, deduction.premises & real)
        return CardContext(self._spelling, self._table, self._turns, known, deduction.found, real_known)

    def _cards_of(self, deduction: Deduction, turns: tuple[int, ...]) -> Iterator[Card]:
        """Yield the cards of one step, which rests on these turns."""
        inference, found = deduction.inference, deduction.found
        if write := _TOLD_TOGETHER.get(deduction.technique):
            yield self._with_conclusion(write(self._context_of(deduction), turns), found)
        elif isinstance(inference, SearchedClaim):
            reason = _(
                "No simple step is left, so the computer tried every code. All that fit the marks agree."
            )
            yield self._with_conclusion(Card("", reason, picture=self._draw(found)), found)
        elif isinstance(inference, Supposition):
            yield from self._supposition_cards(deduction, inference.supposed)
        else:
            for part in self._split_by_reason(inference, deduction):
                yield from self._clue_cards(inference, part)

    def _clue_cards(self, clue: Clue, deduction: Deduction) -> Iterator[Card]:
        """Yield the one or two cards of a deduction whose findings have one reason."""
        context = self._context_of(deduction)
        if isinstance(clue, SumClue) and clue.kind in comparisons.KINDS:
            # Following an idea through one guess at a time is easier than comparing, wherever it will do.
            is_swap = comparisons.is_single_swap(clue, context)
            is_hard = comparisons.needs_supposition(clue, context) and not is_swap
            if is_hard and (easier := as_supposition(self._table, self._turns, deduction)):
                yield from self._supposition_cards(easier, self._table.opposite(deduction.found))
                return
            cards = comparisons.Comparison(clue, context).cards()
        elif isinstance(clue, SumClue) and clue.kind is SumKind.TOGETHER and clue.plus:
            cards = overlaps.overlap_cards(clue, context)
        else:
            cards = [(_reason_card(clue, context), deduction.premises)]
        for number, (card, used) in enumerate(cards, 1):
            headed = self._with_conclusion(card, deduction.found) if number == len(cards) else card
            yield with_premises(headed, clue, context, premises_behind(self._table, deduction, used))

    def _split_by_reason(self, clue: Clue, deduction: Deduction) -> list[Deduction]:
        """Split a deduction into parts, each of whose findings have one reason and fit one heading."""
        if isinstance(clue, SumClue):
            deduction = _with_all_that_must_hold(clue, self._context_of(deduction), deduction)
        context, groups = self._context_of(deduction), dict[object, Claims]()
        for finding in single_bits(deduction.found):
            key = _reason_key(clue, context, finding)
            groups[key] = groups.get(key, 0) | finding
        return [narrowed_to(self._table, deduction, found) for found in groups.values()]

    def _with_conclusion(self, card: Card, found: Claims) -> Card:
        """Return the card with the facts that it proves, which are its heading unless it has a better."""
        heading = card.heading or without_stop(self._say(found))
        return card._replace(heading=heading, facts=tuple(self._table.to_facts(found)))

    def _supposition_cards(self, deduction: Deduction, idea: Claims) -> Iterator[Card]:
        """Yield a card for the idea, cards for what would follow, and a card for the contradiction."""
        table, real, supposed = self._table, deduction.premises, idea
        suppose = say_idea(self._spelling, table.decode(idea)[0])
        picture = self._draw(idea)[0]._replace(caption=_("just an idea"))
        reason = _("Let's try this idea. If it leads to something impossible, the idea is wrong.")
        yield Card(without_stop(suppose), reason, picture=(picture,), supposed=tuple(table.to_facts(idea)))
        for link in deduction.inner_chain:
            assert isinstance(link.inference, Clue)
            if link.found == CONTRADICTION:
                card = _reason_card(link.inference, self._context_of(link, real))
                break
            for part in self._split_by_reason(link.inference, link):
                supposed |= part.found
                card = _reason_card(link.inference, self._context_of(part, real))
                heading = card.heading or without_stop(self._say(part.found, Mood.FOLLOWS))
                yield self._under_idea(card._replace(heading=heading), part, real, idea, supposed)
        else:
            link = link._replace(premises=conflicting_claims(table, deduction.inner_chain, real | idea))
            # Translators: "Those" are statements about the code.
            card = Card("", _("Those can't all be true."), picture=self._draw(link.premises))
        yield self._under_idea(self._with_conclusion(card, deduction.found), link, real, idea, supposed)

    def _under_idea(self, card: Card, link: Deduction, real: Claims, idea: Claims, supposed: Claims) -> Card:
        """Return a card of a supposition with the idea first, and then what it led to that the card needs."""
        table, context = self._table, self._context_of(link, real)
        followed = 0 if names_its_premises(link.inference, context) else link.premises & ~real & ~idea
        suppose = say_idea(self._spelling, table.decode(idea)[0])
        card = card._replace(supposed=tuple(table.to_facts(supposed)))
        seen = self._say(followed, Mood.FOLLOWED)
        # The less room the reason leaves, the more is drawn and not written.
        versions = (
            card._replace(reason=spaced(suppose, seen, card.reason)),
            card._replace(
                reason=spaced(suppose, card.reason),
                picture=card.picture or self._draw(followed),
                picture_words=seen,
            ),
            card._replace(
                picture=card.picture or self._draw(idea | followed), picture_words=spaced(suppose, seen)
            ),
        )
        whole = next((version for version in versions if version.word_count <= LONGEST_CARD), versions[-1])
        return with_premises(whole, link.inference, context, link.premises & real)

    def _draw(self, claims: Claims) -> tuple[PegGroup, ...]:
        return tuple(draw_claims(self._spelling, self._table.decode(claims)))


def _reason_card(clue: Clue, context: CardContext) -> Card:
    """Return the card with the reason for a clue's findings, as yet without premises or a conclusion."""
    if isinstance(clue, MisplacedClue):
        return misplaced.misplaced_marks_card(clue, context)
    return _WRITERS[clue.kind](clue, context)


def _with_all_that_must_hold(clue: SumClue, context: CardContext, deduction: Deduction) -> Deduction:
    """Return the deduction with every peg that its reason names as needed, or the heading would differ."""
    own, *_rest = clue.sides_for(deduction.found)
    return with_extra_findings(context.table, deduction, own) if deduction.found & own else deduction


def _group_by_shared_reason(chain: Sequence[Deduction]) -> Iterator[list[Deduction]]:
    """Yield the deductions one to a group, but join a few from guesses with no marks or no exact marks."""
    for technique, links in groupby(chain, lambda link: link.technique):
        group, size = list(links), _MOST_ROWS if technique in _TOLD_TOGETHER else 1
        yield from (group[start : start + size] for start in range(0, len(group), size))


def _reason_key(clue: Clue, context: CardContext, finding: Claims) -> object:
    """Return a key that is equal for findings that have the same reason, and so can share a card."""
    table = context.table
    kind, symbol, number = table.decode(finding)[0]
    is_count_of_several = number > {ClaimKind.AT_LEAST: 1, ClaimKind.AT_MOST: 0}.get(kind, number)
    if isinstance(clue, MisplacedClue):
        is_long = is_count_of_several or kind is ClaimKind.NOT_IN_HOLE or clue.mark.misplaced
        return kind, symbol if is_long else ""
    if comparisons.is_single_swap(clue, context):
        return symbol if is_count_of_several else None
    both_bounds = table.at_least(symbol, number) | table.at_most(symbol, number)
    if clue.kind is SumKind.MARKS and number and not both_bounds & ~context.found:
        return symbol
    if comparisons.needs_supposition(clue, context._replace(found=finding)):
        return finding
    own, other, surplus = clue.sides_for(finding)
    # With pegs to spare, each symbol is ruled in because the others fall short, and those differ for each.
    spare = len(context.possible_among(own)) - len(context.certain_among(other)) - surplus
    is_alone = spare > 0 if finding & own else is_count_of_several
    return own, kind, symbol if is_alone else ""
