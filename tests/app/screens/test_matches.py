import pytest

from pegwise.app.view.controls import Tone
from pegwise.app.view.events import Fill, Pick, TypedLine
from pegwise.app.view.views import WaitsFor
from pegwise.coach.values.questions import AskOpponent
from tests.support import Player


def test_a_match_by_keys_screen_by_screen(home):
    player = Player(home).type("2")
    assert [field.label for field in player.body.fields] == ["First player", "Second player", "Games"]
    assert player.type("Ann{Enter}Bob{Enter}1{Enter}").view.status == "Ann sets a code"
    assert player.guess("12345").view.title == "Over to Bob"
    assert player.type("{Enter}").view.status == "Bob, guess 1 of 12"
    assert player.guess("11111", "12345").message_text == "Bob has cracked it in 2. The code was 12345."
    assert player.type("{Enter}").view.status == "Bob sets a code"
    assert (player.view.title, player.view.scoreboard) == (
        "Game 1 of 1",
        (("Ann", 0, False), ("Bob", 2, True)),
    )
    assert player.guess("80808").type("{Enter}").view.status == "Ann, guess 1 of 12"
    assert player.guess("11111", "22222", "80808").message_text.startswith("Ann has cracked it in 3.")
    assert player.type("{Enter}").page_text.startswith("Bob wins!\nFewer guesses win: 2 against 3.")
    assert [game.is_winner for game in player.body.blocks[-1].games] == [False, True]
    assert [game.caption for game in player.body.blocks[-1].games] == ["Ann: 3 guesses", "Bob: 2 guesses"]
    assert player.type("{Enter}").body.rows[0][1:4] == ("Bob", "2", "1")
    assert player.body.highlighted == (0,)
    assert player.type("{Enter}").is_at_title


@pytest.mark.parametrize("games", ["0", "6"])
def test_a_match_is_of_one_to_five_games(home, games):
    assert "1 to 5" in Player(home).start_match(games=games).message_text


def test_in_five_games_each_sets_five_codes_and_a_draw_enters_both(home):
    player = Player(home).start_match(games=5)
    for game in range(10):
        assert player.view.status == f"{('Ann', 'Bob')[game % 2]} sets a code"
        player.set_secret("12345").choose("Ready").guess(*["11111"] * (game > 7), "12345").choose("Continue")
    assert player.page_text.startswith("A draw!\n6 guesses each.")
    assert "Ann: 2 guesses · Game\N{NO-BREAK SPACE}5" in player.page_text
    assert player.choose("Continue").body.highlighted == (0, 1)
    assert player.score_table() == [("Ann", 1.2), ("Bob", 1.2)]


def test_the_hand_over_leaves_no_trace_of_the_code(tmp_path):
    def views_after_setting(folder, enter_secret):
        player = enter_secret(Player(tmp_path / folder).start_match()).choose("Done")
        assert player.view.waits_for is WaitsFor.HAND_OVER
        curtain, board = player.view, player.choose("Ready").view
        return curtain, board._replace(body=board.body._replace(game=""))

    by_keys = views_after_setting("keys", lambda player: player.type("12345"))
    by_mouse = views_after_setting(
        "mouse", lambda player: player.choose("Done").send(Pick("8")).type("{Down}8")
    )
    assert by_keys == by_mouse


def test_a_code_set_by_touch_gets_no_blanks_unasked(home):
    player = Player(home).start_match().send(Fill("1"), Fill("2")).choose("Done")
    assert player.view.title == "Blanks in the empty holes?"
    assert player.choose("Go back").draft_text == "12..."
    assert player.choose("Done", "Use blanks", "Ready").guess("12000").body.code == "12000"


def test_a_refused_secret_is_not_echoed(home):
    player = Player(home).start_match().send(TypedLine("1239Z"))
    assert "not on this board" in player.message_text
    assert not {"9", "Z"} & set(player.message_text)


def test_esc_ends_the_whole_match(home):
    player = Player(home).start_match(games=2).set_secret("12345").choose("Ready").guess("12345")
    assert player.choose("Continue").type("{Esc}").view.title == "Leave this match?"
    assert player.choose("End it").is_at_title
    assert (player.score_table(), player.store.unfinished_matches()) == ([], [])


@pytest.mark.parametrize("answer", ["Save for later", "End it"])
def test_leaving_a_match_that_began_under_friends_goes_back_there(home, answer):
    player = Player(home).choose("Friends", "Two players", "Start").set_secret("12345").choose("Ready")
    assert player.choose("Leave", answer).view.title == "Friends"
    assert player.choose("Back").is_at_title


def test_a_match_resumes_from_wherever_it_was_left(home):
    Player(home).start_match().set_secret("12345")
    assert Player(home).choose("Continue").view.title == "Over to Bob"
    Player(home).choose("Continue", "Ready").guess("11111")
    Player(home).choose("Continue").guess("12345")
    player = Player(home).choose("Continue").set_secret("80808").choose("Ready")
    player.guess("11111", "22222", "80808")
    assert player.score_table() == [("Bob", 2)]


