"""Lets a strategy crack codes, and tallies the guesses that it takes."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import TypeAlias

from pegwise.advice.bench import Bench, GuessFunction
from pegwise.core.errors import BadInput
from pegwise.core.marking import MOST_TURNS, Turn, Turns, mark
from pegwise.core.rules import Rules, read_guess
from pegwise.core.seeded import draw_code
from pegwise.engine.advice import suggest
from pegwise.engine.counting.codes import Code, Shape, decode, encode
from pegwise.engine.search.position import Position
from pegwise.engine.tools.cores import Cores
from pegwise.engine.tools.strategies import STRATEGIES
from pegwise.wording.english import listed, quoted

BEST = "best"
MOST_CODES = 1_000_000  # to play them all, or to rate them all as guesses

Tally: TypeAlias = Counter[int]  # games, by the number of guesses
Player: TypeAlias = str | GuessFunction  # a strategy's name, or a caller's own


class BadBench(BadInput):
    """A strategy that is unknown, or games that can't be played."""


def bench(
    rules: Rules,
    player: Player,
    games: int | None,
    seed: int,
    cores: int = 1,
    on_finished: Callable[[int], None] = lambda games: None,
) -> Bench:
    """Plays every code or, if `games` is given, that many chosen by the seed."""
    if games is not None and not (hasattr(games, "__index__") and games > 0):
        raise BadBench(f"{quoted(str(games))} is not a number of games.", "Give a whole number from 1 up.")
    started, tally = time.perf_counter(), Counter[int]()
    secrets = (draw_code(rules, "bench", seed, game) for game in range(games or 0))
    with Cores(cores) as workers:
        for finished in (
            play_each(rules, player, secrets, workers) if games else play_all(rules, player, workers)
        ):
            tally.update(finished)
            on_finished(finished.total())
    name = player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)
    return Bench.of(rules.name, name, tally, time.perf_counter() - started)


def play_all(rules: Rules, player: Player, workers: Cores) -> Iterator[Tally]:
    """Plays every code, and yields the games as they finish. Codes that get the same marks share the work."""
    _check(rules, player)
    if rules.size > MOST_CODES:
        raise BadBench(
            f"{rules.name} has too many codes to play them all.",
            "Choose some, as in --games 100 or games=100.",
        )
    # Two guesses in, the tasks are small enough to share out evenly and to show progress by.
    positions = [Position.start(Shape.of(rules))]
    for _ in range(2):
        tasks, positions = [partial(_play_one_guess, rules, player, each) for each in positions], []
        for finished, parts in workers.run(tasks):
            positions += parts
            yield Counter(finished)
    positions.sort(key=lambda position: -position.size)
    yield from workers.run(partial(_play_out, rules, player, position) for position in positions)


def play_each(rules: Rules, player: Player, secrets: Iterable[str], workers: Cores) -> Iterator[Tally]:
    """Plays these codes to the end, whatever the guess limit, and yields the games as they finish."""
    _check(rules, player)
    return workers.run(partial(_crack, rules, player, secret) for secret in secrets)


def _check(rules: Rules, player: Player) -> None:
    if callable(player) or player == BEST:
        return
    if not isinstance(player, str) or player not in STRATEGIES:
        raise BadBench(
            f"There is no strategy called {quoted(str(player))}.",
            f"Choose {listed([*STRATEGIES, BEST], 'or')}, or give a function.",
        )
    if rules._replace(repeats=rules.guess_repeats).size > MOST_CODES:
        raise BadBench(
            f"{player} lists every guess, and {rules.name} has more than {MOST_CODES:,}.",
            f"Choose a smaller board, or --strategy {BEST}.",
        )


def _play_out(rules: Rules, player: Player, position: Position) -> Tally:
    tally, positions = Counter[int](), [position]
    while positions:
        finished, parts = _play_one_guess(rules, player, positions.pop())
        tally.update(finished)
        positions += parts
    return tally


def _play_one_guess(rules: Rules, player: Player, position: Position) -> tuple[list[int], list[Position]]:
    """The lengths of the games that are now as good as over, and the positions that are left."""
    guess, played = _choose(rules, player, position), len(position.clues) + 1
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


def _choose(rules: Rules, player: Player, position: Position) -> Code:
    if isinstance(player, str) and player in STRATEGIES:
        strategy = STRATEGIES[player]
        if position.clues or rules.name not in strategy.openings:
            return strategy.choose(position)
        return encode(_keys(rules), strategy.openings[rules.name])
    turns = tuple(Turn(decode(_keys(rules), guess), earned) for guess, earned in position.clues)
    return encode(_keys(rules), _next_guess(rules, player, turns))


def _crack(rules: Rules, player: Player, secret: str) -> Tally:
    turns: Turns = ()
    while not turns or turns[-1].guess != secret:
        guess = _next_guess(rules, player, turns)
        turns += (Turn(guess, mark(secret, guess)),)
    return Counter([len(turns)])


def _next_guess(rules: Rules, player: Player, turns: Turns) -> str:
    if isinstance(player, str):
        return suggest(rules, turns).guess if player == BEST else _published(rules, player, turns)[0]
    if len(turns) == MOST_TURNS:
        raise BadBench(f"The strategy hasn't won in {MOST_TURNS} guesses.", "Have it play a code that fits.")
    return read_guess(rules, player(rules, turns))


@lru_cache(4096)
def _published(rules: Rules, name: str, turns: Turns) -> tuple[str, list[Position]]:
    """A published strategy's guess after these turns, and the positions that it leads to."""
    if turns:
        parts = _published(rules, name, turns[:-1])[1]
        position = next(part for part in parts if part.clues[-1][1] == turns[-1].mark)
    else:
        position = Position.start(Shape.of(rules))
    guess = _choose(rules, name, position)
    return decode(_keys(rules), guess), position.parts(guess)


def _keys(rules: Rules) -> str:
    """In string order, which breaks the published strategies' ties."""
    return "".join(sorted(rules.symbols))
