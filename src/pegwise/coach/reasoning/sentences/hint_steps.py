"""Writes a chain of deductions as steps, each with its cards, its facts and the turns that it cites."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pegwise.coach.reasoning.claims import CONTRADICTION, Claims, claim_table, union
from pegwise.coach.reasoning.clues import Clue, SumClue, SumKind
from pegwise.coach.reasoning.deductions import Deduction, conflicting_claims
from pegwise.coach.reasoning.inferences import SearchedClaim, Supposition, is_about_exact_marks
from pegwise.coach.reasoning.sentences import signs
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.hint_cards import clue_cards, explain_clue, with_heading
from pegwise.coach.reasoning.sentences.phrases import join_clauses, say_claims, say_fact
from pegwise.coach.values.cards import Card, Ghost
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise, guess_numbers
from pegwise.wording.sentence import Sentence, spaced, worded

_SHARED_REASONS = {Technique.NO_MARKS: "no marks", Technique.NO_EXACT: "no exact marks"}
_SEARCH_REASON = "No short argument goes further, but the computer has checked every code."


class StepWriter:
    """Puts deductions from one game's turns into words."""

    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._table = spelling, turns, claim_table(spelling.rules)

    def write_steps(self, chain: Sequence[Deduction], known: Claims = 0) -> tuple[Step, ...]:
        """Return a chain's steps. Holes that are `known` already, or found on the way, show as ghosts."""
        table, steps = self._table, list[Step]()
        findings: list[Claims] = []
        proofs: list[set[int]] = []  # the turns that each step rests on, through the steps that it uses too
        for group in _group_by_shared_reason(chain):
            first = group[0]
            turns = tuple(sorted(number for link in group for number in link.inference.turns))
            uses = tuple(number for number, found in enumerate(findings, 1) if found & first.premises)
            cards = tuple(
                card if card.is_supposing else signs.with_earlier_findings(card, table, self._turns, known)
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
        code = "".join(self._table.symbols_by_hole(known).values())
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
        return with_heading(Card("", capitalise(reason), turns, tuple(sorted(signed))), context)

    def _cards_of(self, deduction: Deduction, is_supposing: bool = False) -> list[Card]:
        """Return the cards that explain one deduction, which may itself be part of a supposition."""
        table, inference, context = (
            self._table,
            deduction.inference,
            self._context_of(deduction, is_supposing),
        )
        if isinstance(inference, SearchedClaim):
            ghosts = signs.ghosts_of(table, deduction.found)
            return [with_heading(Card("", _SEARCH_REASON, ghosts=ghosts), context)]
        if isinstance(inference, Supposition):
            return list(self._supposition_cards(deduction, inference.supposed))
        *cards, last = clue_cards(inference, context, self._say_premises(deduction, is_supposing))
        return [*cards, signs.with_supporting_rows(last, table, self._turns, deduction.premises)]

    def _supposition_cards(self, deduction: Deduction, supposed: Claims) -> Iterator[Card]:
        """Yield a card for the supposed claim, cards for what follows, and a card for the contradiction."""
        ghosts = signs.ghosts_of(self._table, supposed)
        cards = [Card("Suppose " + self._say_claims(supposed), "See what follows.", ghosts=ghosts)]
        for link in deduction.inner_chain:
            if link.found != CONTRADICTION:
                cards += self._cards_of(link, is_supposing=True)
        ghosts_so_far: dict[int, Ghost] = {}
        for card in [*cards, self._contradiction_card(deduction, supposed)]:
            ghosts_so_far |= {ghost.hole: ghost for ghost in card.ghosts}
            yield card._replace(ghosts=tuple(sorted(ghosts_so_far.values())), is_supposing=True)

    def _contradiction_card(self, deduction: Deduction, supposed: Claims) -> Card:
        """Return a supposition's last card, which shows the clue that it breaks or claims that conflict."""
        heading, last = "So " + self._say_claims(deduction.found), deduction.inner_chain[-1]
        if last.found == CONTRADICTION:
            assert isinstance(last.inference, Clue)
            context = self._context_of(last, is_supposing=True)
            reason = "Otherwise " + explain_clue(last.inference, context)
            card = Card(heading, reason, shown=self._say_premises(last, is_supposing=True))
            return signs.with_signs(card, last.inference, context)
        others = (
            conflicting_claims(self._table, deduction.inner_chain, deduction.premises | supposed)
            & ~last.found
        )
        conflict = self._say_claims(others) if others else "the code has no repeats"
        return Card(heading, worded("Otherwise {}, yet {}.", self._say_claims(last.found), conflict))

    def _say_premises(self, deduction: Deduction, is_supposing: bool) -> Sentence:
        """Say `We know that...` of the premises that a card's signs show and its reason doesn't name."""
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
    """Yield the deductions of each step: a few from guesses with no marks or no exact marks, or else one."""
    for technique, links in groupby(chain, lambda link: link.technique):
        group, size = list(links), signs.MOST_ROWS if technique in _SHARED_REASONS else 1
        yield from (group[start : start + size] for start in range(0, len(group), size))
