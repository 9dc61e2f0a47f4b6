"""Records, streaks and the calendar, and the work that looking them up takes as the history grows."""

from datetime import timedelta
from random import Random

import pytest

from pegwise.core.match import Difficulty, Match, Origin, PlayedGame
from pegwise.core.record import DailyOutcome
from pegwise.core.rules import AMIGA
from pegwise.store import data_file, sql
from pegwise.store.write_queue import WriteQueue
from tests.store.recount import recount_records
from tests.store.samples import (
    ANN,
    BOB,
    CLASSIC,
    DAY,
    HINT,
    SUMMARY,
    all_results,
    daily_attempt,
    save,
    solo_match,
    store_at,
    won_in,
)


def write_history(folder, days):
    """Return a store with a game of each kind on each of this many days."""
    random = Random(1)

    def write(tables):
        tables.players.add_own(ANN)
        tables.save("long ago", won_in(7, name="Cy"), DAY - timedelta(days), 0)
        for number in range(days):
            name, day = ("Ann", "Bob")[number % 2], DAY - timedelta(days - 1 - number)
            kinds = {
                "won": won_in(random.randint(3, 6), name=name),
                "lost": solo_match(*["1111"] * 10, name=name),
                "hinted": solo_match("1111", name=name).with_hint(HINT).with_guess("3632"),
                "aborted": solo_match("1111", name=name).abort(),
                "open": solo_match("1111", name=name),
                "puzzle": won_in(2, origin=Origin.PUZZLE, difficulty=Difficulty.EASY),
            }
            for match_id, match in [
                *((f"{key}{number}", each) for key, each in kinds.items()),
                daily_attempt(day, 3),
            ]:
                tables.save(match_id, match, day, 0)
            tables.save_review(PlayedGame(kinds["won"], 0, f"won{number}"), SUMMARY)

    WriteQueue(folder).write_now(write)
    return store_at(folder)


@pytest.fixture(scope="module")
def histories(tmp_path_factory):
    return [write_history(tmp_path_factory.mktemp("history"), days) for days in (44, 220)]


def test_the_records_are_those_that_every_result_adds_up_to(histories):
    store = histories[0]
    assert store.records() == store.records(CLASSIC) == recount_records(all_results(store), DAY)
    assert [(record.player.name, record.played, record.streak) for record in store.records()] == [
        ("Ann", 88, 44),
        ("Bob", 44, 0),
        ("Cy", 1, 0),
    ]


def test_an_aborted_match_counts_once_for_each_player(home):
    match = Match(CLASSIC, (ANN, BOB), Origin.PLAYERS, length=3)
    for _ in range(4):
        match = match.with_secret("1234").with_guess("1234")
    save(store_at(home), "long", match.abort())
    assert [(each.aborted, each.played) for each in store_at(home).records()] == [(1, 0)] * 2


def test_a_change_of_name_does_not_bring_back_a_removed_line(home):
    store = store_at(home)
    save(store, "one", won_in(3))
    store.remove_score(store.score_table(CLASSIC)[0])
    store.rename(ANN, "Bob")
    assert (store.score_table(CLASSIC), [record.player.name for record in store.records()]) == ([], ["Bob"])


def test_pages_of_finished_games_cover_them_all_once(histories):
    store = histories[0]
    pages = [store.past_games(50, skip) for skip in range(0, store.past_game_count(), 50)]
    finished = [result for result in all_results(store) if result.score]
    assert [result for page in pages for result in page] == finished[::-1]


@pytest.mark.parametrize(
    "look_up",
    [
        lambda store: store.unfinished_matches(2),
        lambda store: store.calendar(DAY - timedelta(6), DAY),
        lambda store: store.challenge_attempt("0123456789ab"),
        lambda store: store.game_at_challenge("0123456789ab"),
        lambda store: store.todays_daily(CLASSIC),
        lambda store: store.last_finished_game(),
        lambda store: store.last_finished_game(CLASSIC),
        lambda store: store.positions_to_practise(),
        lambda store: store.score_table(CLASSIC),
        lambda store: save(store, "open0", won_in(2, origin=Origin.GIVEN).abort()),
    ],
)
def test_five_times_the_games_take_no_more_steps_of_sql(histories, look_up, monkeypatch):
    def connect_and_count_steps(*arguments):
        db = sql.connect(*arguments)
        db.set_progress_handler(lambda: steps.append(1), 10)
        return db

    monkeypatch.setattr(data_file, "connect", connect_and_count_steps)
    taken = []
    for store in histories:
        steps = []
        look_up(store)
        taken.append(len(steps))
    assert 0 < taken[1] <= taken[0] * 1.1


