"""Seeded games, and slow answers that rest on `core` alone."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import numpy as np

from pegwise.core.designs import COUNTS, HOLES, Design, Kind, Repeats
from pegwise.core.errors import BadBoard
from pegwise.core.marking import Mark, Turn, mark, ruled_out_by
from pegwise.core.rules import Rules, board_of, code_at
from pegwise.engine import solver


def random_board(chance: random.Random, most_codes: float = float("inf")) -> Rules:
    """Of any kind."""
    while True:
        kind = chance.choice(list(Kind))
        blanks, no_zero = (kind is each and chance.random() < 0.5 for each in (Kind.COLOURS, Kind.DIGITS))
        design = Design(
            chance.choice(HOLES),
            kind,
            chance.choice(COUNTS[kind]),
            blanks,
            chance.choice(list(Repeats)),
            not no_zero,
        )
        with suppress(BadBoard):
            if (rules := board_of(design)).size <= most_codes:
                return rules


def random_code(rules: Rules, chance: random.Random) -> str:
    return code_at(rules, chance.randrange(rules.size))


def random_guess(rules: Rules, chance: random.Random) -> str:
    return random_code(guess_rules(rules), chance)


def guess_rules(rules: Rules) -> Rules:
    """A board whose codes are this one's guesses."""
    return rules._replace(repeats=rules.guess_repeats, leading_zero=True)


def played(secret: str, *guesses: str) -> tuple[Turn, ...]:
    return tuple(Turn(guess, mark(secret, guess)) for guess in guesses)


def random_game(rules: Rules, guesses: int, chance: random.Random) -> tuple[str, tuple[Turn, ...]]:
    secret = random_code(rules, chance)
    return secret, played(secret, *(random_guess(rules, chance) for _ in range(guesses)))


def written(*lines: str) -> tuple[Turn, ...]:
    """Turns from lines such as `1122 1 0`."""
    return tuple(Turn(guess, Mark(int(exact), int(rest))) for guess, exact, rest in map(str.split, lines))


@cache
def all_codes(rules: Rules) -> tuple[str, ...]:
    return tuple(code_at(rules, index) for index in range(rules.size))


def codes_that_fit(rules: Rules, turns: tuple[Turn, ...]) -> set[str]:
    return {code for code in all_codes(rules) if ruled_out_by(turns, code) is None}


def part_sizes(codes: list[str], guess: str) -> Counter[Mark]:
    return Counter(mark(code, guess) for code in codes)


def most_parts(rules: Rules, codes: list[str]) -> int:
    """The most that any guess makes. It marks with NumPy, since `mark` would take minutes on `amiga`."""
    guesses = _pegs(all_codes(guess_rules(rules)))
    stocks = {key: (guesses == key).sum(axis=1) for key in rules.symbols.encode()}
    seen = np.zeros((len(guesses), (rules.holes + 1) ** 2), bool)
    for code in map(str.encode, codes):
        shared = sum(np.minimum(stocks[key], code.count(key)) for key in set(code))
        seen[np.arange(len(guesses)), (guesses == list(code)).sum(axis=1) * (rules.holes + 1) + shared] = True
    return int(seen.sum(axis=1).max())


def _pegs(codes: tuple[str, ...]) -> np.ndarray:
    return np.frombuffer("".join(codes).encode(), np.uint8).reshape(len(codes), -1)


def beginners_positions(rules: Rules, number: int) -> Iterator[tuple[tuple[Turn, ...], list[str]]]:
    """Turns that leave from 3 to 80 codes, and those codes. Each guess changes one hole of the last."""
    chance = random.Random(rules.name)
    while number:
        secret, guess, most = (
            random_code(rules, chance),
            random_guess(rules, chance),
            chance.choice([8, 20, 80]),
        )
        turns = played(secret, guess)
        while len(turns) <= 20 and solver.count(rules, turns).codes > most:
            hole, key = chance.randrange(rules.holes), chance.choice(rules.symbols)
            if key not in (guess[hole] if rules.guess_repeats else guess):
                guess = guess[:hole] + key + guess[hole + 1 :]
                turns += played(secret, guess)
        if len(turns) <= 20 and len(codes := list(solver.every_fitting(rules, turns))) > 2:
            number -= 1
            yield turns, codes
