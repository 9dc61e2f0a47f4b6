"""Makes puzzles to order. A puzzle's level is that of the hardest technique that it needs.

A board, a level and a seed must give the same puzzle in every release. So every choice here is a SHA-256
draw, and the reasoner is asked only whether some techniques find the code, never how. Changing a draw, a
limit or what a technique can find changes the puzzles.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from pegwise.coach import reasoning
from pegwise.coach.answers.explanations import explain
from pegwise.coach.values.puzzles import NoPuzzle, Puzzle, WorkedPuzzle, puzzle_levels_of
from pegwise.coach.values.steps import techniques_up_to
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.seeded import seeded_code, seeded_number
from pegwise.core.symbols import Spelling
from pegwise.engine import solver

_LENGTHS = range(2, 25)  # in turns; with the answer, the longest fills the screen
_MOST_ATTEMPTS = 200
_MOST_CLUES = 50  # drawn for one attempt
_SAMPLE_SIZE = 16  # a clue that must suit its level is the best of so many


def worked_puzzle(rules: Rules, level: Difficulty | None, seed: int) -> WorkedPuzzle:
    """Make a puzzle with the steps that solve it. Raise `BadBoard` if the board has no such puzzle.

    With no level, successive seeds take the board's levels in turn.
    """
    levels = puzzle_levels_of(rules)
    # A tiny board may turn out to lack the seed's level, and then an easier one stands in.
    for tried in [level] if level else levels[seed % len(levels) :: -1]:
        puzzle = make_puzzle(rules, tried, seed)
        if isinstance(puzzle, Puzzle):
            return WorkedPuzzle(*puzzle, tried, seed, explain(Spelling(rules), puzzle.turns))
    raise NoPuzzle(tried).error


def make_puzzle(rules: Rules, level: Difficulty, seed: int) -> Puzzle | NoPuzzle:
    """Make the puzzle that this board, level and seed always give, or return `NoPuzzle` if there is none."""
    for number in range(_MOST_ATTEMPTS if level in puzzle_levels_of(rules) else 0):
        attempt = _PuzzleAttempt(rules, level, seed, number)
        turns = attempt.choose_turns()
        if len(turns) in _LENGTHS and reasoning.difficulty_of(rules, turns) is level:
            return Puzzle(turns, attempt.answer)
    return NoPuzzle(level)


class _PuzzleAttempt:
    """One try at a puzzle: a random answer, and a supply of clues (marked guesses) that suit the level."""

    def __init__(self, rules: Rules, level: Difficulty, *seed: int) -> None:
        self._rules, self._level = rules, level
        self._seeds = (("puzzle", level, *seed, number) for number in count())
        self.answer = seeded_code(rules, *next(self._seeds))
        draw_clues = {
            Difficulty.EASY: self._easy_clues,
            Difficulty.MEDIUM: self._medium_clues,
            Difficulty.HARD: self._random_clues,
            Difficulty.FIENDISH: self._fiendish_clues,
        }[level]
        self._clues = (clue for clue in islice(draw_clues(), _MOST_CLUES) if clue.guess != self.answer)

    def choose_turns(self) -> Turns:
        """Return clues that the level's techniques can solve (easier ones may too), or () on failure."""
        if self._level is Difficulty.EASY:
            return self._fewest_clues(self._is_solvable)
        # Reasoning is too slow to try at every clue. So start from the fewest that leave one code.
        turns = self._fewest_clues(self._is_one_code_left)
        return turns if self._level is Difficulty.FIENDISH else self._add_clues(turns, self._is_solvable)

    def _fewest_clues(self, are_enough: Callable[[Turns], bool]) -> Turns:
        """Add clues until they are enough, then drop each that isn't needed, the latest first."""
        kept = self._add_clues((), are_enough)
        for spare in kept[::-1]:
            if are_enough(fewer := tuple(turn for turn in kept if turn != spare)):
                kept = fewer
        return kept

    def _add_clues(self, turns: Turns, are_enough: Callable[[Turns], bool]) -> Turns:
        """Return the turns with new clues added until they are enough, or () if the supply runs out."""
        while not are_enough(turns):
            if not (clue := next((clue for clue in self._clues if clue not in turns), None)):
                return ()
            turns += (clue,)
        return turns

    def _is_one_code_left(self, turns: Turns) -> bool:
        return len(solver.some_codes_that_fit(self._rules, turns, 2).codes) == 1

    def _is_solvable(self, turns: Turns) -> bool:
        """Return whether the techniques of the puzzle's level find the code from these turns."""
        techniques = techniques_up_to(self._level)
        return self._is_one_code_left(turns) and reasoning.can_solve(self._rules, turns, techniques)

    def _easy_clues(self) -> Iterator[Turn]:
        """Yield a clue with very few marks, then clues whose marks are, if possible, all of one kind."""
        # Exact marks make the shortest solutions, but a single wrong peg would all but show the code.
        wanted = max(self._rules.holes - 2, 1)
        yield min(self._sample_clues(2 * _SAMPLE_SIZE), key=lambda clue: sum(clue.mark))
        while True:
            clues = self._sample_clues(_SAMPLE_SIZE)
            yield min(clues, key=lambda c: (all(c.mark), c.mark.misplaced, abs(c.mark.exact - wanted)))

    def _medium_clues(self) -> Iterator[Turn]:
        """Yield two clues that differ in a peg or two, and so invite comparison, and then random clues."""
        yield (first := self._clue_from(self._random_guess()))
        yield self._clue_from(self._change_one_hole(first.guess))
        yield from self._random_clues()

    def _fiendish_clues(self) -> Iterator[Turn]:
        """Yield hard clues: those nearest to the commonest result with both exact and misplaced marks."""
        marks = Counter(clue.mark for clue in self._sample_clues(2 * _SAMPLE_SIZE) if all(clue.mark))
        usual = max(marks, key=marks.__getitem__, default=Mark(1, 1))
        while True:
            clues = self._sample_clues(_SAMPLE_SIZE)
            yield min(clues, key=lambda clue: (not all(clue.mark), _mark_distance(clue.mark, usual)))

    def _random_clues(self) -> Iterator[Turn]:
        while True:
            if (guess := self._random_guess()) != self.answer:
                yield self._clue_from(guess)

    def _sample_clues(self, number: int) -> Iterator[Turn]:
        return islice(self._random_clues(), number)

    def _clue_from(self, guess: str) -> Turn:
        """Return the guess with the mark that it earns against the puzzle's answer."""
        return Turn(guess, mark(self.answer, guess))

    def _random_guess(self) -> str:
        rules = self._rules
        return seeded_code(rules._replace(repeats=rules.guess_repeats, leading_zero=True), *next(self._seeds))

    def _change_one_hole(self, guess: str) -> str:
        """Return the guess with a new symbol in a random hole. To avoid a banned repeat, two pegs swap."""
        pegs, hole = list(guess), seeded_number(len(guess), *next(self._seeds))
        others = self._rules.symbols.replace(pegs[hole], "")
        new = others[seeded_number(len(others), *next(self._seeds))]
        if new in pegs and not self._rules.guess_repeats:
            pegs[pegs.index(new)] = pegs[hole]
        pegs[hole] = new
        return "".join(pegs)


def _mark_distance(one: Mark, other: Mark) -> int:
    return abs(one.exact - other.exact) + abs(one.misplaced - other.misplaced)
