"""Finds a code that fits some turns and facts, or proves that there is none."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from pegwise.core.facts import CountFact, Fact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.engine.counting.codes import Clues, Shape, clues_of, guesses_of
from pegwise.engine.counting.listing import STEPS_PER_CALL, CodeFilter, bit_range, board_filter, list_codes
from pegwise.engine.kernels.calls import ListedCodes

# A unit of work is one step of the search, which takes about 10 ns.
UNLIMITED_WORK = 1 << 60
_SETUP_WORK = 4_000
_FIRST_TRY_WORK = 20_000  # most searches end sooner than this


class FindCodeResult(NamedTuple):
    """The outcome of `find_code`: a code, a proof that there is none, or neither if the work ran out."""

    code: str | None
    is_conclusive: bool  # false if the work ran out
    work_spent: int

    @property
    def proves_none_exists(self) -> bool:
        return self.is_conclusive and not self.code


def find_code(
    rules: Rules,
    turns: Turns,
    *,
    true_facts: Iterable[Fact] = (),
    false_fact: Fact | None = None,
    work_limit: int = UNLIMITED_WORK,
) -> FindCodeResult:
    """Look for a code that fits the turns, makes all of `true_facts` true and makes `false_fact` false."""
    shape, clues = Shape.of(rules), clues_of(rules, turns)
    conditions = [(fact, True) for fact in true_facts] + ([(false_fact, False)] if false_fact else [])
    named = [rules.symbols.index(fact.symbol) for fact, _ in conditions] + [0] * (not shape.leading_zero)
    unmentioned = sorted(set(range(shape.symbols)).difference(named, *guesses_of(clues)))
    allowed = _merge_symbols(shape, unmentioned)
    for (fact, must_be_true), symbol in zip(conditions, named, strict=False):
        if isinstance(fact, CountFact):
            counts = bit_range(fact.at_least, fact.at_most)
            allowed = allowed.with_counts(symbol, counts if must_be_true else ~counts)
        else:
            allowed = allowed.with_peg(fact.hole - 1, symbol, fact.holds == must_be_true)

    search = _BoundedSearch(shape, clues, work_limit)
    listed = search.find_first_code(allowed)
    spent = _SETUP_WORK + work_limit - search.work_left
    if not listed.found:
        return FindCodeResult(None, listed.is_complete, spent)
    spares = cycle(unmentioned)
    code = (next(spares) if symbol in unmentioned else symbol for symbol in listed.codes[0].tolist())
    return FindCodeResult("".join(rules.symbols[symbol] for symbol in code), True, spent)


def _merge_symbols(shape: Shape, symbols: list[int]) -> CodeFilter:
    """Return the board's filter, with the last of these interchangeable symbols standing for them all."""
    allowed = board_filter(shape)
    counts = list(allowed.counts)
    for symbol in symbols:
        counts[symbol] = bit_range(0, 0)
    if symbols:
        counts[symbols[-1]] = bit_range(0, shape.holes if shape.repeats else min(len(symbols), shape.holes))
    return CodeFilter(tuple(counts), allowed.symbols)


class _BoundedSearch:
    """A search for one code that fits some clues, within an amount of work."""

    def __init__(self, shape: Shape, clues: Clues, work: int) -> None:
        self._shape, self._clues, self.work_left = shape, clues, work

    def find_first_code(self, allowed: CodeFilter) -> ListedCodes:
        listed = self._run(allowed, _FIRST_TRY_WORK)
        if self._should_stop(listed):
            return listed
        # Exact marks alone often settle it, which would otherwise be found again for every choice of symbols.
        listed = self._run(allowed, min(self.work_left, STEPS_PER_CALL) // 4, exact_only=True)
        return listed if listed.is_complete else self._search_in_pieces(allowed, hole=0)

    def _search_in_pieces(self, allowed: CodeFilter, hole: int) -> ListedCodes:
        """Search for a code. If one call isn't enough, make one for each symbol that `hole` may hold."""
        listed = self._run(allowed, STEPS_PER_CALL)
        if not self._should_stop(listed):
            for piece in allowed.split_by_hole(hole, range(self._shape.symbols)):
                if not (listed := self._search_in_pieces(piece, hole + 1)).is_complete:
                    break
        return listed

    def _should_stop(self, listed: ListedCodes) -> bool:
        """Return whether a code was found, the search is complete, or the work has run out."""
        return bool(listed.found) or listed.is_complete or self.work_left <= 0

    def _run(self, allowed: CodeFilter, steps: int, exact_only: bool = False) -> ListedCodes:
        """Search for one code for up to `steps` steps, and take those off the work that is left."""
        steps = min(steps, self.work_left)
        listed = list_codes(
            self._shape, self._clues, 1, steps, stop_at=1, allowed=allowed, exact_only=exact_only
        )
        self.work_left -= listed.steps_taken
        return listed
