"""A file of version 3 opens with all that it held, and with signs that are literally true."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pegwise import Rules
from pegwise.coach.values.cards import MarkKind, Sign
from pegwise.coach.values.progress import ReviewSummary
from pegwise.store import BadExport
from pegwise.store.encoding import encode_match
from tests.store.samples import (
    run_sql,
    solo_match,
    store_at,
    visible_data,
)

TESTS = Path(__file__).parents[1]
RELEASED = TESTS / "release/v3"
_OLD_SIGNS = {"+": "tick", "x": "cross", "-": "not-here"}
ANY, EXACT = MarkKind.ANY, MarkKind.EXACT


@pytest.fixture
def released(home):
    """Put the data file of version 3.0.0 in the data folder, and return its path."""
    home.mkdir()
    return Path(shutil.copy(RELEASED / "pegwise.db", home / "pegwise.db"))


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def upgraded_card(home, game, drawn, ghosts=(), *, is_supposing=False):
    """Return what becomes of a card of format 3 with signs such as `+x-.` on the game's last guess."""
    board, secret, *guesses = game.split()
    match = solo_match(*guesses, secret=secret, rules=Rules.named(board))
    signs = [[len(guesses), hole, _OLD_SIGNS[sign]] for hole, sign in enumerate(drawn, 1) if sign != "."]
    card = {"heading": ["A card"], "reason": [], "turns": [], "rings": [], "shown": []}
    card |= {"signs": signs, "ghosts": ghosts, "is_supposing": is_supposing}
    hint = {"kind": "fact", "played": len(guesses), "cards": [card], "facts": []}
    hint |= {"guess": "", "wrong_draft": "", "wrong_note": None}
    moves = json.dumps(json.loads(encode_match(match)) | {"hints": [hint], "players": ["Ann"]})
    dump = (TESTS / "data/format-3.sql").read_text(encoding="utf-8")
    run_sql(home, f"{dump} UPDATE matches SET moves = '{moves}' WHERE id = 'noted'")
    return store_at(home).match("noted").hints[0].cards[0]


@pytest.mark.parametrize(
    ("game", "drawn", "ghosts", "signs", "ringed"),
    [
        # The blue in hole 3 was crossed, though it had earned the black mark.
        ("classic 4656 1122 4345 5353", "..xx", [], [((1, 2, 3, 4), ANY, 1)], []),
        # Hole 3 was crossed, though it is certainly exact.
        ("junior 143 313 341 343", ".+x", [], [((1, 3), ANY, 1), ((2,), ANY, 1)], []),
        ("junior 143 313 341 343", ".+x", [[2, "4"]], [((1, 3), ANY, 1), ((2,), EXACT, 1)], []),
        # One blue was ticked and the other crossed.
        ("amiga 51238 44446 44556", "xx+xx", [], [((1, 2, 5), ANY, 0), ((3, 4), ANY, 1)], []),
        ("amiga 21384 77777 13572", "---.-", [], [((1, 2, 3, 5), EXACT, 0)], []),
        ("amiga 21388 11224", "+x+x.", [], [((1, 2, 3, 4), ANY, 2)], []),
        ("classic 1345 1123", "+x..", [[1, "1"]], [((1,), EXACT, 1), ((2,), ANY, 0)], []),
        ("classic 3145 1123", "+...", [], [], [1]),
        ("classic 3451 1123", "-+x.", [], [((1,), EXACT, 0), ((3,), ANY, 0)], [2]),
    ],
)
def test_old_signs_become_true_ones_or_else_rings(home, game, drawn, ghosts, signs, ringed):
    card, turn = upgraded_card(home, game, drawn, ghosts), len(game.split()) - 2
    assert card.signs == tuple(Sign(turn, *sign) for sign in signs)
    assert card.rings == tuple((turn, hole) for hole in ringed)


