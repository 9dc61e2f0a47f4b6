"""The Amiga game, alone."""

import pytest

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Table
from pegwise.app.view.events import (
    Clear,
    Fill,
    Key,
    Paste,
    Pick,
    Place,
    Press,
    SetField,
    Swap,
    Tap,
    TypedLine,
)
from tests.support import Player


@pytest.fixture
def player(home):
    return Player.playing(home, "amiga", "12344")


def test_the_amigas_keys_lead_to_a_name_a_game_the_table_and_the_title(home):
    player = Player(home, secret="12344").type("1Ann{Enter}")
    assert (player.body.columns, player.body.code) == (12, "")
    player.guess("13211", "12344")
    assert [turn.mark for turn in player.body.turns] == [(1, 2), (5, 0)]
    assert (player.body.code, player.message_text) == ("12344", "Ann has won in 2. The code was 12344.")
    assert player.view.message.text == "Ann has won in 2."  # the code is only for those who can't see it
    player.type("x7{Enter}")  # other keys do nothing here
    [table] = [block for block in player.body.blocks if isinstance(block, Table)]
    assert (table.rows, table.highlighted) == ((("1", "Ann", "2", "1", "29 Mar 2026"),), (0,))
    assert player.view.click_goes_on
    assert player.type("{Enter}").is_at_title


def test_the_table_follows_a_lost_game_too(player):
    player.guess("12344").choose("Play again").guess(*["55555"] * 12)
    assert "12344" in player.message_text
    assert "1, Ann, 1, 1, 29 Mar 2026" in player.choose("Continue").page_text


def test_pick_place_and_remove(player):
    player.send(Pick("3"), Place(0), Place(4))
    assert (player.draft_text, player.body.picked) == ("3...3", "3")
    assert player.send(Clear(0)).draft_text == "....3"
    assert player.send(Place(1, "7"), Swap(1, 2)).draft_text == "..7.3"


def test_the_picked_colour_stays_picked_after_a_guess(player):
    assert player.send(Pick("3"), Place(0)).choose("Done").body.picked == "3"


def test_empty_holes_are_blanks_but_an_empty_column_is_not_played(player):
    player.type("12").choose("Done", "Done")
    assert [turn.guess for turn in player.body.turns] == ["12000"]
    assert "place a 0" in player.message_text
    assert player.guess("0").body.turns[-1].guess == "00000"


def test_other_boards_refuse_gaps_and_repeats_at_no_cost(home):
    player = Player.playing(home, "classic-norepeat", "1234").guess("12")
    assert (player.body.turns, player.draft_text) == ((), "12..")
    assert "2 holes are still empty" in player.message_text
    assert "no repeats" in player.guess("22").message_text
    assert player.body.turns == ()


def test_a_short_line_is_bad_even_where_there_are_blanks(player):
    assert "Type 0 for a blank" in player.send(TypedLine("1234")).message_text
    assert player.body.turns == ()


def test_left_fills_the_gaps_from_the_last_guess_and_a_paste_is_typed(player):
    assert player.guess("56781").type("1{Left}").draft_text == "16781"
    assert player.type("{Up}").send(Paste("22 33\n")).draft_text == "22331"


def test_esc_offers_to_play_on_to_keep_the_game_or_to_abort_it(player):
    player.guess("11111").type("22{Esc}")
    assert player.button_labels == ["End it", "Play on", "Save for later"]
    assert player.type("{Esc}").draft_text == "22..."
    assert player.type("{Esc}{Enter}").is_at_title
    assert len(player.choose("Continue").body.turns) == 1
    assert player.type("{Esc}x").is_at_title
    assert (player.score_table(), player.store.unfinished_matches()) == ([], [])


def test_a_repeated_guess_gets_a_warning_before_it_uses_a_turn(player):
    player.guess("11111", "22222").type("11111").choose("Done")
    assert player.body.blocks[0].startswith("11111 was guess 1.")
    assert (player.choose("Change it").draft_text, len(player.body.turns)) == ("11111", 2)
    assert len(player.choose("Done", "Play it").body.turns) == 3


def test_waving_one_warning_away_does_not_silence_another(home):
    player = Player(home, secret="12344").choose("Settings", "Warn when a guess can't be the code", "Back")
    player.choose("Play").guess("55555")
    assert player.type("55556").choose("Done").view.title == "That can't be the code"
    assert player.choose("Play it").type("55556").choose("Done").view.title == "The same guess again?"


