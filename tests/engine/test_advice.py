import random

import pytest

from pegwise.core.errors import NoCodeFits
from pegwise.core.game import Game
from pegwise.core.marking import ruled_out_by
from pegwise.core.rules import NAMED, Rules, read_guess
from pegwise.engine import solver
from pegwise.engine.counting import census
from pegwise.engine.search import choose
from pegwise.engine.tools.selfplay import bench
from pegwise.engine.values import Suggestion
from tests.engine.exhaustive import lowest_total, total_after
from tests.engine.games import (
    all_codes,
    board_of_guesses,
    codes_that_fit,
    parse_turns,
    part_sizes,
    random_board,
    random_code,
    random_game,
    random_guess,
    turns_for,
)
from tests.sizes import sized

AMIGA, CLASSIC, HUGE = NAMED["amiga"], NAMED["classic"], Rules.named("12x26")


@pytest.mark.parametrize(
    ("board", "most"),
    [
        ("3x2", 4),
        ("12x2", 10),
        ("7x10", 9),
        ("9x9-norepeat", 12),
        ("8x10-digits-distinct-nozero", 12),
        ("6x8-colours-blanks-norepeat", 9),
        *sized(quick=[], soak=[("3x26", 13), ("4x26", 13), ("12x26", 18)]),
    ],
)
def test_the_engine_cracks_a_code_and_loses_nothing_by_its_own_measure(board, most):
    rules = Rules.named(board)
    game = Game(rules, random_code(rules, random.Random(0)))
    while not game.over:
        suggestion = solver.suggest(rules, game.turns)
        assert suggestion.guess == read_guess(rules, suggestion.guess)
        assert solver.appraise(rules, game.turns, suggestion.guess).loss == 0
        game = game.play(suggestion.guess)
    assert game.won
    assert len(game.turns) <= most


@pytest.mark.parametrize(("rules", "guesses"), [(AMIGA, 2), (HUGE, 3)])
def test_the_same_turns_always_get_the_same_answer(rules, guesses):
    _, turns = random_game(rules, guesses, random.Random(1))
    first = solver.suggest(rules, turns)
    for cached in (census.take_census, census._cached_sample, census._capped_estimate, choose.choose_guess):
        cached.cache_clear()
    assert solver.suggest(rules, turns) == first


def test_after_a_win_the_code_is_suggested_and_nothing_is_needed():
    for rules, secret in (CLASSIC, "3632"), (HUGE, "MASTERMINDED"):
        turns = turns_for(secret, secret[::-1], secret)
        assert solver.suggest(rules, turns) == Suggestion(secret, True, 1, True)
        assert solver.outlook(rules, turns).still_needed == 0


def test_a_probe_gives_way_to_a_code_that_fits_on_the_last_guess():
    turns = parse_turns("1112 3 0", "1113 3 0", "2222 0 0")
    assert not solver.suggest(CLASSIC, turns).could_win
    assert not solver.suggest(CLASSIC, turns + turns[:1] * 5).could_win
    for repeats in (6, 7, 20):
        last = solver.suggest(CLASSIC, turns + turns[:1] * repeats)
        assert last.could_win
        assert ruled_out_by(turns, last.guess) is None


def test_a_colour_is_suggested_where_the_blank_is_no_better():
    assert "0" not in solver.suggest(AMIGA, ()).guess
    assert (
        solver.suggest(AMIGA, turns_for("12348", "12345", "12346", "12347", "11234", "22334", "13344")).guess
        == "12348"
    )
    rng, used_magenta = random.Random(0), 0
    for _ in range(25):
        # Magenta and the blank are in neither the secret nor the guesses, so they stay interchangeable.
        _, turns = random_game(Rules("seven", 5, "1234567", 12), 4, rng)
        guess = solver.suggest(AMIGA, turns).guess
        assert guess.count("0") <= guess.count("8")
        used_magenta += "8" in guess
    assert used_magenta


def test_a_blank_that_was_played_gives_way_to_a_colour_that_was_played_alike():
    for exact, misplaced in (0, 2), (1, 1), (1, 2), (2, 0), (0, 3):
        turns = parse_turns(f"01234 {exact} {misplaced}")
        guess = solver.suggest(AMIGA, turns).guess
        assert guess.count("0") <= min(map(guess.count, "1234"))
        same_in_letters = solver.suggest(Rules.named("5x9"), parse_turns(f"IABCD {exact} {misplaced}")).guess
        assert (
            solver.appraise(
                AMIGA, turns, same_in_letters.translate(str.maketrans("ABCDEFGHI", AMIGA.symbols))
            ).loss
            == 0
        )


