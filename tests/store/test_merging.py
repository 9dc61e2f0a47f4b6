"""What an import adds, what it changes, and what it says."""

import itertools
from datetime import timedelta
from pathlib import Path

import pytest

from pegwise import Mark, Turn
from pegwise.core.challenges import ChallengeResult
from pegwise.core.match import Difficulty, Match, Origin
from pegwise.core.notebook import Note
from pegwise.store import ImportSummary
from tests.store.samples import (
    ANN,
    ASSISTED,
    BOB,
    CLASSIC,
    DAY,
    HINT,
    SUMMARY,
    daily_attempt,
    fill_store,
    matches_of_every_kind,
    person,
    run_sql,
    save,
    shared_data,
    solo_match,
    store_at,
    visible_data,
    won_in,
)

RELEASES = Path(__file__).parents[1] / "release"
BEGUN_ID, BEGUN = daily_attempt(DAY, 1, won=False)
CRACKED = BEGUN.with_guess(BEGUN.game.secret)


@pytest.fixture
def devices(tmp_path):
    """Return an endless supply of stores that share one clock, and have Ann and Bob but no games."""
    clock = itertools.count(1_800_000_000).__next__

    def new_device(number):
        store = store_at(tmp_path / f"{number}", seconds=clock)
        store.switch_to(BOB), store.switch_to(ANN)
        return store

    return map(new_device, itertools.count())


@pytest.fixture
def pair(devices):
    return next(devices), next(devices)


def send(source, target):
    """Import one store's export into another, and return the summary."""
    return target.import_file(source.export())


def exchange(one, other):
    """Import each store's export into the other, check that they then agree, and return what each said."""
    from_one, from_other = one.export(), other.export()
    said = one.import_file(from_other).text, other.import_file(from_one).text
    assert shared_data(one) == shared_data(other)
    return said


def names_on_table(store):
    return [score.player.name for score in store.score_table(CLASSIC)]


def record_figures(store):
    return [
        (each.player.name, each.played, each.unranked, each.aborted, each.streak) for each in store.records()
    ]


def with_notes(match, *notes):
    return match.with_notebook(match.notebook.with_notes(notes))


def test_everything_arrives_once_and_is_told(pair, home):
    phone, desk = pair[0], store_at(home)
    added = send(fill_store(phone), desk)
    assert added.text == "Added 12 games. Added 1 part of a lesson. Added 1 game for the assistant."
    assert visible_data(desk) == visible_data(phone)
    send(desk, phone)  # the phone learns the id that its player has on the desk
    writes = desk.write_count, phone.write_count
    assert send(phone, desk) == send(desk, phone) == ImportSummary()
    assert (desk.write_count, phone.write_count) == writes
    assert ImportSummary().text.startswith("Nothing was added")


def test_an_export_has_what_is_waiting_unsaved_and_is_a_data_file_itself(home, tmp_path):
    home.write_text("in the way")
    stuck = fill_store(store_at(home))
    (tmp_path / "pegwise.db").write_bytes(stuck.export())
    restored = store_at(tmp_path)
    assert visible_data(restored) == visible_data(stuck)
    save(restored, "next", solo_match("1111"))
    assert (len(restored.unfinished_matches()), restored.has_unsaved_changes, restored.take_news()) == (
        5,
        False,
        [],
    )


@pytest.mark.parametrize("file", ["v1/pegwise.db", "v2/pegwise.db", "v2/export.pegwise", "v3/export.pegwise"])
def test_a_released_file_merges_as_it_would_have_opened(home, tmp_path, file):
    data = (RELEASES / file).read_bytes()
    (tmp_path / "pegwise.db").write_bytes((RELEASES / file).with_name("pegwise.db").read_bytes())
    upgraded, fresh = store_at(tmp_path), store_at(home)
    fresh.import_file(data)
    assert visible_data(fresh) == visible_data(upgraded)
    assert upgraded.import_file(data) == fresh.import_file(data) == ImportSummary()


