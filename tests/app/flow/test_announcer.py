"""What a screen reader is told."""

from pegwise.app.view.events import Fill, TypedLine
from tests.support import Player


def news(player):
    return player.flow.announce().lines


def test_only_what_is_new_is_announced(home):
    player = Player.playing(home, "amiga", "12344")
    assert news(player) == ("Amiga (Ann, guess 1 of 12)",)
    assert news(player.send(Fill("1"))) == ()
    assert news(player.guess("1234")) == (
        "1. 11234: 2 exact, 2 misplaced",
        "Two are exact: right colour, right hole.",
        "Two are misplaced: right colour, wrong hole.",
        "The marks don't say which pegs.",
    )
    news(player.type("{Right}"))
    assert news(player.type("{F1}")) == ("How to play: Amiga",)
    assert news(player.type("{Esc}")) == ()
    assert news(player.guess("12344")) == (
        "2. 12344: 5 exact, 0 misplaced",
        "Ann has won in 2. The code was 12344.",
    )


def test_the_same_complaint_twice_is_announced_twice(home):
    player = Player.playing(home, "classic", "1234")
    news(player)
    assert news(player.send(TypedLine("12"))) == news(player.send(TypedLine("12"))) != ()


def test_a_game_is_told_from_its_start_after_the_title(home):
    player = Player.playing(home, "classic", "1234").guess("5555")
    told = news(player)[:2]
    news(player.type("{Esc}{Enter}"))
    assert news(player.type("r")) == told == (told[0], "1. 5555: 0 exact, 0 misplaced")


def test_trouble_with_saving_is_announced_once(home):
    home.write_text("a file, where the folder should be")
    player = Player.playing(home, "classic", "1234").guess("5555")
    assert news(player)[0].startswith("Nothing is being saved")
    assert news(player.guess("6666"))[0] == "2. 6666: 0 exact, 0 misplaced"


def test_the_notes_are_read_out_whenever_they_are_asked_for(home):
    player = Player.playing(home, "classic", "1234")
    news(player.send(TypedLine(":out 3")))
    assert news(player.send(TypedLine(":notes"))) == ("Your notes. Not in the code: yellow (3).",)
