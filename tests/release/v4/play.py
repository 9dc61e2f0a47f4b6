"""Plays version 4.0.0 in every way that saves or sends something, and prints what it saved and sent.

`record.py` runs this inside that version's checkout, so the imports are that version's. Sam starts with no
name, has a second device, shares this one with Zoë, and swaps challenges and files with two friends.
"""

import json
import sys
from datetime import timedelta
from tempfile import TemporaryDirectory

from pegwise import Rules, suggest
from pegwise.app.screens import links, new_games
from pegwise.app.view.events import TypedLine
from pegwise.core.match import Level
from pegwise.formats.challenges.messages import find_links
from tests.app.real_coach import RealCoach
from tests.release.holdings import holdings, links_in
from tests.support import TODAY, Player

HOME, CLASSIC, SENT = sys.argv[1], Rules.named("classic"), []


class Person(Player):
    def __init__(self, board="classic", secret=None, days_ago=0, home=HOME):
        today, site = TODAY - timedelta(days_ago), "https://example.org/pegwise/"
        super().__init__(home, board, secret=secret, coach=RealCoach(), today=today, site=site)

    def start(self, how, *arguments):
        self.flow.do(lambda flow: how(flow, *arguments))
        return self

    def alone(self, name=None):
        return self.start(new_games.start_solo, self.flow.board, name)

    def daily(self, name=None, day=None):
        return self.start(new_games.start_daily, self.flow.board, day or self.today, name)

    def open(self, message):
        return self.start(links.open_links, find_links(message))

    def resume(self, secret):
        (saved,) = [each for each in self.store.unfinished_matches() if each.match.game.secret == secret]
        return self.start(new_games.resume, saved.id, saved.match)

    def ask(self, keys):
        for key in keys:
            self.type(key).wait()
        return self

    def lines(self, *lines):
        for line in lines:
            self.send(TypedLine(line)).wait()
        return self

    def crack(self):
        return self.guess(self.flow.top_screen.match.game.secret).wait()

    def share(self, name="", button="Share"):
        SENT.append(super().share(name, button))
        return SENT[-1]


def send(source, target, *, is_mine):
    Person(home=target).store.import_file(Person(home=source).store.export(), is_mine)


def play_alone():
    Person(secret="2541", days_ago=9).alone().guess("1122", "3344").crack()
    Person(days_ago=2).daily().guess("1122").crack().share("Sam")
    Person("amiga", days_ago=1).daily().guess("11223").crack()
    Person("lock").daily().guess("123").ask("???").crack()
    Person("super").daily().guess("11223").type("{Esc}x")
    Person().daily(None, TODAY - timedelta(5)).guess("1122").crack().share()
    Person("12x26", "ZAQWSXCDERFV").alone().guess("AABBCCDDEEFF").crack().share()
    Person(secret="6666").alone().guess(*["1111"] * 10)
    Person("junior", "412").alone().guess("111").crack()
    removing = Person("junior")
    removing.store.remove_score(removing.store.score_table(removing.flow.board)[0])
    # Reviewed, with mistakes, one of which is then practised.
    Person(secret="3632").alone().guess("1122", "1111", "1144").crack().ask("v")
    practising = Person().ask("nr")
    practising.guess(suggest(CLASSIC, practising.store.positions_to_practise()[0].turns).guess).wait()
    Person(secret="1311").alone().guess("1123", "3445", "2561").ask("?" * 20).crack()
    # Left unfinished: a draft that can't be the code, a wrong note, steps, a guess, and half a guess.
    hinted = Person(secret="4656").alone().guess("1122", "4345", "5353").type("1111").ask("??")
    hinted.type("{Backspace}" * 4).lines(":in 1").ask("?").lines(":notes clear", ":out 2", ":out 3 in 1")
    hinted.ask("?" * 12 + "!").type("{Backspace}" * 4 + "46{Esc}").choose_main_button()


def learn():
    for level in "12":
        Person().ask(f"p{level}").crack()
    Person().ask("p4" + "?" * 20)
    pupil = Person().type("nb")
    while not hasattr(pupil.flow.top_screen, "match"):
        pupil.type("{Enter}")
    pupil.crack().type("{Enter}")


def share_the_device():
    Person().daily("Zoë").guess("1122", "3344").crack()
    Person().ask("p1").crack()
    Person("amiga").start_match("Zoë", "=李明").set_secret("12345").choose("Ready").guess("11111", "12345")
    versus = Person(secret="5146").start(new_games.start_against_computer, "Sam", Level.MASTER, 1)
    versus.set_secret("3632").wait().type("{Enter}").wait().guess("1122").crack()


def play_on_a_second_device(other):
    """A daily is played under another id, one game is played further there, and one is played in two ways."""
    Person(days_ago=3, home=other).daily().guess("1122").crack()
    Person("4x6", "BCDE").alone().guess("BCEB").lines(":in B")
    Person("4x7", "GGFF").alone().guess("AABB")
    send(HOME, other, is_mine=True)
    Person(home=other).resume("BCDE").lines(":out A").guess("BCDB")
    Person(home=other).resume("GGFF").guess("CCDD").crack()
    Person().resume("GGFF").guess("EEFF", "FFGG").crack()
    send(other, HOME, is_mine=True)


def play_with_friends(named, unnamed):
    challenge = Person(secret="5146").alone().guess("1122", "3344").crack().share()
    mia = Person(home=named).open(challenge).guess("1123").crack()
    Person().open(mia.share("Mia", "Send your result"))
    nobody = Person(home=unnamed).open(challenge).guess(*["1111"] * 10).wait()
    Person().open(nobody.share("", "Send your result"))
    Person().open(Person(home=named).daily().guess("1122").crack().share())
    send(named, HOME, is_mine=False)


def choose_things():
    Person().type("a").lines("4", "colours", "6", "yes", "RGBYKW", "RRGG 1 0", "RBYY 0 1")
    Person().type("bo").lines("4", "digits", "8", "in guesses only", "7")
    Person().store.save_settings(look="dark", language="de")


with TemporaryDirectory() as devices:
    play_alone()
    learn()
    share_the_device()
    play_on_a_second_device(f"{devices}/second")
    play_with_friends(f"{devices}/named", f"{devices}/unnamed")
    choose_things()
store = Person().store
playing = store.player
saved = holdings(store)
store.switch_to(playing)
messages = [[message, links_in(message)] for message in SENT]
print(json.dumps({"saved": saved, "messages": messages}))
