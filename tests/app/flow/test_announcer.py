"""What a screen reader is told."""

from pegwise.app.flow.announcer import Announcer
from pegwise.app.view.events import Fill, TypedLine
from tests.support import Player
from tests.ui.sample_views import VIEW_WITH_CARD, VIEWS


def announce(player):
    """Return the lines that a screen reader is told now: what is new since the last call."""
    return player.flow.announce().lines


def test_only_what_is_new_is_announced(home):
    player = Player.playing(home, "amiga", "12344")
    assert announce(player) == ("Amiga (Ann, guess 1 of 12)",)
    assert announce(player.send(Fill("1"))) == ()
    assert announce(player.guess("1234")) == (
        "1. 11234: 2 exact, 2 misplaced",
        "You earned two black marks for two pegs in the right holes.",
        "You earned two white marks for two right pegs in the wrong holes.",
        "The marks don't say which pegs.",
    )
    announce(player.type("{Right}"))
    assert announce(player.choose("Instructions")) == ("How to play: Amiga",)
    assert announce(player.choose("Back")) == ()
    assert announce(player.guess("12344")) == (
        "2. 12344: 5 exact, 0 misplaced",
        "Ann has won in 2. The code was 12344.",
    )


def test_the_same_complaint_twice_is_announced_twice(home):
    player = Player.playing(home, "classic", "1234")
    announce(player)
    assert announce(player.send(TypedLine("12"))) == announce(player.send(TypedLine("12"))) != ()


def test_a_game_is_told_from_its_start_after_the_title(home):
    player = Player.playing(home, "classic", "1234").guess("5555")
    opening = announce(player)[:2]
    announce(player.choose("Leave", "Save for later"))
    assert announce(player.choose("Continue")) == opening == (opening[0], "1. 5555: 0 exact, 0 misplaced")


def test_trouble_with_saving_is_announced_once(home):
    home.write_text("a file, where the folder should be")
    player = Player.playing(home, "classic", "1234").guess("5555")
    assert announce(player)[0].startswith("Nothing is being saved")
    assert announce(player.guess("6666"))[0] == "2. 6666: 0 exact, 0 misplaced"


def test_the_notes_are_read_out_whenever_they_are_asked_for(home):
    player = Player.playing(home, "classic", "1234")
    announce(player.send(TypedLine(":out 3")))
    assert announce(player.send(TypedLine(":notes"))) == ("Your notes: There is no yellow (3) in the code.",)


def test_a_reader_who_cannot_see_the_board_hears_the_whole_card():
    assert Announcer().announce(VIEW_WITH_CARD).message == (
        "No orange (2). The earlier line. The reason. In guess 1: Holes 1, 2 and 4 earn two black marks "
        "in all. "
        "In guess 2: Hole 1 earns one black mark. Hole 3 earns no marks. What is drawn."
    )


def test_a_review_is_told_with_its_verdicts_and_its_codes_left():
    assert Announcer().announce(VIEWS["review"]).turns[0].endswith("1 misplaced (best, 1,297 left)")