@pytest.mark.parametrize("ahead", [solo_match("1111", "2222"), solo_match("1111").abort(), won_in(2)])
def test_a_game_that_was_played_on_is_one_game_even_if_it_is_the_older(pair, ahead):
    phone, desk = pair
    save(phone, "one", ahead)
    save(desk, "one", solo_match("1111"))
    assert exchange(phone, desk) == (ImportSummary().text, "Brought 1 game up to date.")
    assert phone.match("one") == desk.match("one") == ahead


def test_a_game_played_in_two_ways_is_kept_twice_and_ranked_once(pair):
    phone, desk = pair
    save(phone, "one", won_in(4))
    save(desk, "one", solo_match("1111", "2222"))
    assert exchange(phone, desk)[1] == (
        "Added 1 game. 1 game no longer counts, because of a hint or an earlier try on the other device."
    )
    assert (phone.match("one"), desk.match("one").game) == (won_in(4), solo_match("1111", "2222").game)
    save(desk, "one", desk.match("one").with_hint(HINT).with_guess("3632"))
    exchange(phone, desk)
    assert (record_figures(phone), [score.total for score in phone.score_table(CLASSIC)]) == (
        [("Ann", 1, 1, 0, 0)],
        [4],
    )


def test_discarding_the_stale_half_of_an_ordinary_game_does_not_cost_its_win(pair):
    save(pair[0], "one", won_in(3))
    save(pair[1], "one", solo_match("1111").abort())
    exchange(*pair)
    assert record_figures(pair[0]) == [("Ann", 1, 0, 1, 0)]


def test_of_one_players_two_the_first_daily_counts_and_the_other_is_a_replay(pair):
    phone, desk = pair
    save(phone, *daily_attempt(DAY, 5))
    desk.save_review(save(desk, *daily_attempt(DAY, 3)), SUMMARY)
    exchange(phone, desk)
    assert (record_figures(desk), desk.todays_daily(CLASSIC).match) == (
        [("Ann", 1, 1, 0, 1)],
        daily_attempt(DAY, 5)[1],
    )
    assert [each.played.match.origin for each in desk.positions_to_practise()] == [Origin.DAILY_REPLAY] * 2


def test_a_hint_in_another_attempt_after_the_finish_does_not_hold_in_any_order_of_imports(devices):
    phone, desk = next(devices), next(devices)
    save(desk, BEGUN_ID, CRACKED)
    save(phone, BEGUN_ID, hinted := BEGUN.with_hint(HINT))
    files = [desk.export(), phone.export()]
    save(phone, BEGUN_ID, hinted.with_guess("5656").with_guess(BEGUN.game.secret))
    for order, store in zip(itertools.permutations([*files, phone.export()]), devices, strict=False):
        for file in order:
            store.import_file(file, is_mine=True)
        assert (store.todays_daily(CLASSIC).match, store.streaks()) == (CRACKED, (1, 1))
        assert names_on_table(store) == ["Ann"]


def test_an_import_says_when_it_replaces_notes(pair):
    phone, desk = pair
    save(phone, "one", with_notes(solo_match("1122"), Note("5", False)))
    save(desk, "one", solo_match("1122", "3344"))
    assert ["notes replaced" in said for said in exchange(phone, desk)] == [True, False]


@pytest.mark.parametrize("is_same_attempt", [True, False])
def test_a_hint_holds_if_it_was_in_the_same_attempt_or_before_the_finish(pair, is_same_attempt):
    phone, desk = pair
    save(phone, BEGUN_ID, BEGUN if is_same_attempt else BEGUN.with_hint(HINT))
    save(desk, BEGUN_ID, CRACKED)
    hinted = BEGUN.with_hint(HINT)
    save(phone, BEGUN_ID, hinted if is_same_attempt else hinted.with_guess("5656"))
    assert "1 game no longer counts, because of a hint" in exchange(phone, desk)[1]
    assert (record_figures(desk), names_on_table(desk), desk.todays_daily(CLASSIC).match.hinted) == (
        [("Ann", 0, 1, 0, 0)],
        [],
        {0},
    )


