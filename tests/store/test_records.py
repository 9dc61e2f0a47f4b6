"""The running totals agree with counting afresh, and cost no more work as the history grows."""

from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from pegwise.core.match import Difficulty, Match, Origin, Played
from pegwise.store import file, formats
from pegwise.store.keeper import Keeper
from pegwise.store.streaks import ANYONE, Streaks
from pegwise.store.tables import Tables
from tests.store.recount import records
from tests.store.samples import CLASSIC, DAY, HINT, SUMMARY, daily, keep, solo, store_at, won_in


def write_history(folder, rounds):
    random = Random(1)

    def write(tables):
        tables.save("long ago", won_in(7, name="Cy"), DAY - timedelta(rounds), 0)
        for number in range(rounds):
            name, day = ("Ann", "Bob")[number % 2], DAY - timedelta(rounds - 1 - number)
            kinds = {
                "won": won_in(random.randint(3, 6), name=name),
                "lost": solo(*["1111"] * 10, name=name),
                "hinted": solo("1111", name=name).with_hint(HINT).with_guess("3632"),
                "aborted": solo("1111", name=name).abort(),
                "open": solo("1111", name=name),
                "puzzle": won_in(2, origin=Origin.PUZZLE, difficulty=Difficulty.EASY),
            }
            for match_id, match in [
                *((f"{key}{number}", each) for key, each in kinds.items()),
                daily(day, 3),
            ]:
                tables.save(match_id, match, day, 0)
            tables.reviews.keep(Played(kinds["won"], 0, f"won{number}"), SUMMARY)

    Keeper(folder).write_now(write)
    return store_at(folder)


@pytest.fixture(scope="module")
def histories(tmp_path_factory):
    return [write_history(tmp_path_factory.mktemp("history"), rounds) for rounds in (44, 220)]


def test_the_records_are_those_that_every_result_adds_up_to(histories):
    store = histories[0]
    assert store.records() == store.records(CLASSIC) == records(store.results(), DAY)
    assert [(record.name, record.played, record.streak) for record in store.records()] == [
        ("Ann", 88, 44),
        ("Bob", 44, 0),
        ("Cy", 1, 0),
    ]


def test_an_aborted_match_counts_once_for_each_player(home):
    match = Match(CLASSIC, ("Ann", "Bob"), Origin.PLAYERS, length=3)
    for _ in range(4):
        match = match.with_secret("1234").with_guess("1234")
    keep(store_at(home), "long", match.abort())
    assert [(each.aborted, each.finished, each.played) for each in store_at(home).records()] == [
        (1, 2, 0)
    ] * 2


def test_a_change_of_name_does_not_bring_back_a_removed_line(home):
    store = store_at(home)
    keep(store, "one", won_in(3))
    store.remove_score(CLASSIC, store.table(CLASSIC)[0])
    keep(store, "one", won_in(3, name="Bob"))
    assert (store.table(CLASSIC), [record.name for record in store.records()]) == ([], ["Bob"])


def test_pages_of_finished_games_cover_them_all_once(histories):
    store = histories[0]
    record = store.records()[1]
    pages = [store.finished_games(record, 10, skip) for skip in range(0, record.finished, 10)]
    finished = [result for result in store.results() if result.score and result.name == record.name]
    assert [result for page in pages for result in page] == finished[::-1]


@pytest.mark.parametrize(
    "look_up",
    [
        lambda store: store.unfinished(2),
        lambda store: store.daily(CLASSIC),
        lambda store: store.last_finished(),
        lambda store: store.last_finished(CLASSIC),
        lambda store: store.tally(),
        lambda store: store.to_practise(),
        lambda store: store.table(CLASSIC),
        lambda store: store.records(),
        lambda store: store.finished_games(store.records()[1], 20),
        lambda store: store.reviews(store.records()[1], 20),
        lambda store: keep(store, "open0", won_in(2, origin=Origin.GIVEN).abort()),
    ],
)
def test_five_times_the_games_take_no_more_steps_of_sql(histories, look_up, monkeypatch):
    def counting(*arguments):
        db = formats.connect(*arguments)
        db.set_progress_handler(lambda: steps.append(1), 10)
        return db

    monkeypatch.setattr(file, "connect", counting)
    taken = []
    for store in histories:
        steps = []
        look_up(store)
        taken.append(len(steps))
    assert 0 < taken[1] <= taken[0] * 1.1


def test_the_titles_streak_is_the_devices_and_waits_for_today(home):
    store = store_at(home)
    for ago, name in ((4, "Ann"), (2, "Ann"), (1, "Bob")):
        keep(store, *daily(DAY - timedelta(ago), 3, name=name))
    assert (store.daily(CLASSIC).streak, [record.streak for record in store.records()]) == (2, [1, 0])
    assert store_at(home, DAY + timedelta(1)).daily(CLASSIC).streak == 0
    match_id, begun = daily(DAY, 1, won=False)
    keep(store, match_id, begun)
    assert store.daily(CLASSIC).streak == 2
    keep(store, match_id, begun.abort())
    assert (store.daily(CLASSIC).streak, [record.streak for record in store.records()]) == (0, [0, 1])


def test_runs_of_days_join_and_split_in_any_order():
    random, cracked = Random(1), set()
    with closing(formats.new_database()) as db:
        streaks = Streaks(Tables(db).sql, "classic", ANYONE)
        for _ in range(300):
            ago, adding = random.randrange(8), random.random() < 0.7
            (streaks.add if adding else streaks.remove)(DAY - timedelta(ago))
            (cracked.add if adding else cracked.discard)(ago)
            assert streaks.length(DAY, tried_today=True) == min(set(range(9)) - cracked)
