"""What is on file: released formats, damaged rows, and names."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from rich.cells import cell_len

from pegwise import Rules
from pegwise.store import Store, schema
from pegwise.store.tables import Tables
from tests.cli.in_process import run_command
from tests.store.samples import all_results, run_sql
from tests.support import Player, run_pegwise

DATA = Path(__file__).parents[1] / "data"
BOBS_ID = "(SELECT id FROM players WHERE name = 'Bob')"


@pytest.fixture
def format_1(home):
    run_sql(home, (DATA / "format-1.sql").read_text(encoding="utf-8"))


def test_there_is_a_fixture_for_every_format():
    assert {path.name for path in DATA.glob("format-*")} == {
        f"format-{n + 1}.sql" for n in range(schema.VERSION)
    }


def check_format_1_is_whole(home):
    player = Player(home)
    assert player.flow.board.name == "classic"
    assert player.score_table() == [("Bob", 2), ("Bob", 2), ("Zoë 李", 3)]
    assert player.score_table("4x6") == [("Ann", 1)]
    figures = {
        (each.board, each.player.name): (each.scores, each.wins, each.unranked, each.aborted, each.streak)
        for each in player.store.records()
    }
    assert figures == {
        ("amiga", "Ann"): ((3,), {3: 1}, 1, 1, 0),
        ("amiga", "Bob"): ((2, 2), {2: 2}, 0, 0, 1),
        ("amiga", "Zoë 李"): ((3,), {3: 1}, 0, 0, 0),
        ("4x6", "Ann"): ((1,), {1: 1}, 0, 0, 0),
    }
    assert Player(home).choose("Continue", "Amiga, Puzzle").view.title == "Puzzle on Amiga"
    computer = Player(home).choose("Continue", "Amiga, game 1 of 1")
    assert computer.wait().message_text.startswith("Computer (master) has cracked it in 3")
    hinted = Player(home).choose("Continue", "Amiga, guess 2 of 12")
    assert (hinted.message_text, hinted.body.turns) == ("Hint of step 1.", (("11223", (1, 2)),))
    assert hinted.guess("12344").score_table() == player.score_table()
    assert Player(home).choose("Continue", "Amiga, game 1 of 3").view.title == "Over to Bob"
    assert (player.view.alert, hinted.view.alert) == ("", "")


@pytest.mark.usefixtures("format_1")
def test_format_1_opens_whole(home):
    check_format_1_is_whole(home)


@pytest.mark.usefixtures("format_1")
def test_an_upgrade_that_fails_part_way_changes_nothing(home, monkeypatch):
    before = (home / "pegwise.db").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Tables, "put_match", lambda tables, _: tables.sql.run("NOT SQL"))
        assert all_results(Store(home)) == []
    assert (home / "pegwise.db").read_bytes() == before
    check_format_1_is_whole(home)


@pytest.mark.parametrize(
    "moves",
    ["'{'", "x'ff00'", "'[]'", "replace(moves, '11111', '99999')", "replace(moves, 'amiga', 'chess')", "7"],
)
def test_a_match_that_does_not_replay_is_reported_once_and_costs_only_itself(home, moves):
    for name in ("Ann", "Bob"):
        Player.playing(home, "amiga", "12344", name).guess("11111")
    run_sql(home, f"UPDATE matches SET moves = {moves} WHERE player = {BOBS_ID}")
    player = Player(home)
    assert "damaged" in player.view.alert
    player.choose("Player", "Ann")
    assert player.choose("Continue").view.status.startswith("Ann,")
    player.store.close()
    assert Player(home).view.alert == ""


@pytest.mark.parametrize("damage", ["games = 0", "total = 'many'", "day = 'soon'", "player = x'ff'"])
def test_a_bad_score_costs_only_its_line(home, damage):
    for name in ("Ann", "Bob"):
        Player.playing(home, "amiga", "12344", name).guess("12344")
    run_sql(home, f"UPDATE scores SET {damage} WHERE player != {BOBS_ID}")
    player = Player(home).choose("Score table")
    assert ([row[1] for row in player.body.rows], "damaged" in player.view.alert) == (["Bob"], True)
    later = Player.playing(home, "amiga", "12344", "Bob").guess("11111", "12344")
    assert later.score_table() == [("Bob", 1), ("Bob", 2)]


def test_the_eleventh_score_pushes_the_worst_off_the_table_but_not_out_of_the_record(home):
    for used in [2] * 10 + [1]:
        player = Player.playing(home, "3x2", "AAA").guess(*["BBB"] * (used - 1), "AAA")
    assert [score.total for score in player.store.score_table(Rules.named("3x2"))] == [1] + [2] * 9
    assert len(all_results(player.store)) == 11


def test_unsaved_moves_are_written_without_waiting_for_another(home):
    home.write_text("in the way")
    player = Player.playing(home, "amiga", "12344").guess("11111")
    assert player.view.alert.startswith("Nothing is being saved")
    home.unlink()
    assert player.wait().view.alert == ""
    assert len(Store(home).unfinished_matches()) == 1


def test_reading_creates_nothing(home):
    assert run_command("scores", "--json").stdout == "[]\n"
    assert not home.exists()


NAMES = [
    "[/x]",
    "'; DROP TABLE scores",
    "=1+1",
    "\x1b[2Jx",
    "a\0\u200bb",
    "🎉👩\u200d🚀",
    "Жанна",
    "李明",
    "محمد",
    'a,"b',
]
SAVED_NAMES = [*NAMES[:3], "[2Jx", "ab", *NAMES[5:]]


def test_names_stay_text_and_tables_stay_aligned(home):
    for name in NAMES:
        Player(home, secret="12344").choose("Amiga game", "One player").type(name).choose("Start").guess(
            "12344"
        )
    assert [line["name"] for line in json.loads(run_command("scores", "--json").stdout)] == SAVED_NAMES
    rows = list(csv.DictReader(io.StringIO(run_command("scores", "--csv").stdout)))
    assert list(rows[0]) == ["place", "name", "score", "games", "date"]
    assert [row["name"] for row in rows] == [*SAVED_NAMES[:2], "'=1+1", *SAVED_NAMES[3:]]
    lines = run_command("scores").stdout.splitlines()[2:]
    assert all(name in line for name, line in zip(SAVED_NAMES, lines, strict=True))
    assert len(set(map(cell_len, lines))) == 1
    assert run_pegwise("scores", PYTHONIOENCODING="ascii").returncode == 0


def two_players_and_a_connection(home):
    """Return two players of one saved game, and a connection with which to lock the first out."""
    Player.playing(home, "amiga", "12344").guess("11111")
    cut_off, other = Player(home).choose("Continue"), Player(home).choose("Continue")
    return cut_off, other, closing(sqlite3.connect(home / "pegwise.db", isolation_level=None))


@pytest.mark.usefixtures("short_lock_timeout")
def test_a_win_that_was_shown_unsaved_stands_against_a_copy_that_played_on(home):
    cut_off, other, connection = two_players_and_a_connection(home)
    with connection as db:
        db.execute("BEGIN IMMEDIATE")
        cut_off.guess("12344")
    other.guess("22222")
    cut_off.store.close()
    assert (Player(home).score_table(), Store(home).unfinished_matches()) == ([("Ann", 2)], [])


@pytest.mark.usefixtures("short_lock_timeout")
def test_unsaved_moves_that_another_copy_overtook_are_reported(home):
    cut_off, other, connection = two_players_and_a_connection(home)
    with connection as db:
        db.execute("BEGIN IMMEDIATE")
        cut_off.guess("33333")
    other.guess("22222")
    assert "Another copy" in str(cut_off.wait().body)
    assert [turn.guess for turn in cut_off.choose("Continue").guess("44444").body.turns] == ["11111", "22222"]
