import random

import pytest

from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.marking import Mark, Turn, ruled_out_by
from pegwise.core.rules import Rules, read_secret
from pegwise.engine import proof
from pegwise.engine.proof import find_code
from tests.coach.answers.brute_force import SMALL_BOARDS, codes_that_fit, parse_turns, random_game
from tests.sizes import sized


def random_fact(rules, rng):
    symbol = rng.choice(rules.symbols)
    if rng.random() < 0.5:
        return HoleFact(symbol, rng.randrange(rules.holes) + 1, rng.random() < 0.5)
    return CountFact(symbol, *sorted(rng.choices(range(rules.holes), k=2)))


@pytest.mark.parametrize("in_pieces", [False, True])
@pytest.mark.parametrize(
    "board", [*SMALL_BOARDS, "2x4", "lock", "3x6-digits-nozero", "4x7-digits-distinct-nozero"]
)
def test_the_search_agrees_with_brute_force(board, in_pieces, monkeypatch):
    if in_pieces:
        monkeypatch.setattr(proof, "_FIRST_TRY_WORK", 1)
        monkeypatch.setattr(proof, "STEPS_PER_CALL", 60)
    rng, outcomes = random.Random(board), set()
    # Few questions make the search go through all its pieces, so one board is always asked them all.
    questions = 20 if in_pieces and board == "classic" else sized(quick=5, soak=20)
    for seed in range(25):
        rules, _, turns = random_game(board, seed, seed % 5)
        if turns and seed % 3 == 0:
            turns = (*turns[1:], Turn(turns[0].guess, Mark(rng.randrange(2), rng.randrange(3))))
        codes = codes_that_fit(rules, turns)
        for _ in range(questions):
            meeting = [random_fact(rules, rng) for _ in range(rng.randrange(3))]
            breaking = random_fact(rules, rng)
            wanted = {
                code
                for code in codes
                if all(fact.is_true_of(code) for fact in meeting) and not breaking.is_true_of(code)
            }
            finding = find_code(rules, turns, true_facts=meeting, false_fact=breaking)
            assert finding.is_conclusive
            assert finding.code in (wanted or {None})
            outcomes.add(bool(wanted))
    assert outcomes == {True, False}


@pytest.mark.parametrize("board", ["12x26", "12x26-norepeat", "12x12-norepeat", "12x2", "9x9"])
def test_true_marks_are_never_called_impossible(board):
    found = 0
    for seed in range(20):
        rules, secret, turns = random_game(board, seed, 1 + seed % 5)
        finding = find_code(rules, turns, true_facts=[HoleFact(secret[3], 4, True)], work_limit=500_000)
        assert finding.code or not finding.is_conclusive
        if finding.code:
            found += 1
            assert ruled_out_by(turns, read_secret(rules, finding.code)) is None
            assert finding.code[3] == secret[3]
    assert found >= 10


def test_a_proof_on_the_largest_board_takes_little_work():
    rules = Rules.named("12x26")
    turns = parse_turns("ABCDEFGHIJKL 2 3 / ABCDEFGHIJKM 3 3")
    for fact in (HoleFact("M", 12, True), CountFact("L", 0, 0)):
        assert find_code(rules, turns, false_fact=fact, work_limit=200_000)[:2] == (None, True)


def test_running_out_of_work_proves_nothing():
    rules, _, turns = random_game("12x26", 0, 20)
    assert find_code(rules, turns, work_limit=1_000)[:2] == (None, False)
