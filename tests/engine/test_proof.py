import random

import pytest

from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.marking import Mark, Turn, ruled_out_by
from pegwise.core.rules import Rules, read_secret
from pegwise.engine import proof
from pegwise.engine.proof import find_code
from tests.coach.answers.brute import SMALL_BOARDS, fitting, random_game, turns_of


def any_claim(rules, chance):
    symbol = chance.choice(rules.symbols)
    if chance.random() < 0.5:
        return HoleFact(symbol, chance.randrange(rules.holes) + 1, chance.random() < 0.5)
    return CountFact(symbol, *sorted(chance.choices(range(rules.holes), k=2)))


@pytest.mark.parametrize("in_pieces", [False, True])
@pytest.mark.parametrize(
    "board", [*SMALL_BOARDS, "2x4", "lock", "3x6-digits-nozero", "4x7-digits-distinct-nozero"]
)
def test_the_search_agrees_with_brute_force(board, in_pieces, monkeypatch):
    if in_pieces:
        monkeypatch.setattr(proof, "_GLANCE", 1)
        monkeypatch.setattr(proof, "LONGEST_SEARCH", 60)
    chance, outcomes = random.Random(board), set()
    for seed in range(25):
        rules, _, turns = random_game(board, seed, seed % 5)
        if turns and seed % 3 == 0:
            turns = (*turns[1:], Turn(turns[0].guess, Mark(chance.randrange(2), chance.randrange(3))))
        codes = fitting(rules, turns)
        for _ in range(20):
            meeting = [any_claim(rules, chance) for _ in range(chance.randrange(3))]
            breaking = any_claim(rules, chance)
            wanted = {
                code
                for code in codes
                if all(claim.is_true_of(code) for claim in meeting) and not breaking.is_true_of(code)
            }
            finding = find_code(rules, turns, meeting=meeting, breaking=breaking)
            assert finding.is_settled
            assert finding.code in (wanted or {None})
            outcomes.add(bool(wanted))
    assert outcomes == {True, False}


@pytest.mark.parametrize("board", ["12x26", "12x26-norepeat", "12x12-norepeat", "12x2", "9x9"])
def test_true_marks_are_never_called_impossible(board):
    found = 0
    for seed in range(20):
        rules, secret, turns = random_game(board, seed, 1 + seed % 5)
        finding = find_code(rules, turns, meeting=[HoleFact(secret[3], 4, True)], work=500_000)
        assert finding.code or not finding.is_settled
        if finding.code:
            found += 1
            assert ruled_out_by(turns, read_secret(rules, finding.code)) is None
            assert finding.code[3] == secret[3]
    assert found >= 10


def test_a_proof_on_the_largest_board_takes_little_work():
    rules = Rules.named("12x26")
    turns = turns_of("ABCDEFGHIJKL 2 3 / ABCDEFGHIJKM 3 3")
    for claim in (HoleFact("M", 12, True), CountFact("L", 0, 0)):
        assert find_code(rules, turns, breaking=claim, work=200_000)[:2] == (None, True)


def test_running_out_of_work_proves_nothing():
    rules, _, turns = random_game("12x26", 0, 20)
    assert find_code(rules, turns, work=1_000)[:2] == (None, False)
