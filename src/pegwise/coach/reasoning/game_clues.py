"""Builds the clues that a board's rules and a game's turns supply, for each technique."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import combinations

from pegwise.coach.reasoning.claims import ClaimTable
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, Run, SumClue, SumKind
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turn, Turns

_NumberedTurn = tuple[int, Turn]


class GameClues:
    """The clues of one game that the given techniques can use. Each list is built when first needed."""

    def __init__(self, table: ClaimTable, turns: Turns, techniques: Collection[Technique]) -> None:
        self._table, self._techniques = table, frozenset(techniques)
        # A guess that was played twice says nothing new.
        self._turns = [(turns.index(turn) + 1, turn) for turn in dict.fromkeys(turns)]

    @cached_property
    def easy(self) -> list[Clue]:
        """The clues that need only one guess, or the rules alone."""
        clues = [clue for number, turn in self._turns for clue in self._turn_clues(number, turn)]
        return [*clues, *self._rule_clues()]

    @cached_property
    def medium(self) -> list[Clue]:
        """The clues from comparing guesses, and from adding up their marks."""
        # A guess with no marks has told all that it can by itself.
        marked = [(number, turn) for number, turn in self._turns if any(turn.mark)]
        pairs, clues = list(combinations(marked, 2)), list[Clue]()
        if Technique.COMPARE in self._techniques:
            clues += [clue for pair in pairs for clue in self._comparison_clues(*pair)]
        if Technique.ADD_UP in self._techniques:
            groups = [*pairs, *(group for group in _disjoint_groups(marked) if len(group) > 2)]
            clues += [clue for group in groups for clue in self._add_up_clue(group)]
        return clues

    @cached_property
    def direct(self) -> list[Clue]:
        """The easy and the medium clues together: all that can be used without supposing anything."""
        return self.easy + self.medium

    def _sum(
        self,
        kind: SumKind,
        turns: tuple[int, ...],
        runs: list[Run],
        total: int,
        rule_out: Technique | None,
        rule_in: Technique | None,
    ) -> Iterator[SumClue]:
        """Yield one `SumClue` that works in the allowed ways, or nothing if neither technique is allowed."""
        rule_out, rule_in = (way if way in self._techniques else None for way in (rule_out, rule_in))
        if rule_out or rule_in:
            yield SumClue(self._table, kind, turns, runs, total, rule_out, rule_in)

    def _peg_run(self, symbol: str, after: int, up_to: int) -> Run:
        """Return the claims "at least n of the symbol", for each n from `after` + 1 to `up_to`."""
        counts = range(after + 1, min(up_to, self._table.max_copies) + 1)
        return [self._table.at_least(symbol, times) for times in counts]

    def _subtracted(self, run: Run) -> Run:
        """Return the claims negated and in reverse order, which is how a `SumClue` subtracts them."""
        return [self._table.opposite(claim) for claim in reversed(run)]

    def _rule_clues(self) -> Iterator[SumClue]:
        """Yield the clues that need no guess: the code's length, a hole per peg, and a symbol per hole."""
        table, symbols = self._table, self._table.rules.symbols
        full_house, last_place = Technique.FULL_HOUSE, Technique.LAST_PLACE
        pegs = {symbol: self._peg_run(symbol, 0, table.max_copies) for symbol in symbols}
        yield from self._sum(SumKind.PEGS, (), [*pegs.values()], table.rules.holes, full_house, full_house)
        for symbol in symbols:
            runs = [*([table.in_hole(symbol, hole)] for hole in table.holes), self._subtracted(pegs[symbol])]
            yield from self._sum(SumKind.PLACES, (), runs, 0, None, last_place)
        for hole in table.holes:
            runs = [[table.in_hole(symbol, hole)] for symbol in symbols]
            yield from self._sum(SumKind.HOLE, (), runs, 1, None, last_place)

    def _turn_clues(self, number: int, turn: Turn) -> Iterator[Clue]:
        """Yield the clues in one guess's marks."""
        table, (guess, mark), cited = self._table, turn, (number,)
        played = {symbol: guess.count(symbol) for symbol in table.rules.symbols}
        earning = [self._peg_run(symbol, 0, times) for symbol, times in played.items()]
        if not any(mark):
            yield from self._sum(SumKind.MARKS, cited, earning, 0, Technique.NO_MARKS, None)
            return
        used_up, owed, full_house = Technique.USED_UP, Technique.STILL_OWED, Technique.FULL_HOUSE
        exact: list[Run] = [[table.in_hole(symbol, hole)] for hole, symbol in enumerate(guess, 1)]
        rule_out, rule_in = (used_up, owed) if mark.exact else (Technique.NO_EXACT, None)
        yield from self._sum(SumKind.EXACT, cited, exact, mark.exact, rule_out, rule_in)
        yield from self._sum(SumKind.MARKS, cited, earning, sum(mark), used_up, owed)
        if Technique.NO_MISPLACED in self._techniques and mark.exact:
            yield MisplacedClue(table, number, turn)
        unmatched = [self._peg_run(symbol, times, table.max_copies) for symbol, times in played.items()]
        missed = len(guess) - sum(mark)
        yield from self._sum(SumKind.UNMATCHED, cited, unmatched, missed, full_house, full_house)

    def _comparison_clues(self, earlier: _NumberedTurn, later: _NumberedTurn) -> Iterator[SumClue]:
        """Yield the clues in how two guesses' marks differ, if the guesses have something in common."""
        (old_number, (old, old_mark)), (new_number, (new, new_mark)) = earlier, later
        table, compare, cited = self._table, Technique.COMPARE, (old_number, new_number)
        swaps: list[Run] = [
            [table.not_in_hole(was, hole), table.in_hole(now, hole)]
            for hole, (was, now) in enumerate(zip(old, new, strict=True), 1)
            if was != now
        ]
        if len(swaps) < len(old) and old_mark.exact and new_mark.exact:
            change = new_mark.exact - old_mark.exact
            yield from self._sum(SumKind.EXACT_CHANGE, cited, swaps, change, compare, compare)
        if not set(old).isdisjoint(new):
            runs = []
            for symbol in sorted({*old, *new}):
                before, after = old.count(symbol), new.count(symbol)
                added, dropped = self._peg_run(symbol, before, after), self._peg_run(symbol, after, before)
                runs.append(added or self._subtracted(dropped))
            change = sum(new_mark) - sum(old_mark)
            yield from self._sum(SumKind.MARKS_CHANGE, cited, runs, change, compare, compare)

    def _add_up_clue(self, group: tuple[_NumberedTurn, ...]) -> Iterator[SumClue]:
        """Yield the clue from adding guesses' marks: if 1122 and 3344 earn four in all, there is no 5."""
        table, runs = self._table, []
        for symbol in table.rules.symbols:
            *_, second_most, most = sorted(turn.guess.count(symbol) for _, turn in group)
            in_no_guess = self._peg_run(symbol, most, table.max_copies)
            runs += [self._peg_run(symbol, 0, second_most), self._subtracted(in_no_guess)]
        total = sum(sum(turn.mark) for _, turn in group) - table.rules.holes
        cited = tuple(number for number, _ in group)
        return self._sum(SumKind.TOGETHER, cited, runs, total, Technique.ADD_UP, Technique.ADD_UP)


def _disjoint_groups(turns: list[_NumberedTurn]) -> Iterator[tuple[_NumberedTurn, ...]]:
    """Yield groups of guesses that share no symbol. From each guess, a group grows by one guess at a time."""
    for first in range(len(turns)):
        group: list[_NumberedTurn] = []
        for number, turn in turns[first:]:
            if all(set(turn.guess).isdisjoint(other.guess) for _, other in group):
                group.append((number, turn))
                yield tuple(group)
