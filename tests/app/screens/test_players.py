"""Who is playing: names, switching and joining, the title's streak, and the question that an import asks."""

import json
import shutil
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from pegwise.app.screens.links import follow_link
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.screens.start.export_import import import_file, offer_import
from pegwise.app.screens.start.players import introduce_players
from pegwise.browser.session import Session
from pegwise.core.daily import daily_code
from pegwise.core.rules import AMIGA, NAMED
from tests.support import TODAY, Player, run_pegwise

SECRET = "12344"
QUESTION = "Are these your games, or a friend's?"


def win_daily(player):
    code = daily_code(player.flow.board, player.today)
    return player.choose("Today's code").guess(code).choose("Continue", "Back")


def win_as(home, name):
    return Player.playing(home, "amiga", SECRET, name).guess(SECRET).choose("Continue", "Back")


def on_day(home, days, board=None):
    return Player(home, board, today=TODAY + timedelta(days=days))


def choose_file(player, data):
    player.flow.do(partial(offer_import, export_file=None))
    player.flow.do(partial(import_file, data=data))
    return player


def import_from(player, other, *answers):
    """Import the other's export, give these answers, and go back to the title."""
    return choose_file(player, other.store.export()).wait().choose(*answers).wait().choose("Back")


def names_in_table(player):
    names = [row[1] for row in player.choose("Score table").body.rows]
    player.choose("Back")
    return names


def test_the_title_shows_who_is_playing_once_they_have_a_name(home):
    assert Player(home).body.player is None
    player = win_daily(win_as(home, "Ann")).choose("Play").guess("11111").choose("Leave", "Save for later")
    assert player.body.player.detail == "Ann"
    player.choose("Settings", "Players", "Add a player", "Add")
    assert "needs a name" in player.message_text
    title = player.fill_in({"Name": "Bob"}).choose("Add", "Back", "Back").body
    assert (title.player.detail, title.play.label) == ("Bob", "Play")
    assert title.daily.detail == "Amiga · everyone gets the same code"
    assert "No games yet" in Player(home).choose("Progress").page_text
    player.choose("Player", "Ann")
    title = Player(home).body
    assert (title.player.detail, title.play.label) == ("Ann", "Continue")
    assert title.daily.detail == "Amiga · cracked in 1 · 1 day running"


def test_any_of_a_dozen_players_can_be_chosen(home):
    player = Player(home)
    for number in range(12):
        player.store.player_named(f"Pupil {number}")
    player.choose("Settings", "Players", "Somebody else", "Pupil 11")
    assert player.body.player.detail == "Pupil 11"


def test_adding_your_name_leaves_you_one_person(home):
    player = win_daily(Player(home, secret=SECRET)).choose("Play").guess(SECRET).choose("Continue")
    player.choose("Add your name").fill_in({"Name": "Sam"}).choose("Save")
    assert names_in_table(player.choose("Back")) == ["Sam", "Sam"]
    assert "Cracked: 2 of 2." in player.choose("Progress").wait().page_text


def test_a_name_that_another_player_has_is_refused(home):
    win_as(home, "Ann")
    player = win_as(home, "Bob").choose("Player", "Change your name").fill_in({"Name": "ann"}).choose("Save")
    assert "Somebody else here has that name" in player.message_text


def test_a_match_does_not_change_who_is_playing_and_forgets_a_name_that_has_changed(home):
    player = win_as(home, "Cy").play_match()
    assert player.body.player.detail == "Cy"
    assert [field.text for field in player.choose("Two players").body.fields[:2]] == ["Cy", ""]
    player.choose("Back", "Player", "Bob")
    assert [field.text for field in player.choose("Two players").body.fields[:2]] == ["Bob", "Ann"]
    player.choose("Back", "Player", "Ann", "Player", "Change your name").fill_in({"Name": "Anna"}).choose(
        "Save", "Back"
    )
    assert [field.text for field in player.choose("Two players").body.fields[:2]] == ["Anna", ""]


def test_a_match_with_no_names_calls_each_player_one_thing(home):
    player = Player(home).start_match("", "").set_secret(SECRET).choose("Ready").guess("11111", SECRET)
    player.choose("Continue").set_secret(SECRET).choose("Ready").guess(SECRET)
    assert "Player 1 wins" in player.message_text
    player.choose("Continue", "Continue")
    assert (player.body.rows[0][1], player.message_text) == ("Player 1", "Player 1 is in place 1.")


def test_the_review_of_another_players_game_names_them(home):
    win_as(home, "Ann")
    player = Player.playing(home, "amiga", SECRET, "Bob").choose("Leave", "Progress", "Review last game")
    assert player.wait().view.status.startswith("Ann · ")


def test_two_players_are_joined_and_separated_again(home):
    win_as(home, "")
    player = win_as(home, "Sam").choose("Player", "Combine two names", "Sam", "Player 1", "Combine", "Back")
    assert (player.body.player.detail, names_in_table(player)) == ("Sam", ["Sam", "Sam"])
    player.choose("Settings", "Players", "Separate two names")
    assert [entry[1:3] for entry in player.body.entries] == [("No name", "1 game, combined with Sam")]
    player.choose("No name", "Separate", "Back", "Back")
    assert (player.body.player.detail, names_in_table(player)) == ("Sam", ["Player 1", "Sam"])


