import os
import re
import subprocess
import sys

import pytest

from pegwise.coach import answers
from pegwise.coach.values.cards import LONGEST_CARD, cards_that_prove
from pegwise.coach.values.steps import Technique
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import MarkLetter, MarkPegs, Sentence, parts_of
from tests.coach.answers.brute_force import parse_turns
from tests.coach.reasoning.checks import random_position
from tests.sizes import sized

HARD = "2412 0 1 / 6322 1 1 / 6561 3 0"


def steps_of(game, board="classic", names=None):
    return answers.explain(Spelling.from_names(Rules.named(board), names), parse_turns(game))


def signs_as_text(card):
    """Write a card's signs as `2:12=any1`: in guess 2, holes 1 and 2 earn one mark of any kind."""
    return " ".join(f"{s.turn}:{''.join(map(str, s.holes))}={s.mark}{s.count}" for s in card.signs)


def picture_as_text(card):
    """Write a card's picture as `[12][12] from guess 1; -3 not in the code`, with `-` for ruled out."""
    return "; ".join(
        "-" * group.is_ruled_out
        + "".join(
            faces[0].label if len(faces) == 1 else f"[{''.join(f.label for f in faces)}]"
            for faces in group.pegs
        )
        + f" {group.caption}"
        for group in card.picture
    )


def cards_of(game, board="classic"):
    return [card for step in steps_of(game, board) for card in step.cards]


@pytest.mark.parametrize(
    ("game", "words", "signs", "picture"),
    [
        (
            "1122 0 0 / 3333 0 0",
            "There is no red (1), orange (2) or yellow (3) in the code. Guesses 1 and 2 earned no marks. So"
            " none of their pegs is in the code.",
            "1:1234=any0 2:1234=any0",
            "",
        ),
        (
            "1123 0 2",
            "No peg of guess 1 is in the right hole. Guess 1 earned no black marks. A peg in the right hole"
            " always earns one black mark.",
            "1:1234=exact0",
            "",
        ),
        (
            "1124 2 0 / 1125 1 0",
            "Hole 3 isn't red (1). Guess 2 earned one black mark, so at least one red (1) is wrong. "
            "If the code had "
            "red (1) in hole 3, that peg would earn one white mark. None was earned.",
            "2:1234=exact1",
            "",
        ),
        (
            "1111 2 0 / 1123 2 0",
            "There is no orange (2) or yellow (3) in the code. Found earlier: The code has at least two red"
            " (1) pegs. Guess 2 earned two marks. Those marks are for two red (1) pegs. That leaves no mark"
            " for orange (2) or yellow (3).",
            "2:12=exact2 2:34=any0",
            "",
        ),
        (
            "1111 0 0 / 1123 1 1",
            "The code has orange (2) and yellow (3). Found earlier: There is no red (1) in the code. Guess "
            "2 earned two marks. No mark can be for red (1). So the marks are for orange (2) and yellow "
            "(3).",
            "2:12=any0 2:34=any2",
            "",
        ),
        (
            "1111 2 0 / 2222 2 0",
            "There is no yellow (3), green (4), blue (5) or purple (6) in the code. Guess 2 earned two "
            "marks, so two of its pegs are in the code. We know that the code also has two red (1) pegs. "
            "That leaves no room for anything else.",
            "2:1234=exact2",
            "22 two from guess 2; 11 found earlier",
        ),
        (
            "2412 0 1 / 6322 1 1 / 6561 3 0",
            "There is no orange (2) in the code. Found earlier: Hole 1 is purple (6). There is no orange "
            "(2) in hole 2, 3 or 4. No hole is left for orange (2). So it can't be in the code.",
            "",
            "6 hole 1; -2 hole 2; -2 hole 3; -2 hole 4",
        ),
        (
            "1234 1 1 / 1235 0 1",
            "There is no blue (5) in the code. Order aside, guess 2 is guess 1 with one green (4) swapped "
            "for blue (5). The marks fall from two to one. So that green (4) earns a mark, and that blue "
            "(5) doesn't.",
            "2:4=any0",
            "4 rest of guess 1; 123 shared; 5 rest of guess 2",
        ),
        (
            "1122 1 1 / 3344 0 2",
            "There is no blue (5) or purple (6) in the code. Guesses 1 and 2 earned four marks together. "
            "They share no peg, so they found four pegs. That leaves no room for anything else.",
            "1:1234=any2 2:1234=misplaced2",
            "[12][12] two from guess 1; [34][34] two from guess 2",
        ),
        (
            "3661 1 1 / 1215 2 1",
            "There is no green (4) in the code. Guesses 1 and 2 found at least four of the code's pegs. "
            "That leaves no room for green (4).",
            "1:1234=any2 2:1234=any3",
            "[12356][12356][12356][12356] guesses 1 and 2",
        ),
    ],
)
def test_each_kind_of_reason_as_a_card(game, words, signs, picture):
    assert (words, signs, picture) in [
        (card.words, signs_as_text(card), picture_as_text(card)) for card in cards_of(game)
    ]


