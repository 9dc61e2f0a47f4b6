"""The assistant, as screens. What it says is tested with the coach."""

import pytest

from pegwise.app.screens.assistant.paste_reader import paste_button
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.view.controls import Form
from pegwise.app.view.events import Choose, Paste, Press, SetField, TypedLine
from pegwise.coach.values.questions import Diagnosis, Suspect
from pegwise.core.marking import Mark
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.gestures import Gesture
from pegwise.wording.sentence import Pegs
from tests.app.real_coach import RealCoach
from tests.support import Player


def start_assistant(home, names=""):
    """Return a player who has opened the assistant for the classic board, with `names` for its colours."""
    answers = {"Holes": "4", "Symbols": "colours", "How many colours": "6", "Peg names": names}
    return Player(home).choose("Friends", "Assistant").fill_in(answers).choose("Start").wait()


def enter_marks(player, exact, misplaced):
    """Enter the marks for the draft, or for the assistant's suggestion if the draft is empty."""
    if not any(player.body.draft):
        player.choose("Suggest")
    answers = {"Black": str(exact), "White": str(misplaced)}
    return player.choose("Enter marks").fill_in(answers).choose("Done").wait()


def test_the_assistant_suggests_only_when_asked_and_takes_the_guess_really_played(home):
    player = start_assistant(home)
    assert "1111" not in repr(player.view)
    assert player.choose("Suggest").message_text == "Try it."
    assert (player.body.spelling.rules.name, player.draft_text) == ("classic", "1111")
    assert enter_marks(player.type("3456"), 1, 2).body.turns == (("3456", (1, 2)),)
    assert (player.draft_text, player.message_text.startswith("The marks leave 7 codes.")) == ("....", True)
    assert (
        enter_marks(player.choose("Suggest"), 4, 0).message_text == "Cracked in 2 guesses. The code is 2111."
    )


def test_the_marks_appear_on_their_row_as_they_are_chosen(home):
    player = start_assistant(home).type("1122{Enter}").fill_in({"Black": "1", "White": "2"})
    assert player.body.picture.turns == (("1122", (1, 2)),)
    assert "5 marks for 4 holes" in player.fill_in({"Black": "3"}).body.caption
    assert player.type("{Esc}{Enter}31{Enter}2{Enter}").body.turns == (("1122", (1, 2)),)


def test_the_key_for_pasting_works_on_a_french_keyboard_and_so_does_the_old_one(home):
    player = start_assistant(home)
    WebApp(player.flow).handle(Gesture("key", text=paste_button().key, code="Period", shift=True))
    assert (player.view.title, paste_button().key in "&é\"'(-è_çà") == ("Paste a game", False)
    for old_key in Press("&"), TypedLine("&"):
        assert player.choose("Back").send(old_key).view.title == "Paste a game"


def test_too_many_marks_are_refused(home):
    assert "5 marks for 4 holes" in enter_marks(start_assistant(home), 3, 2).message_text


def test_a_slip_is_named_and_corrected(home):
    player = enter_marks(start_assistant(home), 3, 1)
    assert player.body.lit_columns == (0,)
    assert player.view.message.words.count("?") == 1
    assert "three black marks and one white mark" in player.view.message.words
    assert player.choose("Back").body.lit_columns == (0,)
    player.choose("Find the mistake", "It earned one black mark").wait()
    assert player.body.turns == (("1111", (1, 0)),)
    assert player.message_text.startswith("The marks leave 7 codes.")


def test_any_earlier_turn_can_be_corrected_or_removed(home):
    player = start_assistant(home).send(TypedLine("1122 1 0"), TypedLine("3344 0 1")).wait()
    player.choose("Change", "Correct a turn", "Guess 1, 1122")
    player.fill_in({"Guess": "5566", "White": "2"}).choose("Done").wait()
    assert player.body.turns == (("5566", (1, 2)), ("3344", (0, 1)))
    player.choose("Change", "Remove a turn", "Guess 1, 5566").wait()
    assert player.body.turns == (("3344", (0, 1)),)


def test_the_other_games_names_give_the_keys_and_the_colours(home):
    player = start_assistant(home, "red,green,blue,yellow,black,white")
    assert [face.label for face in player.body.faces.values()] == list("RGBYKW")
    assert player.body.faces["5"].colour == "black"
    assert player.type("wkbg").choose("Enter marks").view.title == "Marks for white black blue green"


