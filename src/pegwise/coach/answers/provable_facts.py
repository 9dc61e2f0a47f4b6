"""The facts that `pegwise solve` gives, each with turns that prove it and of which none can be left out.

These come from the engine's search and not from the reasoner. A search for a code that fits some turns and
breaks a fact proves the fact by finding none.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from pegwise.coach.reasoning.sentences.facts import say_fact, say_proof
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.proof import UNLIMITED_WORK, find_code
from pegwise.wording.sentence import spaced

_Cited = tuple[int, ...]  # turn numbers, from 1, in order

# A unit of work takes about 10 ns. A search that needs more than this is no proof that a player could follow.
SEARCH_WORK = 2_000_000
_SHORT_PROOFS_WORK = 12_000_000  # for trying every few turns
_LONG_PROOFS_WORK = 20_000_000  # for whittling down all the turns
_SMALL_BOARD = 100_000  # codes; up to here every search is run to its end
_SAMPLE_SIZE = 40  # fitting codes, which dismiss most false facts without a search


class _FactProver:
    """Proves facts from a game's turns. It keeps each counterexample, since one usually disproves many."""

    def __init__(self, rules: Rules, turns: Turns, fitting: Iterable[str]) -> None:
        """Prepare to prove facts from the turns. `fitting` are some codes known to fit them all."""
        self.rules, self._turns, self.is_small_board = rules, turns, rules.size <= _SMALL_BOARD
        self.every_turn: _Cited = tuple(range(1, len(turns) + 1))
        self.work_left = 0  # set before each kind of search
        self._codes_found: dict[_Cited, list[str]] = {self.every_turn: list(fitting)}
        self._verdicts: dict[tuple[Fact, _Cited], bool | None] = {}

    def proves(self, fact: Fact, cited: _Cited) -> bool | None:
        """Return whether the cited turns alone prove the fact, or None if the work ran out."""
        found = self._codes_found.setdefault(cited, [])
        if not all(map(fact.is_true_of, found)):
            return False
        if (fact, cited) not in self._verdicts and self.work_left > 0:
            turns = tuple(self._turns[number - 1] for number in cited)
            work = self.work_left if self.is_small_board else min(self.work_left, SEARCH_WORK)
            finding = find_code(self.rules, turns, false_fact=fact, work_limit=work)
            self.work_left -= finding.work_spent
            if finding.code:
                found.append(finding.code)
                return False
            self._verdicts[fact, cited] = finding.is_conclusive or None
        return self._verdicts.get((fact, cited))

    def minimal_proof(self, fact: Fact, cited: _Cited) -> _Cited | None:
        """Return some of the cited turns that prove the fact, each shown to be needed, or else None."""
        if not self.proves(fact, cited):
            return None
        doubtful = []
        for number in reversed(cited):
            verdict = self.proves(fact, _without_turn(cited, number))
            if verdict:
                cited = _without_turn(cited, number)
            elif verdict is None:
                doubtful.append(number)
        # With fewer turns beside it, a doubtful one is easier to settle.
        for number in doubtful:
            verdict = self.proves(fact, _without_turn(cited, number))
            if verdict is None:
                return None
            if verdict:
                cited = _without_turn(cited, number)
        return cited

    def short_proof(self, fact: Fact, size: int) -> _Cited | None:
        """Return up to `size` turns that prove the fact, or None. Later turns are fresher, so go first."""
        for backwards in combinations(reversed(self.every_turn), size):
            if self.work_left <= 0:
                return None
            if cited := self.minimal_proof(fact, backwards[::-1]):
                return cited
        return None


def _without_turn(cited: _Cited, number: int) -> _Cited:
    return tuple(other for other in cited if other != number)


