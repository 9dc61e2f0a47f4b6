"""Asks a strategy for its guesses: the engine's own, a published one, or a caller's function.

The published strategies break ties for a code that fits, and then for the lowest.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from pegwise.core.errors import BadInput
from pegwise.core.marking import MOST_TURNS, Turn, Turns
from pegwise.core.rules import Rules, read_guess
from pegwise.engine.counting.codes import Code, Shape, decode, encode, mark_table, sorted_codes
from pegwise.engine.kernels.calls import marks_of
from pegwise.engine.search.position import Position
from pegwise.engine.search.rating import Measure
from pegwise.engine.solver import suggest
from pegwise.engine.values import GuessFunction
from pegwise.wording.messages import any_of, quoted

Strategy: TypeAlias = str | GuessFunction  # a name, or a caller's own function

MOST_CODES = 1_000_000  # to play them all, or to rate them all as guesses
_BEST = "best"  # the name of the engine's own strategy
# A cost of 2 for each code keeps the 1 for a guess that can't win to breaking ties.
_LARGEST_PART = Measure(np.zeros((0, 2), np.int32), miss_cost=1, largest_cost=2)


class Unplayable(BadInput):
    """A strategy that is unknown or can't be run, or more games than can be played."""


class PublishedStrategy(NamedTuple):
    choose: Callable[[Position], Code]  # it sees the symbols numbered as in `sorted_symbols`
    openings: dict[str, str]  # by board: the first guesses that the published totals were reached with
    plays_perfect_codes: bool = False  # whether it is sure to play a code that tells all the others apart


def _lowest_code(position: Position) -> Code:
    return bytes(sorted_codes(position.codes)[0])


def _knuth_guess(position: Position) -> Code:
    """Return the guess that leaves the fewest codes at worst."""
    candidates = position.candidates()
    if position.size <= len(mark_table(position.shape.holes)):
        # A perfect guess is best by either measure, and is found sooner by counting parts.
        guess = _most_parts_guess(position)
        if len(set(marks_of(position.codes, guess).tolist())) == position.size:
            return guess
    return candidates.guess_at(candidates.rate(position.codes, _LARGEST_PART).argmin())


def _most_parts_guess(position: Position) -> Code:
    """Return the guess that splits the codes into the most parts, which is Kooi's strategy."""
    candidates, has_perfect_code = position.candidates(), position.obvious_total == 2 * position.size - 1
    # If no code is a perfect guess, the first perfect probe is the answer.
    scores = candidates.score_parts(position.codes, stop_at_perfect=not has_perfect_code)
    return candidates.guess_at(scores.argmax())


_OPENINGS = {"super": "11223", "amiga": "00123", "bulls": "0123"}
PUBLISHED = {
    "first": PublishedStrategy(_lowest_code, {}),
    "knuth": PublishedStrategy(_knuth_guess, _OPENINGS | {"classic": "1122"}, plays_perfect_codes=True),
    "parts": PublishedStrategy(_most_parts_guess, _OPENINGS | {"classic": "1123"}, plays_perfect_codes=True),
}


def check_playable(rules: Rules, strategy: Strategy) -> None:
    """Raise `Unplayable` if the strategy is unknown, or the board has too many guesses for it."""
    if callable(strategy) or strategy == _BEST:
        return
    if not isinstance(strategy, str) or strategy not in PUBLISHED:
        raise Unplayable(
            f"There is no strategy called {quoted(str(strategy))}.",
            f"Choose {any_of([*PUBLISHED, _BEST])}, or give a function.",
        )
    if rules._replace(repeats=rules.guess_repeats).size > MOST_CODES:
        raise Unplayable(
            f"{strategy} lists every guess, and {rules.name} has more than {MOST_CODES:,}.",
            f"Choose a smaller board, or --strategy {_BEST}.",
        )


def name_of(strategy: Strategy) -> str:
    """Return the strategy itself if it is a name, or else the name of its function or class."""
    return strategy if isinstance(strategy, str) else getattr(strategy, "__name__", type(strategy).__name__)


def guess_in_position(rules: Rules, strategy: Strategy, position: Position) -> Code:
    """Return the strategy's guess in a position whose symbols are numbered as in `sorted_symbols`."""
    if isinstance(strategy, str) and (published := PUBLISHED.get(strategy)):
        if position.clues or rules.name not in published.openings:
            return published.choose(position)
        return encode(sorted_symbols(rules), published.openings[rules.name])
    symbols = sorted_symbols(rules)
    turns = tuple(Turn(decode(symbols, guess), mark) for guess, mark in position.clues)
    return encode(symbols, guess_after_turns(rules, strategy, turns))


def guess_after_turns(rules: Rules, strategy: Strategy, turns: Turns) -> str:
    """Return the strategy's next guess after turns that it played itself."""
    if strategy == _BEST:
        return _engine_guess(rules, turns)
    if isinstance(strategy, str):
        return _published_move(rules, strategy, turns)[0]
    if len(turns) == MOST_TURNS:
        raise Unplayable(
            f"The strategy hasn't won in {MOST_TURNS} guesses.", "Have it play a code that fits."
        )
    return read_guess(rules, strategy(rules, turns))


def sorted_symbols(rules: Rules) -> str:
    """Return the board's symbols in string order, which breaks the published strategies' ties."""
    return "".join(sorted(rules.symbols))


@lru_cache(4096)
def _engine_guess(rules: Rules, turns: Turns) -> str:
    return suggest(rules, turns).guess


@lru_cache(4096)
def _published_move(rules: Rules, name: str, turns: Turns) -> tuple[str, list[Position]]:
    """Return a published strategy's guess after these turns, and the positions that the guess can lead to."""
    if turns:
        _, parts = _published_move(rules, name, turns[:-1])
        position = next(part for part in parts if part.last_mark == turns[-1].mark)
    else:
        position = Position.initial(Shape.of(rules))
    guess = guess_in_position(rules, name, position)
    return decode(sorted_symbols(rules), guess), position.parts(guess)
