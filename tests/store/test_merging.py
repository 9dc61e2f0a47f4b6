"""Export and import: whatever is played, and however the files travel, the devices agree."""

import itertools
import tempfile
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pegwise.advice.progress import LessonPart, Mistake, ReviewSummary
from pegwise.core import ranking
from pegwise.core.match import Difficulty, Match, Origin
from pegwise.store import Added, Store
from tests.store.recount import records
from tests.store.samples import (
    ASSISTED,
    CLASSIC,
    DAY,
    HINT,
    SUMMARY,
    daily,
    every_kind,
    everything,
    fill,
    keep,
    run_sql,
    solo,
    store_at,
    won_in,
)

RELEASED = Path(__file__).parents[1] / "release/v1/pegwise.db"


@pytest.fixture
def pair(tmp_path):
    clock = itertools.count(1_800_000_000).__next__
    return store_at(tmp_path / "phone", seconds=clock), store_at(tmp_path / "desk", seconds=clock)


def send(source, target):
    return target.import_copy(source.export_copy())


def exchange(one, other):
    """Two files that cross in the post."""
    from_one, from_other = one.export_copy(), other.export_copy()
    one.import_copy(from_other), other.import_copy(from_one)
    assert everything(one) == everything(other)


def names(store):
    return [score.name for score in store.table(CLASSIC)]


def test_everything_arrives_once_and_is_told(pair):
    phone, desk = pair
    added = send(fill(phone), desk)
    assert added.text == "Added 12 games, 1 part of a lesson and the assistant's game."
    assert everything(desk) == everything(phone)
    writes = desk.writes, phone.writes
    assert send(phone, desk) == send(desk, phone) == Added()
    assert (desk.writes, phone.writes) == writes
    assert Added().text.startswith("Nothing was added")


def test_a_copy_has_what_is_waiting_unsaved_and_is_a_data_file_itself(home, tmp_path):
    home.write_text("in the way")
    stuck = fill(store_at(home))
    (tmp_path / "pegwise.db").write_bytes(stuck.export_copy())
    assert everything(store_at(tmp_path)) == everything(stuck)
    assert len(stuck.unfinished()) == 4


def test_a_released_file_merges_as_it_would_have_opened(pair, tmp_path):
    (tmp_path / "pegwise.db").write_bytes(RELEASED.read_bytes())
    upgraded, fresh = store_at(tmp_path), pair[0]
    assert fresh.import_copy(RELEASED.read_bytes()).games == 23
    assert everything(fresh) == everything(upgraded)
    assert upgraded.import_copy(RELEASED.read_bytes()) == Added()


@pytest.mark.parametrize(
    ("ahead", "behind"),
    [
        (solo("1111", "2222"), solo("1111")),
        (solo("1111", "2222"), solo("1111").abort()),
        (solo("1111").abort(), solo("1111").with_hint(HINT)),
        (solo("1111").with_hint(HINT), solo("1111")),
        (won_in(2), solo("1111", "2222", "4444")),
    ],
)
def test_the_further_played_copy_wins_even_if_it_is_the_older(pair, ahead, behind):
    phone, desk = pair
    keep(phone, "one", ahead)
    keep(desk, "one", behind)
    assert send(desk, phone) == Added()
    assert send(phone, desk).text == "Brought 1 game up to date."
    assert phone.match("one") == desk.match("one") == ahead


def test_of_two_attempts_at_a_daily_the_first_to_finish_counts(pair):
    phone, desk = pair
    keep(phone, *daily(DAY, 5, name="Ann"))
    desk.keep_review(keep(desk, *daily(DAY, 2, name="Bob")), SUMMARY)
    exchange(phone, desk)
    assert [(each.name, each.played, each.streak) for each in desk.records()] == [("Ann", 1, 1)]
    assert (names(desk), desk.to_practise()) == (["Ann"], [])


def test_dailies_played_on_either_device_make_one_streak(pair):
    for ago in range(5):
        keep(pair[ago % 2], *daily(DAY - timedelta(ago), 3))
    exchange(*pair)
    assert pair[0].daily(CLASSIC).streak == 5


def test_games_fall_in_order_of_play_and_ties_go_to_the_earlier(pair):
    for turn, name in enumerate("ABCDEFGHIJKL"):
        keep(pair[turn % 2], f"{99 - turn}", won_in(3, name=name))
    exchange(*pair)
    assert names(pair[0]) == list("ABCDEFGHIJ")
    assert [record.name for record in pair[0].records()] == list("LKJIHGFEDCBA")
    pair[0].remove_score(CLASSIC, pair[0].table(CLASSIC)[0])
    assert names(pair[0]) == list("BCDEFGHIJ")


def test_practice_done_on_either_device_is_done(pair):
    for turn, store in enumerate(pair, 1):
        store.keep_review(played := keep(store, "one", won_in(3)), SUMMARY)
        store.mark_practised(played, turn)
    exchange(*pair)
    assert pair[0].to_practise() == []


