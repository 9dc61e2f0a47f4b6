"""How long puzzles take to make, and that each is sound."""

import statistics
import time
from collections.abc import Iterator

import numpy as np

from benchmarks.report import report
from pegwise.coach import answers
from pegwise.coach.values.puzzles import Puzzle, puzzle_levels_of
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import NAMED, Rules, code_at
from pegwise.core.symbols import Spelling

_PUZZLES = 100  # of each level on each named board
_LARGEST, _LARGE_PUZZLES = ("7x10", "5x25", "10x5", "10x10-norepeat"), 3


def _seconds_per_puzzle(rules: Rules, level: Difficulty, puzzles: int) -> Iterator[float]:
    """Make that many puzzles, and yield the processor time that each takes."""
    for seed in range(puzzles):
        started = time.process_time()
        made = answers.make_puzzle(rules, level, seed)
        yield time.process_time() - started
        assert isinstance(made, Puzzle)


def puzzles() -> None:
    """Time the making of puzzles of each level on the named boards."""
    for name, rules in NAMED.items():
        slow = [
            statistics.quantiles(_seconds_per_puzzle(rules, level, _PUZZLES), n=20)[-1]
            for level in puzzle_levels_of(rules)
        ]
        figures = " / ".join(f"{seconds:.2f}" for seconds in slow)
        report(f"{name}, easy upwards", f"p95 {figures} s", "0.5 s", max(slow) <= 0.5)


def large_puzzles() -> None:
    """Time the making of puzzles of each level on the largest boards that have them."""
    for name in _LARGEST:
        rules = Rules.named(name)
        slow = [max(_seconds_per_puzzle(rules, level, _LARGE_PUZZLES)) for level in puzzle_levels_of(rules)]
        figures = " / ".join(f"{seconds:.1f}" for seconds in slow)
        report(f"{name}, easy upwards", f"slowest {figures} s", "")


def puzzle_levels() -> None:
    """Check each puzzle's answer against every code, and its level against its worked solution's steps."""
    for name, rules in NAMED.items():
        codes = np.array([list(code_at(rules, index).encode()) for index in range(rules.size)], np.uint8)
        for level in puzzle_levels_of(rules):
            sound, clues, steps = 0, [], []
            for seed in range(_PUZZLES):
                turns, answer = answers.make_puzzle(rules, level, seed)
                chain = answers.explain(Spelling(rules), turns)
                hardest = max((step.technique.difficulty for step in chain), key=list(Difficulty).index)
                sound += _codes_that_fit(codes, turns) == [answer] and hardest is level
                clues.append(len(turns))
                steps.append(len(chain))
            sizes = f"median {statistics.median(clues):g} guesses, {statistics.median(steps):g} steps"
            report(f"{name}, {level}", f"{sound} of {_PUZZLES} sound", sizes, sound == _PUZZLES)


def _codes_that_fit(codes: np.ndarray, turns: Turns) -> list[str]:
    """Return the codes that fit the turns, found by brute force with none of the engine."""
    for guess, mark in turns:
        codes = codes[(codes == list(guess.encode())).sum(axis=1) == mark.exact]
        shared = sum(np.minimum((codes == ord(key)).sum(axis=1), guess.count(key)) for key in set(guess))
        codes = codes[shared == sum(mark)]
    return [code.tobytes().decode() for code in codes]
