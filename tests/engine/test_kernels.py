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
    clues_of,
    codes_to_array,
    decode,
    encode,
    mark_table,
    pack_for_kernels,
    random_codes,
)
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.counting.rng import Rng
from pegwise.engine.kernels import calls
from pegwise.engine.search.position import Position
from pegwise.engine.search.rating import Measure, parts_table, rate
from tests.engine.exhaustive import lowest_total
from tests.engine.games import (
    all_codes,
    codes_that_fit,
    part_sizes,
    random_board,
    random_code,
    random_game,
    random_guess,
    turns_for,
)
from tests.sizes import sized

BUILDS = [f"{build}{checks}" for build in sorted({"baseline", calls.BUILD}) for checks in ("", "-checked")]
GUARD = bytes([0xA5]) * 256
NAMES = bytes(range(26))


def with_guard_bytes(call):
    """Wrap the kernel caller, so that it passes copies of the buffers that lie between guard bytes."""

    def call_guarded(kernel, *arguments):
        buffers, passed = [], list(arguments)
        for index, array in enumerate(arguments):
            if isinstance(array, np.ndarray) and array.flags.c_contiguous:
                buffer = bytearray(GUARD + array.tobytes() + GUARD)
                passed[index] = np.frombuffer(buffer, array.dtype, array.size, len(GUARD)).reshape(
                    array.shape
                )
                buffers.append((buffer, array, passed[index]))
        result = call(kernel, *passed)
        for buffer, array, copy in buffers:
            assert buffer[: len(GUARD)] == buffer[-len(GUARD) :] == GUARD, f"{kernel} wrote out of bounds"
            array[...] = copy
        return result

    return call_guarded


@pytest.fixture(autouse=True, params=BUILDS)
def _use_each_build(request, monkeypatch):
    monkeypatch.setattr(calls, "_library", calls._load_library(request.param))
    monkeypatch.setattr(calls, "_MARKS_PER_CALL", 1000)
    monkeypatch.setattr(calls, "_call", with_guard_bytes(calls._call))


def seeded_boards(number, most_codes=float("inf")):
    """Yield each seed below `number`, with a random board and the generator that drew the board."""
    for seed in range(number):
        rng = random.Random(seed)
        yield seed, random_board(rng, most_codes), rng


def to_array(rules, codes):
    return codes_to_array((encode(rules.symbols, code) for code in codes), rules.holes)


def to_strings(rules, codes):
    return [decode(rules.symbols, bytes(code)) for code in codes]


def distinct_random_codes(rules, rng, number):
    return sorted({random_code(rules, rng) for _ in range(number)})


def test_marks_are_the_rules_marks():
    for _, rules, rng in seeded_boards(40):
        codes, guess = distinct_random_codes(rules, rng, 50), random_guess(rules, rng)
        numbers = calls.marks_of(to_array(rules, codes), encode(rules.symbols, guess))
        assert [mark_table(rules.holes)[n] for n in numbers] == [mark(code, guess) for code in codes]


def test_a_rating_is_the_cost_of_the_parts():
    bends = [(0, 3), (1, 5), (4, 7), (100, 11), (300, 2)]
    for seed, rules, rng in seeded_boards(sized(quick=5, soak=20)):
        codes = [random_code(rules, rng) for _ in range([1, 7, 255, 256, 600][seed % 5])]
        guesses = [*(random_guess(rules, rng) for _ in range([0, 4, 32, 8][seed % 4])), codes[-1]]
        expected = []
        for guess in guesses:
            sizes = part_sizes(codes, guess).values()
            part_costs = sum(weight * max(size - knee, 0) for size in sizes for knee, weight in bends)
            expected.append(part_costs + 13 * (guess not in codes) + 17 * max(sizes))
        measure = Measure(np.array(bends, np.int32), miss_cost=13, largest_cost=17)
        assert rate(to_array(rules, guesses), to_array(rules, codes), measure).tolist() == expected


