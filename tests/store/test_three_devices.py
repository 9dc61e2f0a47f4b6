"""Three devices play, import_and_check hints, make notes, remove scores and swap files, in seeded stories.

No import may import_and_check anything away, and no order of imports may give another result than any other.
"""

import itertools
from datetime import timedelta
from random import Random

import pytest

from pegwise import Mark, Turn
from pegwise.coach.values.progress import LessonPart, Mistake, ReviewSummary
from pegwise.core import ranking
from pegwise.core.match import Difficulty, Match, Origin
from pegwise.core.names import name_key
from pegwise.core.notebook import Notebook
from pegwise.store import ImportSummary, Store
from tests.sizes import sized
from tests.store.recount import recount_records
from tests.store.samples import (
    ASSISTED,
    CLASSIC,
    DAY,
    HINT,
    daily_attempt,
    save,
    shared_data,
    solo_match,
    visible_data,
)

NAMES = ("Ann", "Ann", "ANN", "Bob")
SECRETS = [code for code in map("".join, itertools.product("12356", repeat=4)) if len(set(code)) > 1]


class Device:
    """A player who does things at random. Guesses and notes are few, so that devices often do the same."""

    def __init__(self, folder, clock, random, secrets):
        self.day, self._random, self._secrets = DAY, random, secrets
        self.store = Store(folder, lambda: self.day, clock)

    def begin(self):
        """Begin a match. Each has a first code of its own, by which the test knows it on every device."""
        secret, name = next(self._secrets), self._random.choice(NAMES)
        kinds = (
            solo_match("4444", secret=secret, name=name),
            solo_match(*["4444"] * self._random.randrange(3), secret, secret=secret, name=name),
            solo_match("4444", secret=secret, origin=Origin.PUZZLE, difficulty=Difficulty.EASY),
            Match(CLASSIC, ("Ann", "Bob"), Origin.PLAYERS).with_secret(secret),
        )
        save(self.store, secret, self._random.choice(kinds))

    def begin_daily(self):
        self.day, name = DAY - timedelta(self._random.randrange(2)), self._random.choice(NAMES)
        if not (today := self.store.todays_daily(CLASSIC, name)).match:
            save(self.store, today.id, daily_attempt(self.day, 1, won=False, name=name)[1])
        self.day = DAY

    def play_on(self):
        choose = self._random.choice
        for match_id, match, *_ in self._pick_at_most_one(self.store.unfinished_matches()):
            if not match.playing:
                save(self.store, match_id, match.with_secret(choose(["3632", "2363"])))
                return
            played = len(match.game.turns)
            cards = HINT.cards if played else HINT.background
            hint = HINT._replace(played=played, cards=cards, guess=choose(["", "1111"]))
            moves = (
                *[match.with_guess(match.game.secret)] * 2,
                *[match.with_guess(choose(["4444", "4455"]))] * 2,
                *[match.with_notebook(match.notebook.cycled(choose("56"), choose([None, 1])))] * 4,
                match.with_hint(hint),
                match.abort(),
            )
            save(self.store, match_id, choose(moves))

    def rename(self):
        if (played := self.store.last_finished_game()) and len(played.match.players) == 1:
            save(self.store, played.match_id, played.match.with_player_name(self._random.choice(NAMES)))

    def remove_score(self):
        for score in self._pick_at_most_one(self.store.score_table(CLASSIC)):
            self.store.remove_score(score)

    def review(self):
        for result in self._pick_at_most_one(self.store.past_games(100)):
            played, loss = self.store.finished_game(result), self._random.random()
            self.store.save_review(played, ReviewSummary(loss, (Mistake(self._random.randint(1, 2), loss),)))

    def practise(self):
        for practice in self._pick_at_most_one(self.store.positions_to_practise()):
            self.store.mark_practised(practice.played, practice.mistake.turn)

    def learn(self):
        self.store.finish_lesson_part(LessonPart("compare", self._random.randrange(3)))

    def change_settings_and_assistant(self):
        turns = (Turn(self._random.choice(["1111", "2222"]), Mark(0, 0)),) * self._random.randint(1, 2)
        self.store.save_assisted_game(ASSISTED._replace(turns=turns))
        self.store.save_settings(**{self._random.choice(["name", "games"]): self._random.choice("123")})

    def _pick_at_most_one(self, things):
        return self._random.sample(things, min(1, len(things)))


ACTION_WEIGHTS = {
    Device.begin: 3,
    Device.begin_daily: 5,
    Device.play_on: 16,
    Device.rename: 1,
    Device.remove_score: 1,
    Device.review: 2,
    Device.practise: 1,
    Device.learn: 1,
    Device.change_settings_and_assistant: 1,
}


