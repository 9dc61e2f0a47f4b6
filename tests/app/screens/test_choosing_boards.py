"""The title's choice of board."""

from pegwise import Rules
from pegwise.app.view.events import Nudge, TypedLine
from tests.support import Player


def test_a_changed_guess_limit_is_remembered_for_its_own_board_only(home):
    Player(home, "classic").choose("Board", "Your own board").fill_in({"Guesses": "7"}).choose("Choose")
    assert Player(home).flow.board.guess_limit == 7
    Player(home).flow.choose_board(Rules.named("super"))
    assert Player(home).flow.board == Rules.named("super")


def test_the_number_of_guesses_follows_the_board_until_it_is_changed(home):
    player = Player(home, "classic").choose("Board", "Your own board")
    assert player.body.fields[-1].text == "10"
    assert player.fill_in({"Symbols": "letters"}).body.fields[-1].text == "25"
    assert player.fill_in({"Guesses": "7", "Symbols": "colours"}).body.fields[-1].text == "7"


def test_boards_are_listed_easiest_first_with_their_keys_in_order(home):
    named = Player(home).choose("Board").body.entries[:6]
    assert [
        (entry.key, entry.label, len(entry.picture), entry.detail.split(" · ")[0]) for entry in named
    ] == [
        ("A", "Junior", 3, "Easiest"),
        ("B", "Padlock", 3, "Easy"),
        ("C", "Classic", 4, "Medium"),
        ("D", "Bulls and cows", 4, "Tricky"),
        ("E", "Super", 5, "Hard"),
        ("F", "Amiga", 5, "Very hard"),
    ]
    assert [entry.label for entry in named if entry.is_ticked] == ["Amiga"]


def test_the_released_keys_work_though_they_are_not_shown(home):
    assert Player(home).choose("Board").send(TypedLine("3")).flow.board == Rules.named("super")
    assert Player(home).choose("Board").type("l").view.title == "A letter board"


def test_the_number_of_symbols_stops_where_their_kind_does(home):
    def step_to_most_symbols(player):
        return player.send(*[Nudge(2, 1)] * 30).body.fields[2].text

    player = Player(home, "classic").choose("Board", "Your own board")
    assert step_to_most_symbols(player) == "9"
    assert step_to_most_symbols(player.send(Nudge(1, -1))) == "26"
    assert player.send(Nudge(1, -1)).body.fields[2].text == "10"


def test_the_picture_follows_the_choices_and_its_caption_says_when_they_clash(home):
    player = (
        Player(home, "classic")
        .type("bo")
        .fill_in({"Holes": "7", "Symbols": "letters", "How many letters": "20"})
    )
    assert (player.body.picture.spelling.rules.name, player.body.caption.split(":")[0]) == (
        "7x20",
        "Very hard",
    )
    assert player.fill_in({"Symbols": "colours"}).body.picture.spelling.rules.name == "7x9-colours"
    player.fill_in({"How many colours": "6", "Repeats": "no"})
    assert [choice.label for choice in player.body.fields[3].choices if choice.is_on] == ["No"]
    assert player.body.caption.startswith("There are too few symbols")
