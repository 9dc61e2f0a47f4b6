"""A damaged file is set aside, what can be read is kept, and the player is told."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from pegwise.store import Store, connection
from pegwise.store.keeper import Keeper
from tests.store.samples import CLASSIC, DAY, everything, fill, keep, run_sql, store_at, won_in
from tests.support import pegwise

RELEASES = Path(__file__).parents[1] / "release"
RELEASED = RELEASES / "v1/pegwise.db"
PAGE = 4096


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """By format: a sound file, and what it holds."""
    folder = tmp_path_factory.mktemp("whole")
    found = {3: (folder / "pegwise.db", everything(fill(store_at(folder))))}
    for version in (1, 2):
        place(folder / f"{version}", path := RELEASES / f"v{version}/pegwise.db")
        found[version] = path, everything(store_at(folder / f"{version}"))
    return found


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


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE results",
        "DROP INDEX open_matches",
        "ALTER TABLE matches ADD COLUMN extra",
        "ALTER TABLE results DROP COLUMN score",
        "PRAGMA user_version = 0",
    ],
)
def test_what_follows_from_the_moves_is_worked_out_again(home, whole, version, damage):
    path, before = whole[version]
    place(home, path)
    run_sql(home, damage)
    assert lost(before, after_rescue(home)) == set()


@pytest.mark.parametrize("table", ["matches", "results", "scores", "lessons", "settings", "assistant"])
def test_a_missing_table_costs_only_what_was_in_it(home, whole, table):
    costs = {
        "matches": set(whole[3][1]) - {"settings", "lessons", "assistant"},
    } | {name: {name} for name in ("settings", "lessons", "assistant")}
    path, before = whole[3]
    place(home, path)
    run_sql(home, f"DROP TABLE {table}")
    assert lost(before, after_rescue(home)) == costs.get(table, set())


@pytest.mark.parametrize("damage", ["a page in the middle", "the end"])
def test_the_games_round_a_broken_page_are_rescued(home, damage):
    def play(tables):
        tables.settings.put({"name": "Ann"})
        for number in range(60):
            tables.save(f"{number}", won_in(3), DAY, now=0)

    Keeper(home).write_now(play)
    pages = pages_of((home / "pegwise.db").read_bytes())
    with_games = [at for at, page in enumerate(pages) if b'"secret"' in page[PAGE // 2 :]]
    if damage == "the end":
        del pages[with_games[-1] :]
    else:
        pages[with_games[len(with_games) // 2]] = Random(1).randbytes(PAGE)
    (home / "pegwise.db").write_bytes(b"".join(pages))
    left = after_rescue(home)
    assert 45 <= sum(match is not None for match, *_ in left["matches"]) < 60
    assert left["settings"] == {"name": "Ann"}


def test_a_rescue_that_fails_leaves_the_file_as_it_was(home, whole, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    path = place(home, whole[3][0])
    run_sql(home, "DROP TABLE results")
    before, store = path.read_bytes(), store_at(home)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "rescue", no_room)
        assert (store.records(), store.trouble) == ([], "the disk is full")
    assert (path.read_bytes(), list(home.glob("pegwise-corrupt-*"))) == (before, [])
    assert store.records() == whole[3][1]["records"]


def test_play_goes_on_in_memory_while_a_corrupt_file_cannot_be_set_aside(home, whole):
    path = place(home, whole[3][0])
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


@pytest.mark.parametrize("damage", ["score = NULL", "score = 'x'", "day = 'soon'", "standing = 7"])
def test_a_result_that_makes_no_sense_is_reported_and_costs_only_itself(home, whole, damage):
    place(home, whole[3][0])
    run_sql(home, f"UPDATE results SET {damage} WHERE match_id = 'won'")
    store = store_at(home)
    assert everything(store)["records"][:2] == whole[3][1]["records"][:2]
    assert ["damaged" in news.text for news in store.take_news()] == [True]


def test_an_old_match_that_does_not_replay_is_reported_and_its_moves_are_kept(home):
    path = place(home, RELEASED)
    run_sql(home, "UPDATE matches SET moves = '{' WHERE id IN (SELECT match_id FROM results WHERE rowid = 1)")
    store = Store(home)
    assert "Zoë" not in [record.name for record in store.records()]
    assert ["damaged" in news.text for news in store.take_news()] == [True]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT state FROM matches WHERE moves = '{'").fetchall() == [("damaged",)]


def test_a_file_cut_to_nothing_is_no_silent_fresh_start(home, whole):
    place(home, whole[3][0]).write_bytes(b"")
    assert after_rescue(home)["matches"] == []
