"""The kernels against `core`'s marking. test_compiling.py runs this file again with bounds checking on."""

import random

import numpy as np
import pytest

from pegwise.core.marking import mark, ruled_out_by
from pegwise.core.rules import Rules
from pegwise.engine import warm_up
from pegwise.engine.anneal import Effort, anneal
from pegwise.engine.backtrack import backtrack
from pegwise.engine.codes import Shape, clues_of, decode, encode, marks_by_number, stacked
from pegwise.engine.position import Position
from pegwise.engine.rating import Measure, Table
from pegwise.engine.splitting import SPLITS_NOTHING, fingerprints, marks_of
from tests.engine.games import (
    codes_that_fit,
    lowest_total,
    part_sizes,
    random_board,
    random_code,
    random_game,
)

SEEDS = range(25)


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()


def rows(rules, codes):
    return stacked((encode(rules.symbols, code) for code in codes), rules.holes)


def texts(rules, codes):
    return [decode(rules.symbols, bytes(code)) for code in codes]


def some_codes(rules, chance, number):
    return sorted({random_code(rules, chance) for _ in range(number)})


@pytest.mark.parametrize("seed", SEEDS)
def test_marks_are_the_rules_marks(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    codes = some_codes(rules, chance, 100)
    numbers = marks_of(rows(rules, codes), encode(rules.symbols, codes[0]))
    assert [marks_by_number(rules.holes)[n] for n in numbers] == [mark(code, codes[0]) for code in codes]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rating_is_the_cost_of_the_parts(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    codes = some_codes(rules, chance, [1, 7, 255, 256, 600][seed % 5])
    guesses = [*some_codes(rules, chance, chance.choice([1, 63, 70])), codes[-1]]
    bends = [(0, 3), (1, 5), (4, 7), (300, 11)]

    def cost(guess):
        sizes = part_sizes(codes, guess).values()
        hinges = sum(weight * max(size - knee, 0) for size in sizes for knee, weight in bends)
        return hinges + 13 * (guess not in codes) + 17 * max(sizes)

    measure = Measure(np.array(bends, np.int32), miss=13, largest=17)
    costs = Table(rows(rules, guesses), len(rules.symbols)).rate(rows(rules, codes), measure)
    assert costs.tolist() == [cost(guess) for guess in guesses]


def test_a_part_may_hold_more_codes_than_two_bytes_count():
    codes = np.zeros((70_000, 12), np.uint8)
    largest = Measure(np.zeros((0, 2), np.int32), miss=0, largest=1)
    assert Table(codes[:1], 26).rate(codes, largest).tolist() == [70_000]


@pytest.mark.parametrize("seed", SEEDS)
def test_parts_hold_the_codes_with_each_mark(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    codes = some_codes(rules, chance, 200)
    position = Position.of(Shape.of(rules), (), rows(rules, codes))
    parts = position.parts(encode(rules.symbols, codes[0]))
    assert sum(part.size for part in parts) == len(codes) - 1
    for part in parts:
        expected = [code for code in codes if mark(code, codes[0]) == part.clues[-1][1]]
        assert texts(rules, part.codes) == expected
        assert part.possible == sum(1 << rules.symbols.index(key) for key in set("".join(expected)))


def test_a_settled_total_is_the_lowest():
    rules, chance, excesses = Rules.named("3x4"), random.Random(0), set()
    for _ in range(12):
        position = Position.of(Shape.of(rules), (), rows(rules, some_codes(rules, chance, 20)))
        for part in position.parts(bytes([0, 0, 1])):
            if part.settled:
                assert part.settled == lowest_total(rules, frozenset(texts(rules, part.codes)))
                excesses.add(part.settled - 2 * part.size)
    assert excesses == {-1, 0}


@pytest.mark.parametrize("seed", SEEDS)
def test_fingerprints_match_just_when_the_splits_do(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    codes = some_codes(rules, chance, 4)
    guesses = some_codes(rules, chance, 60) + codes

    def outcome(guess):
        marks = [mark(code, guess) for code in codes]
        return tuple(marks.index(earned) if earned.exact < rules.holes else -1 for earned in marks)

    prints = fingerprints(rows(rules, codes), rows(rules, guesses)).tolist()
    pairs = set(zip(prints, map(outcome, guesses), strict=True))
    assert len(pairs) == len(set(prints)) == len(set(map(outcome, guesses)))
    assert all((found == SPLITS_NOTHING) == (set(split) == {0}) for found, split in pairs)


@pytest.mark.parametrize("seed", SEEDS)
def test_backtracking_lists_just_the_codes_that_fit(seed):
    chance = random.Random(seed)
    rules = random_board(chance, most_codes=3000)
    _, turns = random_game(rules, seed % 4, chance)
    listing = backtrack(Shape.of(rules), clues_of(rules, turns), room=3000)
    assert listing.complete
    assert sorted(texts(rules, listing.codes)) == sorted(codes_that_fit(rules, turns))


def test_backtracking_keeps_an_even_sample_when_it_runs_out_of_room():
    listing = backtrack(Shape(5, 9, True), (), room=3000)
    assert listing.found == 9**5
    assert np.bincount(listing.codes.ravel()) == pytest.approx([15_000 / 9] * 9, rel=0.1)


def test_backtracking_says_when_it_stopped_early():
    shape = Shape(12, 26, True)
    assert not backtrack(shape, (), room=10, steps=1000).complete
    assert backtrack(shape, (), room=10, stop_at=7)[1:] == (7, False)


@pytest.mark.parametrize("seed", SEEDS)
def test_both_searches_find_only_codes_that_fit_on_any_board(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    shape = Shape.of(rules)
    _, few = random_game(rules, 3, chance)
    sample = texts(rules, anneal(shape, clues_of(rules, few), Effort(100, 100, 20), seed).codes)
    assert sample
    assert all(ruled_out_by(few, code) is None for code in sample)
    assert rules.repeats or all(len(set(code)) == rules.holes for code in sample)
    secret, many = random_game(rules, 64, chance)
    assert texts(rules, backtrack(shape, clues_of(rules, many), room=10).codes) == [secret]