def test_a_friends_fast_clock_does_not_excuse_a_hint(pair, tmp_path):
    phone, desk = pair
    friend = store_at(tmp_path / "friend", seconds=lambda: 1_900_000_000)
    save(friend, "won", won_in(3, name="Cy"))
    phone.import_file(friend.export(), is_mine=False)
    save(phone, BEGUN_ID, BEGUN.with_hint(HINT).with_guess("5656"))
    save(desk, BEGUN_ID, CRACKED)
    send(phone, desk)
    assert desk.todays_daily(CLASSIC).match.hinted == {0}


def test_a_fresh_export_is_all_here_already_after_a_hint_in_one_of_two_attempts(pair):
    phone, desk = pair
    save(phone, "game", solo_match("1122")), save(desk, "game", solo_match("3344"))
    send(desk, phone)
    saved = phone.unfinished_matches()[0]
    save(phone, saved.id, saved.match.with_hint(HINT))
    assert phone.is_already_imported(phone.export())


def test_a_friends_file_says_nothing_of_lost_notes_or_hints_and_is_kept_for_a_new_result(pair, tmp_path):
    mine, friend = pair[0], store_at(tmp_path / "friend")
    begun = solo_match("1122", name="Cy")
    save(friend, "game", begun.with_notebook(begun.notebook.toggled(Note("5", False))))
    mine.import_file(friend.export(), is_mine=False)
    save(friend, "game", begun.with_guess("3344").with_hint(HINT))
    assert send(friend, mine).text == "Brought 1 game up to date."
    friend.add_challenge_results([ChallengeResult("a" * 12, CLASSIC, "3632", person("Di"), 3)])
    assert not mine.is_already_imported(friend.export())


def test_a_hint_in_a_matchs_first_game_holds_after_its_last(pair):
    begun = Match(CLASSIC, (ANN, BOB), Origin.PLAYERS).with_secret("3632").with_guess("1111")
    save(pair[0], "duel", begun.with_hint(HINT))
    save(pair[1], "duel", begun.with_guess("3632").with_secret("1234").with_guess("1234"))
    exchange(*pair)
    assert record_figures(pair[1]) == [("Ann", 1, 0, 0, 0), ("Bob", 0, 1, 0, 0)]


def test_a_forfeit_on_either_device_holds(pair):
    puzzle = solo_match("1111", origin=Origin.PUZZLE, difficulty=Difficulty.EASY)
    phone, desk = pair
    save(desk, BEGUN_ID, CRACKED), save(desk, "puzzle", puzzle.with_guess("3632"))
    save(phone, BEGUN_ID, BEGUN.abort()), save(phone, "puzzle", puzzle.abort())
    exchange(phone, desk)
    assert (record_figures(desk), desk.todays_daily(CLASSIC).match) == ([("Ann", 0, 1, 1, 0)], BEGUN.abort())
    assert not any(desk.solved_puzzle_counts().values())


@pytest.mark.parametrize("move", [lambda match: match.abort(), lambda match: match.with_hint(HINT)])
def test_nothing_done_in_a_known_replay_costs_the_attempt_that_counts(pair, move):
    phone, desk = pair
    save(phone, BEGUN_ID, BEGUN.with_guess("5656"))
    save(desk, BEGUN_ID, CRACKED)
    exchange(phone, desk)
    save(phone, BEGUN_ID, move(phone.match(BEGUN_ID)))
    exchange(phone, desk)
    assert (desk.todays_daily(CLASSIC).match, desk.streaks()) == (CRACKED, (1, 1))


def test_the_notes_and_hints_are_those_of_the_copy_saved_last_and_a_hint_still_holds(pair):
    phone, desk = pair
    save(phone, "one", with_notes(solo_match("1122").with_hint(HINT), Note("3", True)))
    save(desk, "one", later := with_notes(solo_match("1122"), Note("5", True, 2)))
    exchange(phone, desk)
    assert phone.match("one") == later.with_cracker_hinted()


def test_an_erased_note_stays_erased_and_does_not_block_a_backup(pair):
    phone, desk = pair
    save(phone, "one", with_notes(solo_match("1122"), Note("3", True)))
    desk.import_file(old := phone.export())
    save(phone, "one", solo_match("1122"))
    assert (phone.import_file(old), phone.is_already_imported(old)) == (ImportSummary(), True)
    exchange(phone, desk)
    assert desk.match("one") == solo_match("1122")


