"""Writes a chain of deductions as steps, and shares each step among cards that have one reason each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pegwise.coach.reasoning.claims import CONTRADICTION, ClaimKind, Claims, claim_table, single_bits, union
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.deductions import Deduction, conflicting_claims
from pegwise.coach.reasoning.inferences import SearchedClaim, Supposition, is_about_exact_marks
from pegwise.coach.reasoning.sentences import hint_reasons_easy, hint_reasons_medium, signs
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.phrases import join_clauses, say_claims, say_fact
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise, guess_numbers, number_word
from pegwise.wording.sentence import Sentence, spaced, worded

_SHARED_REASONS = {Technique.NO_MARKS: "no marks", Technique.NO_EXACT: "no exact marks"}
_SEARCH_REASON = "No short argument goes further, but the computer has checked every code."
_LONGEST_CARD = 30  # words

_EXPLAINERS: dict[SumKind, Callable[[SumClue, CardContext], Sentence]] = {
    SumKind.EXACT: hint_reasons_easy.explain_exact_marks,
    SumKind.MARKS: hint_reasons_easy.explain_all_marks,
    SumKind.UNMATCHED: hint_reasons_easy.explain_unmatched_pegs,
    SumKind.PEGS: hint_reasons_easy.explain_full_house,
    SumKind.HOLE: hint_reasons_easy.explain_last_symbol,
    SumKind.PLACES: hint_reasons_easy.explain_last_holes,
    SumKind.EXACT_CHANGE: hint_reasons_medium.explain_comparison,
    SumKind.MARKS_CHANGE: hint_reasons_medium.explain_comparison,
    SumKind.TOGETHER: hint_reasons_medium.explain_added_marks,
}


class StepWriter:
    """Puts deductions from one game's turns into words."""

    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._table = spelling, turns, claim_table(spelling.rules)

    def write_steps(self, chain: Sequence[Deduction], known: Claims = 0) -> tuple[Step, ...]:
        """Put deductions into words, as steps. Holes `known` or deduced on the way show as faint pegs."""
        table, steps = self._table, list[Step]()
        findings: list[Claims] = []
        proofs: list[set[int]] = []  # the turns that each step rests on, through the steps that it uses too
        for group in _group_by_shared_reason(chain):
            first = group[0]
            turns = tuple(sorted(number for link in group for number in link.inference.turns))
            uses = tuple(number for number, found in enumerate(findings, 1) if found & first.premises)
            cards = tuple(
                signs.with_earlier_findings(card, table, self._turns, known)
                for card in (self._cards_of(first) if len(group) == 1 else [self._shared_card(group, turns)])
            )
            findings.append(union(link.found for link in group))
            known |= findings[-1]
            proofs.append(set(turns).union(*(proofs[number - 1] for number in uses)))
            facts = tuple(
                replace(fact, text=say_fact(self._spelling, fact), turns=tuple(sorted(proofs[-1])))
                for fact in table.to_facts(findings[-1])
            )
            text = spaced(*(card.words for card in cards))
            steps.append(Step(text, first.technique, turns, uses, facts, cards))
        return tuple(steps)

    def with_code_named(self, step: Step, known: Claims) -> Step:
        """Return the step with `The code is 1234.` at its end. Every hole must be `known`."""
        code = "".join(ghost[1] for ghost in signs.ghosts_of(self._table, known))
        ending = worded("The code is {}.", self._spelling.write(code))
        last_card = step.cards[-1]._replace(shown=spaced(step.cards[-1].shown, ending))
        return step._replace(text=spaced(step.text, ending), cards=(*step.cards[:-1], last_card))

    def _say_claims(self, claims: Claims) -> Sentence:
        return say_claims(self._spelling, self._table.decode(claims))

    def _context_of(self, deduction: Deduction, is_supposing: bool = False) -> CardContext:
        known = self._table.learn(0, deduction.premises)
        return CardContext(self._spelling, self._table, self._turns, known, deduction.found, is_supposing)

    def _shared_card(self, group: list[Deduction], turns: tuple[int, ...]) -> Card:
        """Return one card for several guesses that all have no marks, or all have no exact marks."""
        context = self._context_of(group[0])._replace(found=union(link.found for link in group))
        signed = {peg for link in group for card in self._cards_of(link) for peg in card.signs}
        reason = worded("{} have {}.", guess_numbers(turns), _SHARED_REASONS[group[0].technique])
        return _with_heading(Card("", capitalise(reason), turns, tuple(sorted(signed))), context)

    def _cards_of(self, deduction: Deduction, is_supposing: bool = False) -> list[Card]:
        """Return the cards that explain one deduction, which may itself be part of a supposition."""
        table, inference = self._table, deduction.inference
        context = self._context_of(deduction, is_supposing)
        if isinstance(inference, SearchedClaim):
            ghosts = signs.ghosts_of(table, deduction.found)
            return [_with_heading(Card("", _SEARCH_REASON), context)]
        if isinstance(inference, Supposition):
            return list(self._supposition_cards(deduction, inference.supposed))
        *cards, last = _clue_cards(inference, context, self._say_premises(deduction, is_supposing))
        return [*cards, signs.with_supporting_rows(last, table, self._turns, deduction.premises)]

    def _supposition_cards(self, deduction: Deduction, supposed: Claims) -> Iterator[Card]:
        """Yield a card for the supposed claim, cards for what follows, and a card for the contradiction."""
        ghosts = signs.ghosts_of(self._table, supposed)
        cards = [Card("Suppose " + self._say_claims(supposed), "See what follows.")]
        for link in deduction.inner_chain:
            if link.found != CONTRADICTION:
                cards += self._cards_of(link, is_supposing=True)
        for card in [*cards, self._contradiction_card(deduction, supposed)]:
            yield card

    def _contradiction_card(self, deduction: Deduction, supposed: Claims) -> Card:
        """Return a supposition's last card, which shows the clue that it breaks or claims that conflict."""
        heading, last = "So " + self._say_claims(deduction.found), deduction.inner_chain[-1]
        if last.found == CONTRADICTION:
            assert isinstance(last.inference, Clue)
            context = self._context_of(last, is_supposing=True)
            reason = "Otherwise " + _explain_clue(last.inference, context)
            card = Card(heading, reason, shown=self._say_premises(last, is_supposing=True))
            return signs.with_signs(card, last.inference, context)
        given = deduction.premises | supposed
        others = conflicting_claims(self._table, deduction.inner_chain, given) & ~last.found
        conflict = self._say_claims(others) if others else "the code has no repeats"
        return Card(heading, worded("Otherwise {}, yet {}.", self._say_claims(last.found), conflict))

    def _say_premises(self, deduction: Deduction, is_supposing: bool) -> Sentence:
        """Say `We know that...` of the earlier facts that a deduction uses and its reason doesn't name."""
        inference, table, claims = deduction.inference, self._table, deduction.premises
        if isinstance(inference, SumClue) and inference.kind in (SumKind.HOLE, SumKind.PLACES):
            claims &= table.placements if inference.kind is SumKind.PLACES else 0
        elif isinstance(inference, SumClue) and not (inference.minus or deduction.found & inference.plus):
            claims = 0
        clauses = [self._say_claims(deduced)] if (deduced := claims & ~table.given_by_rules) else []
        if claims & table.given_by_rules:
            clauses.append("the code can't start with " + self._spelling.say("0"))
        guesses = [self._turns[number - 1].guess for number in inference.turns]
        counts_all_pegs = isinstance(inference, SumClue) and inference.kind is SumKind.PEGS
        repeats_matter = counts_all_pegs or any(len(set(guess)) < len(guess) for guess in guesses)
        if repeats_matter and not (table.rules.repeats or is_about_exact_marks(inference)):
            clauses.append(Sentence("the code has no repeats"))
        start = "By now" if is_supposing else "We know that"
        return worded("{} {}.", start, join_clauses(clauses)) if clauses else Sentence()


