"""A game that explains itself, and the settings that change how much it helps."""

import re

import pytest

from pegwise.app.screens.learn.instructions import worked_example
from pegwise.app.view.events import Choose, Fill, Pick, Place, Press, SetField, Tap, TypedLine
from pegwise.app.view.page import SignKey, lines_of
from pegwise.app.view.proofs import BadgeKind
from pegwise.core.rules import Rules
from pegwise.wording.sentence import MarkLetter, MarkPegs, Pegs, parts_of
from tests.support import Player


@pytest.fixture
def player(home):
    return Player.playing(home, "amiga", "12344")


def test_the_goal_is_said_before_the_first_guess(home, player):
    assert player.view.message.text == (
        "Find the hidden code. Choose five pegs for your first guess. The pegs may repeat. "
        "0 is a blank, which counts as a colour."
    )
    assert player.view.message.mouse_tip == "With a mouse, click a colour and then a hole."
    assert player.send(Pick("3")).message_text == "Now click a hole to put yellow (3) in it."
    assert player.type("12345").message_text == "Now press Done."
    assert Player.playing(home, "lock", "123").message_text.endswith("The code's pegs are all different.")


def test_a_beginner_has_each_guess_explained_and_later_has_to_ask(player):
    assert player.guess("14555").body.bubble[:2] == (
        0,
        (
            "You earned one black mark for a peg in the right hole.",
            "You earned one white mark for a right peg in the wrong hole.",
            "The marks don't say which pegs.",
        ),
    )
    assert player.guess("66666").body.bubble.lines == (
        "You earned no marks, so none of these pegs is in the code.",
    )
    player.guess("12344").choose("Play again").guess("14555", "66666")
    assert player.body.bubble is None
    assert [player.send(ask).body.bubble.column for ask in (Choose(0), TypedLine(":marks 2"))] == [0, 1]
    assert player.type("{Right}").body.bubble.column == 0
    assert player.send(Choose(0)).body.bubble is None
    assert len(player.guess("12344").score_table()) == 2  # asking is no hint


def test_the_row_being_explained_is_the_one_that_is_copied(player):
    assert player.guess("14555", "66666").send(Choose(0)).type("7{Left}").draft_text == "74555"


def test_after_a_copy_by_touch_a_full_row_says_so_and_erase_works_from_the_end(player):
    player.send(*map(Fill, "14555")).choose("Done").type("{Left}").send(Fill("2"))
    assert (player.draft_text, player.message_text) == (
        "14555",
        "Every hole is full. Press a peg to take it out.",
    )
    assert player.choose("Erase", "Erase").draft_text == "145.."


def test_erase_goes_on_from_the_last_peg_once_it_has_reached_the_first_hole(player):
    player.send(*map(Fill, "1455"), Tap(1))
    assert [player.choose("Erase").draft_text for _ in range(4)] == ["..55.", "..5..", ".....", "....."]


def test_a_click_fills_the_next_hole_and_another_empties_it(home):
    player = Player.playing(home, "classic", "1234").send(*map(Pick, "3356"))
    assert (player.draft_text, player.body.picked) == ("3356", "")
    assert player.send(Pick("1")).message_text.startswith("Every hole is full.")
    assert player.send(Place(1)).draft_text == "3.56"


def test_a_drag_leaves_no_colour_picked(player):
    assert (player.send(Place(1, "7")).draft_text, player.body.picked) == (".7...", "")


@pytest.mark.parametrize(
    ("board", "enter", "pegs", "is_ready"),
    [
        ("classic", Press, "123", False),
        ("classic", Fill, "1123", True),
        ("bulls", Fill, "1123", False),
        ("amiga", Press, "", False),
        ("amiga", Press, "12", True),
        ("amiga", Fill, "12", False),
    ],
)
def test_done_looks_ready_exactly_when_it_would_play_the_guess(home, board, enter, pegs, is_ready):
    player = Player.playing(home, board, "65432"[: Rules.named(board).holes]).send(*map(enter, pegs))
    assert player.view.buttons[-1].is_ready == is_ready
    assert is_ready == (not player.choose("Done").view.behind and len(player.body.turns) == 1)


