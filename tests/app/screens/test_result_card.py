"""The one screen that ends a game played alone."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.app.view.controls import Weight
from pegwise.app.view.events import Choose
from pegwise.app.view.page import Distribution
from pegwise.coach.values.reviews import KNOWN_PAR
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import NAMED
from pegwise.engine import solver
from pegwise.formats.challenges.texts import read_challenge, write_challenge
from tests.app.real_coach import RealCoach
from tests.support import TODAY, Player

CLASSIC = Rules.named("classic")
MISSES = ["1122", "1133", "1144", "1155", "1166", "2211", "2233", "2244", "2255", "2266"]


def play_to_card(home, *guesses, board="classic", secret="3632"):
    """Return a player who has played these guesses, and has gone on to the result card."""
    return Player(home, board, secret=secret).choose("Play").guess(*guesses).choose("Continue")


def test_the_known_pars_are_the_engines():
    assert {name: round(solver.par(rules), 2) for name, rules in NAMED.items()} == KNOWN_PAR


def test_the_card_follows_the_last_marks_by_itself_and_leads_to_the_title(home):
    player = Player.playing(home, "classic", "3632").guess("1122", "3632")
    assert player.body.code == "3632"
    assert player.wait().page_text.startswith("Cracked in 2!\nThe code: 3632")
    assert len(player.choose("The board").wait().body.turns) == 2
    assert player.choose("Back").type("{Enter}").is_at_title


def test_an_enter_that_was_meant_for_the_finished_board_does_not_close_the_card(home):
    player = Player.playing(home, "classic", "3632").guess("3632")
    player.seconds += 2
    player.flow.tick()
    assert not player.type("{Enter}").is_at_title
    player.seconds += 1
    assert player.type("{Enter}").is_at_title


@pytest.mark.parametrize(
    ("board", "code", "remark"),
    [
        ("classic", "3632", "Perfect play averages 4.3 guesses."),
        ("amiga", "36321", "Expert play averages 5.8 guesses."),
    ],
)
def test_play_is_called_perfect_only_where_that_is_proved(home, board, code, remark):
    player = play_to_card(home, code, board=board, secret=code)
    assert (remark in player.page_text, player.coach.asked) == (True, [])


@pytest.mark.parametrize(("misses", "stars"), [(2, 3), (4, 2), (5, 1)])
def test_a_child_gets_stars_and_few_words(home, misses, stars):
    player = play_to_card(
        home, *["111", "222", "333", "444", "112"][:misses], "312", board="junior", secret="312"
    )
    words = ["You did it!", f"Stars: {stars} of 3", "The code: 312", f"In {misses + 1} guesses"]
    assert player.wait().page_text.splitlines() == words
    assert player.choose("Again").body.editable


def test_a_first_amiga_game_that_is_lost_has_no_bare_table(home):
    assert "No scores yet" in play_to_card(home, *["11111"] * 12, board="amiga", secret="36321").page_text


def test_the_titles_score_key_opens_the_table_just_entered(home):
    player = (
        Player(home, secret="ABCD").choose("Psion game", "Start").guess("ABCD").choose("Continue", "Back")
    )
    assert len(player.type("s").body.rows) == 1


def test_this_game_is_lit_among_the_players_others(home):
    for misses in (2, 2, 9, 10):
        play_to_card(home, *[*MISSES[:misses], "3632"][:10])
    player = play_to_card(home, *MISSES[:3], "3632")
    [chart] = [block for block in player.body.blocks if isinstance(block, Distribution)]
    games = {bar.label: bar.size for bar in chart.bars if bar.size}
    assert (games, chart.bars[chart.lit].label) == ({"3": 2, "4": 1, "7+": 1, "Lost": 1}, "4")
    assert player.choose("Place 3 in the table").body.highlighted == (2,)
    player.choose("Add your name").fill_in({"Name": "Zoë"}).choose("Save")
    assert player.body.rows[2][1] == "Zoë"


def test_a_loss_shows_the_code_and_the_psion_praises_a_win(home):
    assert play_to_card(home, *MISSES).page_text.startswith("Not this time\nThe code: 3632")
    winner = play_to_card(home, "ABCD", board="4x6", secret="ABCD")
    assert winner.page_text.startswith("Well done! Cracked in 1!")


def test_each_row_has_its_verdict_and_opens_the_review_at_that_guess(home):
    player = play_to_card(home, "1122", "5555", "3632")
    picture = player.wait().body.blocks[1]
    assert (picture.verdicts, picture.chosen_column) == (("good", "mistake", "good"), 1)
    assert "5555: 0 exact, 0 misplaced (mistake, 9 codes)" in player.page_text
    assert (player.send(Choose(2)).wait().view.title, player.body.chosen_column) == ("Review", 2)
    assert player.choose("Back").page_text.startswith("Cracked in 3!")


def test_a_game_that_is_not_in_the_chart_has_its_good_guesses_in_place_of_it(home):
    play_to_card(home, "3632")
    player = Player(home, "classic").choose("Today's code").guess(daily_code(CLASSIC, TODAY))
    player.choose("Continue", "Replay").guess(daily_code(CLASSIC, TODAY)).choose("Continue")
    assert (player.body.blocks[1].is_judged, player.body.blocks[1].verdicts) == (True, ())
    assert "Good guesses: 1 of 1" in player.wait().page_text
    assert not any(isinstance(block, Distribution) for block in player.body.blocks)


def test_a_screen_calls_an_inaccurate_guess_fair(home):
    player = Player.playing(home, "classic", "6543", coach=RealCoach()).guess("1122", "1133", "6543")
    assert "(fair, 54 codes)" in player.choose("Continue").wait().page_text


def test_a_daily_has_its_streaks_and_the_time_to_the_next_then_and_whenever_it_is_opened(home):
    for back in (4, 3, 2, 0):
        day = TODAY - timedelta(days=back)
        player = Player(home, "classic", today=day).choose("Today's code")
        player.guess(daily_code(CLASSIC, day)).choose("Continue")
    for viewer in (player, Player(home, "classic").choose("Today's code")):
        assert (viewer.view.title, viewer.view.status) == ("Today's code", "Classic · Sunday 29 March")
        assert "1 day running\nYour best streak is 3. Next code in 5 h 30 min." in viewer.page_text


def test_sharing_spoils_nothing_and_a_name_that_was_declined_can_be_added(home):
    player = play_to_card(home, "1323", "3632")
    unsigned = write_challenge(CLASSIC, "3632", Rival("Player 1", 2))
    assert player.share().startswith(f"Pegwise classic 2/10\n⚪⚪⚪➖\n⚫⚫⚫⚫\nChallenge: {unsigned}&R-")
    player.choose("Add your name").fill_in({"Name": "Zoë"}).choose("Save")
    assert read_challenge(player.share()).rival == Rival("Zoë", 2)


def test_a_name_is_not_asked_for_until_somebody_would_see_it(home):
    assert "Add your name" not in play_to_card(home, *MISSES).button_labels


@pytest.mark.parametrize(
    "steps",
    [
        ["Amiga game", "One player"],
        ["Friends", "Play the computer"],
        ["Settings", "Players", "Add your name"],
    ],
)
def test_a_form_offers_no_name_that_was_never_given(home, steps):
    assert Player(home, "classic").choose(*steps).body.fields[0].text == ""


def test_the_cards_form_offers_no_name_that_was_never_given(home):
    assert play_to_card(home, "3632").choose("Add your name").body.fields[0].text == ""


def test_a_new_game_from_an_old_card_takes_the_name_that_has_been_given_since(home):
    player = Player(home, "classic", secret="3632").choose("Today's code").guess(daily_code(CLASSIC, TODAY))
    player.choose("Continue", "Back", "Settings").type("n").fill_in({"Name": "Ann"}).choose("Save", "Back")
    player.choose("Today's code", "New game").guess("3632")
    assert player.score_table("classic") == [("Ann", 1), ("Ann", 1)]


def test_a_board_that_goes_on_by_itself_offers_no_button_to_miss(home):
    player = Player.playing(home, "classic", "3632").guess("3632")
    assert [each.label for each in player.view.buttons if each.weight is not Weight.UNSEEN] == ["Back"]
    assert "Cracked in 1!" in player.wait().page_text
    assert "Challenge: " in player.choose("Play again").guess("3632").type("s").flow.take_clipboard()


@pytest.mark.parametrize(
    ("way_in", "code"), [(("Amiga game", "One player", "Start"), "12345"), (("Psion game", "Start"), "ABCD")]
)
def test_the_originals_wait_on_the_finished_board(home, way_in, code):
    player = Player(home, secret=code).choose(*way_in).guess(code).wait()
    assert (player.body.code, player.button_labels[-1]) == (code, "Continue")


def test_a_first_ranked_game_after_a_hinted_one_is_not_called_the_first_game(home):
    Player.playing(home, "classic", "3632").guess("1111").choose("Hint", "Hint").wait().guess("3632")
    assert "Your first ranked game" in Player.playing(home, "classic", "3632").guess("3632").wait().page_text
