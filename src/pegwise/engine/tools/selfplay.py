"""Lets a strategy crack codes, and tallies the guesses that it takes."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from pegwise.core.marking import Turn, Turns, ends_in_win, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.seeded import draw_code
from pegwise.engine.counting.codes import Shape
from pegwise.engine.search.position import Position
from pegwise.engine.tools.bots import Bot
from pegwise.engine.tools.cores import Cores
from pegwise.engine.tools.players import (
    MOST_CODES,
    Player,
    Unplayable,
    check_player,
    guess_after,
    guess_in,
    name_of,
)
from pegwise.engine.tools.strategies import STRATEGIES
from pegwise.engine.values import Bench
from pegwise.wording.english import quoted

Lengths: TypeAlias = Counter[int]  # games, by the number of guesses


def bench(
    rules: Rules,
    player: Player | Bot,
    games: int | None,
    seed: int,
    cores: int = 1,
    on_finished: Callable[[int], None] = lambda games: None,
    log: Callable[[str, Turns], None] | None = None,
) -> Bench:
    """Plays every code or, if `games` is given, that many chosen by the seed. `log` gets each game."""
    started, lengths, secrets = time.perf_counter(), Lengths(), _secrets(rules, games, seed)
    with Cores(cores) as workers:
        if games or log or isinstance(player, Bot):
            for secret, turns in play_each(rules, player, secrets, workers):
                if log:
                    log(secret, turns)
                lengths[len(turns) if ends_in_win(turns) else rules.guess_limit + 1] += 1
                on_finished(1)
        else:
            for finished in play_all(rules, player, workers):
                lengths.update(finished)
                on_finished(finished.total())
    name = player.command if isinstance(player, Bot) else name_of(player)
    return Bench.of(rules, name, lengths, time.perf_counter() - started)


def _secrets(rules: Rules, games: int | None, seed: int) -> Iterator[str]:
    if games is None:
        if rules.size > MOST_CODES:
            raise Unplayable(
                f"{rules.name} has too many codes to play them all.",
                "Choose some, as in --games 100 or games=100.",
            )
        return (code_at(rules, index) for index in range(rules.size))
    if not (hasattr(games, "__index__") and games > 0):
        raise Unplayable(f"{quoted(str(games))} is not a number of games.", "Give a whole number from 1 up.")
    return (draw_code(rules, "bench", seed, game) for game in range(games))


def play_each(
    rules: Rules, player: Player | Bot, secrets: Iterable[str], workers: Cores
) -> Iterator[tuple[str, Turns]]:
    """Each secret with its game's turns, as they finish. Only a bot is stopped at the guess limit."""
    if isinstance(player, Bot):
        return ((secret, player.play(rules, secret)) for secret in secrets)
    check_player(rules, player)
    return workers.run(partial(_crack, rules, player, secret) for secret in secrets)


def _crack(rules: Rules, player: Player, secret: str) -> tuple[str, Turns]:
    turns: Turns = ()
    while not ends_in_win(turns):
        guess = guess_after(rules, player, turns)
        turns += (Turn(guess, mark(secret, guess)),)
    return secret, turns


def play_all(rules: Rules, player: Player, workers: Cores) -> Iterator[Lengths]:
    """Plays every code, and yields the games as they finish. Codes that get the same marks share the work."""
    check_player(rules, player)
    # Two guesses in, the tasks are small enough to share out evenly and to show progress by.
    positions = [Position.start(Shape.of(rules))]
    for _ in range(2):
        tasks, positions = [partial(_play_one_guess, rules, player, each) for each in positions], []
        for finished, parts in workers.run(tasks):
            positions += parts
            yield Counter(finished)
    positions.sort(key=lambda position: -position.size)
    yield from workers.run(partial(_play_out, rules, player, position) for position in positions)


def _play_out(rules: Rules, player: Player, position: Position) -> Lengths:
    lengths, positions = Lengths(), [position]
    while positions:
        finished, parts = _play_one_guess(rules, player, positions.pop())
        lengths.update(finished)
        positions += parts
    return lengths


def _play_one_guess(rules: Rules, player: Player, position: Position) -> tuple[list[int], list[Position]]:
    """The lengths of the games that are now as good as over, and the positions that are left."""
    guess, played = guess_in(rules, player, position), len(position.clues) + 1
    codes, parts = position.split(guess)
    finished, left = [played] * (codes[-1].tobytes() == guess), []
    # In a part up to this size, a code that tells the others apart is sure to be played next.
    sure = 0 if callable(player) else 2
    if isinstance(player, str) and player in STRATEGIES and STRATEGIES[player].plays_perfect_codes:
        sure = position.size
    for part in parts:
        _, start, end, _, total = part
        if end - start <= sure and total == 2 * (end - start) - 1:
            finished += [played + 1] + [played + 2] * (end - start - 1)
        else:
            left.append(position.part(guess, codes, part))
    return finished, left
