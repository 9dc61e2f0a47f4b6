"""Plays version 3.0.0 in every way that saves something, and prints what its store then holds.

`record.py` runs this inside that version's checkout, so the imports are that version's. The player starts
with no name and later gives one, has a second device, and imports the files of two friends.
"""

import json
import sys
from datetime import date, timedelta
from itertools import count, product
from tempfile import TemporaryDirectory

from pegwise import BadInput, Rules, coach, suggest
from pegwise.challenges.texts import Challenge, write_challenge
from pegwise.core.daily import daily_code
from pegwise.core.match import Level, Rival
from pegwise.screens import new_games
from pegwise.view.events import Line
from pegwise.wording.sentence import parts_of
from tests.support import MATCH, Player, StandInCoach

HOME, TODAY, SEEDS = sys.argv[1], date(2026, 3, 29), count()
CLASSIC = Rules.named("classic")


class RealCoach(StandInCoach):
    answer = staticmethod(coach.answer)


class Person(Player):
    def __init__(self, board="classic", secret=None, days_ago=0, home=HOME):
        today = TODAY - timedelta(days_ago)
        super().__init__(home, board, secret=secret, coach=RealCoach(), today=today, seeds=SEEDS)

    def start(self, how, *arguments):
        self.flow.do(lambda flow: how(flow, *arguments))
        return self

    def alone(self, name=None):
        return self.start(new_games.start_solo, self.flow.board, name)

    def daily(self, name=None, day=None):
        return self.start(new_games.start_daily, self.flow.board, day or self.today, name)

    def challenged(self, code, rival=None, rules=CLASSIC):
        return self.start(new_games.open_challenge, Challenge(rules, code, rival))

    def resume(self, secret):
        (saved,) = [each for each in self.store.unfinished() if each.match.game.secret == secret]
        return self.start(new_games.resume, saved.id, saved.match)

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


def send(source, target):
    Person(home=target).store.import_file(Person(home=source).store.export())


def play_with_no_name_and_then_give_one():
    Person(secret="2541", days_ago=12).alone().guess("1122", "3344").crack()
    for days_ago in (12, 11):
        Person(days_ago=days_ago).daily().guess("1122").crack()
    Person(days_ago=11).challenged("6143", Rival("Player 1", 5)).guess("1122").crack()
    Person(secret="4656", days_ago=11).alone().guess("1122").crack().type("{Enter}nSam{Enter}")
    Person(days_ago=10).daily().guess("1122", "3344").crack()
    assert Person().store.settings()["name"] == "Sam"


def play_alone():
    for number in range(11):
        Person("junior", "412", 9).alone(f"Kid {number}").guess(*["111", "222", "333"][: number % 4]).crack()
    removing = Person("junior")
    removing.store.remove_score(removing.store.table(removing.flow.board)[0])
    Person(secret="6666", days_ago=9).alone("=李明").guess(*["1111"] * 10)
    Person(secret="5146", days_ago=9).alone("Zoë").guess("1123", "2222", "3333").crack().ask("v")
    # Reviewed, with mistakes, one of which is then practised.
    Person(secret="3632", days_ago=8).alone("SAM").guess("1122", "1111", "1144").crack().ask("v")
    practising = Person().ask("nr")
    position = practising.store.to_practise()[0]
    practising.guess(suggest(CLASSIC, position.turns).guess).wait()
    Person("super", "27781").alone("Sam").guess("11223").lines(":out 3").type("{Esc}x")
    Person().start(new_games.start_given, CLASSIC, "3632", "Sam").guess("1122").crack()
    Person("12x26", "ZAQWSXCDERFV").alone().guess("AABBCCDDEEFF").crack()
    Person(secret="1311").alone().guess("1123", "3445", "2561").ask("?" * 30).crack()
    Person(secret="4656").alone().guess("1122", "4345", "5353").ask("?" * 30 + "+!").crack()
    # Left unfinished: a draft that can't be the code, a wrong note, steps, a guess, and the code on offer.
    hinted = Person(secret="3632").alone().guess("1122", "4455").lines(":in 4", ":hold 1 in 2", ":out 6 in 1")
    hinted.ask("???+").lines(":notes clear", ":out 5", ":in 3", ":out 6 in 1").type("4444").ask("?")
    hinted.type("{Backspace}" * 4 + "1122").ask("?").type("{Backspace}" * 4).ask("??!")
    hinted.type("{Backspace}" * 4).guess("3362", "3623", "3326").lines(":hold 3 in 1").ask("?!")


def play_dailies():
    for days_ago in (7, 6, 1, 0):
        Person("amiga", days_ago=days_ago).daily("Sam" if days_ago != 6 else "Bob").guess("11223").crack()
    Person("amiga", days_ago=5).daily("Sam").guess("11223").ask("???").crack()
    Person("amiga", days_ago=4).daily().guess("11223").type("{Esc}x")
    Person("amiga", days_ago=3).daily().guess(*["11111"] * 12)
    Person("amiga").daily(None, TODAY - timedelta(2)).crack()
    Person("amiga").daily().crack()
    Person("super").daily().guess("11223").lines(":in 1")


def play_with_others():
    Person().type("2{Enter}{Enter}2{Enter}1234{Enter}{Enter}").guess("1111").ask("???").crack()
    Person("amiga").type(MATCH)
    Person("bulls").type("2Ann{Enter}Bob{Enter}3{Enter}1234{Enter}{Enter}").guess("5678").type("{Esc}x")
    versus = Person(secret="5146").start(new_games.start_against_computer, "Sam", Level.MASTER, 1)
    versus.guess("3632").wait().type("{Enter}").wait().guess("1122").crack()
    challenged = Person().challenged("3632", Rival("Zoë", 4, True)).crack()
    challenged.start(new_games.replay, challenged.flow.showing.match).guess("1122").crack()
    Person().challenged("5146", rules=Rules.named("classic", 3)).guess("1122")