def test_a_reload_does_not_join_anybody(home):
    player = Player(home).play_match().choose("Player", "Combine two names", "Ann", "Bob")
    after = Player(home)
    after.flow.do(partial(open_bookmark, bookmark=player.flow.bookmark))
    assert (after.view.title, len(after.store.players())) == ("Who is also Ann?", 2)


def test_two_people_with_no_names_swap_files_and_keep_their_own_dailies(home, tmp_path):
    loser = Player(home).choose("Today's code").guess(*["11111"] * 12).choose("Continue", "Back")
    winner = win_daily(Player(tmp_path / "other"))
    assert (
        import_from(winner, loser, "A friend's").body.daily.detail == "Amiga · cracked in 1 · 1 day running"
    )
    assert import_from(loser, winner, "A friend's").body.daily.detail == "Amiga · not cracked"
    assert (names_in_table(winner), names_in_table(loser)) == (["You"], ["Your friend"])


def test_a_friends_games_are_not_your_daily_or_your_continue(home, tmp_path):
    friend = win_daily(Player(tmp_path / "other", secret=SECRET)).choose("Play").guess("11111")
    player = import_from(Player(home), friend, "A friend's")
    assert (player.body.play.label, player.body.week[-1].outcome) == ("Play", None)
    assert player.choose("Today's code").body.editable


def test_a_second_import_never_changes_who_you_are(home, tmp_path):
    player = import_from(Player(home), win_as(tmp_path / "ana", "Ana"), "Mine")
    import_from(player, win_as(tmp_path / "ben", "Ben"), "A friend's")
    assert player.choose("Play").view.status == "Ana, guess 1 of 12"


def test_an_import_says_that_it_is_working_and_asks_only_once(home, tmp_path):
    data = win_as(tmp_path / "ana", "Ana").store.export()
    player = choose_file(Player(home), data)
    player.flow.tick()  # as a browser does before it draws
    assert player.message_text == "Reading the file..."
    assert (player.wait().view.title, "Ana" in player.page_text) == (QUESTION, True)
    assert player.choose("Cancel").wait().score_table() == []
    choose_file(player, data).wait().choose("Mine").flow.tick()
    assert player.message_text.startswith("Importing.")
    assert (
        player.wait().message_text == "Added 1 game. To change your answer, open Settings and then Players."
    )
    assert choose_file(player, data).wait().message_text.startswith("Nothing was added")


@pytest.mark.parametrize("name", ["Ana", ""])
def test_the_answer_to_an_import_can_be_changed_both_ways(home, tmp_path, name):
    friend = win_daily(win_as(tmp_path / "other", name))
    player = import_from(win_as(home, ""), friend, "Mine")
    player.choose("Settings", "Players", "Mark games as a friend's", name or "No name", "A friend's")
    assert player.choose("Back", "Back").body.week[-1].outcome is None
    assert sorted(set(names_in_table(player))) == sorted(["You", name or "Your friend"])
    player.choose("Settings", "Players", "Mark games as mine", name or "Your friend", "Mine")
    assert player.choose("Back", "Back").body.week[-1].outcome == "won"


def test_the_title_has_todays_win_and_the_streak_from_any_board(home):
    win_daily(on_day(home, -1, "junior"))
    player = Player(home, "classic")
    player.flow.do(partial(follow_link, link="#daily"))
    player.guess(daily_code(AMIGA, TODAY)).choose("Continue", "Back")
    assert player.body.daily.detail == "Amiga · cracked in 1 · 2 days running"
    assert player.choose("Today's code").body.spelling.rules == NAMED["classic"]


def test_the_title_leads_to_yesterdays_daily_while_the_streak_hangs_on_it(home):
    win_daily(on_day(home, -1))
    Player(home).choose("Today's code").guess("11111")
    assert on_day(home, 2).body.daily.label == "Today's code"
    player = on_day(home, 1, "classic")
    assert player.body.daily.detail == "Crack it to keep your streak"
    player.choose("Yesterday's code").guess(daily_code(AMIGA, TODAY)).choose("Continue", "Back")
    assert player.body.daily[1:3] == ("Today's code", "Classic · 2 days running")


def test_a_daily_with_a_hint_is_not_offered_for_the_streak(home):
    win_daily(on_day(home, -1))
    Player(home).choose("Today's code").guess("11111").choose("Hint", "Hint").wait()
    assert on_day(home, 1).body.daily.label == "Today's code"


def test_a_browser_previews_who_is_playing_but_no_fresh_daily_while_a_streak_hangs_on_one(home):
    def previews():
        return json.loads(Session(str(home), "", None, None).previews())

    win_daily(Player(home, today=date.today() - timedelta(days=1)).play_match())
    assert previews()["daily_board"] == "classic"
    assert "<bdi>Ann</bdi>" in previews()["frames"][""]["html"]
    Player(home, today=date.today()).choose("Today's code").guess("11111")
    assert previews()["daily_board"] == ""


