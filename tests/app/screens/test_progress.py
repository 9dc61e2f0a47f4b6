"""The progress page, and past games."""

import pytest

from pegwise.app.screens.results.progress_blocks import say_trend
from pegwise.app.view.page import Trend
from pegwise.coach.values.progress import Mistake, ReviewedGame, ReviewSummary, costliest_weakness
from pegwise.coach.values.questions import AskReview
from pegwise.coach.values.steps import Technique
from tests.store.samples import save, solo_match, store_at
from tests.support import TODAY, Player, run_pegwise


def win_game(home, *guesses, board="classic", name="Ann"):
    """Save a game that is won straight after these guesses."""
    Player.playing(home, board, "1234", name).guess(*guesses, "1234")


def open_progress(home):
    return Player(home).choose("Progress")


def test_progress_is_set_against_the_coachs_average_and_says_how_a_lost_game_counts(home):
    assert "No games yet" in open_progress(home).page_text
    win_game(home, "1111")
    Player.playing(home, "classic", "5566").guess(*["1111"] * 10)
    player = open_progress(home).wait()
    assert (player.view.title, player.view.status) == ("Ann's progress", "Classic")
    assert "Cracked: 1 of 2. Guesses a game: 6.5. Expert average: 4.3." in player.page_text
    assert "A lost game counts as 11 guesses" in player.page_text


def test_progress_has_the_month_and_a_game_to_play_before_any_is_finished(home):
    player = open_progress(home)
    assert player.page_text.index("Guesses in each game") < player.page_text.index("Daily codes in March")
    assert player.choose("Play").body.editable


def test_one_game_with_a_hint_has_figures_and_something_to_work_on(home):
    save(store_at(home), "hinted", solo_match("1356", "5555", "3632").with_cracker_hinted())
    player = open_progress(home).wait()
    assert "Game finished: 1. Expert average: 4.3." in player.page_text
    assert "Crack a code by yourself" in player.page_text
    assert "Games with a hint" in run_pegwise("stats", "--board", "classic").stdout
    assert "Good guesses lately: 2 of 3" in player.page_text
    assert Technique.NO_EXACT.idea in player.page_text


def test_games_that_were_never_reviewed_are_charted_and_reviewed_only_once(home):
    win_game(home, "1356", "5555", "6666")
    win_game(home, "1356")
    player = open_progress(home)
    assert player.message_text == "Reviewing 2 games..."
    (chart,) = (block for block in player.wait().body.blocks if isinstance(block, Trend))
    assert (chart.shares, chart.average, chart.last) == ((0.5, 1), (0.5, pytest.approx(4 / 6)), "29 Mar 2026")
    assert (chart.share_label, chart.average_label) == ("one game", "average of up to five games")
    assert "Good guesses lately: 4 of 6" in player.page_text
    again = open_progress(home).wait()
    assert chart in again.body.blocks
    assert not any(isinstance(question, AskReview) for question in again.coach.asked)
    printed = run_pegwise("stats", "--board", "classic").stdout
    assert "50%, 100%" in printed
    assert f"Work on: {Technique.NO_EXACT.label}" in printed


def test_the_technique_to_work_on_has_its_lesson_and_practice_a_tap_away(home):
    win_game(home, "1356", "5555")
    player = open_progress(home).wait()
    assert f"Work on: {Technique.NO_EXACT.label}" in player.page_text
    assert Technique.NO_EXACT.label in player.choose("Lesson").view.title
    assert open_progress(home).choose("Practise").message_text.startswith("You played 5555")


def test_poor_guesses_that_missed_no_fact_lead_to_the_lesson_on_choosing(home):
    win_game(home, "1356")
    player = Player(home)
    player.store.save_review(player.store.last_finished_game(), ReviewSummary(0.3, (Mistake(1, 0.3),)))
    assert "Choosing a guess" in player.choose("Progress", "Lesson").view.title


def test_the_weakness_is_what_cost_most_and_not_what_came_most_often():
    mistakes = Mistake(1, 0.2), Mistake(2, 0.2), Mistake(3, 0.9, Technique.COMPARE)
    assert costliest_weakness([ReviewedGame(TODAY, ReviewSummary(1.3, mistakes), 4)]) == (Technique.COMPARE,)
    assert costliest_weakness([]) is None


def test_it_turns_to_another_players_record(home):
    win_game(home, name="Bob")
    win_game(home, "1111", name="Player 1")
    player = open_progress(home).wait()
    assert player.view.title == "Player 1's progress"
    assert [entry.label for entry in player.choose("Other records").body.entries] == ["Player 1", "Bob"]
    assert "Guesses a game: 1.0." in player.choose("Bob").wait().page_text


def test_past_games_come_a_page_at_a_time_and_open_their_reviews(home):
    assert "No games yet" in Player(home).type("u").message_text
    win_game(home, "1111", name="Player 1")
    for _ in range(10):
        win_game(home, board="bulls", name="")
    player = Player(home).choose("Progress", "Past games", "More")
    assert [entry[1:3] for entry in player.body.entries] == [("You: 2 guesses", "Classic, 29 Mar 2026")]
    assert len(player.choose("You: 2 guesses").wait().body.verdicts) == 2


@pytest.mark.parametrize(
    ("mistakes", "start"),
    [
        ("343101", "Good guesses come more often now. In the last 3 games, 87% of the guesses were good."),
        ("101343", "Good guesses come less often now."),
        ("501030", "These games go up and down too much"),
        ("123321", "Good guesses come about as often"),
        ("10", "A good guess is"),
    ],
)
def test_skill_is_said_to_change_only_beyond_chance(mistakes, start):
    summaries = (ReviewSummary(1, (Mistake(1, 1),) * int(count)) for count in mistakes)
    trend = say_trend([ReviewedGame(TODAY, summary, 5) for summary in summaries])
    assert trend.startswith(start)
    assert ("%" in trend) == ("now" in start)
