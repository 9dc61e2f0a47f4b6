import random
from collections import Counter

import pytest

from pegwise.coach import answers
from pegwise.coach.values.questions import AskNextGuess, Diagnosis, SuggestedGuess
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.coach.answers.brute_force import SMALL_BOARDS, codes_that_fit, parse_turns, random_game
from tests.sizes import sized


def ask_next_guess(rules, turns, names=()):
    (advice,) = answers.answer(AskNextGuess(Spelling(rules, names), turns))
    assert 0 < len(advice.text) <= 150
    return advice


def with_slip(turns, index, marks):
    """Return the turns with other marks in place of one turn's."""
    return (*turns[:index], Turn(turns[index].guess, marks), *turns[index + 1 :])


@pytest.mark.parametrize("board", SMALL_BOARDS)
def test_suspects_agree_with_brute_force(board):
    rng, diagnosed = random.Random(board), 0
    for seed in range(sized(quick=4, soak=12)):
        rules, _, turns = random_game(board, seed, 5)
        for _ in range(1 + seed % 2):
            turns = with_slip(turns, rng.randrange(len(turns)), Mark(*rng.choices(range(2), k=2)))
        advice = ask_next_guess(rules, turns)
        assert isinstance(advice, SuggestedGuess) == bool(codes_that_fit(rules, turns))
        if isinstance(advice, Diagnosis):
            diagnosed += 1
            expected = {
                index + 1: sorted({mark(code, turn.guess) for code in codes})
                for index, turn in enumerate(turns)
                if (codes := codes_that_fit(rules, turns[:index] + turns[index + 1 :]))
            }
            assert advice.proved
            assert {number: list(marks) for number, marks in advice.suspects} == expected
            assert ("More than one guess must be wrong" in advice.text) == (not expected)
    assert diagnosed


@pytest.mark.parametrize(
    ("board", "game", "cause"),
    [
        ("classic", "1234 3 1", "has no other hole to go to"),
        ("classic", "1111 0 2", "none can be in a wrong hole"),
        ("classic", "1122 1 0 / 3456 1 1 / 1122 0 1", "Guesses 1 and 3 are the same"),
        ("bulls", "0123 0 0 / 4567 0 1", "no repeats"),
        ("12x26", "ABCDEFGHIJKL 11 1", "has no other hole to go to"),
    ],
)
def test_a_plain_cause_is_named(board, game, cause):
    diagnosis = ask_next_guess(Rules.named(board), parse_turns(game))
    assert diagnosis.proved
    assert cause in diagnosis.text


def test_repeats_are_not_blamed_when_they_would_not_help():
    assert "repeats" not in ask_next_guess(Rules.named("bulls"), parse_turns("0123 2 2 / 4567 2 2")).text


def test_a_slip_is_found_on_a_huge_board():
    rules, _, turns = random_game("10x10", 0, 9)
    diagnosis = ask_next_guess(rules, with_slip(turns, 4, Mark(9, 0)))
    assert turns[4].mark in dict(diagnosis.suspects)[5]


def test_none_found_is_not_called_impossible():
    rules, _, turns = random_game("12x26", 0, 3)
    diagnosis = answers.diagnose(rules, turns, proved=False)
    assert not diagnosis.proved
    assert "one may exist" in diagnosis.text


@pytest.mark.parametrize("seed", range(8))
def test_the_most_codes_that_a_suggestion_can_leave_is_true(seed):
    rules, _, turns = random_game("classic", seed, seed % 2)
    solution = ask_next_guess(rules, turns)
    parts = Counter(mark(code, solution.suggestion.guess) for code in codes_that_fit(rules, turns))
    assert f"at most {max(parts.values())} codes" in solution.text


def test_a_solution_speaks_in_the_players_names():
    rules = Rules.named("classic")
    solution = ask_next_guess(rules, parse_turns("1122 1 0"), tuple("RGBYKW"))
    assert solution.text.startswith("256 codes fit the marks, by the coach's count. Try ")
    assert solution.suggestion.guess.translate(str.maketrans("123456", "RGBYKW")) in solution.text
    assert (
        ask_next_guess(rules, parse_turns("1122 1 0 / 3632 4 0"), tuple("RGBYKW")).text
        == "Solved: the code is BWBG."
    )


def test_long_names_still_fit_two_lines():
    rules, _, turns = random_game("12x3", 0, 2)
    assert "Try the guess shown" in ask_next_guess(rules, turns, ("a" * 20, "b" * 20, "c" * 20)).text