def provable_facts(spelling: Spelling, turns: Turns) -> tuple[Fact, ...]:
    """Return the facts that can be proved: how many of each symbol, what holes are, then what they aren't.

    Loose bounds, such as "at most three reds", come last of all.
    """
    rules = spelling.rules
    sample = solver.some_codes_that_fit(rules, turns, _SAMPLE_SIZE).codes
    prover = _FactProver(rules, turns, sample)
    candidates = [fact for fact in _candidate_facts(rules) if all(map(fact.is_true_of, sample))]
    proofs = _prove_each(prover, [fact for fact in candidates if isinstance(fact, CountFact) or fact.holds])
    proved = dict(_narrowest_counts(prover, proofs))
    proved |= {fact: cited for fact, cited in proofs.items() if isinstance(fact, HoleFact)}
    denials = [fact for fact in candidates if isinstance(fact, HoleFact) and not fact.holds]
    proved |= _prove_each(prover, [fact for fact in denials if not _is_implied(rules, list(proved), fact)])
    loose_bounds_last = sorted(proved, key=_is_loose_bound)
    return tuple(_with_text(spelling, fact, proved[fact]) for fact in loose_bounds_last)


def _candidate_facts(rules: Rules) -> list[Fact]:
    """Return every bound on a symbol's count and every fact about a hole, the most informative first."""
    most, holes = most_of_a_symbol(rules), range(1, rules.holes + 1)
    facts: list[Fact] = [CountFact(symbol, 0, 0) for symbol in rules.symbols]
    facts += [HoleFact(symbol, hole, True) for hole in holes for symbol in rules.symbols]
    facts += [CountFact(symbol, least, most) for least in range(most, 0, -1) for symbol in rules.symbols]
    facts += [HoleFact(symbol, hole, False) for hole in holes for symbol in rules.symbols]
    facts += [CountFact(symbol, 0, bound) for bound in range(1, most) for symbol in rules.symbols]
    has_every_symbol = not rules.repeats and len(rules.symbols) == rules.holes
    return [fact for fact in facts if isinstance(fact, HoleFact)] if has_every_symbol else facts


def _is_loose_bound(fact: Fact) -> bool:
    """Return whether a fact is like "at most three reds", which is easy to prove and of little help."""
    return isinstance(fact, CountFact) and fact.at_least == 0 and fact.at_most > 1


def _is_implied(rules: Rules, known: Sequence[Fact], fact: Fact) -> bool:
    """Return whether the fact is proved by the rules and the known facts, without any turn."""
    return find_code(rules, (), true_facts=known, false_fact=fact, work_limit=SEARCH_WORK).proves_none_exists


def _prove_each(prover: _FactProver, facts: list[Fact]) -> dict[Fact, _Cited]:
    """Return each of the facts that can be proved, with as few turns as can be found to prove it."""
    if prover.is_small_board:
        prover.work_left = UNLIMITED_WORK
        facts = [fact for fact in facts if prover.proves(fact, prover.every_turn)]
    proofs: dict[Fact, _Cited] = {}
    for size in (1, 2, 3):
        prover.work_left = _SHORT_PROOFS_WORK
        for fact in facts:
            if fact not in proofs and (cited := prover.short_proof(fact, size)):
                proofs[fact] = cited
    prover.work_left = UNLIMITED_WORK if prover.is_small_board else _LONG_PROOFS_WORK
    for fact in facts:
        if fact not in proofs and (cited := prover.minimal_proof(fact, prover.every_turn)):
            proofs[fact] = cited
    return {fact: proofs[fact] for fact in facts if fact in proofs}


def _narrowest_counts(prover: _FactProver, proofs: dict[Fact, _Cited]) -> Iterator[tuple[Fact, _Cited]]:
    """Yield for each symbol one fact that joins its best lower and upper bounds, with its proof."""
    for symbol in prover.rules.symbols:
        if bounds := [fact for fact in proofs if isinstance(fact, CountFact) and fact.symbol == symbol]:
            lower = max(bounds, key=lambda fact: (fact.at_least, -fact.at_most))
            upper = min(bounds, key=lambda fact: (fact.at_most, -fact.at_least))
            both = CountFact(symbol, lower.at_least, upper.at_most)
            prover.work_left = UNLIMITED_WORK if prover.is_small_board else 2 * SEARCH_WORK
            cited = prover.minimal_proof(both, tuple(sorted({*proofs[lower], *proofs[upper]})))
            yield (both, cited) if cited else (lower, proofs[lower])


def _with_text(spelling: Spelling, fact: Fact, cited: _Cited) -> Fact:
    """Return the fact with its turns and its words: `There is no red (1) in the code. Guess 1 proves it.`"""
    return replace(fact, text=spaced(say_fact(spelling, fact), say_proof(cited)), turns=cited)
