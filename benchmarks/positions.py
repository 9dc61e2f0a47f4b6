"""Seeded games for the engine's and the coach's benchmarks."""

import random
from collections.abc import Iterator

from pegwise.core.game import Game
from pegwise.core.marking import Turn
from pegwise.core.rules import Rules, code_at
from pegwise.core.seeded import draw_code
from pegwise.engine import solver
from pegwise.engine.counting import census
from pegwise.engine.search import choosing, limit

STYLES = ("good", "careless", "random")


def positions(rules: Rules, style: str, seed: int) -> Iterator[tuple[Turn, ...]]:
    """The turns before each guess of one game. It stops once a single code is left, or at the limit."""
    chance = random.Random(f"{rules.name} {style} {seed}")
    game = Game(rules, draw_code(rules, style, seed))
    while not game.over:
        yield game.turns
        if solver.count(rules, game.turns) == (1, True):
            return
        game = game.play(next_guess(game, style, chance))


def next_guess(game: Game, style: str, chance: random.Random) -> str:
    """Careless guesses use few symbols, or change one hole of the guess before, and ignore the marks."""
    rules = game.rules
    if style == "good":
        return solver.suggest(rules, game.turns).guess
    if style == "careless" and game.turns and chance.random() < 0.5:
        last, hole = game.turns[-1].guess, chance.randrange(rules.holes)
        keys = [key for key in rules.symbols if rules.repeats or key not in last] or [last[hole]]
        return last[:hole] + chance.choice(keys) + last[hole + 1 :]
    if style == "careless" and rules.repeats:
        return "".join(chance.choices(chance.choices(rules.symbols, k=3), k=rules.holes))
    return code_at(rules, chance.randrange(rules.size))


def forget() -> None:
    """The engine remembers positions, which would make whatever is timed second look free."""
    for module in (census, choosing, limit):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
