"""Each kernel against plain Python: in every build, trapping undefined behaviour, with guarded buffers."""

import random
from collections import Counter

import numpy as np
import pytest

from pegwise.core.marking import mark, ruled_out_by
from pegwise.core.rules import Rules, could_be_secret
from pegwise.engine.counting.anneal import Schedule, anneal
from pegwise.engine.counting.codes import (
    Shape,
    as_marked,
    clues_of,
    decode,
    encode,
    marks_by_number,
    random_codes,
    stacked,
)
from pegwise.engine.counting.dice import Dice
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.kernels import calls
from pegwise.engine.search.position import Position
from pegwise.engine.search.rating import Measure, parts_table, rate
from tests.engine.exhaustive import lowest_total
from tests.engine.games import (
    all_codes,
    codes_that_fit,
    part_sizes,
    played,
    random_board,
    random_code,
    random_game,
    random_guess,
)

BUILDS = [f"{build}{checks}" for build in sorted({"baseline", calls.BUILD}) for checks in ("", "-checked")]
GUARD = bytes([0xA5]) * 256
NAMES = bytes(range(26))


def guarded(call):
    """The same call, on copies of the buffers that lie between guard bytes."""

    def call_guarded(kernel, *arguments):
        fences, passed = [], list(arguments)
        for place, array in enumerate(arguments):
            if isinstance(array, np.ndarray) and array.flags.c_contiguous:
                fence = bytearray(GUARD + array.tobytes() + GUARD)
                passed[place] = np.frombuffer(fence, array.dtype, array.size, len(GUARD)).reshape(array.shape)
                fences.append((fence, array, passed[place]))
        result = call(kernel, *passed)
        for fence, array, copy in fences:
            assert fence[: len(GUARD)] == fence[-len(GUARD) :] == GUARD, f"{kernel} wrote out of bounds"
            array[...] = copy
        return result

    return call_guarded


@pytest.fixture(autouse=True, params=BUILDS)
def _build(request, monkeypatch):
    monkeypatch.setattr(calls, "_library", calls._load(request.param))
    monkeypatch.setattr(calls, "_MARKS_A_CALL", 1000)
    monkeypatch.setattr(calls, "_call", guarded(calls._call))


def boards(number, most_codes=float("inf")):
    """Seeded boards, each with its number and its source of chance."""
    for seed in range(number):
        chance = random.Random(seed)
        yield seed, random_board(chance, most_codes), chance


def rows(rules, codes):
    return stacked((encode(rules.symbols, code) for code in codes), rules.holes)


def texts(rules, codes):
    return [decode(rules.symbols, bytes(code)) for code in codes]


def some_codes(rules, chance, number):
    return sorted({random_code(rules, chance) for _ in range(number)})


def test_marks_are_the_rules_marks():
    for _, rules, chance in boards(40):
        codes, guess = some_codes(rules, chance, 50), random_guess(rules, chance)
        numbers = calls.marks_of(rows(rules, codes), encode(rules.symbols, guess))
        assert [marks_by_number(rules.holes)[n] for n in numbers] == [mark(code, guess) for code in codes]


def test_a_rating_is_the_cost_of_the_parts():
    bends = [(0, 3), (1, 5), (4, 7), (100, 11), (300, 2)]
    for seed, rules, chance in boards(20):
        codes = [random_code(rules, chance) for _ in range([1, 7, 255, 256, 600][seed % 5])]
        guesses = [*(random_guess(rules, chance) for _ in range([0, 4, 32, 8][seed % 4])), codes[-1]]
        expected = []
        for guess in guesses:
            sizes = part_sizes(codes, guess).values()
            hinges = sum(weight * max(size - knee, 0) for size in sizes for knee, weight in bends)
            expected.append(hinges + 13 * (guess not in codes) + 17 * max(sizes))
        measure = Measure(np.array(bends, np.int32), miss=13, largest=17)
        assert rate(rows(rules, guesses), rows(rules, codes), measure).tolist() == expected