def test_taps_fill_the_next_empty_hole_and_take_pegs_out(player):
    assert player.send(*map(Fill, "123")).draft_text == "123.."
    assert (player.send(Tap(1)).draft_text, player.body.cursor) == ("1.3..", 1)
    assert player.send(*map(Fill, "4567")).draft_text == "14356"
    assert player.send(Press(Key.BACKSPACE)).draft_text == "1435."


def test_an_event_made_for_an_earlier_scene_is_dropped(player):
    scene = player.type("12344").view.scene
    for _ in range(2):
        player.flow.send(Press(Key.ENTER), scene)
    assert player.body.code == "12344"


def test_a_field_can_be_set_whole(home):
    player = Player(home).choose("Two players")
    player.send(SetField(1, "Bo"), SetField(1, "Bob\x1b"), SetField(0, ""))
    assert [field.text for field in player.body.fields] == ["", "Bob", "1"]


def test_every_ending_offers_another_game_the_review_and_sharing(player):
    for steps in ([], ["Continue"]):
        assert set("AVS") <= {button.key for button in player.guess("12344").choose(*steps).view.buttons}
        assert (player.choose("Play again").view.status, player.body.turns) == ("Ann, guess 1 of 12", ())
    assert player.score_table() == [("Ann", 1), ("Ann", 1)]


def test_an_untouched_game_is_left_without_asking_and_never_kept(player):
    assert player.type("123").choose("Leave").is_at_title
    assert player.store.unfinished_matches() == player.store.records() == []


@pytest.mark.parametrize("key", ["{F1}", "{Tab}"])
def test_the_instructions_return_to_the_same_place(player, key):
    before = player.type("12").body
    assert player.type(key).view.title == "How to play: Amiga"
    assert player.type("{Esc}").body == before
    assert isinstance(before, Board)


def test_a_long_name_is_refused_and_an_empty_one_is_not_shown(home):
    player = Player(home).choose("One player").send(Paste("x" * 500)).choose("Start")
    assert player.message_text == "That name has 500 characters. Use up to 20."
    assert player.type("{Backspace}").choose("Start").view.status == "Guess 1 of 12"


def test_the_board_and_the_name_are_remembered(home):
    Player(home).choose("Board", "Classic", "One player").fill_in({"Name": "Zoë"}).choose("Start")
    player = Player(home).choose("One player")
    assert player.view.title == "One player: Classic"
    assert (player.body.fields[0].text, player.body.selected) == ("Zoë", True)


def design_board(home, *fields):
    """Return a player who has answered each field of the "Your own board" form with a line of text."""
    return Player(home).choose("Board", "Your own board").send(*map(TypedLine, fields))


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        (("2", "let", "4", "y", "usual"), "2x4"),
        (("4", "col", "6", "y", "u"), "classic"),
        (("4", "colours and", "6", "no", "u"), "classic-blanks-norepeat"),
        (("3", "digits", "10", "in", "u"), "lock"),
        (("4", "digits with", "10", "no", "u"), "bulls-nozero"),
    ],
)
def test_one_form_sets_up_any_board_and_comes_back_filled_in(home, fields, name):
    assert design_board(home, *fields).flow.board.name == name
    assert design_board(home, *[""] * 5).flow.board.name == name


def test_a_board_with_no_code_is_refused_in_the_form(home):
    assert "too few symbols" in design_board(home, "5", "digits", "4", "no", "").message_text


def test_a_changed_guess_limit_is_remembered_and_unranked_and_leaves_the_daily_alone(home):
    design_board(home, "4", "colours", "6", "yes", "2")
    player = Player(home, secret="1234").choose("One player", "Start")
    assert player.body.columns == 2
    assert "guess limit" in player.guess("1234").choose("Continue").page_text
    assert player.choose("Back", "Today's code").body.columns == 10


def test_the_instructions_give_a_resumed_games_own_limit(home):
    design_board(home, "4", "colours", "6", "yes", "3")
    Player(home, secret="1234").choose("One player", "Start").guess("1111")
    assert "in 3 guesses" in Player(home, "amiga").choose("Continue", "Instructions").body.blocks[0]


def test_a_row_emptied_by_taps_fills_from_its_first_hole_unless_another_is_chosen(home):
    player = Player.playing(home, "classic", "1234").send(Fill("1"), Fill("2"), Tap(0), Tap(1))
    assert player.send(Fill("3")).draft_text == "3..."
    assert player.send(Tap(0), Tap(2), Fill("3")).draft_text == "..3."
