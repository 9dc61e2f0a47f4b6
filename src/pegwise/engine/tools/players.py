"""Asks a strategy for its guesses, whether it is the engine's own, a published one or a caller's function."""

from functools import lru_cache
from typing import TypeAlias

from pegwise.core.errors import BadInput
from pegwise.core.marking import MOST_TURNS, Turn, Turns
from pegwise.core.rules import Rules, read_guess
from pegwise.engine.counting.codes import Code, Shape, decode, encode
from pegwise.engine.search.position import Position
from pegwise.engine.solver import suggest
from pegwise.engine.tools.strategies import STRATEGIES
from pegwise.engine.values import GuessFunction
from pegwise.wording.english import listed, quoted

BEST = "best"
MOST_CODES = 1_000_000  # to play them all, or to rate them all as guesses

Player: TypeAlias = str | GuessFunction  # a strategy's name, or a caller's own


class Unplayable(BadInput):
    """A strategy that is unknown or can't be run, or more games than can be played."""


def check_player(rules: Rules, player: Player) -> None:
    if callable(player) or player == BEST:
        return
    if not isinstance(player, str) or player not in STRATEGIES:
        raise Unplayable(
            f"There is no strategy called {quoted(str(player))}.",
            f"Choose {listed([*STRATEGIES, BEST], 'or')}, or give a function.",
        )
    if rules._replace(repeats=rules.guess_repeats).size > MOST_CODES:
        raise Unplayable(
            f"{player} lists every guess, and {rules.name} has more than {MOST_CODES:,}.",
            f"Choose a smaller board, or --strategy {BEST}.",
        )


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def guess_in(rules: Rules, player: Player, position: Position) -> Code:
    """The player's guess in a position whose symbols are numbered in the order of `keys_of`."""
    if isinstance(player, str) and player in STRATEGIES:
        strategy = STRATEGIES[player]
        if position.clues or rules.name not in strategy.openings:
            return strategy.choose(position)
        return encode(keys_of(rules), strategy.openings[rules.name])
    turns = tuple(Turn(decode(keys_of(rules), guess), earned) for guess, earned in position.clues)
    return encode(keys_of(rules), guess_after(rules, player, turns))


def guess_after(rules: Rules, player: Player, turns: Turns) -> str:
    """The player's guess after turns that it played itself."""
    if isinstance(player, str):
        return _best(rules, turns) if player == BEST else _published(rules, player, turns)[0]
    if len(turns) == MOST_TURNS:
        raise Unplayable(
            f"The strategy hasn't won in {MOST_TURNS} guesses.", "Have it play a code that fits."
        )
    return read_guess(rules, player(rules, turns))


def keys_of(rules: Rules) -> str:
    """In string order, which breaks the published strategies' ties."""
    return "".join(sorted(rules.symbols))


@lru_cache(4096)
def _best(rules: Rules, turns: Turns) -> str:
    return suggest(rules, turns).guess


@lru_cache(4096)
def _published(rules: Rules, name: str, turns: Turns) -> tuple[str, list[Position]]:
    """A published strategy's guess after these turns, and the positions that it leads to."""
    if turns:
        parts = _published(rules, name, turns[:-1])[1]
        position = next(part for part in parts if part.clues[-1][1] == turns[-1].mark)
    else:
        position = Position.start(Shape.of(rules))
    guess = guess_in(rules, name, position)
    return decode(keys_of(rules), guess), position.parts(guess)