def test_a_line_is_removed_only_after_a_question_and_boards_can_be_stepped_through(home):
    Player.playing(home, "classic", "1234").guess("1234")
    player = Player(home).play_match().choose("Score table")
    assert [player.choose("Next board").view.status for _ in range(2)] == ["Classic", "Amiga"]
    assert player.choose("Remove a line", "Bob", "Keep it").body.rows
    assert player.choose("Remove a line", "Bob", "Remove").body.rows == ()
    assert player.score_table("classic") == [("Ann", 1)]


def start_against_computer(home):
    """Return a player who has set a code for the computer. The stand-in guesses 11111, 21111, then 31111."""
    player = Player(home, secret="55555").choose("Friends", "Play the computer")
    return player.fill_in({"Name": "Ann", "Level": "m", "Games": "1"}).choose("Start").set_secret("31111")


def test_the_computer_guesses_one_at_a_time_with_the_codes_left(home):
    player = start_against_computer(home)
    player.flow.tick()
    assert (player.message_text, player.body.turns) == ("Codes that fit: 7. The computer tries 11111.", ())
    player.flow.tick()
    assert player.body.turns == ()
    player.seconds += 2
    player.flow.tick()
    assert len(player.body.turns) == 1


def test_the_computers_turn_can_be_skipped_and_only_people_enter_the_table(home):
    player = start_against_computer(home).choose("Skip")
    for _ in range(8):
        player.flow.tick()
    assert player.message_text.startswith("Computer (master) has cracked it in 3.")
    player.choose("Continue").guess("11111", "11111", "11111", "55555").choose("Continue", "Continue")
    assert (player.message_text, player.score_table()) == ("Only people enter the table.", [])


def test_the_computer_is_never_told_the_secret_and_its_match_resumes(home):
    first = start_against_computer(home)
    assert [type(question) for question in first.coach.asked] == [AskOpponent]
    assert "31111" not in repr(first.coach.asked)
    assert first.body.code == "31111"
    player = Player(home, secret="55555").choose("Continue").wait().choose("Continue").guess("55555")
    assert player.score_table() == [("Ann", 1)]


def test_if_the_engine_fails_the_computer_can_try_again(home):
    player = start_against_computer(home)
    player.coach.failing = True
    assert "couldn't answer" in player.wait().message_text
    player.coach.failing = False
    assert "has cracked it in 3" in player.choose("Try again").wait().message_text


def test_an_aborted_match_counts_once_for_each_player(home):
    player = Player(home).start_match(games=3).set_secret("12345").choose("Ready").guess("11111")
    player.choose("Leave", "End it")
    counted = {record.player.name: (record.played, record.aborted) for record in player.store.records()}
    assert counted == {"Ann": (0, 1), "Bob": (0, 1)}


def test_a_match_leaves_the_name_for_playing_alone_as_it_was(home):
    Player(home).choose("One player").fill_in({"Name": "Zoë"}).choose("Start")
    Player(home).play_match()
    assert Player(home).choose("Today's code").view.status == "Amiga · Zoë, guess 1 of 12"
    assert [field.text for field in Player(home).choose("Two players").body.fields][:2] == ["Zoë", ""]


def test_a_rematch_has_the_same_players_and_no_totals(home):
    player = Player(home).play_match_to_last_board().choose("Continue", "Rematch")
    assert (player.view.title_with_scores, player.view.status) == (
        "Game 1 of 1. Ann: 0, Bob: 0",
        "Ann sets a code",
    )


def test_the_last_board_of_a_match_names_the_winner_before_any_rematch(home):
    player = Player(home).play_match_to_last_board()
    assert "Rematch" in player.button_labels
    assert player.view.message.text.endswith("That is the match. Bob wins, 2 to 3, with fewer guesses.")


def test_back_from_a_finished_board_never_goes_on_to_the_next_code(home):
    player = Player(home).start_match().set_secret("12345").choose("Ready").guess("12345").choose("Back")
    assert player.view.title == "Leave this match?"
    assert player.choose("Play on").body.code == "12345"


def test_somebody_with_no_name_is_spoken_to_all_through_a_match_with_the_computer(home):
    player = Player(home, secret="55555").choose("Friends", "Play the computer")
    player.fill_in({"Level": "m", "Games": "1"}).choose("Start")
    assert player.body.prompt == "Your secret code"
    player.set_secret("31111").wait().choose("Continue").guess("55555")
    assert player.choose("Review").wait().body.verdicts
    assert "Player 1" not in repr(player.view) + repr(player.coach.asked[-1])
    assert player.choose("Back", "Continue", "Continue").message_text == "You are in place 1."


def test_a_loss_to_the_computer_isnt_green_and_its_table_has_a_way_back(home):
    player = start_against_computer(home).wait().choose("Continue").guess("11111", "22222", "33333", "55555")
    assert player.view.message.tone is Tone.PLAIN
    assert player.choose("Continue", "Continue", "Back").view.title != "Score table"


def test_an_enter_meant_for_skip_doesnt_pass_the_computers_finished_board(home):
    player = start_against_computer(home)
    while player.view.busy:
        player.seconds += 1
        player.flow.tick()
    assert "has cracked it in 3" in player.type("{Enter}").message_text