def _group_by_shared_reason(chain: Sequence[Deduction]) -> Iterator[list[Deduction]]:
    """Yield the deductions one to a group, but join a few from guesses with no marks or no exact marks."""
    for technique, links in groupby(chain, lambda link: link.technique):
        group, size = list(links), signs.MOST_ROWS if technique in _SHARED_REASONS else 1
        yield from (group[start : start + size] for start in range(0, len(group), size))


def _explain_clue(clue: Clue, context: CardContext) -> Sentence:
    """Return the reason why a clue gives a card's findings. The reason may start in lower case."""
    if isinstance(clue, MisplacedClue):
        return hint_reasons_easy.explain_misplaced_marks(clue, context)
    return _EXPLAINERS[clue.kind](clue, context)


def _clue_cards(clue: Clue, context: CardContext, premises: str) -> list[Card]:
    """Return the cards that explain a clue's conclusions. `premises` states the earlier facts they use."""
    groups: dict[object, Claims] = {}
    for finding in single_bits(context.found):
        key = _reason_key(clue, context, finding)
        groups[key] = groups.get(key, 0) | finding
    cards = [card for found in groups.values() for card in _short_cards(clue, context._replace(found=found))]
    cards[0] = cards[0]._replace(shown=spaced(cards[0].shown, premises))
    if isinstance(clue, SumClue) and (opening := hint_reasons_medium.opening_card(clue, context)):
        cards.insert(0, signs.with_signs(opening, clue, context)._replace(signs=()))
    return cards


