"""Deductions as steps: their words, their facts and what they cite."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from pegwise.advice.facts import Fact
from pegwise.advice.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.reasoning.claims import CLASH, Claims, Says, sheet_of, union
from pegwise.reasoning.deductions import Deduction, clash_of
from pegwise.reasoning.misplaced import Misplaced
from pegwise.reasoning.moves import Searched, Supposition, counts_exact
from pegwise.reasoning.sums import Counts, Sum
from pegwise.reasoning.wording import adding, comparing, guesses, holes
from pegwise.reasoning.wording.grounds import Grounds
from pegwise.reasoning.wording.pegs import lit_pegs
from pegwise.reasoning.wording.phrases import clauses, joined, kind_of_symbol, spelled
from pegwise.wording.english import guess_numbers

LONGEST_STEP = 450  # characters. A step that would be longer leaves out what it can

_REASONS: dict[Counts, Callable[[Sum, Grounds], str]] = {
    Counts.EXACT: guesses.exact_marks,
    Counts.MARKS: guesses.marks,
    Counts.UNMATCHED: guesses.unmatched,
    Counts.PEGS: holes.full_house,
    Counts.HOLE: holes.last_symbol,
    Counts.PLACES: holes.last_holes,
    Counts.EXACT_CHANGE: comparing.exact_change,
    Counts.MARKS_CHANGE: comparing.marks_change,
    Counts.TOGETHER: adding.together,
}
_SHARED_REASONS = {Technique.NO_MARKS: "no marks", Technique.NO_EXACT: "no exact marks"}
_MOST_JOINED = 12  # findings in a step that joins several guesses


class Teller:
    def __init__(self, spelling: Spelling, turns: Turns) -> None:
        self._spelling, self._turns, self._sheet = spelling, turns, sheet_of(spelling.rules)

    def steps(self, chain: Sequence[Deduction]) -> tuple[Step, ...]:
        steps: list[Step] = []
        findings: list[Claims] = []
        proofs: list[set[int]] = []  # the turns that each step rests on, through the steps that it uses too
        for group in _sharing_a_reason(chain):
            first, turns = group[0], tuple(sorted(number for link in group for number in link.move.turns))
            uses = tuple(number for number, found in enumerate(findings, 1) if found & first.premises)
            findings.append(union(link.found for link in group))
            proofs.append(set(turns).union(*(proofs[number - 1] for number in uses)))
            facts = self._facts(findings[-1], tuple(sorted(proofs[-1])))
            pegs = sorted({peg for link in group for peg in lit_pegs(self._sheet, self._turns, link)})
            if len(group) == 1:
                text = self._text(first)
            else:
                reason = f"{guess_numbers(turns)} have {_SHARED_REASONS[first.technique]}"
                text = spelled(self._spelling, f"{reason}. So {self._said(findings[-1])}.")
            steps.append(Step(text, first.technique, turns, uses, facts, tuple(pegs)))
        return tuple(steps)

    def _facts(self, claims: Claims, cited: tuple[int, ...]) -> tuple[Fact, ...]:
        sheet = self._sheet
        return tuple(
            fact._replace(text=spelled(self._spelling, f"{self._said(sheet.of_facts([fact]))}."), turns=cited)
            for fact in sheet.as_facts(claims)
        )

    def _text(self, deduction: Deduction) -> str:
        """The fullest wording that fits, or else the shortest."""
        for wording in self._wordings(deduction):
            if len(text := spelled(self._spelling, wording)) <= LONGEST_STEP:
                break
        return text

    def _wordings(self, deduction: Deduction) -> Iterator[str]:
        move, conclusion = deduction.move, self._conclusion(deduction)
        if isinstance(move, Searched):
            yield f"No short argument goes further, but the computer has checked every code: {conclusion}."
        elif isinstance(move, Supposition):
            for story in self._stories(deduction, move):
                yield f"Suppose {self._said(move.supposed)}. {story}. So that was wrong: {conclusion}."
        else:
            yield f"{self._reason(deduction, deduction.premises)}. So {conclusion}."
            yield f"{self._reason(deduction, 0)}. So, with what we know, {conclusion}."
            yield f"By {self._source(deduction)} and what we know, {conclusion}."

    def _stories(self, deduction: Deduction, move: Supposition) -> Iterator[str]:
        """With each link's premises; then without those just said, or said at all; then ever less."""
        chain = deduction.inner
        ending = [] if chain[-1].found == CLASH else [self._clash(deduction, move)]
        last_said = [move.supposed, *(link.found for link in chain[:-1])]
        supposed = [move.supposed] + [0] * len(chain[1:])
        for left_out in (supposed, last_said, [~deduction.premises] * len(chain), [CLASH] * len(chain)):
            sentences = []
            for link, claims in zip(chain, left_out, strict=True):
                reason = self._reason(link, link.premises & ~claims, is_supposed=True)
                sentences.append(
                    f"But {reason}" if link.found == CLASH else f"{reason}. Then {self._conclusion(link)}"
                )
            yield ". ".join(sentences + ending)
        brief = [
            f"But that doesn't fit {self._source(link)}"
            if link.found == CLASH
            else f"By {self._source(link)}, {self._conclusion(link)}"
            for link in chain
        ]
        yield ". ".join(brief + ending)
        yield f"With what we know, that can't fit {guess_numbers(move.turns) if move.turns else 'the holes'}"

    def _clash(self, deduction: Deduction, move: Supposition) -> str:
        """For a chain that ends in claims which can't all be true."""
        sheet, chain = self._sheet, deduction.inner
        if others := clash_of(sheet, chain, deduction.premises | move.supposed) & ~chain[-1].found:
            return f"But {self._said(others)}"
        return "That can't all be true" if sheet.rules.repeats else "But the code has no repeats"

    def _said(self, claims: Claims) -> str:
        said = self._sheet.read(claims)
        # "At least" is odd of a symbol that fills the code.
        whole = [
            claim for claim in said if claim.says is Says.AT_LEAST and claim.number == self._sheet.rules.holes
        ]
        return joined(clauses(said + [claim._replace(says=Says.AT_MOST) for claim in whole]))

    def _conclusion(self, deduction: Deduction) -> str:
        """At most two reds, where two are known, is exactly two."""
        return self._said(self._sheet.pinned(deduction.found, self._sheet.learn(0, deduction.premises)))

    def _reason(self, deduction: Deduction, to_say: Claims, is_supposed: bool = False) -> str:
        move, sheet = deduction.move, self._sheet
        cited = tuple(self._turns[number - 1] for number in move.turns)
        is_house = isinstance(move, Sum) and move.counts is Counts.PEGS
        has_repeats = is_house or any(len(set(guess)) < len(guess) for guess, _ in cited)
        grounds = Grounds(
            sheet,
            cited,
            known=sheet.learn(0, deduction.premises),
            to_say=to_say,
            says_all=to_say == deduction.premises,
            minds_repeats=has_repeats and not (sheet.rules.repeats or counts_exact(move)),
            found=deduction.found,
            kind=kind_of_symbol(self._spelling),
            is_supposed=is_supposed,
        )
        if isinstance(move, Misplaced):
            return guesses.misplaced_marks(move, grounds)
        assert isinstance(move, Sum)
        return _REASONS[move.counts](move, grounds)

    def _source(self, deduction: Deduction) -> str:
        move = deduction.move
        if not move.turns:
            return "the holes that are left"
        kind = "exact " if counts_exact(move) else "misplaced " if isinstance(move, Misplaced) else ""
        return f"the {kind}marks of {guess_numbers(move.turns)}"


def _sharing_a_reason(chain: Sequence[Deduction]) -> Iterator[list[Deduction]]:
    """Guesses with no marks, or with no exact ones, are told together. Any other deduction stands alone."""
    for technique, links in groupby(chain, lambda link: link.technique):
        group: list[Deduction] = []
        for link in links:
            is_full = sum(each.found.bit_count() for each in (*group, link)) > _MOST_JOINED
            if group and (is_full or technique not in _SHARED_REASONS):
                yield group
                group = []
            group.append(link)
        yield group
