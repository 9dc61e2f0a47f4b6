"""Seeded games for the engine's and the coach's benchmarks."""

import random
from collections.abc import Iterator

from pegwise.core.game import Game
from pegwise.core.marking import Turn
from pegwise.core.rules import Rules, code_at
from pegwise.core.seeded import seeded_code
from pegwise.engine import solver
from pegwise.engine.counting import census
from pegwise.engine.search import choose, limit

STYLES = ("good", "careless", "random")


def game_positions(rules: Rules, style: str, seed: int) -> Iterator[tuple[Turn, ...]]:
    """Yield the turns before each guess of one game, until a single code is left or the limit is reached."""
    rng = random.Random(f"{rules.name} {style} {seed}")
    game = Game(rules, seeded_code(rules, style, seed))
    while not game.over:
        yield game.turns
        if solver.count(rules, game.turns) == (1, True):
            return
        game = game.play(_next_guess(game, style, rng))


def _next_guess(game: Game, style: str, rng: random.Random) -> str:
    """Return a guess in this style. Careless ones use few symbols, or change one hole of the last guess."""
    rules = game.rules
    if style == "good":
        return solver.suggest(rules, game.turns).guess
    if style == "careless" and game.turns and rng.random() < 0.5:
        last, hole = game.turns[-1].guess, rng.randrange(rules.holes)
        keys = [key for key in rules.symbols if rules.repeats or key not in last] or [last[hole]]
        return last[:hole] + rng.choice(keys) + last[hole + 1 :]
    if style == "careless" and rules.repeats:
        return "".join(rng.choices(rng.choices(rules.symbols, k=3), k=rules.holes))
    return code_at(rules, rng.randrange(rules.size))


def clear_engine_caches() -> None:
    """Make the engine forget its positions, which would make whatever is timed second look free."""
    for module in (census, choose, limit):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
