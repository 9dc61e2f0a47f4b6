"""Lets a strategy or a bot crack codes, and tallies the guesses that it takes."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from pegwise.core.marking import Turn, Turns, ends_in_win, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.seeded import seeded_code
from pegwise.engine.counting.codes import Shape
from pegwise.engine.search.position import Position
from pegwise.engine.tools import strategies
from pegwise.engine.tools.bots import Bot
from pegwise.engine.tools.parallel import CorePool
from pegwise.engine.tools.strategies import MOST_CODES, PUBLISHED, Strategy, Unplayable
from pegwise.engine.values import Bench
from pegwise.wording.messages import quoted

Lengths: TypeAlias = Counter[int]  # games, by the number of guesses


def bench(
    rules: Rules,
    player: Strategy | Bot,
    games: int | None,
    seed: int,
    cores: int = 1,
    on_finished: Callable[[int], None] = lambda games: None,
    log: Callable[[str, Turns], None] | None = None,
) -> Bench:
    """Play every code, or that many seeded `games`, and report the guesses taken. `log` gets each game."""
    started, lengths, secrets = time.perf_counter(), Lengths(), _secrets_to_play(rules, games, seed)
    with CorePool(cores) as pool:
        if games or log or isinstance(player, Bot):
            for secret, turns in play_each_secret(rules, player, secrets, pool):
                if log:
                    log(secret, turns)
                lengths[len(turns) if ends_in_win(turns) else rules.guess_limit + 1] += 1
                on_finished(1)
        else:
            for finished in play_whole_board(rules, player, pool):
                lengths.update(finished)
                on_finished(finished.total())
    name = player.command if isinstance(player, Bot) else strategies.name_of(player)
    played, total = lengths.total(), sum(length * count for length, count in lengths.items())
    won = sum(count for length, count in lengths.items() if length <= rules.guess_limit)
    distribution, seconds = dict(sorted(lengths.items())), time.perf_counter() - started
    return Bench(rules.name, name, played, total, total / played, max(lengths), distribution, seconds, won)


def _secrets_to_play(rules: Rules, games: int | None, seed: int) -> Iterator[str]:
    """Return that many seeded secrets or, if `games` is None, every code. May raise `Unplayable`."""
    if games is None:
        if rules.size > MOST_CODES:
            raise Unplayable(
                f"{rules.name} has too many codes to play them all.",
                "Choose some, as in --games 100 or games=100.",
            )
        return (code_at(rules, index) for index in range(rules.size))
    if not (hasattr(games, "__index__") and games > 0):
        raise Unplayable(f"{quoted(str(games))} is not a number of games.", "Give a whole number from 1 up.")
    return (seeded_code(rules, "bench", seed, game) for game in range(games))


def play_each_secret(
    rules: Rules, player: Strategy | Bot, secrets: Iterable[str], pool: CorePool
) -> Iterator[tuple[str, Turns]]:
    """Yield each secret with its game's turns, as they finish. Only a bot is stopped at the guess limit."""
    if isinstance(player, Bot):
        return ((secret, player.play(rules, secret)) for secret in secrets)
    strategies.check_playable(rules, player)
    return pool.run(partial(_play_until_won, rules, player, secret) for secret in secrets)


def _play_until_won(rules: Rules, strategy: Strategy, secret: str) -> tuple[str, Turns]:
    turns: Turns = ()
    while not ends_in_win(turns):
        guess = strategies.guess_after_turns(rules, strategy, turns)
        turns += (Turn(guess, mark(secret, guess)),)
    return secret, turns


def play_whole_board(rules: Rules, strategy: Strategy, pool: CorePool) -> Iterator[Lengths]:
    """Play every code, and yield the games' lengths in batches. Codes with the same marks share the work."""
    strategies.check_playable(rules, strategy)
    # Two guesses in, the tasks are small enough to share out evenly and to show progress by.
    positions = [Position.initial(Shape.of(rules))]
    for _ in range(2):
        tasks, positions = [partial(_play_one_guess, rules, strategy, position) for position in positions], []
        for finished, parts in pool.run(tasks):
            positions += parts
            yield Counter(finished)
    positions.sort(key=lambda position: -position.size)
    yield from pool.run(partial(_play_out, rules, strategy, position) for position in positions)


def _play_out(rules: Rules, strategy: Strategy, position: Position) -> Lengths:
    """Play every code of the position to the end, and count the games of each length."""
    lengths, positions = Lengths(), [position]
    while positions:
        finished, parts = _play_one_guess(rules, strategy, positions.pop())
        lengths.update(finished)
        positions += parts
    return lengths


def _play_one_guess(rules: Rules, strategy: Strategy, position: Position) -> tuple[list[int], list[Position]]:
    """Play a guess, and return the lengths of the games that are as good as over, and the positions left."""
    guess, played = strategies.guess_in_position(rules, strategy, position), len(position.clues) + 1
    codes, rows = position.split(guess)
    finished, left = [played] * (codes[-1].tobytes() == guess), []
    # In a part up to this size, a code that tells the others apart is sure to be played next.
    predictable_size = 0 if callable(strategy) else 2
    if isinstance(strategy, str) and strategy in PUBLISHED and PUBLISHED[strategy].plays_perfect_codes:
        predictable_size = position.size
    for row in rows:
        _, start, end, _, obvious_total = row
        if end - start <= predictable_size and obvious_total == 2 * (end - start) - 1:
            finished += [played + 1] + [played + 2] * (end - start - 1)
        else:
            left.append(position.part_from_row(guess, codes, row))
    return finished, left
