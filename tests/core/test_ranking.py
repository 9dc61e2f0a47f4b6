from datetime import date, timedelta

import pytest

from pegwise import Rules
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.core.errors import BadName
from pegwise.core.match import Level, Match, Origin
from pegwise.core.names import read_name, read_opponents
from pegwise.core.ranking import Score, scores_of
from pegwise.store import Store

DAY = date(2026, 3, 29)
HINT = Hint(HintKind.FACT, 0, ())


def played(*used, players=("Ann",), origin=Origin.DRAWN, hinted=(), **details):
    """A match on `classic` whose games took these many guesses; 11 is a loss."""
    match = Match(Rules.named("classic"), players, origin, len(used) // len(players), **details)
    for at, guesses in enumerate(used):
        match = match.with_secret("1234")
        match = match.with_hint(HINT) if at in hinted else match
        for guess in (["1111"] * (guesses - 1) + ["1234"])[:10]:
            match = match.with_guess(guess)
    return match


def tried(match):
    return [(score.name, score.average) for score in scores_of("id", match, DAY)]


def test_the_lowest_total_wins_and_its_average_is_tried():
    # Player 1 sets first, so Bob cracks the first game.
    assert tried(played(3, 5, 4, 5, players=("Ann", "Bob"))) == [("Bob", 3.5)]


def test_a_draw_tries_both_averages():
    assert tried(played(4, 4, players=("Ann", "Bob"))) == [("Ann", 4), ("Bob", 4)]


def test_an_uncracked_code_counts_the_limit_plus_one_and_an_average_over_the_limit_stays_out():
    assert tried(played(11)) == []
    assert tried(played(11, 11, 9, 11, players=("Ann", "Bob"))) == [("Bob", 10)]
    assert tried(played(11, 11, 10, 11, players=("Ann", "Bob"))) == []


@pytest.mark.parametrize("origin", [Origin.GIVEN, Origin.CHALLENGE, Origin.DAILY_REPLAY, Origin.PUZZLE])
def test_a_code_from_outside_is_never_ranked(origin):
    assert tried(played(3, origin=origin)) == []


def test_a_hint_unranks_only_the_player_who_took_it():
    assert tried(played(4, 4, players=("Ann", "Bob"), hinted=[0])) == [("Ann", 4)]
    assert tried(played(3, 4, players=("Ann", "Bob"), hinted=[0])) == []


def test_the_computer_never_enters_the_table():
    assert tried(played(2, 2, players=("Ann", "Computer"), level=Level.CLUB)) == [("Ann", 2)]


def test_averages_compare_exactly_and_the_earlier_stays_ahead_in_a_tie():
    made = [("late", 17, 4), ("first", 8, 2), ("second", 12, 3), ("close", 21, 5), *[("rest", 9, 1)] * 9]
    scores = (Score("id", 0, name, total, games, DAY) for name, total, games in made)
    table = sorted(scores, key=lambda score: score.merit)[:10]
    assert [score.name for score in table] == ["first", "second", "close", "late", *["rest"] * 6]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann ", "Ann"),
        ("", "Player 1"),
        ("\u200b \u200d\0", "Player 1"),
        ("\x1b[31mRed\n", "[31mRed"),
        ("a\u202eb\udc80", "ab"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("Zoe\u0308", "Zoë"),
        ("李" * 20, "李" * 20),
    ],
)
def test_names(typed, kept):
    assert read_name(typed) == kept == read_name(kept)


def test_a_long_name_and_two_equal_names_are_refused():
    with pytest.raises(BadName, match="500 characters"):
        read_name("x" * 500)
    with pytest.raises(BadName, match="same name"):
        read_opponents("Ann", "ANN")


@pytest.fixture
def record_of(home):
    def records(*matches):
        store = Store(home, lambda: DAY)
        for at, match in enumerate(matches):
            store.save(str(at), match, match)
        return store.records()

    return records


def test_a_record_counts_hinted_and_aborted_games_apart_and_ignores_case(record_of):
    aborted = played(1)._replace(games=()).with_secret("1234").with_guess("1111").abort()
    [record] = record_of(played(4), played(11), played(2, hinted=[0]), aborted, played(6, players=("ANN",)))
    assert (record.name, record.played, record.won, record.mean) == ("ANN", 3, 2, 7)
    assert (record.wins, record.unranked, record.aborted) == ({4: 1, 6: 1}, 1, 1)


@pytest.mark.parametrize(
    ("days_ago", "lost", "streak"),
    [
        ([2, 1, 0], [], 3),
        ([2, 1], [], 2),
        ([3, 2], [], 0),
        ([3, 1, 0], [], 2),
        ([2, 1, 0], [1], 1),
        ([1, 0], [0], 0),
    ],
)
def test_the_streak_is_days_running_on_which_the_daily_was_cracked(record_of, days_ago, lost, streak):
    dailies = (
        played(11 if ago in lost else 5, origin=Origin.DAILY, day=DAY - timedelta(ago)) for ago in days_ago
    )
    assert record_of(*dailies)[0].streak == streak