def test_a_part_may_hold_more_codes_than_two_bytes_count():
    codes = np.zeros((70_000, 12), np.uint8)
    assert rate(
        codes[:1], codes, Measure(np.zeros((0, 2), np.int32), miss_cost=0, largest_cost=1)
    ).tolist() == [70_000]


def test_a_score_counts_the_parts_and_the_chance_to_win():
    for seed, rules, rng in seeded_boards(sized(quick=12, soak=30)):
        codes = distinct_random_codes(rules, rng, [1, 4, 9][seed % 3])
        codes[1:1] = [codes[0][::-1], codes[0][1:] + codes[0][0]][: seed % 5]  # of the same symbols
        guesses = [*(random_guess(rules, rng) for _ in range([3, 270][seed % 2])), *codes]
        scores = calls.score_parts(
            parts_table(to_array(rules, guesses), 26), to_array(rules, codes), NAMES, 255
        )
        expected = [2 * len(part_sizes(codes, guess)) + (guess in codes) for guess in guesses]
        assert scores[: len(guesses)].tolist() == expected


def test_scoring_stops_after_the_block_with_a_score_that_is_enough():
    rules = Rules.named("4x6")
    table = parts_table(to_array(rules, ["FFFF"] * 300 + ["ABCC"] + ["FFFF"] * 300), 26)
    assert len(calls.score_parts(table, to_array(rules, ["ABCD", "ABDD", "DDDD"]), NAMES, enough=6)) == 512


def test_parts_hold_the_codes_with_each_mark():
    for _, rules, rng in seeded_boards(sized(quick=8, soak=20)):
        codes = distinct_random_codes(rules, rng, 60)
        parts = Position.of(Shape.of(rules), (), to_array(rules, codes)).parts(
            encode(rules.symbols, codes[0])
        )
        assert sum(part.size for part in parts) == len(codes) - 1
        for part in parts:
            expected = [code for code in codes if mark(code, codes[0]) == part.last_mark]
            assert sorted(to_strings(rules, part.codes)) == expected
            assert part.possible == sum(1 << rules.symbols.index(key) for key in set("".join(expected)))


def test_an_obvious_total_is_the_lowest():
    rules, rng, excesses = Rules.named("3x4"), random.Random(0), set()
    for _ in range(12):
        position = Position.of(Shape.of(rules), (), to_array(rules, distinct_random_codes(rules, rng, 20)))
        for part in position.parts(bytes([0, 0, 1])):
            assert part.obvious_total == calls.obvious_total(part.codes)
            if part.obvious_total:
                assert part.obvious_total == lowest_total(rules, frozenset(to_strings(rules, part.codes)))
                excesses.add(part.obvious_total - 2 * part.size)
    assert excesses == {-1, 0}


def test_split_hashes_match_just_when_the_splits_do():
    for _, rules, rng in seeded_boards(25):
        codes = distinct_random_codes(rules, rng, 4)
        guesses = [random_guess(rules, rng) for _ in range(60)] + codes
        marks = [[mark(code, guess) for code in codes] for guess in guesses]
        splits = [tuple(row.index(got) if got.exact < rules.holes else -1 for got in row) for row in marks]
        hashes = calls.split_hashes(to_array(rules, codes), to_array(rules, guesses)).tolist()
        pairs = set(zip(hashes, splits, strict=True))
        assert len(pairs) == len(set(hashes)) == len(set(splits))
        assert all((found == 0) == (set(split) == {0}) for found, split in pairs)


def test_the_search_lists_just_the_codes_that_fit():
    for seed, rules, rng in seeded_boards(24, most_codes=1500):
        shape, (_, turns) = Shape.of(rules), random_game(rules, seed % 4, rng)
        listing = list_codes(shape, clues_of(rules, turns), room=1500)
        assert listing.is_complete
        assert sorted(to_strings(rules, listing.codes)) == sorted(codes_that_fit(rules, turns))


def test_the_search_can_go_by_exact_marks_alone():
    rules = Rules.named("4x4")
    for seed in range(10):
        _, turns = random_game(rules, 3, random.Random(seed))
        listing = list_codes(Shape.of(rules), clues_of(rules, turns), room=256, exact_only=True)
        fit = [
            code
            for code in all_codes(rules)
            if all(mark(code, turn.guess).exact == turn.mark.exact for turn in turns)
        ]
        assert sorted(to_strings(rules, listing.codes)) == sorted(fit)


