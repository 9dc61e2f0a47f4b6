"""The right answers on small boards, found by considering every guess in every position.

Nothing here comes from Pegwise, and nothing uses symmetry, so a fault in the engine can't be repeated here.
"""

from functools import cache
from itertools import product

import numpy as np


@cache
def every_guess(rules):
    guesses = map("".join, product(rules.symbols, repeat=rules.holes))
    return [guess for guess in guesses if rules.guess_repeats or len(set(guess)) == rules.holes]


@cache
def every_secret(rules):
    return frozenset(
        code
        for code in every_guess(rules)
        if (rules.repeats or len(set(code)) == rules.holes) and (rules.leading_zero or code[0] != "0")
    )


def marks(secret, guess):
    exact = sum(map(str.__eq__, secret, guess))
    return exact, sum(min(secret.count(key), guess.count(key)) for key in set(guess)) - exact


def parts(codes, guess):
    """The codes, by the marks that each gives the guess."""
    found = {}
    for code in codes:
        found.setdefault(marks(code, guess), set()).add(code)
    return {mark: frozenset(part) for mark, part in found.items()}


@cache
def lowest_total(rules, codes):
    """The fewest guesses, added up over all the codes, with which they can be cracked."""
    lowest = len(codes) * (len(codes) + 1) // 2  # by playing each in turn
    for guess, number, wins in _guesses_by_parts(rules, codes):
        # At best, one code of each part takes two guesses, and the others take three.
        if 3 * len(codes) - number - wins >= lowest or number == 1:
            break
        lowest = min(lowest, total_after(rules, codes, guess))
    return lowest


def total_after(rules, codes, guess):
    """The lowest total if this guess is played first."""
    return len(codes) + sum(lowest_total(rules, part) for part in parts(codes - {guess}, guess).values())


@cache
def most_wins(rules, codes, guesses_left):
    """How many of the codes can be cracked in time."""
    most = min(len(codes), guesses_left)  # by playing each in turn
    for guess, _, _ in _guesses_by_parts(rules, codes) if guesses_left > 1 else ():
        if most == len(codes):
            break
        most = max(most, wins_after(rules, codes, guesses_left, guess))
        if guesses_left == 2:  # the last guess wins one code of each part, and no later guess makes more
            break
    return most


def wins_after(rules, codes, guesses_left, guess):
    """How many of the codes can be cracked in time if this guess is played first."""
    rest = parts(codes - {guess}, guess).values()
    return (guess in codes) + sum(most_wins(rules, part, guesses_left - 1) for part in rest)


def _guesses_by_parts(rules, codes):
    """Every guess, with its number of parts and whether it could win: most parts first, then those."""
    table = np.sort([_marks_of_every_guess(rules, code) for code in codes], axis=0)
    numbers, wins = 1 + np.count_nonzero(np.diff(table, axis=0), axis=0), table[-1] == 17 * rules.holes
    for at in np.argsort(-2 * numbers - wins, kind="stable"):
        yield every_guess(rules)[at], int(numbers[at]), int(wins[at])


@cache
def _marks_of_every_guess(rules, code):
    """Each as one number: 16 for an exact peg, and 1 for a peg that is in the code at all."""
    pegs = _pegs(rules)
    shared = sum(np.minimum((pegs == ord(key)).sum(axis=1), code.count(key)) for key in set(code))
    return (16 * (pegs == list(code.encode())).sum(axis=1) + shared).astype(np.uint8)


@cache
def _pegs(rules):
    return np.array([list(guess.encode()) for guess in every_guess(rules)], np.uint8)
