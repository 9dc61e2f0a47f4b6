"""Find a code that fits some turns and meets some conditions, or prove that there is none."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from pegwise.core.facts import CountFact, Fact
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.engine.counting.codes import Clues, Shape, clues_of, guesses_of
from pegwise.engine.counting.listing import LONGEST_SEARCH, Allowed, allowed_on, bits, list_codes
from pegwise.engine.kernels.calls import Listing

UNLIMITED = 1 << 60
# A unit of work is one step of the search, which takes about 10 ns.
_SETTING_UP = 4_000
_GLANCE = 20_000  # most searches end sooner than this


class Finding(NamedTuple):
    """With no `code`, there is none if the search `is_settled`; otherwise it ran out of work."""

    code: str | None
    is_settled: bool
    work: int


def find_code(
    rules: Rules,
    turns: Turns,
    *,
    meeting: Iterable[Fact] = (),
    breaking: Fact | None = None,
    work: int = UNLIMITED,
) -> Finding:
    """Look for a code that fits the turns, makes each of `meeting` true and makes `breaking` false."""
    shape, clues = Shape.of(rules), clues_of(rules, turns)
    conditions = [(claim, True) for claim in meeting] + ([(breaking, False)] if breaking else [])
    named = [rules.symbols.index(claim.symbol) for claim, _ in conditions] + [0] * (not shape.leading_zero)
    spares = sorted(set(range(shape.symbols)).difference(named, *guesses_of(clues)))
    allowed = _with_one_spare(shape, spares)
    for (claim, truth), symbol in zip(conditions, named, strict=False):
        if isinstance(claim, CountFact):
            inside = bits(claim.at_least, claim.at_most)
            allowed = allowed.with_counts([symbol], inside if truth else ~inside)
        else:
            allowed = allowed.with_peg(claim.hole - 1, symbol, claim.holds == truth)

    search = _Search(shape, clues, work)
    listing = search.first_code(allowed)
    spent = _SETTING_UP + work - search.work
    if not listing.found:
        return Finding(None, listing.complete, spent)
    stand_ins = cycle(spares)
    code = (next(stand_ins) if symbol in spares else symbol for symbol in listing.codes[0].tolist())
    return Finding("".join(rules.symbols[symbol] for symbol in code), True, spent)


def _with_one_spare(shape: Shape, spares: list[int]) -> Allowed:
    """Symbols that nothing mentions are interchangeable, so the last of them stands for them all."""
    allowed = allowed_on(shape)
    counts = list(allowed.counts)
    for symbol in spares:
        counts[symbol] = bits(0, 0)
    if spares:
        counts[spares[-1]] = bits(0, shape.holes if shape.repeats else min(len(spares), shape.holes))
    return Allowed(tuple(counts), allowed.symbols)


class _Search:
    """Some turns, and the work that is left to spend on them."""

    def __init__(self, shape: Shape, clues: Clues, work: int) -> None:
        self._shape, self._clues, self.work = shape, clues, work

    def first_code(self, allowed: Allowed) -> Listing:
        listing = self._run(allowed, _GLANCE)
        if self._is_over(listing):
            return listing
        # Exact marks alone often settle it, which would otherwise be found again for every choice of symbols.
        listing = self._run(allowed, min(self.work, LONGEST_SEARCH) // 4, exact_only=True)
        return listing if listing.complete else self._in_pieces(allowed, hole=0)

    def _in_pieces(self, allowed: Allowed, hole: int) -> Listing:
        """A search that is too long for one call is divided, so that Ctrl-C is heard."""
        listing = self._run(allowed, LONGEST_SEARCH)
        if not self._is_over(listing):
            for piece in allowed.pieces(hole, range(self._shape.symbols)):
                if not (listing := self._in_pieces(piece, hole + 1)).complete:
                    break
        return listing

    def _is_over(self, listing: Listing) -> bool:
        return bool(listing.found) or listing.complete or self.work <= 0

    def _run(self, allowed: Allowed, steps: int, exact_only: bool = False) -> Listing:
        steps = min(steps, self.work)
        listing = list_codes(
            self._shape, self._clues, 1, steps, stop_at=1, allowed=allowed, exact_only=exact_only
        )
        self.work -= listing.steps
        return listing
