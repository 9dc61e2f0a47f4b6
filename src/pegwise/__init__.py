"""Mastermind's rules, engine and coach. `__all__` is the public API; everything else is private.

The engine, and NumPy with it, is loaded by the first call that needs it.
"""

import os
import threading
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pegwise.coach.values.puzzles import WorkedPuzzle
from pegwise.coach.values.reviews import Review
from pegwise.coach.values.steps import Step
from pegwise.core.errors import BadGame, BadInput, BadWrittenGame, NoCodeFits
from pegwise.core.game import Game, check_rules
from pegwise.core.marking import Mark, Turn, mark, read_turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules, read_guess
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Appraisal, Bench, Count, GuessFunction, Suggestion, Tree

__version__ = "4.0.0"
__all__ = [
    "Appraisal",
    "BadInput",
    "Bench",
    "Count",
    "Game",
    "Mark",
    "NoCodeFits",
    "Review",
    "Rules",
    "Step",
    "Suggestion",
    "Tree",
    "Turn",
    "WorkedPuzzle",
    "appraise",
    "bench",
    "count",
    "explain",
    "fitting",
    "mark",
    "puzzle",
    "read_game",
    "review",
    "suggest",
    "tree",
]

# A child that is forked while another thread is importing would wait for that import for ever.
_IMPORT_LOCK = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_IMPORT_LOCK.acquire, after_in_parent=_IMPORT_LOCK.release, after_in_child=_IMPORT_LOCK.release
    )


def count(rules: Rules, turns: Iterable[Turn] = ()) -> Count:
    """Return how many codes fit the turns."""
    checked = _check_turns(rules, turns)
    with _IMPORT_LOCK:
        from pegwise.engine import solver

    return solver.count(rules, checked)


def suggest(rules: Rules, turns: Iterable[Turn] = ()) -> Suggestion:
    """Return the best next guess: to win within the limit, and then on average. Raises `NoCodeFits`."""
    checked = _check_turns(rules, turns)
    with _IMPORT_LOCK:
        from pegwise.engine import solver

    return solver.suggest(rules, checked)


def fitting(rules: Rules, turns: Iterable[Turn] = ()) -> Iterator[str]:
    """Yield each code that fits the turns, once. They are in string order wherever `count` is exact."""
    checked = _check_turns(rules, turns)
    with _IMPORT_LOCK:
        from pegwise.engine import solver

    return solver.all_codes_that_fit(rules, checked)


def appraise(rules: Rules, turns: Iterable[Turn], guess: str) -> Appraisal:
    """Return how a guess splits the codes that fit, and its loss against the best. Raises `NoCodeFits`."""
    checked, guess = _check_turns(rules, turns), read_guess(rules, guess)
    with _IMPORT_LOCK:
        from pegwise.engine import solver

    return solver.appraise(rules, checked, guess)


def bench(
    rules: Rules, strategy: GuessFunction | str = "best", games: int | None = None, seed: int = 0
) -> Bench:
    """Have a strategy crack every code, or that many `games` chosen by the seed, and return how it did.

    A strategy is a function from the rules and the turns to a guess, or one of `pegwise bench`'s names.
    """
    check_rules(rules)
    with _IMPORT_LOCK:
        from pegwise.engine.tools import selfplay

    return selfplay.bench(rules, strategy, games, seed)


def tree(rules: Rules, strategy: GuessFunction | str = "best") -> Tree:
    """Return the guess that a strategy, given as to `bench`, plays after any marks."""
    check_rules(rules)
    with _IMPORT_LOCK:
        from pegwise.engine.tools import trees

    return trees.build_tree(rules, strategy)


def explain(rules: Rules, turns: Iterable[Turn] = ()) -> tuple[Step, ...]:
    """Return the steps of reasoning that follow from the turns, as far as they go. Raises `NoCodeFits`."""
    checked = _check_turns(rules, turns)
    with _IMPORT_LOCK:
        from pegwise.coach import answers
        from pegwise.engine import solver

    if not (left := solver.count(rules, checked)).codes:
        raise NoCodeFits(left.is_exact)
    return answers.explain(Spelling(rules), checked)


def review(game: Game) -> Review:
    """Return what each guess of a game cost, and how much was luck. The game need not be over."""
    if not isinstance(game, Game):
        raise BadGame(f"A review is of a Game, not {type(game).__name__}.", "Play one first.")
    with _IMPORT_LOCK:
        from pegwise.coach import answers

    result = answers.review(Spelling(game.rules), game.turns)
    # The coach's sentences carry pegs for the front ends. A program gets plain strings.
    moves = tuple(move._replace(text=str(move.text)) for move in result.moves)
    return result._replace(moves=moves, story=str(result.story))


def puzzle(rules: Rules, level: str | None = None, seed: int = 0) -> WorkedPuzzle:
    """Return the puzzle that `pegwise puzzle` gives for this level and seed, with its solution."""
    check_rules(rules)
    if level not in (None, *Difficulty):
        raise BadInput("That is not a puzzle's level.", "Choose easy, medium, hard or fiendish.")
    if type(seed) is not int:
        raise BadInput(f"A seed is a whole number, not {type(seed).__name__}.", "Give one, such as 7.")
    with _IMPORT_LOCK:
        from pegwise.coach import answers

    return answers.worked_puzzle(rules, Difficulty(level) if level else None, seed)


class _RulesAndTurns(NamedTuple):
    rules: Rules
    turns: tuple[Turn, ...]


def read_game(
    text: str,
    rules: Rules | None = None,
    *,
    symbols: str | None = None,
    marks: str | None = None,
    key_pegs: str | None = None,
) -> _RulesAndTurns:
    """Return the `rules` and `turns` of a written game. The keywords are the flags of `pegwise solve`."""
    flags = symbols, marks, key_pegs
    if not isinstance(text, str) or not all(isinstance(flag, str | None) for flag in flags):
        cause = "A written game is a string, and so is each flag."
        raise BadWrittenGame(cause, "Decode a file's bytes first.")
    if rules is not None:
        check_rules(rules)
    with _IMPORT_LOCK:
        from pegwise.formats import reader

    game = reader.read_game(text, rules, symbols=symbols, marks=marks, key_pegs=key_pegs)
    return _RulesAndTurns(game.spelling.rules, game.turns)


def _check_turns(rules: Rules, turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """Return the turns in their standard form. Raises `BadInput` if they or the rules make no sense."""
    check_rules(rules)
    return read_turns(rules, turns)