def test_a_ruled_out_blank_is_not_used_as_a_filler():
    for secret in ("12345", "11223", "45566", "61616"):
        assert "0" not in solver.suggest(AMIGA, turns_for(secret, "00088", "12333")).guess


@pytest.mark.parametrize(
    ("guess", "total"), [("4456", 5625), ("6251", 5673), ("1212", 5702), ("5355", 5791), ("3333", 6318)]
)
def test_a_first_guess_on_classic_loses_what_the_optimal_totals_say(guess, total):
    appraisal = solver.appraise(CLASSIC, (), guess)
    assert appraisal.loss == pytest.approx((total - 5625) / 1296)
    assert appraisal.still_needed + appraisal.loss == pytest.approx(total / 1296)
    assert appraisal.still_needed == solver.par(CLASSIC) == solver.outlook(CLASSIC, ()).still_needed
    assert appraisal.is_loss_exact


@pytest.mark.parametrize("board", ["amiga", "7x10", "12x26"])
def test_a_guess_that_tells_nothing_new_loses_a_whole_guess(board):
    rules = Rules.named(board)
    _, turns = random_game(rules, 2, random.Random(0))
    assert solver.appraise(rules, turns, turns[0].guess).loss == pytest.approx(1, abs=0.1)


def test_openings_on_a_huge_board_are_told_apart():
    best = solver.suggest(HUGE, ()).guess
    assert solver.appraise(HUGE, (), best[::-1]).loss == 0
    assert 0.5 < solver.appraise(HUGE, (), "A" * 12).loss < 1


@pytest.mark.parametrize(
    "board", ["2x2", "2x2-norepeat", "2x9", "junior", "3x5-digits-nozero", "4x4", "5x5-distinct"]
)
def test_par_is_the_engines_mean_on_a_small_board(board):
    rules = Rules.named(board)
    assert solver.par(rules) == pytest.approx(bench(rules, "best", None, 0).mean, abs=0.02)


@pytest.mark.parametrize("seed", range(sized(quick=15, soak=25)))
def test_the_best_guess_on_any_small_board_has_the_lowest_total_there_is(seed):
    rng = random.Random(seed)
    while board_of_guesses(rules := random_board(rng, most_codes=64)).size > 130:
        pass
    secret, turns = random_game(rules, 1, rng)
    while len(codes := frozenset(codes_that_fit(rules, turns))) > 12:
        turns += turns_for(secret, random_guess(rules, rng))
    suggestion, guess = solver.suggest(rules, turns), random_guess(rules, rng)
    lowest = lowest_total(rules, codes)
    assert total_after(rules, codes, read_guess(rules, suggestion.guess)) == lowest
    assert suggestion.could_win == (suggestion.guess in codes)
    loss = (total_after(rules, codes, guess) - lowest) / len(codes)
    assert solver.appraise(rules, turns, guess).loss == pytest.approx(min(loss, 1))


def test_a_zero_that_cannot_lead_breaks_the_symmetry():
    rules = Rules.named("3x4-digits-norepeat-nozero")
    codes = frozenset(all_codes(rules))
    for guess in ("012", "102", "123"):
        loss = (total_after(rules, codes, guess) - lowest_total(rules, codes)) / rules.size
        assert solver.appraise(rules, (), guess).loss == pytest.approx(loss)


def test_a_win_with_a_guess_that_cannot_be_the_code_is_a_contradiction():
    with pytest.raises(NoCodeFits):
        solver.outlook(NAMED["lock"], parse_turns("112 3 0"))


def test_both_guesses_splits_are_the_marks_that_the_codes_would_give():
    turns = parse_turns("4456 1 1")
    codes, appraisal = list(codes_that_fit(CLASSIC, turns)), solver.appraise(CLASSIC, turns, "4125")
    assert appraisal.left == (len(codes), True)
    for guess, split in ("4125", appraisal.split), (appraisal.best, appraisal.best_split):
        assert split == (tuple(sorted(part_sizes(codes, guess).items())), True)
    assert solver.advise(CLASSIC, turns) == (solver.suggest(CLASSIC, turns), appraisal.best_split)


def test_a_sampled_split_is_scaled_up_to_the_codes_left():
    suggestion, split = solver.advise(HUGE, parse_turns("AABBCCDDEEFF 1 1"))
    assert not split.is_exact
    assert sum(part.size for part in split.parts) == pytest.approx(suggestion.remaining)
