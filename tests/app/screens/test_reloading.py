"""A reload returns to the screen that the player was on."""

import json

import pytest

from pegwise.app.screens.new_games import start_solo
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Choose, Fill, Paste, Pick, TypedLine
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import AMIGA, Rules
from pegwise.formats.challenges.texts import write_challenge
from tests.support import TODAY, Player


def win(player):
    """Win a game in three guesses, and go on to its result card."""
    return player.choose("Play").guess("11111", "22222", "12344").choose("Continue")


def hand_over(player):
    return player.start_match().set_secret("12345")


def miss_a_puzzle(player):
    return player.choose("Puzzles", "Easy").wait().guess("55555").wait()


def show_another_boards_scores(player):
    player.flow.do(lambda flow: start_solo(flow, Rules.named("5x6-colours")))
    player.guess("12344").choose("Continue", "Back")
    return win(player).choose("Back", "Score table", "Next board")


def assistant(player, turn):
    return player.choose("Friends", "Assistant", "Start").send(TypedLine(turn)).wait()


# How to reach each screen from the title.
SCREENS = {
    "a door": lambda player: player.choose("Friends"),
    "a door, by the arrows": lambda player: player.type("{Up}{Enter}"),
    "a form behind a door, by the arrows": lambda player: player.choose("Friends").type("{Down}{Enter}"),
    "the calendar, a month back": lambda player: player.choose("Progress", "Calendar", "Earlier"),
    "the calendar, by its key on the title": lambda player: player.type("y{Left}"),
    "a game with no guess": lambda player: player.choose("Play"),
    "a daily with half a guess": lambda player: player.choose("Today's code").type("1{Down}3"),
    "a game with half a guess": lambda player: player.choose("Play").guess("11111").type("{Right}23"),
    "a game with only a hole chosen": lambda player: player.choose("Play").type("{Down}"),
    "a game with a colour picked": lambda player: player.choose("Play").send(Pick("3")),
    "the instructions over a game": lambda player: (
        player.choose("Play").guess("11111").choose("Instructions")
    ),
    "the result card": win,
    "its review at a guess": lambda player: win(player).send(Choose(0)),
    "its place in the table": lambda player: win(player).choose("Place 1 in the table"),
    "the puzzles, after one": lambda player: miss_a_puzzle(player).choose("Back"),
    "the calendar, after a past day": lambda player: player.type("y{Left}").send(Choose(27)).choose("Leave"),
    "its board": lambda player: win(player).choose("The board"),
    "its review": lambda player: win(player).choose("Review your guesses"),
    "a forfeited daily": lambda player: (
        player.choose("Today's code").guess("11111").choose("Leave", "End it", "Today's code")
    ),
    "a code to send": lambda player: player.choose("Friends", "Send a code").set_secret("12345"),
    "a match before its first code": Player.start_match,
    "the hand-over": hand_over,
    "after the hand-over": lambda player: hand_over(player).choose("Ready"),
    "a match's finished board": lambda player: hand_over(player).choose("Ready").guess("12345"),
    "a match's last board": Player.play_match_to_last_board,
    "a match's result": lambda player: player.play_match_to_last_board().choose("Continue"),
    "a match's score table": lambda player: player.play_match_to_last_board().choose("Continue", "Continue"),
    "another board's scores": show_another_boards_scores,
    "a puzzle's wrong answer": miss_a_puzzle,
    "a solution": lambda player: miss_a_puzzle(player).choose("Solution"),
    "the assistant with half a guess": lambda player: assistant(player, "11223 1 0").send(Fill("4")),
    "the assistant's cracked code": lambda player: assistant(player, "11223 5 0"),
    "a lesson": lambda player: player.choose("Learn", "Wrong holes", "Next"),
}


def settled_view(player):
    """Wait for the coach, and return the view without the parts that a reload needn't keep."""
    view = player.wait().view._replace(scene=0)
    return view._replace(body=view.body._replace(game="")) if isinstance(view.body, Board) else view


def reload(home, bookmark):
    """Return a new player, who has started the game again at a bookmark."""
    player = Player(home, secret="12344")
    player.flow.do(lambda flow: open_bookmark(flow, bookmark))
    return player


@pytest.mark.parametrize("screen", SCREENS)
def test_a_reload_shows_the_same_screen_and_changes_no_game(home, screen):
    player = SCREENS[screen](Player(home, secret="12344")).wait()
    before, games = settled_view(player), (player.store.unfinished_matches(), player.store.records())
    after = reload(home, player.flow.bookmark)
    assert not player.is_at_title
    assert settled_view(after) == before
    assert (after.store.unfinished_matches(), after.store.records()) == games


@pytest.mark.parametrize("by_link", [False, True])
def test_half_a_guess_is_kept_with_its_game_until_the_game_is_opened_again(home, by_link):
    player = Player(home, secret="12344").choose("Play").guess("11111").type("2{Down}3")
    bookmark = player.flow.bookmark
    if by_link:
        player.send(Paste(write_challenge(AMIGA, "55555"))).type("66").choose("Leave")
    else:
        player.choose("Leave", "Save for later")
    address = json.dumps(json.loads(bookmark)[:1])
    assert [reload(home, address).draft_text for _ in range(2)] == ["2.3..", "....."]


