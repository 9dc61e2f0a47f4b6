"""Each thing that the store keeps comes back as it went in, on file or while it waits to be written."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pegwise.coach.answers.hints import next_hint
from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign
from pegwise.coach.values.hints import Hint
from pegwise.coach.values.progress import LessonPart, Mistake, ReviewSummary
from pegwise.coach.values.questions import AskHint
from pegwise.coach.values.steps import Technique
from pegwise.core.match import Difficulty, Level, Match, Origin, PlayedGame
from pegwise.core.notebook import Note, Notebook
from pegwise.core.players import computer_player
from pegwise.core.rules import code_at
from pegwise.store import schema
from pegwise.store.data_file import DataFile
from pegwise.store.encoding import decode_match, encode_match
from pegwise.store.matches import decode_history
from tests.coach.reasoning.checks import random_position
from tests.sizes import sized
from tests.store.samples import (
    ANN,
    ASSISTED,
    BOB,
    CLASSIC,
    DAY,
    HINT,
    SUMMARY,
    fill_store,
    matches_of_every_kind,
    run_sql,
    save,
    solo_match,
    store_at,
    visible_data,
    with_guesses,
    with_labels_for_players,
    won_in,
)

TESTS = Path(__file__).parents[1]


@pytest.fixture
def released(home):
    """Put the data file of version 1.0.0 in the data folder, and return its path."""
    home.mkdir()
    return Path(shutil.copy(TESTS / "release/v1/pegwise.db", home / "pegwise.db"))


def check_holds_every_kind(store, hint=HINT):
    matches = matches_of_every_kind() | {"noted": matches_of_every_kind()["noted"]._replace(hints=(hint,))}
    found = {match_id: store.match(match_id)._replace(challenge="") for match_id in matches}
    assert with_labels_for_players(found) == with_labels_for_players(matches)
    assert [saved.id for saved in store.unfinished_matches()] == ["computer", "half-time", "lock", "noted"]
    assert [(score.player.name, score.total) for score in store.score_table(CLASSIC)] == [
        ("Ann", 1),
        ("Zoë 李", 3),
        ("Ann", 4),
    ]
    assert [(each.player.name, each.played, each.unranked, each.aborted) for each in store.records()] == [
        ("Ann", 2, 2, 1),
        ("Bob", 1, 0, 0),
        ("Zoë 李", 1, 0, 0),
    ]
    assert store.solved_puzzle_counts() == dict.fromkeys(Difficulty, 0) | {Difficulty.HARD: 1}
    assert store.reviews(store.records()[2]) == [(DAY, SUMMARY.with_practised_turns({1}), 3)]
    assert store.practised_turns(PlayedGame(store.match("won"), 0, "won")) == {1}
    assert (store.finished_lesson_parts(), store.assisted_game()) == ({LessonPart("no-marks", 2)}, ASSISTED)
    assert (store.streaks(), store.player.name, store.take_news()) == ((1, 1), "Ann", [])


def test_everything_survives_a_restart(home):
    fill_store(store_at(home))
    check_holds_every_kind(store_at(home))


_CARD_OF_FORMAT_3 = HINT.cards[0]._replace(
    signs=(), rings=((1, 2), (1, 1)), picture=(), earlier="", supposed=()
)
HINTS_IN_DUMPS = {
    2: Hint(HINT.kind, 1, (Card("", "No red.", (1,), rings=((1, 2),)),)),
    3: HINT._replace(cards=(_CARD_OF_FORMAT_3,), background=()),
    4: HINT,
}


@pytest.mark.parametrize("version", HINTS_IN_DUMPS)
def test_a_dump_of_each_later_format_opens_whole(home, version):
    run_sql(home, (TESTS / f"data/format-{version}.sql").read_text(encoding="utf-8"))
    check_holds_every_kind(store_at(home), HINTS_IN_DUMPS[version])


def test_every_key_of_a_format_4_history_is_read():
    stored = """{"helped": [0], "helped_at": 7, "ended_as_replay": true, "off_table": [0], "upgraded": true,
        "reviews": [[0, [1.5, []]]], "outdated_reviews": [0], "practised": [[0, 1]]}"""
    history = decode_history(won_in(3), stored)
    assert all(history)
    assert (history.hinted_at, history.reviews[0].lost, history.practised) == (7, 1.5, {(0, 1)})


def test_what_cannot_be_written_is_read_from_memory_and_written_later(home):
    home.write_text("in the way")
    store = fill_store(store_at(home))
    check_holds_every_kind(store)
    assert (store.has_unsaved_changes, store.write_count) == (True, 0)
    home.unlink()
    store.retry_writes()
    assert (store.has_unsaved_changes, store.trouble, store.write_count) == (False, "", 1)
    check_holds_every_kind(store_at(home))


def test_reading_writes_nothing_even_when_a_match_is_damaged(home):
    fill_store(store_at(home))
    run_sql(home, "UPDATE matches SET moves = '{' WHERE id = 'computer'")
    before, store = (home / "pegwise.db").read_bytes(), store_at(home)
    assert [saved.id for saved in store.unfinished_matches(2)] == ["half-time", "lock"]
    visible_data(store)
    assert ((home / "pegwise.db").read_bytes(), store.write_count, len(store.take_news())) == (before, 0, 1)


def test_a_browser_sees_each_write_and_can_report_its_own_trouble(home):
    store = store_at(home)
    store.save_settings(look="dark")
    store.save_settings(look="dark")
    store.storage_trouble = "The browser's storage is full."
    save(store, "one", solo_match("1122"))
    store.unfinished_matches()
    assert (store.write_count, store.trouble) == (2, "The browser's storage is full.")


def test_each_code_starts_with_an_empty_notebook():
    match = Match(CLASSIC, (ANN, BOB), Origin.PLAYERS).with_secret("1234").with_guess("5566")
    assert match.notebook.notes == {Note("5", False), Note("6", False)}
    assert match.with_guess("1234").with_secret("4321").notebook == Notebook()


def test_a_note_taken_back_stays_taken_back_and_notes_leave_a_game_ranked(home):
    match = solo_match("1144").with_notebook(Notebook()).with_guess("5555")
    save(store_at(home), "one", match)
    assert store_at(home).match("one").notebook.notes == {Note("5", False)}
    save(store_at(home), "one", match.with_guess("3632"))
    assert len(store_at(home).score_table(CLASSIC)) == 1


def test_a_hint_that_reading_tidies_is_not_taken_for_another_copys_move(home):
    store, match = (
        store_at(home),
        solo_match("1122").with_hint(HINT._replace(cards=(Card("", "One.\nTwo.\x1b"),))),
    )
    save(store, "one", match)
    store.save("one", match, match.with_guess("3344"))
    assert store.match("one").hints[0].text == "One.\nTwo."


def test_a_slip_in_a_hints_drawing_does_not_cost_the_player_the_game(home):
    card = Card("A slip", signs=(Sign(1, (1, 2), MarkKind.EXACT, 3),), picture=(PegGroup((), "none"),))
    store, match = store_at(home), solo_match("1122").with_hint(HINT._replace(cards=(card,)))
    save(store, "one", match)
    store.save("one", match, match.with_guess("3344"))
    assert store_at(home).match("one").hints[0].cards == (Card("A slip"),)


def test_a_released_game_in_progress_gets_the_notes_that_its_guesses_would_have_written(released):
    match = store_at(released.parent).match("0f3286a886fd82dd0f225a42")
    assert match.notebook.notes == {Note(symbol, False) for symbol in "123"}
    with closing(sqlite3.connect(released)) as db:
        assert db.execute("PRAGMA user_version").fetchall() == [(schema.VERSION,)]


@pytest.mark.usefixtures("short_lock_timeout")
def test_a_released_file_that_cannot_be_upgraded_can_still_be_read(released):
    before = released.read_bytes()
    with closing(sqlite3.connect(released, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = store_at(released.parent)
        locked_out = store.records()
    assert (released.read_bytes(), store.trouble, len(locked_out)) == (before, "", 8)
    assert store.records() == locked_out


def test_only_puzzles_solved_unaided_are_tallied(home):
    store = store_at(home)
    puzzle = solo_match(
        "1111", origin=Origin.PUZZLE, difficulty=Difficulty.EASY, rules=CLASSIC._replace(guess_limit=2)
    )
    save(store, "solved", puzzle.with_guess("3632"))
    save(store, "hinted", puzzle.with_hint(HINT).with_guess("3632"))
    save(store, "wrong", puzzle.with_guess("2222"))
    save(store, "given up", puzzle.abort())
    assert list(store.solved_puzzle_counts().values()) == [1, 0, 0, 0]


def test_a_position_is_offered_until_it_is_played_well_however_often_it_is_reviewed(home):
    store = store_at(home)
    played = save(store, "one", won_in(3))
    store.save_review(played, SUMMARY)
    assert [each.mistake.turn for each in store.positions_to_practise()] == [1, 2]
    store.mark_practised(played, 2)
    store.save_review(played, SUMMARY)
    assert ([each.mistake.turn for each in store.positions_to_practise()], store.practised_turns(played)) == (
        [1],
        {2},
    )
    store.mark_practised(played, 1)
    assert store.positions_to_practise() == []


def test_reviews_are_in_order_of_play_and_follow_a_join(home):
    store = store_at(home)
    first, second = save(store, "first", won_in(3)), save(store, "second", won_in(3, name="Bob"))
    store.save_review(second, ReviewSummary(2, (Mistake(1, 1, Technique.SUPPOSE), SUMMARY.mistakes[1])))
    store.save_review(first, SUMMARY)
    store.join(BOB, into=ANN)
    [record] = store.records()
    assert [each.summary.lost for each in store.reviews(record)] == [1.25, 2]
    assert [each.summary.lost for each in store.reviews(record, 1)] == [2]


def test_the_latest_games_with_no_review_can_be_listed(home):
    store = store_at(home)
    _, second, third, fourth = (save(store, match_id, won_in(3)) for match_id in "abcd")
    store.save_review(third, SUMMARY)
    assert store.unreviewed_games(store.records()[0], among=3) == [fourth, second]


def test_only_a_persons_own_saved_game_leaves_a_review(home):
    store = store_at(home)
    versus = Match(CLASSIC, (ANN, computer_player("club")), Origin.PLAYERS, level=Level.CLUB).with_secret(
        "1234"
    )
    for played in (
        save(store, "computer", with_guesses(versus, "1111", "1234")),
        save(store, "puzzle", won_in(3, origin=Origin.PUZZLE)),
        PlayedGame(won_in(3), 0),
    ):
        store.save_review(played, SUMMARY)
    assert store.positions_to_practise() == []


def test_the_assistants_game_can_be_cleared(home):
    fill_store(store_at(home))
    store_at(home).save_assisted_game(None)
    assert store_at(home).assisted_game() is None


def test_ctrl_c_just_after_a_move_is_written_is_not_blamed_on_another_copy(home, monkeypatch):
    store, write = store_at(home), DataFile.write

    def interrupted(*arguments):
        write(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(DataFile, "write", interrupted)
        with pytest.raises(KeyboardInterrupt):
            store.save("game", solo_match(), solo_match("1111"))
    store.close()
    assert (store.take_news(), store.has_unsaved_changes, store.match("game")) == (
        [],
        False,
        solo_match("1111"),
    )


@pytest.mark.parametrize("board", ["classic", "bulls", "5x3", "3x26"])
def test_the_coachs_own_hints_come_back_as_they_went_in(board):
    for seed in range(sized(quick=3, soak=100)):
        rules, secret, turns = random_position(board, seed)
        guesses = [turn.guess for turn in turns if turn.guess != secret][: rules.guess_limit - 1]
        match, draft = solo_match(*guesses, secret=secret, rules=rules), code_at(rules, seed)
        while len(match.hints) < 2 or match.hints[-1].facts:
            match = match.with_hint(next_hint(AskHint(rules, match.game.turns, draft, match.hints)))
        decoded = decode_match(moves := encode_match(match), match.players)
        assert (decoded, encode_match(decoded)) == (match, moves)


def test_reading_with_no_file_builds_the_empty_tables_once(home, monkeypatch):
    (store := store_at(home)).settings()
    monkeypatch.delattr("pegwise.store.schema.create_tables")
    assert (store.settings(), store.records()) == ({}, [])
