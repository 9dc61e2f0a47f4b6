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


def mark_of(secret, guess):
    """Return the numbers of exact and misplaced pegs."""
    exact = sum(map(str.__eq__, secret, guess))
    return exact, sum(min(secret.count(key), guess.count(key)) for key in set(guess)) - exact


def split_by_mark(codes, guess):
    """Return the codes, grouped by the mark that each gives the guess."""
    found = {}
    for code in codes:
        found.setdefault(mark_of(code, guess), set()).add(code)
    return {mark: frozenset(part) for mark, part in found.items()}


@cache
def lowest_total(rules, codes):
    """Return the fewest guesses, added up over all the codes, with which they can be cracked."""
    lowest = len(codes) * (len(codes) + 1) // 2  # by playing each in turn
    for guess, part_count, wins in _guesses_by_parts(rules, codes):
        # At best, one code of each part takes two guesses, and the others take three.
        if 3 * len(codes) - part_count - wins >= lowest or part_count == 1:
            break
        lowest = min(lowest, total_after(rules, codes, guess))
    return lowest


def total_after(rules, codes, guess):
    """Return the lowest total if this guess is played first."""
    return len(codes) + sum(
        lowest_total(rules, part) for part in split_by_mark(codes - {guess}, guess).values()
    )


@cache
def most_wins(rules, codes, guesses_left):
    """Return how many of the codes can be cracked in time."""
    most = min(len(codes), guesses_left)  # by playing each in turn
    for guess, _, _ in _guesses_by_parts(rules, codes) if guesses_left > 1 else ():
        if most == len(codes):
            break
        most = max(most, wins_after(rules, codes, guesses_left, guess))
        if guesses_left == 2:  # the last guess wins one code of each part, and no later guess makes more
            break
    return most


def wins_after(rules, codes, guesses_left, guess):
    """Return how many of the codes can be cracked in time if this guess is played first."""
    rest = split_by_mark(codes - {guess}, guess).values()
    return (guess in codes) + sum(most_wins(rules, part, guesses_left - 1) for part in rest)


def _guesses_by_parts(rules, codes):
    """Yield every guess, its number of parts and whether it could win. Most parts go first, then winners."""
    table = np.sort([_marks_of_every_guess(rules, code) for code in codes], axis=0)
    part_counts, wins = 1 + np.count_nonzero(np.diff(table, axis=0), axis=0), table[-1] == 17 * rules.holes
    for index in np.argsort(-2 * part_counts - wins, kind="stable"):
        yield every_guess(rules)[index], int(part_counts[index]), int(wins[index])


@cache
def _marks_of_every_guess(rules, code):
    """Return the mark that the code gives each guess: 16 for an exact peg, plus 1 for any peg in the code."""
    pegs = _guess_array(rules)
    shared = sum(np.minimum((pegs == ord(key)).sum(axis=1), code.count(key)) for key in set(code))
    return (16 * (pegs == list(code.encode())).sum(axis=1) + shared).astype(np.uint8)


@cache
def _guess_array(rules):
    return np.array([list(guess.encode()) for guess in every_guess(rules)], np.uint8)