def test_a_removed_line_never_comes_back_and_a_new_name_travels(pair):
    phone, desk = pair
    for name in ("Ann", "Bob"):
        keep(phone, name, won_in(3, name=name))
    old = phone.export_copy()
    desk.import_copy(old)
    phone.remove_score(CLASSIC, phone.table(CLASSIC)[0])
    keep(desk, "Bob", won_in(3, name="Al"))
    exchange(phone, desk)
    assert phone.import_copy(old) == Added()
    assert (names(phone), len(phone.records())) == (["Al"], 2)


def test_a_device_keeps_its_own_settings_and_assistants_game(pair):
    phone, desk = pair
    fill(phone).remember(board="lock")
    desk.remember(name="Bob")
    desk.keep_assisted_game(own := ASSISTED._replace(turns=()))
    send(phone, desk)
    assert (desk.settings(), desk.assisted_game()) == ({"name": "Bob", "board": "lock"}, own)


def test_a_damaged_match_is_left_out_of_a_copy_and_does_not_spoil_it(home, pair):
    store = fill(store_at(home))
    run_sql(home, "UPDATE matches SET moves = '{' WHERE id = 'won'")
    assert send(store, pair[0]).games == len(every_kind()) - 1
    assert "damaged" in store.take_news()[0].text


class Device:
    """A player who does whatever a test draws. `choice` picks among the things at hand."""

    def __init__(self, folder, clock, ids):
        self.store, self._ids = Store(folder, lambda: DAY, clock), ids

    def _begin(self, match):
        keep(self.store, f"{next(self._ids) * 7919 % 1009}", match)

    def win(self, choice):
        self._begin(won_in(1 + choice % 3, name=("Ann", "ANN", "Bob", "Cy")[choice % 4]))

    def begin(self, choice):
        duel = Match(CLASSIC, ("Ann", "Bob"), Origin.PLAYERS).with_secret("3632")
        self._begin(
            (solo("1111"), duel, solo("1111", origin=Origin.PUZZLE, difficulty=Difficulty.EASY))[choice % 3]
        )

    def try_daily(self, choice):
        match_id, match = daily(
            DAY - timedelta(choice % 3), 2, won=choice < 9, name=("Ann", "Bob")[choice % 2]
        )
        if not self.store.match(match_id):
            keep(self.store, match_id, match)

    def play_on(self, choice):
        for match_id, match, *_ in self.store.unfinished()[choice % 2 :][:1]:
            if not match.playing:
                keep(self.store, match_id, match.with_secret("3632"))
                return
            won, noted = match.with_guess(match.game.secret), match.with_notebook(match.notebook.cycled("5"))
            moves = (won, won, match.with_guess("4444"), match.with_hint(HINT), noted, match.abort())
            keep(self.store, match_id, moves[choice // 2])

    def rename(self, choice):
        if (played := self.store.last_finished()) and len(played.match.players) == 1:
            keep(self.store, played.match_id, played.match.renamed(("Bob", "Di")[choice % 2]))

    def remove_line(self, choice):
        for score in self.store.table(CLASSIC)[choice % 3 :][:1]:
            self.store.remove_score(CLASSIC, score)

    def review(self, choice):
        if played := self.store.last_finished():
            self.store.keep_review(played, ReviewSummary(choice % 2, (Mistake(1, choice % 2),)))

    def practise(self, choice):
        for practice in self.store.to_practise(1):
            self.store.mark_practised(practice.played, practice.mistake.turn)

    def learn(self, choice):
        self.store.finish_lesson_part(LessonPart("compare", choice % 3))


DEEDS = [
    "win",
    "win",
    "begin",
    "try_daily",
    "play_on",
    "play_on",
    "rename",
    "remove_line",
    "review",
    "practise",
]
DEEDS += ["learn", "send", "send", "import_old"]


@settings(max_examples=25, phases=[Phase.generate])  # shrinking a story on real files takes minutes
@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from(DEEDS), st.integers(0, 11)), min_size=15, max_size=50
    ),
    st.sampled_from([1, 0, -1]),
)
def test_devices_agree_however_files_travel(story, tick):
    """A table of three fills sooner than one of ten, and the clock may stand still or run backwards."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(ranking, "TABLE_SIZE", 3)
        clock, ids, files = itertools.count(1_800_000_000, tick).__next__, itertools.count(), []
        devices = [Device(Path(folder, name), clock, ids) for name in "abc"]
        first, second, third = stores = [device.store for device in devices]
        for who, deed, choice in story:
            if deed == "send":
                files.append(stores[who].export_copy())
                stores[(who + 1 + choice % 2) % 3].import_copy(files[-1])
            elif deed != "import_old":
                getattr(devices[who], deed)(choice)
            elif files:
                stores[who].import_copy(files[choice % len(files)])
        played = set().union(*map(match_ids, stores))

        exchange(first, second)
        exchange(second, third)
        send(second, first)
        agreed = everything(first)
        assert agreed == everything(second) == everything(third)
        assert match_ids(first) == played
        assert first.records() == records(first.results(), DAY)
        for file in files:
            assert first.import_copy(file) == Added()
        assert everything(first) == agreed
        assert [(store.trouble, store.take_news()) for store in stores] == [("", [])] * 3


def match_ids(store):
    return {result.match_id for result in store.results()} | {saved.id for saved in store.unfinished()}
