"""Matches of every kind, and ways to get at a data file behind the store's back.

`python -m tests.store.samples` prints the dump that a new format needs in tests/data.
"""

import itertools
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from zlib import crc32

from pegwise import Mark, Rules, Turn
from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.progress import LessonPart, Mistake, ReviewSummary
from pegwise.coach.values.steps import Technique
from pegwise.core.daily import daily_code
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.game import AssistedGame
from pegwise.core.match import Difficulty, Level, Match, Origin, PlayedGame, Rival
from pegwise.core.notebook import Note
from pegwise.core.players import Player, computer_player, player_id
from pegwise.core.symbols import Spelling
from pegwise.store import Store
from pegwise.wording.sentence import MarkLetter, MarkPegs, Reference, Sentence

DAY = date(2026, 3, 29)
CLASSIC = Rules.named("classic")
_FACES = Spelling(CLASSIC).faces
_FACTS = CountFact("1", 0, 0), HoleFact("2", 3, True)
_CARD = Card(
    "No " + Spelling(CLASSIC).say("1"),
    Sentence(Reference("guess 1"), " has ", MarkPegs("1 exact, 0 misplaced", 1, 0), "."),
    (1,),
    (Sign(1, (1, 2), MarkKind.ANY, 0), Sign(1, (3, 4), MarkKind.EXACT, 1, supposed=True)),
    ((1, 2),),
    (PegGroup(((_FACES["1"],), (_FACES["2"], _FACES["3"])), "found earlier", is_ruled_out=True),),
    earlier=Sentence("It earned ", MarkLetter("an exact mark", is_exact=True), "."),
    premises=(HoleFact("2", 3, True),),
    facts=_FACTS,
    supposed=(CountFact("4", 1, 2),),
    shown="It is known.",
)
HINT = Hint(HintKind.FACT, 1, (_CARD,), _FACTS, wrong_note=Note("1", True), background=(Card("Earlier"),))
SUMMARY = ReviewSummary(1.25, (Mistake(1, 0.5), Mistake(2, 0.75, Technique.COMPARE)))
ASSISTED = AssistedGame(Spelling.from_names(CLASSIC, "RGBYKW"), (Turn("1122", Mark(1, 0)),))


def store_at(folder, day=DAY, seconds=None) -> Store:
    """Return a store whose clock, unless another is given, ticks once for each move."""
    return Store(folder, lambda: day, seconds or itertools.count(1_800_000_000).__next__)


def person(name):
    """Return a player whose id follows from their name, and so is the same on every device."""
    return name if isinstance(name, Player) else Player(player_id(crc32(name.encode())), name, label=name)


ANN, BOB = person("Ann"), person("Bob")


def solo_match(*guesses, name="Ann", secret="3632", rules=CLASSIC, origin=Origin.DRAWN, **more):
    """Return a one-player match in which these guesses have been played."""
    return with_guesses(Match(rules, (person(name),), origin, **more).with_secret(secret), *guesses)


def with_guesses(match, *guesses):
    for guess in guesses:
        match = match.with_guess(guess)
    return match


def won_in(guesses, **more):
    """Return a one-player match that was won with this many guesses."""
    return solo_match(*["1111"] * (guesses - 1), "3632", **more)


def daily_attempt(day, guesses, *, won=True, name="Ann"):
    """Return the id and the match of a daily on the classic board, after this many guesses."""
    code = daily_code(CLASSIC, day)
    misses = ["1111" if code != "1111" else "2222"] * (guesses - won)
    match = solo_match(*misses, *[code] * won, name=name, secret=code, origin=Origin.DAILY, day=day)
    return f"daily/classic/{day}", match


def save(store, match_id, match):
    """Save a match over whatever is on file under its id, and return its first game."""
    store.save(match_id, store.match(match_id) or match, match)
    return PlayedGame(match, 0, match_id)


