"""A damaged file is set aside, what can be read is kept, and the player is told."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from pegwise.store import Store, file
from pegwise.store.formats import columns_in
from pegwise.store.keeper import Keeper
from tests.store.samples import CLASSIC, DAY, everything, fill, keep, run_sql, store_at, won_in
from tests.support import pegwise

RELEASED = Path(__file__).parents[1] / "release/v1/pegwise.db"
PAGE = 4096


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """By format: a sound file, and what it holds."""
    folder = tmp_path_factory.mktemp("whole")
    fill(store_at(folder / "2"))
    shutil.copy(RELEASED, folder / "pegwise.db")
    return {
        1: (RELEASED, everything(store_at(folder))),
        2: (folder / "2/pegwise.db", everything(store_at(folder / "2"))),
    }


def place(home, path):
    home.mkdir()
    return Path(shutil.copy(path, home / "pegwise.db"))


def after_rescue(home):
    """What is left, once it has been checked that the damage was told of, kept, and is over."""
    damaged, store = (home / "pegwise.db").read_bytes(), store_at(home)
    left = everything(store)
    [news], [aside] = store.take_news(), home.glob("pegwise-corrupt-*.db")
    assert (news.grave, str(aside) in news.text, "damaged" in news.text) == (True, True, True)
    assert (aside.read_bytes(), store.writes) == (damaged, 1)
    store = store_at(home)
    keep(store, "next", won_in(1, name="Next"))
    assert "Next" in [score.name for score in store.table(CLASSIC)]
    assert (store.trouble, store.take_news()) == ("", [])
    return left


def pages_of(data):
    return [data[at : at + PAGE] for at in range(0, len(data), PAGE)]


def lost(before, after):
    return {part for part in before if before[part] != after[part]}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE results",
        "DROP TABLE scores",
        "DROP INDEX open_matches",
        "ALTER TABLE matches RENAME moves TO other",
        "ALTER TABLE matches ADD COLUMN extra",
        "ALTER TABLE results DROP COLUMN won",
        "ALTER TABLE scores DROP COLUMN total",
        "PRAGMA user_version = 0",
    ],
)
def test_what_follows_from_the_moves_is_worked_out_again(home, whole, version, damage):
    path, before = whole[version]
    place(home, path)
    run_sql(home, damage)
    assert lost(before, after_rescue(home)) == set()


@pytest.mark.parametrize("table", columns_in(2))
def test_a_missing_table_costs_only_what_was_in_it(home, whole, table):
    costs = {
        "matches": {"matches", "unfinished", "daily", "practice", "tally"},
        "reviews": {"reviews", "practice"},
    } | {name: {name} for name in ("settings", "lessons", "assistant")}
    path, before = whole[2]
    place(home, path)
    run_sql(home, f"DROP TABLE {table}")
    assert lost(before, after_rescue(home)) == costs.get(table, set())


@pytest.mark.parametrize("damage", ["a page in the middle", "the end"])
def test_the_games_round_a_broken_page_are_rescued(home, damage):
    def play(tables):
        tables.put_settings({"name": "Ann"})
        for number in range(60):
            tables.save(f"{number}", won_in(3), DAY, now=0)

    Keeper(home).write_now(play)
    pages = pages_of((home / "pegwise.db").read_bytes())
    with_games = [at for at, page in enumerate(pages) if b'"secret"' in page[PAGE // 2 :]]
    if damage == "the end":
        del pages[with_games[-1] :]
    else:
        pages[with_games[2]] = Random(1).randbytes(PAGE)
    (home / "pegwise.db").write_bytes(b"".join(pages))
    left = after_rescue(home)
    assert 45 <= sum(match is not None for match in left["matches"].values()) < 60
    assert left["settings"] == {"name": "Ann"}


def test_a_rescue_that_fails_leaves_the_file_as_it_was(home, whole, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    path = place(home, whole[2][0])
    run_sql(home, "DROP TABLE results")
    before, store = path.read_bytes(), store_at(home)
    with monkeypatch.context() as patch:
        patch.setattr(file, "rescue", no_room)
        assert (store.records(), store.trouble) == ([], "the disk is full")
    assert (path.read_bytes(), list(home.glob("pegwise-corrupt-*"))) == (before, [])
    assert store.records() == whole[2][1]["records"]


def test_play_goes_on_in_memory_while_a_corrupt_file_cannot_be_set_aside(home, whole):
    path = place(home, whole[2][0])
    data = path.read_bytes()
    path.write_bytes(b"".join(bytes(PAGE) if b'"secret"' in page else page for page in pages_of(data)))
    (home / "pegwise.db-lock").mkdir()
    store = store_at(home)
    keep(store, "next", won_in(1, name="Next"))
    assert (store.has_unsaved, store.match("next")) == (True, won_in(1, name="Next"))
    assert store.trouble


def test_a_command_says_that_it_has_rescued_the_file_and_answers(home):
    place(home, RELEASED)
    run_sql(home, "DROP TABLE scores")
    done = pegwise("scores", "--json")
    assert (done.returncode, len(json.loads(done.stdout))) == (0, 3)
    assert done.stderr.startswith("pegwise: The saved data was damaged. 23 games could be rescued.")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", ["score = NULL", "score = 'x'", "day = 'soon'"])
def test_a_won_game_that_has_lost_its_score_gets_it_back_from_its_moves(home, whole, version, damage):
    path, before = whole[version]
    place(home, path)
    run_sql(home, f"UPDATE results SET {damage} WHERE won")
    assert lost(before, everything(store_at(home))) == set()


def test_a_won_game_with_neither_score_nor_moves_is_reported(home):
    path = place(home, RELEASED)
    run_sql(home, "UPDATE results SET score = NULL WHERE rowid = 1")
    run_sql(home, "UPDATE matches SET moves = '' WHERE id IN (SELECT match_id FROM results WHERE rowid = 1)")
    store = Store(home)
    assert "Zoë" not in [record.name for record in store.records()]
    assert ["damaged" in news.text for news in store.take_news()] == [True]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT count(*) FROM results WHERE score ISNULL AND won").fetchall() == [(1,)]