def test_a_part_may_hold_more_codes_than_two_bytes_count():
    codes = np.zeros((70_000, 12), np.uint8)
    assert rate(codes[:1], codes, Measure(np.zeros((0, 2), np.int32), miss=0, largest=1)).tolist() == [70_000]


def test_a_score_counts_the_parts_and_the_chance_to_win():
    for seed, rules, chance in boards(30):
        codes = some_codes(rules, chance, [1, 4, 9][seed % 3])
        codes[1:1] = [codes[0][::-1], codes[0][1:] + codes[0][0]][: seed % 5]  # of the same symbols
        guesses = [*(random_guess(rules, chance) for _ in range([3, 270][seed % 2])), *codes]
        scores = calls.score_parts(parts_table(rows(rules, guesses), 26), rows(rules, codes), NAMES, 255)
        expected = [2 * len(part_sizes(codes, guess)) + (guess in codes) for guess in guesses]
        assert scores[: len(guesses)].tolist() == expected


def test_scoring_stops_after_the_block_with_a_score_that_is_enough():
    rules = Rules.named("4x6")
    table = parts_table(rows(rules, ["FFFF"] * 300 + ["ABCC"] + ["FFFF"] * 300), 26)
    assert len(calls.score_parts(table, rows(rules, ["ABCD", "ABDD", "DDDD"]), NAMES, enough=6)) == 512


def test_parts_hold_the_codes_with_each_mark():
    for _, rules, chance in boards(20):
        codes = some_codes(rules, chance, 60)
        parts = Position.of(Shape.of(rules), (), rows(rules, codes)).parts(encode(rules.symbols, codes[0]))
        assert sum(part.size for part in parts) == len(codes) - 1
        for part in parts:
            expected = [code for code in codes if mark(code, codes[0]) == part.clues[-1][1]]
            assert sorted(texts(rules, part.codes)) == expected
            assert part.possible == sum(1 << rules.symbols.index(key) for key in set("".join(expected)))


def test_a_settled_total_is_the_lowest():
    rules, chance, excesses = Rules.named("3x4"), random.Random(0), set()
    for _ in range(12):
        position = Position.of(Shape.of(rules), (), rows(rules, some_codes(rules, chance, 20)))
        for part in position.parts(bytes([0, 0, 1])):
            assert part.settled == calls.plain_total(part.codes)
            if part.settled:
                assert part.settled == lowest_total(rules, frozenset(texts(rules, part.codes)))
                excesses.add(part.settled - 2 * part.size)
    assert excesses == {-1, 0}


def test_fingerprints_match_just_when_the_splits_do():
    for _, rules, chance in boards(25):
        codes = some_codes(rules, chance, 4)
        guesses = [random_guess(rules, chance) for _ in range(60)] + codes
        marks = [[mark(code, guess) for code in codes] for guess in guesses]
        splits = [tuple(its.index(each) if each.exact < rules.holes else -1 for each in its) for its in marks]
        prints = calls.fingerprints(rows(rules, codes), rows(rules, guesses)).tolist()
        pairs = set(zip(prints, splits, strict=True))
        assert len(pairs) == len(set(prints)) == len(set(splits))
        assert all((found == 0) == (set(split) == {0}) for found, split in pairs)


def test_the_search_lists_just_the_codes_that_fit():
    for seed, rules, chance in boards(24, most_codes=1500):
        shape, (_, turns) = Shape.of(rules), random_game(rules, seed % 4, chance)
        listing = list_codes(shape, clues_of(rules, turns), room=1500)
        assert listing.complete
        assert sorted(texts(rules, listing.codes)) == sorted(codes_that_fit(rules, turns))


def test_the_search_can_go_by_exact_marks_alone():
    rules = Rules.named("4x4")
    for seed in range(10):
        _, turns = random_game(rules, 3, random.Random(seed))
        listing = list_codes(Shape.of(rules), clues_of(rules, turns), room=256, exact_only=True)
        fit = [code for code in all_codes(rules) if all(mark(code, its).exact == n for its, (n, _) in turns)]
        assert sorted(texts(rules, listing.codes)) == sorted(fit)


