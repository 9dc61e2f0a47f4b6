from datetime import date

import pytest

from pegwise import Rules
from pegwise.core.match import Level, Match, Origin
from pegwise.core.players import Player
from pegwise.core.ranking import Score, scores_of

DAY = date(2026, 3, 29)


def play_match(*used, players=("Ann",), origin=Origin.DRAWN, hinted=(), **details):
    """Return a match on `classic` whose games took these many guesses; 11 is a loss."""
    players = tuple(Player(name.lower(), name) for name in players)
    match = Match(Rules.named("classic"), players, origin, len(used) // len(players), **details)
    for number, guesses in enumerate(used):
        match = match.with_secret("1234")
        match = match.with_hint("a hint") if number in hinted else match
        for guess in (["1111"] * (guesses - 1) + ["1234"])[:10]:
            match = match.with_guess(guess)
    return match


def offered_scores(match):
    """Return the name and average of each score that a match offers to the table."""
    return [(score.player.name, score.average) for score in scores_of("id", match, DAY)]


def test_the_lowest_total_wins_and_its_average_is_tried():
    # Player 1 sets first, so Bob cracks the first game.
    assert offered_scores(play_match(3, 5, 4, 5, players=("Ann", "Bob"))) == [("Bob", 3.5)]


def test_a_draw_tries_both_averages():
    assert offered_scores(play_match(4, 4, players=("Ann", "Bob"))) == [("Ann", 4), ("Bob", 4)]


def test_an_uncracked_code_counts_the_limit_plus_one_and_an_average_over_the_limit_stays_out():
    assert offered_scores(play_match(11)) == []
    assert offered_scores(play_match(11, 11, 9, 11, players=("Ann", "Bob"))) == [("Bob", 10)]
    assert offered_scores(play_match(11, 11, 10, 11, players=("Ann", "Bob"))) == []


@pytest.mark.parametrize("origin", [Origin.GIVEN, Origin.CHALLENGE, Origin.DAILY_REPLAY, Origin.PUZZLE])
def test_a_code_from_outside_is_never_ranked(origin):
    assert offered_scores(play_match(3, origin=origin)) == []


def test_a_hint_unranks_only_the_player_who_took_it():
    assert offered_scores(play_match(4, 4, players=("Ann", "Bob"), hinted=[0])) == [("Ann", 4)]
    assert offered_scores(play_match(3, 4, players=("Ann", "Bob"), hinted=[0])) == []


def test_the_computer_never_enters_the_table():
    assert offered_scores(play_match(2, 2, players=("Ann", "Computer"), level=Level.CLUB)) == [("Ann", 2)]


def test_averages_compare_exactly_and_the_earlier_stays_ahead_in_a_tie():
    made = [("late", 17, 4), ("first", 8, 2), ("second", 12, 3), ("close", 21, 5), *[("rest", 9, 1)] * 9]
    scores = (Score("id", 0, Player(name, name), total, games, DAY) for name, total, games in made)
    table = sorted(scores, key=lambda score: score.sort_key)[:10]
    assert [score.player.name for score in table] == ["first", "second", "close", "late", *["rest"] * 6]
