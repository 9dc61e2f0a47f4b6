"""A file that is wrong, damaged or made to do harm gets one line, and changes nothing."""

import sqlite3
import tempfile
from contextlib import closing
from random import Random

import pytest

from pegwise.core.match import Match, Origin
from pegwise.store import BadExport, exports, schema
from pegwise.store.encoding import encode_match
from tests.sizes import sized
from tests.store.samples import (
    ANN,
    BOB,
    CLASSIC,
    DAY,
    fill_store,
    run_sql,
    save,
    solo_match,
    store_at,
    visible_data,
    won_in,
)

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i FROM n WHERE i < 0"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return fill_store(store_at(tmp_path_factory.mktemp("sender"))).export()


@pytest.fixture
def store(home):
    store = store_at(home)
    save(store, "mine", won_in(4, name="Me"))
    return store


@pytest.fixture
def refusal(store, home):
    """Return a function that imports a file, checks that it is refused harmlessly, and returns why."""

    def import_and_expect_refusal(data):
        before = (home / "pegwise.db").read_bytes()
        with pytest.raises(BadExport) as error:
            store.import_file(data)
        assert ((home / "pegwise.db").read_bytes(), store.trouble) == (before, "")
        return str(error.value)

    return import_and_expect_refusal


def with_sql_applied(data, script):
    """Return an export after an SQL script has changed it. It has no checksum, as a data file has none."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data[: len(data) // 512 * 512])
        db.executescript(script)
        return db.serialize()


def sql_to_edit_moves(match_id, old, new):
    return f"UPDATE matches SET moves = replace(moves, '{old}', '{new}') WHERE id LIKE '{match_id}'"


@pytest.mark.parametrize("data", [b"", b"1122 1 0\n", b"SQLite format 3\0", b"\x89PNG" * 99])
def test_a_file_of_another_kind_is_refused(refusal, data):
    assert "not Pegwise's" in refusal(data)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA application_id = 7", "not Pegwise's"),
        (f"PRAGMA user_version = {schema.VERSION + 1}", "newer Pegwise"),
        ("PRAGMA user_version = 1", "damaged"),
        ("PRAGMA user_version = 0", "damaged"),
        ("DROP TABLE scores", "damaged"),
        ("CREATE VIEW harmless AS SELECT 1", "damaged"),
        ("ALTER TABLE matches RENAME moves TO other", "damaged"),
        (f"DROP TABLE settings; CREATE VIEW settings (name, value) AS {ENDLESS}", "damaged"),
        (f"CREATE TRIGGER trap BEFORE DELETE ON results BEGIN {ENDLESS}; END", "damaged"),
        ("UPDATE matches SET moves = printf('%.100000c', '[') WHERE id = 'won'", "damaged"),
        ("UPDATE matches SET id = char(27) || '[2J' WHERE id = 'won'", "damaged"),
        ("UPDATE matches SET shared_id = 'daily/classic/2026-03-30' WHERE id = 'won'", "damaged"),
        ("UPDATE matches SET shared_id = 'a second try' WHERE id LIKE 'daily%'", "damaged"),
        ("UPDATE matches SET history = replace(history, '1.25', '9e999')", "damaged"),
        ("DELETE FROM players WHERE name = 'Bob'", "damaged"),
        ("UPDATE players SET joined_to = id", "damaged"),
        ("UPDATE players SET name = printf('%.21c', 'x')", "damaged"),
        ("INSERT INTO challenges SELECT id, id, 'one', '[]' FROM players", "damaged"),
        ("UPDATE assistant SET game = replace(game, '1122', '9999')", "damaged"),
        (sql_to_edit_moves("won", '"1111"', '"3632"'), "damaged"),
        (sql_to_edit_moves("won", '"secret":"3632"', '"secret":null'), "damaged"),
        (sql_to_edit_moves("won", '"level":null', '"level":"club"'), "damaged"),
        (sql_to_edit_moves("noted", '["5",false,2]', '["5",false,9]'), "damaged"),
        (sql_to_edit_moves("daily%", '"secret":"', '"secret":"6666","was":"'), "damaged"),
    ],
)
def test_an_export_that_has_been_tampered_with_is_refused(refusal, export, script, cause):
    assert cause in refusal(with_sql_applied(export, script))


@pytest.mark.parametrize(
    ("sound", "senseless"),
    [
        ('"played":1', '"played":2'),
        ('"turns":[1]', '"turns":[2]'),
        ('"rings":[[1,2]]', '"rings":[[2,2]]'),
        ("[1,[3,4],", "[2,[3,4],"),
        ("[1,[1,2],", "[1,[],"),
        ("[1,[3,4],", "[1,[3,3],"),
        ("[1,[3,4],", "[1,[3,5],"),
        ('"exact",1,', '"exact",3,'),
        ('"exact",1,', '"tick",1,'),
        ('["1","23"]', "[]"),
        ('["1","23"]', '["1",""]'),
        ('["1","23"]', '["1","29"]'),
        pytest.param('["1","23"]', f'["{"2" * 99}"]', id="a peg with too many faces"),
        pytest.param('"picture":[[', '"picture":[' + '[["1"],[],false],' * 999 + "[", id="a huge picture"),
        ('"pegs":"1"', '"pegs":""'),
    ],
)
def test_a_hint_that_makes_no_sense_is_refused(refusal, export, sound, senseless):
    assert "damaged" in refusal(with_sql_applied(export, sql_to_edit_moves("noted", sound, senseless)))


def test_an_export_that_is_cut_short_or_too_large_is_refused(refusal, export, monkeypatch):
    for length in (100, 4096, len(export) // 2, len(export) - 4096):
        assert "damaged" in refusal(export[:length])
    monkeypatch.setattr(exports, "LARGEST_EXPORT", len(export) - 1)
    assert "the most that Pegwise imports" in refusal(export)


def test_results_and_scores_are_worked_out_again(export, tmp_path):
    lies = f"""UPDATE scores SET total = 1, player = 'Cheat'; UPDATE results SET score = 1;
        UPDATE matches SET solved = 'easy', state = 'continued', daily = NULL;
        INSERT INTO scores VALUES ('challenge', 0, 'Cheat', 1, 1, '2026-01-01', 'classic', 0, 0, 0);
        {sql_to_edit_moves("noted", '"hinted":[0]', '"hinted":[]')}; ANALYZE"""
    from_lies, from_truth = store_at(tmp_path / "lies"), store_at(tmp_path / "truth")
    from_lies.import_file(with_sql_applied(export, lies))
    from_truth.import_file(export)
    assert visible_data(from_lies) == visible_data(from_truth)
    assert from_lies.todays_daily(CLASSIC).match.finished


def test_an_export_from_the_end_of_time_leaves_room_for_more_games(store, export):
    store.import_file(with_sql_applied(export, f"UPDATE matches SET saved_at = {2**62 - 1}"))
    for match_id in ("c", "b", "a"):
        save(store, match_id, won_in(2, name="Me"))
    assert (store.last_finished_game().match_id, store.take_news()) == ("a", [])


def test_a_changed_byte_is_refused_wherever_it_is(refusal, export):
    random = Random(1)
    for offset in [
        *range(100),
        *random.sample(range(len(export)), 200),
        *range(len(export) - 33, len(export)),
    ]:
        data = bytearray(export)
        data[offset] ^= 1 << random.randrange(8)
        refusal(bytes(data))
    refusal(export[:5000] + export[5001:])
    refusal(export + b"\n")


def test_a_data_file_in_wal_mode_is_sound(store, tmp_path):
    fill_store(store_at(tmp_path))
    run_sql(tmp_path, "PRAGMA page_size = 1024; VACUUM; PRAGMA journal_mode = WAL")
    assert store.import_file((tmp_path / "pegwise.db").read_bytes()).friends_games == 12


def test_a_temporary_folder_that_cannot_be_written_gets_one_line(
    store, refusal, export, monkeypatch, tmp_path
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert "temporary file" in refusal(export)
    with pytest.raises(BadExport, match="temporary file"):
        store.export()


def test_export_makes_no_file_that_is_empty_or_too_large_to_import(store, tmp_path, monkeypatch):
    unplayed = store_at(tmp_path)
    unplayed.save_settings(look="dark")
    with pytest.raises(BadExport, match="nothing to export"):
        unplayed.export()
    monkeypatch.setattr(exports, "LARGEST_EXPORT", len(store.export()) - 1)
    with pytest.raises(BadExport, match=r"Nothing was exported: .* the most that Pegwise imports"):
        store.export()


def test_random_damage_to_a_data_file_is_refused_or_leaves_sound_data(store, export):
    export = with_sql_applied(export, "VACUUM")
    random, tries, refused = Random(1), sized(quick=40, soak=150), 0
    used = [offset for offset, byte in enumerate(export) if byte]
    for _ in range(tries):
        data = bytearray(export)
        data[random.choice(used)] = random.randrange(256)
        try:
            store.import_file(bytes(data))
        except BadExport:
            refused += 1
    visible_data(store)
    assert (refused > tries / 2, store.trouble, store.take_news()) == (True, "", [])


def test_a_data_folder_that_is_a_file_says_so_and_neither_imports_nor_exports(home, export):
    home.write_text("in the way")
    store = store_at(home)
    with pytest.raises(BadExport, match=r"Nothing was imported\. .* is a file"):
        store.import_file(export)
    with pytest.raises(BadExport, match=r"Nothing was exported\. .* is a file"):
        store.export()


def test_a_store_that_cannot_be_used_says_so_and_neither_imports_nor_exports(home, export):
    home.mkdir(exist_ok=True)
    (home / "pegwise.db").write_bytes(with_sql_applied(export, "PRAGMA user_version = 99"))
    store = store_at(home)
    with pytest.raises(BadExport, match=r"Nothing was imported\. .* newer Pegwise"):
        store.import_file(export)
    with pytest.raises(BadExport, match=r"Nothing was exported\. .* newer Pegwise"):
        store.export()


@pytest.mark.parametrize(
    "match",
    [
        Match(CLASSIC, (ANN, BOB), Origin.PUZZLE),
        Match(CLASSIC, (ANN, BOB), Origin.DAILY_REPLAY, day=DAY),
        solo_match("1111", origin=Origin.PLAYERS),
        solo_match("1111", origin=Origin.DAILY_REPLAY),
        solo_match("1111", day=DAY),
    ],
)
def test_a_match_of_no_kind_that_can_be_played_is_refused(refusal, store, match):
    opponent = "player" if match.players[1:] else "NULL"
    script = f"UPDATE matches SET moves = '{encode_match(match)}', state = 'open', opponent = {opponent}"
    assert "damaged" in refusal(with_sql_applied(store.export(), script))