# How to reach each screen that starts a game, and how to reach the game from it.
WAYS_IN = {
    "progress": (("Progress",), lambda player: player.send(Choose(3))),
    "the calendar": (("Progress", "Calendar", "Earlier"), lambda player: player.send(Choose(3))),
    "the puzzles": (("Puzzles",), lambda player: player.choose("Easy").wait()),
    "the assistant": (("Friends",), lambda player: player.choose("Assistant", "Start")),
    "a match": (("Friends",), Player.start_match),
    "a lesson": (("Learn",), lambda player: player.choose("Wrong holes")),
}


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize("way", WAYS_IN)
def test_back_retraces_the_way_into_a_game(home, way, is_reloaded):
    player, (labels, start) = Player(home), WAYS_IN[way]
    titles = {label: player.choose(label).view.title for label in labels}
    titles.pop("Calendar", None)  # Earlier only turns its page
    start(player)
    if is_reloaded:
        player = reload(home, player.flow.bookmark)
    if "Save for later" in player.type("{Esc}").button_labels:
        player.choose("Save for later")
    for title in reversed(titles.values()):
        assert player.view.title == title
        player.choose("Back")
    assert player.is_at_title


def test_back_from_a_won_day_returns_to_a_progress_that_counts_it(home):
    player = Player(home).choose("Progress")
    before = player.body.blocks[0]
    player.send(Choose(TODAY.day - 1)).guess(daily_code(AMIGA, TODAY)).choose("Continue", "Back")
    assert player.view.title == "Your progress"
    assert player.body.blocks[0] != before
    player.choose("Calendar").send(Choose(TODAY.day - 1))
    assert player.choose("Back").view.title == "March 2026"


def test_a_question_is_not_asked_again_and_so_is_never_answered_by_accident(home):
    player = Player(home, secret="12344").choose("Play").guess("11111").type("11111").choose("Done")
    after = reload(home, player.flow.bookmark)
    assert player.view.title == "The same guess again?"
    assert (after.draft_text, len(after.body.turns)) == ("11111", 1)


@pytest.mark.parametrize(
    "bookmark", ["", "0123abc", '[["match", "nowhere"], ["Press", "g"]]', '[[], ["Nod"]]']
)
def test_another_versions_bookmark_leads_to_the_title(home, bookmark):
    assert reload(home, bookmark).is_at_title


def test_a_reload_shares_nothing_again(home):
    player = win(Player(home, secret="12344")).choose("Share")
    player.flow.report_delivery(player.flow.take_clipboard(), Delivery.FAILED)
    after = reload(home, player.flow.bookmark).wait()
    assert ("Cracked in 3!" in after.page_text, after.flow.take_clipboard()) == (True, "")


def test_a_reload_keeps_the_friend_whose_link_was_opened_last(home):
    player = Player(home).send(Paste(write_challenge(AMIGA, "12344", Rival("Bo", 5)))).guess("11111", "12344")
    player.send(Paste(write_challenge(AMIGA, "12344", Rival("Cy", 1))))
    assert "Cy wins this one" in reload(home, player.flow.bookmark).page_text.splitlines()


def reloaded(home, player):
    again = Player(home)
    again.flow.do(lambda flow: open_bookmark(flow, player.flow.bookmark))
    return again.wait()


@pytest.mark.parametrize(("before", "after"), [("26", ""), ("26", "]"), ("", "]26")])
def test_a_reload_keeps_the_hints_card_and_its_dimming(home, before, after):
    player = Player.playing(home, "classic", "1234").guess("1111", "2222").type(before)
    player.choose("Hint", "Give me a hint").wait().choose("Hint").wait().type(after)
    again = reloaded(home, player)
    assert again.view.message == player.view.message
    assert (again.draft_text, again.body.dimmed_columns) == (player.draft_text, player.body.dimmed_columns)


def test_pegs_that_were_erased_from_a_suggested_guess_stay_erased(home):
    player = Player(home).choose("Play").guess("11111").type("!!").wait().choose("Erase", "Erase")
    assert player.draft_text.count(".") == 2
    assert reloaded(home, player).draft_text == player.draft_text


def test_the_assistant_keeps_its_suggestion_and_the_marks_chosen_for_it(home):
    player = assistant(Player(home), "11223 1 0").choose("Suggest")
    suggestion = player.draft_text
    assert reloaded(home, player).draft_text == suggestion
    assert player.choose("Leave", "Assistant").wait().draft_text == suggestion
    player.choose("Enter marks").fill_in({"Black": "1", "White": "2"})
    assert reloaded(home, player).choose("Done").body.turns[-1] == (suggestion, (1, 2))


def test_a_reload_gives_a_form_all_of_its_answers_or_none(home):
    def texts(player):
        return [field.text for field in player.body.fields]

    player = Player(home, "classic").choose("Board", "Your own board")
    player.fill_in({"Holes": "6"}).fill_in({"Guesses": "10"})
    assert texts(reload(home, player.flow.bookmark)) == texts(player)
    player = Player(home).choose("Two players").fill_in({"First player": "Ann", "Games": "3"})
    assert texts(reload(home, player.flow.bookmark)) == ["", "", "1"]


def test_leaving_and_continuing_a_game_leaves_its_cursor_on_a_held_peg(home):
    player = Player(home, secret="12344").choose("Play").send(TypedLine(":hold 1 in 1")).guess("11111")
    player.choose("Leave", "Save for later", "Continue")
    assert (player.draft_text, player.body.cursor) == ("1....", 0)
