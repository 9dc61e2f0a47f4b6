"""Ways for a test to play the game: `Player` drives the screens, and `run_pegwise` runs the real command."""

import itertools
import os
import re
import subprocess
import sys
from datetime import date, datetime, time
from random import Random

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.wiring import EXIT, build_wiring
from pegwise.app.view.controls import Menu, Weight
from pegwise.app.view.events import Choose, Key, Press, SetField
from pegwise.app.view.page import lines_of
from pegwise.app.view.views import Title
from pegwise.core.rules import Rules
from pegwise.store import Store
from tests.stand_in_coach import StandInCoach

TODAY = date(2026, 3, 29)
PEGWISE_COMMAND = [sys.executable, "-m", "pegwise"]
# The match of `Player.play_match` as keys, for tests of the keyboard.
MATCH_KEYS = (
    "2Ann{Enter}Bob{Enter}1{Enter}"
    "12345{Enter}{Enter}11111{Enter}12345{Enter}{Enter}"
    "80808{Enter}{Enter}11111{Enter}22222{Enter}80808{Enter}{Enter}"
    "{Enter}{Enter}"
)
_seeds = itertools.count()


def parse_keys(script):
    """Split a script into key presses. A key that types nothing is in braces: `12{Enter}` is three keys."""
    return [Key(named) if named else char for named, char in re.findall(r"\{([\w-]+)\}|(.)", script)]


class Player:
    """Somebody playing the game with no front end. Each step returns the player, so that steps chain.

    Name steps by what the screen shows, as in `player.choose("Learn", "Compare")`. Keep `type` for pegs, for
    text, and for tests of the keys themselves. Time passes only when a test changes `seconds` or `today`, or
    calls `wait`. A second player with the same `home` is the game started again on the same saved data.
    """

    def __init__(
        self, home, board=None, *, secret=None, coach=None, today=TODAY, site="", seeds=_seeds, language="en"
    ):
        """Start on the title. `language` is the system's. The computer always sets any given `secret`."""
        self.today, self.seconds = today, 0.0
        self.coach = coach or StandInCoach()
        self.store = Store(home, lambda: self.today)
        self.flow = flow = Flow(
            self.store,
            self.coach,
            build_wiring([EXIT]),
            board=board and Rules.named(board),
            now=lambda: datetime.combine(self.today, time(18, 30)),
            site=site,
            usual_language=language,
            seconds=lambda: self.seconds,
            random=Random(next(seeds)),
        )
        if secret:
            flow.new_secret = lambda rules: secret
        flow.begin()

    @classmethod
    def playing(cls, home, board, secret, name="Ann", **options):
        """Return a player at the start of a one-player game that can be ranked."""
        player = cls(home, board, secret=secret, **options)
        player.flow.do(lambda flow: new_games.start_solo(flow, flow.board, name))
        return player

    # What the player sees.

    @property
    def view(self):
        return self.flow.view

    @property
    def body(self):
        return self.flow.view.body

    @property
    def message_text(self):
        """The words of the screen's message, with its heading."""
        return self.flow.view.message.words

    @property
    def page_text(self):
        """All the words of the page that is showing, as lines."""
        return "\n".join(line for block in self.body.blocks for line in lines_of(block))

    @property
    def button_labels(self):
        return [button.label for button in self.view.buttons]

    @property
    def draft_text(self):
        """The guess being entered, with a dot for each empty hole, as in `12..`."""
        return "".join(key or "." for key in self.body.draft)

    @property
    def is_at_title(self):
        return isinstance(self.body, Title)

    def score_table(self, board="amiga"):
        """Return the name and the average in each line of a board's saved score table."""
        return [
            (score.player.reported_name, score.average)
            for score in self.store.score_table(Rules.named(board))
        ]

    # What the player does.

    def choose(self, *labels):
        """Press each button or entry in turn, by the label that the screen shows for it."""
        for label in labels:
            choices = self.events_by_label()
            assert label in choices, f"{self.view.title!r} offers no {label!r}, only {list(choices)}"
            self.send(choices[label])
        return self

    def events_by_label(self):
        """Return the event that each button or entry on the screen sends, by its label."""
        choices = {button.label: Press(button.key) for button in self.view.buttons}
        match self.body:
            case Title() as title:
                return choices | {
                    entry.label: Press(entry.key) for entry in (*title.amiga_keys, *title.entries)
                }
            case Menu(entries):
                return choices | {entry.label: Choose(place) for place, entry in enumerate(entries)}
        return choices

    def choose_by_detail(self, text):
        """Choose the one menu entry whose detail contains the text. Use it where entries share a label."""
        [place] = [place for place, entry in enumerate(self.body.entries) if text in entry.detail]
        return self.send(Choose(place))

    def choose_main_button(self):
        """Press the button that stands out, whatever its label."""
        [button] = [button for button in self.view.buttons if button.weight is Weight.MAIN]
        return self.send(Press(button.key))

    def fill_in(self, answers):
        """Set a form's fields, given as `{label: text}`, without submitting the form."""
        for label, text in answers.items():
            self.send(SetField([field.label for field in self.body.fields].index(label), text))
        return self

    def type(self, script):
        """Press the keys of a script such as `12{Enter}`."""
        return self.send(*map(Press, parse_keys(script)))

    def guess(self, *guesses):
        """Type and play each guess. If the game asks about a repeated guess, play it anyway."""
        for guess in guesses:
            if self.type(guess + "{Enter}").view.title == "The same guess again?":
                self.choose("Play it")
        return self

    def share(self, name="", button="Share"):
        """Press the button, give this name if one is asked for, and return the message that is sent."""
        if self.choose(button).view.title == "What is your name?":
            self.fill_in({"Name": name}).choose("Share")
        return self.flow.take_clipboard()

    def set_secret(self, code):
        """Enter a code for somebody else to crack."""
        assert self.body.is_setting_secret
        return self.type(code).choose("Done")

    def start_match(self, first="Ann", second="Bob", games=1):
        """Start a two-player match from the title. The first player is then asked for a secret."""
        answers = {"First player": first, "Second player": second, "Games": str(games)}
        return self.choose("Two players").fill_in(answers).choose("Start")

    def play_match_to_last_board(self):
        """Play a match of one game from the title, and stop on its last board. Bob beats Ann, 2 to 3."""
        self.start_match().set_secret("12345").choose("Ready").guess("11111", "12345").choose("Continue")
        return self.set_secret("80808").choose("Ready").guess("11111", "22222", "80808")

    def play_match(self):
        """Play a match that Bob wins, 2 to 3, and go past its result and the score table to the title."""
        return self.play_match_to_last_board().choose("Continue", "Continue", "Continue")

    def send(self, *events):
        for event in events:
            self.flow.send(event)
        return self

    def wait(self):
        """Let time pass until the screen stops changing by itself."""
        for _ in range(200):
            self.seconds += 1
            self.flow.tick()
            if not self.view.busy:
                self.seconds += 1  # to look at it
                return self
        raise AssertionError("the screen is still busy")


def run_pegwise(*arguments, typed="", **environment):
    """Run the real command to its end, with `typed` as its input, and return the finished process."""
    env = os.environ | environment
    return subprocess.run(
        [*PEGWISE_COMMAND, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=env,
        timeout=120,
    )
