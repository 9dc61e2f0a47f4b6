"""Puzzles to order: the hardest technique that one needs has the level that was asked for.

A board, a level and a seed must give the same puzzle in every release. So every choice here is a SHA-256
draw, and the reasoner is asked only whether some techniques find the code, never how. Changing a draw, a
limit or what a technique can find changes the puzzles.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from pegwise.coach import reasoning
from pegwise.coach.answers.explanations import explain
from pegwise.coach.values.puzzles import NoPuzzle, WorkedPuzzle, levels_on
from pegwise.coach.values.solutions import Puzzle
from pegwise.coach.values.steps import techniques_of
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.seeded import draw, draw_code
from pegwise.core.symbols import Spelling
from pegwise.engine import solver

_LENGTHS = range(2, 25)  # in turns; with the answer, the longest fills the screen
_MOST_DRAFTS = 200
_MOST_CLUES = 50  # drawn for one draft
_CHOICE = 16  # a clue that must suit its level is the best of so many


def worked_puzzle(rules: Rules, level: Difficulty | None, seed: int) -> WorkedPuzzle:
    """With no level, the seeds take the board's levels in turn. Raises `BadBoard` if there is no puzzle."""
    levels = levels_on(rules)
    # A tiny board may turn out to lack the seed's level, and then an easier one stands in.
    for tried in [level] if level else levels[seed % len(levels) :: -1]:
        made = puzzle_at(rules, tried, seed)
        if isinstance(made, Puzzle):
            return WorkedPuzzle(*made, tried, seed, explain(Spelling(rules), made.turns))
    raise NoPuzzle(tried).error


def puzzle_at(rules: Rules, level: Difficulty, seed: int) -> Puzzle | NoPuzzle:
    for number in range(_MOST_DRAFTS if level in levels_on(rules) else 0):
        draft = _Draft(rules, level, seed, number)
        turns = draft.turns()
        if len(turns) in _LENGTHS and reasoning.difficulty(rules, turns) is level:
            return Puzzle(turns, draft.answer)
    return NoPuzzle(level)


class _Draft:
    """Clues that are enough for a level's techniques. They may turn out to be enough for easier ones too."""

    def __init__(self, rules: Rules, level: Difficulty, *seed: int) -> None:
        self._rules, self._level = rules, level
        self._seeds = (("puzzle", level, *seed, number) for number in count())
        self.answer = draw_code(rules, *next(self._seeds))
        self._clues = (clue for clue in islice(self._suitable(), _MOST_CLUES) if clue.guess != self.answer)

    def turns(self) -> Turns:
        """The draft's clues, or no turns if the supply runs out."""
        if self._level is Difficulty.EASY:
            return self._fewest(self._are_solved)
        # Reasoning is too slow to try at every clue. So start from the fewest that leave one code.
        turns = self._fewest(self._leave_one)
        return turns if self._level is Difficulty.FIENDISH else self._grown(turns, self._are_solved)

    def _fewest(self, are_enough: Callable[[Turns], bool]) -> Turns:
        """Enough clues, with none to spare. The first set the level's tone, so they are dropped last."""
        kept = self._grown((), are_enough)
        for spare in kept[::-1]:
            if are_enough(fewer := tuple(turn for turn in kept if turn != spare)):
                kept = fewer
        return kept

    def _grown(self, turns: Turns, are_enough: Callable[[Turns], bool]) -> Turns:
        while not are_enough(turns):
            if not (clue := next((clue for clue in self._clues if clue not in turns), None)):
                return ()
            turns += (clue,)
        return turns

    def _leave_one(self, turns: Turns) -> bool:
        return len(solver.fitting(self._rules, turns, 2).codes) == 1

    def _are_solved(self, turns: Turns) -> bool:
        return self._leave_one(turns) and reasoning.solves(self._rules, turns, techniques_of(self._level))

    def _suitable(self) -> Iterator[Turn]:
        match self._level:
            case Difficulty.EASY:
                return self._plain_clues()
            case Difficulty.MEDIUM:
                return self._paired_clues()
            case Difficulty.HARD:
                return self._any_clues()
            case Difficulty.FIENDISH:
                return self._murky_clues()

    def _plain_clues(self) -> Iterator[Turn]:
        """First a foothold, with as few marks as can be found. Then clues with one kind of mark."""
        # Exact marks make the shortest solutions, but a single wrong peg would all but show the code.
        wanted = max(self._rules.holes - 2, 1)
        yield min(self._some(2 * _CHOICE), key=lambda clue: sum(clue.mark))
        while True:
            yield min(
                self._some(_CHOICE),
                key=lambda clue: (all(clue.mark), clue.mark.misplaced, abs(clue.mark.exact - wanted)),
            )

    def _paired_clues(self) -> Iterator[Turn]:
        """The first two differ in a peg or two, and ask to be compared."""
        yield (first := self._marked(self._guess()))
        yield self._marked(self._changed(first.guess))
        yield from self._any_clues()

    def _murky_clues(self) -> Iterator[Turn]:
        """Clues near the commonest mark that has both kinds in it. They say least, and leave no way in."""
        marks = Counter(clue.mark for clue in self._some(2 * _CHOICE) if all(clue.mark))
        usual = max(marks, key=marks.__getitem__, default=Mark(1, 1))
        while True:
            clues = self._some(_CHOICE)
            yield min(clues, key=lambda clue: (not all(clue.mark), _distance(clue.mark, usual)))

    def _any_clues(self) -> Iterator[Turn]:
        while True:
            if (guess := self._guess()) != self.answer:
                yield self._marked(guess)

    def _some(self, number: int) -> Iterator[Turn]:
        return islice(self._any_clues(), number)

    def _marked(self, guess: str) -> Turn:
        return Turn(guess, mark(self.answer, guess))

    def _guess(self) -> str:
        rules = self._rules
        return draw_code(rules._replace(repeats=rules.guess_repeats, leading_zero=True), *next(self._seeds))

    def _changed(self, guess: str) -> str:
        """With another symbol in one hole. Where that can't be a repeat, the two change places."""
        keys, hole = list(guess), draw(len(guess), *next(self._seeds))
        others = self._rules.symbols.replace(keys[hole], "")
        new = others[draw(len(others), *next(self._seeds))]
        if new in keys and not self._rules.guess_repeats:
            keys[keys.index(new)] = keys[hole]
        keys[hole] = new
        return "".join(keys)


def _distance(one: Mark, other: Mark) -> int:
    return abs(one.exact - other.exact) + abs(one.misplaced - other.misplaced)
