"""Who the people in an imported file become, and what a friend's file may not change."""

import itertools
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from pegwise.coach.values.progress import LessonPart
from pegwise.core.challenges import ChallengeResult
from pegwise.core.match import Match, Origin
from pegwise.store import ImportSummary
from tests.store.samples import (
    CLASSIC,
    DAY,
    SUMMARY,
    daily_attempt,
    own_data,
    person,
    run_sql,
    save,
    solo_match,
    store_at,
    visible_data,
    won_in,
)

RELEASED = Path(__file__).parents[1] / "release/v3/pegwise.db"
_match_ids = map(str, itertools.count())


@pytest.fixture
def device(tmp_path):
    """Return a function that makes a store whose player has a name, or none, and has won some games."""
    clock, folders = itertools.count(1_800_000_000).__next__, itertools.count()

    def new_device(name="", wins=1):
        store = store_at(tmp_path / f"{next(folders)}", seconds=clock)
        if name:
            store.rename(store.player, name)
        for _ in range(wins):
            win(store)
        return store

    return new_device


def win(store, guesses=3):
    return save(store, next(_match_ids), won_in(guesses, name=store.player))


def play_daily(store, guesses, *, won=True):
    save(store, store.todays_daily(CLASSIC).id, daily_attempt(DAY, guesses, won=won, name=store.player)[1])


def labels(store):
    return [player.label + " (friend)" * player.is_friend for player in store.players()]


def games_played(store):
    return {record.player.label: record.played for record in store.records()}


def asked_about(store, other):
    return [player.name for player in store.read_export(other.export())[1]]


@pytest.mark.parametrize("first_wins", [False, True])
def test_two_people_with_no_name_who_swap_files_each_keep_their_daily(device, first_wins):
    first, second = device(wins=0), device(wins=0)
    play_daily(first, 3 if first_wins else 10, won=first_wins)
    play_daily(second, 3)
    before, files = [own_data(first), own_data(second)], [second.export(), first.export()]
    assert [
        store.import_file(file).friends_games for store, file in zip((first, second), files, strict=True)
    ] == [1, 1]
    assert [own_data(first), own_data(second)] == before
    assert (second.streaks(), games_played(second)) == ((1, 1), {"You": 1, "Your friend": 1})


def test_a_friends_daily_challenge_lesson_and_unfinished_game_are_not_mine(device):
    mine, friends = device(), device()
    play_daily(friends, 3)
    save(friends, "open", solo_match("1111", name=friends.player))
    save(friends, "duel", Match(CLASSIC, (friends.player, person("Cy")), Origin.PLAYERS).with_secret("1234"))
    save(friends, "challenge", won_in(2, name=friends.player, origin=Origin.CHALLENGE, challenge="one"))
    friends.finish_lesson_part(LessonPart("compare", 0))
    friends.save_settings(board="lock")
    mine.import_file(friends.export())
    assert (mine.todays_daily(CLASSIC).match, mine.unfinished_matches(), mine.streaks()) == (None, [], (0, 0))
    assert (mine.challenge_attempt("one"), mine.finished_lesson_parts(), mine.settings()) == (None, set(), {})


@pytest.mark.parametrize(("is_mine", "players"), [(True, ["Ann"]), (None, ["You", "Ann (friend)"])])
def test_somebody_known_only_by_a_link_is_asked_about_once(device, is_mine, players):
    phone, desk = device("Ann"), device(wins=0)
    desk.add_challenge_results([ChallengeResult("a" * 12, CLASSIC, "3632", phone.player, 3)])
    assert asked_about(desk, phone) == ["Ann"]
    desk.import_file(phone.export(), is_mine)
    win(phone)
    assert (labels(desk), asked_about(desk, phone)) == (players, [])


def test_a_friend_who_has_only_my_games_is_asked_about_only_once(device):
    mine, friends = device("Ann"), device("Bob", wins=0)
    friends.import_file(mine.export(), is_mine=True)
    mine.import_file(friends.export(), is_mine=False)
    assert asked_about(mine, friends) == []


def test_giving_a_name_changes_only_a_label(device):
    play_daily(store := device(wins=2), 3)
    store.rename(store.player, "Sam")
    assert (games_played(store), store.streaks()) == ({"Sam": 3}, (1, 1))
    assert {score.player.label for score in store.score_table(CLASSIC)} == {"Sam"}


@pytest.mark.parametrize(("is_mine", "players"), [(None, ["Ana", "Ben (friend)"]), (True, ["Ana"])])
def test_the_second_import_on_a_new_device_never_changes_who_you_are(device, is_mine, players):
    store = device(wins=0)
    store.import_file(device("Ana").export())
    store.import_file(device("Ben").export(), is_mine)
    assert (store.player.name, labels(store)) == ("Ana", players)


def test_one_persons_games_and_later_name_come_back_from_a_second_device(device):
    phone, desk = device(), device(wins=0)
    desk.import_file(phone.export())
    win(desk), desk.rename(desk.player, "Sam")
    assert asked_about(phone, desk) == ["Sam"]
    phone.import_file(desk.export())
    assert (games_played(phone), asked_about(phone, desk), asked_about(desk, phone)) == ({"Sam": 2}, [], [])


def test_a_family_that_is_mine_stays_several_players(device):
    tablet, phone = device("Ann"), device("Ann")
    tablet.switch_to(tablet.player_named("Bob"))
    win(tablet)
    assert asked_about(phone, tablet) == ["Bob", "Ann"]
    phone.import_file(tablet.export(), is_mine=True)
    assert (phone.player.name, labels(phone), games_played(phone)) == (
        "Ann",
        ["Ann", "Bob"],
        {"Ann": 2, "Bob": 1},
    )


