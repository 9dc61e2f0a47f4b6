"""The title's choice of board."""

import pytest

from pegwise import Rules
from tests.support import Player

SEVEN_GUESSES = "bo{Enter}{Enter}{Enter}{Enter}7{Enter}"


@pytest.mark.parametrize("board", ["amiga", "bulls", "lock", "junior", "5x4"])
def test_the_no_repeats_switch_leaves_a_board_alone_if_it_is_not_for_it(home, board):
    player = Player(home, board)
    assert player.type("bn").flow.board == Rules.named(board)
    assert player.type("n").flow.board == Rules.named(board)


def test_the_switch_keeps_a_changed_guess_limit(home):
    board = Player(home, "classic").type(SEVEN_GUESSES + "bn").flow.board
    assert (board.name, board.guess_limit) == ("classic-norepeat", 7)


def test_a_changed_guess_limit_is_remembered_for_its_own_board_only(home):
    Player(home, "classic").type(SEVEN_GUESSES)
    assert Player(home).flow.board.guess_limit == 7
    Player(home).flow.choose_board(Rules.named("super"))
    assert Player(home).flow.board == Rules.named("super")
