"""The record's page, and its charts."""

import pytest

from pegwise.advice.questions import AskReview
from pegwise.screens.results.record_blocks import skill_trend
from tests.support import Player, pegwise


def play(home, *guesses):
    Player.playing(home, "classic", "1234").guess(*guesses, "1234")


def test_the_record_has_figures_a_histogram_and_games_to_review(home):
    assert "No games yet" in Player(home).type("t").says
    play(home, "1111")
    Player.playing(home, "classic", "5566").guess(*["1111"] * 10)
    player = Player(home).type("t").wait()
    figures, *_, histogram = player.body.blocks
    assert dict(figures.rows)["Trend"] == "6.50 in the last 2 games, 1.50 over par"
    assert [bar for bar in histogram.bars if bar.size] == [("2", 1, "1"), ("X", 1, "1")]
    assert [entry.label for entry in player.type("g").body.entries] == ["Game 2, lost", "Game 1, won in 2"]
    assert player.type("2").wait().body.board.code == "1234"


def test_finished_games_come_a_page_at_a_time(home):
    play(home, "1111")
    for _ in range(11):
        play(home)
    entries = Player(home).type("tg{Right}").body.entries
    assert [entry.label for entry in entries] == ["Game 2, won in 1", "Game 1, won in 2"]


def test_games_that_were_never_reviewed_are_charted_and_reviewed_only_once(home):
    play(home, "1356", "5555", "6666")
    play(home, "1356")
    player = Player(home).type("t")
    assert player.says == "Reviewing 2 games..."
    *_, missed, chart, _ = player.wait().body.blocks
    assert [bar.text for bar in chart.bars] == ["1.2", "0.2"]
    assert '"No exact marks" (twice)' in missed
    assert "No exact marks" in player.type("l").view.title
    again = Player(home).type("t").wait()
    assert again.body.blocks[-2] == chart
    assert not any(isinstance(question, AskReview) for question in again.coach.asked)
    assert "Guesses lost to mistakes" in pegwise("stats", "--board", "classic").stdout


@pytest.mark.parametrize(
    ("losses", "start"),
    [
        (
            [1.5, 1.2, 1.4, 0.3, 0.5, 0.2],
            "Rising. Mistakes cost 0.3 guesses a game in the last 3 games, and 1.4",
        ),
        ([0.3, 0.5, 0.2, 1.5, 1.2, 1.4], "Falling."),
        ([2.5, 0.1, 0.4, 0.3, 1.5, 0.0], "No clear change."),
        ([0.3, 0.3, 0.3, 0.25, 0.25, 0.25], "No clear change."),
        ([1.0, 0.0], "Mistakes cost 0.5 guesses a game. A trend needs 4 more games."),
    ],
)
def test_skill_is_said_to_change_only_beyond_chance(losses, start):
    assert skill_trend(losses).startswith(start)
