from datetime import timedelta

import pytest

from pegwise.core.match import Origin
from pegwise.store import Store
from tests.core.test_ranking import DAY, play_match


@pytest.fixture
def records_after(home):
    """A function that saves matches, and returns the records that they make."""

    def records(*matches):
        store = Store(home, lambda: DAY)
        for number, match in enumerate(matches):
            store.save(str(number), match, match)
        return store.records()

    return records


def test_a_record_counts_hinted_and_aborted_games_apart(records_after):
    aborted = play_match(1)._replace(games=()).with_secret("1234").with_guess("1111").abort()
    hinted = play_match(2).with_cracker_hinted()
    [record] = records_after(play_match(4), play_match(11), hinted, aborted, play_match(6))
    assert (record.player.name, record.played, record.won, record.mean) == ("Ann", 3, 2, 7)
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
def test_the_streak_is_days_running_on_which_the_daily_was_cracked(records_after, days_ago, lost, streak):
    dailies = (
        play_match(11 if ago in lost else 5, origin=Origin.DAILY, day=DAY - timedelta(ago))
        for ago in days_ago
    )
    assert records_after(*dailies)[0].streak == streak
