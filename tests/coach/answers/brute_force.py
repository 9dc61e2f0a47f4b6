"""The slow, obvious way to every answer, for small boards."""

import random
from functools import cache

from pegwise.core.facts import CountFact
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import Rules, code_at

SMALL_BOARDS = ["classic", "classic-norepeat", "3x2", "3x7", "4x4-norepeat", "5x3", "7x2", "3x9-norepeat"]


@cache
def all_codes(rules):
    return frozenset(code_at(rules, index) for index in range(rules.size))


@cache
def _codes_that_fit_turn(rules, turn):
    return frozenset(code for code in all_codes(rules) if mark(code, turn.guess) == turn.mark)


def codes_that_fit(rules, turns):
    return all_codes(rules).intersection(*(_codes_that_fit_turn(rules, turn) for turn in turns))


def random_game(board, seed, length):
    """Return a board's rules, a seeded secret, and up to `length` random turns that miss the secret."""
    rules, rng = Rules.named(board), random.Random(f"{board} {seed}")
    secret, *guesses = (code_at(rules, rng.randrange(rules.size)) for _ in range(length + 1))
    return rules, secret, tuple(Turn(guess, mark(secret, guess)) for guess in guesses if guess != secret)


def parse_turns(text):
    """Read turns written as `1122 1 0 / 3344 0 0`: a guess, its exact marks and its misplaced marks."""
    rows = [line.split() for line in text.split("/")]
    return tuple(Turn(guess, Mark(int(exact), int(misplaced))) for guess, exact, misplaced in rows)


def is_true_of(fact, code):
    if isinstance(fact, CountFact):
        return fact.at_least <= code.count(fact.symbol) <= fact.at_most
    return (code[fact.hole - 1] == fact.symbol) == fact.holds


def is_minimal_proof(rules, turns, cited, holds):
    """Return whether the cited turns prove that `holds(code)`, and none of them can be left out."""

    def proves(numbers):
        return all(map(holds, codes_that_fit(rules, [turns[number - 1] for number in numbers])))

    return proves(cited) and not any(proves(set(cited) - {number}) for number in cited)
