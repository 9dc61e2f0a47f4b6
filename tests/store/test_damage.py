"""A damaged file is set aside, what can be read is kept, and the player is told."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

import pytest

from pegwise.store import Store, data_file
from pegwise.store.write_queue import WriteQueue
from tests.cli.in_process import run_command
from tests.sizes import sized
from tests.store.samples import (
    CLASSIC,
    DAY,
    fill_store,
    run_sql,
    save,
    store_at,
    visible_data,
    won_in,
)

RELEASES = Path(__file__).parents[1] / "release"
RELEASED = RELEASES / "v1/pegwise.db"
PAGE = 4096


@pytest.fixture(scope="module")
def sound_files(tmp_path_factory):
    """Return, for each format, the path of a sound file and what that file holds."""
    folder = tmp_path_factory.mktemp("sound_files")
    found = {4: (folder / "pegwise.db", visible_data(fill_store(store_at(folder))))}
    for version in (1, 2, 3):
        copy_in(folder / f"{version}", path := RELEASES / f"v{version}/pegwise.db")
        found[version] = path, visible_data(store_at(folder / f"{version}"))
    return found


def copy_in(home, path):
    home.mkdir()
    return Path(shutil.copy(path, home / "pegwise.db"))


def check_rescue(home):
    """Open a damaged file, check that it is reported, kept and replaced, and return what was rescued."""
    damaged, store = (home / "pegwise.db").read_bytes(), store_at(home)
    left = visible_data(store)
    [news], [aside] = store.take_news(), home.glob("pegwise-corrupt-*.db")
    assert (news.is_serious, str(aside) in news.text, "damaged" in news.text) == (True, True, True)
    assert (aside.read_bytes(), store.write_count) == (damaged, 1)
    store = store_at(home)
    save(store, "next", won_in(1, name="Next"))
    assert "Next" in [score.player.name for score in store.score_table(CLASSIC)]
    assert (store.trouble, store.take_news()) == ("", [])
    return left


def pages_of(data):
    return [data[start : start + PAGE] for start in range(0, len(data), PAGE)]


def changed_parts(before, after):
    return {part for part in before if before[part] != after[part]}


DAMAGE = [
    "DROP TABLE results",
    "DROP INDEX open_matches",
    "ALTER TABLE matches ADD COLUMN extra",
    "ALTER TABLE results DROP COLUMN score",
    "PRAGMA user_version = 0",
]


@pytest.mark.parametrize(
    ("version", "damage"),
    sized(quick=list(zip([1, 3, 4, 2, 3], DAMAGE, strict=True)), soak=list(product([1, 2, 3, 4], DAMAGE))),
)
def test_what_follows_from_the_moves_is_worked_out_again(home, sound_files, version, damage):
    path, before = sound_files[version]
    copy_in(home, path)
    run_sql(home, damage)
    assert changed_parts(before, check_rescue(home)) == set()


@pytest.mark.parametrize("table", ["matches", "results", "scores", "lessons", "settings", "assistant"])
def test_a_missing_table_costs_only_what_was_in_it(home, sound_files, table):
    costs = {
        "matches": set(sound_files[4][1]) - {"settings", "lessons", "assistant", "practice"},
    } | {name: {name} for name in ("settings", "lessons", "assistant")}
    path, before = sound_files[4]
    copy_in(home, path)
    run_sql(home, f"DROP TABLE {table}")
    assert changed_parts(before, check_rescue(home)) == costs.get(table, set())


@pytest.mark.parametrize("damage", ["a page in the middle", "the end"])
def test_the_games_round_a_broken_page_are_rescued(home, damage):
    def play(tables):
        tables.settings.put({"look": "dark"})
        for number in range(60):
            tables.save(f"{number}", won_in(3), DAY, now=0)

    WriteQueue(home).write_now(play)
    pages = pages_of((home / "pegwise.db").read_bytes())
    with_games = [number for number, page in enumerate(pages) if b'"secret"' in page[PAGE // 2 :]]
    if damage == "the end":
        del pages[with_games[-1] :]
    else:
        pages[with_games[len(with_games) // 2]] = Random(1).randbytes(PAGE)
    (home / "pegwise.db").write_bytes(b"".join(pages))
    left = check_rescue(home)
    assert 45 <= sum(match is not None for match, *_ in left["matches"]) < 60
    assert left["settings"] == {"look": "dark"}


def test_players_whose_table_is_lost_keep_their_games_without_their_names(home, sound_files):
    path, before = sound_files[4]
    copy_in(home, path)
    run_sql(home, "DROP TABLE players")
    assert [record[2:] for record in check_rescue(home)["records"]] == [
        record[2:] for record in before["records"]
    ]


def test_a_rescue_that_fails_leaves_the_file_as_it_was(home, sound_files, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    path = copy_in(home, sound_files[4][0])
    run_sql(home, "DROP TABLE results")
    before, store = path.read_bytes(), store_at(home)
    with monkeypatch.context() as patch:
        patch.setattr(data_file, "rescue", no_room)
        assert (store.records(), store.trouble) == ([], "The disk is full.")
    assert (path.read_bytes(), list(home.glob("pegwise-corrupt-*"))) == (before, [])
    assert visible_data(store) == sound_files[4][1]


def test_play_goes_on_in_memory_while_a_corrupt_file_cannot_be_set_aside(home, sound_files):
    path = copy_in(home, sound_files[4][0])
    data = path.read_bytes()
    path.write_bytes(b"".join(bytes(PAGE) if b'"secret"' in page else page for page in pages_of(data)))
    (home / "pegwise.db-lock").mkdir()
    store = store_at(home)
    save(store, "next", won_in(1, name="Next"))
    assert (store.has_unsaved_changes, store.match("next")) == (True, won_in(1, name="Next"))
    assert store.trouble


def test_a_command_says_that_it_has_rescued_the_file_and_answers(home):
    copy_in(home, RELEASED)
    run_sql(home, "DROP TABLE scores")
    done = run_command("scores", "--json")
    assert (done.returncode, len(json.loads(done.stdout))) == (0, 3)
    assert done.stderr.startswith("pegwise: The saved data was damaged. 23 games could be rescued.")


@pytest.mark.parametrize("damage", ["score = NULL", "score = 'x'", "day = 'soon'", "standing = 7"])
def test_a_result_that_makes_no_sense_is_reported_and_costs_only_itself(home, sound_files, damage):
    copy_in(home, sound_files[4][0])
    run_sql(home, f"UPDATE results SET {damage} WHERE match_id = 'won'")
    store = store_at(home)
    assert visible_data(store)["records"][:2] == sound_files[4][1]["records"][:2]
    assert ["damaged" in news.text for news in store.take_news()] == [True]


def test_an_old_match_that_does_not_replay_is_reported_and_its_moves_are_kept(home):
    path = copy_in(home, RELEASED)
    run_sql(home, "UPDATE matches SET moves = '{' WHERE id IN (SELECT match_id FROM results WHERE rowid = 1)")
    store = Store(home)
    assert "Zoë" not in [record.player.name for record in store.records()]
    assert ["damaged" in news.text for news in store.take_news()] == [True]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT state FROM matches WHERE moves = '{'").fetchall() == [("damaged",)]


def test_a_file_cut_to_nothing_is_no_silent_fresh_start(home, sound_files):
    copy_in(home, sound_files[4][0]).write_bytes(b"")
    assert check_rescue(home)["matches"] == []