def test_the_search_keeps_an_even_sample_when_it_runs_out_of_room():
    listing = list_codes(Shape(5, 9), (), room=3000)
    assert listing.found == 9**5
    assert np.bincount(listing.codes.ravel()) == pytest.approx([15_000 / 9] * 9, rel=0.1)


def test_the_search_says_when_it_stopped_early():
    assert list_codes(Shape(12, 26), (), room=10, steps=1000)[2:] == (False, 1000)
    assert list_codes(Shape(12, 26), (), room=10, stop_at=7)[1:3] == (7, False)


def test_the_search_takes_as_many_turns_as_there_are_lanes():
    for _, rules, rng in seeded_boards(12):
        secret, turns = random_game(rules, 64, rng)
        found = to_strings(rules, list_codes(Shape.of(rules), clues_of(rules, turns), room=10).codes)
        assert secret in found
        assert all(ruled_out_by(turns, code) is None for code in found)


def distance(code, turns):
    """Return how far the code's exact and shared marks are from the true ones, summed over the turns."""
    marks = ((mark(code, guess), wanted) for guess, wanted in dict(turns).items())
    return sum(abs(got.exact - wanted.exact) + abs(sum(got) - sum(wanted)) for got, wanted in marks)


def test_a_walk_takes_the_legal_moves_that_its_slack_allows():
    for seed, rules, rng in seeded_boards(sized(quick=7, soak=12)):
        shape, (_, turns) = Shape.of(rules), random_game(rules, 64 if seed == 5 else seed % 4, rng)
        start, walk_rng = random_codes(shape, 32, Rng(seed)), Rng(seed + 100)
        symbols, slacks = (
            walk_rng.integers_below(limit, 64).astype(np.uint8) for limit in (shape.symbols, 3)
        )
        moves = np.column_stack(
            [walk_rng.integers_below(limit, 16) for limit in (shape.holes, shape.holes, 33, 33)]
        )
        moves[::2, 1] = moves[::2, 0]
        columns, packed = start.T.copy(), pack_for_kernels(shape, clues_of(rules, turns))
        walked = calls.walk(columns, shape.repeats, shape.leading_zero, packed, moves, symbols, slacks)
        for lane, code in list(enumerate(to_strings(rules, start)))[:: sized(quick=7, soak=3)]:
            fits = []
            for made, (hole, other, symbols_start, slacks_start) in enumerate(moves.tolist(), 1):
                pegs = list(code)
                new = rules.symbols[symbols[symbols_start + lane]] if hole == other else code[other]
                pegs[other], pegs[hole] = code[hole], new
                further = distance("".join(pegs), turns) - distance(code, turns)
                if could_be_secret(rules, "".join(pegs)) and further <= int(slacks[slacks_start + lane]):
                    code = "".join(pegs)
                fits += [code] * (made % 8 == 0 and distance(code, turns) == 0)
            assert to_strings(rules, columns.T)[lane] == code
            assert (walked.distances[lane], walked.hits[lane]) == (distance(code, turns), len(fits))
            assert not fits or to_strings(rules, walked.last_fits.T)[lane] == fits[-1]


def test_annealing_gives_the_same_answer_on_every_machine():
    rules = Rules.named("12x26")
    turns = turns_for("MASTERMINDED", "ABCDEFGHIJKL", "MMNNOOPPQQRR")
    sample = anneal(Shape.of(rules), clues_of(rules, turns), Schedule(64, 64, 100), seed=0)
    assert (to_strings(rules, sample.codes)[0], sample.estimate) == ("BBPMBODKUOEE", 635289242017904.2)


def test_random_codes_are_legal_and_even():
    rules = Rules.named("3x4-digits-distinct-nozero")
    drawn = Counter(to_strings(rules, random_codes(Shape.of(rules), 9000, Rng(0))))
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