def test_a_peg_that_was_let_go_is_not_held_again_by_an_older_file(pair):
    store, held = pair[0], with_notes(solo_match("1122"), Note("5", True, 2))
    save(store, "one", held)
    old = store.export()
    save(store, "one", held.with_guess("5555"))
    assert (store.import_file(old), store.match("one").notebook.symbol_held_in(2)) == (ImportSummary(), "")


def test_dailies_played_on_either_device_make_one_streak(pair):
    for ago in range(5):
        save(pair[ago % 2], *daily_attempt(DAY - timedelta(ago), 3))
    exchange(*pair)
    assert pair[0].streaks() == (5, 5)


def test_games_fall_in_order_of_play_and_ties_go_to_the_earlier(pair):
    for turn, name in enumerate("ABCDEFGHIJKL"):
        pair[1 - turn % 2].switch_to(person(name))
        save(pair[turn % 2], f"{99 - turn}", won_in(3, name=name))
    exchange(*pair)
    assert names_on_table(pair[0]) == list("ABCDEFGHIJ")
    assert [record.player.name for record in pair[0].records()] == list("LKJIHGFEDCBA")
    pair[0].remove_score(pair[0].score_table(CLASSIC)[0])
    assert names_on_table(pair[0]) == list("BCDEFGHIJK")


def test_a_better_score_that_a_third_device_removed_pushes_nothing_off(devices):
    full, better, remover = itertools.islice(devices, 3)
    for name in "ABCDEFGHIJ":
        save(full, name, won_in(3, name=name))
    save(better, "best", won_in(1))
    send(better, remover)
    remover.remove_score(remover.score_table(CLASSIC)[0])
    for files in itertools.permutations(store.export() for store in (full, better, remover)):
        store = next(devices)
        for file in files:
            store.import_file(file)
        assert names_on_table(store) == list("ABCDEFGHIJ")


def test_practice_done_on_either_device_is_done(pair):
    for turn, store in enumerate(pair, 1):
        store.save_review(played := save(store, "one", won_in(3)), SUMMARY)
        store.mark_practised(played, turn)
    assert exchange(*pair) == ("Brought 1 game up to date.",) * 2
    assert pair[0].positions_to_practise() == []


def test_a_removed_line_never_comes_back_and_a_new_name_travels(pair):
    phone, desk = pair
    for name in ("Ann", "Bob"):
        save(phone, name, won_in(3, name=name))
    old = phone.export()
    desk.import_file(old)
    phone.remove_score(phone.score_table(CLASSIC)[0])
    desk.rename(BOB, "Al")
    assert exchange(phone, desk)[1] == "Brought 1 game up to date."
    assert phone.import_file(old) == ImportSummary()
    assert (names_on_table(phone), len(phone.records())) == (["Al"], 2)


def test_a_device_keeps_its_own_settings_and_another_game_for_the_assistant_waits_its_turn(pair):
    phone, desk = pair
    fill_store(phone).save_settings(board="lock")
    desk.save_settings(look="light")
    desk.save_assisted_game(own := ASSISTED._replace(turns=(Turn("5566", Mark(0, 0)),)))
    send(phone, desk)
    assert (desk.settings()["look"], desk.settings()["board"], desk.assisted_game()) == ("light", "lock", own)
    desk.save_assisted_game(None)
    assert desk.assisted_game() == ASSISTED
    desk.save_assisted_game(further := ASSISTED._replace(turns=(*ASSISTED.turns, *own.turns)))
    assert (send(desk, phone).assisted_games, phone.assisted_game()) == (1, further)
    phone.save_assisted_game(None)
    assert phone.assisted_game() is None


def test_a_damaged_match_is_left_out_of_an_export_and_does_not_spoil_it(home, pair):
    store = fill_store(store_at(home))
    run_sql(home, "UPDATE matches SET moves = '{' WHERE id = 'won'")
    assert sum(send(store, pair[0])[:2]) == len(matches_of_every_kind()) - 1
    assert "damaged" in store.take_news()[0].text
