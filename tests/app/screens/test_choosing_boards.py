"""The title's choice of board."""

from pegwise import Rules
from pegwise.app.view.events import Nudge
from tests.support import Player


def test_a_changed_guess_limit_is_remembered_for_its_own_board_only(home):
    Player(home, "classic").choose("Board", "Your own board").fill_in({"Guesses": "7"}).choose("Choose")
    assert Player(home).flow.board.guess_limit == 7
    Player(home).flow.choose_board(Rules.named("super"))
    assert Player(home).flow.board == Rules.named("super")


def test_boards_are_listed_easiest_first_with_a_title_a_picture_and_their_released_keys(home):
    named = Player(home).choose("Board").body.entries[:6]
    assert [
        (entry.key, entry.label, len(entry.picture), entry.detail.split(" · ")[0]) for entry in named
    ] == [
        ("6", "Junior", 3, "Easiest"),
        ("5", "Padlock", 3, "Easy"),
        ("2", "Classic", 4, "Medium"),
        ("4", "Bulls and cows", 4, "Tricky"),
        ("3", "Super", 5, "Hard"),
        ("1", "Amiga", 5, "Very hard"),
    ]


def test_the_number_of_symbols_stops_where_their_kind_does(home):
    def step_to_most_symbols(player):
        return player.send(*[Nudge(2, 1)] * 30).body.fields[2].text

    player = Player(home, "classic").choose("Board", "Your own board")
    assert step_to_most_symbols(player) == "9"
    assert step_to_most_symbols(player.send(Nudge(1, -1))) == "26"
    assert player.send(Nudge(1, -1)).body.fields[2].text == "10"


def test_the_picture_follows_the_choices_and_its_caption_says_when_they_clash(home):
    player = (
        Player(home, "classic").type("bo").fill_in({"Holes": "7", "Symbols": "letters", "How many": "20"})
    )
    assert (player.body.picture.spelling.rules.name, player.body.caption.split(":")[0]) == (
        "7x20",
        "Very hard",
    )
    assert player.fill_in({"Symbols": "colours"}).body.picture.spelling.rules.name == "7x9-colours"
    player.fill_in({"How many": "6", "Repeats": "no"})
    assert [choice.label for choice in player.body.fields[3].choices if choice.is_on] == ["No"]
    assert player.body.caption.startswith("6 colours can't fill 7 holes")
