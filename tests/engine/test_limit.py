"""Near the guess limit, winning comes before the mean."""

import random
from collections import Counter

import pytest

from pegwise.cli import main
from pegwise.coach.answers.opponents import opponent_guess
from pegwise.core.match import Level
from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver
from tests.engine.exhaustive import most_wins, wins_after
from tests.engine.games import (
    beginners_positions,
    board_of_guesses,
    codes_that_fit,
    most_parts_possible,
    parse_turns,
    part_sizes,
    random_board,
    random_game,
    random_guess,
    turns_for,
)
from tests.sizes import sized

LOCK = NAMED["lock"]
TO_582 = turns_for("582", "117", "112", "142", "942", "949", "929", "926", "986")


def with_guesses_left(rules, turns, guesses):
    return Rules.named(rules.name, len(turns) + guesses)


@pytest.mark.parametrize("name", NAMED)
def test_with_two_guesses_left_no_guess_has_a_better_chance_than_the_suggestion(name):
    for turns, codes in beginners_positions(NAMED[name], sized(quick=3, soak=8)):
        rules = with_guesses_left(NAMED[name], turns, 2)
        guess = solver.suggest(rules, turns).guess
        assert len(part_sizes(codes, guess)) == most_parts_possible(rules, codes)


def test_with_three_left_a_safer_guess_is_found_though_the_exact_search_cannot_finish():
    turns, codes = list(beginners_positions(NAMED["amiga"], 50))[49]
    rules = with_guesses_left(NAMED["amiga"], turns, 3)
    assert len(codes) == 64
    # No guess wins more than 59 of them, as the exact search shows when it is given all the work it needs.
    assert wins_after(rules, frozenset(codes), 3, solver.suggest(rules, turns).guess) == 59


def test_a_sure_win_is_taken_where_the_best_mean_would_risk_it():
    codes = sorted(codes_that_fit(LOCK, TO_582))
    assert max(part_sizes(codes, solver.suggest(Rules.named("lock", 25), TO_582).guess).values()) > 1
    guess = solver.suggest(LOCK, TO_582).guess
    assert max(part_sizes(codes, guess).values()) == 1
    assert opponent_guess(LOCK, TO_582, Level.MASTER, "seed").guess == guess


def test_an_appraisal_shows_the_chance_that_a_guess_gives_up():
    codes = sorted(codes_that_fit(LOCK, TO_582))
    risky = solver.appraise(LOCK, TO_582, "082")
    chance = len(part_sizes(codes, "082")) / len(codes)
    assert (risky.chance, risky.best_chance, risky.risk) == pytest.approx((chance, 1, 1 - chance))
    assert risky.loss == pytest.approx(1 - chance)
    safe = solver.appraise(LOCK, TO_582, "003")
    assert (safe.chance, safe.risk, safe.loss) == (1, 0, 0)


@pytest.mark.parametrize("left", [1, 2, 3, 4])
def test_a_guess_that_tells_nothing_new_still_loses_a_whole_guess(left):
    assert solver.appraise(with_guesses_left(LOCK, TO_582, left), TO_582, "117").loss == pytest.approx(1)


def test_far_from_the_limit_an_appraisal_has_no_chances():
    appraisal = solver.appraise(NAMED["classic"], parse_turns("1122 1 2"), "1111")
    assert (appraisal.chance, appraisal.best_chance, appraisal.risk) == (None, None, 0)


def test_a_last_guess_loses_everything_unless_it_could_win():
    rules, codes = with_guesses_left(LOCK, TO_582, 1), codes_that_fit(LOCK, TO_582)
    assert {solver.appraise(rules, TO_582, code).loss for code in codes} == {0}
    probe = solver.appraise(rules, TO_582, "003")
    assert (probe.loss, probe.chance, probe.best_chance) == (1, 0, 1 / len(codes))


@pytest.mark.parametrize("seed", range(sized(quick=15, soak=30)))
def test_on_any_small_board_the_chances_agree_with_trying_everything(seed):
    rng = random.Random(seed)
    while not 20 < board_of_guesses(rules := random_board(rng, most_codes=64)).size < 130:
        pass
    _, turns = random_game(rules, 1, rng)
    codes, guess = frozenset(codes_that_fit(rules, turns)), random_guess(rules, rng)
    for left in (2, 3, 4):
        appraisal = solver.appraise(with_guesses_left(rules, turns, left), turns, guess)
        most, wins = most_wins(rules, codes, left), wins_after(rules, codes, left, guess)
        assert wins_after(rules, codes, left, appraisal.best) == most
        assert appraisal.risk == pytest.approx((most - wins) / len(codes))


def test_where_guesses_are_too_many_to_rate_the_last_but_one_still_makes_more_parts():
    rules, rng, parts = Rules.named("7x10"), random.Random(0), Counter()
    for _ in range(4):
        secret, turns = random_game(rules, 3, rng)
        while solver.count(rules, turns).codes > 60:
            turns += turns_for(secret, random_guess(rules, rng))
        codes = list(solver.all_codes_that_fit(rules, turns))
        for left in (2, 15):
            parts[left] += len(
                part_sizes(codes, solver.suggest(with_guesses_left(rules, turns, left), turns).guess)
            )
    assert parts[2] > parts[15]


def test_solve_heeds_the_limit_that_it_is_given(tmp_path, capsys):
    (game := tmp_path / "game.txt").write_text("1122 1 2\n")
    assert main(["solve", str(game), "--board", "classic", "--limit", "3"]) == 0
    parts = most_parts_possible(
        NAMED["classic"], sorted(codes_that_fit(NAMED["classic"], parse_turns("1122 1 2")))
    )
    assert f"It gives you {parts} chances in 36 of winning in time." in capsys.readouterr().out
