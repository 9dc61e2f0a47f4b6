"""The notebook, on the board."""

import pytest

from pegwise.app.view.events import Fill, Jot, Pick, Place, Tap, TypedLine
from pegwise.ui.plain.commands import event_for
from tests.app.real_coach import RealCoach
from tests.support import Player


@pytest.fixture
def player(home):
    return Player.playing(home, "amiga", "12344")


@pytest.mark.parametrize(("symbol", "hole"), [(Pick, Place), (Fill, Tap)])
def test_while_writing_the_palette_makes_notes_and_a_hole_aims_them(player, symbol, hole):
    player.type("7").choose("Notes")
    player.send(symbol("3"), symbol("4"), symbol("4"), hole(1), symbol("5"))
    assert (player.body.notes.code, player.body.notes.holes[1]) == ({"3": False, "4": True}, {"5": False})
    assert (player.draft_text, player.body.cursor) == ("7....", 1)
    assert player.send(hole(1)).body.cursor is None


def test_keys_do_the_same_and_enter_goes_back_to_the_pegs_without_playing(player):
    player.type("7*344{Down}{Down}55{Enter}")
    assert (player.body.notes.is_writing, player.body.turns, player.draft_text) == (False, (), "75...")
    assert player.type("*").body.notes.code == {"3": False, "4": True}
    assert player.body.notes.holes[1] == {"5": True}


def test_the_grid_takes_notes_in_either_mode(player):
    assert player.type("#").send(Jot("3", 4), Jot("3", 9), Jot("Z", 0)).body.notes.has_grid
    assert player.body.notes.holes == ({}, {}, {}, {}, {"3": False})


def test_a_held_peg_fills_each_new_draft_but_never_stops_another_or_plays_by_itself(player):
    assert player.send(TypedLine(":hold 4 in 5")).draft_text == "....4"
    assert player.guess("11111").draft_text == "....4"
    assert "Nothing is placed" in player.choose("Done").message_text
    assert player.send(TypedLine(":hold 4 in 5")).draft_text == "....."


def test_notes_are_saved_and_a_wrong_one_costs_nothing(player, home):
    player.guess("55667").send(TypedLine(":out 1"), TypedLine(":out 5"))
    resumed = Player(home).choose("Continue")
    assert resumed.body.notes.code == {"1": False, "6": False, "7": False}
    assert resumed.guess("12344").score_table() == [("Ann", 2)]


def test_typed_notes_are_read_back(player):
    player.send(*map(TypedLine, [":out 3", ":IN green", ":out 1 in 2", ":out 1 in hole 3", ":hold 4 in 5"]))
    assert player.send(TypedLine(":notes")).message_text == (
        "Your notes: The code has green (4). There is no yellow (3) in the code. "
        "Hole 5 is green (4). There is no red (1) in hole 2 or 3."
    )
    assert player.send(TypedLine(":notes clear")).message_text == "Your notebook is empty."


@pytest.mark.parametrize(
    ("line", "cure"), [(":out 9", "Use 1-8 and 0"), (":out 3 in 6", "1 to 5"), (":hold 3", ":hold 2 in 1")]
)
def test_a_bad_note_gets_its_cure(player, line, cure):
    assert cure in player.send(TypedLine(line)).message_text
    assert player.store.unfinished_matches() == []


def test_each_cracker_has_their_own(home):
    player = Player(home).start_match().set_secret("12345").choose("Ready")
    player.choose("Notes").type("3").choose("Close notes")
    assert player.body.notes.code == {"3": False}
    player.guess("12345").choose("Continue").set_secret("80808").choose("Ready")
    assert player.body.notes.code == {}


def test_a_told_fact_is_copied_with_one_press_and_can_be_read_again(player):
    player.guess("55551").choose("Hint", "Hint").wait().choose("Hint").wait().choose("Hint")
    assert player.body.notes.code == {}
    assert player.choose("Cross it out").body.notes.code == {"1": False}
    assert "Cross it out" not in player.button_labels
    player.send(TypedLine(":notes clear")).guess("21111")
    assert (player.choose("Past hints").view.message.heading, player.body.lit_columns) == ("A step", (0,))
    assert player.choose("Add all to my notes").body.notes.code == {"1": False}


def test_a_guess_comes_on_request(player):
    player.guess("55551").choose("Hint", "Hint").wait()
    assert player.choose("Suggest a guess").wait().draft_text == "21111"


def test_a_second_enter_after_holding_a_peg_plays_no_guess_of_blanks(player):
    player.choose("Notes").type("{Down}33{Enter}{Enter}")
    assert (player.draft_text, player.body.turns) == ("3....", ())


def test_the_hint_just_told_can_be_reread_by_typing(player):
    player.guess("55667").choose("Hint", "Hint").wait().choose("Hint").wait()
    assert player.send(event_for(player.view, "=")).view.title == "Past hints"


def test_erase_takes_back_one_note_at_a_time_and_only_those_made_by_hand(player):
    player.guess("77777").choose("Notes").type("123")
    assert [list(player.choose("Erase").body.notes.code) for _ in range(4)] == [
        ["1", "2", "7"],
        ["1", "7"],
        ["7"],
        ["7"],
    ]
    assert "no new note" in player.message_text


@pytest.mark.parametrize("slip", ["3", "33"])
def test_erase_puts_back_a_held_peg_whose_colour_was_crossed_out(player, slip):
    assert player.choose("Notes").send(Tap(1), Fill("3"), Fill("3"), Tap(1)).draft_text == ".3..."
    assert player.type(slip).draft_text == "....."
    assert (player.choose("Erase").draft_text, player.body.notes.code) == (".3...", {})
    assert (player.choose("Erase").draft_text, player.body.notes.holes[1]) == (".....", {})


def test_the_instructions_say_that_a_hint_points_out_a_wrong_note_and_it_does(home):
    player = Player.playing(home, "classic", "1234", coach=RealCoach()).guess("1111")
    assert "a hint, which tells you if a note is wrong" in player.choose("Instructions").page_text
    player.choose("Back").send(TypedLine(":out 1")).choose("Hint", "Give me a hint").wait()
    assert "notes is wrong" in player.message_text


def test_a_note_about_a_hole_is_shown_and_says_what_another_tap_does(player):
    assert player.choose("Notes").send(Tap(1), Fill("3")).body.notes.has_grid
    assert player.message_text == "Your note: no yellow (3) in hole 2. Choose it again if it belongs there."
    assert player.send(Fill("3")).message_text.startswith("Your note: hole 2 is yellow (3).")


def test_a_held_peg_that_earns_no_mark_is_let_go(player, home):
    player.send(TypedLine(":hold 5 in 1")).type("{Down}6677")
    assert player.choose("Done").draft_text == "....."
    assert Player(home).choose("Continue").draft_text == "....."


def test_opening_the_notes_says_how_to_make_them_and_then_the_hint_comes_back(player):
    hint = player.guess("55551").choose("Hint", "Hint").wait().message_text
    assert player.choose("Notes").message_text.startswith("Notes: choose")
    assert not player.body.lit_columns
    assert "Suggest a guess" not in player.button_labels
    assert player.choose("Close notes").message_text == hint
    assert player.body.lit_columns


def test_a_beginners_bubble_makes_way_for_the_grid_but_can_be_asked_for(player):
    assert player.guess("77777").body.bubble
    assert not player.choose("Notes", "Grid").body.bubble
    assert player.button_labels[-4:] == ["Grid", "Erase", "Hint", "Close notes"]
    assert player.type("{Right}").body.bubble.column == 0
