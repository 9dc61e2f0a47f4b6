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


def random_board(rng: random.Random, most_codes: float = float("inf")) -> Rules:
    """Return a board of any kind and with any rules, that has at most `most_codes` codes."""
    while True:
        kind = rng.choice(list(Kind))
        blanks, no_zero = (kind is wanted and rng.random() < 0.5 for wanted in (Kind.COLOURS, Kind.DIGITS))
        design = Design(
            rng.choice(HOLES),
            kind,
            rng.choice(COUNTS[kind]),
            blanks,
            rng.choice(list(Repeats)),
            not no_zero,
        )
        with suppress(BadBoard):
            if (rules := board_of(design)).size <= most_codes:
                return rules


def random_code(rules: Rules, rng: random.Random) -> str:
    return code_at(rules, rng.randrange(rules.size))


def random_guess(rules: Rules, rng: random.Random) -> str:
    return random_code(board_of_guesses(rules), rng)


def board_of_guesses(rules: Rules) -> Rules:
    """Return the board whose codes are this board's guesses."""
    return rules._replace(repeats=rules.guess_repeats, leading_zero=True)


def turns_for(secret: str, *guesses: str) -> tuple[Turn, ...]:
    """Return the guesses, each with the mark that the secret gives it."""
    return tuple(Turn(guess, mark(secret, guess)) for guess in guesses)


def random_game(rules: Rules, guesses: int, rng: random.Random) -> tuple[str, tuple[Turn, ...]]:
    """Return a random secret, and the turns of that many random guesses at it."""
    secret = random_code(rules, rng)
    return secret, turns_for(secret, *(random_guess(rules, rng) for _ in range(guesses)))


def parse_turns(*lines: str) -> tuple[Turn, ...]:
    """Return the turns that lines such as `1122 1 0` stand for."""
    return tuple(Turn(guess, Mark(int(exact), int(rest))) for guess, exact, rest in map(str.split, lines))


@cache
def all_codes(rules: Rules) -> tuple[str, ...]:
    return tuple(code_at(rules, index) for index in range(rules.size))


def codes_that_fit(rules: Rules, turns: tuple[Turn, ...]) -> set[str]:
    return {code for code in all_codes(rules) if ruled_out_by(turns, code) is None}


def part_sizes(codes: list[str], guess: str) -> Counter[Mark]:
    return Counter(mark(code, guess) for code in codes)


def most_parts_possible(rules: Rules, codes: list[str]) -> int:
    """Return the most parts that any guess splits the codes into, found by trying every guess."""
    guesses, copies = _guess_arrays(board_of_guesses(rules)._replace(guess_limit=1))
    seen = np.zeros((len(guesses), (rules.holes + 1) ** 2), bool)
    # NumPy does the marking, since `mark` would take minutes on `amiga`.
    for code in map(str.encode, codes):
        shared = sum(np.minimum(copies[key], code.count(key)) for key in set(code))
        seen[np.arange(len(guesses)), (guesses == list(code)).sum(axis=1) * (rules.holes + 1) + shared] = True
    return int(seen.sum(axis=1).max())


@cache
def _guess_arrays(rules: Rules) -> tuple[np.ndarray, dict[int, np.ndarray]]:
    """Return the board's codes as rows of bytes and, for each symbol's byte, how often each row has it."""
    rows = np.frombuffer("".join(all_codes(rules)).encode(), np.uint8).reshape(-1, rules.holes)
    return rows, {key: (rows == key).sum(axis=1) for key in rules.symbols.encode()}


def beginners_positions(rules: Rules, number: int) -> Iterator[tuple[tuple[Turn, ...], list[str]]]:
    """Yield turns that leave 3 to 80 codes, with those codes. Each guess changes one hole of the last."""
    rng = random.Random(rules.name)
    while number:
        secret, guess, most = random_code(rules, rng), random_guess(rules, rng), rng.choice([8, 20, 80])
        turns = turns_for(secret, guess)
        while len(turns) <= 20 and solver.count(rules, turns).codes > most:
            hole, key = rng.randrange(rules.holes), rng.choice(rules.symbols)
            if key not in (guess[hole] if rules.guess_repeats else guess):
                guess = guess[:hole] + key + guess[hole + 1 :]
                turns += turns_for(secret, guess)
        if len(turns) <= 20 and len(codes := list(solver.all_codes_that_fit(rules, turns))) > 2:
            number -= 1
            yield turns, codes
