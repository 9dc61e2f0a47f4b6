"""Hints, the review and the assistant, as screens. What they say is tested with the coach."""

import pytest

from tests.support import Player


@pytest.fixture
def player(home):
    return Player.playing(home, "amiga", "12344").guess("55555")


def test_the_first_press_only_warns(player):
    assert "unranked" in player.type("?").says
    assert player.coach.asked == []
    assert player.guess("12344").table() == [("Ann", 2)]


def test_each_press_gives_a_little_more_and_the_last_fills_the_column(player):
    assert (player.type("??").wait().says, player.body.lit_columns) == ("Hint of step 1.", (0,))
    assert player.type("?").wait().says == "Hint of step 2."
    assert (player.type("?").wait().column, len(player.body.turns)) == ("21111", 1)
    assert player.type("{Enter}").says == ""
    assert player.type("?").wait().says == "Hint of step 1."
    assert "hint isn't ranked" in player.guess("12344").type("{Enter}").reads


def test_a_hint_is_asked_with_the_visible_turns_and_the_column_only(player):
    player.type("11223??")
    [question] = player.coach.asked
    assert (question.turns, question.column) == (player.body.turns, "11223")
    assert "12344" not in repr(question)


def test_input_goes_on_while_it_thinks_and_esc_cancels_at_no_cost(player):
    player.type("??12")
    assert (player.view.busy, player.says, player.column) == (True, "Thinking...", "12...")
    assert player.type("{Esc}").wait().guess("344").table() == [("Ann", 2)]


def test_a_hint_that_the_game_has_moved_on_from_is_dropped(player):
    assert player.type("??").guess("66666").wait().says == ""
    assert player.guess("12344").table() == [("Ann", 3)]


def test_a_failed_hint_costs_nothing(player):
    player.coach.failing = True
    assert "couldn't answer" in player.type("??").wait().says
    assert player.guess("12344").table() == [("Ann", 2)]


def test_a_shown_hint_survives_a_resume(player, home):
    player.type("??").wait()
    resumed = Player(home).type("r")
    assert (resumed.says, resumed.body.lit_columns) == ("Hint of step 1.", (0,))
    assert resumed.guess("12344").table() == []