def test_two_windows_each_keep_their_own_player(home):
    ann, bob = Player.playing(home, "amiga", "12344", "Ann"), Player.playing(home, "amiga", "12344", "Bob")
    bob.guess("12344")
    ann.guess("11111", "12344").choose("Continue", "Back", "Play").guess("11111", "22222", "12344")
    assert ann.score_table() == [("Bob", 1), ("Ann", 2), ("Ann", 3)]


def test_games_that_were_combined_with_a_nameless_players_are_said_to_be_with_yours(home, tmp_path):
    player = import_from(win_as(home, ""), win_as(tmp_path / "other", ""), "Mine")
    player.choose("Settings", "Players", "Separate two names")
    assert player.body.entries[0].detail == "1 game, combined with yours"


def test_a_match_never_says_you_in_place_of_a_name(home):
    player = Player(home, "classic").choose("Two players", "Start").guess("1234")
    player.store.set_apart(player.store.players()[1], is_friend=True)
    player = Player(home, "classic").choose("Continue")
    assert player.store.player.is_you
    assert "Player 1 has hidden a code" in player.page_text


@pytest.mark.parametrize("form", [("One player",), ("Friends", "Play the computer")])
def test_a_name_typed_before_a_game_goes_to_a_player_who_has_none(home, form):
    def players_after_typing(name):
        player = Player(home).choose(*form).fill_in({"Name": name}).choose("Start")
        return player.store.player.name, len(player.store.players())

    win_daily(Player(home))
    assert players_after_typing("Sam") == ("Sam", 1)
    assert Player(home).body.daily.detail.endswith("1 day running")
    assert players_after_typing("Kim") == ("Kim", 2)
    assert players_after_typing("") == ("", 3)
    assert players_after_typing("sam") == ("Sam", 3)


def test_the_first_seat_is_for_whoever_is_playing_and_continue_says_whose_a_match_is(home):
    Player(home).start_match("", "").set_secret(SECRET)
    player = Player(home).choose("Settings", "Players", "Add a player").fill_in({"Name": "Bo"})
    assert player.choose("Add", "Back", "Back").body.play.detail == "Player 1 v Player 2"
    assert [field.text for field in player.choose("Friends", "Two players").body.fields[:2]] == ["Bo", ""]
    Player(home).start_match("", "").set_secret(SECRET)
    assert player.store.unfinished_matches()[0].match.players[0].name == "Bo"


def test_the_first_seats_name_goes_to_a_nameless_player_who_has_played_nothing(home):
    player = Player(home).start_match("Ann", "Bob")
    assert (player.body.is_setting_secret, player.store.player.name) == (True, "Ann")


def test_a_nameless_player_who_takes_the_second_seat_stays_nameless(home):
    player = win_as(home, "").start_match("Ann", "Player 1")
    assert (player.body.is_setting_secret, player.store.player.name) == (True, "")


@pytest.mark.parametrize(("answer", "name"), [("Guest", "Guest"), ("Owner", "Owner"), ("Somebody else", "")])
def test_a_match_asks_which_name_the_games_of_a_nameless_player_go_to(home, answer, name):
    player = win_as(home, "").start_match("Guest", "Owner")
    assert player.view.title == "Who has been playing here?"
    assert player.choose(answer).body.is_setting_secret
    assert player.score_table()[0][0] == (name or "Player 1")


def test_a_script_is_not_asked_whose_a_nameless_players_games_are(home):
    win_as(home, "")
    said = run_pegwise(typed="2\nAnn\nBob\n1\n12345\n12345\n").stdout
    assert ("Bob" in said.rpartition("12345")[2], Player(home).store.player.name) == (True, "")


def test_a_match_is_credited_to_the_one_of_two_namesakes_who_is_playing(home, tmp_path):
    store = win_as(home, "Sam").store
    store.import_file(win_as(tmp_path / "other", "Sam").store.export(), is_mine=False)
    store.set_apart(namesake := store.players()[-1], is_friend=False)
    store.switch_to(namesake)
    Player(home).start_match("Sam", "Bob").set_secret(SECRET)
    assert store.unfinished_matches()[0].match.players[0] == namesake


def test_an_upgrade_that_makes_several_players_leads_to_them_once(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "release/v3/pegwise.db", home)
    assert "own games" not in run_pegwise(typed="").stdout
    (session := Session(str(home), "", None, None)).return_to("")
    assert session._flow.view.title == "Each name now has its own games"
    (player := Player(home)).flow.do(introduce_players)
    assert "Combine two names" in player.choose("Who is playing?").events_by_label()
    (player := Player(home)).flow.do(introduce_players)
    assert player.is_at_title


def test_an_import_asks_about_a_second_player_in_other_words(home, tmp_path):
    win_as(tmp_path / "other", "Ann")
    player = choose_file(Player(home), win_as(tmp_path / "other", "Bob").store.export()).wait()
    assert player.view.title == QUESTION
    assert player.choose("Mine").view.title == "And what about Ann?"