def test_a_supposed_sign_takes_no_count_from_the_marks_that_it_may_contradict(home):
    card = upgraded_card(home, "classic 4656 5353", "++xx", is_supposing=True)
    assert card.signs == (Sign(1, (1, 2, 3, 4), ANY, 2, supposed=True),)


def test_each_name_becomes_a_player_and_one_whose_dailies_came_by_import_a_friend(released):
    store = store_at(released.parent)
    assert [player.name for player in store.players() if player.is_friend] == ["Mia"]
    assert (store.player.name, len(store.players()), store.take_news()) == ("Sam", 19, [])
    assert query(released, "PRAGMA user_version") == [(4,)]


@pytest.mark.parametrize("file", ["export.pegwise", "pegwise.db"])
@pytest.mark.parametrize("is_mine", [None, True, False])
def test_importing_the_same_games_in_the_old_format_adds_nothing(released, file, is_mine):
    store = store_at(released.parent)
    before = visible_data(store), store.players()
    assert not any(store.import_file((RELEASED / file).read_bytes(), is_mine))
    assert (visible_data(store), store.players()) == before


def test_an_old_export_is_still_held_to_its_checksum(home):
    export = (RELEASED / "export.pegwise").read_bytes()
    with pytest.raises(BadExport, match="damaged"):
        store_at(home).import_file(export[:-1] + b"?")


@pytest.mark.usefixtures("short_lock_timeout")
def test_a_file_that_cannot_be_written_is_read_as_if_upgraded(released):
    before = released.read_bytes()
    with closing(sqlite3.connect(released, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        locked_out = store_at(released.parent).unfinished_matches()
    assert released.read_bytes() == before
    assert any(saved.match.hints for saved in locked_out)
    assert locked_out == store_at(released.parent).unfinished_matches()


@pytest.mark.usefixtures("short_lock_timeout")
def test_a_file_with_no_game_that_cannot_be_written_has_the_same_player_each_time(released):
    run_sql(released.parent, "DELETE FROM matches")
    with closing(sqlite3.connect(released, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert store_at(released.parent).player == store_at(released.parent).player


def test_what_the_owner_has_added_to_the_file_stays(released):
    run_sql(
        released.parent, "CREATE INDEX mine ON matches (day); CREATE VIEW days AS SELECT day FROM matches"
    )
    store = store_at(released.parent)
    assert (bool(store.records()), store.take_news()) == (True, [])
    assert len(query(released, "SELECT * FROM sqlite_master WHERE name IN ('mine', 'days')")) == 2


@pytest.mark.parametrize("sign", ['[2,1,"cross"]', '[0,1,"cross"]', '[1,5,"cross"]', '[1,1,"star"]', "null"])
def test_an_old_sign_that_makes_no_sense_costs_only_its_match(home, sign):
    dump = (TESTS / "data/format-3.sql").read_text(encoding="utf-8")
    run_sql(home, dump.replace('[1,1,"cross"]', sign))
    store = store_at(home)
    assert [saved.id for saved in store.unfinished_matches()] == ["computer", "half-time", "lock"]
    assert ["damaged" in news.text for news in store.take_news()] == [True]


def test_an_old_review_stands_in_until_it_is_made_again_and_its_practice_is_kept(released, tmp_path):
    store = store_at(tmp_path / "new")
    store.import_file(old := released.read_bytes(), is_mine=True)
    store.switch_to(next(record.player for record in store.records() if store.reviews(record)))
    played, mistake = store.positions_to_practise()[0]
    record = store.record(played.match.rules, store.player)
    trend = len(store.reviews(record))
    store.mark_practised(played, mistake.turn)
    assert played in store.unreviewed_games(record, 0)
    store.save_review(played, ReviewSummary(0.0625, (mistake,)))
    store.import_file(old)
    assert played not in store.unreviewed_games(record, 0)
    assert 0.0625 in [review.summary.lost for review in store.reviews(record)]
    assert (len(store.reviews(record)), store.practised_turns(played)) == (trend, {mistake.turn})
