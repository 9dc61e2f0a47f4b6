"""Facts about the code, each with turns that prove it and of which none can be left out."""

from collections.abc import Iterator, Sequence

from pegwise import engine
from pegwise.advice.facts import Fact
from pegwise.coach.evidence import ONE_SEARCH, SMALL_BOARD, Cited, Evidence
from pegwise.coach.statements import as_fact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import UNLIMITED, Claim, Holds, Occurs, find_code

Proof = tuple[Claim, Cited]

_SAMPLE = 40  # fitting codes, which dismiss most false claims without a search
_SHORT_PROOFS = 12_000_000  # work, for trying every few turns
_LONG_PROOFS = 20_000_000  # work, for whittling down all the turns


def _simple_claims(rules: Rules) -> list[Claim]:
    """Every bound on a symbol's count and every claim on a hole, the most telling first."""
    most = most_of_a_symbol(rules)
    claims: list[Claim] = [Occurs(key, 0, 0) for key in rules.symbols]
    claims += [Holds(key, hole, True) for hole in range(rules.holes) for key in rules.symbols]
    claims += [Occurs(key, least, most) for least in range(most, 0, -1) for key in rules.symbols]
    claims += [Holds(key, hole, False) for hole in range(rules.holes) for key in rules.symbols]
    claims += [Occurs(key, 0, bound) for bound in range(1, most) for key in rules.symbols]
    has_every_symbol = not rules.repeats and len(rules.symbols) == rules.holes
    return [claim for claim in claims if isinstance(claim, Holds)] if has_every_symbol else claims


def _is_dull(claim: Claim) -> bool:
    """That red is in the code at most three times is easy to prove, and little help."""
    return isinstance(claim, Occurs) and claim.at_least == 0 and claim.at_most > 1


def _follows_from(rules: Rules, known: Sequence[Claim], claim: Claim) -> bool:
    finding = find_code(rules, (), meeting=known, breaking=claim, work=ONE_SEARCH)
    return finding.is_settled and not finding.code


def all_facts(spelling: Spelling, turns: Turns) -> tuple[Fact, ...]:
    """Each symbol's narrowest count, then each hole that is known, then what the others are not."""
    rules = spelling.rules
    evidence = Evidence(rules, turns, engine.fitting(rules, turns, _SAMPLE).codes)
    claims = [claim for claim in _simple_claims(rules) if evidence.may_prove(claim)]
    proofs = _proofs(evidence, [claim for claim in claims if isinstance(claim, Occurs) or claim.truth])
    counts = [*_counts(evidence, proofs)]
    places = [(claim, cited) for claim, cited in proofs.items() if isinstance(claim, Holds)]
    known = [claim for claim, _ in counts + places]
    denials = [
        claim for claim in claims if isinstance(claim, Holds) and not _follows_from(rules, known, claim)
    ]
    others = _proofs(evidence, [claim for claim in denials if not claim.truth]).items()
    telling_first = sorted([*counts, *places, *others], key=lambda found: _is_dull(found[0]))
    return tuple(as_fact(spelling, turns, *found) for found in telling_first)


def _proofs(evidence: Evidence, claims: list[Claim]) -> dict[Claim, Cited]:
    """As many of the claims as can be proved, each from as few turns as can be found."""
    is_small = evidence.rules.size <= SMALL_BOARD
    if is_small:
        evidence.work = UNLIMITED
        claims = [claim for claim in claims if evidence.proves(claim, evidence.everything)]
    proofs: dict[Claim, Cited] = {}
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


def _counts(evidence: Evidence, proofs: dict[Claim, Cited]) -> Iterator[Proof]:
    """One fact for each symbol, from its best lower and upper bounds."""
    for key in evidence.rules.symbols:
        bounds = [claim for claim in proofs if isinstance(claim, Occurs) and claim.symbol == key]
        if bounds:
            lower = max(bounds, key=lambda claim: (claim.at_least, -claim.at_most))
            upper = min(bounds, key=lambda claim: (claim.at_most, -claim.at_least))
            both = Occurs(key, lower.at_least, upper.at_most)
            evidence.work = UNLIMITED if evidence.rules.size <= SMALL_BOARD else 2 * ONE_SEARCH
            cited = evidence.proof_among(both, tuple(sorted({*proofs[lower], *proofs[upper]})))
            yield (both, cited) if cited else (lower, proofs[lower])