def all_matches(store):
    ids = {result.match_id for result in store.results()} | {saved.id for saved in store.unfinished_matches()}
    return [
        *map(store.match, ids),
        *(match for match in store.ended_matches(-1) if match.origin is Origin.PUZZLE),
    ]


def moves_of(match):
    return [move for game in match.games for move in (game.secret, *game.turns)] + ["aborted"] * match.aborted


def has_all_of(later, match):
    """Return whether `later` has each guess of the match, and its notes and hints if at the same code."""
    if moves_of(later)[: len(moves_of(match))] != moves_of(match):
        return False
    # A note may give way to a later one that contradicts it.
    notes = [
        later.notebook.says(symbol, hole) is not None or (is_in and hole)
        for symbol, is_in, hole in match.notebook.notes
        if not hole or not later.notebook.symbol_held_in(hole)
    ]
    return len(later.games) > len(match.games) or (all(notes) and set(later.hints) >= set(match.hints))


def check_nothing_is_lost(matches, lessons, store):
    now = all_matches(store)
    assert [match for match in matches if not any(has_all_of(later, match) for later in now)] == []
    assert store.finished_lesson_parts() >= lessons
    for match in matches:
        if match.origin is Origin.DAILY:
            check_daily_holds(
                match, [later for later in now if day_and_player(later) == day_and_player(match)]
            )


def day_and_player(match):
    return match.day, name_key(match.players[0])


def check_daily_holds(match, attempts):
    """Check that under each name one ended attempt counts, and that a hint or a forfeit holds in it."""
    counting = [each for each in attempts if each.origin is Origin.DAILY and each.over]
    if any(has_all_of(each, match) for each in attempts):  # or else it has been renamed
        assert len(counting) in ((1,) if match.over else (0, 1))
        assert all(each.aborted for each in counting if match.aborted)
        assert all(each.hinted for each in counting if match.hints)


@pytest.mark.parametrize("seed", sized(quick=[0, 4, 5], soak=[*range(6), 52]))
def test_no_import_takes_anything_away_and_their_order_makes_no_difference(seed, tmp_path, monkeypatch):
    # A table of three fills sooner than one of ten. By the seed, the clock runs, stands still or goes back.
    monkeypatch.setattr(ranking, "TABLE_SIZE", 3)
    random, files = Random(seed), []
    clock, secrets = itertools.count(1_800_000_000, (1, 0, -1)[seed % 3]).__next__, iter(SECRETS)
    devices = [Device(tmp_path / name, clock, random, secrets) for name in "abc"]
    stores = [device.store for device in devices]

    def import_and_check(store, file):
        data, matches, lessons = file
        had = all_matches(store), store.finished_lesson_parts()
        store.import_file(data)
        check_nothing_is_lost(*had, store)
        # This player may have had the file's notes before, and erased them. A newcomer must get them all.
        check_nothing_is_lost([match.with_notebook(Notebook()) for match in matches], lessons, store)

    def export(store):
        files.append((store.export(), all_matches(store), store.finished_lesson_parts()))
        return files[-1]

    for device in devices:
        device.begin()
    for _ in range(sized(quick=6, soak=12)):
        for act in random.choices(list(ACTION_WEIGHTS), ACTION_WEIGHTS.values(), k=8):
            act(random.choice(devices))
        sender, receiver = random.sample(stores, 2)
        import_and_check(
            receiver, export(sender) if random.random() < 0.8 or not files else random.choice(files)
        )

    last = [export(store) for store in stores]
    for store in stores:
        for file in random.sample(files, len(files)):
            store.import_file(file[0])
    assert shared_data(stores[0]) == shared_data(stores[1]) == shared_data(stores[2])
    assert stores[0].records() == recount_records(stores[0].results(), DAY)
    for store in stores:
        for data, matches, lessons in last:
            check_nothing_is_lost(matches, lessons, store)
            assert (store.import_file(data), store.is_already_imported(data)) == (ImportSummary(), True)
    assert [(store.trouble, store.take_news()) for store in stores] == [("", [])] * 3

    some, newcomers = random.sample(files, 5), [Store(tmp_path / name, lambda: DAY) for name in "xy"]
    for store in newcomers:
        for data, matches, lessons in random.sample(some, len(some)):
            store.import_file(data)
            check_nothing_is_lost(matches, lessons, store)
    assert visible_data(newcomers[0]) == visible_data(newcomers[1])
