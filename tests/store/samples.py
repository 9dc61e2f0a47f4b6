"""Matches of every kind, and ways to get at a data file behind the store's back.

`python -m tests.store.samples` prints the dump that a new format needs in tests/data.
"""

import itertools
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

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


def solo_match(*guesses, name="Ann", secret="3632", rules=CLASSIC, origin=Origin.DRAWN, **more):
    """Return a one-player match in which these guesses have been played."""
    return with_guesses(Match(rules, (name,), origin, **more).with_secret(secret), *guesses)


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
    duel = Match(CLASSIC, ("Ann", "Bob"), Origin.PLAYERS)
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
            ("computer", Match(CLASSIC, ("Ann", "Computer (club)"), Origin.PLAYERS, 2, Level.CLUB)),
            daily_attempt(DAY, 4),
        ]
    )


def fill_store(store) -> Store:
    """Save a match of every kind, a review, practice, a lesson, an assisted game and a name."""
    for match_id, match in matches_of_every_kind().items():
        save(store, match_id, match)
    reviewed = PlayedGame(store.match("won"), 0, "won")
    store.save_review(reviewed, SUMMARY)
    store.mark_practised(reviewed, 1)
    store.finish_lesson_part(LessonPart("no-marks", 2))
    store.save_assisted_game(ASSISTED)
    store.save_settings(name="Ann")
    return store


def visible_data(store):
    """Return all that a player could see of the saved data. Ids are left out: no screen shows one."""
    records = store.records()
    return {
        "matches": [(store.match(result.match_id), *result[1:]) for result in store.results()],
        "unfinished": [(saved.match, saved.day) for saved in store.unfinished_matches()],
        "tables": {
            rules.name: [score[1:] for score in store.score_table(rules)]
            for rules in store.boards_with_scores()
        },
        "records": records,
        "games": [result[1:] for result in store.past_games(1000)],
        "daily": [store.todays_daily(CLASSIC, record.name)[1:] for record in records],
        "calendar": [store.calendar(date.min, date.max, name=record.name) for record in records],
        "reviews": [store.reviews(record) for record in records],
        "practice": [(played[:2], mistake) for played, mistake in store.positions_to_practise()],
        "tally": store.solved_puzzle_counts(),
        "lessons": store.finished_lesson_parts(),
        "assistant": store.assisted_game(),
        "settings": store.settings(),
    }


def shared_data(store):
    """Return the visible data that must be the same on devices that have had the same files."""
    return {part: seen for part, seen in visible_data(store).items() if part not in ("settings", "assistant")}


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