def test_the_titles_streak_is_the_players_own_on_any_board_and_waits_for_today(home):
    store = store_at(home)
    for ago, name in ((4, "Ann"), (3, "Bob"), (2, "Ann")):
        save(store, *daily_attempt(DAY - timedelta(ago), 3, name=name))
    on_amiga = solo_match("12345", secret="12345", rules=AMIGA, origin=Origin.DAILY, day=DAY - timedelta(1))
    save(store, "amiga", on_amiga)
    assert (store.streaks(), [record.streak for record in store.records()]) == ((2, 2), [1, 0, 0])
    assert store_at(home, DAY + timedelta(1)).streaks() == (0, 2)
    match_id, begun = daily_attempt(DAY, 1, won=False)
    save(store, match_id, begun.abort())
    assert store.streaks() == (2, 2)  # another board's code can still keep it


def test_the_best_streak_stands_after_the_current_one_has_ended(home):
    store = store_at(home)
    for ago in (9, 8, 7, 5, 1, 0):
        save(store, *daily_attempt(DAY - timedelta(ago), 3))
    record = store.record(CLASSIC, ANN)
    assert (record.streak, record.best_streak) == store.streaks() == (2, 3)
    assert (store.record(CLASSIC, BOB), store.record(AMIGA, ANN)) == (None, None)


def test_the_calendar_shows_the_best_of_each_day(home):
    def replay(ago):
        return daily_attempt(DAY - timedelta(ago), 2)[1]._replace(origin=Origin.DAILY_REPLAY)

    store = store_at(home)
    begun = [daily_attempt(DAY - timedelta(ago), 1, won=False)[1] for ago in range(9)]
    matches = [
        begun[0],
        begun[1].with_guess(begun[1].game.secret),
        begun[2].with_hint(HINT).with_guess(begun[2].game.secret),
        daily_attempt(DAY - timedelta(3), 10, won=False)[1],
        begun[4].abort(),
        *map(replay, (3, 5, 8)),
        replay(6)._replace(games=begun[6].games, aborted=True),
    ]
    for number, match in enumerate(matches):
        save(store, f"{number}", match)
    week = DAY - timedelta(6), DAY
    shown = [DailyOutcome[name] for name in ("UNDER_WAY", "WON", "HELPED", "LOST", "FORFEITED", "REPLAYED")]
    assert store.calendar(*week) == {DAY - timedelta(ago): outcome for ago, outcome in enumerate(shown)}
    assert store.calendar(*week, CLASSIC) == store.calendar(*week)
    assert store.calendar(*week, AMIGA) == {}
    store.switch_to(BOB)
    assert store.calendar(*week) == {}


def test_a_challenge_is_found_by_its_id_for_the_player_who_played_it(home):
    store, first, second = store_at(home), *({"origin": Origin.CHALLENGE, "challenge": each} for each in "12")
    save(store, "done", won_in(2, **first))
    save(store, "begun", solo_match("1111", **first))
    save(store, "same code", solo_match(**second))
    save(store, "done again", won_in(1, **first))
    save(store, "Bob's", won_in(1, name="Bob", **second))
    assert [saved and saved.id for saved in map(store.challenge_attempt, "123")] == [
        "done",
        "same code",
        None,
    ]


def test_a_new_name_does_not_begin_the_daily_afresh(home):
    store = store_at(home)
    save(store, first := store.todays_daily(CLASSIC).id, match := daily_attempt(DAY, 2, name=store.player)[1])
    store.rename(store.player, "Ann")
    assert store.todays_daily(CLASSIC) == (first, match)
