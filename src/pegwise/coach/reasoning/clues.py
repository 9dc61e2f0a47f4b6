"""The clues in a board's rules and a game's turns, for each technique."""

from collections.abc import Collection, Iterator
from itertools import combinations

from pegwise.coach.reasoning.claims import ClaimSheet
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sums import Counts, Run, Sum
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turn, Turns

Clue = Sum | Misplaced
_Numbered = tuple[int, Turn]


class Clues:
    """Makes the clues that some techniques can use."""

    def __init__(self, sheet: ClaimSheet, turns: Turns, techniques: Collection[Technique]) -> None:
        self._sheet, self._techniques = sheet, techniques
        # A guess that was played twice says nothing new.
        self._turns = [(turns.index(turn) + 1, turn) for turn in dict.fromkeys(turns)]

    def easy(self) -> list[Clue]:
        """The clues that need only one guess, or the rules alone."""
        return [*(clue for numbered in self._turns for clue in self._of_turn(*numbered)), *self._of_rules()]

    def medium(self) -> list[Clue]:
        """Those of guesses taken together. One with no marks has told all that it can by itself."""
        marked = [(number, turn) for number, turn in self._turns if any(turn.mark)]
        clues: list[Clue] = []
        if Technique.COMPARE in self._techniques:
            clues += [clue for pair in combinations(marked, 2) for clue in self._changes(*pair)]
        if Technique.ADD_UP in self._techniques:
            groups = [*combinations(marked, 2), *(group for group in _strangers(marked) if len(group) > 2)]
            clues += [clue for group in groups for clue in self._together(group)]
        return clues

    def _sum(
        self,
        counts: Counts,
        turns: tuple[int, ...],
        runs: list[Run],
        total: int,
        caps: Technique | None,
        owes: Technique | None,
    ) -> Iterator[Sum]:
        caps, owes = (way if way in self._techniques else None for way in (caps, owes))
        if caps or owes:
            yield Sum(self._sheet, counts, turns, runs, total, caps, owes)

    def _pegs(self, symbol: str, after: int, up_to: int) -> Run:
        """That the code has a first, a second... peg of the symbol."""
        times = range(after + 1, min(up_to, self._sheet.most) + 1)
        return [self._sheet.at_least(symbol, number) for number in times]

    def _less(self, run: Run) -> Run:
        return [self._sheet.opposite(claim) for claim in reversed(run)]

    def _of_rules(self) -> Iterator[Sum]:
        sheet, symbols = self._sheet, self._sheet.rules.symbols
        full, last = Technique.FULL_HOUSE, Technique.LAST_PLACE
        pegs = {symbol: self._pegs(symbol, 0, sheet.most) for symbol in symbols}
        yield from self._sum(Counts.PEGS, (), [*pegs.values()], sheet.rules.holes, full, full)
        for symbol in symbols:
            places: list[Run] = [[sheet.in_hole(symbol, hole)] for hole in sheet.holes]
            yield from self._sum(Counts.PLACES, (), [*places, self._less(pegs[symbol])], 0, None, last)
        for hole in sheet.holes:
            yield from self._sum(
                Counts.HOLE, (), [[sheet.in_hole(key, hole)] for key in symbols], 1, None, last
            )

    def _of_turn(self, number: int, turn: Turn) -> Iterator[Clue]:
        sheet, (guess, mark), cited = self._sheet, turn, (number,)
        held = {symbol: guess.count(symbol) for symbol in sheet.rules.symbols}
        earning = [self._pegs(symbol, 0, times) for symbol, times in held.items()]
        if not any(mark):
            yield from self._sum(Counts.MARKS, cited, earning, 0, Technique.NO_MARKS, None)
            return
        used, owed, full = Technique.USED_UP, Technique.STILL_OWED, Technique.FULL_HOUSE
        exact: list[Run] = [[sheet.in_hole(symbol, hole)] for hole, symbol in enumerate(guess, 1)]
        caps = used if mark.exact else Technique.NO_EXACT
        yield from self._sum(Counts.EXACT, cited, exact, mark.exact, caps, owed if mark.exact else None)
        yield from self._sum(Counts.MARKS, cited, earning, sum(mark), used, owed)
        if Technique.NO_MISPLACED in self._techniques and mark.exact:
            yield Misplaced(sheet, number, turn)
        beyond = [self._pegs(symbol, times, sheet.most) for symbol, times in held.items()]
        yield from self._sum(Counts.UNMATCHED, cited, beyond, len(guess) - sum(mark), full, full)

    def _changes(self, earlier: _Numbered, later: _Numbered) -> Iterator[Sum]:
        """Guesses with nothing in common tell no more side by side than they do apart."""
        sheet, compare, cited = self._sheet, Technique.COMPARE, (earlier[0], later[0])
        (old, old_mark), (new, new_mark) = earlier[1], later[1]
        swaps: list[Run] = [
            [sheet.not_in_hole(was, hole), sheet.in_hole(now, hole)]
            for hole, (was, now) in enumerate(zip(old, new, strict=True), 1)
            if was != now
        ]
        if len(swaps) < len(old) and old_mark.exact and new_mark.exact:
            change = new_mark.exact - old_mark.exact
            yield from self._sum(Counts.EXACT_CHANGE, cited, swaps, change, compare, compare)
        if not set(old).isdisjoint(new):
            held = [(symbol, old.count(symbol), new.count(symbol)) for symbol in sorted({*old, *new})]
            runs = [
                self._pegs(key, was, now) or self._less(self._pegs(key, now, was)) for key, was, now in held
            ]
            change = sum(new_mark) - sum(old_mark)
            yield from self._sum(Counts.MARKS_CHANGE, cited, runs, change, compare, compare)

    def _together(self, group: tuple[_Numbered, ...]) -> Iterator[Sum]:
        """The marks count each peg of the code once, but for those in two guesses and those in none."""
        sheet, runs = self._sheet, []
        for symbol in sheet.rules.symbols:
            *_, twice, once = sorted(turn.guess.count(symbol) for _, turn in group)
            runs += [self._pegs(symbol, 0, twice), self._less(self._pegs(symbol, once, sheet.most))]
        total = sum(sum(turn.mark) for _, turn in group) - sheet.rules.holes
        cited = tuple(number for number, _ in group)
        return self._sum(Counts.TOGETHER, cited, runs, total, Technique.ADD_UP, Technique.ADD_UP)


def _strangers(turns: list[_Numbered]) -> Iterator[tuple[_Numbered, ...]]:
    """From each guess on, the guesses that share no symbol with it or with each other, as they come."""
    for first in range(len(turns)):
        group: list[_Numbered] = []
        for numbered in turns[first:]:
            if all(set(numbered[1].guess).isdisjoint(turn.guess) for _, turn in group):
                group.append(numbered)
                yield tuple(group)
