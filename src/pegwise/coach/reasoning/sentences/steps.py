"""Writes a chain of deductions as steps, and shares each step among cards that have one reason each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pegwise.coach.reasoning.claims import CONTRADICTION, ClaimKind, Claims, claim_table, single_bits, union
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.deductions import Deduction, conflicting_claims, narrowed_to
from pegwise.coach.reasoning.inferences import SearchedClaim, Supposition
from pegwise.coach.reasoning.sentences import comparisons, counts, one_guess, places
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import say_claims, say_fact, say_idea
from pegwise.coach.reasoning.sentences.nudges import nudge_card
from pegwise.coach.values.cards import LONGEST_CARD, Card, PegGroup
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import Sentence, spaced, without_stop

_MOST_ROWS = 3  # that are told together; more might not all be in view
_TOLD_TOGETHER = {Technique.NO_MARKS: one_guess.no_marks_card, Technique.NO_EXACT: one_guess.no_exact_card}
_WRITERS: dict[SumKind, Callable[[SumClue, CardContext], Card]] = {
    SumKind.EXACT: one_guess.exact_marks_card,
    SumKind.MARKS: one_guess.all_marks_card,
    SumKind.UNMATCHED: counts.count_card,
    SumKind.PEGS: counts.count_card,
    SumKind.TOGETHER: counts.count_card,
    SumKind.HOLE: places.last_symbol_card,
    SumKind.PLACES: places.last_holes_card,
    SumKind.EXACT_CHANGE: comparisons.exact_comparison_card,
    SumKind.MARKS_CHANGE: comparisons.marks_comparison_card,
}


class StepWriter:
    """Puts deductions from one game's turns into words."""

    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._table = spelling, turns, claim_table(spelling.rules)

    def write_steps(self, chain: Sequence[Deduction]) -> tuple[Step, ...]:
        """Put deductions into words, as steps."""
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
            cards = tuple(part for card in self._cards_of(first, turns) for part in self._split_if_long(card))
            steps.append(
                Step(spaced(*(card.words for card in cards)), first.technique, turns, uses, facts, cards)
            )
        return tuple(steps)

    def write_nudge(self, deduction: Deduction) -> Card:
        """Return the card that says where to look for a deduction, with the earlier facts that it needs."""
        nudge = nudge_card(deduction.inference, self._context_of(deduction))
        named = self._with_premises(nudge, deduction)
        return named if named.word_count <= LONGEST_CARD * 2 // 3 else nudge

    def write_cases(self, codes: Sequence[str], holes: Claims) -> Step:
        """Return a step that shows the few `codes` that fit, and the `holes` in which they all agree."""
        context = CardContext(self._spelling, self._table, self._turns, 0, holes)
        facts, turns = tuple(self._table.to_facts(holes)), tuple(range(1, len(self._turns) + 1))
        reason = ngettext(
            "The computer has tried every code, and only those shown fit all the marks. They agree in that hole.",
            "The computer has tried every code, and only those shown fit all the marks. They agree in those holes.",
            len(facts),
        )
        picture = tuple(context.draw_pegs(code, _("fits")) for code in codes)
        shown = _("They are {codes}.", codes=all_of(map(self._spelling.write, codes)))
        card = Card(without_stop(self._say(holes)), reason, picture=picture, facts=facts, shown=shown)
        return Step(card.words, Technique.SEARCH, turns, (), facts, (card,))

    def with_code_named(self, step: Step, known: Claims) -> Step:
        """Return the step with `The code is 1234.` at its end. Every hole must be `known`."""
        placed = sorted(self._table.decode(known & self._table.placements), key=lambda claim: claim.number)
        ending = _(
            "The code is {code}.", code=self._spelling.write("".join(claim.symbol for claim in placed))
        )
        last_card = step.cards[-1]._replace(shown=spaced(step.cards[-1].shown, ending))
        return step._replace(text=spaced(step.text, ending), cards=(*step.cards[:-1], last_card))

    def _say(self, claims: Claims, *, is_supposed: bool = False) -> Sentence:
        return say_claims(self._spelling, self._table.decode(claims), is_supposed=is_supposed)

    def _context_of(self, deduction: Deduction, real: Claims | None = None) -> CardContext:
        """Return what a deduction's card is written from. In a supposition, only `real` premises hold."""
        known = self._table.learn(0, deduction.premises)
        real_known = None if real is None else self._table.learn(0, deduction.premises & real)
        return CardContext(self._spelling, self._table, self._turns, known, deduction.found, real_known)

    def _cards_of(self, deduction: Deduction, turns: tuple[int, ...]) -> Iterator[Card]:
        """Yield the cards of one step, which rests on these turns."""
        inference, context = deduction.inference, self._context_of(deduction)
        if write := _TOLD_TOGETHER.get(deduction.technique):
            yield self._with_conclusion(write(context, turns), deduction.found)
        elif isinstance(inference, SearchedClaim):
            reason = _(
                "No short reason is left, so the computer tried every code. This is true of each one that fits."
            )
            card = Card("", reason, picture=(self._draw_claim(deduction.found, _("proved by the computer")),))
            yield self._with_conclusion(card, deduction.found)
        elif isinstance(inference, Supposition):
            yield from self._supposition_cards(deduction, inference.supposed)
        else:
            for part in self._split_by_reason(inference, deduction):
                *opening, last = (self._with_premises(card, part) for card in self._write(inference, part))
                yield from (*opening, self._with_conclusion(last, part.found))

    def _write(self, clue: Clue, deduction: Deduction, real: Claims | None = None) -> list[Card]:
        """Return the one or two cards that give a clue's reason, as yet without premises and conclusion."""
        context = self._context_of(deduction, real)
        if isinstance(clue, MisplacedClue):
            return [one_guess.misplaced_marks_card(clue, context)]
        if not context.is_contradiction and (write := _TOLD_TOGETHER.get(deduction.technique)):
            return [write(context, clue.turns)]
        if clue.kind is SumKind.EXACT_CHANGE and comparisons.needs_supposition(clue, context):
            return comparisons.supposed_comparison_cards(clue, context)
        return [_WRITERS[clue.kind](clue, context)]

    def _split_by_reason(self, clue: Clue, deduction: Deduction) -> list[Deduction]:
        """Split a deduction into parts, each of whose findings have one reason and fit one heading."""
        context, groups = self._context_of(deduction), dict[object, Claims]()
        for finding in single_bits(deduction.found):
            key = _reason_key(clue, context, finding)
            groups[key] = groups.get(key, 0) | finding
        return [narrowed_to(self._table, deduction, found) for found in groups.values()]

    def _with_conclusion(self, card: Card, found: Claims) -> Card:
        """Return the card with the facts that it proves, which are its heading unless it has a better."""
        heading = card.heading or without_stop(self._say(found))
        return card._replace(heading=heading, facts=tuple(self._table.to_facts(found)))

    def _with_premises(self, card: Card, deduction: Deduction, real: Claims = CONTRADICTION) -> Card:
        """Return the card with the earlier facts, and the rules of the board, that its reason leans on."""
        table, premises = self._table, deduction.premises & real
        found_earlier = premises & ~table.given_by_rules
        sentences = [
            _("The code can't start with {zero}.", zero=self._spelling.say("0"))
            if premises != found_earlier
            else "",
            _("The code has no repeats.") if self._do_repeats_matter(deduction) else "",
            _("Found earlier: {facts}", facts=self._say(found_earlier)) if found_earlier else "",
        ]
        return card._replace(earlier=spaced(*sentences), premises=tuple(table.to_facts(found_earlier)))

    def _do_repeats_matter(self, deduction: Deduction) -> bool:
        """Return whether a deduction may need the rule that the code has no repeats."""
        table, inference = self._table, deduction.inference
        if table.rules.repeats:
            return False
        kind = inference.kind if isinstance(inference, SumClue) else None
        fills_holes = kind in (SumKind.PEGS, SumKind.UNMATCHED, SumKind.TOGETHER) or kind is None
        guesses = [self._turns[number - 1].guess for number in inference.turns]
        has_repeats = any(len(set(guess)) < len(guess) for guess in guesses)
        return fills_holes or has_repeats or bool(deduction.premises & table.placements)

    def _split_if_long(self, card: Card) -> list[Card]:
        """Return the card or, if it has too many words, one on its earlier facts and then the rest of it."""
        if card.word_count <= LONGEST_CARD or not card.premises:
            return [card]
        premises = union(map(self._table.from_fact, card.premises))
        picture = tuple(self._draw_fact_groups(premises))
        reminder = Card(
            _("Remember what we found earlier"), self._say(premises), picture=picture, premises=card.premises
        )
        return [reminder, card._replace(earlier="")]

    def _draw_fact_groups(self, claims: Claims) -> Iterator[PegGroup]:
        """Yield a picture of some claims: a group of pegs for each hole, and for what is in or out."""
        context = CardContext(self._spelling, self._table, self._turns, 0, 0)
        groups: dict[tuple[str, bool], str] = {}
        for kind, symbol, number in sorted(
            self._table.decode(claims), key=lambda claim: (claim.kind, claim.number)
        ):
            caption, pegs = {
                ClaimKind.IN_HOLE: (_("hole {hole}", hole=number), symbol),
                ClaimKind.NOT_IN_HOLE: (_("not in hole {hole}", hole=number), symbol),
                ClaimKind.AT_LEAST: (_("in the code"), symbol * number),
                ClaimKind.AT_MOST: (_("at most"), symbol * number)
                if number
                else (_("not in the code"), symbol),
            }[kind]
            key = caption, kind is ClaimKind.NOT_IN_HOLE or (kind, number) == (ClaimKind.AT_MOST, 0)
            groups[key] = groups.get(key, "") + pegs
        for (label, is_ruled_out), symbols in groups.items():
            yield context.draw_pegs(symbols, label, is_ruled_out=is_ruled_out)

    def _draw_claim(self, claim: Claims, caption: str) -> PegGroup:
        return next(self._draw_fact_groups(claim))

    def _supposition_cards(self, deduction: Deduction, idea: Claims) -> Iterator[Card]:
        """Yield a card for the idea, cards for what would follow, and a card for the contradiction."""
        table, real, supposed = self._table, deduction.premises, idea
        suppose = say_idea(self._spelling, table.decode(idea)[0])

        def under_the_idea(card: Card, link: Deduction) -> Card:
            followed = self._say(link.premises & ~real & ~idea, is_supposed=True)
            card = self._with_premises(card, link, real)
            return card._replace(
                reason=spaced(suppose, followed, card.reason), supposed=tuple(table.to_facts(supposed))
            )

        reason = _("This is only an idea to try. Could the marks still be right?")
        yield Card(
            without_stop(suppose),
            reason,
            picture=tuple(self._draw_fact_groups(idea)),
            supposed=tuple(table.to_facts(idea)),
        )
        *links, last = deduction.inner_chain
        for link in links if last.found == CONTRADICTION else deduction.inner_chain:
            assert isinstance(link.inference, Clue)
            for part in self._split_by_reason(link.inference, link):
                supposed |= part.found
                (card,) = self._write(link.inference, part, real)
                yield under_the_idea(card, part)._replace(
                    heading=without_stop(self._say(part.found, is_supposed=True))
                )
        if last.found == CONTRADICTION:
            assert isinstance(last.inference, Clue)
            (card,) = self._write(last.inference, last, real)
        else:
            last = last._replace(premises=conflicting_claims(table, deduction.inner_chain, real | idea))
            card = Card(
                "", _("Those can't all be true."), picture=tuple(self._draw_fact_groups(last.premises))
            )
        yield self._with_conclusion(under_the_idea(card, last), deduction.found)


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
        return kind, symbol if is_count_of_several or kind is ClaimKind.NOT_IN_HOLE else ""
    if clue.kind in (SumKind.EXACT_CHANGE, SumKind.MARKS_CHANGE) and comparisons.is_single_swap(
        clue, context
    ):
        return None
    both_bounds = table.at_least(symbol, number) | table.at_most(symbol, number)
    if clue.kind is SumKind.MARKS and number and not both_bounds & ~context.found:
        return symbol
    if comparisons.needs_supposition(clue, context._replace(found=finding)):
        return finding
    own, other, surplus = clue.sides_for(finding)
    # With pegs to spare, each symbol is ruled in because the others fall short, and those differ for each.
    has_spare = (
        finding & own and len(context.possible_among(own)) > len(context.certain_among(other)) + surplus
    )
    return own, kind, symbol if has_spare or is_count_of_several else ""
