"""Plays version 2.0.0 in every way that saves something, and prints what its store then holds.

`record.py` runs this inside that version's checkout, so the imports are that version's. It presses keys,
since plain mode can't ask about a half-entered guess, and can't play on other days than today.
"""

import json
import sys
from datetime import date, timedelta
from itertools import count

from pegwise import Rules, coach, suggest
from pegwise.core.match import Level, Rival
from pegwise.notation.challenge import write_challenge
from pegwise.screens import new_games
from pegwise.view.events import Line
from tests.support import MATCH, Player, StandInCoach

HOME, TODAY, SEEDS = sys.argv[1], date(2026, 3, 29), count()
CLASSIC = Rules.named("classic")
CHALLENGES = [
    ("junior", None, "412", None),
    ("lock", None, "042", None),
    ("amiga-norepeat", None, "80123", None),
    ("2x2", None, "BA", None),
    ("4x8-colours-blanks-distinct", None, "8012", None),
    ("bulls-nozero", None, "9012", None),
    ("12x10-digits", None, "000123456789", None),
    ("classic", 3, "3632", None),
    ("classic", None, "3632", ("Ann", 4, False)),
    ("amiga", None, "12344", ("Zoë", 13, True)),
    ("super", 25, "27781", ("=李明", 26, False)),
    ("12x26", None, "ZAQWSXCDERFV", ("𝔸" * 20, 1, True)),
]


class RealCoach(StandInCoach):
    answer = staticmethod(coach.answer)


class Person(Player):
    def __init__(self, board="classic", secret=None, days_ago=0):
        today = TODAY - timedelta(days_ago)
        super().__init__(HOME, board, secret=secret, coach=RealCoach(), today=today, seeds=SEEDS)

    def start(self, how, *arguments):
        self.flow.do(lambda flow: how(flow, *arguments))
        return self

    def alone(self, name):
        return self.start(new_games.start_solo, self.flow.board, name)

    def daily(self, name, day=None):
        return self.start(new_games.start_daily, self.flow.board, day or self.today, name)

    def ask(self, keys):
        for key in keys:
            self.type(key).wait()
        return self

    def lines(self, *lines):
        for line in lines:
            self.send(Line(line)).wait()
        return self

    def crack(self):
        return self.guess(self.flow.showing.match.game.secret)


def play_alone():
    for number in range(11):
        Person("junior", "412", 20).alone(f"Kid {number}").guess(*["111", "222", "333"][: number % 4]).crack()
    removing = Person("junior")
    removing.store.remove_score(removing.flow.board, removing.store.table(removing.flow.board)[0])
    # Reviewed, with mistakes, one of which is then practised.
    Person(secret="3632", days_ago=9).alone("Zoë").guess("1122", "1111", "1144").crack().ask("v")
    Person(secret="5146", days_ago=8).alone("ZOË").guess("1123", "2222", "3333").crack().ask("v")
    practising = Person().ask("nr")
    practising.guess(coach_guess(practising.store.to_practise()[0])).wait()
    Person(secret="6666").alone("=李明").guess(*["1111"] * 10)
    Person("super", "27781").alone("Ann").guess("11223").lines(":out 3").type("{Esc}x")
    Person().start(new_games.start_given, CLASSIC, "3632", "Ann").guess("1122").crack()
    Person(secret="3632").alone("Ann").guess("1122").ask("???+!").guess("1344").ask("?").crack()
    # Left unfinished: a draft that can't be the code, a wrong note, steps, a guess, and the code on offer.
    hinted = (
        Person(secret="3632").alone("Ann").guess("1122", "4455").lines(":in 4", ":hold 1 in 2", ":out 6 in 1")
    )
    hinted.ask("???+").lines(":notes clear", ":out 5", ":in 3", ":out 6 in 1").type("4444").ask("?")
    hinted.type("{Backspace}" * 4 + "1122").ask("?").type("{Backspace}" * 4).ask("??!")
    hinted.type("{Backspace}" * 4).guess("3362", "3623", "3326").lines(":hold 3 in 1").ask("?!")


def coach_guess(practice):
    return suggest(practice.played.game.rules, practice.turns).guess