def matches_of_every_kind():
    noted = solo_match("1144").with_hint(HINT)
    duel = Match(CLASSIC, (ANN, BOB), Origin.PLAYERS)
    half_time = with_guesses(duel.with_secret("1234"), "5555", "1234")
    return dict(
        [
            ("won", won_in(3, name="Zoë 李")),
            ("noted", noted.with_notebook(noted.notebook.toggled(Note("4", False)).cycled("5", 2))),
            ("challenge", won_in(2, origin=Origin.CHALLENGE, rival=Rival("Bob", 5, hinted=True))),
            ("puzzle", won_in(2, origin=Origin.PUZZLE, difficulty=Difficulty.HARD)),
            ("lesson", won_in(2, origin=Origin.PUZZLE, difficulty=Difficulty.EASY, lesson="no-marks")),
            ("own limit", won_in(2, rules=CLASSIC._replace(guess_limit=20))),
            ("lock", solo_match("000", secret="042", rules=Rules.named("lock"))),
            ("aborted", solo_match("1122").abort()),
            ("half-time", half_time),
            ("duel", with_guesses(half_time.with_secret("6543"), "6543")),
            ("computer", Match(CLASSIC, (ANN, computer_player("club")), Origin.PLAYERS, 2, Level.CLUB)),
            daily_attempt(DAY, 4),
        ]
    )


def fill_store(store) -> Store:
    """Save a match of every kind, a review, practice, a lesson, an assisted game and a setting."""
    store.switch_to(ANN)
    for match_id, match in matches_of_every_kind().items():
        save(store, match_id, match)
    reviewed = PlayedGame(store.match("won"), 0, "won")
    store.save_review(reviewed, SUMMARY)
    store.mark_practised(reviewed, 1)
    store.finish_lesson_part(LessonPart("no-marks", 2))
    store.save_assisted_game(ASSISTED)
    store.save_settings(look="dark")
    return store


def all_results(store):
    """Return how every game ended, whoever played it, the earliest first."""
    return store._read(lambda tables: tables.results.select("TRUE"))[::-1]


def with_labels_for_players(value):
    """Return some nested values with each player's label in their place, since ids differ between devices."""
    if isinstance(value, Player):
        return value.label
    if isinstance(value, dict):
        return {key: with_labels_for_players(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_labels_for_players, value))
    if hasattr(value, "_make"):
        return value._make(map(with_labels_for_players, value))
    return tuple(map(with_labels_for_players, value)) if isinstance(value, tuple) else value


def visible_data(store):
    """Return all that whoever is playing could see of the saved data, but for ids, which no screen shows."""
    records = store.records()
    seen = {
        "matches": [(store.match(result.match_id), *result[1:]) for result in all_results(store)],
        "unfinished": [(saved.match, saved.day) for saved in store.unfinished_matches()],
        "tables": {
            rules.name: [score[1:] for score in store.score_table(rules)]
            for rules in store.boards_with_scores()
        },
        "records": records,
        "games": [result[1:] for result in store.past_games(1000)],
        "daily": (store.todays_daily(CLASSIC).match, store.streaks()),
        "calendar": store.calendar(date.min, date.max),
        "reviews": [store.reviews(record) for record in records],
        "practice": [(played[:2], mistake) for played, mistake in store.positions_to_practise()],
        "tally": store.solved_puzzle_counts(),
        "lessons": store.finished_lesson_parts(),
        "assistant": store.assisted_game(),
        "settings": store.settings(),
    }
    return with_labels_for_players(seen)


def shared_data(store):
    """Return the visible data that must be the same on devices that have had the same files."""
    return {part: seen for part, seen in visible_data(store).items() if part not in ("settings", "assistant")}


def own_data(store):
    """Return all that belongs to this device's players, which no friend's file may change."""
    own = [player for player in store.players() if not player.is_friend]
    results = [result for result in all_results(store) if result.player in own]
    return {
        "players": [(player, player.name, store.unfinished_matches(player=player)) for player in own],
        "playing": (store.player, store.streaks(), store.todays_daily(CLASSIC).match),
        "games": [(result, store.match(result.match_id)) for result in results],
        "records": [(record, store.reviews(record)) for record in store.records() if record.player in own],
        "scores": [
            each
            for each in store._read(lambda tables: tables.scores.best("classic", -1))
            if each.player in own
        ],
        "learning": (
            store.positions_to_practise(),
            store.solved_puzzle_counts(),
            store.finished_lesson_parts(),
        ),
        "device": (store.challenge_results(), store.assisted_game(), store.settings()),
    }


def run_sql(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "pegwise.db")) as db:
        db.executescript(script)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill_store(store_at(folder))
        with closing(sqlite3.connect(Path(folder, "pegwise.db"))) as db:
            for pragma in ("application_id", "user_version"):
                print(f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]};")
            print(*db.iterdump(), sep="\n")