def test_the_wrong_number_of_names_is_refused(home):
    assert "2 names, and this board needs 6" in start_assistant(home, "red,green").message_text


def test_a_gap_is_no_blank_on_a_board_with_other_names(home):
    player = Player(home).choose("Friends", "Assistant").fill_in({"Peg names": "ABCDEFGHI"})
    player.choose("Start").wait().choose("Suggest")
    assert "1 hole is still empty" in player.type(" ").choose("Enter marks").message_text


def test_the_assistant_can_try_again_after_the_coach_fails(home):
    player = Player(home)
    player.coach.failing = True
    player.choose("Friends", "Assistant", "Start").wait()
    assert player.button_labels[-1] == "Try again"
    player.coach.failing = False
    assert player.choose("Try again").wait().choose("Suggest").message_text == "Try it."


def test_each_suspect_row_has_its_own_corrections(home):
    player = enter_marks(enter_marks(start_assistant(home), 1, 0), 0, 0)
    could_be = tuple(Mark(exact, misplaced) for exact in (1, 2) for misplaced in range(3))
    player.coach.answer = lambda _: iter(
        [Diagnosis(True, "No.", (Suspect(1, could_be), Suspect(2, could_be)))]
    )
    enter_marks(player, 0, 1)
    assert player.body.lit_columns == (0,)
    assert "It earned two black marks" in player.button_labels
    assert player.choose("Check the next guess").body.lit_columns == (1,)
    assert player.send(Choose(0)).body.lit_columns == (0,)
    assert player.type("{Down}2").body.turns[1].mark == (1, 1)


def test_the_assistant_has_its_own_instructions_also_from_its_forms(home):
    assert "another board" in start_assistant(home).choose("Instructions").body.blocks[0]
    on_a_form = start_assistant(home).choose("Suggest", "Enter marks")
    assert "another board" in on_a_form.type("{F1}").body.blocks[0]


def test_the_game_survives_a_restart_until_it_is_cracked_or_another_is_begun(home):
    bookmark = start_assistant(home, "RGBYKW").send(TypedLine("RRGG 1 0")).flow.bookmark
    player = Player(home)
    player.flow.do(lambda flow: open_bookmark(flow, bookmark))
    assert (player.body.turns, player.body.faces["1"].label) == ((("1122", (1, 0)),), "R")
    assert player.choose("Change", "New game", "Start", "New game").body.turns == ()
    player.send(TypedLine("1122 4 0")).wait().choose("Leave")
    assert isinstance(Player(home).choose("Friends", "Assistant").body, Form)


def test_the_facts_so_far_are_on_the_board_and_their_steps_can_be_read(home):
    player = start_assistant(home).send(TypedLine("1122 0 0")).wait()
    assert player.body.notes.holes[0] == {"1": False}
    assert player.message_text == "The marks leave 7 codes. There is no red (1) in hole 1."
    assert (player.choose("Why").message_text.startswith("Step 1. "), player.body.lit_columns) == (True, (0,))


def test_a_pasted_game_is_shown_as_it_was_read_before_it_is_used(home):
    player = start_assistant(home).send(TypedLine("5566 0 0"))
    player.send(Paste("Mine\r\nguess,white,black\r\n1122,2,1\r\n"))
    assert player.body.blocks[2] == "Passed over line 1: 'Mine'"
    assert player.body.blocks[1].rows == (("1. 1122", "one black mark and two white marks"),)
    assert player.choose("Cancel").body.turns == (("5566", (0, 0)),)
    player.choose("Change", "Paste a game").fill_in({"Game": "1122\t1\t2\n3344\t0\t0"})
    player.choose("Next", "Replace 1 turn")
    assert player.body.turns == (("1122", (1, 2)), ("3344", (0, 0)))
    assert len(player.send(Paste("5566 1 0")).choose("Add").body.turns) == 3


def test_a_paste_that_cannot_be_read_changes_nothing(home):
    player = start_assistant(home).send(TypedLine("5566 0 0"), Paste("1122 1 0\n134 0 1"))
    assert ("line 2" in player.message_text.lower(), len(player.body.turns)) == (True, 1)


RIDDLE = [
    "682 one digit is right and well placed",
    "614 one digit is right but wrongly placed",
    "206 two digits are right but wrongly placed",
    "738 nothing is right",
    "780 one digit is right but wrongly placed",
]


