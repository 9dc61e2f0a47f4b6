import os
import re
import subprocess
import sys

import pytest

from pegwise.coach import answers
from pegwise.coach.values.cards import Sign
from pegwise.coach.values.steps import Technique
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import parts_of
from tests.coach.answers.brute_force import parse_turns
from tests.coach.reasoning.checks import random_position
from tests.sizes import sized

HARD = "2412 0 1 / 6322 1 1 / 6561 3 0"


def steps_of(game, board="classic", names=None):
    return answers.explain(Spelling.from_names(Rules.named(board), names), parse_turns(game))


def signs_as_text(card):
    """Write a card's lit rows and their signs on four holes as a lesson would: `2:++xx`."""
    signs = {peg[:2]: {Sign.TICK: "+", Sign.CROSS: "x", Sign.NOT_HERE: "-"}[peg.sign] for peg in card.signs}
    rows = (
        f"{turn}:" + "".join(signs.get((turn, hole), ".") for hole in (1, 2, 3, 4)) for turn in card.turns
    )
    return " ".join(rows)


@pytest.mark.parametrize(
    ("game", "technique", "heading", "reason", "rows"),
    [
        (
            "1122 0 0 / 3333 0 0",
            "no-marks",
            "No red (1), orange (2) or yellow (3)",
            "Guesses 1 and 2 have no marks.",
            "1:xxxx 2:xxxx",
        ),
        (
            "1123 0 2",
            "no-exact",
            "None of these four is in the right hole",
            "Guess 1 has no exact marks.",
            "1:----",
        ),
        (
            "1124 2 0 / 1125 1 0",
            "no-misplaced",
            "Hole 3 isn't red (1)",
            "Guess 2 has no misplaced marks. Not every red (1) is exact, so one elsewhere would earn one.",
            "2:....",
        ),
        (
            "1111 2 0 / 1123 2 0",
            "used-up",
            "No orange (2) or yellow (3)",
            "The known two reds (1) use up guess 2's two marks.",
            "2:++xx",
        ),
        (
            "1111 0 0 / 1123 1 1",
            "still-owed",
            "Orange (2) and yellow (3) are in the code",
            "Only orange (2) and yellow (3) can earn guess 2's two marks.",
            "2:xx++",
        ),
        (
            "1111 2 0 / 2222 2 0",
            "full-house",
            "No yellow (3), green (4), blue (5) or purple (6)",
            "Guess 2 has two marks, so the code has two other pegs. Those are the known two reds (1).",
            "2:....",
        ),
        (
            "2412 0 1 / 6322 1 1 / 6561 3 0",
            "last-place",
            "No orange (2)",
            "No holes are left: hole 1 is taken, and orange (2) isn't in hole 2, 3 or 4.",
            "1:...-",
        ),
        (
            "1234 1 1 / 1235 0 1",
            "compare",
            "No blue (5)",
            "Guess 2 swaps green (4) of guess 1 for blue (5), and has one fewer mark.",
            "1:.... 2:...x",
        ),
        (
            "1122 1 1 / 3344 0 2",
            "add-up",
            "No blue (5) or purple (6)",
            "Guesses 1 and 2 share no colour, so their four marks leave no other pegs.",
            "1:.... 2:....",
        ),
    ],
)
def test_each_technique_as_a_card(game, technique, heading, reason, rows):
    cards = [card for step in steps_of(game) if step.technique == technique for card in step.cards]
    assert (heading, reason, rows) in [(card.heading, card.reason, signs_as_text(card)) for card in cards]


def test_a_supposition_is_walked_through_with_its_ghost_to_the_row_that_breaks_it():
    first, *middle, last = next(step for step in steps_of(HARD) if step.technique == "suppose").cards
    assert all(card.is_supposing and set(first.ghosts) <= set(card.ghosts) for card in (first, *middle, last))
    assert [card.heading.split()[0] for card in (first, *middle, last)] == ["Suppose", "Then", "So"]
    assert first.ghosts
    assert last.turns == (3,)
    assert last.reason == "Otherwise guess 3 would earn at most two exact marks, not three."


def test_the_text_says_what_the_board_only_shows():
    (step,) = (step for step in steps_of("1111 0 0 / 1123 1 1") if step.technique == "still-owed")
    assert "red" not in step.cards[0].heading + step.cards[0].reason
    assert "there is no red (1)" in step.text


@pytest.mark.parametrize("board", ["classic", "amiga"])
def test_a_card_is_short_and_each_colour_on_it_is_a_peg(board):
    # On amiga, seed 13 has a card that would be too long if it weren't split.
    for seed in (13, *range(sized(quick=1, soak=8))):
        for step in answers.worked_puzzle(Rules.named(board), Difficulty.HARD, seed).steps:
            for card in step.cards:
                assert card.word_count <= 30
                words = [part for part in parts_of(card.heading + card.reason) if isinstance(part, str)]
                assert "(" not in "".join(words), card


def test_a_players_own_names_stay_text():
    step = steps_of("1111 2 0 / 1123 2 0", names="glass,{},moss,d,e,f")[1]
    assert step.text == "No {} or moss. The known two glass pegs use up guess 2's two marks."


def test_a_rule_of_the_board_is_named_where_a_step_needs_it():
    assert "the code can't start with 0" in steps_of("000 2 0", "3x3-digits-nozero")[0].text
    assert "the code has no repeats" in steps_of("112 2 0", "lock")[0].text


@pytest.mark.parametrize("board", ["bulls", "classic-distinct", "5x3", "6x4", "classic-blanks"])
def test_every_step_is_whole_sentences(board):
    for seed in range(20, sized(quick=25, soak=35)):
        rules, _, turns = random_position(board, seed)
        for step in answers.explain(Spelling(rules), turns):
            for text in (step.text, *(fact.text for fact in step.facts)):
                assert text.endswith(".")
                assert not re.search(r"<|  |\.\.|(^|\. )[a-z]|\b(only|most|least|exactly) no\b", text), text


def test_every_technique_has_a_name_and_an_idea():
    assert len({technique.label for technique in Technique}) == len(Technique)
    assert all(technique.idea.endswith(".") for technique in Technique)


def test_the_steps_need_no_engine_and_no_hash_seed():
    program = f"""
import sys
from pegwise import Mark, Rules, Turn
from pegwise.coach import reasoning
from pegwise.core.symbols import Spelling
print(reasoning.explain(Spelling(Rules.named("classic")), {parse_turns(HARD)!r}, list_codes=tuple))
assert "numpy" not in sys.modules
"""
    printed = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert [b"The code is 6531." in steps for steps in printed] == [True]
