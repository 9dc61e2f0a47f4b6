"""Deduction puzzles: a few marked guesses that leave exactly one code.

A seed must give the same puzzle in every release. So every choice here is a SHA-256 draw, and the search is
asked only whether a second code fits, never which. Changing a draw or a limit changes the puzzles.
"""

from collections.abc import Callable
from itertools import count

from pegwise.advice.questions import check_puzzle_board
from pegwise.advice.solutions import Puzzle
from pegwise.core.marking import Turn, Turns, mark
from pegwise.core.rules import Rules
from pegwise.core.seeded import draw_code
from pegwise.engine import Holds, find_code

_DRAFTS = 4  # the shortest is set
_FEWEST_TURNS = 2


def make_puzzle(rules: Rules, seed: int) -> Puzzle:
    check_puzzle_board(rules)
    answer = draw_code(rules, "puzzle", seed)
    most_turns = 11 if rules.colours else 24  # with the answer, these fill the screen
    drafts = (_draft(rules, answer, seed, number) for number in count())
    fit_to_set = (turns for turns in drafts if _FEWEST_TURNS <= len(turns) <= most_turns)
    return Puzzle(min((next(fit_to_set) for _ in range(_DRAFTS)), key=len), answer)


def trimmed(turns: Turns, are_enough: Callable[[Turns], bool]) -> Turns:
    """Without each turn, from the first on, that the others can do without."""
    kept = list(turns)
    for turn in turns:
        fewer = kept.copy()
        fewer.remove(turn)
        if are_enough(tuple(fewer)):
            kept = fewer
    return tuple(kept)


def _draft(rules: Rules, answer: str, *seed: int) -> Turns:
    """Add random guesses until one code is left, then drop each turn that the others can do without."""
    guesses = (draw_code(rules, "clue", *seed, number) for number in count())
    clues = (Turn(guess, mark(answer, guess)) for guess in guesses if guess != answer)
    turns: list[Turn] = []
    while _has_rival(rules, tuple(turns), answer):
        turns.append(next(clues))
    return trimmed(tuple(turns), lambda fewer: not _has_rival(rules, fewer, answer))


def _has_rival(rules: Rules, turns: Turns, answer: str) -> bool:
    return any(
        find_code(rules, turns, breaking=Holds(key, hole, True)).code for hole, key in enumerate(answer)
    )
