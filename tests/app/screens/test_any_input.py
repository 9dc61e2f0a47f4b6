"""Random events in any order never crash a screen, show a secret or lose a move."""

import itertools
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pegwise.app.screens.new_games import resume
from pegwise.app.screens.referee import MatchScreen
from pegwise.app.view.board import Board
from pegwise.app.view.events import (
    Choose,
    Clear,
    Fill,
    Jot,
    Key,
    Nudge,
    Paste,
    Pick,
    Place,
    Press,
    SetField,
    Swap,
    Tap,
    TypedLine,
)
from pegwise.core.rules import code_at
from pegwise.store import Store
from tests.sizes import sized
from tests.support import Player

places = st.integers(-1, 13)
symbols = st.sampled_from("0129ABZ")
events = st.one_of(
    st.builds(Press, st.sampled_from([key for key in Key if key is not Key.QUIT])),
    st.builds(Press, st.sampled_from("12345??!*#+= abcdfilmnoprstvxg")),
    st.builds(Press, st.characters()),
    st.builds(TypedLine, st.text(max_size=8)),
    st.builds(Paste, st.text(max_size=30)),
    st.builds(Choose, places),
    st.builds(Nudge, places, st.sampled_from([-1, 1])),
    st.builds(SetField, places, st.text(max_size=8)),
    st.builds(Fill, symbols),
    st.builds(Tap, places),
    st.builds(Jot, symbols, places | st.none()),
    st.builds(Pick, symbols),
    st.builds(Place, places, symbols | st.just("")),
    st.builds(Swap, places, places),
    st.builds(Clear, places),
)
# The labels that lead from the title to where each run starts.
OPENINGS = [
    (),
    ("One player", "Start"),
    ("Two players", "Start"),
    ("Friends", "Play the computer", "Start"),
    ("Today's code",),
    ("Puzzles",),
    ("Friends", "Assistant", "Start"),
]


class AnyInput(RuleBasedStateMachine):
    @initialize(board=st.sampled_from(["amiga", "3x2", "bulls", "12x26"]), opening=st.sampled_from(OPENINGS))
    def start(self, board, opening):
        self.folder = tempfile.TemporaryDirectory()
        self.home, self.board, self.setting = Path(self.folder.name), board, None
        self.seeds = itertools.count()  # Hypothesis replays a run, which must then draw the same secrets
        self.player = self.new_player().choose(*opening)

    def new_player(self):
        return Player(self.home, self.board, seeds=self.seeds)

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    @property
    def referee(self):
        """The referee of the match that is open, or None."""
        screens = [screen for screen in self.player.flow._stack if isinstance(screen, MatchScreen)]
        return screens[-1].referee if screens else None

    @rule(event=events)
    def send(self, event):
        self.player.send(event)

    @precondition(lambda self: isinstance(self.player.body, Board))
    @rule(hole=places, symbol=symbols)
    def use_the_mouse(self, hole, symbol):
        self.player.send(Pick(symbol), Place(hole))

    @rule()
    def press_enter(self):
        self.player.type("{Enter}")

    @rule()
    def let_time_pass(self):
        self.player.seconds += 2
        self.player.flow.tick()

    @precondition(lambda self: isinstance(self.player.body, Board))
    @rule(index=st.integers(0, 7))
    def enter_a_code(self, index):
        self.player.type("{Up}" * 12).guess(code_at(self.player.body.spelling.rules, index))

    @precondition(lambda self: self.referee and self.referee.match.playing)
    @rule()
    def win(self):
        self.player.send(TypedLine(self.referee.match.game.secret))

    @rule()
    def quit_and_resume(self):
        self.player = self.new_player().type("r")  # the key of Continue, which is not always offered

    @invariant()
    def the_view_would_be_the_same_with_another_secret(self):
        """Check that the view holds no trace of a hidden secret, by swapping the secret for another."""
        referee = self.referee
        if referee and referee.match.playing and not referee.match.is_computer(referee.match.cracker):
            top, real = self.player.flow._stack[-1], referee.match
            shown = top.view()
            decoy = object.__new__(type(real.game))
            vars(decoy).update(vars(real.game), _secret="another secret")
            referee.match = real._replace(games=(*real.games[:-1], decoy))
            assert top.view() == shown
            referee.match = real

    @invariant()
    def entering_a_secret_leaves_no_trace(self):
        """Check that, once a secret is entered, the game looks just as it would if it had been resumed."""
        referee, was_setting = self.referee, self.setting
        self.setting = isinstance(self.player.body, Board) and self.player.body.is_setting_secret
        if was_setting is referee and referee and referee.match.playing:
            stranger = self.new_player()
            stranger.flow.do(lambda flow: resume(flow, referee.id, referee.match))
            for _ in range(1 + (not referee.match.level)):
                assert self.player.view._replace(scene=0) == stranger.view._replace(scene=0)
                self.player.type("{Enter}")
                stranger.type("{Enter}")
        self.setting = self.setting and referee

    @invariant()
    def a_reloaded_game_equals_the_live_one(self):
        if referee := self.referee:
            saved = Store(self.home).match(referee.id)
            assert saved == referee.match or (
                saved is None and not any(game.turns for game in referee.match.games)
            )
        assert self.player.view.alert == ""


TestAnyInput = AnyInput.TestCase
TestAnyInput.settings = settings(
    max_examples=sized(quick=15, soak=70), stateful_step_count=40, suppress_health_check=list(HealthCheck)
)
