"""Facts about the code, each with turns that prove it and of which none can be left out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pegwise.coach.answers.evidence import ONE_SEARCH, SMALL_BOARD, Cited, Evidence
from pegwise.coach.reasoning.sentences.phrases import fact_in_words, proof
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.proof import UNLIMITED, find_code
from pegwise.wording.sentence import spaced

Proof = tuple[Fact, Cited]

_SAMPLE = 40  # fitting codes, which dismiss most false claims without a search
_SHORT_PROOFS = 12_000_000  # work, for trying every few turns
_LONG_PROOFS = 20_000_000  # work, for whittling down all the turns


def _simple_claims(rules: Rules) -> list[Fact]:
    """Every bound on a symbol's count and every claim on a hole, the most telling first."""
    most, holes = most_of_a_symbol(rules), range(1, rules.holes + 1)
    claims: list[Fact] = [CountFact(key, 0, 0) for key in rules.symbols]
    claims += [HoleFact(key, hole, True) for hole in holes for key in rules.symbols]
    claims += [CountFact(key, least, most) for least in range(most, 0, -1) for key in rules.symbols]
    claims += [HoleFact(key, hole, False) for hole in holes for key in rules.symbols]
    claims += [CountFact(key, 0, bound) for bound in range(1, most) for key in rules.symbols]
    has_every_symbol = not rules.repeats and len(rules.symbols) == rules.holes
    return [claim for claim in claims if isinstance(claim, HoleFact)] if has_every_symbol else claims


def _is_dull(claim: Fact) -> bool:
    """That red is in the code at most three times is easy to prove, and little help."""
    return isinstance(claim, CountFact) and claim.at_least == 0 and claim.at_most > 1


def _follows_from(rules: Rules, known: Sequence[Fact], claim: Fact) -> bool:
    finding = find_code(rules, (), meeting=known, breaking=claim, work=ONE_SEARCH)
    return finding.is_settled and not finding.code


def all_facts(spelling: Spelling, turns: Turns) -> tuple[Fact, ...]:
    """Each symbol's narrowest count, then each hole that is known, then what the others are not."""
    rules = spelling.rules
    evidence = Evidence(rules, turns, solver.fitting(rules, turns, _SAMPLE).codes)
    claims = [claim for claim in _simple_claims(rules) if evidence.may_prove(claim)]
    proofs = _proofs(evidence, [claim for claim in claims if isinstance(claim, CountFact) or claim.holds])
    counts = [*_counts(evidence, proofs)]
    places = [(claim, cited) for claim, cited in proofs.items() if isinstance(claim, HoleFact)]
    known = [claim for claim, _ in counts + places]
    denials = [
        claim for claim in claims if isinstance(claim, HoleFact) and not _follows_from(rules, known, claim)
    ]
    others = _proofs(evidence, [claim for claim in denials if not claim.holds]).items()
    telling_first = sorted([*counts, *places, *others], key=lambda found: _is_dull(found[0]))
    return tuple(as_fact(spelling, turns, *found) for found in telling_first)


def _proofs(evidence: Evidence, claims: list[Fact]) -> dict[Fact, Cited]:
    """As many of the claims as can be proved, each from as few turns as can be found."""
    is_small = evidence.rules.size <= SMALL_BOARD
    if is_small:
        evidence.work = UNLIMITED
        claims = [claim for claim in claims if evidence.proves(claim, evidence.everything)]
    proofs: dict[Fact, Cited] = {}
    for size in (1, 2, 3):
        evidence.work = _SHORT_PROOFS
        for claim in claims:
            if claim not in proofs and (cited := evidence.proof_of_size(claim, size)):
                proofs[claim] = cited
    evidence.work = UNLIMITED if is_small else _LONG_PROOFS
    for claim in claims:
        if claim not in proofs and (cited := evidence.proof_among(claim, evidence.everything)):
            proofs[claim] = cited
    return {claim: proofs[claim] for claim in claims if claim in proofs}


def _counts(evidence: Evidence, proofs: dict[Fact, Cited]) -> Iterator[Proof]:
    """One fact for each symbol, from its best lower and upper bounds."""
    for key in evidence.rules.symbols:
        bounds = [claim for claim in proofs if isinstance(claim, CountFact) and claim.symbol == key]
        if bounds:
            lower = max(bounds, key=lambda claim: (claim.at_least, -claim.at_most))
            upper = min(bounds, key=lambda claim: (claim.at_most, -claim.at_least))
            both = CountFact(key, lower.at_least, upper.at_most)
            evidence.work = UNLIMITED if evidence.rules.size <= SMALL_BOARD else 2 * ONE_SEARCH
            cited = evidence.proof_among(both, tuple(sorted({*proofs[lower], *proofs[upper]})))
            yield (both, cited) if cited else (lower, proofs[lower])


def as_fact(spelling: Spelling, turns: Turns, claim: Fact, cited: Cited) -> Fact:
    text = spaced(fact_in_words(spelling, claim), f"{proof(cited)}{_clue(turns, claim, cited)}.")
    return replace(claim, text=text, turns=cited)


def _clue(turns: Turns, claim: Fact, cited: Cited) -> str:
    """Where to look, when one glance at one turn is enough."""
    guess, mark = turns[cited[0] - 1]
    if len(cited) > 1:
        return ""
    if sum(mark) == 0:
        return ": it earned no marks"
    if (
        isinstance(claim, HoleFact)
        and mark.exact == 0
        and not claim.holds
        and guess[claim.hole - 1] == claim.symbol
    ):
        return ": it had no exact marks"
    if isinstance(claim, HoleFact) and not claim.holds and mark.misplaced == 0 and claim.symbol in guess:
        return ": it had no misplaced marks"
    return ": every peg earned a mark" if isinstance(claim, CountFact) and sum(mark) == len(guess) else ""