def test_the_search_keeps_an_even_sample_when_it_runs_out_of_room():
    listing = list_codes(Shape(5, 9), (), room=3000)
    assert listing.found == 9**5
    assert np.bincount(listing.codes.ravel()) == pytest.approx([15_000 / 9] * 9, rel=0.1)


def test_the_search_says_when_it_stopped_early():
    assert list_codes(Shape(12, 26), (), room=10, steps=1000)[2:] == (False, 1000)
    assert list_codes(Shape(12, 26), (), room=10, stop_at=7)[1:3] == (7, False)


def test_the_search_takes_as_many_turns_as_there_are_lanes():
    for _, rules, chance in boards(12):
        secret, turns = random_game(rules, 64, chance)
        found = texts(rules, list_codes(Shape.of(rules), clues_of(rules, turns), room=10).codes)
        assert secret in found
        assert all(ruled_out_by(turns, code) is None for code in found)


def distance(code, turns):
    marks = ((mark(code, guess), wanted) for guess, wanted in dict(turns).items())
    return sum(abs(got.exact - wanted.exact) + abs(sum(got) - sum(wanted)) for got, wanted in marks)


def test_a_walk_takes_the_legal_moves_that_its_slack_allows():
    for seed, rules, chance in boards(12):
        shape, (_, turns) = Shape.of(rules), random_game(rules, 64 if seed == 5 else seed % 4, chance)
        start, luck = random_codes(shape, 32, Dice(seed)), Dice(seed + 100)
        symbols, slacks = (luck.below(limit, 64).astype(np.uint8) for limit in (shape.symbols, 3))
        moves = np.column_stack([luck.below(limit, 16) for limit in (shape.holes, shape.holes, 33, 33)])
        moves[::2, 1] = moves[::2, 0]
        columns, marked = start.T.copy(), as_marked(shape, clues_of(rules, turns))
        walked = calls.walk(columns, shape.repeats, shape.leading_zero, marked, moves, symbols, slacks)
        for lane, code in list(enumerate(texts(rules, start)))[::3]:
            fits = []
            for made, (hole, other, symbols_at, slacks_at) in enumerate(moves.tolist(), 1):
                pegs = list(code)
                new = rules.symbols[symbols[symbols_at + lane]] if hole == other else code[other]
                pegs[other], pegs[hole] = code[hole], new
                further = distance("".join(pegs), turns) - distance(code, turns)
                if could_be_secret(rules, "".join(pegs)) and further <= int(slacks[slacks_at + lane]):
                    code = "".join(pegs)
                fits += [code] * (made % 8 == 0 and distance(code, turns) == 0)
            assert texts(rules, columns.T)[lane] == code
            assert (walked.distances[lane], walked.hits[lane]) == (distance(code, turns), len(fits))
            assert not fits or texts(rules, walked.fits.T)[lane] == fits[-1]


def test_annealing_gives_the_same_answer_on_every_machine():
    rules = Rules.named("12x26")
    turns = played("MASTERMINDED", "ABCDEFGHIJKL", "MMNNOOPPQQRR")
    sample = anneal(Shape.of(rules), clues_of(rules, turns), Schedule(64, 64, 100), seed=0)
    assert (texts(rules, sample.codes)[0], sample.estimate) == ("BBPMBODKUOEE", 635289242017904.2)


def test_random_codes_are_legal_and_even():
    rules = Rules.named("3x4-digits-distinct-nozero")
    drawn = Counter(texts(rules, random_codes(Shape.of(rules), 9000, Dice(0))))
    assert drawn == pytest.approx(dict.fromkeys(all_codes(rules), 500), rel=0.15)


@pytest.mark.parametrize(
    "codes",
    [
        np.zeros((4, 4), np.int64),
        np.zeros(4, np.uint8),
        np.zeros((4, 8), np.uint8)[:, ::2],
        np.zeros((4, 5), np.uint8),
    ],
    ids=["type", "dimensions", "contiguity", "length"],
)
def test_no_pointer_is_passed_to_an_array_of_the_wrong_kind(codes):
    with pytest.raises(TypeError):
        calls.marks_of(codes, bytes(4))