def play_dailies():
    for days_ago in (9, 8, 7, 6, 1, 0):
        Person("amiga", days_ago=days_ago).daily("Ann" if days_ago != 6 else "Bob").guess("11223").crack()
    Person("amiga", days_ago=5).daily("Ann").guess("11223").ask("???").crack()
    Person("amiga", days_ago=4).daily("Ann").guess("11223").type("{Esc}x")
    Person("amiga", days_ago=3).daily("Ann").guess(*["11111"] * 12)
    Person("amiga").daily("Ann", TODAY - timedelta(2)).crack()
    Person("amiga").daily("Ann").crack()
    Person("super").daily("Ann").guess("11223").lines(":in 1")


def play_with_others():
    Person("amiga").type(MATCH)
    Person().type("2Ann{Enter}Bob{Enter}2{Enter}1234{Enter}{Enter}").guess("1111").ask("???").crack()
    Person("bulls").type("2Ann{Enter}Bob{Enter}3{Enter}1234{Enter}{Enter}").guess("5678").type("{Esc}x")
    versus = Person(secret="5146").start(new_games.start_against_computer, "Ann", Level.MASTER, 1)
    versus.guess("3632").wait().type("{Enter}").wait().guess("1122").crack()
    Person().start(new_games.start_challenge, write_challenge(CLASSIC, "3632", Rival("Zoë", 4, True))).crack()
    own_limit = write_challenge(CLASSIC._replace(guess_limit=3), "5146")
    Person().start(new_games.start_challenge, own_limit).guess("1122")


def learn():
    for level in "1124":
        Person().ask(f"p{level}").crack()
    Person().ask("p3??+").crack()
    Person().ask("p1").guess("1111").type("{Enter}").lines(":in 1")
    Person().ask("p2?").type("{Esc}x")
    Person("lock").ask("p3??")
    pupil = Person().type("nb")
    while not hasattr(pupil.flow.showing, "match"):
        pupil.type("{Enter}")
    pupil.crack().type("{Enter}").lines(":out 1").ask("??")


def choose_things():
    Person().type("a").lines("4", "colours", "6", "yes", "RGBYKW", "RRGG 1 0", "RBYY 0 1")
    Person().type("l").lines("5", "9")
    Person().type("bo").lines("4", "digits", "8", "in guesses only", "7")


def pinned(match_id, match):
    hints = [
        {"kind": hint.kind.name} | {key: getattr(hint, key) for key in hint._fields[1:]}
        for hint in match.hints
    ]
    return {
        "id": match_id,
        "state": "aborted" if match.aborted else "finished" if match.finished else "open",
        "board": match.rules.name,
        "guess_limit": match.rules.guess_limit,
        "games": [{"secret": game.secret, "guesses": [t.guess for t in game.turns]} for game in match.games],
        "day": match.day and str(match.day),
        "hinted": sorted(match.hinted),
        "hints": hints,
        "notebook": sorted(match.notebook.notes, key=str),
    } | {
        key: getattr(match, key)
        for key in ["players", "origin", "length", "level", "aborted", "rival", "difficulty", "lesson"]
    }


def holdings(store):
    matches, assisted = store._read(lambda tables: tables.matches.all()), store.assisted_game()
    return {
        "matches": [pinned(saved.id, saved.match) for saved in matches],
        "settings": store.settings(),
        "streaks": [[record.board, record.name, record.streak] for record in store.records()],
        "reviews": [
            [record.board, record.name, str(day), *summary]
            for record in store.records()
            for day, summary in store.reviews(record)
        ],
        "practice": [[played.match_id, mistake.turn] for played, mistake in store.to_practise()],
        "tally": store.tally(),
        "lessons": sorted(store.lesson_parts()),
        "assistant": {
            "board": assisted.spelling.rules.name,
            "names": assisted.spelling.names,
            "turns": assisted.turns,
        },
    }


def challenges():
    for board, limit, code, rival in CHALLENGES:
        rules = Rules.named(board)
        rules = rules._replace(guess_limit=limit or rules.guess_limit)
        yield [board, rules.guess_limit, code, rival, write_challenge(rules, code, rival and Rival(*rival))]


for part in (play_alone, play_dailies, play_with_others, learn, choose_things):
    part()
print(json.dumps({"saved": holdings(Person().store), "challenges": list(challenges())}))
