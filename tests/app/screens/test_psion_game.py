"""The Psion game."""

import pytest

from pegwise import Game, Rules, mark
from pegwise.app.screens.learn.instructions import worked_example
from tests.support import Player


@pytest.fixture
def player(home):
    return Player.playing(home, "4x5", "BCDE")


def test_the_dialog_has_two_lines_that_start_with_the_last_values(home):
    player = Player(home).type("l")
    assert [field[:2] for field in player.body.fields] == [("Length", "4"), ("How many letters", "6")]
    player.type("12{Enter}26{Enter}")
    assert (player.body.spelling.rules.name, player.body.columns) == ("12x26", 25)
    assert [field.text for field in Player(home).type("L").body.fields] == ["12", "26"]


@pytest.mark.parametrize("length", ["13", "2", "four", "{Backspace}"])
def test_a_bad_length_is_refused_in_place(home, length):
    player = Player(home).type(f"l{length}{{Enter}}")
    assert "3 to 12" in player.message_text
    assert player.body.focus == 0


@pytest.mark.parametrize(
    ("typed", "draft", "cursor"),
    [
        ("ab", "AB..", 2),
        ("abcde", "ABCE", 3),
        ("a1fZ!b", "AB..", 2),
        ("{Down}{Down}c{Up}{Up}{Up}{Up}", "..C.", 0),
        ("abc{Up}{Up} ", "A.C.", 2),
        ("ab{Backspace}", "A...", 1),
        ("abcd{Backspace}", "ABC.", 3),
        ("{Backspace}", "....", 0),
    ],
)
def test_editing(player, typed, draft, cursor):
    assert (player.type(typed).draft_text, player.body.cursor) == (draft, cursor)


def test_enter_submits_and_goes_to_the_top_of_the_next_guess(player):
    player.guess("bceb")
    assert player.body.turns == (("BCEB", (2, 1)),)
    assert (player.draft_text, player.body.cursor) == ("....", 0)


def test_no_letter_is_a_command_during_play(home):
    player = Player.playing(home, "12x26", "A" * 12)
    assert player.type("qisvhrlbcdpt").draft_text == "QISVHRLBCDPT"


@pytest.mark.parametrize(
    ("used", "message"),
    [
        (15, "Well done! Ann has won in 15. The code was BCDE."),
        (16, "Ann has won in 16. The code was BCDE."),
        (25, "Ann has won in 25. The code was BCDE."),
        (26, "Ann is out of guesses. The code was BCDE."),
    ],
)
def test_well_done_is_for_a_win_within_15(player, used, message):
    assert player.guess(*(["AAAA"] * (used - 1) + ["BCDE"])[:25]).message_text == message


def test_ctrl_e_quits_and_keeps_the_game(player, home):
    assert player.guess("AAAA").type("{Ctrl-E}").flow.done
    assert Player(home).choose("Continue").body.turns == (("AAAA", (0, 0)),)


def test_it_plays_under_the_last_name_which_can_be_changed_on_the_result_card(home):
    Player(home).choose("One player").fill_in({"Name": "Ann"}).choose("Start")
    player = Player(home, secret="ABCD").choose("Psion game", "Start").guess("ABCD").choose("Continue")
    assert player.score_table("4x6") == [("Ann", 1)]
    player.choose("Change name").fill_in({"Name": "Bob"}).choose("Save")
    assert player.score_table("4x6") == [("Bob", 1)]
    assert [each.name for each in player.store.players()] == ["Bob"]


@pytest.mark.parametrize("board", ["amiga", "classic", "3x2", "4x2", "5x3", "12x2", "12x26"])
def test_the_worked_example_has_repeats_and_its_words_are_true(board):
    rules = Rules.named(board)
    _, example, _ = worked_example(rules)
    code = example.code
    assert code.count(rules.symbols[0]) == 1 < code.count(rules.symbols[1])
    assert [mark(code, turn.guess) for turn in example.turns] == [(2, 0), (0, 2), (1, 2)]


@pytest.mark.parametrize("board", ["bulls", "3x3-norepeat", "classic-norepeat", "bulls-nozero"])
def test_the_worked_example_keeps_to_a_board_without_repeats(board):
    _, example, _ = worked_example(Rules.named(board))
    code, (swapped, shifted) = example.code, example.turns
    assert all(len(set(pegs)) == len(pegs) for pegs in (code, swapped.guess, shifted.guess))
    assert (swapped.mark.misplaced, shifted.mark.exact) == (2, 0)


def test_the_instructions_over_a_question_are_for_the_board_under_it(home):
    player = Player(home, secret="ABCD").choose("Psion game", "Start").guess("AAAA").choose("Leave")
    assert player.type("{F1}").view.title == "How to play: 4 letters, A-F"


@pytest.mark.parametrize(
    "board", ["2x2", "2x2-norepeat", "lock", "junior", "3x2-digits-nozero", "2x2-digits-nozero"]
)
def test_the_worked_example_is_legal_on_any_board(board):
    rules = Rules.named(board)
    _, example, _ = worked_example(rules)
    code = example.code
    assert all(Game(rules, code).play(turn.guess).turns == (turn,) for turn in example.turns)
