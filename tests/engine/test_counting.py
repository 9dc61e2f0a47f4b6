import math
import random
from collections import Counter
from itertools import islice

import pytest

from pegwise.core.errors import BadInput, NoCodeFits
from pegwise.core.marking import ruled_out_by
from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver
from pegwise.engine.counting import census, listing
from pegwise.engine.counting.codes import Shape, clues_of
from tests.engine.games import codes_that_fit, parse_turns, random_board, random_game, turns_for
from tests.sizes import sized

CLASSIC, HUGE = NAMED["classic"], Rules.named("12x26")


@pytest.mark.parametrize("seed", range(sized(quick=90, soak=300)))
def test_counts_and_lists_agree_with_brute_force(seed):
    rng = random.Random(seed)
    rules = random_board(rng, most_codes=1500)
    _, turns = random_game(rules, seed % 3, rng)
    turns += random_game(rules, seed % 2, rng)[1]  # another secret's marks, which may contradict
    codes = codes_that_fit(rules, turns)
    assert solver.count(rules, turns) == (len(codes), True)
    assert solver.some_codes_that_fit(rules, turns, len(codes)) == (tuple(sorted(codes)), True)
    assert list(solver.all_codes_that_fit(rules, turns)) == sorted(codes)
    if codes:
        some = solver.some_codes_that_fit(rules, turns, len(codes) - 1)
        assert not some.is_complete
        assert len(set(some.codes) & codes) == len(codes) - 1


def test_codes_too_many_to_keep_still_come_in_string_order():
    rules = Rules.named("6x8-colours-blanks")
    codes = list(solver.all_codes_that_fit(rules, parse_turns("111111 1 0")))
    assert len(set(codes)) == len(codes) == 6 * 8**5
    assert codes == sorted(codes)
    assert {code.count("1") for code in codes} == {1}
    assert list(islice(solver.all_codes_that_fit(HUGE, ()), 2)) == ["A" * 12, "A" * 11 + "B"]


def test_where_codes_are_only_sampled_the_listing_goes_on_past_the_sample():
    turns = parse_turns("ABCDEFGHIJKL 1 2")
    codes = list(islice(solver.all_codes_that_fit(HUGE, turns), 30_000))
    assert len(set(codes)) == 30_000
    assert all(ruled_out_by(turns, code) is None for code in codes[::100])


def test_a_board_of_ten_million_codes_is_counted_exactly():
    assert solver.count(Rules.named("7x10"), parse_turns("AAAAAAA 1 0")) == (7 * 9**6, True)


def test_a_huge_board_is_counted_exactly_when_the_search_can_finish():
    assert solver.count(HUGE, ()) == (26**12, True)
    assert solver.count(HUGE, parse_turns("ABCDEFGHIJKL 9 3")) == (220 * 2, True)


@pytest.mark.parametrize(
    ("board", "turn", "truth"),
    [
        ("12x26", "AAAAAAAAAAAA 2 0", 66 * 25**10),
        ("12x26", "ABCDEFGHIJKL 0 0", 14**12),
        ("12x26", "ABCDEFGHIJKL 0 12", 176_214_841),  # the derangements of twelve
        ("12x12-norepeat", "ABCDEFGHIJKL 1 11", 12 * 14_684_570),
        ("12x26-distinct", "AAAAAAAAAAAA 1 0", 12 * math.perm(25, 11)),
        ("12x10-digits-nozero", "011111111111 0 1", 8**11 + 8 * (9**11 - 8**11)),
    ],
)
def test_an_estimate_is_marked_and_near_the_closed_form(board, turn, truth):
    codes, is_exact = solver.count(Rules.named(board), parse_turns(turn))
    assert not is_exact
    assert codes == pytest.approx(truth, rel=0.3)


def test_estimates_are_within_a_factor_of_two_of_true_counts():
    for seed, (board, guesses) in enumerate(
        [("8x12", 3), ("9x9", 4), ("10x10", 6), ("12x26", 14), ("12x12", 7)]
    ):
        rules = Rules.named(board)
        clues = clues_of(rules, random_game(rules, guesses, random.Random(seed))[1])
        truth = listing.list_codes(Shape.of(rules), clues, room=1).found
        assert truth / 2 <= census._cached_sample(Shape.of(rules), clues).estimate <= truth * 2


def test_estimates_never_rise_even_after_guesses_that_tell_nothing():
    nothing = ["ABABABABABAB", "AAAAAAAAAAAA", "BBBBBBAAAAAA", "BBBBBBBBBBBB", "ABBABBABBABB"]
    turns = turns_for("MISTERMINDED", "MMNNOOPPQQRR", "AAAAAABBBBBB", *nothing)
    counts = [solver.count(HUGE, turns[:number]).codes for number in range(len(turns) + 1)]
    assert counts == sorted(counts, reverse=True)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        (CLASSIC, ["1234 3 1"]),
        (CLASSIC, ["1122 1 0", "1122 2 0"]),
        (CLASSIC, ["1122 4 0", "3344 1 0"]),
        (HUGE, ["AAAAAAAAAAAA 7 0", "BBBBBBBBBBBB 6 0"]),
        (HUGE, ["ABCDEFGHIJKL 11 1"]),
        (HUGE, ["ABCDEFGHIJKL 1 3", "ABCDEFGHIJKL 2 2"]),
        (HUGE, ["AAAAAAAAAAAA 0 1"]),
    ],
)
def test_a_contradiction_is_proved(rules, lines):
    turns = parse_turns(*lines)
    assert solver.count(rules, turns) == (0, True)
    assert solver.some_codes_that_fit(rules, turns, 3) == ((), True)
    for ask in (solver.suggest, lambda *game: solver.pick_code_that_fits(*game, seed=0)):
        with pytest.raises(NoCodeFits) as error:
            ask(rules, turns)
        assert error.value.proved


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(census, "_SHORT_SEARCH", 100)
    monkeypatch.setattr(census, "_LONG_SEARCH", 100)
    monkeypatch.setattr(census, "_LAST_RESORTS", (census._ROUGH,))
    rng = random.Random(0)
    turns = sum((random_game(HUGE, 1, rng)[1] for _ in range(40)), ())
    assert solver.count(HUGE, turns) == (0, False)
    assert solver.some_codes_that_fit(HUGE, turns, 1) == ((), False)
    with pytest.raises(NoCodeFits) as error:
        solver.suggest(HUGE, turns)
    assert not error.value.proved


@pytest.mark.parametrize("guesses", [0, 4, 10])
def test_some_codes_are_found_on_a_huge_board(guesses):
    _, turns = random_game(HUGE, guesses, random.Random(guesses))
    codes, complete = solver.some_codes_that_fit(HUGE, turns, 6)
    assert (len(set(codes)), complete) == (6, False)
    assert all(
        ruled_out_by(turns, code) is None for code in (*codes, solver.pick_code_that_fits(HUGE, turns, 1))
    )


def test_every_code_that_fits_is_picked_about_as_often():
    turns = parse_turns("4456 2 2")
    picks = Counter(solver.pick_code_that_fits(CLASSIC, turns, seed) for seed in range(-500, 500))
    assert set(picks) == codes_that_fit(CLASSIC, turns)
    assert max(picks.values()) < 1.4 * min(picks.values())


def test_more_turns_than_lanes_are_refused():
    with pytest.raises(BadInput, match="65 different turns"):
        solver.count(HUGE, random_game(HUGE, 65, random.Random(0))[1])
