"""Lets a strategy crack codes, on every core, and tallies the guesses that it takes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeAlias

from pegwise.core.errors import BadInput
from pegwise.core.marking import Turn, Turns, mark
from pegwise.core.rules import Rules
from pegwise.engine.advice import suggest
from pegwise.engine.codes import Code, Shape, decode, encode
from pegwise.engine.kernels import warm_up
from pegwise.engine.position import Position
from pegwise.engine.strategies import STRATEGIES
from pegwise.engine.threads import in_threads

BEST = "best"
MOST_CODES = 1_000_000  # to play them all, or to rate them all as guesses

Tally: TypeAlias = Counter[int]  # games, by the number of guesses


class TooManyCodes(BadInput):
    """A board that is too large to list."""


def play_all(rules: Rules, strategy: str, threads: int | None = None) -> Iterator[Tally]:
    """Plays every code, and yields the games as they finish. Codes that get the same marks share the work."""
    player = _Player(rules, strategy)
    if rules.size > MOST_CODES:
        raise TooManyCodes(
            f"{rules.name} has too many codes to play them all. Choose some, as in --games 100."
        )
    return player.play_all(threads)


def play_each(
    rules: Rules, strategy: str, secrets: Iterable[str], threads: int | None = None
) -> Iterator[Tally]:
    """Plays these codes to the end, whatever the guess limit, and yields the games as they finish."""
    player = _Player(rules, strategy)
    return in_threads((partial(player.crack, secret) for secret in secrets), threads)


class _Player:
    def __init__(self, rules: Rules, strategy: str) -> None:
        if strategy != BEST and rules.size > MOST_CODES:
            raise TooManyCodes(
                f"{strategy} lists every code, and {rules.name} has more than {MOST_CODES:,}. "
                f"Choose a smaller board, or --strategy {BEST}."
            )
        self._rules, self._keys = rules, "".join(sorted(rules.symbols))
        self._strategy = None if strategy == BEST else STRATEGIES[strategy]
        self._known: dict[Turns, tuple[str, list[Position]]] = {}

    def play_all(self, threads: int | None) -> Iterator[Tally]:
        warm_up()
        # Two guesses in, the tasks are small enough to share out evenly and to show progress by.
        positions = [Position.start(Shape.of(self._rules))]
        for _ in range(2):
            tasks, positions = positions, []
            yield from in_threads((partial(self._step, position, positions) for position in tasks), threads)
        positions.sort(key=lambda position: -position.size)
        yield from in_threads((partial(self._finish, position) for position in positions), threads)

    def _step(self, position: Position, parts: list[Position]) -> Tally:
        """Plays one guess. Adds what is left to `parts`, and tallies the games that are as good as over."""
        played, left = len(position.clues) + 1, position.parts(self._choose(position))
        parts += [part for part in left if part.size > 2]
        # Of two codes one is guessed next, and the other after it.
        ends = [played + more for part in left if part.size <= 2 for more in range(1, part.size + 1)]
        return Counter(ends + [played] * (position.size - sum(part.size for part in left)))

    def _finish(self, position: Position) -> Tally:
        tally, positions = Counter[int](), [position]
        while positions:
            tally.update(self._step(positions.pop(), positions))
        return tally

    def crack(self, secret: str) -> Tally:
        warm_up()
        turns: Turns = ()
        while not turns or turns[-1].guess != secret:
            guess = self._listed(turns)[0] if self._strategy else suggest(self._rules, turns).guess
            turns += (Turn(guess, mark(secret, guess)),)
        return Counter([len(turns)])

    def _listed(self, turns: Turns) -> tuple[str, list[Position]]:
        """A published strategy's guess after these turns, and the positions that it leads to."""
        if turns not in self._known:
            if turns:
                position = next(
                    part for part in self._listed(turns[:-1])[1] if part.clues[-1][1] == turns[-1].mark
                )
            else:
                position = Position.start(Shape.of(self._rules))
            guess = self._choose(position)
            self._known[turns] = decode(self._keys, guess), position.parts(guess)
        return self._known[turns]

    def _choose(self, position: Position) -> Code:
        if self._strategy is None:
            turns = tuple(Turn(decode(self._keys, guess), earned) for guess, earned in position.clues)
            return encode(self._keys, suggest(self._rules, turns).guess)
        if not position.clues and self._rules.name in self._strategy.openings:
            return encode(self._keys, self._strategy.openings[self._rules.name])
        return self._strategy.choose(position)