def test_a_touch_is_asked_about_blanks_once_a_game(player):
    player.send(Fill("1")).choose("Done")
    assert player.page_text.startswith("You would play 10000.")
    assert player.choose("Go back").body.turns == ()
    player.choose("Done", "Play it").send(Fill("2")).choose("Done")
    assert [turn.guess for turn in player.body.turns] == ["10000", "20000"]


def test_a_look_is_kept_and_reaches_every_view(home):
    Player(home).choose("Settings", "On the pegs").send(SetField(1, "Psion"), SetField(1, "nonsense"))
    view = Player(home).choose("Play").view
    assert (view.look, view.on_pegs) == ("psion", "shapes")


def test_crossing_out_can_be_switched_off(home, player):
    assert player.guess("55555").body.notes.code == {"5": False}
    Player(home).choose("Settings", "Cross out after a guess with no marks")
    assert Player.playing(home, "amiga", "12344").guess("55555").body.notes.code == {}


def test_the_count_of_codes_says_that_it_is_a_hint_and_is_one(home):
    assert "counts as a hint" in Player(home).choose("Settings", "Show how many codes are left").message_text
    player = Player.playing(home, "amiga", "12344").guess("55555").wait()
    assert player.view.status == "Ann, guess 2 of 12 · 7 codes left"
    assert player.body.prompt == "Guess 2 of 12, 7 codes left"
    assert player.guess("12344").score_table() == []


def test_the_warning_names_the_guess_that_rules_a_code_out_and_is_a_hint(home):
    assert (
        "counts as a hint"
        in Player(home).choose("Settings", "Warn when a guess can't be the code").message_text
    )
    player = Player.playing(home, "amiga", "12344").guess("55555", "51111")
    assert player.page_text.startswith(
        "If 51111 were the code, guess 1 would have earned one black mark. But it earned no marks."
    )
    assert len(player.choose("Play it").body.turns) == 2
    assert player.guess("12344").score_table() == []


def test_a_name_given_in_settings_is_played_under(home):
    player = Player(home).choose("Settings").type("n").fill_in({"Name": "Zoë"}).choose("Save", "Back")
    assert player.choose("Play").view.status == "Zoë, guess 1 of 12"


def test_a_friends_settings_do_not_come_with_their_games(home, tmp_path):
    friend = Player(tmp_path, secret="12344").choose("Settings", "Look", "Show how many codes are left")
    friend.choose("Back", "Play").guess("12344")
    Player(home).store.import_file(friend.store.export(), is_mine=False)
    player = Player.playing(home, "amiga", "12344").guess("55555", "12344")
    assert (player.view.look, ("Ann", 2) in player.score_table()) == ("system", True)


@pytest.mark.parametrize("board", ["classic", "bulls"])
def test_the_instructions_example_speaks_of_colours_as_pegs(board):
    texts = [text for _guess, text in worked_example(Rules.named(board))[2].rows]
    assert any(isinstance(part, Pegs) for text in texts for part in parts_of(text))


def test_the_instructions_have_every_sign_and_the_key_that_shows_why(player):
    [key] = [block for block in player.choose("Instructions").body.blocks if isinstance(block, SignKey)]
    assert [entry.badge.kind for entry in key.badges] == list(BadgeKind)
    assert key.bracket.label == "one of these earns a black mark"
    assert "% - show why" in player.page_text


@pytest.mark.parametrize(
    ("board", "code", "unwanted"), [("classic", "1234", "exact|misplaced"), ("4x6", "ABCD", "black|white")]
)
def test_the_instructions_and_the_bubble_keep_to_the_boards_own_marks(home, board, code, unwanted):
    player = Player.playing(home, board, code).guess(code[0] + code[:3])
    texts = [*player.body.bubble.lines]
    texts += (line for block in player.choose("Instructions").body.blocks for line in lines_of(block))
    assert not re.search(unwanted, " ".join(texts), re.IGNORECASE)
    drawn = {type(part) for text in texts for part in parts_of(text)} & {MarkPegs, MarkLetter}
    assert drawn == {MarkPegs if board == "classic" else MarkLetter}


def test_an_earlier_rows_bubble_closes_when_a_peg_is_placed(home):
    player = Player.playing(home, "classic", "1234").guess("1122", "3344").send(Choose(0))
    assert player.body.bubble
    assert not player.send(Fill("5")).body.bubble