def test_a_strangers_player_2_is_not_taken_for_mine(device):
    mine = device("Player 2")
    assert mine.import_file(device("Player 2").export()) == ImportSummary(friends_games=1)


@pytest.mark.parametrize("they_said_mine", [False, True])
def test_nothing_that_a_friend_does_with_my_familys_games_comes_back(device, they_said_mine):
    mine, friends = device("Ann"), device("Cy")
    save(mine, "Bob's", won_in(2, name="Bob"))
    save(mine, "open", solo_match("1111", name=mine.player))
    friends.import_file(mine.export(), they_said_mine)
    for score in friends.score_table(CLASSIC)[:2]:
        friends.remove_score(score)
    save(friends, "open", friends.match("open").abort())
    before = own_data(mine)
    assert mine.import_file(friends.export(), is_mine=False) == ImportSummary(friends_games=1)
    assert mine.import_file(friends.export()) == ImportSummary()
    assert (own_data(mine), labels(mine)) == (before, ["Ann", "Bob", "Cy (friend)"])


def test_a_friends_removal_and_review_do_not_reach_my_new_device_before_my_backup_does(device):
    old, friends, new = device("Ann", wins=0), device("Cy"), device(wins=0)
    played = win(old, 2)
    friends.import_file(old.export())
    friends.remove_score(friends.score_table(CLASSIC)[0])
    friends.save_review(played, SUMMARY)
    new.import_file(friends.export(), is_mine=False)
    new.import_file(old.export(), is_mine=True)
    assert (new.player.name, new.score_table(CLASSIC)[0].total, new.positions_to_practise()) == ("Ann", 2, [])


def test_a_friend_who_took_my_phones_games_for_theirs_does_not_come_with_them(device):
    phone, desk, friends = device("Ann"), device("Ann"), device("Cy")
    friends.import_file(phone.export(), is_mine=True)
    desk.import_file(friends.export())
    desk.import_file(phone.export(), is_mine=True)
    assert games_played(desk) == {"Ann": 2, "Cy": 1}


def test_a_wrong_answer_of_mine_can_be_undone_even_if_both_played_the_daily_alike(device):
    mine, friends = device(), device("Cy")
    play_daily(friends, 3), play_daily(mine, 3)
    before = own_data(mine), mine.player.name
    mine.import_file(friends.export(), is_mine=True)
    [joined] = mine.joined_players(mine.player)
    mine.set_apart(joined, is_friend=True)
    assert ((own_data(mine), mine.player.name), games_played(mine)) == (before, {"You": 2, "Cy": 2})


def test_a_join_that_was_undone_here_is_not_redone_by_my_other_device_unless_i_say_mine(device):
    phone, desk, friends = device("Ann"), device("Ann"), device("Cy")
    phone.import_file(desk.export())
    desk.import_file(friends.export(), is_mine=True)
    phone.import_file(desk.export())
    phone.set_apart(friends.player, is_friend=True)
    phone.import_file(desk.export())
    assert games_played(phone) == {"Ann": 2, "Cy": 1}
    phone.import_file(desk.export(), is_mine=True)
    assert games_played(phone) == {"Ann": 3}


def test_giving_all_my_games_to_a_friend_leaves_a_new_player(device):
    store = device()
    store.set_apart(store.player, is_friend=True)
    win(store)
    assert games_played(store) == {"You": 1, "Your friend": 1}


def test_a_result_opened_on_two_of_my_devices_counts_once(device):
    phone, desk = device(), device()
    for store in (phone, desk):
        store.add_challenge_results([result := ChallengeResult("one", CLASSIC, "3632", person("Cy"), 4)])
    phone.import_file(desk.export(), is_mine=True)
    assert (phone.challenge_results(), labels(phone)) == ([result], ["You", "Cy (friend)"])


@pytest.mark.parametrize("is_mine", [None, True, False])
def test_two_devices_of_version_3_that_had_the_same_games_get_none_twice(tmp_path, is_mine):
    for name in ("phone", "desk"):
        (tmp_path / name).mkdir()
        shutil.copy(RELEASED, tmp_path / name)
    run_sql(tmp_path / "desk", "UPDATE settings SET is_own = FALSE")
    phone, desk = store_at(tmp_path / "phone"), store_at(tmp_path / "desk", DAY + timedelta(1))
    assert phone.player != desk.player
    before = len(visible_data(phone)["matches"])
    win(desk)
    added = phone.import_file(desk.export(), is_mine)
    assert added == ImportSummary(games=is_mine is not False, friends_games=is_mine is False)
    assert desk.import_file(phone.export(), is_mine) == phone.import_file(desk.export()) == ImportSummary()
    assert len(visible_data(phone)["matches"]) == before + 1


def test_two_strangers_of_version_3_with_no_name_and_the_same_daily_stay_two_people(tmp_path):
    dump = (Path(__file__).parents[1] / "data/format-3.sql").read_text(encoding="utf-8")
    for later, name in enumerate(("mine", "theirs")):
        script = f"""DELETE FROM matches WHERE daily ISNULL; DELETE FROM lessons; DELETE FROM assistant;
            UPDATE matches SET moves = replace(moves, 'Ann', 'Player 1'), moment = moment + {later};
            UPDATE settings SET value = iif(name = 'players', 'player 1', '')"""
        run_sql(tmp_path / name, dump + script)
    mine = store_at(tmp_path / "mine")
    mine.import_file((tmp_path / "theirs/pegwise.db").read_bytes())
    assert (games_played(mine), mine.streaks()) == ({"You": 1, "Your friend": 1}, (1, 1))
