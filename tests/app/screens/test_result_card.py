"""The one screen that ends a game played alone."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.app.view.page import Distribution
from pegwise.coach.values.reviews import KNOWN_PAR
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import NAMED
from pegwise.engine import solver
from pegwise.formats.challenges.texts import read_challenge, write_challenge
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


@pytest.mark.parametrize(
    ("misses", "verdict"), [(3, "Better than par"), (4, "One over par"), (6, "Three over par")]
)
def test_par_is_there_before_the_coach_has_answered(home, misses, verdict):
    player = play_to_card(home, *MISSES[:misses], "3632")
    assert (f"{verdict}: the best play averages 4.3." in player.page_text, player.coach.asked) == (True, [])


def test_this_game_is_lit_among_the_players_others(home):
    for misses in (2, 2, 9, 10):
        play_to_card(home, *[*MISSES[:misses], "3632"][:10])
    player = play_to_card(home, *MISSES[:3], "3632")
    [chart] = [block for block in player.body.blocks if isinstance(block, Distribution)]
    games = {bar.label: bar.size for bar in chart.bars if bar.size}
    assert (games, chart.bars[chart.lit].label) == ({"3": 2, "4": 1, "7+": 1, "Lost": 1}, "4")
    assert "3rd in the Classic table." in player.page_text


def test_a_loss_shows_the_code_and_the_psion_praises_a_win(home):
    assert play_to_card(home, *MISSES).page_text.startswith("Not this time\nThe code: 3632")
    winner = play_to_card(home, "ABCD", board="4x6", secret="ABCD")
    assert winner.page_text.startswith("Well done! Cracked in 1!")


def test_the_guess_that_cost_most_is_the_way_into_the_review(home):
    player = play_to_card(home, "1122", "5555", "3632")
    assert "Review your guesses" in player.button_labels
    assert "Guess 2 cost you most: see why" in player.wait().button_labels
    assert "Good guesses: 2 of 3." in player.page_text
    assert player.choose("Guess 2 cost you most: see why").view.title == "Review"


def test_a_daily_has_its_streaks_and_the_time_to_the_next_then_and_whenever_it_is_opened(home):
    for back in (4, 3, 2, 0):
        day = TODAY - timedelta(days=back)
        player = Player(home, "classic", today=day).choose("Today's code")
        player.guess(daily_code(CLASSIC, day)).choose("Continue")
    for viewer in (player, Player(home, "classic").choose("Today's code")):
        assert (viewer.view.title, viewer.view.status) == ("Today's code", "Classic · Sunday 29 March")
        assert "Day running: 1. Best streak: 3." in viewer.page_text
        assert viewer.page_text.endswith("Next code in 5 h 30 min.")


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