@pytest.mark.parametrize("separator", ["\n", "; ", " "])
def test_the_padlock_riddle_is_solved_two_taps_after_it_is_pasted(home, separator):
    player = Player(home)
    player.coach.answer = RealCoach().answer
    player.choose("Friends", "Assistant", "Paste a game").fill_in({"Game": separator.join(RIDDLE)})
    player.choose("Next")
    assert (player.view.title, player.body.entries[0].label) == ("Which board is it on?", "Padlock")
    assert player.choose("Back").body.fields[0].text == separator.join(RIDDLE)
    message = player.choose("Next", "Padlock").wait().view.message
    assert (message.heading, player.draft_text, player.body.code) == ("The code is 042", "042", "042")
    assert [part.words for part in message.heading.parts if isinstance(part, Pegs)] == ["042"]
    assert len(Player(home).choose("Friends", "Assistant").body.turns) == 5


@pytest.mark.parametrize("paste", [Paste("\n".join(RIDDLE)), SetField(0, " ".join(RIDDLE))])
def test_a_game_can_be_pasted_straight_into_the_form_that_describes_the_board(home, paste):
    player = Player(home).choose("Friends", "Assistant").send(paste).choose("Padlock")
    assert (player.body.spelling.rules.name, len(player.body.turns)) == ("lock", 5)


def test_a_doubt_is_asked_with_the_first_turn_each_way(home):
    player = start_assistant(home).send(Paste("1122 XOO"))
    assert [entry[1:3] for entry in player.body.entries] == [
        ("X is exact and O misplaced", "1122: one black mark and two white marks"),
        ("O is exact and X misplaced", "1122: two black marks and one white mark"),
    ]
    assert "--" not in player.message_text
    assert player.choose("O is exact and X misplaced").body.turns == (("1122", (2, 1)),)


def test_one_doubt_may_follow_another_and_turns_are_not_replaced_unasked(home):
    player = start_assistant(home).send(TypedLine("5566 0 0"), Paste("Cows and bulls\n0789 2 1"))
    assert player.choose("Bulls and cows").view.title == "What do the two numbers mean?"
    assert player.choose("The misplaced marks come first").button_labels[-1] == "Replace 1 turn"
    assert player.choose("Replace 1 turn").body.turns == (("0789", (1, 2)),)


def test_a_doubt_that_no_answer_settles_gets_a_cure_with_no_flag(home):
    message = start_assistant(home).send(Paste("1122 foo: 7 bar: 9")).message_text
    assert (message.endswith("then misplaced: 1 2."), "--" in message) == (True, False)


def test_a_paste_that_fits_this_board_can_be_moved_to_another(home):
    player = start_assistant(home).send(Paste("1234 1 1")).choose("Other board")
    assert player.body.entries[0].label == "Bulls and cows"
    assert player.choose("Bulls and cows").body.spelling.rules.name == "bulls"


def test_the_names_are_offered_again_after_a_game(home):
    start_assistant(home, "RGBYKW").send(TypedLine("RRGG 4 0")).wait().choose("Leave")
    player = Player(home).choose("Friends", "Assistant")
    assert player.body.fields[-1].text == "R, G, B, Y, K, W"
    assert player.choose("Start").body.faces["5"].colour == "black"


def test_a_new_game_asks_before_it_wipes_one(home):
    player = start_assistant(home).send(TypedLine("1122 1 0")).wait()
    player.choose("Change", "New game", "Start")
    assert player.view.title == "Start a new game?"
    assert player.choose("Cancel", "Back").body.turns == (("1122", (1, 0)),)


def test_paste_is_still_offered_after_a_suggestion(home):
    assert "Paste a game" in start_assistant(home).choose("Suggest").button_labels


def test_a_line_that_is_no_turn_is_told_why(home):
    player = Player(home, "classic").choose("Friends", "Assistant", "Start").wait()
    assert "not a command" in player.send(TypedLine(":foo")).message_text
    player.send(TypedLine("1234 3 1"), TypedLine("1234 4 0"))
    assert player.send(TypedLine("1111 0 0")).message_text.startswith("The last guess won")


def test_enter_marks_looks_ready_only_when_it_would_work(home):
    player = Player(home, "classic").choose("Friends", "Assistant", "Start").wait()
    assert [player.type(keys).view.buttons[-1].is_ready for keys in ("", "112", "2")] == [False, False, True]
