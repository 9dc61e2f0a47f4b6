import os
import re
import subprocess
import sys

import pytest

from pegwise import coach
from pegwise.advice.steps import Technique
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.coach.brute import turns_of
from tests.reasoning.checks import random_position

HARD = "2412 0 1 / 6322 1 1 / 6561 3 0"


def steps_of(game, board="classic", names=None):
    return coach.explain(Spelling.renamed(Rules.named(board), names), turns_of(game))


@pytest.mark.parametrize(
    ("game", "technique", "text", "pegs"),
    [
        (
            "1122 0 0 / 3333 0 0",
            "no-marks",
            "Guesses 1 and 2 have no marks. So there is no red (1), orange",
            8,
        ),
        ("1123 0 2", "no-exact", "So red (1) isn't in hole 1 or 2, orange (2) isn't in hole 3, and", 4),
        (
            "1124 2 0 / 1125 1 0",
            "no-misplaced",
            "We know that green (4) is in the code. So hole 4 is green.",
            1,
        ),
        (
            "1111 2 0 / 1123 2 0",
            "used-up",
            "Guess 2 has two marks, and the two reds (1) that we know of earn",
            2,
        ),
        ("1111 0 0 / 1123 1 1", "still-owed", "only its orange (2) and yellow (3) can earn them, since", 2),
        ("1111 2 0 / 2222 2 0", "full-house", "so it is missing only two of the code's four pegs", 4),
        (HARD, "last-place", "No hole is left for orange (2), since hole 1 is taken, and orange isn't", 0),
        (
            "1234 1 1 / 1235 0 1",
            "compare",
            "guess 2 swaps green (4) for blue (5), and it has one fewer mark",
            2,
        ),
        ("1122 1 1 / 3344 0 2", "add-up", "have no colour in common, and four marks between them", 8),
        (HARD, "suppose", "Then there is no red (1). But guess 3 has three exact marks, and only holes 1", 4),
    ],
)
def test_each_technique_in_words_with_its_pegs(game, technique, text, pegs):
    (step,) = (step for step in steps_of(game) if text in step.text)
    assert (step.technique, len(step.pegs)) == (technique, pegs)


def test_a_players_own_names_stay_text():
    texts = [step.text for step in steps_of("1111 2 0 / 1123 2 0", names="glass,<1>,moss,d,e,f")]
    assert "the two glass pegs that we know of earn both. So there is no <1> or moss." in texts[1]


def test_a_rule_of_the_board_is_named_where_a_step_needs_it():
    assert "since the code can't start with 0" in steps_of("000 2 0", "3x3-digits-nozero")[0].text
    assert "the code has no repeats" in steps_of("112 2 0", "lock")[0].text


@pytest.mark.parametrize("board", ["bulls", "classic-distinct", "5x3", "6x4", "classic-blanks"])
def test_every_step_is_whole_sentences(board):
    for seed in range(20, 35):
        rules, _, turns = random_position(board, seed)
        for step in coach.explain(Spelling(rules), turns):
            for text in (step.text, *(fact.text for fact in step.facts)):
                assert text.endswith(".")
                assert not re.search(r"<|  |\.\.|(^|\. )[a-z]|\b(only|most|least|exactly) no\b", text), text


def test_every_technique_has_a_name_and_an_idea():
    assert len({technique.label for technique in Technique}) == len(Technique)
    assert all(technique.idea.endswith(".") for technique in Technique)


def test_the_steps_need_no_engine_and_no_hash_seed():
    program = f"""
import sys
from pegwise import reasoning, Mark, Rules, Turn
from pegwise.core.symbols import Spelling
print(reasoning.explain(Spelling(Rules.named("classic")), {turns_of(HARD)!r}))
assert "numpy" not in sys.modules
"""
    printed = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert [b"The code is 6531." in steps for steps in printed] == [True]