def learn():
    for level in "1124":
        Person().ask(f"p{level}").crack()
    Person().ask("p4" + "?" * 40).crack()
    Person().ask("p1").guess("1111").type("{Enter}").lines(":in 1")
    Person().ask("p2??").type("{Esc}x")
    Person("lock").ask("p3???")
    pupil = Person().type("nb")
    while not hasattr(pupil.flow.showing, "match"):
        pupil.type("{Enter}")
    pupil.crack().type("{Enter}").lines(":out 1").ask("??")


def play_on_a_second_device(other):
    """One game is played further there, one is played in two ways, and a daily is played on both."""
    Person("4x6", "BCDE").alone().guess("BCEB").lines(":in B")
    Person("4x7", "GGFF").alone().guess("AABB")
    send(HOME, other)
    Person(home=other).resume("BCDE").lines(":out A").guess("BCDB")
    Person(home=other).resume("GGFF").guess("CCDD").crack()
    Person().resume("GGFF").guess("EEFF", "FFGG").crack()
    Person("lock", home=other).daily().guess("123").crack()
    Person("lock").daily().guess("456", "789").crack()
    send(other, HOME)


def import_friends(named, unnamed):
    Person("amiga", home=named).daily("Mia").guess("11223", "44556").crack()
    Person(secret="1234", home=named).alone().guess("1122").crack()
    Person(home=named).challenged("3632", Rival("Sam", 2)).guess("1122", "3344").crack()
    Person("5x7", "ABCDE", home=named).alone().guess("AABBC").lines(":out G")
    Person(home=named).type("a").lines("4", "colours", "6", "yes", "", "1122 1 0")
    Person(days_ago=11, home=unnamed).daily().guess(*["1111"] * 10)
    Person(days_ago=2, home=unnamed).daily().guess("1122").crack()
    Person(secret="6543", home=unnamed).alone().guess("1122", "3344", "5566").crack()
    send(named, HOME)
    send(unnamed, HOME)


def choose_things():
    Person().type("a").lines("4", "colours", "6", "yes", "RGBYKW", "RRGG 1 0", "RBYY 0 1")
    Person().type("l").lines("5", "9")
    Person().type("bo").lines("4", "digits", "8", "in guesses only", "7")
    Person().type("e11234")
    Person(secret="2266").alone().guess("1111").wait()


def pinned_card(card):
    sentences = {key: list(parts_of(getattr(card, key))) for key in ("heading", "reason", "shown")}
    return card._asdict() | sentences


def pinned(saved):
    match = saved.match
    hints = [
        hint._asdict()
        | {"cards": list(map(pinned_card, hint.cards)), "facts": [fact[2:] for fact in hint.facts]}
        for hint in match.hints
    ]
    keys = ["players", "origin", "length", "level", "aborted", "rival", "difficulty", "lesson", "is_replay"]
    return {
        "id": saved.id,
        "state": "aborted" if match.aborted else "finished" if match.finished else "open",
        "board": match.rules.name,
        "guess_limit": match.rules.guess_limit,
        "games": [{"secret": game.secret, "guesses": [t.guess for t in game.turns]} for game in match.games],
        "day": match.day and str(match.day),
        "hinted": sorted(match.hinted),
        "hints": hints,
        "notebook": sorted(match.notebook.notes, key=str),
    } | {key: getattr(match, key) for key in keys}


def pinned_assisted(game):
    return {"board": game.spelling.rules.name, "names": game.spelling.names, "turns": game.turns}


def holdings(store):
    matches = store._read(lambda tables: tables.matches.all())
    assert any(saved.is_continued for saved in matches)
    return {
        "matches": [pinned(saved) for saved in matches if not saved.is_continued],
        "settings": store.settings(),
        "streaks": [[record.board, record.name, record.streak] for record in store.records()],
        "reviews": [
            [record.board, record.name, str(day), *summary]
            for record in store.records()
            for day, summary, _ in store.reviews(record)
        ],
        "practice": [[played.match_id, mistake.turn] for played, mistake in store.to_practise()],
        "tally": store.tally(),
        "lessons": sorted(store.lesson_parts()),
        "calendar": {str(day): how for day, how in store.calendar(TODAY - timedelta(20), TODAY).items()},
        "assistant": list(map(pinned_assisted, store._read(lambda tables: tables.assisted.all()))),
    }


def every_board():
    """Each as its size spells it, with its name, its guess limit, a daily code and that code's challenge."""
    kinds = ["", "-colours", "-colours-blanks", "-digits", "-digits-nozero"]
    for holes, symbols, kind, repeats in product(
        range(2, 13), range(2, 27), kinds, ["", "-norepeat", "-distinct"]
    ):
        try:
            rules = Rules.named(spelled := f"{holes}x{symbols}{kind}{repeats}")
        except BadInput:
            continue
        code = daily_code(rules, TODAY)
        yield [spelled, rules.name, rules.guess_limit, code, write_challenge(rules, code)]


with TemporaryDirectory() as devices:
    for part in (play_with_no_name_and_then_give_one, play_alone, play_dailies, play_with_others, learn):
        part()
    play_on_a_second_device(f"{devices}/second")
    choose_things()
    import_friends(f"{devices}/named", f"{devices}/unnamed")
print(json.dumps({"saved": holdings(Person().store), "boards": list(every_board())}))
