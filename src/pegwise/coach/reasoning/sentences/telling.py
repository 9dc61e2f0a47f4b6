"""Deductions as steps: their cards, their facts and what they cite."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pegwise.coach.reasoning.claims import CLASH, Claims, sheet_of, union
from pegwise.coach.reasoning.deductions import Deduction, clash_of
from pegwise.coach.reasoning.inferences import Searched, Supposition, counts_exact
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sentences.cards import cards_of, reason, with_heading
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sentences.phrases import fact_in_words, joined, statement
from pegwise.coach.reasoning.sentences.signs import MOST_ROWS, drawn, ghosts, with_known, with_witnesses
from pegwise.coach.reasoning.sums import Counts, Sum
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import Fact
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capital, guess_numbers
from pegwise.wording.sentence import Sentence, spaced, worded

_SHARED_REASONS = {Technique.NO_MARKS: "no marks", Technique.NO_EXACT: "no exact marks"}
_SEARCHED = "No short argument goes further, but the computer has checked every code."


class Teller:
    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._sheet = spelling, turns, sheet_of(spelling.rules)

    def steps(self, chain: Sequence[Deduction], known: Claims = 0) -> tuple[Step, ...]:
        """The holes that are `known` already, and those found on the way, are shown as ghosts."""
        steps: list[Step] = []
        findings: list[Claims] = []
        proofs: list[set[int]] = []  # the turns that each step rests on, through the steps that it uses too
        for group in _sharing_a_reason(chain):
            first, turns = (
                group[0],
                tuple(sorted(number for link in group for number in link.inference.turns)),
            )
            uses = tuple(number for number, found in enumerate(findings, 1) if found & first.premises)
            cards = tuple(
                card if card.is_supposing else with_known(card, self._sheet, self._turns, known)
                for card in (self._cards(first) if len(group) == 1 else [self._shared_card(group, turns)])
            )
            findings.append(union(link.found for link in group))
            known |= findings[-1]
            proofs.append(set(turns).union(*(proofs[number - 1] for number in uses)))
            facts = self._facts(findings[-1], tuple(sorted(proofs[-1])))
            steps.append(
                Step(spaced(*(card.words for card in cards)), first.technique, turns, uses, facts, cards)
            )
        return tuple(steps)

    def _facts(self, claims: Claims, cited: tuple[int, ...]) -> tuple[Fact, ...]:
        return tuple(
            replace(fact, text=fact_in_words(self._spelling, fact), turns=cited)
            for fact in self._sheet.as_facts(claims)
        )

    def _said(self, claims: Claims) -> Sentence:
        return statement(self._spelling, self._sheet.read(claims))

    def _grounds(self, deduction: Deduction, is_supposed: bool = False) -> Grounds:
        known = self._sheet.learn(0, deduction.premises)
        return Grounds(self._spelling, self._sheet, self._turns, known, deduction.found, is_supposed)

    def _shared_card(self, group: list[Deduction], turns: tuple[int, ...]) -> Card:
        grounds = self._grounds(group[0])._replace(found=union(link.found for link in group))
        signs = tuple(sign for link in group for card in self._cards(link) for sign in card.signs)
        have = worded("{} have {}.", guess_numbers(turns), _SHARED_REASONS[group[0].technique])
        return with_heading(Card("", capital(have), turns, tuple(sorted(set(signs)))), grounds)

    def _cards(self, deduction: Deduction, is_supposed: bool = False) -> list[Card]:
        inference, grounds = deduction.inference, self._grounds(deduction, is_supposed)
        if isinstance(inference, Searched):
            return [with_heading(Card("", _SEARCHED, ghosts=ghosts(self._sheet, deduction.found)), grounds)]
        if isinstance(inference, Supposition):
            return list(self._supposing(deduction, inference))
        *cards, last = cards_of(inference, grounds, self._premises(deduction, is_supposed))
        return [*cards, with_witnesses(last, self._turns, self._sheet.read(deduction.premises))]

    def _supposing(self, deduction: Deduction, inference: Supposition) -> Iterator[Card]:
        sheet, known, last = self._sheet, inference.supposed, deduction.inner[-1]
        cards = [Card("Suppose " + self._said(known), "See what follows.", ghosts=ghosts(sheet, known))]
        for link in deduction.inner:
            if link.found != CLASH:
                cards += self._cards(link, is_supposed=True)
        end = Card("So " + self._said(deduction.found))
        if last.found == CLASH:
            assert isinstance(last.inference, Sum | Misplaced)
            grounds = self._grounds(last, is_supposed=True)
            end = drawn(end, last.inference, grounds)._replace(shown=self._premises(last, is_supposed=True))
            cards.append(end._replace(reason="Otherwise " + reason(last.inference, grounds)))
        else:
            others = clash_of(sheet, deduction.inner, deduction.premises | known) & ~last.found
            but = self._said(others) if others else "the code has no repeats"
            cards.append(end._replace(reason=worded("Otherwise {}, yet {}.", self._said(last.found), but)))
        supposed = {ghost.hole: ghost for ghost in ghosts(sheet, known)}
        for card in cards:
            supposed |= {ghost.hole: ghost for ghost in card.ghosts}
            yield card._replace(ghosts=tuple(sorted(supposed.values())), is_supposing=True)

    def _premises(self, deduction: Deduction, is_supposed: bool) -> Sentence:
        """In words, what the signs show of the earlier findings. Some reasons name their premises anyway."""
        inference, sheet, claims = deduction.inference, self._sheet, deduction.premises
        if isinstance(inference, Sum) and inference.counts in (Counts.HOLE, Counts.PLACES):
            claims &= sheet.placings if inference.counts is Counts.PLACES else 0
        elif isinstance(inference, Sum) and not (inference.minus or deduction.found & inference.plus):
            claims = 0
        premises = [self._said(claims & ~sheet.given)] if claims & ~sheet.given else []
        if claims & sheet.given:
            premises.append("the code can't start with " + self._spelling.say("0"))
        guesses = [self._turns[number - 1].guess for number in inference.turns]
        is_house = isinstance(inference, Sum) and inference.counts is Counts.PEGS
        has_repeats = is_house or any(len(set(guess)) < len(guess) for guess in guesses)
        if has_repeats and not (sheet.rules.repeats or counts_exact(inference)):
            premises.append(Sentence("the code has no repeats"))
        start = "By now" if is_supposed else "We know that"
        return worded("{} {}.", start, joined(premises)) if premises else Sentence()


def _sharing_a_reason(chain: Sequence[Deduction]) -> Iterator[list[Deduction]]:
    """Guesses with no marks, or with no exact ones, are told together. Any other deduction stands alone."""
    for technique, links in groupby(chain, lambda link: link.technique):
        group, size = list(links), MOST_ROWS if technique in _SHARED_REASONS else 1
        yield from (group[start : start + size] for start in range(0, len(group), size))
