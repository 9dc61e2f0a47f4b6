"""One person's three devices and two friends play, rename, join players and swap files, in seeded stories.

No import may take anything away, nothing that a friend does or sends may change what is the person's own, and
no order of imports may give another result than any other.
"""

import itertools
import re
from datetime import timedelta
from random import Random

import pytest

from pegwise import Mark, Turn
from pegwise.coach.values.progress import LessonPart, Mistake, ReviewSummary
from pegwise.core import ranking
from pegwise.core.challenges import ChallengeResult
from pegwise.core.match import Difficulty, Level, Match, Origin
from pegwise.core.players import Player, computer_player
from pegwise.store import ImportSummary, Store
from tests.sizes import sized
from tests.store.recount import recount_records
from tests.store.samples import (
    ASSISTED,
    CLASSIC,
    DAY,
    HINT,
    all_results,
    daily_attempt,
    own_data,
    save,
    shared_data,
    solo_match,
    visible_data,
)

NAMES = ("", "", "Sam", "SAM", "Ann")  # so that friends often have the same name, or none
SECRETS = [code for code in map("".join, itertools.product("12356", repeat=4)) if len(set(code)) > 1]


class Device:
    """A player who does things at random. Guesses and notes are few, so that devices often do the same."""

    def __init__(self, folder, clock, random, secrets):
        self.day, self._random, self._secrets = DAY, random, secrets
        self.store = Store(folder, lambda: self.day, clock, random.getrandbits)
        self.store.rename(self.store.player, random.choice(NAMES))
        self.begin()

    def begin(self):
        """Begin a match. Each has a first code of its own, by which the test knows it on every device."""
        secret, name = next(self._secrets), self.store.player
        kinds = (
            solo_match("4444", secret=secret, name=name),
            solo_match(*["4444"] * self._random.randrange(3), secret, secret=secret, name=name),
            solo_match("4444", secret=secret, name=name, origin=Origin.PUZZLE, difficulty=Difficulty.EASY),
            Match(CLASSIC, (name, computer_player("club")), Origin.PLAYERS, level=Level.CLUB).with_secret(
                secret
            ),
        )
        save(self.store, secret, self._random.choice(kinds))

    def begin_daily(self):
        self.day, name = DAY - timedelta(self._random.randrange(2)), self.store.player
        if not (today := self.store.todays_daily(CLASSIC)).match:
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
        self.store.rename(self.store.player, self._random.choice(NAMES))

    def join_a_friend_and_undo_it(self):
        for friend in self._pick_at_most_one([player for player in self.store.players() if player.is_friend]):
            before = own_data(self.store), visible_data(self.store)
            self.store.join(friend, into=self.store.player)
            assert self.store.records() == recount_records(all_results(self.store), DAY)
            self.store.set_apart(friend, is_friend=True)
            assert (own_data(self.store), visible_data(self.store)) == before

    def open_result(self):
        number = self._random.randrange(3)
        sender = Player(f"sender {number}", "Sam")
        self.store.add_challenge_results(
            [ChallengeResult(self._random.choice("ab"), CLASSIC, "3632", sender, number + 1)]
        )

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
        self.store.save_settings(**{self._random.choice(["level", "games"]): self._random.choice("123")})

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
    Device.open_result: 1,
    Device.join_a_friend_and_undo_it: 1,
    Device.change_settings_and_assistant: 1,
}


def all_matches(store):
    """Return the matches of whoever is playing."""
    return [*(saved.match for saved in store.unfinished_matches()), *store.ended_matches(-1)]


def moves_of(match):
    return [move for game in match.games for move in (game.secret, *game.turns)] + ["aborted"] * match.aborted


def has_all_of(later, match):
    return moves_of(later)[: len(moves_of(match))] == moves_of(match)


def holdings(store):
    results = {(result.challenge, result.player) for result in store.challenge_results()}
    return all_matches(store), store.finished_lesson_parts() | results


def check_nothing_is_lost(before, store):
    (matches, others), (now, others_now) = before, holdings(store)
    assert [match for match in matches if not any(has_all_of(later, match) for later in now)] == []
    assert others_now >= others
    for match in matches:
        if match.origin is Origin.DAILY:
            check_daily_holds(match, [later for later in now if later.day == match.day])


def check_daily_holds(match, attempts):
    """Check that one ended attempt counts, and has any forfeit and, if it is the only one, any hint."""
    counting = [each for each in attempts if each.origin is Origin.DAILY and each.over]
    assert len(counting) in ((1,) if match.over else (0, 1))
    assert all(each.aborted for each in counting if match.aborted)
    assert all(each.hinted for each in counting if match.hints and len(attempts) == 1)


def without_numbers(seen):
    """Return some data as text, less the `(2)` of a namesake, which goes to whoever a device met second."""
    return re.sub(
        r" \(\d\)'", "'", re.sub(r"frozenset\(\{.*?\}\)", lambda found: str(sorted(found[0])), repr(seen))
    )


@pytest.mark.parametrize("seed", sized(quick=[4, 5], soak=range(30)))
def test_no_import_takes_anything_away_and_their_order_makes_no_difference(seed, tmp_path, monkeypatch):
    # A table of three fills sooner than one of ten. By the seed, the clock runs, stands still or goes back.
    monkeypatch.setattr(ranking, "TABLE_SIZE", 3)
    random = Random(seed)
    clock, secrets = itertools.count(1_800_000_000, (1, 0, -1)[seed % 3]).__next__, iter(SECRETS)
    devices = [Device(tmp_path / name, clock, random, secrets) for name in "abcde"]
    *mine, _, careless_friend = stores = [device.store for device in devices]
    # A wrong answer of "mine" can be seen through only by devices that already know each other's ids.
    files, have_met = [], seed % 2 == 1
    for sender, receiver in itertools.permutations(mine, 2) if have_met else ():
        receiver.import_file(sender.export(), is_mine=True)

    def export(store):
        files.append((store, store.export(), holdings(store)))
        return files[-1]

    def import_and_check(store, file):
        sender, data, sent = file
        had, own = holdings(store), own_data(store)
        if store not in mine:
            store.import_file(data, is_mine=have_met and store is careless_friend and sender in mine)
        elif sender in mine:
            store.import_file(data, is_mine=True)
            check_nothing_is_lost(had, store), check_nothing_is_lost(sent, store)
        else:
            store.import_file(data, is_mine=False)
            assert own_data(store) == own

    for _ in range(sized(quick=6, soak=20)):
        for act in random.choices(list(ACTION_WEIGHTS), ACTION_WEIGHTS.values(), k=8):
            act(random.choice(devices))
        sender, receiver = random.sample(stores, 2)
        import_and_check(
            receiver, export(sender) if random.random() < 0.8 or not files else random.choice(files)
        )

    last = [export(store) for store in stores]
    for store in mine:
        for file in random.sample(files, len(files)):
            import_and_check(store, file)
    # Joining may settle a name, which the others hear of in the next files.
    for sender, receiver in ((1, 0), (2, 0), (0, 1), (0, 2)):
        mine[receiver].import_file(mine[sender].export())
    assert len({without_numbers(shared_data(store)) for store in mine}) == 1
    assert mine[0].records() == recount_records(all_results(mine[0]), DAY)
    for _, data, _ in last:
        store = random.choice(mine)
        assert (store.import_file(data), store.is_already_imported(data)) == (ImportSummary(), True)
    assert [(store.trouble, store.take_news()) for store in stores] == [("", [])] * 5
