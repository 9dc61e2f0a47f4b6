from functools import partial

import pytest

from pegwise.coach import answers
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.coach.answers.brute_force import (
    SMALL_BOARDS,
    all_codes,
    codes_that_fit,
    is_minimal_proof,
    is_true_of,
    parse_turns,
    random_game,
)
from tests.sizes import sized

CLASSIC = Rules.named("classic")


def count_range(codes, symbol):
    counts = [code.count(symbol) for code in codes]
    return min(counts), max(counts)


@pytest.mark.parametrize("board", [*SMALL_BOARDS, "bulls", "lock", "3x4-digits-nozero", "2x4"])
@pytest.mark.parametrize("length", sized(quick=[0, 3], soak=[0, 1, 2, 3, 6]))
def test_solve_gives_every_count_and_hole_with_a_tight_proof(board, length):
    rules, _, turns = random_game(board, length, length)
    codes, facts = codes_that_fit(rules, turns), answers.solve(Spelling(rules), turns).facts
    for fact in facts:
        assert is_minimal_proof(rules, turns, fact.turns, partial(is_true_of, fact)), fact
    assert {fact.symbol: (fact.at_least, fact.at_most) for fact in facts if isinstance(fact, CountFact)} == {
        symbol: count_range(codes, symbol)
        for symbol in rules.symbols
        if count_range(codes, symbol) != count_range(all_codes(rules), symbol)
    }
    assert {(fact.hole, fact.symbol) for fact in facts if isinstance(fact, HoleFact) and fact.holds} == {
        (hole, held[0]) for hole, held in enumerate(zip(*codes, strict=True), 1) if len(set(held)) == 1
    }


def test_a_fact_from_two_turns_on_the_largest_board():
    turns = parse_turns("ABCDEFGHIJKL 2 3 / ABCDEFGHIJKM 3 3")
    facts = answers.solve(Spelling(Rules.named("12x26")), turns).facts
    assert HoleFact("M", 12, True, "Hole 12 is M. Guesses 1 and 2 prove it.", (1, 2)) in facts
    assert CountFact("L", 0, 0, "There is no L in the code. Guesses 1 and 2 prove it.", (1, 2)) in facts


@pytest.mark.parametrize("board", sized(quick=["12x12-norepeat"], soak=["12x26", "10x10", "12x12-norepeat"]))
def test_facts_on_huge_boards_are_true_of_the_secret(board):
    rules, secret, turns = random_game(board, 2, 5)
    facts = answers.solve(Spelling(rules), turns).facts
    assert facts
    assert all(is_true_of(fact, secret) for fact in facts)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("1122 0 0", "There is no red (1) in the code. Guess 1 proves it."),
        ("4444 2 0", "The code has exactly two green (4) pegs. Guess 1 proves it."),
        ("1122 1 2", "The code has from one to three red (1) pegs. Guess 1 proves it."),
        ("1234 0 2", "Hole 3 isn't yellow (3). Guess 1 proves it."),
        ("1561 1 0", "Hole 2 isn't red (1). Guess 1 proves it."),
    ],
)
def test_facts_in_words(game, text):
    assert text in [fact.text for fact in answers.solve(Spelling(CLASSIC), parse_turns(game)).facts]