def test_a_supposition_goes_from_its_idea_to_the_row_that_breaks_it():
    first, *middle, last = next(step for step in steps_of(HARD) if step.technique == "suppose").cards
    assert first.heading.startswith("Suppose ")
    assert [card.heading.split()[0] for card in middle] == ["Then"]
    for card in (*middle, last):
        assert card.reason.startswith(first.heading)
        assert set(first.supposed) <= set(card.supposed)
        assert any(sign.supposed for sign in card.signs)
    assert (last.turns, bool(last.facts), first.facts) == ((3,), True, ())
    assert last.reason.endswith("But it earned three black marks.")


@pytest.mark.parametrize(
    ("board", "game", "turn", "hole"),
    [("classic", "1122 0 0 / 4345 1 1 / 5353 1 0", 3, 3), ("junior", "313 1 1 / 341 1 2 / 343 2 0", 3, 3)],
)
def test_no_cross_lands_on_a_peg_that_may_have_earned_a_mark(board, game, turn, hole):
    signs = [
        sign
        for card in cards_of(game, board)
        for sign in card.signs
        if sign.turn == turn and hole in sign.holes
    ]
    assert signs
    assert all(sign.count or sign.supposed for sign in signs)


def test_signs_are_possible_even_where_what_is_supposed_already_conflicts():
    rules, _, turns = random_position("4x3", 23)
    signs = [
        sign for step in answers.explain(Spelling(rules), turns) for card in step.cards for sign in card.signs
    ]
    assert any(sign.supposed for sign in signs)
    assert all(0 <= sign.count <= len(sign.holes) for sign in signs)


def test_an_idea_that_fails_at_the_first_of_two_compared_guesses_is_explained():
    assert steps_of("4356 1 1 / 3216 2 1 / 2163 0 3 / 4251 1 2 / 5264 1 2", "classic-norepeat")


def test_every_mark_that_would_be_too_many_is_signed_or_ringed():
    cards = cards_of("00430 3 0 / 00433 2 1 / 22222 0 0 / 35551 0 2 / 21148 1 0", "amiga")
    card = next(card for card in cards if "would earn two marks, for red (1) and green (4)" in card.reason)
    assert (signs_as_text(card), card.rings) == ("5:4=any1", ((5, 2), (5, 3)))


def test_equal_pegs_that_share_a_mark_share_a_bracket():
    assert "2:34=misplaced1" in " ".join(map(signs_as_text, cards_of("44666 0 0 / 44556 0 1", "amiga")))


def test_a_guess_with_no_black_mark_is_signed_on_every_peg():
    assert "2:12345=exact0" in map(signs_as_text, cards_of("11111 0 0 / 13572 0 2", "amiga"))


def test_exactly_is_said_only_where_both_bounds_are_proved():
    cards = cards_of("6662 2 1 / 5632 0 1") + cards_of("1111 2 0")
    exactly = [card for card in cards if "exactly" in card.heading]
    assert exactly
    assert all(fact.at_least == fact.at_most for card in exactly for fact in card.facts)


def test_a_letter_board_has_no_black_or_white_marks():
    said = [part for card in cards_of("ABCD 1 0 / AEFA 0 2", "4x6") for part in parts_of(card.words)]
    assert {type(part) for part in said} & {MarkLetter, MarkPegs} == {MarkLetter}
    assert not re.search("black|white", Sentence(*said))


@pytest.mark.parametrize("board", ["classic", "amiga"])
def test_a_card_is_short_draws_its_pegs_and_leans_only_on_earlier_cards(board):
    for seed in (13, *range(sized(quick=1, soak=8))):
        cards = [
            card
            for step in answers.worked_puzzle(Rules.named(board), Difficulty.HARD, seed).steps
            for card in step.cards
        ]
        for index, card in enumerate(cards):
            assert card.word_count <= LONGEST_CARD
            assert "(" not in "".join(part for part in parts_of(card.words) if isinstance(part, str)), card
            assert all(cards_that_prove([fact], cards[:index]) for fact in card.premises), card


def test_a_card_of_a_supposition_states_the_idea_once():
    cards = cards_of("4625 3 0 / 2456 1 2 / 4154 2 0")
    assert {card.words.count("Suppose") for card in cards if card.supposed} == {1}


def test_a_players_own_names_stay_text():
    step = steps_of("1111 2 0 / 1123 2 0", names="glass,{},moss,d,e,f")[1]
    assert step.text.startswith(
        "There is no {} or moss in the code. Found earlier: The code has at least two glass pegs."
    )


def test_a_rule_of_the_board_is_named_where_a_step_needs_it():
    assert "The code can't start with 0" in steps_of("000 2 0", "3x3-digits-nozero")[0].text
    assert "The code has no repeats" in steps_of("112 2 0", "lock")[0].text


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