def _reason_key(clue: Clue, context: CardContext, finding: Claims) -> object:
    """Return a key that is equal for findings that have the same reason, and so can share a card."""
    kind, symbol, number = context.table.decode(finding)[0]
    if isinstance(clue, MisplacedClue):
        is_repeated = (context.found & context.table.placements_of[symbol]).bit_count() > 1
        return kind, symbol if is_repeated or (kind is ClaimKind.AT_MOST and number) else ""
    undecided = {claim.symbol for claim in context.possible_among(clue.plus & ~context.known)}
    is_about_one_symbol = clue.kind is SumKind.MARKS and len(undecided) == 1
    if is_about_one_symbol or hint_reasons_medium.is_simple_comparison(clue, context):
        return None
    own, other, surplus = clue.sides_for(finding)
    # With pegs to spare, each symbol is ruled in because the others fall short, and those differ for each.
    needed = len(context.certain_among(other)) + surplus
    has_spare = finding & own and len(context.possible_among(own)) > needed
    return own, kind, symbol if has_spare else ""


def _short_cards(clue: Clue, context: CardContext) -> Iterator[Card]:
    """Yield one card for the conclusions or, if it would be too long, several, each on fewer symbols."""
    reason = capitalise(_explain_clue(clue, context))
    card = _with_heading(signs.with_signs(Card("", reason), clue, context), context)
    symbols = context.found_symbols
    if card.word_count <= _LONGEST_CARD or len(symbols) == 1:
        yield card
        return
    first_half = context.found & union(map(context.table.claims_about, symbols[: len(symbols) // 2]))
    for half in (first_half, context.found & ~first_half):
        yield from _short_cards(clue, context._replace(found=half))


def _with_heading(card: Card, context: CardContext) -> Card:
    """Return the card with its conclusions as its heading. Many "not in this hole" ones are summed up."""
    table, findings = context.table, context.findings
    # At most two reds, where two are known, is exactly two.
    claims = table.decode(table.with_exact_counts(context.found, context.known))
    heading, shown = say_claims(context.spelling, claims, is_heading=not context.is_supposing), Sentence()
    are_all_denials = not context.found & ~table.denials
    if are_all_denials and len(findings) > 2 and len(context.found_symbols) > 1:
        shown = worded("That is, {}.", heading)
        guesses = [context.turns[turn - 1].guess for turn in card.turns]
        if any(guess[hole - 1] == symbol for _, symbol, hole in findings for guess in guesses):
            signed = 4
            heading = Sentence(f"none of these {number_word(signed)} is in the right hole")
        else:
            heading = worded("{} can only be where they stand", context.say_found_symbols())
    heading = "Then " + heading if context.is_supposing else capitalise(heading)
    return card._replace(heading=heading, shown=shown)
